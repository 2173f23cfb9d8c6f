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

static GtkWidget *
make_toggle (const char *label, const char *action)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (label);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

GtkWidget *
icn_toggles_new (const char *first_label, const char *first_action, const char *second_label,
                 const char *second_action)
{
  GtkWidget *box =
      ICN_BOX_NEW (GTK_ORIENTATION_HORIZONTAL, 0, make_toggle (first_label, first_action),
                   make_toggle (second_label, second_action));

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "plain");
  return box;
}

void
icn_box_clear (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);
}

void
icn_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has)
{
  (has ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, css_class);
}

void
icn_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
icn_menu_append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
icn_switcher_fit_tabs (GtkWidget *switcher)
{
  gtk_box_layout_set_homogeneous (GTK_BOX_LAYOUT (gtk_widget_get_layout_manager (switcher)), FALSE);
}

static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

gpointer
icn_dialog_new (GType type, GtkWindow *parent)
{
  gpointer dialog = g_object_new (type, "transient-for", parent, NULL);

  g_signal_connect_after (dialog, "unrealize", G_CALLBACK (leave_parent), NULL);
  return dialog;
}

static GtkSizeRequestMode
get_column_mode (GtkWidget *column)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A viewport asks which width fits a given height. For wrapped labels in nested boxes, GTK answers
 * with nested searches that take seconds. Scrolled content can have any height, so this ignores the
 * height. */
static void
measure_column (GtkWidget *column, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (column), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
allocate_column (GtkWidget *column, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (column), width, height, baseline, NULL);
}

GtkWidget *
icn_scroller_new (GtkWidget *child)
{
  GtkWidget *column = g_object_new (ADW_TYPE_BIN, "child", child, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);

  gtk_widget_set_layout_manager (
      column, gtk_custom_layout_new (get_column_mode, measure_column, allocate_column));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

void
icn_scroller_go_to_top (GtkWidget *scroller)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            0);
}

GListModel *
icn_choices_list_titles (const IcnParam *param)
{
  GtkStringList *titles = gtk_string_list_new (NULL);

  for (guint i = 0; icn_param_get_choice (param, i).id != NULL; i++)
    gtk_string_list_append (titles, _ (icn_param_get_choice (param, i).title));
  return G_LIST_MODEL (titles);
}
