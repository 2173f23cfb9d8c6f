#include "app/form/icn-notes-card.h"

#include "app/icn-widgets.h"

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

/* Returns how many notes it appends. */
static guint
append_notes (GString *text, const IcnValues *scenario, gboolean warnings)
{
  const IcnNote *note = NULL;
  guint n_notes = 0;

  for (guint i = 0; (note = icn_values_get_note (scenario, i)) != NULL; i++)
    if (note->warns == warnings)
      {
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", note->text);
        n_notes++;
      }
  return n_notes;
}

void
icn_notes_card_show (GtkWidget *card, const IcnValues *scenario)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const gboolean warns = append_notes (text, scenario, TRUE) > 0;

  append_notes (text, scenario, FALSE);
  gtk_widget_set_visible (card, text->len > 0);
  (warns ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (card, "doubtful");
  icn_label_show (GTK_LABEL (gtk_expander_get_label_widget (GTK_EXPANDER (card))),
                  warns ? _ ("Differs from the file") : _ ("Read from the file"));
  icn_label_show (GTK_LABEL (gtk_expander_get_child (GTK_EXPANDER (card))), text->str);
}
