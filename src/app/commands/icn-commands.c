#include "app/commands/icn-commands.h"

typedef struct
{
  const IcnCommand *command;
  gpointer owner;
  GSimpleAction *action;
} Binding;

struct IcnCommands
{
  GActionMap *map;
  GPtrArray *bindings;
};

static void
free_binding (gpointer data)
{
  Binding *binding = data;

  g_signal_handlers_disconnect_by_data (binding->action, binding);
  g_object_unref (binding->action);
  g_free (binding);
}

IcnCommands *
icn_commands_new (GActionMap *map)
{
  const IcnCommands commands = { map, g_ptr_array_new_with_free_func (free_binding) };

  return g_memdup2 (&commands, sizeof commands);
}

void
icn_commands_free (IcnCommands *self)
{
  g_ptr_array_unref (self->bindings);
  g_free (self);
}

static void
on_activated (const Binding *binding, GVariant *parameter)
{
  g_autoptr (GVariant) argument =
      g_variant_ref_sink (g_variant_new_int32 (binding->command->argument));

  binding->command->run (binding->owner, parameter != NULL ? parameter : argument);
}

void
icn_commands_add (IcnCommands *self, const IcnCommand *table, gpointer owner)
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
      g_action_map_add_action (self->map, G_ACTION (binding->action));
      g_ptr_array_add (self->bindings, binding);
    }
}

void
icn_commands_update (const IcnCommands *self, IcnNeed met)
{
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
}
