#include "app/window/icn-presenter.h"

#include "app/icn-widgets.h"
#include "app/pages/icn-page.h"

struct _IcnPresenter
{
  GObject parent_instance;
  IcnShell *shell;
  GtkWidget *curtain;
};

ICN_DEFINE_TYPE (IcnPresenter, icn_presenter, G_TYPE_OBJECT)

static void
set_presenting (const IcnPresenter *self, gboolean presenting)
{
  GtkWidget *window = GTK_WIDGET (icn_shell_get_window (self->shell));

  if (presenting)
    icn_page_require (self->shell, ICN_PAGE_HAS_TAB);
  g_object_set (window, "fullscreened", presenting, NULL);
  icn_widget_set_class (window, "presenting", presenting);
  gtk_widget_hide (self->curtain);
  icn_workspace_set_magnified (icn_shell_get_workspace (self->shell), presenting);
  if (!icn_shell_shows_workspace (self->shell))
    return;
  icn_shell_focus_view (self->shell);
  gtk_widget_activate_action (window, "win.fit", NULL);
  if (presenting)
    icn_shell_say (self->shell,
                   _ ("Page Down advances, B blanks the screen, and Escape ends the presentation"));
}

static void
toggle (gpointer self, GVariant *unused)
{
  set_presenting (self, !icn_shell_is_presenting (ICN_PRESENTER (self)->shell));
}

static gboolean
can_toggle (gpointer self)
{
  const IcnShell *shell = ICN_PRESENTER (self)->shell;

  return icn_shell_is_presenting (shell) || !icn_shell_get_setup (shell)->network->unfinished;
}

static const IcnCommand commands[] = {
  { "present", toggle, .need = ICN_NEED_WORKSPACE, .is_enabled = can_toggle },
  { 0 },
};

static void
on_updated (const IcnPresenter *self)
{
  if (icn_shell_is_presenting (self->shell) && !icn_shell_shows_workspace (self->shell))
    set_presenting (self, FALSE);
}

/* In a lesson, one press shows the answer, and the next press goes to the next step. */
static const char *
choose_move (const IcnPresenter *self, gboolean forward)
{
  const IcnTutorial tutorial = icn_shell_get_tutorial (self->shell);

  if (!tutorial.on_stage)
    return forward ? "win.step" : "win.step-back";
  if (!forward)
    return "win.lesson-back";
  return icn_lesson_step_asks (tutorial.step) && tutorial.outcome == ICN_OUTCOME_OPEN
             ? "win.lesson-reveal"
             : "win.lesson-next";
}

gboolean
icn_presenter_run_key (IcnPresenter *self, guint keyval, gboolean typing)
{
  const gboolean forward = keyval == GDK_KEY_Page_Down
                           || (!typing && (keyval == GDK_KEY_Right || keyval == GDK_KEY_Down));
  const gboolean back =
      keyval == GDK_KEY_Page_Up || (!typing && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Up));

  if (!icn_shell_is_presenting (self->shell))
    return FALSE;
  if (gtk_widget_get_visible (self->curtain))
    gtk_widget_hide (self->curtain);
  else if (keyval == GDK_KEY_Escape)
    set_presenting (self, FALSE);
  else if (forward || back)
    gtk_widget_activate_action (GTK_WIDGET (icn_shell_get_window (self->shell)),
                                choose_move (self, forward), NULL);
  else if (!typing && (keyval == GDK_KEY_b || keyval == GDK_KEY_period))
    {
      icn_player_pause (icn_shell_get_player (self->shell));
      gtk_widget_show (self->curtain);
    }
  else
    return FALSE;
  return TRUE;
}

IcnPresenter *
icn_presenter_add (IcnShell *shell, GtkWidget *curtain)
{
  IcnPresenter *self = g_object_new (ICN_TYPE_PRESENTER, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  self->shell = shell;
  self->curtain = curtain;
  icn_shell_keep (shell, self);
  icn_shell_add_commands (shell, commands, self);
  ICN_LISTEN (shell, "updated", on_updated, self);
  ICN_LISTEN (click, "released", gtk_widget_hide, curtain);
  gtk_widget_add_controller (curtain, GTK_EVENT_CONTROLLER (click));
  return self;
}
