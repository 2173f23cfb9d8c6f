#include "figure/page/icn-figure-data.h"

#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/icn-refusal.h"
#include "figure/words/icn-metric-words.h"
#include "figure/words/icn-route-count-words.h"

guint32
icn_figure_data_choose_cycle (const IcnViewState *view_state, const IcnSetup *setup,
                              const IcnSetup *twin, GCancellable *cancellable)
{
  if (view_state->cycle != ICN_NONE)
    return view_state->cycle;
  return view_state->view->choose_cycle != NULL
             ? view_state->view->choose_cycle (setup, twin, cancellable)
             : 0;
}

static gboolean
find_loads (IcnFigureData *self, GCancellable *cancellable, GError **error)
{
  const IcnSetup *setup = self->setup;

  if (self->view_state.show == ICN_SHOW_BUSIEST)
    {
      self->loads = icn_route_counts_find (setup, cancellable);
      if (self->loads == NULL)
        g_set_error_literal (
            error, ICN_ERROR, ICN_ERROR_INVALID,
            _ ("Routes per link are counted for routing=table, on a network with links."));
    }
  else if (self->view_state.show == ICN_SHOW_BOTTLENECK)
    {
      g_auto (IcnMetricWords) words = icn_metric_words_describe_bound (setup, NULL);

      self->loads = icn_setup_find_channel_loads (setup, cancellable);
      if (self->loads == NULL)
        g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID, _ ("The bottleneck is not known. %s"),
                     words.source);
    }
  else
    return TRUE;
  return self->loads != NULL || icn_error_blame (error, icn_param_show.key);
}

static gboolean
lay_out (IcnFigureData *self, GCancellable *cancellable, GError **error)
{
  const IcnSetup *const setups[] = { self->setup, self->twin, NULL };

  if (!self->view_state.view->needs_layout)
    return TRUE;
  for (IcnSide side = 0; setups[side] != NULL; side++)
    {
      self->layouts[side] = icn_layout_new (setups[side], cancellable, error);
      if (self->layouts[side] == NULL)
        return FALSE;
    }
  return TRUE;
}

/* Returns the kinds of result that a figure of @view_state shows. */
static IcnResultKinds
list_results (const IcnViewState *view_state)
{
  const gboolean has_run = (view_state->cycle != ICN_NONE && view_state->cycle > 0)
                           || view_state->last_cycle != ICN_NONE
                           || view_state->show == ICN_SHOW_LOAD;
  IcnResultKinds kinds = ICN_RESULT_STRUCTURE | view_state->view->shows;

  if (has_run)
    kinds |= ICN_RESULT_RUN;
  if (view_state->destination != ICN_NONE || view_state->show == ICN_SHOW_BUSIEST)
    kinds |= ICN_RESULT_PATHS;
  if (view_state->show == ICN_SHOW_BOTTLENECK)
    kinds |= ICN_RESULT_BOUND;
  if (view_state->show == ICN_SHOW_CUT)
    kinds |= ICN_RESULT_CUTS;
  return kinds;
}

IcnFigureData *
icn_figure_data_new (const IcnSetup *setup, const IcnViewState *view_state,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (IcnFigureData) self = g_new0 (IcnFigureData, 1);

  self->view_state = *view_state;
  self->setup = icn_setup_ref (setup);
  if (!icn_setup_check_results (setup, list_results (view_state), error)
      || (view_state->view->has_sides && !icn_twin_build (setup, &self->twin, error))
      || (self->twin != NULL
          && !icn_setup_check_results (self->twin, list_results (view_state), error))
      || !find_loads (self, cancellable, error) || !lay_out (self, cancellable, error))
    return NULL;
  self->view_state.cycle =
      icn_figure_data_choose_cycle (view_state, setup, self->twin, cancellable);
  if (view_state->destination != ICN_NONE)
    self->paths = icn_paths_new (icn_routing_get_at (setup->routing, self->view_state.cycle),
                                 view_state->source, view_state->destination);
  if (view_state->show == ICN_SHOW_CUT)
    self->metrics = icn_setup_measure (setup, cancellable);
  if (view_state->view->needs_verdict)
    self->verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, cancellable);
  if (view_state->view->needs_dependency_layout && self->verdict != NULL)
    self->chart = icn_dependency_layout_new (self->verdict, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  self->clock = icn_clock_new (setup, self->twin);
  self->moment = icn_clock_new_moment (self->clock, setup, self->twin);
  return g_steal_pointer (&self);
}

void
icn_figure_data_free (IcnFigureData *self)
{
  g_clear_pointer (&self->moment, icn_moment_free);
  g_clear_pointer (&self->clock, icn_clock_free);
  for (IcnSide side = 0; side < ICN_N_SIDES; side++)
    g_clear_pointer (&self->layouts[side], icn_layout_free);
  g_clear_pointer (&self->paths, icn_paths_free);
  g_clear_pointer (&self->metrics, icn_metrics_free);
  g_clear_pointer (&self->loads, icn_channel_load_free);
  g_clear_pointer (&self->chart, icn_dependency_layout_free);
  g_clear_pointer (&self->verdict, icn_verdict_unref);
  g_clear_pointer (&self->twin, icn_setup_unref);
  icn_setup_unref (self->setup);
  g_free (self);
}

gboolean
icn_figure_data_seek (IcnFigureData *self, guint32 cycle, gint64 deadline_us)
{
  icn_moment_free (self->moment);

  const gboolean there = icn_clock_seek (self->clock, cycle, deadline_us);
  self->moment = icn_clock_new_moment (self->clock, self->setup, self->twin);
  return there;
}

IcnFigureRequest
icn_figure_data_make_request (const IcnFigureData *self, const IcnPageOptions *options)
{
  return (IcnFigureRequest){
    .state = self->view_state,
    .moment = self->moment,
    .layout = self->layouts[ICN_SIDE_FIRST],
    .twin_layout = self->layouts[ICN_SIDE_TWIN],
    .verdict = self->verdict,
    .dependency_layout = self->chart,
    .highlights = { .selection = self->view_state.selection,
                    .paths = self->paths,
                    .chosen_path = self->view_state.path,
                    .bnr = self->view_state.show == ICN_SHOW_BNR,
                    .cut = self->metrics,
                    .bottleneck = self->loads,
                    .link_load = self->view_state.show == ICN_SHOW_LOAD },
    .options = *options,
  };
}
