#include "app/form/icn-script-editor.h"

#include <gtksourceview/gtksource.h>
#include <stdlib.h>
#include <string.h>

#include "app/dialogs/icn-chooser.h"
#include "app/icn-widgets.h"
#include "engine/base/icn-text.h"
#include "engine/routing/icn-script-routing.h"

#define PAUSE_MS 600

struct _IcnScriptEditor
{
  GtkBox parent_instance;
  IcnWorkspace *workspace;
  GtkTextBuffer *buffer;
  GtkWidget *view;
  GtkTextTag *error_tag;
  GtkLabel *error_label;
  char *shown;     /* the latest known script of the scenario, or NULL */
  GPtrArray *sent; /* texts that the document has not yet applied, oldest first */
  gboolean in_use; /* the routing is the script */
  gboolean loading;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (IcnScriptEditor, icn_script_editor, GTK_TYPE_BOX)

static char *
copy_text (const IcnScriptEditor *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static IcnDocument *
get_document (const IcnScriptEditor *self)
{
  return icn_workspace_get_document (self->workspace);
}

static void
update_draft (const IcnScriptEditor *self)
{
  g_autofree char *text = copy_text (self);

  icn_document_set_draft (get_document (self), g_strcmp0 (text, self->shown) != 0 ? text : NULL);
}

static void
clear_error (IcnScriptEditor *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->error_tag, &start, &end);
  icn_label_show (self->error_label, NULL);
}

/* An empty value would mean the default script, so an empty text is sent as a space. */
static void
send_text (IcnScriptEditor *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_autofree char *text = copy_text (self);

  g_ptr_array_add (self->sent, g_strdup (text[0] != '\0' ? text : " "));
  icn_document_set (get_document (self), icn_param_script_text.key,
                    self->sent->pdata[self->sent->len - 1]);
}

static void
on_paused (gpointer data)
{
  ICN_SCRIPT_EDITOR (data)->timer_id = 0;
  send_text (data);
}

static void
on_left (IcnScriptEditor *self)
{
  if (self->timer_id != 0)
    send_text (self);
}

static void
on_typed (IcnScriptEditor *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (self->loading)
    return;
  self->timer_id = g_timeout_add_once (PAUSE_MS, on_paused, self);
  update_draft (self);
}

/* Marks the line that @message names. */
static void
mark_line (IcnScriptEditor *self, const char *message)
{
  /* The message begins with a file and its line, or with the line in the user's language. */
  g_autofree char *worded = g_regex_escape_string (_ ("Line %d: "), -1);
  g_autoptr (GString) either = g_string_new (NULL);

  g_string_printf (either, "^(?|%s|[^:]*:%%d: )", worded);
  g_string_replace (either, "%d", "(\\d+)", 0);

  g_autoptr (GRegex) pattern = g_regex_new (either->str, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GtkTextIter start;

  if (!g_regex_match (pattern, message, 0, &match))
    return;

  g_autofree char *digits = g_match_info_fetch (match, 1);

  gtk_text_buffer_get_iter_at_line (self->buffer, &start,
                                    (int) CLAMP (strtol (digits, NULL, 10), 1, G_MAXINT) - 1);

  GtkTextIter end = start;

  if (!gtk_text_iter_forward_line (&end) && gtk_text_iter_equal (&start, &end))
    gtk_text_iter_backward_line (&start);
  gtk_text_buffer_apply_tag (self->buffer, self->error_tag, &start, &end);
}

gboolean
icn_script_editor_refuse (IcnScriptEditor *self, const char *key, const char *message)
{
  if (g_strcmp0 (key, icn_param_script_text.key) != 0)
    return FALSE;

  g_autofree char *text = g_strconcat (
      message, "\n", _ ("Until you correct the error, the last script that worked is used."), NULL);

  clear_error (self);
  mark_line (self, message);
  icn_label_show (self->error_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return TRUE;
}

/* Unlike gtk_text_buffer_set_text(), this can be undone in the editor. */
static void
replace_text (const IcnScriptEditor *self, const char *text)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_begin_user_action (self->buffer);
  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (self->buffer);
}

/* When a document opens, the editor shows its saved draft if there is one. */
static void
show_script (IcnScriptEditor *self, const char *script)
{
  const char *draft = icn_document_get_draft (get_document (self));

  clear_error (self);
  g_ptr_array_set_size (self->sent, 0);
  self->loading = TRUE;
  if (self->shown == NULL)
    gtk_text_buffer_set_text (self->buffer, draft != NULL ? draft : script, -1);
  else
    replace_text (self, script);
  self->loading = FALSE;
}

/* A script's file is read only when the routing is built again, so that the editor shows the script
 * that runs even if the file has changed. */
static void
on_changed (IcnScriptEditor *self, IcnChange change)
{
  const IcnSetup *setup = icn_workspace_get_setup (self->workspace);
  const gboolean in_use = setup->routing->kind == &icn_routing_script;
  const gboolean from_file = icn_values_lookup (setup->values, icn_param_script.key) != NULL;
  g_autofree char *script =
      in_use && (!from_file || (change & (ICN_CHANGE_ROUTING | ICN_CHANGE_OPENED)))
          ? icn_script_routing_load (setup->network, setup->values, NULL)
          : NULL;

  if (in_use != self->in_use || (change & ICN_CHANGE_OPENED))
    gtk_widget_set_visible (GTK_WIDGET (self), in_use);
  if (change & ICN_CHANGE_OPENED)
    {
      g_clear_pointer (&self->shown, g_free);
      g_clear_handle_id (&self->timer_id, g_source_remove);
    }
  self->in_use = in_use;
  if (script == NULL)
    return;

  const gboolean is_first = self->shown == NULL;
  guint index = 0;

  /* The script that the document reports may be older than the text in the editor. */
  if (!is_first && g_ptr_array_find_with_equal_func (self->sent, script, g_str_equal, &index))
    {
      g_ptr_array_remove_range (self->sent, 0, index + 1);
      clear_error (self);
    }
  else if (g_strcmp0 (script, self->shown) != 0)
    show_script (self, script);

  g_free (self->shown);
  self->shown = g_steal_pointer (&script);
  update_draft (self);
  /* A draft is tried again, because it may suit the new network, and to mark its error. */
  if ((is_first || (change & ICN_CHANGE_NETWORK))
      && icn_document_get_draft (get_document (self)) != NULL)
    send_text (self);
}

static GtkWindow *
get_window (IcnScriptEditor *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* The file's text is treated as typed text, so that a mistake in it can be corrected here. */
static void
open_file (gpointer self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) lines = icn_text_load_lines (path, &error);
  g_autofree char *text = lines != NULL ? g_strjoinv ("\n", lines) : NULL;

  if (error != NULL)
    icn_chooser_report (get_window (self), _ ("Could Not Open"), error->message);
  if (text == NULL)
    return;
  replace_text (self, text);
  send_text (self);
}

static void
save_file (gpointer self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = copy_text (self);

  if (path != NULL && !icn_text_save (path, text, strlen (text), &error))
    icn_chooser_report (get_window (self), _ ("Could Not Save"), error->message);
}

static void
on_open (IcnScriptEditor *self)
{
  icn_chooser_open (get_window (self), ICN_FILES_SCRIPTS,
                    icn_document_get_path (get_document (self)), open_file, self);
}

static void
on_save (IcnScriptEditor *self)
{
  icn_chooser_save (get_window (self), _ ("Save Script"), _ ("routing"),
                    (const char *const[]){ "lua", NULL },
                    icn_document_get_path (get_document (self)), save_file, self);
}

void
icn_script_editor_present (IcnScriptEditor *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->view);
}

static void
follow_style (IcnScriptEditor *self)
{
  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (self->buffer),
      gtk_source_style_scheme_manager_get_scheme (
          gtk_source_style_scheme_manager_get_default (),
          adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark"
                                                                        : "Adwaita"));
}

static GtkWidget *
make_button (IcnScriptEditor *self, const char *label, GCallback handler)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "has-frame", FALSE, NULL);

  ICN_LISTEN (button, "clicked", handler, self);
  return button;
}

static void
dispose (GObject *object)
{
  IcnScriptEditor *self = ICN_SCRIPT_EDITOR (object);

  G_OBJECT_CLASS (icn_script_editor_parent_class)->dispose (object);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_pointer (&self->shown, g_free);
  g_clear_pointer (&self->sent, g_ptr_array_unref);
}

static void
icn_script_editor_class_init (IcnScriptEditorClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_source_init ();
}

static void
icn_script_editor_init (IcnScriptEditor *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkLabel *title = icn_label_new (_ ("Routing script, in Lua"), "heading");

  self->view =
      g_object_new (GTK_SOURCE_TYPE_VIEW, "name", "script-text", "monospace", TRUE,
                    "show-line-numbers", TRUE, "auto-indent", TRUE, "tab-width", 2,
                    "insert-spaces-instead-of-tabs", TRUE, "top-margin", 4, "left-margin", 6, NULL);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view));
  self->error_tag = gtk_text_buffer_create_tag (self->buffer, NULL, "paragraph-background",
                                                "rgba(224, 27, 36, 0.2)", "underline",
                                                PANGO_UNDERLINE_ERROR, NULL);
  self->error_label = icn_label_new (NULL, "error");
  self->sent = g_ptr_array_new_with_free_func (g_free);
  gtk_source_buffer_set_language (
      GTK_SOURCE_BUFFER (self->buffer),
      gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "lua"));
  icn_widget_set_label (GTK_WIDGET (self->view), gtk_label_get_text (title));
  gtk_widget_set_hexpand (GTK_WIDGET (title), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "script-editor");
  gtk_box_append (GTK_BOX (self),
                  ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 0, title,
                               make_button (self, _ ("Load…"), G_CALLBACK (on_open)),
                               make_button (self, _ ("Save a Copy…"), G_CALLBACK (on_save)),
                               make_button (self, _ ("Hide"), G_CALLBACK (gtk_widget_hide))));
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                "vexpand", TRUE, "min-content-height", 90, NULL));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->error_label));
  gtk_widget_add_controller (self->view, focus);
  ICN_LISTEN (focus, "leave", on_left, self);
  ICN_LISTEN (self->buffer, "changed", on_typed, self);
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", follow_style, self);
  follow_style (self);
}

GtkWidget *
icn_script_editor_new (IcnWorkspace *workspace)
{
  IcnScriptEditor *self = g_object_new (ICN_TYPE_SCRIPT_EDITOR, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "height-request", 220, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  ICN_LISTEN (workspace, "changed", on_changed, self);
  on_changed (self, ICN_CHANGE_OPENED);
  return GTK_WIDGET (self);
}
