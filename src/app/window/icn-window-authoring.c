/* Making lessons. Each change is saved at once, in a file that is asked for if there is none. */
#include "app/window/icn-window-private.h"

#include "app/dialogs/icn-alert.h"
#include "app/dialogs/icn-chooser.h"
#include "app/lesson/icn-step-dialog.h"
#include "lesson/icn-lesson-copy.h"

static IcnTutorial
get_state (gconstpointer window)
{
  return icn_tutor_get_state (icn_workspace_get_tutor (((const IcnWindow *) window)->workspace));
}

static void
show_revision (IcnWindow *self, const IcnLesson *lesson, guint index)
{
  g_autofree char *name = g_filename_display_basename (lesson->path);

  icn_window_remember (lesson->path);
  icn_tutor_enter (icn_workspace_get_tutor (self->workspace), lesson, index);
  icn_window_await_opening (self);
  g_free (self->greeting);
  self->greeting = g_strdup_printf (_ ("Saved “%s”"), name);
}

static void
save_to (GtkWindow *window, const char *path)
{
  IcnWindow *self = ICN_WINDOW (window);
  g_autoptr (IcnLesson) revision = g_steal_pointer (&self->next_lesson);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) saved =
      path != NULL ? icn_lesson_save_revision (revision, path, &error) : NULL;

  if (saved != NULL)
    show_revision (self, saved, self->next_step);
  else if (error != NULL)
    icn_chooser_report (window, _ ("Could Not Save"), error->message);
}

static void
save_copy (IcnWindow *self)
{
  g_autofree char *title = icn_lesson_make_title (self->next_lesson);

  icn_chooser_save (GTK_WINDOW (self), _ ("Save Lesson"), title,
                    (const char *const[]){ ICN_LESSON_EXTENSION, NULL }, self->next_lesson->path,
                    save_to);
}

static void
save (IcnWindow *self)
{
  const IcnLesson *lesson = self->next_lesson;

  if (lesson->path != NULL)
    icn_chooser_save_again (GTK_WINDOW (self), lesson->path, lesson->checksum, save_to);
  else
    save_copy (self);
}

/* Takes @revision. */
static void
revise (IcnWindow *self, IcnLesson *revision, guint index, IcnWindowStep keep)
{
  g_clear_pointer (&self->next_lesson, icn_lesson_unref);
  self->next_lesson = revision;
  self->next_step = index;
  if (get_state (self).on_stage)
    keep (self);
  else
    icn_window_leave_document (self, keep);
}

static void
on_save_copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const IcnTutorial state = get_state (window);

  revise (window, icn_lesson_ref (state.lesson), state.bookmark->step, save_copy);
}

static void
revise_or_report (IcnWindow *self, IcnLesson *revision, guint index, const GError *error)
{
  if (revision != NULL)
    revise (self, revision, index, save);
  else if (error != NULL)
    icn_chooser_report (GTK_WINDOW (self), _ ("Could Not Make the Change"), error->message);
}

static void
move_step (IcnWindow *self, int steps)
{
  const IcnTutorial state = get_state (self);
  const guint from = state.bookmark->step;
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) keys = icn_lesson_copy_whole_step (state.lesson, from);
  g_autoptr (IcnLesson) without = icn_lesson_splice (state.lesson, from, 1, NULL, &error);
  IcnLesson *revision =
      without != NULL ? icn_lesson_splice (without, from + steps, 0, keys, &error) : NULL;

  revise_or_report (self, revision, from + steps, error);
}

static void
on_earlier (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  move_step (window, -1);
}

static void
on_later (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  move_step (window, 1);
}

static void
delete_step (IcnWindow *self)
{
  const IcnTutorial state = get_state (self);
  g_autoptr (GError) error = NULL;

  if (state.lesson == NULL || state.lesson->steps->len == 1)
    return;

  IcnLesson *revision = icn_lesson_splice (state.lesson, state.bookmark->step, 1, NULL, &error);
  revise_or_report (self, revision, state.bookmark->step, error);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdwMessageDialog *dialog =
      ICN_ALERT_SHOW (window, _ ("Delete This Step?"), _ ("The lesson is then saved without it."),
                      { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                      { "delete", N_ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE });

  ICN_LISTEN (dialog, "response::delete", delete_step, window);
}

/* The saved step takes the document's place, and a step has no room for a draft. */
static void
show_dialog (IcnWindow *self, gboolean adds)
{
  if (icn_window_shows_draft (self))
    {
      icn_chooser_report (GTK_WINDOW (self), _ ("The Script Has an Error"),
                          _ ("Correct the script before you put it in a lesson."));
      return;
    }
  icn_player_pause (self->player);

  GtkWindow *dialog =
      icn_step_dialog_new (GTK_WINDOW (self), self->workspace, icn_window_get_view (self), adds);
  ICN_LISTEN (dialog, "saved", show_revision, self);
  gtk_window_present (dialog);
}

static void
add_step (IcnWindow *self)
{
  show_dialog (self, TRUE);
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_window_settle (window, add_step);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_dialog (window, FALSE);
}

static const GActionEntry entries[] = {
  { .name = "add-step", .activate = on_add },
  { .name = "edit-step", .activate = on_edit },
  { .name = "delete-step", .activate = on_delete },
  { .name = "move-step-earlier", .activate = on_earlier },
  { .name = "move-step-later", .activate = on_later },
  { .name = "save-lesson-copy", .activate = on_save_copy },
};

void
icn_window_add_authoring (IcnWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
icn_window_enable_authoring (IcnWindow *self, gboolean enabled)
{
  const IcnTutorial state = get_state (self);
  const guint n_steps = enabled && state.lesson != NULL ? state.lesson->steps->len : 0;

  icn_window_enable (self, "add-step", enabled);
  icn_window_enable (self, "edit-step", n_steps > 0 && state.on_stage);
  icn_window_enable (self, "delete-step", n_steps > 1);
  icn_window_enable (self, "move-step-earlier", n_steps > 1 && state.bookmark->step > 0);
  icn_window_enable (self, "move-step-later", n_steps > 1 && state.bookmark->step + 1 < n_steps);
  icn_window_enable (self, "save-lesson-copy", n_steps > 0);
}
