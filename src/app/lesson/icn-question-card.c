#include "app/lesson/icn-question-card.h"

#include "app/icn-widgets.h"

struct _IcnQuestionCard
{
  GtkBox parent_instance;
  GtkLabel *prompt, *hint, *remark, *outcome, *caveat, *explanation;
  GtkBox *options;
  GtkWidget *answer_row, *entry, *check_button, *spinner, *reset_button, *reveal_button,
      *retry_button;
  IcnWorkspace *workspace;
  IcnTutor *tutor; /* borrowed from the workspace */

  /* The state for which the answer controls were created. */
  guint serial;
  gboolean was_known, was_open, was_on_stage;
};

G_DEFINE_FINAL_TYPE (IcnQuestionCard, icn_question_card, GTK_TYPE_BOX)

/* Moving the focus makes the form apply any text that is being typed. */
static void
on_check (IcnQuestionCard *self)
{
  if (gtk_widget_get_visible (self->entry))
    {
      icn_tutor_answer (self->tutor, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
      gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
      return;
    }
  gtk_widget_grab_focus (self->check_button);
  icn_tutor_hand_in (self->tutor);
}

static void
on_option (IcnQuestionCard *self, GtkWidget *button)
{
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  icn_tutor_choose (self->tutor, index);
}

static void
add_option (IcnQuestionCard *self, const IcnQuestion *question, guint index, gboolean open)
{
  const IcnOption *option = &g_array_index (question->options, IcnOption, index);
  const gboolean right = !open && icn_question_is_right (question, index);
  GtkWidget *words = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, icn_label_new (option->title, NULL));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", words, "sensitive", open, NULL);

  if (!open && option->result != NULL)
    gtk_box_append (GTK_BOX (words), GTK_WIDGET (icn_label_new (option->result, "note")));
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "option");
  icn_widget_set_class (button, "right", right);
  icn_widget_set_label (button, option->title);
  ICN_LISTEN (button, "clicked", on_option, self);
  gtk_box_append (self->options, button);
}

static char *
make_hint (const IcnQuestion *question)
{
  switch (question->kind)
    {
    case ICN_QUESTION_ROUTER:
      return g_strdup (_ ("Click the router in the picture, or type its name."));
    case ICN_QUESTION_LINK:
      return g_strdup (
          _ ("Click the link in the picture, or type its two routers separated by a dash."));
    case ICN_QUESTION_TASK:
      return icn_task_describe_freedom (question->task);
    case ICN_QUESTION_NUMBER:
    case ICN_QUESTION_CHOICE:
    default:
      return NULL;
    }
}

/* @question is NULL while it is being computed. */
static void
offer_answers (IcnQuestionCard *self, const IcnQuestion *question, gboolean open)
{
  const gboolean chosen = question != NULL && question->kind == ICN_QUESTION_CHOICE;
  const gboolean task = question != NULL && question->kind == ICN_QUESTION_TASK;
  g_autofree char *hint = question != NULL && open ? make_hint (question) : NULL;

  icn_label_show (self->hint, hint);
  icn_box_clear (self->options);
  for (guint i = 0; chosen && i < question->options->len; i++)
    add_option (self, question, i, open);
  gtk_widget_set_visible (GTK_WIDGET (self->options), chosen);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_widget_set_visible (self->answer_row, question != NULL && open && !chosen);
  gtk_widget_set_visible (self->entry, !task);
  gtk_widget_set_hexpand (self->check_button, task);
  if (question != NULL && open && icn_tutor_is_veiled (self->tutor)
      && question->kind == ICN_QUESTION_NUMBER && !icn_workspace_is_magnified (self->workspace))
    gtk_widget_grab_focus (self->entry);
}

static char *
describe_outcome (const IcnTutorial *state)
{
  const IcnQuestion *question = state->question;

  if (question->kind == ICN_QUESTION_TASK && state->outcome == ICN_OUTCOME_RIGHT)
    return g_strdup (state->concluded ? _ ("✓ Done.") : _ ("✓ You have done this task before."));
  if (question->kind == ICN_QUESTION_TASK)
    return question->answer != NULL ? g_strdup_printf (_ ("One solution: %s"), question->answer)
                                    : g_strdup (_ ("The lesson gives no solution."));
  return g_strdup_printf (state->outcome == ICN_OUTCOME_RIGHT ? _ ("✓ Right: %s")
                                                              : _ ("The answer: %s"),
                          question->answer);
}

static void
update (IcnQuestionCard *self)
{
  const IcnTutorial state = icn_tutor_get_state (self->tutor);
  const gboolean asks = state.lesson != NULL && icn_lesson_step_asks (state.step);

  gtk_widget_set_visible (GTK_WIDGET (self), asks || state.remark != NULL);
  if (state.lesson == NULL)
    return;

  const gboolean known = state.question != NULL, open = state.outcome == ICN_OUTCOME_OPEN;
  g_autofree char *outcome = known && !open ? describe_outcome (&state) : NULL;

  if (state.serial != self->serial || known != self->was_known || open != self->was_open
      || state.on_stage != self->was_on_stage)
    offer_answers (self, state.question, open);
  self->serial = state.serial;
  self->was_known = known;
  self->was_open = open;
  self->was_on_stage = state.on_stage;
  icn_label_show (self->prompt, icn_values_get_text (state.step->keys, &icn_param_prompt));
  icn_label_show (self->remark, state.remark);
  icn_label_show (self->outcome, outcome);
  icn_widget_set_class (GTK_WIDGET (self->outcome), "success", state.outcome == ICN_OUTCOME_RIGHT);
  icn_label_show (self->caveat, outcome != NULL ? state.question->caveat : NULL);
  icn_label_show (self->explanation,
                  outcome != NULL ? icn_values_get_text (state.step->keys, &icn_param_explanation)
                                  : NULL);
  g_object_set (self->spinner, "visible", state.working, "spinning", state.working, NULL);
  gtk_widget_set_visible (self->reset_button, known && open && state.remark != NULL
                                                  && icn_lesson_step_is_task (state.step));
  gtk_widget_set_visible (self->reveal_button, known && open);
  gtk_widget_set_visible (self->retry_button, known && !open);
}

static void
icn_question_card_class_init (IcnQuestionCardClass *class)
{
  ICN_BIND_TEMPLATE (class, "question-card.ui", IcnQuestionCard, prompt, hint, remark, outcome,
                     caveat, explanation, options, answer_row, entry, check_button, spinner,
                     reveal_button, retry_button, reset_button);
  gtk_widget_class_bind_template_callback (GTK_WIDGET_CLASS (class), on_check);
}

static void
icn_question_card_init (IcnQuestionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
icn_question_card_new (IcnWorkspace *workspace)
{
  IcnQuestionCard *self = g_object_new (ICN_TYPE_QUESTION_CARD, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  self->tutor = icn_workspace_get_tutor (workspace);
  ICN_LISTEN (self->tutor, "changed", update, self);
  ICN_LISTEN (icn_workspace_get_document (workspace), "state-changed", update, self);
  return GTK_WIDGET (self);
}
