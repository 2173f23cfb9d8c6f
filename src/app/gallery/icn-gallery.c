#include "app/gallery/icn-gallery.h"

#include "app/gallery/icn-thumbnail.h"
#include "app/icn-widgets.h"
#include "app/model/icn-signal.h"
#include "engine/scenario/icn-examples.h"
#include "engine/scenario/icn-keys.h"

struct _IcnGallery
{
  AdwBin parent_instance;
  GtkFlowBox *cards;
  GStrv ids;
  GPtrArray *pictures; /* GtkPicture, one an example */
  guint n_drawn;
  GCancellable *drawing; /* NULL unless a thumbnail is being drawn */
};

G_DEFINE_FINAL_TYPE (IcnGallery, icn_gallery, ADW_TYPE_BIN)

static void draw_next (IcnGallery *self);

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  IcnGallery *self = data;
  g_autoptr (GdkTexture) texture = icn_thumbnail_draw_finish (result);

  if (texture == NULL)
    return;
  gtk_picture_set_paintable (self->pictures->pdata[self->n_drawn++], GDK_PAINTABLE (texture));
  g_clear_object (&self->drawing);
  draw_next (self);
}

static void
draw_next (IcnGallery *self)
{
  if (self->drawing != NULL || self->n_drawn == self->pictures->len
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->drawing = g_cancellable_new ();
  icn_thumbnail_draw_async (self->ids[self->n_drawn], icn_raster_get_screen_style (),
                            gtk_widget_get_scale_factor (GTK_WIDGET (self)), self->drawing,
                            on_drawn, self);
}

static void
stop_drawing (IcnGallery *self)
{
  g_cancellable_cancel (self->drawing);
  g_clear_object (&self->drawing);
}

static void
draw_afresh (IcnGallery *self)
{
  stop_drawing (self);
  self->n_drawn = 0;
  draw_next (self);
}

static GtkWidget *
make_text (const IcnValues *example, const IcnParam *param, const char *css_class)
{
  GtkLabel *label = icn_label_new (icn_values_get_text (example, param), css_class);

  gtk_label_set_max_width_chars (label, 1);
  return GTK_WIDGET (label);
}

/* The picture lies over a frame of a fixed size, so that it has no say in the layout. */
static void
add_card (IcnGallery *self, const char *id)
{
  g_autoptr (IcnValues) example = icn_examples_open (id, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_CONTAIN, NULL);
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "width-request", ICN_THUMBNAIL_WIDTH,
                                   "height-request", ICN_THUMBNAIL_HEIGHT, NULL);
  GtkWidget *content = ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 2, frame,
                                    make_text (example, &icn_param_title, "heading"),
                                    make_text (example, &icn_param_description, "note"));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "overflow",
                                    GTK_OVERFLOW_HIDDEN, "name", id, NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (frame), picture);
  gtk_widget_add_css_class (frame, "paper");
  gtk_widget_add_css_class (button, "card");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.open-example");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  icn_values_get_text (example, &icn_param_title), -1);
  gtk_flow_box_append (self->cards, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
  g_ptr_array_add (self->pictures, picture);
}

static void
on_mapped (IcnGallery *self)
{
  for (guint i = self->pictures->len; self->ids[i] != NULL; i++)
    add_card (self, self->ids[i]);
  draw_next (self);
}

static void
finalize (GObject *object)
{
  g_strfreev (ICN_GALLERY (object)->ids);
  g_ptr_array_unref (ICN_GALLERY (object)->pictures);
  G_OBJECT_CLASS (icn_gallery_parent_class)->finalize (object);
}

static void
icn_gallery_class_init (IcnGalleryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class),
                                               ICN_RESOURCE_PATH "/gallery.ui");
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (class), IcnGallery, cards);
}

static void
icn_gallery_init (IcnGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ids = icn_examples_list ();
  self->pictures = g_ptr_array_new ();
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (stop_drawing), NULL);
  ICN_LISTEN (adw_style_manager_get_default (), "notify::dark", draw_afresh, self);
}

GtkWidget *
icn_gallery_new (void)
{
  return g_object_new (ICN_TYPE_GALLERY, NULL);
}
