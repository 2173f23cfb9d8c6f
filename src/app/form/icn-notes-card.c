#include "app/form/icn-notes-card.h"

#include "app/icn-widgets.h"
#include "figure/words/icn-file-words.h"

GtkWidget *
icn_notes_card_new (void)
{
  GtkWidget *card =
      g_object_new (GTK_TYPE_EXPANDER, "label-widget", icn_label_new (NULL, "verdict-title"),
                    "child", icn_label_new (NULL, NULL), "expanded", TRUE, "visible", FALSE, NULL);

  gtk_widget_add_css_class (card, "verdict");
  gtk_widget_add_css_class (card, "file-notes");
  return card;
}

static void
append_sentences (GString *text, GStrv sentences)
{
  for (guint i = 0; sentences[i] != NULL; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", sentences[i]);
}

void
icn_notes_card_show (GtkWidget *card, const IcnSetup *setup)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (GStrv) warnings = icn_file_words_list_warnings (setup);
  g_auto (GStrv) notes = icn_file_words_list_notes (setup);
  const gboolean warns = warnings[0] != NULL;

  append_sentences (text, warnings);
  append_sentences (text, notes);
  gtk_widget_set_visible (card, text->len > 0);
  icn_widget_set_class (card, "doubtful", warns);
  icn_label_show (GTK_LABEL (gtk_expander_get_label_widget (GTK_EXPANDER (card))),
                  setup->routing->warning != NULL ? _ ("The tables have holes")
                  : warns                         ? _ ("Differs from the file")
                                                  : _ ("Read from the file"));
  icn_label_show (GTK_LABEL (gtk_expander_get_child (GTK_EXPANDER (card))), text->str);
}
