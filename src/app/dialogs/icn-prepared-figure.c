#include "app/dialogs/icn-prepared-figure.h"

#include "engine/base/icn-language.h"
#include "engine/scenario/files/icn-svg-scenario.h"
#include "figure/page/icn-animation.h"
#include "session/icn-work.h"

#define SEEK_SLICE_US 20000

typedef struct
{
  IcnPreparedFigure *prepared_figure;
  gboolean glides;
  IcnExport format;
} Job;

IcnPreparedFigure *
icn_prepared_figure_new (IcnPicture *picture, const IcnSetup *setup, const IcnViewState *view_state,
                         IcnValues *page_keys)
{
  IcnPreparedFigure self = { .picture = picture,
                             .setup = setup != NULL ? icn_setup_ref (setup) : NULL,
                             .view_state = *view_state,
                             .page_keys = page_keys };

  return g_atomic_rc_box_dup (sizeof self, &self);
}

static void
clear_prepared_figure (gpointer data)
{
  IcnPreparedFigure *self = data;

  g_clear_pointer (&self->picture, icn_picture_unref);
  g_clear_pointer (&self->setup, icn_setup_unref);
  g_clear_pointer (&self->layout, icn_layout_free);
  icn_values_free (self->page_keys);
}

void
icn_prepared_figure_unref (IcnPreparedFigure *self)
{
  g_atomic_rc_box_release_full (self, clear_prepared_figure);
}

static void
free_job (gpointer job)
{
  icn_prepared_figure_unref (((Job *) job)->prepared_figure);
  g_free (job);
}

/* Takes ownership of @task. */
static void
run (GTask *task, Job job, GTaskThreadFunc work)
{
  g_atomic_rc_box_acquire (job.prepared_figure);
  icn_work_run (task, g_memdup2 (&job, sizeof job), free_job, work);
  g_object_unref (task);
}

/* A figure of the visible part must use the layout that is on screen. */
static IcnPicture *
draw_still (const IcnPreparedFigure *self, const IcnFigureData *figure_data,
            const IcnPageOptions *options)
{
  IcnFigureRequest request = icn_figure_data_make_request (figure_data, options);

  if (self->layout != NULL)
    {
      request.viewport = &self->viewport;
      request.layout = self->layout;
    }
  return icn_figure_draw (&request);
}

static IcnPicture *
draw (const IcnPreparedFigure *self, gboolean glides, GCancellable *cancellable, GError **error)
{
  const IcnPageOptions options = icn_page_options_read (self->page_keys);
  g_autoptr (IcnSetup) shown = icn_figure_file_choose_setup (self->setup, self->page_keys, error);
  g_autoptr (IcnFigureData) figure_data =
      shown != NULL ? icn_figure_data_new (shown, &self->view_state, cancellable, error) : NULL;

  if (figure_data == NULL)
    return NULL;
  while (!icn_figure_data_seek (figure_data, self->view_state.cycle,
                                g_get_monotonic_time () + SEEK_SLICE_US))
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
  return self->view_state.last_cycle != ICN_NONE ? icn_animation_draw (
             figure_data, self->view_state.last_cycle, &options, glides, cancellable, error)
                                                 : draw_still (self, figure_data, &options);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  IcnPicture *picture = draw (job->prepared_figure, job->glides, cancellable, &error);

  if (picture != NULL)
    g_task_return_pointer (task, picture, (GDestroyNotify) icn_picture_unref);
  else
    g_task_return_error (task, error);
}

void
icn_prepared_figure_draw (IcnPreparedFigure *self, gboolean glides, gpointer source,
                          GCancellable *cancellable, GAsyncReadyCallback done)
{
  run (g_task_new (source, cancellable, done, NULL),
       (Job){ .prepared_figure = self, .glides = glides }, draw_in_thread);
}

static IcnFigureSource
get_source (const IcnPreparedFigure *self)
{
  return (IcnFigureSource){ self->setup, &self->view_state, self->page_keys, self->allows_outside };
}

static char *
make_metadata (const IcnPreparedFigure *self, GError **error)
{
  const IcnFigureSource source = get_source (self);

  return icn_figure_file_make_metadata (self->picture, &source, error);
}

static void
describe_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  const IcnPreparedFigure *self = ((const Job *) job)->prepared_figure;
  const IcnFigureSource figure = get_source (self);
  g_autoptr (GError) obstacle = NULL;
  g_autofree char *metadata = make_metadata (self, &obstacle);

  g_task_return_pointer (
      task,
      metadata != NULL
          ? icn_figure_file_describe_metadata (&figure)
          : ICN_JOIN_SENTENCES (_ ("The file contains no scenario, so it cannot be opened again."),
                                obstacle->message),
      g_free);
}

void
icn_prepared_figure_describe (IcnPreparedFigure *self, gpointer source, GCancellable *cancellable,
                              GAsyncReadyCallback done)
{
  run (g_task_new (source, cancellable, done, NULL), (Job){ .prepared_figure = self },
       describe_in_thread);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  const IcnPreparedFigure *self = ((const Job *) job)->prepared_figure;
  const char *path = g_task_get_name (task);
  g_autofree char *metadata =
      icn_svg_scenario_is_svg_path (path) ? make_metadata (self, NULL) : NULL;
  GError *error = NULL;

  if (icn_export_save (self->picture, metadata, path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
icn_prepared_figure_save (IcnPreparedFigure *self, const char *path, gpointer source,
                          GAsyncReadyCallback done)
{
  GTask *task = g_task_new (source, NULL, done, NULL);

  g_task_set_name (task, path);
  run (task, (Job){ .prepared_figure = self }, save_in_thread);
}

static gboolean
add_provider (GPtrArray *providers, const IcnPreparedFigure *self, IcnExport format, GError **error)
{
  static const char *const types[ICN_N_EXPORTS] = {
    [ICN_EXPORT_SVG] = "image/svg+xml",
    [ICN_EXPORT_PDF] = "application/pdf",
    [ICN_EXPORT_PNG] = "image/png",
  };
  g_autofree char *metadata = format == ICN_EXPORT_SVG ? make_metadata (self, NULL) : NULL;
  g_autoptr (GBytes) bytes = icn_export_write (self->picture, metadata, format, error);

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
  const Job *job = data;
  const IcnPreparedFigure *self = job->prepared_figure;
  const gboolean with_png = self->picture->frames->len == 1
                            && (job->format == ICN_EXPORT_SVG || job->format == ICN_EXPORT_PDF);
  g_autoptr (GPtrArray) providers = g_ptr_array_new_with_free_func (g_object_unref);
  GError *error = NULL;

  if (add_provider (providers, self, job->format, &error)
      && (!with_png || add_provider (providers, self, ICN_EXPORT_PNG, &error)))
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
icn_prepared_figure_copy (IcnPreparedFigure *self, IcnExport format, gpointer source,
                          GAsyncReadyCallback done)
{
  run (g_task_new (source, NULL, done, NULL), (Job){ .prepared_figure = self, .format = format },
       copy_in_thread);
}
