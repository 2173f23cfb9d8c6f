/* icn sweep: runs a scenario's experiment. */
#include <glib/gstdio.h>
#include <string.h>

#include "cli/icn-command.h"
#include "cli/icn-parts.h"
#include "cli/icn-progress.h"
#include "cli/icn-sweep-report.h"
#include "cli/icn-table-report.h"
#include "engine/base/icn-text.h"
#include "engine/scenario/files/icn-arguments.h"
#include "engine/scenario/keys/icn-variation.h"
#include "engine/sweep/icn-sweep-table.h"
#include "engine/tables/icn-key-sweep.h"
#include "figure/charts/icn-charts.h"
#include "figure/page/icn-page-options.h"
#include "figure/paint/icn-export.h"
#include "figure/views/icn-view-state.h"

#define MAX_JOBS 1024

static struct
{
  GStrv variations;
  char *shard, *folder;
  gboolean merge;
  int n_jobs;
} given;

static const IcnParam *const params[] = { &icn_param_chart, &icn_param_theory, &icn_param_log,
                                          ICN_PAGE_PARAMS, NULL };

typedef struct
{
  GStrv words; /* that describe the sweep */
  IcnArguments *arguments;
  IcnSweep *sweep;
  GPtrArray *parts; /* to merge */
  IcnShard shard;
  IcnJournal *journal; /* may be NULL */
  IcnProgress progress;
  GCancellable *cancellable;
  GError *failure; /* from writing the journal */
} Task;

static void
clear_task (Task *self)
{
  g_strfreev (self->words);
  g_clear_pointer (&self->arguments, icn_arguments_free);
  g_clear_pointer (&self->sweep, icn_sweep_free);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_clear_pointer (&self->journal, icn_journal_free);
  g_object_unref (self->cancellable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Task, clear_task)

static gboolean
check_options (Task *self, const IcnCall *call, GError **error)
{
  if (given.n_jobs < 0 || given.n_jobs > MAX_JOBS)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("--jobs must be from 1 to %u, or 0 for one job per core."), MAX_JOBS);
  if (given.shard != NULL && (given.merge || call->output != NULL || call->table != NULL))
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("A shard only writes its own part. When all shards are done, use --merge with --csv or --plot."));
  return (given.shard == NULL || icn_parts_parse_shard (given.shard, &self->shard, error))
         && (call->output == NULL || icn_export_find (call->output, error) != ICN_N_EXPORTS);
}

static gboolean
is_chart_word (const char *word)
{
  for (guint i = 0; params[i] != NULL; i++)
    if (g_str_has_prefix (word, params[i]->key) && word[strlen (params[i]->key)] == '=')
      return TRUE;
  return FALSE;
}

/* Each part records the command line that made it, so a merge does not need to repeat it. */
static gboolean
read_words (Task *self, const char *const *words, GError **error)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *variations =
      given.variations != NULL ? g_strjoinv (" ", given.variations) : NULL;
  g_autofree char *vary = g_strconcat (icn_param_vary.key, "=", variations, NULL);
  gboolean described = variations != NULL;
  gboolean placed = FALSE;

  for (const char *const *word = words; *word != NULL; word++)
    if (given.merge && icn_parts_is_place (*word))
      {
        g_strv_builder_add (builder, *word);
        placed = TRUE;
      }
    else
      described |= !is_chart_word (*word);
  if (!placed || given.folder != NULL)
    g_strv_builder_add (builder, given.folder != NULL ? given.folder : ICN_USUAL_PARTS_FOLDER);

  g_auto (GStrv) places = g_strv_builder_end (builder);
  self->parts = given.merge ? icn_parts_open ((const char *const *) places, error) : NULL;
  if (given.merge && self->parts == NULL)
    return FALSE;
  if (given.merge && !described)
    g_strv_builder_addv (kept, (const char **) ((const IcnJournal *) self->parts->pdata[0])->words);
  for (; *words != NULL; words++)
    if (!given.merge || !icn_parts_is_place (*words))
      g_strv_builder_add (kept, *words);
  if (variations != NULL)
    g_strv_builder_add (kept, vary);
  self->words = g_strv_builder_end (kept);
  self->arguments = icn_arguments_parse ((const char *const *) self->words, params, error);
  return self->arguments != NULL;
}

static gboolean
keeps_journal (void)
{
  return given.shard != NULL || given.folder != NULL;
}

/* A plain sweep keeps its journal in the cache folder until it is done. If the journal cannot be
 * written there, the sweep runs without one. */
static gboolean
resume (Task *self, GError **error)
{
  g_autofree char *fingerprint = icn_sweep_make_fingerprint (self->sweep);
  g_autofree char *name = g_strconcat (fingerprint, ICN_JOURNAL_SUFFIX, NULL);
  g_autofree char *path =
      keeps_journal () ? icn_parts_make_path (
          given.folder != NULL ? given.folder : ICN_USUAL_PARTS_FOLDER, self->shard)
                       : g_build_filename (g_get_user_cache_dir (), GETTEXT_PACKAGE, name, NULL);
  GError **fatal = keeps_journal () ? error : NULL;

  self->journal =
      icn_journal_begin (path, self->sweep, self->shard, (const char *const *) self->words, fatal);

  const int n_points =
      self->journal != NULL ? icn_journal_recall (self->journal, self->sweep, fatal) : -1;
  if (n_points > 0)
    g_printerr (ngettext ("icn: Resuming, with %d point already done.\n",
                          "icn: Resuming, with %d points already done.\n", n_points),
                n_points);
  return n_points >= 0 || !keeps_journal ();
}

static void
on_changed (const IcnSweep *sweep, guint index, const IcnReading *fresh, gpointer data)
{
  Task *self = data;

  if (fresh != NULL && self->journal != NULL && self->failure == NULL
      && !icn_journal_add (self->journal, index, fresh, keeps_journal () ? &self->failure : NULL)
      && keeps_journal ())
    g_cancellable_cancel (self->cancellable);
  icn_progress_show_share (&self->progress, icn_sweep_estimate_progress (sweep));
}

static gboolean
simulate (Task *self, GError **error)
{
  const IcnSweepOptions options = { .n_threads = (guint) given.n_jobs,
                                    .shard = self->shard,
                                    .listener = on_changed,
                                    .data = self,
                                    .cancellable = self->cancellable };

  self->progress = icn_progress_begin ();
  icn_sweep_run (self->sweep, &options);
  icn_progress_clear (&self->progress);
  if (self->failure == NULL)
    return self->journal == NULL || !keeps_journal () || icn_journal_finish (self->journal, error);
  g_propagate_error (error, g_steal_pointer (&self->failure));
  return FALSE;
}

static void
report_shard (const Task *self, IcnReport *report)
{
  g_autofree char *name = g_filename_display_name (self->journal->path);
  g_autofree char *line = g_strdup_printf (
      _ ("Part %u of %u is in %s. When all parts are done, “icn sweep --merge” joins them."),
      self->shard.index + 1, self->shard.count, name);

  icn_json_set_number (report->json, "shard", self->shard.index + 1);
  icn_json_set_number (report->json, "shards", self->shard.count);
  json_object_set_string_member (report->json, "part", name);
  icn_report_add_paragraph (report, line);
}

/* Adds the remedy to an @error about a word such as vcs=1,2,4, which was meant for --vary. */
static void
suggest_varying (const char *const *words, GError *error)
{
  for (; *words != NULL; words++)
    {
      g_autoptr (GPtrArray) variations = icn_variations_parse (*words, NULL);
      const IcnVariation *meant =
          variations != NULL && variations->len == 1 ? variations->pdata[0] : NULL;

      if (meant != NULL && g_strv_length (meant->texts) > 1
          && g_strcmp0 (icn_error_get_key (error), meant->param->key) == 0)
        {
          g_autofree char *cause = error->message;
          g_autofree char *shown = icn_text_excerpt (*words);

          error->message =
              g_strdup_printf (_ ("%s To run each value, write --vary %s."), cause, shown);
          return;
        }
    }
}

static void
warn_of_unused_keys (const IcnCall *call, const IcnValues *extras,
                     const IcnExperimentKind *experiment, guint chart)
{
  for (guint i = 0; params[i] != NULL && call->output == NULL && given.shard == NULL; i++)
    if (!given.merge && icn_values_lookup (extras, params[i]->key) != NULL)
      g_printerr (_ ("icn: %s: This key has an effect only with --plot.\n"), params[i]->key);
  for (const char *const *word = call->words; *word != NULL; word++)
    if (g_str_has_prefix (*word, "load=") && experiment->axis == &icn_param_load
        && !experiment->charts[chart].is_of_one_run)
      g_printerr (_ ("icn: load: A sweep chooses its own loads. To list them, write --vary %s.\n"),
                  *word);
}

static void
remark_on_curves (const IcnSweep *sweep)
{
  g_autoptr (GPtrArray) setups = g_ptr_array_new ();

  for (guint i = 0; i < sweep->curves->len; i++)
    g_ptr_array_add (setups, ((const IcnCurve *) sweep->curves->pdata[i])->setup);
  icn_sweep_report_remark (setups);
  if (sweep->remark != NULL)
    g_printerr ("icn: %s\n", sweep->remark);
}

/* A table keeps no journal, so it cannot be resumed or split into shards. */
static gboolean
tabulate (const IcnCall *call, const IcnArguments *arguments, IcnReport *report, GError **error)
{
  if (given.shard != NULL || given.merge || given.folder != NULL)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("--shard, --merge and --parts are for curves. They cannot be used with measures=."));

  g_autoptr (IcnMeasureTable) table = icn_key_sweep_new (arguments->scenario, NULL, error);
  if (table == NULL)
    {
      suggest_varying (call->words, *error);
      return FALSE;
    }
  if (!icn_table_report_check (table, call, error))
    return FALSE;

  g_autoptr (GPtrArray) setups = g_ptr_array_new ();
  for (guint i = 0; i < table->rows->len; i++)
    g_ptr_array_add (setups, icn_measure_table_get_row (table, i)->setup);
  icn_sweep_report_remark (setups);
  icn_measure_table_fill (table, (guint) given.n_jobs, NULL);
  icn_table_report_add (table, report);

  /* A table can be valid even if its scenario is complete only with one of the varied values. */
  g_autoptr (IcnSetup) whole =
      call->output != NULL ? icn_setup_new (arguments->scenario, setups->pdata[0], NULL) : NULL;
  return icn_table_report_save (table, call, whole != NULL ? whole : setups->pdata[0],
                                arguments->extras, error);
}

static IcnExit
run_sweep (const IcnCall *call, IcnReport *report, GError **error)
{
  g_auto (Task) task = { .shard = { 0, 1 }, .cancellable = g_cancellable_new () };

  if (!check_options (&task, call, error))
    return ICN_EXIT_WRONG_INPUT;

  const gboolean read = read_words (&task, call->words, error);
  if (read && icn_values_get_text (task.arguments->scenario, &icn_param_measures)[0] != '\0')
    return tabulate (call, task.arguments, report, error) ? ICN_EXIT_DONE : ICN_EXIT_WRONG_INPUT;
  if (read)
    task.sweep = icn_sweep_new (task.arguments->scenario, NULL, error);
  if (task.sweep == NULL)
    {
      suggest_varying (call->words, *error);
      return ICN_EXIT_WRONG_INPUT;
    }

  const guint chart =
      icn_view_state_find_chart (task.sweep->experiment, task.arguments->extras, error);
  if (chart == ICN_NONE)
    return ICN_EXIT_WRONG_INPUT;
  warn_of_unused_keys (call, task.arguments->extras, task.sweep->experiment, chart);
  remark_on_curves (task.sweep);
  if (!(given.merge ? icn_parts_merge (task.parts, task.sweep, error) : resume (&task, error))
      || !simulate (&task, error))
    return ICN_EXIT_WRONG_INPUT;
  if (given.shard != NULL)
    {
      report_shard (&task, report);
      return ICN_EXIT_DONE;
    }
  if ((call->table != NULL && !icn_sweep_table_save (task.sweep->curves, call->table, error))
      || (call->output != NULL
          && !icn_sweep_report_plot (task.sweep, task.arguments->scenario, task.arguments->extras,
                                     call->output, NULL, error)))
    return ICN_EXIT_WRONG_INPUT;
  if (task.journal != NULL && !keeps_journal ())
    g_unlink (task.journal->path);
  icn_sweep_report_add (task.sweep, report);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_sweep = {
  .id = "sweep",
  .usage = N_ ("[FILE] [--vary KEY=A,B] [measures=MEASURE,...] [key=value ...]"),
  .summary = N_ (
      "Run an experiment such as latency against load, or tabulate any measures against any keys"),
  .params = params,
  .plain_words = TRUE,
  .file_option = { "plot", 'o', N_ ("Draw the curves, as SVG, PDF or PNG"), FALSE },
  .table_help = N_ ("Write a row for each point"),
  .options =
      (const GOptionEntry[]){
          { "vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.variations,
            N_ ("Sweep one curve per value. This option may be repeated. Separate values that contain commas by “;”. load=… lists the loads, ranks=… lists the points of a speedup curve, and message-bytes=… lists the message sizes."),
            N_ ("KEY=A,B") },
          { "jobs", 'j', 0, G_OPTION_ARG_INT, &given.n_jobs,
            N_ ("The number of runs at a time. The default is one per core"), N_ ("N") },
          { "shard", 0, 0, G_OPTION_ARG_FILENAME, &given.shard,
            N_ ("Do only part I of N, counted from 1"), N_ ("I/N") },
          { "merge", 0, 0, G_OPTION_ARG_NONE, &given.merge,
            N_ ("Join the parts into the whole sweep"), NULL },
          { "parts", 0, 0, G_OPTION_ARG_FILENAME, &given.folder,
            N_ ("The folder that holds the parts. The default is icn-parts"), N_ ("FOLDER") },
          G_OPTION_ENTRY_NULL },
  .run = run_sweep,
};
