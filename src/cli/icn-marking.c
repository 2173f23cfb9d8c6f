#include "cli/icn-marking.h"

#include "cli/icn-progress.h"
#include "engine/base/icn-output.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/files/icn-scenario.h"
#include "lesson/icn-student-file.h"

#define MAX_DEPTH 4
#define LEAST_SECONDS 20
#define SLOWEST_FACTOR 10

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return icn_text_compare_naturally (*(const char *const *) a, *(const char *const *) b);
}

/* Hidden files come from editors and archivers, so they are skipped silently. Any other skipped
 * file is reported. A symbolic link in a folder could lead to another student's work, so it is not
 * followed. */
static gboolean /* NOLINTNEXTLINE(misc-no-recursion) */
gather (const char *path, guint depth, GPtrArray *files, GError **error)
{
  const char *name = NULL;

  if (depth > 0 && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    {
      g_autofree char *shown = g_filename_display_name (path);

      g_printerr (_ ("icn: %s is left out, since it is a symbolic link.\n"), shown);
      return TRUE;
    }
  if (!g_file_test (path, G_FILE_TEST_IS_DIR) || depth == MAX_DEPTH)
    {
      g_autofree char *shown = g_filename_display_name (path);

      if (depth == 0 || icn_scenario_is_scenario_path (path))
        g_ptr_array_add (files, g_strdup (path));
      else
        g_printerr (_ ("icn: %s is left out, since it does not end in .icn.\n"), shown);
      return depth > 0 || g_file_test (path, G_FILE_TEST_EXISTS)
             || icn_text_load_bytes (path, error) != NULL;
    }

  g_autoptr (GDir) folder = g_dir_open (path, 0, error);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      if (name[0] != '.' && !gather (inner, depth + 1, files, error))
        return FALSE;
    }
  return folder != NULL;
}

/* No file may take much longer than the step's own scenario does on this computer. */
static guint
choose_time_limit (const IcnTask *task)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  icn_task_mark_free (icn_task_mark (task, icn_task_get_start (task), NULL));
  return LEAST_SECONDS + (guint) (SLOWEST_FACTOR * g_timer_elapsed (timer, NULL));
}

/* Returns whether it passed. */
static gboolean
add_file (const IcnTask *task, const char *path, guint max_seconds, GString *csv, JsonArray *marks,
          IcnReport *report)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (IcnTaskMark) mark = icn_student_file_mark (task, path, max_seconds, &failure);
  g_auto (GStrv) names = icn_task_list_names (task);
  g_autofree char *name = g_filename_display_name (path);
  const gboolean passed = mark != NULL && mark->passed;
  const IcnChoice failed =
      mark != NULL ? (IcnChoice){ "fail", _ ("Failed") } : (IcnChoice){ "error", _ ("Not read") };
  const IcnChoice result = passed ? (IcnChoice){ "pass", _ ("Passed") } : failed;
  const char *remarks = mark != NULL ? mark->remarks : failure->message;
  JsonObject *object = icn_json_append_object (marks);

  json_object_set_string_member (object, "file", name);
  json_object_set_string_member (object, "result", result.id);
  json_object_set_string_member (object, "remarks", remarks);
  icn_text_append_cell (csv, name);
  g_string_append_printf (csv, ",%s,%d,", result.id, passed);

  JsonObject *values = icn_json_add_object (object, "values");
  for (guint i = 0; names[i] != NULL; i++)
    {
      json_object_set_string_member (values, names[i], mark != NULL ? mark->values[i] : NULL);
      icn_text_append_cell (csv, mark != NULL ? mark->values[i] : "");
      g_string_append_c (csv, ',');
    }
  icn_text_append_cell (csv, remarks);
  g_string_append_c (csv, '\n');
  ICN_REPORT_ROW (report, name, result.title, remarks);
  return passed;
}

IcnExit
icn_marking_run (const IcnTask *task, const char *const *paths, const char *table,
                 IcnReport *report, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) names = icn_task_list_names (task);
  g_autofree char *columns = g_strjoinv (",", names);
  g_autoptr (GString) csv = g_string_new (NULL);
  g_auto (IcnProgress) progress = icn_progress_begin ();
  guint n_passed = 0;

  for (; *paths != NULL; paths++)
    if (!gather (*paths, 0, files, error))
      return ICN_EXIT_WRONG_INPUT;
  if (files->len == 0)
    return ICN_REFUSE_INPUT (error, _ ("There is no scenario (.icn) to mark."));
  g_ptr_array_sort (files, compare_paths);
  g_string_printf (csv, "file,result,score,%s,remarks\n", columns);
  icn_report_add_paragraph (report, NULL);

  const guint max_seconds = choose_time_limit (task);
  JsonArray *marks = icn_json_add_array (report->json, "marks");
  for (guint i = 0; i < files->len; i++)
    {
      icn_progress_show_share (&progress, (double) i / files->len);
      n_passed += add_file (task, files->pdata[i], max_seconds, csv, marks, report);
    }

  g_autofree char *summary = g_strdup_printf (_ ("%u of %u passed."), n_passed, files->len);
  icn_report_add_paragraph (report, summary);
  icn_json_set_number (report->json, "passed", n_passed);
  icn_json_set_number (report->json, "failed", files->len - n_passed);
  if (table != NULL && !icn_text_save (table, csv->str, csv->len, error))
    return ICN_EXIT_WRONG_INPUT;
  return n_passed == files->len ? ICN_EXIT_DONE : ICN_EXIT_BAD_NEWS;
}
