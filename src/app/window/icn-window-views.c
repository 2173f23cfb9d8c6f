/* The views in the middle of the window, and going to the one that a document asks for. */
#include "app/window/icn-window-private.h"

#include "session/icn-viewpoint.h"

static const IcnViewKind *
get_tab (const IcnViewKind *view)
{
  return view->tab != NULL ? view->tab : view;
}

IcnCanvas *
icn_window_get_canvas (const IcnWindow *self)
{
  return ICN_CANVAS (gtk_stack_get_visible_child (self->views));
}

const IcnViewKind *
icn_window_get_view (const IcnWindow *self)
{
  const IcnCanvas *canvas = icn_window_get_canvas (self);

  return canvas == NULL || icn_window_is_drawing (self) ? &icn_view_network
                                                        : icn_canvas_get_view (canvas);
}

static void
on_view_switched (IcnWindow *self)
{
  const IcnViewKind *view = icn_window_get_view (self);

  icn_window_follow_charts (self);
  icn_window_follow_bench (self);
  if (view != &icn_view_network || icn_window_is_drawing (self))
    icn_workspace_set_failing (self->workspace, FALSE);
  icn_send_bar_set_hint (ICN_SEND_BAR (adw_bin_get_child (self->send_slot)),
                         view->hint != NULL ? _ (view->hint) : NULL);
  if (view == &icn_view_floor)
    gtk_stack_set_visible_child_name (self->panels, "placement");
  icn_window_follow_drawing (self);
}

void
icn_window_build_views (IcnWindow *self)
{
  const IcnViewKind *view = NULL;

  for (guint i = 0; (view = icn_view_get (i)) != NULL; i++)
    if (view->tab == NULL)
      gtk_stack_add_titled (self->views, icn_canvas_new (self->workspace, view, ICN_SIDE_FIRST),
                            view->id, _ (view->title));
  ICN_LISTEN (self->views, "notify::visible-child", on_view_switched, self);
}

static const IcnViewKind *
choose_first_view (const IcnSetup *setup)
{
  if (setup->bench->connections->len > 0)
    return &icn_view_permutation;
  return icn_values_get_text (setup->values, &icn_param_vary)[0] != '\0'
                 || icn_values_lookup (setup->values, icn_param_experiment.key) != NULL
             ? &icn_view_charts
             : &icn_view_network;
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
  const IcnViewKind *view = view_state != NULL
                                ? view_state->view
                                : choose_first_view (icn_document_get_setup (self->document));
  const IcnTutorial tutorial = icn_tutor_get_state (icn_workspace_get_tutor (self->workspace));

  if (get_tab (view) == &icn_view_dependencies)
    g_action_group_change_action_state (
        G_ACTION_GROUP (self), "graph",
        g_variant_new_string (view == &icn_view_dependencies ? "over" : "alone"));
  gtk_stack_set_visible_child_name (self->views, get_tab (view)->id);
  if (view_state != NULL)
    icn_viewpoint_restore (self->workspace, view_state);
  gtk_stack_set_visible_child_name (
      self->panels, view == &icn_view_floor                                  ? "placement"
                    : get_tab (view) == &icn_view_dependencies               ? "verdict"
                    : view_state != NULL && view_state->show == ICN_SHOW_CUT ? "metrics"
                                                                             : "inspect");
  if (!tutorial.on_stage || !icn_lesson_step_asks (tutorial.step)
      || (tutorial.outcome != ICN_OUTCOME_OPEN && !icn_lesson_step_is_task (tutorial.step)))
    icn_window_play_range (self);
}
