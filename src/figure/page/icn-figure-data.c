#include "figure/page/icn-figure-data.h"

#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/icn-refusal.h"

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
mark (IcnFigureData *self, GCancellable *cancellable, GError **error)
{
  const IcnShowKind *show = &icn_show_kinds[self->view_state.show];
  gconstpointer result =
      show->needs != NULL ? icn_results_get (self->results, show->needs, cancellable) : NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (show->needs != NULL && result == NULL && show->explain_absence != NULL)
    {
      g_autofree char *reason = show->explain_absence (self->setup);

      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID, reason);
      return icn_error_blame (error, icn_param_show.key);
    }
  if (show->mark != NULL)
    show->mark (&self->highlights, result);
  return TRUE;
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
  IcnResultKinds kinds = ICN_RESULT_STRUCTURE | icn_view_get_result_kinds (view_state->view)
                         | icn_show_kinds[view_state->show].shows;

  if ((view_state->cycle != ICN_NONE && view_state->cycle > 0)
      || view_state->last_cycle != ICN_NONE)
    kinds |= ICN_RESULT_RUN;
  if (view_state->destination != ICN_NONE)
    kinds |= ICN_RESULT_PATHS;
  return kinds;
}

IcnFigureData *
icn_figure_data_new (const IcnSetup *setup, const IcnViewState *view_state,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (IcnFigureData) self = g_new0 (IcnFigureData, 1);

  self->view_state = *view_state;
  self->setup = icn_setup_ref (setup);
  self->results = icn_results_new (setup, NULL);
  self->highlights =
      (IcnHighlights){ .selection = view_state->selection, .chosen_path = view_state->path };
  if (!icn_setup_check_results (setup, list_results (view_state), error)
      || (view_state->view->has_sides && !icn_twin_build (setup, &self->twin, error))
      || (self->twin != NULL
          && !icn_setup_check_results (self->twin, list_results (view_state), error))
      || !mark (self, cancellable, error) || !lay_out (self, cancellable, error))
    return NULL;
  self->view_state.cycle =
      icn_figure_data_choose_cycle (view_state, setup, self->twin, cancellable);
  if (view_state->destination != ICN_NONE)
    self->paths = icn_paths_new (icn_routing_get_at (setup->routing, self->view_state.cycle),
                                 view_state->source, view_state->destination);
  self->highlights.paths = self->paths;
  for (const IcnResultType *const *type = view_state->view->needs; type != NULL && *type != NULL;
       type++)
    icn_results_get (self->results, *type, cancellable);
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
  icn_results_unref (self->results);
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
    .results = self->results,
    .highlights = self->highlights,
    .options = *options,
  };
}
