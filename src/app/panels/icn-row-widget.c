#include "app/panels/icn-row-widget.h"

#include "app/canvas/icn-raster.h"
#include "app/icn-widgets.h"
#include "figure/paint/icn-paint.h"
#include "figure/words/icn-words.h"

#define BADGE_PIXELS 24

struct _IcnRowWidget
{
  GtkListBoxRow parent_instance;
  GtkDrawingArea *badge;
  GtkLabel *title, *subtitle, *value;
  GtkWidget *tick, *toggle;
  IcnInk badge_ink, text_ink;
  char badge_text[24];
  const char *action;
  GVariant *parameter;
};

ICN_DEFINE_TYPE (IcnRowWidget, icn_row_widget, GTK_TYPE_LIST_BOX_ROW)

static const IcnFont badge_font = { .size = 13, .bold = TRUE };

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const IcnRowWidget *self = data;
  const IcnBox box = { 0, 0, width, height };
  g_autoptr (IcnScene) scene = icn_scene_new ();

  IcnFont font = badge_font;

  font.ink = self->text_ink;
  icn_scene_add_box (scene, box, 5, &(IcnPen){ .fill = self->badge_ink });
  icn_scene_add_text (scene, icn_box_centre (box), self->badge_text, &font);
  icn_paint_cairo (scene, icn_raster_get_screen_style (), cr);
}

static void
show_badge (IcnRowWidget *self, guint64 serial, gboolean is_number)
{
  g_autofree char *name =
      is_number ? g_strdup_printf ("%u", (guint) serial) : icn_words_packet (serial);

  self->badge_ink = is_number ? icn_ink_of_path (ICN_INK_PATH, serial)
                              : icn_ink_of_packet (ICN_INK_PACKET, serial);
  self->text_ink = is_number ? icn_ink_of_path (ICN_INK_ON_PATH, serial)
                             : icn_ink_of_packet (ICN_INK_ON_PACKET, serial);
  g_strlcpy (self->badge_text, name, sizeof self->badge_text);
  gtk_drawing_area_set_content_width (
      self->badge, MAX (BADGE_PIXELS, (int) icn_text_measure_width (name, &badge_font) + 10));
  icn_widget_set_label (GTK_WIDGET (self->badge), name);
  gtk_widget_queue_draw (GTK_WIDGET (self->badge));
}

void
icn_row_widget_show (IcnRowWidget *self, const IcnRow *row)
{
  const char *tooltip = row->tooltip != NULL ? row->tooltip : row->detail;

  icn_label_show (self->title, row->title);
  icn_label_show (self->subtitle, row->subtitle);
  icn_label_show (self->value, row->value);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self)), tooltip) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), row->badge != ICN_BADGE_NONE);
  if (row->badge != ICN_BADGE_NONE)
    show_badge (self, row->badge_number, row->badge == ICN_BADGE_NUMBER);
  gtk_widget_set_visible (self->tick, row->mark == ICN_MARK_TICK);
  gtk_widget_set_visible (self->toggle, row->mark >= ICN_MARK_SWITCH_OFF);
  gtk_switch_set_active (GTK_SWITCH (self->toggle), row->mark == ICN_MARK_SWITCH_ON);

  self->action = g_intern_string (row->action);
  gtk_widget_set_name (GTK_WIDGET (self), row->action);
  g_clear_pointer (&self->parameter, g_variant_unref);
  self->parameter = row->parameter != NULL ? g_variant_ref (row->parameter) : NULL;
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), row->action != NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), row->action != NULL);
}

void
icn_row_widget_activate (GtkListBox *list, IcnRowWidget *self)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (self), self->action, self->parameter);
}

GtkWidget *
icn_row_widget_new (void)
{
  IcnRowWidget *self = g_object_new (ICN_TYPE_ROW_WIDGET, NULL);

  self->badge = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BADGE_PIXELS, "valign",
                              GTK_ALIGN_CENTER, NULL);
  self->title = icn_label_new (NULL, NULL);
  self->subtitle = icn_label_new (NULL, "note");
  self->value = GTK_LABEL (gtk_label_new (NULL));
  self->tick = gtk_image_new_from_icon_name ("object-select-symbolic");
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "can-target", FALSE,
                               "can-focus", FALSE, NULL);

  /* Boxes search for the widths of wrapped labels, which makes a long list slow, so use grids. */
  GtkGrid *texts = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 1, NULL);
  GtkGrid *row = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "vexpand", FALSE, NULL);
  const gpointer columns[] = { self->badge, texts, self->tick, self->toggle };

  gtk_grid_attach (texts, GTK_WIDGET (self->title), 0, 0, 1, 1);
  gtk_grid_attach (texts, GTK_WIDGET (self->value), 1, 0, 1, 1);
  gtk_grid_attach (texts, GTK_WIDGET (self->subtitle), 0, 1, 2, 1);
  for (int i = 0; i < (int) G_N_ELEMENTS (columns); i++)
    gtk_grid_attach (row, columns[i], i, 0, 1, 1);
  g_object_set (self->title, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->value), "value");
  gtk_drawing_area_set_draw_func (self->badge, draw_badge, self, NULL);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), GTK_WIDGET (row));
  ICN_OWN (self, parameter, g_variant_unref);
  return GTK_WIDGET (self);
}
