#include "app/form/icn-notes-card.h"

#include "app/icn-widgets.h"
#include "engine/scenario/icn-refusal.h"
#include "session/words/icn-file-words.h"
#include "session/words/icn-stray-words.h"

GtkWidget *
icn_notes_card_new (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Use the Simpler Model"),
                                    "action-name", "win.simplify", "halign", GTK_ALIGN_START, NULL);
  GtkWidget *content = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 6, icn_label_new (NULL, NULL), button,
                                    icn_label_new (NULL, NULL));
  GtkWidget *card =
      g_object_new (GTK_TYPE_EXPANDER, "label-widget", icn_label_new (NULL, "verdict-title"),
                    "child", content, "expanded", TRUE, "visible", FALSE, NULL);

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

static const char *
choose_title (const IcnSetup *setup, gboolean warns)
{
  if (setup->refused != 0)
    return _ ("Not modelled");
  if (setup->routing->warning != NULL)
    return _ ("The tables are incomplete");

  g_autofree char *dead_end = warns ? icn_stray_words_warning (setup) : NULL;

  if (dead_end != NULL)
    return _ ("Packets reach a dead end");
  return warns ? _ ("Differs from the file") : _ ("Read from the file");
}

void
icn_notes_card_show (GtkWidget *card, const IcnSetup *setup)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *refusal = icn_setup_explain_refusal (setup, ICN_RESULTS_ALL);
  g_auto (GStrv) warnings = icn_file_words_list_warnings (setup);
  g_auto (GStrv) notes = icn_file_words_list_notes (setup);
  const gboolean warns = warnings[0] != NULL || refusal != NULL;
  GtkWidget *refusal_label =
      gtk_widget_get_first_child (gtk_expander_get_child (GTK_EXPANDER (card)));
  GtkWidget *button = gtk_widget_get_next_sibling (refusal_label);

  append_sentences (text, warnings);
  append_sentences (text, notes);
  gtk_widget_set_visible (card, warns || text->len > 0);
  icn_widget_set_class (card, "doubtful", warns);
  icn_label_show (GTK_LABEL (gtk_expander_get_label_widget (GTK_EXPANDER (card))),
                  choose_title (setup, warns));
  icn_label_show (GTK_LABEL (refusal_label), refusal);
  gtk_widget_set_visible (button, refusal != NULL);
  icn_label_show (GTK_LABEL (gtk_widget_get_next_sibling (button)), text->str);
}
