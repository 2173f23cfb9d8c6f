#include "app/window/icn-side-panes.h"

#include "app/icn-object.h"
#include "app/pages/icn-page.h"

/* Which panes are unfolded. */
typedef struct
{
  gboolean form, right;
} Unfolded;

G_DECLARE_FINAL_TYPE (IcnSidePanes, icn_side_panes, ICN, SIDE_PANES, GObject)

struct _IcnSidePanes
{
  GObject parent_instance;
  IcnShell *shell;
  GtkWidget *form, *right;
  gboolean crowded; /* the right pane was folded to make room for a twin */
  gboolean presenting;
  Unfolded after_presenting;
};

ICN_DEFINE_TYPE (IcnSidePanes, icn_side_panes, G_TYPE_OBJECT)

static Unfolded
get_unfolded (const IcnSidePanes *self)
{
  if (self->presenting)
    return self->after_presenting;
  return (Unfolded){ gtk_widget_get_visible (self->form), gtk_widget_get_visible (self->right) };
}

static void
unfold (IcnSidePanes *self, Unfolded unfolded)
{
  self->after_presenting = unfolded;
  if (self->presenting)
    return;
  gtk_widget_set_visible (self->right, unfolded.right);
  gtk_widget_set_visible (self->form, unfolded.form);
}

static void
follow_presenting (IcnSidePanes *self)
{
  if (self->presenting == icn_shell_is_presenting (self->shell))
    return;

  const Unfolded unfolded = get_unfolded (self);

  unfold (self, (Unfolded){ FALSE, FALSE });
  self->presenting = !self->presenting;
  unfold (self, unfolded);
}

/* A task needs the form, or the right pane if the task is to move routers. Otherwise the right pane
 * would reveal the answer to a prediction, so it is folded unless it holds the step's view. */
static Unfolded
choose_for_step (const IcnSidePanes *self)
{
  const IcnDocument *document = icn_shell_get_document (self->shell);
  const IcnViewState *view_state = icn_document_get_view_state (document);
  const IcnPage *page = icn_page_get_current (self->shell);
  const gboolean roomy = icn_shell_is_roomy (self->shell);
  const gboolean task = icn_lesson_step_is_task (icn_shell_get_tutorial (self->shell).step);
  const gboolean crowded =
      task || icn_page_has (page, ICN_PAGE_NEEDS_WIDTH) || icn_document_get_twin (document) != NULL;

  if (!icn_shell_get_tutorial (self->shell).on_stage)
    return (Unfolded){ TRUE, roomy };
  if (task && icn_page_has (page, ICN_PAGE_MOVES_ROUTERS))
    return (Unfolded){ roomy, TRUE };
  if (view_state != NULL && view_state->view->draw == NULL)
    return (Unfolded){ task, TRUE };
  return (Unfolded){ task, !icn_tutor_is_veiled (icn_shell_get_tutor (self->shell))
                               && (roomy || !crowded) };
}

/* In a small window, the right pane is folded for as long as there is a twin. */
static void
follow_twin (IcnSidePanes *self)
{
  const gboolean crowded = icn_document_get_twin (icn_shell_get_document (self->shell)) != NULL
                           && !icn_shell_is_roomy (self->shell);

  if (crowded != self->crowded)
    unfold (self, (Unfolded){ get_unfolded (self).form, !crowded });
  self->crowded = crowded;
}

static void
on_changed (IcnSidePanes *self, IcnChange change)
{
  if (icn_shell_get_tutorial (self->shell).lesson == NULL)
    follow_twin (self);
  else if (change & ICN_CHANGE_OPENED)
    unfold (self, choose_for_step (self));
}

static void
on_tutor_changed (IcnSidePanes *self)
{
  if (icn_shell_get_tutorial (self->shell).lesson == NULL)
    unfold (self, (Unfolded){ TRUE, TRUE });
}

static void
on_answer_revealed (IcnSidePanes *self)
{
  if (!icn_lesson_step_is_task (icn_shell_get_tutorial (self->shell).step))
    unfold (self, choose_for_step (self));
}

/* Beside a lesson, a small window has room for only one more pane. */
static void
on_pane_shown (IcnSidePanes *self, const GtkWidget *pane)
{
  if (icn_shell_get_tutorial (self->shell).lesson != NULL && !icn_shell_is_roomy (self->shell))
    gtk_widget_hide (pane == self->right ? self->form : self->right);
}

static void
add_pane (IcnSidePanes *self, GtkWidget *pane, const char *command)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (command, pane, "visible");

  g_action_map_add_action (G_ACTION_MAP (icn_shell_get_window (self->shell)), G_ACTION (action));
  ICN_LISTEN (pane, "show", on_pane_shown, self);
}

void
icn_side_panes_add (IcnShell *shell, GtkWidget *form, GtkWidget *right)
{
  IcnSidePanes *self = g_object_new (icn_side_panes_get_type (), NULL);

  self->shell = shell;
  self->form = form;
  self->right = right;
  icn_shell_keep (shell, self);
  add_pane (self, form, "left-pane");
  add_pane (self, right, "right-pane");
  ICN_LISTEN (shell, "updated", follow_presenting, self);
  ICN_LISTEN (icn_shell_get_workspace (shell), "changed", on_changed, self);
  ICN_LISTEN (icn_shell_get_tutor (shell), "changed", on_tutor_changed, self);
  ICN_LISTEN (icn_shell_get_tutor (shell), "revealed", on_answer_revealed, self);
}
