/* The commands that change the scenario as a whole, and those that open a tool beside it. */
#include "app/commands/icn-command-tables.h"

#include "app/dialogs/icn-optical-dialog.h"
#include "app/icn-shell.h"
#include "app/tables/icn-compare-dialog.h"
#include "engine/scenario/icn-refusal.h"

static void
cancel (gpointer shell, GVariant *unused)
{
  icn_document_cancel (icn_shell_get_document (shell));
}

static void
undo (gpointer shell, GVariant *unused)
{
  icn_document_undo (icn_shell_get_document (shell));
}

static gboolean
can_undo (gpointer shell)
{
  return icn_document_can_undo (icn_shell_get_document (shell));
}

static void
redo (gpointer shell, GVariant *unused)
{
  icn_document_redo (icn_shell_get_document (shell));
}

static gboolean
can_redo (gpointer shell)
{
  return icn_document_can_redo (icn_shell_get_document (shell));
}

/* Sets a key. Empty text restores the key's default. */
static void
set_key (gpointer shell, GVariant *pair)
{
  const char *key = NULL, *text = NULL;

  g_variant_get (pair, "(&s&s)", &key, &text);
  if (icn_keys_find (key).param != NULL)
    icn_document_set (icn_shell_get_document (shell), key, text[0] != '\0' ? text : NULL);
}

static void
reset_positions (gpointer shell, GVariant *unused)
{
  icn_document_set (icn_shell_get_document (shell), icn_param_positions.key, NULL);
}

static gboolean
has_moved_nodes (gpointer shell)
{
  return icn_values_get_text (icn_shell_get_setup (shell)->values, &icn_param_positions)[0] != '\0';
}

static void
simplify (gpointer shell, GVariant *unused)
{
  g_autofree char *ids = icn_setup_spell_simplify (icn_shell_get_setup (shell));

  if (ids[0] != '\0')
    icn_document_set (icn_shell_get_document (shell), icn_param_simplify.key, ids);
}

static void
compare (gpointer shell, GVariant *unused)
{
  icn_player_pause (icn_shell_get_player (shell));
  gtk_window_present (
      icn_compare_dialog_new (icn_shell_get_window (shell), icn_shell_get_document (shell)));
}

static void
show_optical_computer (gpointer shell, GVariant *unused)
{
  gtk_window_present (icn_optical_dialog_new (icn_shell_get_window (shell)));
}

const IcnCommand icn_document_commands[] = {
  { "cancel", cancel, .need = ICN_NEED_NOTHING },
  { "undo", undo, .need = ICN_NEED_WORKSPACE, .is_enabled = can_undo },
  { "redo", redo, .need = ICN_NEED_WORKSPACE, .is_enabled = can_redo },
  { "set", set_key, .need = ICN_NEED_NOTHING, .parameter_type = "(ss)" },
  { "reset-positions", reset_positions, .need = ICN_NEED_WORKSPACE, .is_enabled = has_moved_nodes },
  { "simplify", simplify, .need = ICN_NEED_NETWORK },
  { "compare", compare, .need = ICN_NEED_NETWORK },
  { "optical", show_optical_computer, .need = ICN_NEED_NOTHING },
  { 0 },
};
