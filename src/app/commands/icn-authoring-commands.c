/* The commands that edit lessons. Each change is saved at once. If the lesson has no file yet, the
 * user is asked for one. */
#include "app/commands/icn-command-tables.h"

#include "app/dialogs/icn-alert.h"
#include "app/dialogs/icn-chooser.h"
#include "app/lesson/icn-step-dialog.h"
#include "app/pages/icn-page.h"
#include "lesson/icn-lesson-copy.h"

/* The shell holds the revised lesson until it is saved, and the index of the step to show then. */
#define REVISION_KEY "revision"
#define STEP_KEY "revised-step"

static void
announce_save (gpointer shell)
{
  const IcnLesson *lesson = icn_shell_get_tutorial (shell).lesson;

  if (lesson == NULL || lesson->path == NULL)
    return;

  g_autofree char *name = g_filename_display_basename (lesson->path);
  g_autofree char *sentence = g_strdup_printf (_ ("Saved “%s”"), name);

  icn_shell_say (shell, sentence);
}

/* The message waits until the step has opened, because a change to the document would hide it. */
static void
show_revision (IcnShell *shell, const IcnLesson *lesson, guint index)
{
  icn_tutor_enter (icn_shell_get_tutor (shell), lesson, index);
  icn_work_guard_when_idle (icn_shell_get_guard (shell), announce_save, shell);
}

static void
save_to (gpointer shell, const char *path)
{
  g_autoptr (IcnLesson) revision = g_object_steal_data (shell, REVISION_KEY);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) saved =
      path != NULL ? icn_lesson_save_revision (revision, path, &error) : NULL;

  if (saved != NULL)
    show_revision (shell, saved, GPOINTER_TO_UINT (g_object_get_data (shell, STEP_KEY)));
  else if (error != NULL)
    icn_shell_report (shell, _ ("Could Not Save"), error->message);
}

static void
save_copy (gpointer shell)
{
  const IcnLesson *revision = g_object_get_data (shell, REVISION_KEY);
  g_autofree char *title = icn_lesson_make_title (revision);

  icn_chooser_save (icn_shell_get_window (shell), _ ("Save Lesson"), title,
                    (const char *const[]){ ICN_LESSON_EXTENSION, NULL }, revision->path, save_to,
                    shell);
}

static void
save (gpointer shell)
{
  const IcnLesson *revision = g_object_get_data (shell, REVISION_KEY);

  if (revision->path != NULL)
    icn_chooser_save_again (icn_shell_get_window (shell), revision->path, revision->checksum,
                            save_to, shell);
  else
    save_copy (shell);
}

/* Takes ownership of @revision. If it is NULL, @error gives the reason. */
static void
revise (IcnShell *shell, IcnLesson *revision, guint index, IcnGuardedStep store,
        const GError *error)
{
  if (error != NULL)
    {
      icn_shell_report (shell, _ ("Could Not Make the Change"), error->message);
      return;
    }
  g_object_set_data_full (G_OBJECT (shell), REVISION_KEY, revision,
                          (GDestroyNotify) icn_lesson_unref);
  g_object_set_data (G_OBJECT (shell), STEP_KEY, GUINT_TO_POINTER (index));
  if (icn_shell_get_tutorial (shell).on_stage)
    store (shell);
  else
    icn_work_guard_leave (icn_shell_get_guard (shell), store, shell);
}

static void
on_save_copy (gpointer shell, GVariant *unused)
{
  const IcnTutorial state = icn_shell_get_tutorial (shell);

  revise (shell, icn_lesson_ref (state.lesson), state.bookmark->step, save_copy, NULL);
}

static void
move_step (gpointer shell, GVariant *steps)
{
  const IcnTutorial state = icn_shell_get_tutorial (shell);
  const guint from = state.bookmark->step;
  const guint to = from + g_variant_get_int32 (steps);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) keys = icn_lesson_copy_whole_step (state.lesson, from);
  g_autoptr (IcnLesson) without = icn_lesson_splice (state.lesson, from, 1, NULL, &error);
  IcnLesson *revision = without != NULL ? icn_lesson_splice (without, to, 0, keys, &error) : NULL;

  revise (shell, revision, to, save, error);
}

static gboolean
has_other_steps (gpointer shell)
{
  return icn_commands_has_lesson (shell) && icn_shell_get_tutorial (shell).lesson->steps->len > 1;
}

static gboolean
shows_step (gpointer shell)
{
  return icn_shell_get_tutorial (shell).on_stage;
}

static void
delete_step (IcnShell *shell)
{
  const IcnTutorial state = icn_shell_get_tutorial (shell);
  g_autoptr (GError) error = NULL;

  if (!has_other_steps (shell))
    return;

  IcnLesson *revision = icn_lesson_splice (state.lesson, state.bookmark->step, 1, NULL, &error);
  revise (shell, revision, state.bookmark->step, save, error);
}

static void
on_delete (gpointer shell, GVariant *unused)
{
  AdwMessageDialog *dialog = ICN_ALERT_SHOW (
      icn_shell_get_window (shell), _ ("Delete This Step?"),
      _ ("The lesson is then saved without it."), { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
      { "delete", N_ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE });

  ICN_LISTEN (dialog, "response::delete", delete_step, shell);
}

/* The saved step replaces the document, and a step cannot hold the draft of a script. */
static void
show_dialog (IcnShell *shell, gboolean adds)
{
  if (icn_document_shows_draft (icn_shell_get_document (shell)))
    {
      icn_shell_report (shell, _ ("The Script Has an Error"),
                        _ ("Correct the script before you put it in a lesson."));
      return;
    }
  icn_player_pause (icn_shell_get_player (shell));

  GtkWindow *dialog =
      icn_step_dialog_new (icn_shell_get_window (shell), icn_shell_get_workspace (shell),
                           icn_page_get_view (icn_page_get_current (shell)), adds);
  ICN_LISTEN (dialog, "saved", show_revision, shell);
  gtk_window_present (dialog);
}

static void
add_step (gpointer shell)
{
  show_dialog (shell, TRUE);
}

static void
on_add (gpointer shell, GVariant *unused)
{
  icn_work_guard_settle (icn_shell_get_guard (shell), add_step, shell);
}

static void
on_edit (gpointer shell, GVariant *unused)
{
  show_dialog (shell, FALSE);
}

const IcnCommand icn_authoring_commands[] = {
  { "add-step", on_add, .need = ICN_NEED_NETWORK },
  { "edit-step", on_edit, .need = ICN_NEED_NETWORK, .is_enabled = shows_step },
  { "delete-step", on_delete, .need = ICN_NEED_NETWORK, .is_enabled = has_other_steps },
  { "move-step-earlier", move_step, .need = ICN_NEED_NETWORK, .argument = -1,
    .is_enabled = icn_commands_has_earlier_step },
  { "move-step-later", move_step, .need = ICN_NEED_NETWORK, .argument = 1,
    .is_enabled = icn_commands_has_later_step },
  { "save-lesson-copy", on_save_copy, .need = ICN_NEED_NETWORK,
    .is_enabled = icn_commands_has_lesson },
  { 0 },
};
