#include "app/icn-widgets.h"

GtkLabel *
icn_label_new (const char *text, const char *css_class)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", text != NULL ? text : "", "xalign", 0.0,
                                  "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (label), css_class);
  return label;
}

void
icn_label_show (GtkLabel *label, const char *text)
{
  const gboolean shown = text != NULL && text[0] != '\0';

  if (shown && !g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), shown);
}

GtkWidget *
icn_box_new (GtkOrientation orientation, int spacing, const gpointer *children)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  for (; *children != NULL; children++)
    gtk_box_append (GTK_BOX (box), *children);
  return box;
}

GtkWidget *
icn_scroller_new (GtkWidget *child)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}
