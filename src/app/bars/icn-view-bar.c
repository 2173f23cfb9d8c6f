#include "app/bars/icn-view-bar.h"

#include "app/bars/icn-versus-menu.h"
#include "app/icn-widgets.h"
#include "engine/base/icn-number-words.h"
#include "figure/words/icn-words.h"

struct _IcnViewBar
{
  GtkBox parent_instance;
  GtkStack *stack; /* shows either the hint or the chosen path */
  GtkLabel *hint_label, *path_label, *error_label;
  GtkMenuButton *pair_button;
  GtkEditable *source_field, *destination_field;
  GtkWidget *path_buttons, *fail_button, *edit_button, *versus_button;

  IcnShell *shell;
  IcnWorkspace *workspace;
  IcnViewBarTools tools;
};

G_DEFINE_FINAL_TYPE (IcnViewBar, icn_view_bar, GTK_TYPE_BOX)

static char *
describe_path (const IcnSetup *setup, const IcnPaths *paths, guint chosen)
{
  g_autofree char *from = icn_words_terminal (setup, paths->source);
  g_autofree char *to = icn_words_terminal (setup, paths->destination);
  g_autofree char *count =
      isinf (paths->count) ? g_strdup ("∞") : icn_number_words_decimal (paths->count, 0);

  if (paths->count == 0)
    return g_strdup_printf (_ ("%s → %s: no path"), from, to);
  if (paths->count == 1)
    return g_strdup_printf (_ ("%s → %s: the only path"), from, to);
  if (chosen == ICN_NONE)
    return g_strdup_printf (_ ("%s → %s: any of %s paths"), from, to, count);
  return g_strdup_printf (_ ("%s → %s: path %u of %s"), from, to, chosen + 1, count);
}

static void
update_hint (IcnViewBar *self, const char *hint)
{
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);
  const IcnHighlights highlights = icn_workspace_get_highlights (self->workspace);
  const guint32 source = icn_workspace_get_source (self->workspace);

  gtk_stack_set_visible_child_name (self->stack, highlights.paths != NULL ? "paths" : "hint");
  if (highlights.paths != NULL)
    {
      g_autofree char *text = describe_path (setup, highlights.paths, highlights.chosen_path);

      icn_label_show (self->path_label, text);
      gtk_widget_set_visible (self->path_buttons, highlights.paths->count > 1);
    }
  else if (hint != NULL)
    icn_label_show (self->hint_label, hint);
  else if (icn_workspace_is_failing (self->workspace))
    icn_label_show (self->hint_label,
                    _ ("Click a link or a router to fail it now or to repair it."));
  else if (source != ICN_NONE)
    {
      g_autofree char *name = icn_words_terminal (setup, source);
      g_autofree char *text =
          g_strdup_printf (_ ("To send a packet from %s, click its destination."), name);

      icn_label_show (self->hint_label, text);
    }
  else
    icn_label_show (self->hint_label, setup->network->direct
                                          ? _ ("Click two nodes to send a packet.")
                                          : _ ("Click two terminals to send a packet."));
}

static guint32
read_terminal (IcnViewBar *self, GtkEditable *field)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));
  const guint32 terminal =
      text[0] != '\0' ? icn_labels_parse (icn_workspace_get_setup (self->workspace)->network,
                                          ICN_NODE_TERMINAL, text, &error)
                      : ICN_NONE;

  icn_label_show (self->error_label, error != NULL ? error->message : NULL);
  if (terminal == ICN_NONE)
    gtk_widget_grab_focus (GTK_WIDGET (field));
  return terminal;
}

static void
on_pair_given (IcnViewBar *self)
{
  const guint32 source = read_terminal (self, self->source_field);
  const guint32 destination =
      source != ICN_NONE ? read_terminal (self, self->destination_field) : ICN_NONE;

  if (destination == ICN_NONE)
    return;
  gtk_menu_button_popdown (self->pair_button);
  icn_workspace_choose_pair (self->workspace, source, destination);
}

/* In a small window, buttons are hidden to make room for the hint while the user sends a packet or
 * fails a part. */
void
icn_view_bar_update (IcnViewBar *self, const char *hint)
{
  const gboolean roomy = icn_shell_is_roomy (self->shell);
  const gboolean veiled = icn_tutor_is_veiled (icn_shell_get_tutor (self->shell));
  const gboolean failing = icn_workspace_is_failing (self->workspace);
  const gboolean sending = (self->tools & ICN_VIEW_BAR_SEND)
                           && (icn_workspace_get_highlights (self->workspace).paths != NULL
                               || icn_workspace_get_source (self->workspace) != ICN_NONE);
  const IcnViewBarTools tools = veiled ? ICN_VIEW_BAR_ZOOM_ONLY : self->tools;

  gtk_widget_set_visible (self->fail_button, (tools & ICN_VIEW_BAR_FAIL) && (roomy || !sending));
  gtk_widget_set_visible (self->edit_button,
                          (tools & ICN_VIEW_BAR_EDIT) && (roomy || (!sending && !failing)));
  gtk_widget_set_visible (self->versus_button, (tools & ICN_VIEW_BAR_TWIN) && !failing);
  gtk_widget_set_visible (GTK_WIDGET (self->stack), !veiled);
  if (self->tools & ICN_VIEW_BAR_HINT)
    update_hint (self, hint);
}

void
icn_view_bar_ask_for_pair (IcnViewBar *self)
{
  if ((self->tools & ICN_VIEW_BAR_SEND) == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self->stack)))
    return;
  if (icn_workspace_get_highlights (self->workspace).paths != NULL)
    icn_workspace_select (self->workspace, (IcnTarget){ 0 });
  gtk_menu_button_popup (self->pair_button);
}

void
icn_view_bar_ask_for_twin (IcnViewBar *self)
{
  if (gtk_widget_get_mapped (self->versus_button))
    gtk_menu_button_popup (GTK_MENU_BUTTON (self->versus_button));
}

static void
fill_versus_menu (GtkMenuButton *button, gpointer shell)
{
  g_autoptr (GMenuModel) menu = icn_versus_menu_new (
      icn_shell_get_setup (shell), icn_document_get_twin (icn_shell_get_document (shell)) != NULL);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
icn_view_bar_class_init (IcnViewBarClass *class)
{
  ICN_BIND_TEMPLATE (class, "view-bar.ui", IcnViewBar, stack, hint_label, path_label, error_label,
                     pair_button, source_field, destination_field, path_buttons, fail_button,
                     edit_button, versus_button);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (class), on_pair_given);
}

static void
icn_view_bar_init (IcnViewBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
icn_view_bar_new (IcnShell *shell, IcnViewBarTools tools)
{
  IcnViewBar *self = g_object_new (ICN_TYPE_VIEW_BAR, NULL);

  self->shell = shell;
  self->tools = tools;
  self->workspace = icn_workspace_lend (icn_shell_get_workspace (shell), self);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->stack)),
                          (tools & ICN_VIEW_BAR_HINT) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->pair_button), (tools & ICN_VIEW_BAR_SEND) != 0);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->versus_button), fill_versus_menu,
                                         shell, NULL);
  icn_view_bar_update (self, NULL);
  return GTK_WIDGET (self);
}
