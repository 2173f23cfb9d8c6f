#include "app/dialogs/icn-offprint.h"

#include "app/model/icn-work.h"
#include "figure/views/icn-film.h"

#define SEEK_SLICE_US 20000

typedef struct
{
  IcnOffprint *offprint;
  gboolean glides;
  IcnExport format;
} Order;

IcnOffprint *
icn_offprint_new (IcnPicture *picture, const IcnSetup *setup, const IcnShot *shot,
                  IcnValues *print_keys)
{
  IcnOffprint self = { picture, setup != NULL ? icn_setup_ref (setup) : NULL, *shot, print_keys };

  return g_atomic_rc_box_dup (sizeof self, &self);
}

static void
clear_offprint (gpointer data)
{
  IcnOffprint *self = data;

  g_clear_pointer (&self->picture, icn_picture_unref);
  g_clear_pointer (&self->setup, icn_setup_unref);
  icn_values_free (self->print_keys);
}

void
icn_offprint_unref (IcnOffprint *self)
{
  g_atomic_rc_box_release_full (self, clear_offprint);
}

static void
free_order (gpointer order)
{
  icn_offprint_unref (((Order *) order)->offprint);
  g_free (order);
}

/* Takes @task. */
static void
run (GTask *task, Order order, GTaskThreadFunc work)
{
  g_atomic_rc_box_acquire (order.offprint);
  icn_work_run (task, g_memdup2 (&order, sizeof order), free_order, work);
  g_object_unref (task);
}

static void
film_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  const IcnShot *shot = &order->offprint->shot;
  const IcnPrint print = icn_print_read (order->offprint->print_keys);
  GError *error = NULL;
  g_autoptr (IcnSubject) subject =
      icn_subject_new (order->offprint->setup, shot, cancellable, &error);

  while (error == NULL
         && !icn_subject_seek (subject, shot->cycle, g_get_monotonic_time () + SEEK_SLICE_US))
    g_cancellable_set_error_if_cancelled (cancellable, &error);

  IcnPicture *picture = error == NULL ? icn_film_draw (subject, shot->last_cycle, &print,
                                                       order->glides, cancellable, &error)
                                      : NULL;
  if (picture != NULL)
    g_task_return_pointer (task, picture, (GDestroyNotify) icn_picture_unref);
  else
    g_task_return_error (task, error);
}

void
icn_offprint_film (IcnOffprint *self, gboolean glides, gpointer source, GCancellable *cancellable,
                   GAsyncReadyCallback done)
{
  run (g_task_new (source, cancellable, done, NULL), (Order){ .offprint = self, .glides = glides },
       film_in_thread);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer order, GCancellable *cancellable)
{
  const IcnOffprint *self = ((const Order *) order)->offprint;
  GError *error = NULL;

  if (icn_figure_file_save (self->picture, self->setup, &self->shot, self->print_keys,
                            g_task_get_name (task), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
icn_offprint_save (IcnOffprint *self, const char *path, gpointer source, GAsyncReadyCallback done)
{
  GTask *task = g_task_new (source, NULL, done, NULL);

  g_task_set_name (task, path);
  run (task, (Order){ .offprint = self }, save_in_thread);
}

static gboolean
add_provider (GPtrArray *providers, const IcnPicture *picture, IcnExport format, GError **error)
{
  static const char *const types[ICN_N_EXPORTS] = {
    [ICN_EXPORT_SVG] = "image/svg+xml",
    [ICN_EXPORT_PDF] = "application/pdf",
    [ICN_EXPORT_PNG] = "image/png",
  };
  g_autoptr (GBytes) bytes = icn_export_write (picture, format, error);

  if (bytes == NULL)
    return FALSE;

  g_autofree char *text = types[format] == NULL
                              ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                              : NULL;
  g_ptr_array_add (providers, text != NULL
                                  ? gdk_content_provider_new_typed (G_TYPE_STRING, text)
                                  : gdk_content_provider_new_for_bytes (types[format], bytes));
  return TRUE;
}

static void
copy_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  const IcnOffprint *self = order->offprint;
  const gboolean with_png = self->picture->frames->len == 1
                            && (order->format == ICN_EXPORT_SVG || order->format == ICN_EXPORT_PDF);
  g_autoptr (GPtrArray) providers = g_ptr_array_new_with_free_func (g_object_unref);
  GError *error = NULL;

  if ((order->format != ICN_EXPORT_SVG
       || icn_figure_file_attach (self->picture, self->setup, &self->shot, self->print_keys,
                                  g_get_home_dir (), &error))
      && add_provider (providers, self->picture, order->format, &error)
      && (!with_png || add_provider (providers, self->picture, ICN_EXPORT_PNG, &error)))
    {
      g_ptr_array_set_free_func (providers, NULL);
      g_task_return_pointer (
          task,
          gdk_content_provider_new_union ((GdkContentProvider **) providers->pdata, providers->len),
          g_object_unref);
    }
  else
    g_task_return_error (task, error);
}

void
icn_offprint_copy (IcnOffprint *self, IcnExport format, gpointer source, GAsyncReadyCallback done)
{
  run (g_task_new (source, NULL, done, NULL), (Order){ .offprint = self, .format = format },
       copy_in_thread);
}
