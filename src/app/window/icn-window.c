#include "app/window/icn-window-private.h"

#include "app/bars/icn-bench-bar.h"
#include "app/bars/icn-sweep-bar.h"
#include "app/dialogs/icn-chooser.h"
#include "app/gallery/icn-gallery.h"
#include "app/icn-widgets.h"
#include "app/lesson/icn-lesson-pane.h"
#include "app/panels/icn-panel.h"
#include "app/panels/icn-placement-page.h"
#include "engine/base/icn-language.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/scenario/files/icn-scenario.h"
#include "figure/words/icn-run-words.h"

#define BUSY_DELAY_MS 200

G_DEFINE_FINAL_TYPE (IcnWindow, icn_window, ADW_TYPE_APPLICATION_WINDOW)

IcnWorkspace *
icn_window_get_workspace (const IcnWindow *self)
{
  return self->workspace;
}

gboolean
icn_window_shows_workspace (const IcnWindow *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), "workspace") == 0;
}

void
icn_window_show_workspace (IcnWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "workspace");
  gtk_widget_grab_focus (GTK_WIDGET (icn_window_get_canvas (self)));
}

void
icn_window_say (IcnWindow *self, const char *sentence, const char *button, const char *action)
{
  icn_toast_show (self->toast, sentence, button, action);
}

char *
icn_window_make_name (const IcnWindow *self)
{
  const IcnSetup *setup = icn_document_get_setup (self->document);
  const char *path = icn_document_get_path (self->document);

  if (path != NULL && icn_values_lookup (setup->values, icn_param_title.key) == NULL
      && icn_scenario_is_scenario_path (path))
    return g_filename_display_basename (path);
  return icn_setup_make_title (setup);
}

static void
update_header (IcnWindow *self)
{
  const IcnSetup *setup = icn_document_get_setup (self->document);
  const gboolean working = icn_window_shows_workspace (self);
  g_autofree char *name =
      working ? icn_window_make_name (self) : g_strdup (g_get_application_name ());
  g_autofree char *title =
      g_strconcat (working && icn_document_is_modified (self->document) ? "• " : "", name, NULL);
  const char *path = icn_document_get_path (self->document);
  g_autofree char *place = working && path != NULL ? g_filename_display_name (path) : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title_label), place);
  gtk_widget_set_visible (self->back_button, !working && setup != NULL);
  icn_window_update_actions (self);
}

static void
show_busy_card (gpointer data)
{
  IcnWindow *self = data;

  self->busy_timer_id = 0;
  gtk_widget_set_visible (self->busy_card, TRUE);
}

static void
on_state_changed (IcnWindow *self)
{
  if (!icn_document_is_busy (self->document))
    {
      g_clear_handle_id (&self->busy_timer_id, g_source_remove);
      gtk_widget_set_visible (self->busy_card, FALSE);
      if (icn_document_get_setup (self->document) == NULL)
        gtk_stack_set_visible_child_name (self->pages, "gallery");
    }
  else if (self->busy_timer_id == 0)
    self->busy_timer_id = g_timeout_add_once (BUSY_DELAY_MS, show_busy_card, self);
  update_header (self);
}

/* These wait for the first document, so that the gallery opens sooner. */
static void
build_workspace (IcnWindow *self)
{
  IcnWorkspace *workspace = self->workspace;

  adw_bin_set_child (self->form_slot, icn_form_new (workspace));
  adw_bin_set_child (self->send_slot, icn_send_bar_new (workspace));
  adw_bin_set_child (self->sweep_slot, icn_sweep_bar_new (workspace));
  adw_bin_set_child (self->bench_slot, icn_bench_bar_new (workspace));
  adw_bin_set_child (self->step_slot, icn_step_bar_new (workspace));
  adw_bin_set_child (self->transport_slot, icn_transport_new (workspace));
  adw_bin_set_child (self->lesson_slot, icn_lesson_pane_new (workspace));
  icn_window_build_views (self);
  icn_window_build_drawing (self);
  for (const IcnPanelKind *const *kind = icn_panel_kinds; *kind != NULL; kind++)
    gtk_stack_add_titled (self->panels, icn_panel_new (workspace, *kind), (*kind)->id,
                          _ ((*kind)->title));
  gtk_box_layout_set_homogeneous (GTK_BOX_LAYOUT (gtk_widget_get_layout_manager (self->view_tabs)),
                                  FALSE);
  gtk_stack_add_titled (self->panels, icn_placement_page_new (workspace), "placement",
                        _ ("Placement"));
  gtk_box_layout_set_homogeneous (GTK_BOX_LAYOUT (gtk_widget_get_layout_manager (
                                      gtk_widget_get_first_child (self->right_pane))),
                                  FALSE);
  icn_window_build_sides (self);
}

/* On the floor, a router is picked to be moved, and the figures should stay in sight. */
static void
on_picked (IcnWindow *self)
{
  if (icn_window_get_view (self) != &icn_view_floor
      || icn_workspace_get_highlights (self->workspace).selection.kind != ICN_TARGET_NODE)
    gtk_stack_set_visible_child_name (self->panels, "inspect");
}

static void
show_description (IcnWindow *self)
{
  const IcnSetup *setup = icn_document_get_setup (self->document);
  const char *description = icn_values_get_text (setup->values, &icn_param_description);
  g_autofree char *reconstruction = icn_run_words_reconstruction (setup);
  g_autofree char *text = ICN_JOIN_SENTENCES (description, reconstruction);

  icn_label_show (self->description_label, text);
}

static void
on_changed (IcnWindow *self, IcnChange change)
{
  icn_toast_hide (self->toast);
  if (gtk_stack_get_visible_child (self->views) == NULL)
    build_workspace (self);
  if (self->editor == NULL
      && icn_document_get_setup (self->document)->routing->kind == &icn_routing_script)
    {
      self->editor = ICN_SCRIPT_EDITOR (icn_script_editor_new (self->workspace));
      gtk_paned_set_end_child (self->editor_paned, GTK_WIDGET (self->editor));
    }
  show_description (self);
  if ((change & ICN_CHANGE_OPENED) && icn_document_get_setup (self->document)->network->unfinished)
    icn_window_start_drawing (self, ICN_TOOL_NODE);
  icn_window_follow_drawing (self);
  if ((change & ICN_CHANGE_OPENED) == 0
      || icn_document_get_setup (self->document)->network->unfinished)
    return;
  icn_window_show_first_view (self);
  icn_window_show_workspace (self);
}

static void
on_failed (IcnWindow *self, const char *key, const char *message, const char *reason)
{
  if (key != NULL
      && icn_bench_bar_refuse (ICN_BENCH_BAR (adw_bin_get_child (self->bench_slot)), key, reason))
    return;
  if (self->editor != NULL && icn_script_editor_refuse (self->editor, key, reason))
    return;
  if (key != NULL
      && icn_placement_page_refuse (
          ICN_PLACEMENT_PAGE (gtk_stack_get_child_by_name (self->panels, "placement")), key,
          reason))
    return;
  if (key == NULL || !icn_form_refuse (ICN_FORM (adw_bin_get_child (self->form_slot)), key, reason))
    icn_chooser_report (GTK_WINDOW (self),
                        self->opening ? _ ("Could Not Open") : _ ("Could Not Make the Change"),
                        message);
}

static void
on_adapted (IcnWindow *self, const char *const *keys)
{
  g_autofree char *labels = NULL;

  if (g_strv_contains (keys, icn_param_routing.key) && self->editor != NULL
      && icn_values_lookup (icn_document_get_setup (self->document)->values,
                            icn_param_script_text.key)
             != NULL)
    {
      icn_window_say (self,
                      _ ("Your script does not fit this network. It is kept, but switched off"),
                      _ ("_Undo"), "win.undo");
      return;
    }

  for (; *keys != NULL; keys++)
    {
      const char *label = _ (icn_keys_find (*keys).param->label);
      g_autofree char *earlier = labels;

      labels = earlier != NULL ? g_strdup_printf (_ ("%s, %s"), earlier, label) : g_strdup (label);
    }

  /* Translators: the string is a list of the form's rows. */
  g_autofree char *sentence = g_strdup_printf (_ ("Also changed, to fit: %s"), labels);
  icn_window_say (self, sentence, _ ("_Undo"), "win.undo");
}

static void
on_said (IcnWindow *self, const char *sentence)
{
  icn_window_say (self, sentence, NULL, NULL);
}

static gboolean
is_workspace (IcnWindow *self, const char *page)
{
  return g_strcmp0 (page, "workspace") == 0;
}

static gboolean
is_not_workspace (IcnWindow *self, const char *page)
{
  return !is_workspace (self, page);
}

static void
dispose (GObject *object)
{
  IcnWindow *self = ICN_WINDOW (object);

  if (self->workspace != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      g_signal_handlers_disconnect_by_data (self->document, self);
      g_signal_handlers_disconnect_by_data (self->player, self);
      g_signal_handlers_disconnect_by_data (icn_workspace_get_tutor (self->workspace), self);
      g_signal_handlers_disconnect_by_data (self->pages, self);
      g_signal_handlers_disconnect_by_data (self->views, self);
      icn_document_cancel (self->document);
    }
  g_clear_handle_id (&self->busy_timer_id, g_source_remove);
  g_clear_object (&self->autosave);
  g_clear_pointer (&self->next_words, g_strfreev);
  g_clear_pointer (&self->figure_path, g_free);
  g_clear_pointer (&self->greeting, g_free);
  g_clear_pointer (&self->next_lesson, icn_lesson_unref);
  G_OBJECT_CLASS (icn_window_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
icn_window_class_init (IcnWindowClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget, ICN_RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget, IcnWindow, view_overlay);
  gtk_widget_class_bind_template_child (widget, IcnWindow, pages);
  gtk_widget_class_bind_template_child (widget, IcnWindow, views);
  gtk_widget_class_bind_template_child (widget, IcnWindow, panels);
  gtk_widget_class_bind_template_child (widget, IcnWindow, gallery_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, form_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, send_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, sweep_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, bench_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, step_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, transport_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, title_label);
  gtk_widget_class_bind_template_child (widget, IcnWindow, description_label);
  gtk_widget_class_bind_template_child (widget, IcnWindow, back_button);
  gtk_widget_class_bind_template_child (widget, IcnWindow, busy_card);
  gtk_widget_class_bind_template_child (widget, IcnWindow, right_pane);
  gtk_widget_class_bind_template_child (widget, IcnWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget, IcnWindow, view_tabs);
  gtk_widget_class_bind_template_child (widget, IcnWindow, graph_buttons);
  gtk_widget_class_bind_template_child (widget, IcnWindow, fail_button);
  gtk_widget_class_bind_template_child (widget, IcnWindow, edit_button);
  gtk_widget_class_bind_template_child (widget, IcnWindow, drawing_tools);
  gtk_widget_class_bind_template_child (widget, IcnWindow, part_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, unfinished_label);
  gtk_widget_class_bind_template_child (widget, IcnWindow, editor_paned);
  gtk_widget_class_bind_template_child (widget, IcnWindow, header);
  gtk_widget_class_bind_template_child (widget, IcnWindow, view_bar);
  gtk_widget_class_bind_template_child (widget, IcnWindow, curtain);
  gtk_widget_class_bind_template_child (widget, IcnWindow, leave_button);
  gtk_widget_class_bind_template_child (widget, IcnWindow, lesson_slot);
  gtk_widget_class_bind_template_child (widget, IcnWindow, sides);
  gtk_widget_class_bind_template_child (widget, IcnWindow, twin_views);
  gtk_widget_class_bind_template_child (widget, IcnWindow, versus_button);
  gtk_widget_class_bind_template_callback (widget, is_workspace);
  gtk_widget_class_bind_template_callback (widget, is_not_workspace);
}

static void
icn_window_init (IcnWindow *self)
{
  self->workspace = icn_workspace_new ();
  self->document = icn_workspace_get_document (self->workspace);
  self->player = icn_workspace_get_player (self->workspace);
  self->autosave = icn_autosave_new (self->document);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->toast = icn_toast_new (self->view_overlay);
  adw_bin_set_child (self->gallery_slot, icn_gallery_new ());
  ICN_LISTEN (self->workspace, "changed", on_changed, self);
  ICN_LISTEN (self->workspace, "picked", on_picked, self);
  ICN_LISTEN (self->workspace, "updated", icn_window_update_actions, self);
  ICN_LISTEN (self->document, "state-changed", on_state_changed, self);
  ICN_LISTEN (self->document, "failed", on_failed, self);
  ICN_LISTEN (self->document, "adapted", on_adapted, self);
  ICN_LISTEN (self->player, "said", on_said, self);
  ICN_LISTEN (self->pages, "notify::visible-child", update_header, self);
  icn_window_add_actions (self);
  icn_window_add_layout (self);
  icn_window_add_lessons (self);
  icn_window_add_authoring (self);
  icn_window_add_presenting (self);
  icn_window_add_keys (self);
  icn_window_add_files (self);
  icn_window_add_leaving (self);
  icn_window_add_recent (self);
  update_header (self);
}

IcnWindow *
icn_window_new (GtkApplication *application)
{
  return g_object_new (ICN_TYPE_WINDOW, "application", application, NULL);
}
