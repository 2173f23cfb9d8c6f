#include "app/panels/icn-cards.h"

#include "app/canvas/icn-raster.h"
#include "app/icn-widgets.h"
#include "app/panels/icn-card-row.h"
#include "figure/scene/icn-paint.h"
#include "figure/words/icn-metric-words.h"
#include "session/icn-signal.h"

#define SCENE_PADDING 8
#define LEAST_SCENE_WIDTH 230

struct _IcnCards
{
  GtkBox parent_instance;
  GtkWidget *last; /* of the children that have been described so far */
  int n_rows;      /* described in it, if it is a list */
};

G_DEFINE_FINAL_TYPE (IcnCards, icn_cards, GTK_TYPE_BOX)

static GtkWidget *
get_next (IcnCards *self)
{
  return self->last != NULL ? gtk_widget_get_next_sibling (self->last)
                            : gtk_widget_get_first_child (GTK_WIDGET (self));
}

static void
close_list (IcnCards *self)
{
  GtkListBoxRow *spare = NULL;

  while (self->n_rows > 0
         && (spare = gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->last), self->n_rows))
                != NULL)
    gtk_list_box_remove (GTK_LIST_BOX (self->last), GTK_WIDGET (spare));
  self->n_rows = 0;
}

/* Moves on to a child with the style class @kind: the next one if it fits, or else a new one. */
static GtkWidget *
take (IcnCards *self, const char *kind, GtkWidget *(*make) (void) )
{
  GtkWidget *child = get_next (self);

  close_list (self);
  if (child == NULL || !gtk_widget_has_css_class (child, kind))
    {
      child = make ();
      gtk_widget_add_css_class (child, kind);
      gtk_box_insert_child_after (GTK_BOX (self), child, self->last);
    }
  self->last = child;
  return child;
}

void
icn_cards_begin (IcnCards *self)
{
  self->last = NULL;
}

void
icn_cards_end (IcnCards *self)
{
  close_list (self);
  while (get_next (self) != NULL)
    gtk_box_remove (GTK_BOX (self), get_next (self));
}

static GtkWidget *
make_label (void)
{
  return GTK_WIDGET (icn_label_new (NULL, NULL));
}

void
icn_cards_add_heading (IcnCards *self, const char *text)
{
  icn_label_show (GTK_LABEL (take (self, "heading", make_label)), text);
}

void
icn_cards_add_note (IcnCards *self, const char *text)
{
  if (text != NULL)
    icn_label_show (GTK_LABEL (take (self, "note", make_label)), text);
}

static void
on_row_activated (GtkListBox *list, IcnCardRowWidget *row, gpointer data)
{
  icn_card_row_widget_act (row);
}

static GtkWidget *
make_list (void)
{
  GtkWidget *list = gtk_list_box_new ();

  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), NULL);
  return list;
}

void
icn_cards_add_row (IcnCards *self, const IcnCardRow *row)
{
  GtkListBox *list =
      GTK_LIST_BOX (self->n_rows > 0 ? self->last : take (self, "boxed-list", make_list));

  if (gtk_list_box_get_row_at_index (list, self->n_rows) == NULL)
    gtk_list_box_append (list, g_object_new (ICN_TYPE_CARD_ROW_WIDGET, NULL));
  icn_card_row_widget_show (
      ICN_CARD_ROW_WIDGET (gtk_list_box_get_row_at_index (list, self->n_rows++)), row);
}

static GVariant *
wrap_target (IcnTarget target)
{
  return g_variant_new ("(uut)", target.kind, target.flit, target.id);
}

void
icn_cards_add_flit (IcnCards *self, guint64 serial, guint32 flit, const char *title,
                    const char *subtitle)
{
  icn_cards_add_row (self, &(IcnCardRow){ .title = title,
                                          .subtitle = subtitle,
                                          .packet = &serial,
                                          .action = "win.select",
                                          .parameter = wrap_target (
                                              (IcnTarget){ ICN_TARGET_FLIT, flit, serial }) });
}

static void
draw_scene (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_translate (cr, SCENE_PADDING, SCENE_PADDING);
  icn_paint_cairo (g_object_get_data (G_OBJECT (area), "scene"), icn_raster_get_screen_style (),
                   cr);
}

static void
on_scene_clicked (GtkWidget *area, int n_presses, double x, double y)
{
  const IcnTarget target = icn_scene_pick (g_object_get_data (G_OBJECT (area), "scene"),
                                           (IcnPoint){ x - SCENE_PADDING, y - SCENE_PADDING });

  if (target.kind != ICN_TARGET_NONE)
    gtk_widget_activate_action_variant (area, "win.select", wrap_target (target));
}

static GtkWidget *
make_scene_area (void)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_add_css_class (area, "card");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_scene, NULL, NULL);
  ICN_LISTEN (click, "released", on_scene_clicked, area);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  return area;
}

void
icn_cards_add_scene (IcnCards *self, IcnScene *scene, double height)
{
  GtkWidget *area = take (self, "scene", make_scene_area);

  g_object_set_data_full (G_OBJECT (area), "scene", scene, (GDestroyNotify) icn_scene_free);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (area),
                                       (int) ceil (height) + 2 * SCENE_PADDING);
  gtk_widget_queue_draw (area);
}

double
icn_cards_get_scene_width (IcnCards *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * SCENE_PADDING, LEAST_SCENE_WIDTH);
}

static void
icn_cards_class_init (IcnCardsClass *class)
{
}

static void
icn_cards_init (IcnCards *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "cards");
}

IcnCards *
icn_cards_new (void)
{
  return g_object_new (ICN_TYPE_CARDS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}

void
icn_cards_add_count (IcnCards *self, const char *title, const char *subtitle, guint64 count)
{
  g_autofree char *value = g_strdup_printf ("%" G_GUINT64_FORMAT, count);

  icn_cards_add_row (self, &(IcnCardRow){ .title = title, .subtitle = subtitle, .value = value });
}

void
icn_cards_add_number (IcnCards *self, const char *title, const char *subtitle, double number,
                      int decimals)
{
  g_autofree char *value = icn_metric_words_format (number, decimals);

  icn_cards_add_row (self, &(IcnCardRow){ .title = title, .subtitle = subtitle, .value = value });
}

void
icn_cards_add_switch (IcnCards *self, const char *title, const char *subtitle, const char *action,
                      gboolean on)
{
  icn_cards_add_row (self, &(IcnCardRow){ .title = title,
                                          .subtitle = subtitle,
                                          .mark = on ? ICN_MARK_SWITCH_ON : ICN_MARK_SWITCH_OFF,
                                          .action = action });
}

void
icn_cards_add_remainder (IcnCards *self, guint n_items)
{
  icn_cards_add_more (self, n_items, ICN_CARDS_MAX_ROWS);
}

void
icn_cards_add_more (IcnCards *self, guint n_items, guint n_rows)
{
  if (n_items <= n_rows)
    return;

  g_autofree char *text = g_strdup_printf (
      ngettext ("And %u more.", "And %u more.", n_items - n_rows), n_items - n_rows);

  icn_cards_add_note (self, text);
}
