/* Presentation mode: the view alone, large, on the whole screen, and worked by a clicker. */
#include "app/window/icn-window-private.h"

#include "app/icn-widgets.h"

static void
blank (IcnWindow *self, gboolean blanked)
{
  gtk_widget_set_visible (self->curtain, blanked);
}

static void
set_presenting (IcnWindow *self, gboolean presenting)
{
  const IcnPanes panes = icn_window_get_panes (self);

  if (presenting == self->presenting)
    return;
  if (presenting && icn_window_is_drawing (self))
    gtk_stack_set_visible_child_name (self->views, "network");
  icn_window_set_panes (self, (IcnPanes){ FALSE, FALSE });
  self->presenting = presenting;
  icn_window_set_panes (self, panes);
  g_object_set (self, "fullscreened", presenting, NULL);
  icn_widget_set_class (GTK_WIDGET (self), "presenting", presenting);
  blank (self, FALSE);
  icn_workspace_set_magnified (self->workspace, presenting);
  icn_window_arrange (self);
  if (!icn_window_shows_workspace (self))
    return;
  icn_window_show_workspace (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.fit", NULL);
  if (presenting)
    icn_window_say (self, _ ("Page Down goes on, B blanks the screen, and Escape leaves"), NULL,
                    NULL);
}

static void
on_present (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  set_presenting (window, !ICN_WINDOW (window)->presenting);
}

static void
on_page_changed (IcnWindow *self)
{
  if (!icn_window_shows_workspace (self))
    set_presenting (self, FALSE);
}

/* In a lesson a click shows the answer, and the next goes on. */
static const char *
choose_move (const IcnWindow *self, gboolean forward)
{
  const IcnTutorial tutorial = icn_tutor_get_state (icn_workspace_get_tutor (self->workspace));

  if (!tutorial.on_stage)
    return forward ? "win.step" : "win.step-back";
  if (!forward)
    return "win.lesson-back";
  return icn_lesson_step_asks (tutorial.step) && tutorial.outcome == ICN_OUTCOME_OPEN
             ? "win.lesson-reveal"
             : "win.lesson-next";
}

gboolean
icn_window_run_clicker_key (IcnWindow *self, guint keyval, gboolean typing)
{
  const gboolean forward = keyval == GDK_KEY_Page_Down
                           || (!typing && (keyval == GDK_KEY_Right || keyval == GDK_KEY_Down));
  const gboolean back =
      keyval == GDK_KEY_Page_Up || (!typing && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Up));

  if (!self->presenting)
    return FALSE;
  if (gtk_widget_get_visible (self->curtain))
    blank (self, FALSE);
  else if (keyval == GDK_KEY_Escape)
    set_presenting (self, FALSE);
  else if (forward || back)
    gtk_widget_activate_action (GTK_WIDGET (self), choose_move (self, forward), NULL);
  else if (!typing && (keyval == GDK_KEY_b || keyval == GDK_KEY_period))
    {
      icn_player_pause (self->player);
      blank (self, TRUE);
    }
  else
    return FALSE;
  return TRUE;
}

static void
on_curtain_clicked (IcnWindow *self)
{
  blank (self, FALSE);
}

void
icn_window_add_presenting (IcnWindow *self)
{
  static const GActionEntry entry = { .name = "present", .activate = on_present };
  GtkGesture *click = gtk_gesture_click_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), &entry, 1, self);
  ICN_LISTEN (self->pages, "notify::visible-child", on_page_changed, self);
  ICN_LISTEN (click, "released", on_curtain_clicked, self);
  gtk_widget_add_controller (self->curtain, GTK_EVENT_CONTROLLER (click));
}
