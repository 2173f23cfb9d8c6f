#include "app/dialogs/icn-file-preview.h"

#include <string.h>

#include "app/icn-widgets.h"
#include "engine/base/icn-language.h"
#include "engine/scenario/files/icn-scenario.h"
#include "session/icn-work.h"

#define SHOWN_LINES 200
#define SHOWN_COLUMNS 200

typedef struct
{
  IcnSetup *setup;
  IcnLayout *layout;
  char *path;
  gboolean allows_outside;
  gboolean saves;
} Job;

struct _IcnFilePreview
{
  AdwBin parent_instance;
  GtkLabel *text, *notes;
  const GTask *latest;
};

static guint checked_signal;

G_DEFINE_FINAL_TYPE (IcnFilePreview, icn_file_preview, ADW_TYPE_BIN)

static void
free_job (gpointer data)
{
  Job *job = data;

  icn_setup_unref (job->setup);
  icn_layout_free (job->layout);
  g_free (job->path);
  g_free (job);
}

static void
convert_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (IcnConversion) conversion =
      icn_conversion_new (job->setup, job->layout, job->path, job->allows_outside, &error);

  if (conversion != NULL && (!job->saves || icn_conversion_save (conversion, job->path, &error)))
    g_task_return_pointer (task, g_steal_pointer (&conversion),
                           (GDestroyNotify) icn_conversion_free);
  else
    g_task_return_error (task, error);
}

/* Returns a borrowed pointer to the task, which is valid until @done has been called. */
static const GTask *
start_job (gpointer source, const IcnDocument *document, Job job, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, done, NULL);

  job.setup = icn_setup_ref (icn_document_get_setup (document));
  job.layout = icn_layout_copy (icn_document_get_layout (document));
  g_task_set_name (task, job.path);
  icn_work_run (task, g_memdup2 (&job, sizeof job), free_job, convert_in_thread);
  return task;
}

static char *
copy_start (const char *text)
{
  GString *start = g_string_new (NULL);

  for (guint line = 0; line < SHOWN_LINES && *text != '\0'; line++)
    {
      const char *end = text + strcspn (text, "\n");
      const char *cut = text;

      for (guint column = 0; column < SHOWN_COLUMNS && cut < end; column++)
        cut = g_utf8_next_char (cut);
      g_string_append (g_string_append_len (start, text, cut - text), cut < end ? "…\n" : "\n");
      text = end + (*end != '\0');
    }
  return g_string_free (g_string_append (start, *text != '\0' ? "…" : ""), FALSE);
}

static void
on_converted (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnFilePreview *self = ICN_FILE_PREVIEW (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnConversion) conversion = g_task_propagate_pointer (G_TASK (result), &error);

  if (G_TASK (result) != self->latest || adw_bin_get_child (ADW_BIN (self)) == NULL)
    return;
  if (conversion == NULL)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->notes), "error");
      icn_label_show (self->notes, error->message);
      gtk_label_set_text (self->text, "");
    }
  else
    {
      g_autofree char *scenario = conversion->scenario != NULL
                                      ? icn_scenario_spell (conversion->scenario, g_get_home_dir ())
                                      : NULL;
      g_autofree char *start = copy_start (scenario != NULL ? scenario : conversion->text->str);
      g_autofree char *notes = icn_language_join ((const char *const *) conversion->notes->pdata,
                                                  conversion->notes->len);

      icn_label_show (
          self->notes,
          notes[0] != '\0'
              ? notes
              : _ (
                  "This one file holds the whole scenario with its comments, and any network, script, tables or trace that it uses."));
      gtk_label_set_text (self->text, start);
    }
  g_signal_emit (self, checked_signal, 0, conversion != NULL);
}

void
icn_file_preview_show (IcnFilePreview *self, const IcnDocument *document, const char *extension,
                       gboolean allows_outside)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->notes), "error");
  icn_label_show (self->notes, _ ("Converting…"));
  gtk_label_set_text (self->text, "");
  self->latest = start_job (
      self, document,
      (Job){ .path = g_strconcat (".", extension, NULL), .allows_outside = allows_outside },
      on_converted);
}

void
icn_file_preview_save (gpointer source, const IcnDocument *document, const char *path,
                       gboolean allows_outside, GAsyncReadyCallback done)
{
  start_job (source, document,
             (Job){ .path = g_strdup (path), .allows_outside = allows_outside, .saves = TRUE },
             done);
}

static void
icn_file_preview_class_init (IcnFilePreviewClass *class)
{
  checked_signal = ICN_SIGNAL_NEW (class, "checked", 1, G_TYPE_BOOLEAN);
}

static void
icn_file_preview_init (IcnFilePreview *self)
{
  self->text = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "yalign", 0.0F, "css-classes",
                             (const char *const[]){ "monospace", "file-text", NULL }, NULL);
  self->notes = icn_label_new (NULL, NULL);

  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "vexpand", TRUE, "css-classes",
                    (const char *const[]){ "card", NULL }, NULL);

  adw_bin_set_child (ADW_BIN (self),
                     ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 12, self->notes, scroller));
}
