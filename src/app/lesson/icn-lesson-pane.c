#include "app/lesson/icn-lesson-pane.h"

#include "app/icn-widgets.h"
#include "app/lesson/icn-question-card.h"

struct _IcnLessonPane
{
  GtkBox parent_instance;
  GtkLabel *lesson_title, *step_title, *progress;
  GtkBox *paragraphs;
  GtkWidget *away, *next_button, *finish_button, *scroller, *pages;
  GtkMenuButton *steps_button;
  AdwBin *question_slot;
  IcnWorkspace *workspace;
  guint serial; /* of the step whose text is shown */
};

G_DEFINE_FINAL_TYPE (IcnLessonPane, icn_lesson_pane, GTK_TYPE_BOX)

/* Underscores are doubled, because a menu reads a single one as a mnemonic. */
static void
add_step_item (GMenu *menu, const IcnTutorial *state, guint index)
{
  const IcnLessonStep *step = icn_lesson_get_step (state->lesson, index);
  g_autoptr (GString) label = g_string_new (NULL);

  g_string_printf (label, "%u. %s%s", index + 1, icn_values_get_text (step->keys, &icn_param_title),
                   state->bookmark->outcomes[index] == ICN_OUTCOME_RIGHT ? "  ✓" : "");
  g_string_replace (label, "_", "__", 0);
  icn_menu_append (menu, label->str, "win.lesson-go", g_variant_new_uint32 (index));
}

static void
list_steps (GtkMenuButton *button, gpointer pane)
{
  const IcnTutorial state =
      icn_tutor_get_state (icn_workspace_get_tutor (ICN_LESSON_PANE (pane)->workspace));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; state.lesson != NULL && i < state.lesson->steps->len; i++)
    add_step_item (menu, &state, i);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_text (IcnLessonPane *self, const IcnTutorial *state)
{
  g_autofree char *title = icn_lesson_make_title (state->lesson);
  g_autofree char *place =
      g_strdup_printf (_ ("Step %u of %u"), state->bookmark->step + 1, state->lesson->steps->len);
  g_auto (GStrv) paragraphs =
      g_strsplit (icn_values_get_text (state->step->keys, &icn_param_text), "\n", -1);

  gtk_label_set_text (self->lesson_title, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->lesson_title), title);
  gtk_menu_button_set_label (self->steps_button, place);
  icn_label_show (self->step_title, icn_values_get_text (state->step->keys, &icn_param_title));
  icn_box_clear (self->paragraphs);
  for (guint i = 0; paragraphs[i] != NULL; i++)
    if (paragraphs[i][0] != '\0')
      gtk_box_append (self->paragraphs, GTK_WIDGET (icn_label_new (paragraphs[i], NULL)));
  icn_scroller_go_to_top (self->scroller);
}

static void
update (IcnLessonPane *self)
{
  const IcnTutorial state = icn_tutor_get_state (icn_workspace_get_tutor (self->workspace));

  if (state.lesson == NULL)
    return;
  if (state.serial != self->serial)
    show_text (self, &state);
  self->serial = state.serial;

  const gboolean last = state.bookmark->step + 1 == state.lesson->steps->len;
  const gboolean open = icn_lesson_step_asks (state.step) && state.outcome == ICN_OUTCOME_OPEN;
  g_autofree char *progress =
      last && !open ? icn_progress_book_describe (state.lesson, state.bookmark) : NULL;

  icn_label_show (self->progress, progress);
  gtk_widget_set_visible (
      self->away,
      !state.on_stage && !icn_document_is_busy (icn_workspace_get_document (self->workspace)));
  gtk_widget_set_visible (self->next_button, !last);
  gtk_widget_set_visible (self->finish_button, last);
  icn_widget_set_class (self->next_button, "suggested-action", !open);
  icn_widget_set_class (self->finish_button, "suggested-action", !open);
}

static void
icn_lesson_pane_class_init (IcnLessonPaneClass *class)
{
  ICN_BIND_TEMPLATE (class, "lesson-pane.ui", IcnLessonPane, lesson_title, step_title, progress,
                     paragraphs, away, next_button, finish_button, pages, steps_button,
                     question_slot);
}

static void
icn_lesson_pane_init (IcnLessonPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->scroller = icn_scroller_new (self->pages);
  gtk_box_insert_child_after (GTK_BOX (self), self->scroller,
                              gtk_widget_get_first_child (GTK_WIDGET (self)));
  gtk_menu_button_set_create_popup_func (self->steps_button, list_steps, self, NULL);
}

GtkWidget *
icn_lesson_pane_new (IcnWorkspace *workspace)
{
  IcnLessonPane *self = g_object_new (ICN_TYPE_LESSON_PANE, NULL);

  self->workspace = icn_workspace_lend (workspace, self);
  adw_bin_set_child (self->question_slot, icn_question_card_new (workspace));
  ICN_LISTEN (icn_workspace_get_tutor (workspace), "changed", update, self);
  ICN_LISTEN (icn_workspace_get_document (workspace), "state-changed", update, self);
  return GTK_WIDGET (self);
}
