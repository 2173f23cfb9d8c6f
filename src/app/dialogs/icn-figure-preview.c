#include "app/dialogs/icn-figure-preview.h"

#include "app/canvas/icn-raster.h"
#include "app/icn-widgets.h"
#include "session/icn-work.h"

#define WIDTH 1000
#define HEIGHT 800
#define MM_PER_PIXEL (25.4 / 96)

struct _IcnFigurePreview
{
  GtkBox parent_instance;
  GtkPicture *image;
  GtkLabel *label;
  IcnPicture *picture;
  guint frame;
  gint64 painted_us; /* when its painting began */
  GCancellable *painting;
  guint timer_id;
};

typedef struct
{
  IcnPicture *picture;
  guint frame;
} Job;

G_DEFINE_FINAL_TYPE (IcnFigurePreview, icn_figure_preview, GTK_TYPE_BOX)

static void paint (IcnFigurePreview *self);

static void
free_job (gpointer job)
{
  icn_picture_unref (((Job *) job)->picture);
  g_free (job);
}

static void
paint_in_thread (GTask *task, gpointer preview, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const IcnBox page = job->picture->page;
  const double zoom = fmin (WIDTH / (page.right - page.left), HEIGHT / (page.bottom - page.top));

  g_task_return_pointer (
      task,
      icn_raster_paint_texture (icn_picture_get_frame (job->picture, job->frame)->scene,
                                job->picture->style, page, zoom),
      g_object_unref);
}

static void
on_due (gpointer preview)
{
  IcnFigurePreview *self = preview;

  self->timer_id = 0;
  self->frame = (self->frame + 1) % self->picture->frames->len;
  paint (self);
}

static void
on_painted (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnFigurePreview *self = ICN_FIGURE_PREVIEW (object);
  g_autoptr (GdkPaintable) texture = g_task_propagate_pointer (G_TASK (result), NULL);

  if (texture == NULL)
    return;
  gtk_picture_set_paintable (self->image, texture);
  if (self->picture->frames->len == 1)
    return;

  const double spent = (double) (g_get_monotonic_time () - self->painted_us) / G_USEC_PER_SEC;
  self->timer_id = g_timeout_add_once (
      (guint) (1000
               * fmax (icn_picture_get_frame (self->picture, self->frame)->seconds - spent, 0)),
      on_due, self);
}

static void
paint (IcnFigurePreview *self)
{
  g_autoptr (GTask) task = g_task_new (self, self->painting, on_painted, NULL);
  const Job job = { icn_picture_ref (self->picture), self->frame };

  self->painted_us = g_get_monotonic_time ();
  icn_work_run (task, g_memdup2 (&job, sizeof job), free_job, paint_in_thread);
}

static void
stop (IcnFigurePreview *self)
{
  g_cancellable_cancel (self->painting);
  g_clear_object (&self->painting);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_pointer (&self->picture, icn_picture_unref);
}

static char *
describe (const IcnPicture *picture)
{
  const IcnPoint size = icn_picture_measure (picture);
  g_autofree char *measures =
      g_strdup_printf (_ ("%.0f × %.0f mm"), size.x * MM_PER_PIXEL, size.y * MM_PER_PIXEL);
  guint n_cycles = 0;

  for (guint i = 0; i < picture->frames->len; i++)
    n_cycles += !icn_picture_get_frame (picture, i)->between;
  return n_cycles == 1 ? g_steal_pointer (&measures)
                       : g_strdup_printf (_ ("%s, %u cycles"), measures, n_cycles);
}

void
icn_figure_preview_show (IcnFigurePreview *self, const IcnPicture *picture)
{
  g_autofree char *description = describe (picture);

  stop (self);
  self->picture = icn_picture_ref (picture);
  self->frame = 0;
  self->painting = g_cancellable_new ();
  gtk_label_set_text (self->label, description);
  gtk_widget_set_visible (GTK_WIDGET (self->image), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self->label), FALSE);
  paint (self);
}

void
icn_figure_preview_show_message (IcnFigurePreview *self, const char *sentence)
{
  stop (self);
  gtk_picture_set_paintable (self->image, NULL);
  gtk_label_set_text (self->label, sentence);
  gtk_widget_set_visible (GTK_WIDGET (self->image), FALSE);
  gtk_widget_set_vexpand (GTK_WIDGET (self->label), TRUE);
}

static void
icn_figure_preview_class_init (IcnFigurePreviewClass *class)
{
}

static void
icn_figure_preview_init (IcnFigurePreview *self)
{
  self->image = g_object_new (GTK_TYPE_PICTURE, "vexpand", TRUE, "alternative-text",
                              _ ("A preview of the figure"), NULL);
  self->label = icn_label_new (NULL, "note");
  g_object_set (self->label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->image));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);
  g_signal_connect (self, "destroy", G_CALLBACK (stop), NULL);
}
