#include "app/lesson/icn-authoring.h"

#include "app/dialogs/icn-alert.h"
#include "app/dialogs/icn-chooser.h"
#include "app/lesson/icn-step-dialog.h"
#include "app/pages/icn-page.h"
#include "lesson/icn-lesson-copy.h"

G_DECLARE_FINAL_TYPE (IcnAuthoring, icn_authoring, ICN, AUTHORING, GObject)

struct _IcnAuthoring
{
  GObject parent_instance;
  IcnShell *shell;
  IcnLesson *revision; /* that waits to be saved, and then to be shown at this step */
  guint step;
};

G_DEFINE_FINAL_TYPE (IcnAuthoring, icn_authoring, G_TYPE_OBJECT)

static IcnTutorial
get_state (const IcnAuthoring *self)
{
  return icn_tutor_get_state (icn_shell_get_tutor (self->shell));
}

static void
tell_of_save (gpointer authoring)
{
  const IcnAuthoring *self = authoring;
  const IcnLesson *lesson = get_state (self).lesson;

  if (lesson == NULL || lesson->path == NULL)
    return;

  g_autofree char *name = g_filename_display_basename (lesson->path);
  g_autofree char *sentence = g_strdup_printf (_ ("Saved “%s”"), name);

  icn_shell_say (self->shell, sentence);
}

/* The message waits for the step, because a change to the document hides it. */
static void
show_revision (IcnAuthoring *self, const IcnLesson *lesson, guint index)
{
  icn_tutor_enter (icn_shell_get_tutor (self->shell), lesson, index);
  icn_work_guard_when_idle (icn_shell_get_guard (self->shell), tell_of_save, self);
}

static void
save_to (gpointer authoring, const char *path)
{
  IcnAuthoring *self = authoring;
  g_autoptr (IcnLesson) revision = g_steal_pointer (&self->revision);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) saved =
      path != NULL ? icn_lesson_save_revision (revision, path, &error) : NULL;

  if (saved != NULL)
    show_revision (self, saved, self->step);
  else if (error != NULL)
    icn_shell_report (self->shell, _ ("Could Not Save"), error->message);
}

static void
save_copy (gpointer authoring)
{
  IcnAuthoring *self = authoring;
  g_autofree char *title = icn_lesson_make_title (self->revision);

  icn_chooser_save (icn_shell_get_window (self->shell), _ ("Save Lesson"), title,
                    (const char *const[]){ ICN_LESSON_EXTENSION, NULL }, self->revision->path,
                    save_to, self);
}

static void
save (gpointer authoring)
{
  IcnAuthoring *self = authoring;

  if (self->revision->path != NULL)
    icn_chooser_save_again (icn_shell_get_window (self->shell), self->revision->path,
                            self->revision->checksum, save_to, self);
  else
    save_copy (self);
}

/* Takes @revision, which is NULL if @error says why. */
static void
revise (IcnAuthoring *self, IcnLesson *revision, guint index, IcnGuardedStep keep,
        const GError *error)
{
  if (revision == NULL)
    {
      icn_shell_report (self->shell, _ ("Could Not Make the Change"), error->message);
      return;
    }
  g_clear_pointer (&self->revision, icn_lesson_unref);
  self->revision = revision;
  self->step = index;
  if (get_state (self).on_stage)
    keep (self);
  else
    icn_work_guard_leave (icn_shell_get_guard (self->shell), keep, self);
}

static void
on_save_copy (gpointer self, GVariant *unused)
{
  const IcnTutorial state = get_state (self);

  revise (self, icn_lesson_ref (state.lesson), state.bookmark->step, save_copy, NULL);
}

static void
move_step (gpointer self, GVariant *steps)
{
  const IcnTutorial state = get_state (self);
  const guint from = state.bookmark->step;
  const guint to = from + g_variant_get_int32 (steps);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) keys = icn_lesson_copy_whole_step (state.lesson, from);
  g_autoptr (IcnLesson) without = icn_lesson_splice (state.lesson, from, 1, NULL, &error);
  IcnLesson *revision = without != NULL ? icn_lesson_splice (without, to, 0, keys, &error) : NULL;

  revise (self, revision, to, save, error);
}

static gboolean
has_lesson (gpointer self)
{
  return get_state (self).lesson != NULL;
}

static gboolean
has_other_steps (gpointer self)
{
  return has_lesson (self) && get_state (self).lesson->steps->len > 1;
}

static gboolean
has_earlier_step (gpointer self)
{
  return has_lesson (self) && get_state (self).bookmark->step > 0;
}

static gboolean
has_later_step (gpointer self)
{
  const IcnTutorial state = get_state (self);

  return state.lesson != NULL && state.bookmark->step + 1 < state.lesson->steps->len;
}

static gboolean
shows_step (gpointer self)
{
  return get_state (self).on_stage;
}

static void
delete_step (IcnAuthoring *self)
{
  const IcnTutorial state = get_state (self);
  g_autoptr (GError) error = NULL;

  if (!has_other_steps (self))
    return;

  IcnLesson *revision = icn_lesson_splice (state.lesson, state.bookmark->step, 1, NULL, &error);
  revise (self, revision, state.bookmark->step, save, error);
}

static void
on_delete (gpointer authoring, GVariant *unused)
{
  IcnAuthoring *self = authoring;
  AdwMessageDialog *dialog = ICN_ALERT_SHOW (
      icn_shell_get_window (self->shell), _ ("Delete This Step?"),
      _ ("The lesson is then saved without it."), { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
      { "delete", N_ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE });

  ICN_LISTEN (dialog, "response::delete", delete_step, self);
}

/* The saved step takes the document's place, and a step has no room for a draft. */
static void
show_dialog (IcnAuthoring *self, gboolean adds)
{
  IcnShell *shell = self->shell;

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
  ICN_LISTEN (dialog, "saved", show_revision, self);
  gtk_window_present (dialog);
}

static void
add_step (gpointer self)
{
  show_dialog (self, TRUE);
}

static void
on_add (gpointer self, GVariant *unused)
{
  icn_work_guard_settle (icn_shell_get_guard (ICN_AUTHORING (self)->shell), add_step, self);
}

static void
on_edit (gpointer self, GVariant *unused)
{
  show_dialog (self, FALSE);
}

static const IcnCommand commands[] = {
  { "add-step", on_add, .need = ICN_NEED_NETWORK },
  { "edit-step", on_edit, .need = ICN_NEED_NETWORK, .is_enabled = shows_step },
  { "delete-step", on_delete, .need = ICN_NEED_NETWORK, .is_enabled = has_other_steps },
  { "move-step-earlier", move_step, .need = ICN_NEED_NETWORK, .argument = -1,
    .is_enabled = has_earlier_step },
  { "move-step-later", move_step, .need = ICN_NEED_NETWORK, .argument = 1,
    .is_enabled = has_later_step },
  { "save-lesson-copy", on_save_copy, .need = ICN_NEED_NETWORK, .is_enabled = has_lesson },
  { 0 },
};

static void
finalize (GObject *object)
{
  g_clear_pointer (&ICN_AUTHORING (object)->revision, icn_lesson_unref);
  G_OBJECT_CLASS (icn_authoring_parent_class)->finalize (object);
}

static void
icn_authoring_class_init (IcnAuthoringClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
icn_authoring_init (IcnAuthoring *self)
{
}

void
icn_authoring_add (IcnShell *shell)
{
  IcnAuthoring *self = g_object_new (icn_authoring_get_type (), NULL);

  self->shell = shell;
  icn_shell_keep (shell, self);
  icn_shell_add_commands (shell, commands, self);
}
