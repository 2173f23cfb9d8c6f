#include "app/window/icn-window.h"

#include "app/commands/icn-command-tables.h"
#include "app/files/icn-opening.h"
#include "app/files/icn-recent-files.h"
#include "app/files/icn-saving.h"
#include "app/gallery/icn-gallery.h"
#include "app/icn-widgets.h"
#include "app/window/icn-keyboard.h"
#include "app/window/icn-work-area.h"

#define BUSY_DELAY_MS 200

struct _IcnWindow
{
  AdwApplicationWindow parent_instance;
  GtkWidget *header, *view_tabs, *title_label, *back_button;
  GtkWidget *gallery, *busy_card, *curtain;
  GtkStack *areas;
  IcnWorkArea *work_area;
  GMenu *recent_menu;
  IcnShell *shell;
  guint busy_timer_id;
};

G_DEFINE_FINAL_TYPE (IcnWindow, icn_window, ADW_TYPE_APPLICATION_WINDOW)

IcnShell *
icn_window_get_shell (const IcnWindow *self)
{
  return self->shell;
}

static void
update_title (IcnWindow *self)
{
  const IcnDocument *document = icn_shell_get_document (self->shell);
  const gboolean working = icn_shell_shows_workspace (self->shell);
  g_autofree char *name =
      working ? icn_document_make_name (document) : g_strdup (g_get_application_name ());
  g_autofree char *title =
      g_strconcat (working && icn_document_is_modified (document) ? "• " : "", name, NULL);
  const char *path = icn_document_get_path (document);
  g_autofree char *place = working && path != NULL ? g_filename_display_name (path) : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_set_tooltip_text (self->title_label, place);
}

static void
update_header (IcnWindow *self)
{
  const IcnSetup *setup = icn_shell_get_setup (self->shell);

  gtk_widget_set_visible (self->header, !icn_shell_is_presenting (self->shell));
  /* The template shows and hides the other widgets of the workspace along with the tabs. */
  gtk_widget_set_visible (self->view_tabs, icn_shell_shows_workspace (self->shell));
  gtk_widget_set_visible (self->back_button,
                          setup != NULL && !icn_shell_shows_workspace (self->shell));
  gtk_widget_set_sensitive (self->view_tabs, setup != NULL && !setup->network->unfinished);
}

static void
show_busy_card (gpointer data)
{
  IcnWindow *self = data;

  self->busy_timer_id = 0;
  gtk_widget_show (self->busy_card);
}

static void
on_state_changed (IcnWindow *self, const IcnDocument *document)
{
  if (!icn_document_is_busy (document))
    {
      g_clear_handle_id (&self->busy_timer_id, g_source_remove);
      gtk_widget_hide (self->busy_card);
    }
  else if (self->busy_timer_id == 0)
    self->busy_timer_id = g_timeout_add_once (BUSY_DELAY_MS, show_busy_card, self);
  update_title (self);
}

static void
show_lessons (gpointer self, GVariant *unused)
{
  icn_gallery_show_lessons (ICN_GALLERY (ICN_WINDOW (self)->gallery));
  gtk_widget_activate_action (self, "win.examples", NULL);
}

static const IcnCommand commands[] = {
  { "lessons", show_lessons, .need = ICN_NEED_NOTHING },
  { 0 },
};

/* The shell is disposed of first, so that its parts receive no signals from the widgets as they are
 * destroyed. It is freed after the widgets. */
static void
dispose (GObject *object)
{
  IcnWindow *self = ICN_WINDOW (object);

  if (self->shell != NULL)
    {
      g_signal_handlers_disconnect_by_data (icn_shell_get_document (self->shell), self);
      g_object_run_dispose (G_OBJECT (self->shell));
    }
  g_clear_handle_id (&self->busy_timer_id, g_source_remove);
  G_OBJECT_CLASS (icn_window_parent_class)->dispose (object);
  g_clear_object (&self->shell);
}

static void
icn_window_class_init (IcnWindowClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  g_type_ensure (ICN_TYPE_GALLERY);
  g_type_ensure (ICN_TYPE_WORK_AREA);
  ICN_BIND_TEMPLATE (class, "window.ui", IcnWindow, header, view_tabs, title_label, back_button,
                     gallery, busy_card, curtain, areas, work_area, recent_menu);
}

static void
add_parts (IcnWindow *self, IcnShell *shell)
{
  icn_shell_add_commands (shell, commands, self);
  icn_shell_add_commands (shell, icn_authoring_commands, shell);
  icn_shell_add_commands (shell, icn_document_commands, shell);
  icn_shell_add_commands (shell, icn_lesson_commands, shell);
  icn_shell_add_commands (shell, icn_mark_commands, shell);
  icn_shell_add_commands (shell, icn_page_commands, shell);
  icn_shell_add_commands (shell, icn_twin_commands, shell);
  icn_opening_add (shell);
  icn_saving_add (shell);
  icn_keyboard_add (shell, icn_presenter_add (shell, self->curtain));
  icn_recent_files_follow (icn_shell_get_workspace (shell), self->recent_menu);
}

static void
icn_window_init (IcnWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shell = icn_work_area_make_shell (self->work_area, GTK_WINDOW (self), self->areas);
  add_parts (self, self->shell);
  gtk_stack_switcher_set_stack (GTK_STACK_SWITCHER (self->view_tabs),
                                icn_shell_get_pages (self->shell));
  icn_switcher_fit_tabs (self->view_tabs);
  ICN_LISTEN (self->shell, "updated", update_header, self);
  ICN_LISTEN (icn_shell_get_document (self->shell), "state-changed", on_state_changed, self);
  ICN_LISTEN (self->areas, "notify::visible-child", update_title, self);
  icn_shell_update (self->shell);
  update_title (self);
}

IcnWindow *
icn_window_new (GtkApplication *application)
{
  return g_object_new (ICN_TYPE_WINDOW, "application", application, NULL);
}
