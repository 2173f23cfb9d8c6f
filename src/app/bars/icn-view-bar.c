#include "app/bars/icn-view-bar.h"

#include "app/bars/icn-send-bar.h"
#include "app/bars/icn-versus-menu.h"

struct _IcnViewBar
{
  GtkBox parent_instance;
  AdwBin *send_slot;
  GtkWidget *fail_button, *edit_button, *versus_button;

  IcnShell *shell;
  IcnViewBarTools tools;
  GtkWidget *send_bar; /* NULL if the bar has no hint */
};

G_DEFINE_FINAL_TYPE (IcnViewBar, icn_view_bar, GTK_TYPE_BOX)

/* In a small window, sending a packet or failing a part needs the bar to say what comes next. */
void
icn_view_bar_update (IcnViewBar *self, const char *hint)
{
  const IcnWorkspace *workspace = icn_shell_get_workspace (self->shell);
  const gboolean roomy = icn_shell_is_roomy (self->shell);
  const gboolean veiled = icn_tutor_is_veiled (icn_shell_get_tutor (self->shell));
  const gboolean failing = icn_workspace_is_failing (workspace);
  const gboolean sending = (self->tools & ICN_VIEW_BAR_SEND)
                           && (icn_workspace_get_highlights (workspace).paths != NULL
                               || icn_workspace_get_source (workspace) != ICN_NONE);
  const IcnViewBarTools tools = veiled ? ICN_VIEW_BAR_ZOOM_ONLY : self->tools;

  gtk_widget_set_visible (self->fail_button, (tools & ICN_VIEW_BAR_FAIL) && (roomy || !sending));
  gtk_widget_set_visible (self->edit_button,
                          (tools & ICN_VIEW_BAR_EDIT) && (roomy || (!sending && !failing)));
  gtk_widget_set_visible (self->versus_button, (tools & ICN_VIEW_BAR_TWIN) && !failing);
  if (self->send_bar == NULL)
    return;
  gtk_widget_set_visible (self->send_bar, !veiled);
  icn_send_bar_update (ICN_SEND_BAR (self->send_bar), hint);
}

void
icn_view_bar_ask_for_pair (IcnViewBar *self)
{
  if ((self->tools & ICN_VIEW_BAR_SEND) && gtk_widget_get_mapped (self->send_bar))
    icn_send_bar_ask_for_pair (ICN_SEND_BAR (self->send_bar));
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
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget, ICN_RESOURCE_PATH "/view-bar.ui");
  gtk_widget_class_bind_template_child (widget, IcnViewBar, send_slot);
  gtk_widget_class_bind_template_child (widget, IcnViewBar, fail_button);
  gtk_widget_class_bind_template_child (widget, IcnViewBar, edit_button);
  gtk_widget_class_bind_template_child (widget, IcnViewBar, versus_button);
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
  if (tools & ICN_VIEW_BAR_HINT)
    self->send_bar =
        icn_send_bar_new (icn_shell_get_workspace (shell), (tools & ICN_VIEW_BAR_SEND) != 0);
  adw_bin_set_child (self->send_slot, self->send_bar);
  gtk_widget_set_visible (GTK_WIDGET (self->send_slot), self->send_bar != NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->versus_button), fill_versus_menu,
                                         shell, NULL);
  icn_view_bar_update (self, NULL);
  return GTK_WIDGET (self);
}
