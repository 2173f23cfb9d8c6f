/* The views in the middle of the window, and going to the one that a document asks for. */
#include "app/window/icn-window-private.h"

#include "app/canvas/icn-bench-canvas.h"
#include "app/canvas/icn-charts-canvas.h"
#include "app/canvas/icn-dependency-canvas.h"
#include "app/canvas/icn-floor-canvas.h"
#include "app/canvas/icn-network-canvas.h"
#include "app/canvas/icn-timeline-canvas.h"
#include "session/icn-viewpoint.h"

/* A view that has no tab of its own is shown in the page of that name. */
static const struct
{
  const char *page, *title;
  GtkWidget *(*make) (IcnWorkspace *workspace);
  const char *hint;
} views[] = {
  [ICN_VIEW_NETWORK] = { "network", N_ ("Network"), icn_network_canvas_new, NULL },
  [ICN_VIEW_TIMELINE] = { "timeline", N_ ("Timeline"), icn_timeline_canvas_new,
                          N_ ("Point at a cell to read it. Drag to see more.") },
  [ICN_VIEW_DEPENDENCIES] = { "dependencies", N_ ("Dependencies"), icn_dependency_canvas_new,
                              N_ ("Click any arrow.") },
  [ICN_VIEW_DEPENDENCY_GRAPH] = { "dependencies", NULL, NULL, N_ ("Click any arrow.") },
  [ICN_VIEW_FLOOR] = { "floor", N_ ("Floor"), icn_floor_canvas_new,
                       N_ ("Drag a cabinet by its number, or a router.") },
  [ICN_VIEW_CHARTS] = { "charts", N_ ("Charts"), icn_charts_canvas_new, NULL },
  [ICN_VIEW_PERMUTATION] = { "permutation", N_ ("Permutation"), icn_bench_canvas_new, NULL },
  [ICN_VIEW_ROUTER] = { "network", NULL, NULL, NULL },
};

IcnCanvas *
icn_window_get_canvas (const IcnWindow *self)
{
  return ICN_CANVAS (gtk_stack_get_visible_child (self->views));
}

IcnView
icn_window_get_view (const IcnWindow *self)
{
  const char *page = gtk_stack_get_visible_child_name (self->views);

  for (IcnView view = 0; view < G_N_ELEMENTS (views); view++)
    if (g_strcmp0 (page, views[view].page) == 0)
      return view == ICN_VIEW_DEPENDENCIES && self->graph_alone ? ICN_VIEW_DEPENDENCY_GRAPH : view;
  return ICN_VIEW_NETWORK;
}

static void
on_view_switched (IcnWindow *self)
{
  const IcnView view = icn_window_get_view (self);

  icn_window_follow_charts (self);
  icn_window_follow_bench (self);
  if (view != ICN_VIEW_NETWORK || icn_window_is_drawing (self))
    icn_workspace_set_failing (self->workspace, FALSE);
  icn_send_bar_set_hint (ICN_SEND_BAR (adw_bin_get_child (self->send_slot)),
                         views[view].hint != NULL ? _ (views[view].hint) : NULL);
  if (view == ICN_VIEW_FLOOR)
    gtk_stack_set_visible_child_name (self->panels, "placement");
  icn_window_follow_drawing (self);
}

void
icn_window_build_views (IcnWindow *self)
{
  for (IcnView view = 0; view < G_N_ELEMENTS (views); view++)
    if (views[view].make != NULL)
      gtk_stack_add_titled (self->views, views[view].make (self->workspace), views[view].page,
                            _ (views[view].title));
  ICN_LISTEN (self->views, "notify::visible-child", on_view_switched, self);
}

static IcnView
choose_first_view (const IcnSetup *setup)
{
  if (setup->bench->connections->len > 0)
    return ICN_VIEW_PERMUTATION;
  return icn_values_get_text (setup->values, &icn_param_vary)[0] != '\0'
                 || icn_values_lookup (setup->values, icn_param_experiment.key) != NULL
             ? ICN_VIEW_CHARTS
             : ICN_VIEW_NETWORK;
}

void
icn_window_play_range (IcnWindow *self)
{
  const IcnViewState *view_state = icn_document_get_view_state (self->document);

  if (view_state == NULL || view_state->last_cycle == ICN_NONE)
    return;
  icn_player_seek (self->player, view_state->cycle);
  icn_player_play_until (self->player, view_state->last_cycle);
}

void
icn_window_show_first_view (IcnWindow *self)
{
  const IcnViewState *view_state = icn_document_get_view_state (self->document);
  const IcnView view = view_state != NULL
                           ? view_state->view
                           : choose_first_view (icn_document_get_setup (self->document));
  const IcnTutorial tutorial = icn_tutor_get_state (icn_workspace_get_tutor (self->workspace));

  if (icn_view_shows_dependencies (view))
    g_action_group_change_action_state (
        G_ACTION_GROUP (self), "graph",
        g_variant_new_string (view == ICN_VIEW_DEPENDENCIES ? "over" : "alone"));
  gtk_stack_set_visible_child_name (self->views, views[view].page);
  if (view_state != NULL)
    icn_viewpoint_restore (self->workspace, view_state);
  gtk_stack_set_visible_child_name (
      self->panels, view == ICN_VIEW_FLOOR                                   ? "placement"
                    : icn_view_shows_dependencies (view)                     ? "verdict"
                    : view_state != NULL && view_state->show == ICN_SHOW_CUT ? "metrics"
                                                                             : "inspect");
  if (!tutorial.on_stage || !icn_lesson_step_asks (tutorial.step)
      || (tutorial.outcome != ICN_OUTCOME_OPEN && !icn_lesson_step_is_task (tutorial.step)))
    icn_window_play_range (self);
}
