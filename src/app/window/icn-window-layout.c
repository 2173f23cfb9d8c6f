/* Which of the window's bars and panes are on show. */
#include "app/window/icn-window-private.h"

#define ROOMY_WIDTH 1600 /* from which the view has room between three panes */

static void
show (gpointer widget, gboolean shown)
{
  gtk_widget_set_visible (widget, shown);
}

void
icn_window_arrange (IcnWindow *self)
{
  const IcnSetup *setup = icn_document_get_setup (self->document);

  show (self->header, !self->presenting);
  if (setup == NULL || gtk_stack_get_visible_child (self->views) == NULL)
    return;

  const IcnTutor *tutor = icn_workspace_get_tutor (self->workspace);
  const IcnViewKind *view = icn_window_get_view (self);
  const gboolean drawing = icn_window_is_drawing (self);
  const gboolean veiled = icn_tutor_is_veiled (tutor);
  const gboolean tools = !self->presenting;
  /* A pair, a source or failing needs the whole bar to say what comes next. */
  const gboolean failing = icn_workspace_is_failing (self->workspace);
  const gboolean sending = view == &icn_view_network && !icn_window_is_roomy (self)
                           && (icn_workspace_get_highlights (self->workspace).paths != NULL
                               || icn_workspace_get_source (self->workspace) != ICN_NONE);
  const gboolean idle = !veiled && !sending && (!failing || icn_window_is_roomy (self));
  const gboolean on_network = !drawing && view == &icn_view_network;

  show (self->lesson_slot, icn_tutor_get_state (tutor).lesson != NULL);
  show (self->bench_slot, tools && view == &icn_view_permutation);
  show (self->view_bar, tools && view != &icn_view_charts);
  show (self->sweep_slot, tools && view == &icn_view_charts);
  show (self->graph_buttons, view == &icn_view_dependencies || view == &icn_view_dependency_graph);
  show (self->send_slot, !drawing);
  show (adw_bin_get_child (self->send_slot), !veiled);
  show (self->fail_button, !veiled && !sending && (on_network || view == &icn_view_permutation));
  show (self->edit_button, idle && on_network);
  show (self->versus_button, !veiled && !failing && !drawing && view->has_sides);
  show (self->drawing_tools, drawing);
  show (self->transport_slot, !drawing && view->has_cycles);
  show (self->part_slot, drawing);
  show (self->step_slot, !veiled && view == &icn_view_permutation);
  show (self->leave_button, self->presenting);

  /* An unfinished drawing has only a stand-in for a network, of which nothing may be shown. */
  gtk_widget_set_sensitive (self->view_tabs, !setup->network->unfinished);
  show (self->panels, !setup->network->unfinished);
  show (self->unfinished_label, setup->network->unfinished);
}

IcnPanes
icn_window_get_panes (const IcnWindow *self)
{
  return self->presenting ? self->panes_off_stage
                          : (IcnPanes){ gtk_widget_get_visible (GTK_WIDGET (self->form_slot)),
                                        gtk_widget_get_visible (self->right_pane) };
}

void
icn_window_set_panes (IcnWindow *self, IcnPanes panes)
{
  if (self->presenting)
    {
      self->panes_off_stage = panes;
      return;
    }
  show (self->right_pane, panes.right);
  show (self->form_slot, panes.form);
}

gboolean
icn_window_is_roomy (const IcnWindow *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) >= ROOMY_WIDTH;
}

/* Beside a lesson, a small window has room for one more pane. */
static void
on_pane_shown (IcnWindow *self, const GtkWidget *pane)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->lesson_slot)) && !icn_window_is_roomy (self))
    show (pane == self->right_pane ? GTK_WIDGET (self->form_slot) : self->right_pane, FALSE);
}

void
icn_window_add_layout (IcnWindow *self)
{
  const struct
  {
    const char *action;
    gpointer widget;
  } panes[] = { { "left-pane", self->form_slot }, { "right-pane", self->right_pane } };

  ICN_LISTEN (self->workspace, "updated", icn_window_arrange, self);
  for (guint i = 0; i < G_N_ELEMENTS (panes); i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (panes[i].action, panes[i].widget, "visible");

      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
      ICN_LISTEN (panes[i].widget, "show", on_pane_shown, self);
    }
}
