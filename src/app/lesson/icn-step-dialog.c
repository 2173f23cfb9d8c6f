#include "app/lesson/icn-step-dialog.h"

#include "app/dialogs/icn-chooser.h"
#include "app/icn-widgets.h"
#include "app/lesson/icn-step-draft.h"
#include "lesson/icn-lesson-copy.h"
#include "lesson/icn-lesson-file.h"
#include "lesson/icn-step.h"
#include "session/icn-viewpoint.h"

#define PAUSE_MS 300 /* the step is tested after this pause in typing */

/* The kinds of question, in the order of the drop-down list. */
typedef enum
{
  KIND_NONE = 1 << 0,
  KIND_PREDICTION = 1 << 1,
  KIND_TASK = 1 << 2,
} Kind;

/* Each field is shown only for the listed kinds of question. */
static const struct
{
  const char *row;
  const IcnParam *param;
  guint kinds;
} fields[] = {
  { "title_row", &icn_param_title, KIND_NONE | KIND_PREDICTION | KIND_TASK },
  { "until_row", &icn_param_until, KIND_NONE | KIND_PREDICTION | KIND_TASK },
  { "prompt_row", &icn_param_prompt, KIND_PREDICTION | KIND_TASK },
  { "ask_list", &icn_param_ask, KIND_PREDICTION },
  { "among_row", &icn_param_among, KIND_PREDICTION | KIND_TASK },
  { "pick_row", &icn_param_pick, KIND_PREDICTION },
  { "goal_row", &icn_param_goal, KIND_TASK },
  { "freedom_row", &icn_param_may_change, KIND_TASK },
  { "solution_row", &icn_param_solution, KIND_TASK },
  { "explanation_row", &icn_param_explanation, KIND_PREDICTION | KIND_TASK },
};

struct _IcnStepDialog
{
  AdwWindow parent_instance;
  GtkEditable *lesson_row, *among_row, *prompt_row;
  GtkTextView *text_view;
  GtkCheckButton *retake_button, *outside_button;
  AdwComboRow *kind_row;
  GtkDropDown *ask_list;
  GtkWidget *goal_row, *until_list;
  GtkLabel *finding;

  IcnWorkspace *workspace;
  const IcnViewKind *view;
  IcnLesson *lesson;
  guint index;
  gboolean adds;
  guint timer_id;
  GCancellable *trying;
  gboolean saves; /* the step is saved if it passes its test */
  IcnStepDraft *draft;
};

static guint saved_signal;

G_DEFINE_FINAL_TYPE (IcnStepDialog, icn_step_dialog, ADW_TYPE_WINDOW)

static gpointer
get_row (IcnStepDialog *self, guint field)
{
  return gtk_widget_get_template_child (GTK_WIDGET (self), ICN_TYPE_STEP_DIALOG, fields[field].row);
}

static gboolean
is_list (gconstpointer field)
{
  return !GTK_IS_EDITABLE (field);
}

static const char *
read_field (gpointer field, const IcnParam *param)
{
  guint selected = 0;

  if (!is_list (field))
    return gtk_editable_get_text (field);
  g_object_get (field, "selected", &selected, NULL);
  return icn_param_get_choice (param, selected).id;
}

static void
show_status (IcnStepDialog *self, const char *finding, gboolean is_fault)
{
  icn_label_show (self->finding, finding);
  icn_widget_set_class (GTK_WIDGET (self->finding), "error", is_fault);
}

static void
set_trimmed (IcnValues *keys, const IcnParam *param, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  icn_values_set (keys, param->key, trimmed[0] != '\0' ? trimmed : NULL);
}

/* Returns the existing keys of the step, or keys for the window's current scenario and view. */
static IcnValues *
start_keys (const IcnStepDialog *self, GError **error)
{
  if (!self->adds && !gtk_check_button_get_active (self->retake_button))
    return icn_values_copy (icn_lesson_get_step (self->lesson, self->index)->keys);

  const IcnViewState view_state = icn_viewpoint_take (self->workspace, self->view);
  IcnValues *keys = icn_step_capture (icn_workspace_get_setup (self->workspace), &view_state,
                                      gtk_check_button_get_active (self->outside_button), error);
  if (keys != NULL && !self->adds)
    icn_values_set (keys, icn_param_tolerance.key,
                    icn_values_lookup (icn_lesson_get_step (self->lesson, self->index)->keys,
                                       icn_param_tolerance.key));
  return keys;
}

/* The expected answer is removed, because the teacher sees the computed answer. */
static IcnValues *
read_keys (IcnStepDialog *self, GError **error)
{
  IcnValues *keys = start_keys (self, error);
  g_autofree char *text = NULL;

  if (keys == NULL)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      gpointer row = get_row (self, i);

      set_trimmed (keys, fields[i].param,
                   gtk_widget_get_visible (row) ? read_field (row, fields[i].param) : "");
    }
  g_object_get (gtk_text_view_get_buffer (self->text_view), "text", &text, NULL);
  set_trimmed (keys, &icn_param_text, text);
  icn_values_set (keys, icn_param_expect.key, NULL);
  if (icn_values_lookup (keys, icn_param_ask.key) == NULL)
    icn_values_set (keys, icn_param_tolerance.key, NULL);
  return keys;
}

static void
save_to (gpointer window, const char *path)
{
  IcnStepDialog *self = ICN_STEP_DIALOG (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnLesson) saved =
      path != NULL ? icn_lesson_save_revision (self->draft->lesson, path, &error) : NULL;

  if (error != NULL)
    icn_chooser_report (window, _ ("Could Not Save"), error->message);
  if (saved == NULL)
    return;
  g_signal_emit (self, saved_signal, 0, saved, self->index);
  gtk_window_destroy (window);
}

static void
save (IcnStepDialog *self)
{
  const IcnLesson *lesson = self->draft->lesson;

  set_trimmed (lesson->heading, &icn_param_title, gtk_editable_get_text (self->lesson_row));

  g_autofree char *title = icn_lesson_make_title (lesson);
  if (lesson->path != NULL)
    icn_chooser_save_again (GTK_WINDOW (self), lesson->path, lesson->checksum, save_to, self);
  else
    icn_chooser_save (GTK_WINDOW (self), _ ("Save Lesson"), title,
                      (const char *const[]){ ICN_LESSON_EXTENSION, NULL }, NULL, save_to, self);
}

static void
on_tried (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnStepDialog *self = ICN_STEP_DIALOG (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnStepDraft) draft = icn_step_draft_try_finish (result, &error);

  if (g_task_get_cancellable (G_TASK (result)) != self->trying)
    return;
  if (draft == NULL)
    {
      show_status (self, error->message, TRUE);
      return;
    }

  g_autofree char *answer =
      draft->answer != NULL ? g_strdup_printf (_ ("The answer: %s"), draft->answer) : NULL;
  show_status (self, answer, FALSE);
  g_clear_pointer (&self->draft, icn_step_draft_free);
  self->draft = g_steal_pointer (&draft);
  if (self->saves)
    save (self);
}

static void
stop_trying (IcnStepDialog *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_cancellable_cancel (self->trying);
  g_clear_object (&self->trying);
}

static void
try_step (IcnStepDialog *self, gboolean saves)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) keys = read_keys (self, &error);

  stop_trying (self);
  self->saves = saves;
  if (g_error_matches (error, ICN_ERROR, ICN_ERROR_OUTSIDE))
    gtk_widget_set_visible (GTK_WIDGET (self->outside_button), TRUE);
  if (keys == NULL)
    show_status (self, error->message, TRUE);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->prompt_row))
           && icn_values_lookup (keys, icn_param_prompt.key) == NULL)
    show_status (self, _ ("Write the question."), saves);
  else if (gtk_widget_get_visible (self->goal_row)
           && icn_values_lookup (keys, icn_param_goal.key) == NULL)
    show_status (self, _ ("Give the task a goal."), saves);
  else
    {
      show_status (self, _ ("Testing the step…"), FALSE);
      self->trying = g_cancellable_new ();
      icn_step_draft_try_async (self, self->lesson, self->index, self->adds ? 0 : 1,
                                g_steal_pointer (&keys), self->trying, on_tried);
    }
}

static void
on_pause (gpointer dialog)
{
  ICN_STEP_DIALOG (dialog)->timer_id = 0;
  try_step (dialog, FALSE);
}

static void
on_save (IcnStepDialog *self)
{
  try_step (self, TRUE);
}

static void
on_edited (IcnStepDialog *self)
{
  const Kind kind = 1U << adw_combo_row_get_selected (self->kind_row);
  const gboolean has_choices = gtk_editable_get_text (self->among_row)[0] != '\0';

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    gtk_widget_set_visible (get_row (self, i),
                            (fields[i].kinds & kind) != 0
                                && (fields[i].param != &icn_param_pick || has_choices));
  stop_trying (self);
  self->timer_id = g_timeout_add_once (PAUSE_MS, on_pause, self);
}

static void
fill_in (IcnStepDialog *self, const IcnValues *keys)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text_view),
                            icn_values_get_text (keys, &icn_param_text), -1);
  adw_combo_row_set_selected (
      self->kind_row,
      g_bit_nth_lsf (icn_values_lookup (keys, icn_param_ask.key) != NULL    ? KIND_PREDICTION
                     : icn_values_lookup (keys, icn_param_goal.key) != NULL ? KIND_TASK
                                                                            : KIND_NONE,
                     -1));
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const char *text = icn_values_lookup (keys, fields[i].param->key);

      if (text != NULL && is_list (get_row (self, i)))
        g_object_set (get_row (self, i), "selected", icn_values_get_choice (keys, fields[i].param),
                      NULL);
      else if (text != NULL)
        gtk_editable_set_text (get_row (self, i), text);
    }
}

static void
dispose (GObject *object)
{
  IcnStepDialog *self = ICN_STEP_DIALOG (object);

  stop_trying (self);
  g_clear_pointer (&self->draft, icn_step_draft_free);
  g_clear_pointer (&self->lesson, icn_lesson_unref);
  G_OBJECT_CLASS (icn_step_dialog_parent_class)->dispose (object);
}

static void
icn_step_dialog_class_init (IcnStepDialogClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = dispose;
  saved_signal = ICN_SIGNAL_NEW (class, "saved", 2, G_TYPE_POINTER, G_TYPE_UINT);
  ICN_BIND_TEMPLATE (class, "step-dialog.ui", IcnStepDialog, lesson_row, among_row, prompt_row,
                     text_view, retake_button, outside_button, kind_row, ask_list, goal_row,
                     until_list, finding);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    gtk_widget_class_bind_template_child_full (widget, fields[i].row, FALSE, 0);
  gtk_widget_class_bind_template_callback (widget, on_save);
  gtk_widget_class_add_binding_action (widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
icn_step_dialog_init (IcnStepDialog *self)
{
  g_autoptr (GListModel) measures = icn_choices_list_titles (&icn_param_ask);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->ask_list, measures);
}

GtkWindow *
icn_step_dialog_new (GtkWindow *parent, IcnWorkspace *workspace, const IcnViewKind *view,
                     gboolean adds)
{
  IcnStepDialog *self = icn_dialog_new (ICN_TYPE_STEP_DIALOG, parent);
  const IcnTutorial state = icn_tutor_get_state (icn_workspace_get_tutor (workspace));

  self->workspace = icn_workspace_lend (workspace, self);
  gtk_window_set_title (GTK_WINDOW (self), adds ? _ ("Add This View as a Step") : _ ("Edit Step"));
  self->view = view;
  self->adds = adds;
  self->lesson = state.lesson != NULL ? icn_lesson_ref (state.lesson) : icn_lesson_new ();
  self->index = state.lesson != NULL ? state.bookmark->step + (adds ? 1 : 0) : 0;
  gtk_editable_set_text (self->lesson_row,
                         icn_values_get_text (self->lesson->heading, &icn_param_title));
  gtk_widget_set_visible (GTK_WIDGET (self->retake_button), !adds);
  gtk_widget_set_visible (self->until_list, view->has_cycles);
  if (!adds)
    fill_in (self, state.step->keys);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    ICN_LISTEN (get_row (self, i), is_list (get_row (self, i)) ? "notify::selected" : "changed",
                on_edited, self);
  ICN_LISTEN (self->kind_row, "notify::selected", on_edited, self);
  ICN_LISTEN (self->retake_button, "toggled", on_edited, self);
  ICN_LISTEN (self->outside_button, "toggled", on_edited, self);
  ICN_LISTEN (self, "unmap", stop_trying, self);
  on_edited (self);
  gtk_widget_grab_focus (state.lesson != NULL ? get_row (self, 0) : GTK_WIDGET (self->lesson_row));
  return GTK_WINDOW (self);
}
