#include "app/gallery/icn-card-grid.h"

#include <string.h>

#include "app/gallery/icn-thumbnail.h"
#include "app/icn-widgets.h"
#include "session/icn-signal.h"

#define SPACING 14
#define LEAST_COLUMNS 4

typedef struct
{
  GtkPicture *picture;
  char *words; /* case-folded */
  IcnValues *scenario, *view_keys;
} Card;

struct _IcnCardGrid
{
  AdwBin parent_instance;
  GtkFlowBox *box;
  GArray *cards; /* Card */
  guint n_drawn;
  GCancellable *drawing; /* NULL unless a thumbnail is being drawn */
};

G_DEFINE_FINAL_TYPE (IcnCardGrid, icn_card_grid, ADW_TYPE_BIN)

static void draw_next (IcnCardGrid *self);

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  IcnCardGrid *self = data;
  g_autoptr (GdkTexture) texture = icn_thumbnail_draw_finish (result);

  if (texture == NULL)
    return;
  gtk_picture_set_paintable (g_array_index (self->cards, Card, self->n_drawn++).picture,
                             GDK_PAINTABLE (texture));
  g_clear_object (&self->drawing);
  draw_next (self);
}

static void
draw_next (IcnCardGrid *self)
{
  if (self->drawing != NULL || self->n_drawn == self->cards->len
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const Card *card = &g_array_index (self->cards, Card, self->n_drawn);
  self->drawing = g_cancellable_new ();
  icn_thumbnail_draw_async (card->scenario, card->view_keys, icn_raster_get_screen_style (),
                            gtk_widget_get_scale_factor (GTK_WIDGET (self)), self->drawing,
                            on_drawn, self);
}

static void
stop_drawing (IcnCardGrid *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
}

static void
redraw_all (IcnCardGrid *self)
{
  stop_drawing (self);
  self->n_drawn = 0;
  draw_next (self);
}

static GtkLabel *
make_text (const char *text, const char *css_class)
{
  GtkLabel *label = icn_label_new (text, css_class);

  gtk_label_set_max_width_chars (label, 1);
  return label;
}

/* The picture lies over a frame of a fixed size, so that it does not affect the layout. */
GtkLabel *
icn_card_grid_add (IcnCardGrid *self, const IcnGalleryCard *card)
{
  GtkWidget *picture =
      g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_CONTAIN, NULL);
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", ICN_THUMBNAIL_WIDTH,
                                   "height-request", ICN_THUMBNAIL_HEIGHT, NULL);
  GtkLabel *foot = make_text (NULL, "progress");
  GtkWidget *content =
      ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 2, frame, make_text (card->title, "heading"),
                   make_text (card->description, "note"), foot);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "overflow",
                                    GTK_OVERFLOW_HIDDEN, "name", card->id, NULL);
  g_autofree char *words = g_strjoin (" ", card->id, card->title, card->description, NULL);
  const Card kept = { GTK_PICTURE (picture), g_utf8_casefold (words, -1),
                      icn_values_copy (card->scenario),
                      card->view_keys != NULL ? icn_values_copy (card->view_keys) : NULL };

  g_object_set (foot, "visible", FALSE, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), picture);
  gtk_widget_add_css_class (frame, "paper");
  gtk_widget_add_css_class (button, "card");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", card->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), card->action);
  icn_widget_set_label (button, card->title);
  gtk_flow_box_append (self->box, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  g_array_append_val (self->cards, kept);
  draw_next (self);
  return foot;
}

guint
icn_card_grid_search (IcnCardGrid *self, const char *query)
{
  g_autofree char *folded = g_utf8_casefold (query, -1);
  g_auto (GStrv) wanted = g_strsplit (folded, " ", -1);
  guint n_shown = 0;

  for (guint i = 0; i < self->cards->len; i++)
    {
      gboolean shown = TRUE;

      for (guint k = 0; wanted[k] != NULL; k++)
        shown &= strstr (g_array_index (self->cards, Card, i).words, wanted[k]) != NULL;
      gtk_widget_set_visible (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->box, (int) i)),
                              shown);
      n_shown += shown;
    }
  return n_shown;
}

static void
clear_card (gpointer data)
{
  Card *card = data;

  g_free (card->words);
  icn_values_free (card->scenario);
  g_clear_pointer (&card->view_keys, icn_values_free);
}

static void
icn_card_grid_class_init (IcnCardGridClass *class)
{
}

static void
icn_card_grid_init (IcnCardGrid *self)
{
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                            TRUE, "min-children-per-line", LEAST_COLUMNS, "valign", GTK_ALIGN_START,
                            "column-spacing", SPACING, "row-spacing", SPACING, NULL);
  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));
  g_array_set_clear_func (self->cards, clear_card);
  ICN_OWN (self, cards, g_array_unref);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
  g_signal_connect_after (self, "map", G_CALLBACK (draw_next), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (stop_drawing), NULL);
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", redraw_all, self);
}
