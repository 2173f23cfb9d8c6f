/* The commands that move through the open lesson. */
#include "app/commands/icn-command-tables.h"

#include "app/icn-shell.h"

gboolean
icn_commands_has_lesson (gpointer shell)
{
  return icn_shell_get_tutorial (shell).lesson != NULL;
}

gboolean
icn_commands_has_earlier_step (gpointer shell)
{
  return icn_commands_has_lesson (shell) && icn_shell_get_tutorial (shell).bookmark->step > 0;
}

gboolean
icn_commands_has_later_step (gpointer shell)
{
  const IcnTutorial state = icn_shell_get_tutorial (shell);

  return state.lesson != NULL && state.bookmark->step + 1 < state.lesson->steps->len;
}

static gboolean
has_question (gpointer shell)
{
  return icn_shell_get_tutorial (shell).on_stage && icn_shell_get_tutorial (shell).question != NULL;
}

static void
open_step (const IcnShell *shell, guint index)
{
  icn_opener_open_step (icn_shell_get_opener (shell), icn_shell_get_tutorial (shell).lesson, index);
}

/* The second click of a double click must not skip a step that has not appeared yet. */
static gboolean
is_step_opening (const IcnShell *shell)
{
  return icn_document_is_opening (icn_shell_get_document (shell));
}

static void
move (gpointer shell, GVariant *steps)
{
  if (!is_step_opening (shell))
    open_step (shell, icn_shell_get_tutorial (shell).bookmark->step + g_variant_get_int32 (steps));
}

static void
go_to (gpointer shell, GVariant *index)
{
  open_step (shell, g_variant_get_uint32 (index));
}

static void
retry (gpointer shell, GVariant *unused)
{
  icn_tutor_forget (icn_shell_get_tutor (shell), FALSE);
  open_step (shell, icn_shell_get_tutorial (shell).bookmark->step);
}

static void
start_over (gpointer shell, GVariant *unused)
{
  icn_tutor_forget (icn_shell_get_tutor (shell), TRUE);
  open_step (shell, 0);
}

static void
reveal (gpointer shell, GVariant *unused)
{
  icn_tutor_reveal (icn_shell_get_tutor (shell));
}

static void
close_lesson (gpointer shell, GVariant *unused)
{
  icn_tutor_close (icn_shell_get_tutor (shell));
  icn_shell_focus_view (shell);
}

static void
finish (gpointer shell, GVariant *unused)
{
  if (is_step_opening (shell))
    return;
  icn_tutor_close (icn_shell_get_tutor (shell));
  g_action_group_activate_action (G_ACTION_GROUP (icn_shell_get_window (shell)), "lessons", NULL);
}

const IcnCommand icn_lesson_commands[] = {
  { "lesson-next", move, .need = ICN_NEED_WORKSPACE, .argument = 1,
    .is_enabled = icn_commands_has_later_step },
  { "lesson-back", move, .need = ICN_NEED_WORKSPACE, .argument = -1,
    .is_enabled = icn_commands_has_earlier_step },
  { "lesson-return", move, .need = ICN_NEED_WORKSPACE, .argument = 0,
    .is_enabled = icn_commands_has_lesson },
  { "lesson-go", go_to, .need = ICN_NEED_WORKSPACE, .parameter_type = "u",
    .is_enabled = icn_commands_has_lesson },
  { "lesson-retry", retry, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_commands_has_lesson },
  { "lesson-start-over", start_over, .need = ICN_NEED_WORKSPACE,
    .is_enabled = icn_commands_has_lesson },
  { "lesson-reveal", reveal, .need = ICN_NEED_WORKSPACE, .is_enabled = has_question },
  { "lesson-close", close_lesson, .need = ICN_NEED_WORKSPACE,
    .is_enabled = icn_commands_has_lesson },
  { "lesson-finish", finish, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_commands_has_lesson },
  { 0 },
};
