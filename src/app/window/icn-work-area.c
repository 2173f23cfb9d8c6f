#include "app/window/icn-work-area.h"

#include "app/form/icn-form.h"
#include "app/form/icn-script-editor.h"
#include "app/icn-widgets.h"
#include "app/lesson/icn-lesson-pane.h"
#include "app/pages/icn-pages.h"
#include "app/panels/icn-panel.h"
#include "app/panels/icn-placement-page.h"
#include "app/window/icn-side-panes.h"
#include "engine/base/icn-language.h"
#include "engine/routing/icn-script-routing.h"
#include "session/words/icn-run-words.h"

struct _IcnWorkArea
{
  GtkBox parent_instance;
  AdwBin *lesson_slot, *form_slot;
  GtkBox *toolbars, *footers;
  GtkPaned *editor_paned; /* its end child is the script editor, once there is a script */
  GtkOverlay *view_overlay;
  GtkStack *pages, *panels;
  GtkLabel *description_label;
  GtkWidget *right_pane, *unfinished_label;

  IcnShell *shell;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (IcnWorkArea, icn_work_area, GTK_TYPE_BOX)

/* The panes are not filled until the first document opens, so that the gallery appears sooner. The
 * form is the last widget that is asked to show a refused value. */
static void
fill_panes (IcnWorkArea *self, IcnWorkspace *workspace)
{
  GtkWidget *form = icn_form_new (workspace);
  GtkWidget *placement = icn_placement_page_new (workspace);

  adw_bin_set_child (self->form_slot, form);
  adw_bin_set_child (self->lesson_slot, icn_lesson_pane_new (workspace));
  for (const IcnPanelKind *const *kind = icn_panel_kinds; *kind != NULL; kind++)
    gtk_stack_add_titled (self->panels, icn_panel_new (workspace, *kind), (*kind)->id,
                          _ ((*kind)->title));
  gtk_stack_add_titled (self->panels, placement, "placement", _ ("Placement"));
  ICN_LISTEN (self->shell, "refused", icn_placement_page_refuse, placement);
  g_signal_connect_object (self->shell, "refused", G_CALLBACK (icn_form_refuse), form,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static gboolean
has_editor (gpointer self)
{
  return gtk_paned_get_end_child (ICN_WORK_AREA (self)->editor_paned) != NULL;
}

static void
on_changed (IcnWorkArea *self, IcnChange change, IcnWorkspace *workspace)
{
  const IcnSetup *setup = icn_workspace_get_setup (workspace);
  g_autofree char *reconstruction = icn_run_words_reconstruction (setup);
  g_autofree char *description = ICN_JOIN_SENTENCES (
      icn_values_get_text (setup->values, &icn_param_description), reconstruction);

  if (adw_bin_get_child (self->form_slot) == NULL)
    fill_panes (self, workspace);
  if (!has_editor (self) && setup->routing->kind == &icn_routing_script)
    {
      GtkWidget *editor = icn_script_editor_new (workspace);

      gtk_paned_set_end_child (self->editor_paned, editor);
      ICN_LISTEN (self->shell, "refused", icn_script_editor_refuse, editor);
    }
  icn_label_show (self->description_label, description);
}

static void
on_adapted (IcnWorkArea *self, const char *const *keys)
{
  g_autofree char *labels = NULL;

  if (g_strv_contains (keys, icn_param_routing.key) && has_editor (self)
      && icn_values_lookup (icn_shell_get_setup (self->shell)->values, icn_param_script_text.key)
             != NULL)
    {
      icn_shell_say_with_undo (
          self->shell, _ ("Your script does not fit this network. It is kept, but switched off"));
      return;
    }

  for (; *keys != NULL; keys++)
    {
      const char *label = _ (icn_keys_find (*keys).param->label);
      g_autofree char *earlier = labels;

      labels = earlier != NULL ? g_strdup_printf (_ ("%s, %s"), earlier, label) : g_strdup (label);
    }

  /* Translators: the string is a list of the form's rows. */
  g_autofree char *sentence =
      g_strdup_printf (_ ("These settings were also changed to match: %s"), labels);
  icn_shell_say_with_undo (self->shell, sentence);
}

/* The frame clock drives the player on every page. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer player)
{
  icn_player_tick (player, gdk_frame_clock_get_frame_time (clock));
  if (icn_player_is_moving (player))
    return G_SOURCE_CONTINUE;
  ICN_WORK_AREA (widget)->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
update (IcnWorkArea *self)
{
  const IcnSetup *setup = icn_shell_get_setup (self->shell);
  IcnPlayer *player = icn_shell_get_player (self->shell);

  if (adw_bin_get_child (self->form_slot) == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_slot),
                          icn_shell_get_tutorial (self->shell).lesson != NULL);

  /* An unfinished drawing has only a placeholder network, whose results must not be shown. */
  gtk_widget_set_visible (GTK_WIDGET (self->panels), !setup->network->unfinished);
  gtk_widget_set_visible (self->unfinished_label, setup->network->unfinished);
  if (self->tick_id == 0 && icn_player_is_moving (player))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, player, NULL);
}

static void
edit_script (gpointer self, GVariant *unused)
{
  icn_script_editor_present (
      ICN_SCRIPT_EDITOR (gtk_paned_get_end_child (ICN_WORK_AREA (self)->editor_paned)));
}

static const IcnCommand commands[] = {
  { "edit-script", edit_script, .need = ICN_NEED_NETWORK, .is_enabled = has_editor },
  { 0 },
};

static void
icn_work_area_class_init (IcnWorkAreaClass *class)
{
  ICN_BIND_TEMPLATE (class, "work-area.ui", IcnWorkArea, lesson_slot, form_slot, toolbars, footers,
                     editor_paned, view_overlay, pages, panels, description_label, right_pane,
                     unfinished_label);
}

static void
icn_work_area_init (IcnWorkArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  icn_switcher_fit_tabs (gtk_widget_get_first_child (self->right_pane));
}

/* The order of the listeners matters. The panels must exist before a page shows one, and the page
 * must be chosen before the panes make room for it. */
IcnShell *
icn_work_area_make_shell (IcnWorkArea *self, GtkWindow *window, GtkStack *areas)
{
  self->shell = icn_shell_new (&(IcnShellWidgets){ window, areas, self->pages, self->panels,
                                                   icn_toast_new (self->view_overlay) });
  icn_shell_add_commands (self->shell, commands, self);
  ICN_LISTEN (self->shell, "updated", update, self);
  ICN_LISTEN (icn_shell_get_document (self->shell), "adapted", on_adapted, self);
  ICN_LISTEN (icn_shell_get_workspace (self->shell), "changed", on_changed, self);
  icn_pages_add (self->shell, self->toolbars, self->footers);
  icn_side_panes_add (self->shell, GTK_WIDGET (self->form_slot), self->right_pane);
  return self->shell;
}
