#include "app/canvas/icn-layer.h"

#include <string.h>

#include "figure/paint/icn-paint.h"
#include "session/icn-work.h"

typedef struct
{
  IcnScene *scene;
  IcnViewport viewport;
  IcnStyle style;
  double zoom;
  cairo_surface_t *surface;
} Painting;

struct IcnLayer
{
  GtkWidget *widget;
  Painting frame;   /* of the latest frame; it has no scene or surface */
  IcnLayerKey key;  /* likewise */
  gboolean current; /* the latest scene matches that frame */
  Painting *shown;
  GCancellable *painting; /* NULL unless a thread is painting */
};

static void
clear_painting (gpointer data)
{
  Painting *painting = data;

  icn_scene_free (painting->scene);
  g_clear_pointer (&painting->surface, cairo_surface_destroy);
}

static void
release_painting (gpointer painting)
{
  g_atomic_rc_box_release_full (painting, clear_painting);
}

/* The fast painter's stencils need a whole number of screen pixels per pixel of the scene. */
static void
paint_on (const IcnScene *scene, IcnStyle style, cairo_surface_t *surface)
{
  double zoom = 1;

  cairo_surface_get_device_scale (surface, &zoom, NULL);
  if (zoom == floor (zoom))
    {
      icn_paint_pixels (scene, style, surface);
      return;
    }

  cairo_t *cr = cairo_create (surface);
  icn_paint_cairo (scene, style, cr);
  cairo_destroy (cr);
}

static void
paint (Painting *painting)
{
  painting->surface = icn_raster_new_paper (
      painting->style, icn_viewport_get_page (&painting->viewport), painting->zoom);
  paint_on (painting->scene, painting->style, painting->surface);
}

static void
paint_in_thread (GTask *task, gpointer source, gpointer painting, GCancellable *cancellable)
{
  paint (painting);
  g_task_return_boolean (task, TRUE);
}

static void
show_painting (IcnLayer *self, Painting *painting)
{
  g_cancellable_cancel (self->painting);
  g_clear_object (&self->painting);
  g_clear_pointer (&self->shown, release_painting);
  self->shown = painting;
}

static void
on_painted (GObject *source, GAsyncResult *result, gpointer data)
{
  IcnLayer *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  show_painting (self, g_atomic_rc_box_acquire (g_task_get_task_data (G_TASK (result))));
  gtk_widget_queue_draw (self->widget);
}

IcnLayer *
icn_layer_new (GtkWidget *widget)
{
  IcnLayer *self = g_new0 (IcnLayer, 1);

  self->widget = widget;
  return self;
}

void
icn_layer_free (IcnLayer *self)
{
  icn_layer_clear (self);
  g_free (self);
}

void
icn_layer_invalidate (IcnLayer *self)
{
  self->current = FALSE;
}

void
icn_layer_clear (IcnLayer *self)
{
  icn_layer_invalidate (self);
  show_painting (self, NULL);
}

gboolean
icn_layer_begin_frame (IcnLayer *self, const IcnViewport *viewport, double zoom,
                       const IcnLayerKey *key)
{
  const IcnStyle style = icn_raster_get_screen_style ();

  self->current &= icn_viewport_equals (&self->frame.viewport, viewport)
                   && self->frame.style == style && self->frame.zoom == zoom
                   && memcmp (&self->key, key, sizeof *key) == 0;
  self->frame = (Painting){ .viewport = *viewport, .style = style, .zoom = zoom };
  self->key = *key;
  return !self->current && self->painting == NULL;
}

void
icn_layer_set_scene (IcnLayer *self, IcnScene *scene)
{
  Painting *painting = g_atomic_rc_box_dup (sizeof self->frame, &self->frame);

  painting->scene = scene;
  self->current = TRUE;
  if (!icn_raster_is_slow (scene, icn_viewport_get_page (&painting->viewport)))
    {
      paint (painting);
      show_painting (self, painting);
      return;
    }
  self->painting = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->painting, on_painted, self);
  icn_work_run (task, painting, release_painting, paint_in_thread);
}

static void
copy_painting (const Painting *painting, const IcnViewport *viewport, cairo_surface_t *frame)
{
  const double ratio = viewport->scale / painting->viewport.scale;
  cairo_t *cr = cairo_create (frame);

  if (!icn_viewport_equals (&painting->viewport, viewport))
    {
      icn_paint_set_ink (cr, painting->style, ICN_INK_PAPER);
      cairo_paint (cr);
    }
  cairo_translate (cr, round (viewport->origin.x - ratio * painting->viewport.origin.x),
                   round (viewport->origin.y - ratio * painting->viewport.origin.y));
  cairo_scale (cr, ratio, ratio);
  cairo_set_source_surface (cr, painting->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_destroy (cr);
}

/* GTK records and replays the operations on @cr, so it is faster to give it one finished image. */
gboolean
icn_layer_show (const IcnLayer *self, const IcnScene *over, cairo_t *cr)
{
  const IcnViewport *viewport = &self->frame.viewport;
  const double zoom = self->frame.zoom;

  if (self->shown == NULL)
    {
      icn_paint_set_ink (cr, icn_raster_get_screen_style (), ICN_INK_PAPER);
      cairo_paint (cr);
      return FALSE;
    }

  cairo_surface_t *frame =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (zoom * viewport->width),
                                  (int) ceil (zoom * viewport->height));

  cairo_surface_set_device_scale (frame, zoom, zoom);
  copy_painting (self->shown, viewport, frame);
  paint_on (over, icn_raster_get_screen_style (), frame);
  cairo_set_source_surface (cr, frame, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (frame);
  return TRUE;
}

IcnTarget
icn_layer_pick (const IcnLayer *self, const IcnViewport *viewport, IcnPoint point)
{
  if (self->shown == NULL)
    return (IcnTarget){ 0 };
  return icn_scene_pick (
      self->shown->scene,
      icn_viewport_to_page (&self->shown->viewport, icn_viewport_from_page (viewport, point)));
}
