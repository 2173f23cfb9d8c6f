#include "app/icn-shell.h"

#include "app/dialogs/icn-chooser.h"

#define ROOMY_WIDTH 1600

/* A command, and the action that runs it. */
typedef struct
{
  const IcnCommand *command;
  gpointer owner;
  GSimpleAction *action;
} Binding;

struct _IcnShell
{
  GObject parent_instance;
  IcnShellWidgets widgets;
  IcnWorkspace *workspace;
  GPtrArray *bindings;
  GPtrArray *parts; /* owned; includes the guard and the opener */
  IcnWorkGuard *guard;
  IcnOpener *opener;
};

static guint updated_signal, refused_signal;

G_DEFINE_FINAL_TYPE (IcnShell, icn_shell, G_TYPE_OBJECT)

void
icn_shell_keep (IcnShell *self, gpointer part)
{
  g_ptr_array_add (self->parts, part);
}

static void
free_binding (gpointer data)
{
  Binding *binding = data;

  g_signal_handlers_disconnect_by_data (binding->action, binding);
  g_object_unref (binding->action);
  g_free (binding);
}

static void
on_activated (const Binding *binding, GVariant *parameter)
{
  g_autoptr (GVariant) argument =
      g_variant_ref_sink (g_variant_new_int32 (binding->command->argument));

  binding->command->run (binding->owner, parameter != NULL ? parameter : argument);
}

void
icn_shell_add_commands (IcnShell *self, const IcnCommand *table, gpointer owner)
{
  for (const IcnCommand *command = table; command->name != NULL; command++)
    {
      const GVariantType *type =
          command->parameter_type != NULL ? G_VARIANT_TYPE (command->parameter_type) : NULL;
      Binding *binding = g_new (Binding, 1);

      *binding = (Binding){ command, owner,
                            command->get_state != NULL
                                ? g_simple_action_new_stateful (command->name, type,
                                                                command->get_state (owner))
                                : g_simple_action_new (command->name, type) };
      g_signal_connect_swapped (binding->action, "activate", G_CALLBACK (on_activated), binding);
      g_action_map_add_action (G_ACTION_MAP (self->widgets.window), G_ACTION (binding->action));
      g_ptr_array_add (self->bindings, binding);
    }
}

static IcnNeed
find_met_need (const IcnShell *self)
{
  const IcnSetup *setup = icn_shell_get_setup (self);

  if (setup == NULL)
    return ICN_NEED_NOTHING;
  if (!icn_shell_shows_workspace (self))
    return ICN_NEED_DOCUMENT;
  return setup->network->unfinished ? ICN_NEED_WORKSPACE : ICN_NEED_NETWORK;
}

void
icn_shell_update (IcnShell *self)
{
  const IcnNeed met = find_met_need (self);

  for (guint i = 0; i < self->bindings->len; i++)
    {
      const Binding *binding = self->bindings->pdata[i];
      const IcnCommand *command = binding->command;

      g_simple_action_set_enabled (
          binding->action,
          command->need <= met
              && (command->is_enabled == NULL || command->is_enabled (binding->owner)));
      if (command->get_state != NULL)
        g_simple_action_set_state (binding->action, command->get_state (binding->owner));
    }
  g_signal_emit (self, updated_signal, 0);
}

GtkWindow *
icn_shell_get_window (const IcnShell *self)
{
  return self->widgets.window;
}

IcnWorkspace *
icn_shell_get_workspace (const IcnShell *self)
{
  return self->workspace;
}

IcnWorkGuard *
icn_shell_get_guard (const IcnShell *self)
{
  return self->guard;
}

IcnOpener *
icn_shell_get_opener (const IcnShell *self)
{
  return self->opener;
}

IcnDocument *
icn_shell_get_document (const IcnShell *self)
{
  return icn_workspace_get_document (self->workspace);
}

IcnPlayer *
icn_shell_get_player (const IcnShell *self)
{
  return icn_workspace_get_player (self->workspace);
}

IcnTutor *
icn_shell_get_tutor (const IcnShell *self)
{
  return icn_workspace_get_tutor (self->workspace);
}

IcnTutorial
icn_shell_get_tutorial (const IcnShell *self)
{
  return icn_tutor_get_state (icn_shell_get_tutor (self));
}

const IcnSetup *
icn_shell_get_setup (const IcnShell *self)
{
  return icn_workspace_get_setup (self->workspace);
}

gboolean
icn_shell_shows_workspace (const IcnShell *self)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->widgets.areas), "workspace") == 0;
}

gboolean
icn_shell_is_presenting (const IcnShell *self)
{
  return icn_workspace_is_magnified (self->workspace);
}

gboolean
icn_shell_is_roomy (const IcnShell *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self->widgets.window)) >= ROOMY_WIDTH;
}

void
icn_shell_show_gallery (IcnShell *self)
{
  gtk_stack_set_visible_child_name (self->widgets.areas, "gallery");
}

void
icn_shell_focus_view (IcnShell *self)
{
  gtk_stack_set_visible_child_name (self->widgets.areas, "workspace");
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->widgets.pages));
}

GtkStack *
icn_shell_get_pages (const IcnShell *self)
{
  return self->widgets.pages;
}

static gboolean
show_child (GtkStack *stack, const char *id)
{
  GtkWidget *child = gtk_stack_get_child_by_name (stack, id);

  if (child != NULL)
    gtk_stack_set_visible_child (stack, child);
  return child != NULL;
}

gboolean
icn_shell_show_page (IcnShell *self, const char *id)
{
  return show_child (self->widgets.pages, id);
}

gboolean
icn_shell_show_panel (IcnShell *self, const char *id)
{
  return show_child (self->widgets.panels, id);
}

void
icn_shell_say (IcnShell *self, const char *sentence)
{
  icn_toast_show (self->widgets.toast, sentence, NULL, NULL);
}

void
icn_shell_say_with_undo (IcnShell *self, const char *sentence)
{
  icn_toast_show (self->widgets.toast, sentence, _ ("_Undo"), "win.undo");
}

void
icn_shell_report (IcnShell *self, const char *heading, const char *message)
{
  icn_chooser_report (self->widgets.window, heading, message);
}

static void
on_failed (IcnShell *self, const char *key, const char *message, const char *reason,
           const IcnDocument *document)
{
  gboolean shown = FALSE;

  if (key != NULL)
    g_signal_emit (self, refused_signal, 0, key, reason, &shown);
  if (!shown)
    icn_shell_report (self,
                      icn_document_is_opening (document) ? _ ("Could Not Open")
                                                         : _ ("Could Not Make the Change"),
                      message);
}

/* A window that starts with a document skips the gallery, unless the document fails to open. */
static void
on_state_changed (IcnShell *self, const IcnDocument *document)
{
  if (icn_document_get_setup (document) == NULL && !icn_document_is_busy (document))
    icn_shell_show_gallery (self);
  if (icn_document_is_opening (document)
      && !gtk_widget_get_visible (GTK_WIDGET (self->widgets.window)))
    show_child (self->widgets.areas, "blank");
  icn_shell_update (self);
}

static void
on_settling (IcnShell *self)
{
  if (icn_shell_shows_workspace (self))
    icn_shell_focus_view (self);
}

/* A dialog or a signal may still hold a reference, so disposal disconnects the part's handlers. */
static void
drop_part (gpointer part)
{
  g_object_run_dispose (part);
  g_object_unref (part);
}

static void
dispose (GObject *object)
{
  IcnShell *self = ICN_SHELL (object);

  g_clear_pointer (&self->bindings, g_ptr_array_unref);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  G_OBJECT_CLASS (icn_shell_parent_class)->dispose (object);
  icn_document_cancel (icn_shell_get_document (self));
}

static void
icn_shell_class_init (IcnShellClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  updated_signal = ICN_SIGNAL_NEW (class, "updated", 0);
  refused_signal = g_signal_new ("refused", ICN_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                 G_TYPE_STRING, G_TYPE_STRING);
}

static void
icn_shell_init (IcnShell *self)
{
  g_autoptr (IcnWorkspace) workspace = icn_workspace_new ();

  self->workspace = icn_workspace_lend (workspace, self);
  self->parts = g_ptr_array_new_with_free_func (drop_part);
}

IcnShell *
icn_shell_new (const IcnShellWidgets *widgets)
{
  IcnShell *self = g_object_new (ICN_TYPE_SHELL, NULL);
  IcnDocument *document = icn_shell_get_document (self);

  self->widgets = *widgets;
  self->bindings = g_ptr_array_new_with_free_func (free_binding);
  ICN_LISTEN (self->workspace, "changed", icn_toast_hide, widgets->toast);
  ICN_LISTEN (self->workspace, "updated", icn_shell_update, self);
  ICN_LISTEN (widgets->areas, "notify::visible-child", icn_shell_update, self);
  ICN_LISTEN (document, "state-changed", on_state_changed, self);
  ICN_LISTEN (document, "failed", on_failed, self);
  ICN_LISTEN (icn_shell_get_player (self), "said", icn_shell_say, self);

  /* The guard's handlers run after the shell's, so the commands are up to date for its steps. */
  self->guard = icn_work_guard_new (document, icn_workspace_get_sweeper (self->workspace));
  self->opener = icn_opener_new (self->workspace, self->guard);
  icn_shell_keep (self, self->guard);
  icn_shell_keep (self, self->opener);
  ICN_LISTEN (self->guard, "settling", on_settling, self);
  return self;
}
