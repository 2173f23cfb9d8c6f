#include "icn-test-booksim.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-format.h"
#include "engine/scenario/files/icn-scenario.h"
#include "icn-test-setup.h"

#define MIN_SEEDS 8
#define MAX_SEEDS 200

typedef void (*TakeRow) (IcnTestCase *self, double first, double second);

static void
free_case (gpointer data)
{
  IcnTestCase *self = data;

  g_free (self->name);
  g_free (self->path);
  g_array_unref (self->points);
  g_free (self);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(IcnTestCase *const *) a)->name, (*(IcnTestCase *const *) b)->name);
}

/* An empty cell is a run that did not end. */
static double
get_cell (GStrv header, GStrv cells, const char *column)
{
  guint i = 0;

  while (header[i] != NULL && !g_str_equal (header[i], column))
    i++;
  g_assert_cmpuint (i, <, g_strv_length (cells));
  return cells[i][0] != '\0' ? g_ascii_strtod (cells[i], NULL) : INFINITY;
}

static void
read_table (const GPtrArray *cases, const char *path, const char *first, const char *second,
            TakeRow take_row)
{
  g_auto (GStrv) lines = icn_text_load_lines (path, NULL);
  g_auto (GStrv) header = lines != NULL && lines[0] != NULL ? g_strsplit (lines[0], ",", -1) : NULL;

  for (guint i = 1; header != NULL && lines[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], ",", -1);

      for (guint c = 0; c < cases->len; c++)
        if (g_strcmp0 (((IcnTestCase *) cases->pdata[c])->name, cells[0]) == 0)
          take_row (cases->pdata[c], get_cell (header, cells, first),
                    get_cell (header, cells, second));
    }
}

static void
take_summary (IcnTestCase *self, double zero_load_cycles, double saturation)
{
  self->zero_load_cycles = zero_load_cycles;
  self->saturation = saturation;
}

static void
take_point (IcnTestCase *self, double load, double latency_cycles)
{
  g_array_append_vals (self->points, &(IcnTestPoint){ load, latency_cycles }, 1);
}

GPtrArray *
icn_test_cases_load (const char *folder)
{
  GPtrArray *cases = g_ptr_array_new_with_free_func (free_case);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  g_autofree char *summary = g_build_filename (folder, "summary.csv", NULL);
  g_autofree char *curves = g_build_filename (folder, "curves.csv", NULL);
  const char *name = NULL;

  g_assert_no_error (error);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, ".md") || !icn_format_is_booksim_configuration (path))
        continue;

      IcnTestCase *self = g_new0 (IcnTestCase, 1);

      self->name =
          g_strndup (name, strlen (name) - (g_str_has_suffix (name, ".cfg") ? strlen (".cfg") : 0));
      self->path = g_canonicalize_filename (path, NULL);
      self->points = g_array_new (FALSE, FALSE, sizeof (IcnTestPoint));
      g_ptr_array_add (cases, self);
    }
  g_ptr_array_sort (cases, compare_names);
  read_table (cases, summary, "zero_load_latency", "saturation", take_summary);
  read_table (cases, curves, "load", "mean_latency", take_point);
  return cases;
}

static void
save_table (const GString *text, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  icn_text_save (path, text->str, text->len, &error);
  g_assert_no_error (error);
}

void
icn_test_cases_save (const GPtrArray *cases, const char *folder)
{
  g_autoptr (GString) summary = g_string_new ("case,zero_load_latency,saturation\n");
  g_autoptr (GString) curves = g_string_new ("case,load,mean_latency\n");

  for (guint c = 0; c < cases->len; c++)
    {
      const IcnTestCase *self = cases->pdata[c];

      if (self->points->len > 0)
        g_string_append_printf (summary, "%s,%.2f,%.3f\n", self->name, self->zero_load_cycles,
                                self->saturation);
      for (guint i = 0; i < icn_test_case_count_compared (self); i++)
        g_string_append_printf (curves, "%s,%.3f,%.2f\n", self->name,
                                g_array_index (self->points, IcnTestPoint, i).load,
                                g_array_index (self->points, IcnTestPoint, i).latency_cycles);
    }
  save_table (summary, folder, "summary.csv");
  save_table (curves, folder, "curves.csv");
}

static IcnValues *
open_case (const IcnTestCase *self)
{
  g_autoptr (GError) error = NULL;
  IcnValues *scenario = icn_scenario_open (self->path, &error);

  g_assert_no_error (error);
  return scenario;
}

IcnSetup *
icn_test_case_set_up (const IcnTestCase *self, double load, guint seed)
{
  g_autoptr (IcnValues) scenario = open_case (self);
  g_autofree char *pairs =
      g_strdup_printf ("load=%g seed=%u warmup=%d cycles=%d drain=true", load, seed,
                       ICN_TEST_PERIOD_CYCLES, ICN_TEST_MEASURED_PERIODS * ICN_TEST_PERIOD_CYCLES);
  g_autoptr (GError) error = NULL;

  icn_values_set_pairs (scenario, pairs);

  IcnSetup *setup = icn_setup_new (scenario, NULL, &error);

  g_assert_no_error (error);
  return setup;
}

static double
run_seed (const IcnTestCase *self, double load, guint seed)
{
  g_autoptr (IcnSetup) setup = icn_test_case_set_up (self, load, seed);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  return run->status == ICN_RUN_FINISHED ? icn_run_get_measured_means (run->sim).latency_cycles
                                         : INFINITY;
}

double
icn_test_case_measure_latency (const IcnTestCase *self, double load, guint n_seeds)
{
  double cycles = 0;

  for (guint seed = 1; seed <= n_seeds; seed++)
    cycles += run_seed (self, load, seed);
  return cycles / n_seeds;
}

double
icn_test_case_estimate_latency (const IcnTestCase *self, double load)
{
  double sum = 0;
  double sum_of_squares = 0;

  for (guint n = 1;; n++)
    {
      const double cycles = run_seed (self, load, n);

      sum += cycles;
      sum_of_squares += cycles * cycles;

      const double mean = sum / n;
      if (isinf (mean) || n == MAX_SEEDS
          || (n >= MIN_SEEDS
              && (sum_of_squares / n - mean * mean) / (n - 1)
                     <= pow (ICN_TEST_PRECISION * mean, 2)))
        return mean;
    }
}

guint
icn_test_case_count_compared (const IcnTestCase *self)
{
  guint n = 0;

  while (n < self->points->len
         && g_array_index (self->points, IcnTestPoint, n).load
                <= ICN_TEST_COMPARED_SHARE * self->saturation + 1e-9)
    n++;
  return n;
}

/* UGAL's choices feed on its own queues, which makes small differences grow. */
static gboolean
weighs_load (const IcnTestCase *self)
{
  g_autoptr (IcnValues) scenario = open_case (self);

  return g_str_has_prefix (icn_values_lookup (scenario, "routing"), "ugal");
}

double
icn_test_case_get_latency_tolerance (const IcnTestCase *self)
{
  return weighs_load (self) ? 0.1 : 0.05;
}

double
icn_test_case_get_saturation_tolerance (const IcnTestCase *self)
{
  return weighs_load (self) ? 0.04 : 0.02;
}
