/* Taking a lesson: opening it, moving through its steps, and making room for it. */
#include "app/window/icn-window-private.h"

#include <string.h>

#include "app/dialogs/icn-chooser.h"
#include "app/gallery/icn-gallery.h"
#include "lesson/icn-builtin-lessons.h"
#include "lesson/icn-lesson-file.h"

#define ID_PREFIX "lesson="
#define STEP_PREFIX "step="

static IcnTutor *
get_tutor (gconstpointer window)
{
  return icn_workspace_get_tutor (((const IcnWindow *) window)->workspace);
}

static void
enter_next (IcnWindow *self)
{
  g_autoptr (IcnLesson) lesson = g_steal_pointer (&self->next_lesson);

  icn_tutor_enter (get_tutor (self), lesson, self->next_step);
  icn_window_await_opening (self);
}

static void
enter_step (IcnWindow *self, const IcnLesson *lesson, guint index)
{
  g_clear_pointer (&self->next_lesson, icn_lesson_unref);
  self->next_lesson = icn_lesson_ref (lesson);
  self->next_step = index;
  self->play_when_open = FALSE;

  /* What a student has tried in a step is not a document to keep. */
  if (icn_document_get_step (self->document) != 0 && icn_document_get_path (self->document) == NULL)
    enter_next (self);
  else
    icn_window_leave_document (self, enter_next);
}

/* Returns the step that the @words after a lesson's name ask for, from 0; or ICN_NONE. */
static guint
read_step (const char *const *words, const IcnLesson *lesson, GError **error)
{
  guint64 number = 0;

  while (g_strcmp0 (words[0], ICN_ALLOWING_WORD) == 0)
    words++;
  if (words[0] == NULL)
    return ICN_NONE;
  if ((words[1] == NULL || (g_str_equal (words[1], ICN_ALLOWING_WORD) && words[2] == NULL))
      && g_str_has_prefix (words[0], STEP_PREFIX)
      && g_ascii_string_to_unsigned (words[0] + strlen (STEP_PREFIX), 10, 1, lesson->steps->len,
                                     &number, NULL))
    return (guint) number - 1;
  g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
               _ ("This lesson takes only step=N, from 1 to %u."), lesson->steps->len);
  return ICN_NONE;
}

gboolean
icn_window_open_lesson (IcnWindow *self, const char *const *words)
{
  const gboolean by_id = words[0] != NULL && g_str_has_prefix (words[0], ID_PREFIX);

  if (!by_id && (words[0] == NULL || !icn_lesson_is_lesson_path (words[0])))
    return FALSE;

  g_autoptr (GError) error = NULL;
  const IcnReach reach =
      g_strv_contains (words, ICN_ALLOWING_WORD) ? ICN_REACH_ANYWHERE : ICN_REACH_OWN_FOLDER;
  g_autoptr (IcnLesson) lesson =
      by_id ? icn_builtin_lessons_open (words[0] + strlen (ID_PREFIX), reach, &error)
            : icn_lesson_open (words[0], reach, &error);
  const guint index = lesson != NULL ? read_step (words + 1, lesson, &error) : ICN_NONE;

  if (icn_window_ask_to_allow (self, words, error))
    return TRUE;
  if (lesson == NULL || error != NULL)
    {
      gtk_window_present (GTK_WINDOW (self));
      icn_chooser_report (GTK_WINDOW (self), _ ("Could Not Open"), error->message);
      return TRUE;
    }
  if (lesson->path != NULL)
    icn_window_remember (lesson->path);
  enter_step (self, lesson, index);
  return TRUE;
}

static void
on_open_lesson (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autofree char *word = g_strconcat (ID_PREFIX, g_variant_get_string (id, NULL), NULL);

  icn_window_open_lesson (window, (const char *const[]){ word, NULL });
}

static void
on_lessons (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_gallery_show_lessons (ICN_GALLERY (adw_bin_get_child (ICN_WINDOW (window)->gallery_slot)));
  gtk_widget_activate_action (window, "win.examples", NULL);
}

static void
move (IcnWindow *self, int steps)
{
  const IcnTutorial state = icn_tutor_get_state (get_tutor (self));

  enter_step (self, state.lesson, state.bookmark->step + steps);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  move (window, 1);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  move (window, -1);
}

static void
on_return (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  move (window, 0);
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_tutor_forget (get_tutor (window), FALSE);
  move (window, 0);
}

static void
on_start_over (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_tutor_forget (get_tutor (window), TRUE);
  enter_step (window, icn_tutor_get_state (get_tutor (window)).lesson, 0);
}

static void
on_go (GSimpleAction *action, GVariant *index, gpointer window)
{
  enter_step (window, icn_tutor_get_state (get_tutor (window)).lesson,
              g_variant_get_uint32 (index));
}

static void
on_reveal (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_tutor_reveal (get_tutor (window));
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_tutor_close (get_tutor (window));
  icn_window_show_workspace (window);
}

static void
on_finish (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_tutor_close (get_tutor (window));
  on_lessons (action, NULL, window);
}

/* All but the first two need a lesson on show. */
static const GActionEntry entries[] = {
  { .name = "lessons", .activate = on_lessons },
  { .name = "open-lesson", .parameter_type = "s", .activate = on_open_lesson },
  { .name = "lesson-next", .activate = on_next },
  { .name = "lesson-back", .activate = on_back },
  { .name = "lesson-go", .parameter_type = "u", .activate = on_go },
  { .name = "lesson-return", .activate = on_return },
  { .name = "lesson-retry", .activate = on_retry },
  { .name = "lesson-start-over", .activate = on_start_over },
  { .name = "lesson-reveal", .activate = on_reveal },
  { .name = "lesson-close", .activate = on_close },
  { .name = "lesson-finish", .activate = on_finish },
};

void
icn_window_enable_lesson_actions (IcnWindow *self, gboolean enabled)
{
  const IcnTutorial state = icn_tutor_get_state (get_tutor (self));

  enabled = enabled && state.lesson != NULL;
  for (guint i = 2; i < G_N_ELEMENTS (entries); i++)
    icn_window_enable (
        self, entries[i].name,
        enabled && (entries[i].activate != on_back || state.bookmark->step > 0)
            && (entries[i].activate != on_next
                || state.bookmark->step + 1 < state.lesson->steps->len)
            && (entries[i].activate != on_reveal || (state.on_stage && state.question != NULL)));
}

/* A task needs the form, or on the floor the Placement page. The right pane would give a prediction
 * away, unless it is the view. */
static IcnPanes
choose_panes (const IcnWindow *self, const IcnTutorial *state)
{
  const IcnViewState *view_state = icn_document_get_view_state (self->document);
  const gboolean task = icn_lesson_step_is_task (state->step);
  const gboolean crowded = task || (view_state != NULL && view_state->view == &icn_view_timeline)
                           || icn_document_get_twin (self->document) != NULL;

  if (!state->on_stage)
    return (IcnPanes){ TRUE, icn_window_is_roomy (self) };
  if (task && view_state != NULL && view_state->view == &icn_view_floor)
    return (IcnPanes){ icn_window_is_roomy (self), TRUE };
  return (IcnPanes){ task, (view_state != NULL && view_state->view == &icn_view_router)
                               || (!icn_tutor_is_veiled (get_tutor (self))
                                   && (!crowded || icn_window_is_roomy (self))) };
}

static void
fit_panes (IcnWindow *self)
{
  const IcnTutorial state = icn_tutor_get_state (get_tutor (self));

  icn_window_arrange (self);
  icn_window_set_panes (self, state.lesson != NULL ? choose_panes (self, &state)
                                                   : (IcnPanes){ TRUE, TRUE });
}

static void
on_document_changed (IcnWindow *self, IcnChange change)
{
  if ((change & ICN_CHANGE_OPENED) && icn_tutor_get_state (get_tutor (self)).lesson != NULL)
    fit_panes (self);
}

static void
on_tutor_changed (IcnWindow *self)
{
  if (icn_tutor_get_state (get_tutor (self)).lesson == NULL)
    fit_panes (self);
}

static void
mark_answer (IcnWindow *self)
{
  const IcnQuestion *question = icn_tutor_get_state (get_tutor (self)).question;
  const IcnSetup *setup = icn_document_get_setup (self->document);

  if ((question->kind == ICN_QUESTION_ROUTER || question->kind == ICN_QUESTION_LINK)
      && question->right->len == 1 && icn_workspace_get_highlights (self->workspace).paths == NULL
      && icn_setup_groups_equal (question->setup->values, setup->values, ICN_GROUP_NETWORK,
                                 ICN_GROUP_NETWORK))
    icn_workspace_select (self->workspace,
                          (IcnTarget){ .kind = question->kind == ICN_QUESTION_LINK
                                                   ? ICN_TARGET_CHANNEL
                                                   : ICN_TARGET_NODE,
                                       .id = g_array_index (question->right, guint32, 0) });
}

static void
on_revealed (IcnWindow *self)
{
  mark_answer (self);
  if (!icn_lesson_step_is_task (icn_tutor_get_state (get_tutor (self)).step))
    fit_panes (self);
  icn_window_when_idle (self, icn_window_play_range);
}

void
icn_window_add_lessons (IcnWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  ICN_LISTEN (self->workspace, "changed", on_document_changed, self);
  ICN_LISTEN (get_tutor (self), "changed", on_tutor_changed, self);
  ICN_LISTEN (get_tutor (self), "revealed", on_revealed, self);
}
