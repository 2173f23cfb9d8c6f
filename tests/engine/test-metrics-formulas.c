/* Every family's formulas against brute force, and their text against their values. */
#include <stdlib.h>
#include <string.h>

#include "test-metrics-brute.h"

/* Reads a formula as a student would. */
typedef struct
{
  const char *at;
  const char *formula;
  guint index; /* the i of a sum */
} Reader;

static double read_sum (Reader *reader);

static gboolean
skip (Reader *reader, const char *text)
{
  if (!g_str_has_prefix (reader->at, text))
    return FALSE;
  reader->at += strlen (text);
  return TRUE;
}

/* Returns NAN after the last of a list. */
static double
look_up (const Reader *reader, char symbol, guint index)
{
  const char *value = strstr (reader->formula, (const char[]){ ' ', symbol, ' ', '=', ' ', '\0' });

  g_assert_nonnull (value);
  value += 5;
  if (*value != '(')
    return g_ascii_strtod (value, NULL);
  for (; index > 0 && *value != ')'; index--)
    value = strpbrk (value + 1, ",)");
  return *value == ')' ? NAN : g_ascii_strtod (value + 1, NULL);
}

/* NOLINTBEGIN(misc-no-recursion): it goes as deep as a formula's brackets. */
static double
read_factor (Reader *reader)
{
  double value;

  if (skip (reader, "("))
    {
      value = read_sum (reader);
      g_assert_true (skip (reader, ")"));
    }
  else if (skip (reader, "⌊"))
    {
      value = floor (read_sum (reader));
      g_assert_true (skip (reader, "⌋"));
    }
  else if (g_ascii_isalpha (*reader->at))
    {
      const char symbol = *reader->at++;

      value = look_up (reader, symbol, skip (reader, "ᵢ") ? reader->index : G_MAXUINT);
    }
  else
    for (value = 0; g_ascii_isdigit (*reader->at); reader->at++)
      value = 10 * value + g_ascii_digit_value (*reader->at);
  return skip (reader, "²") ? value * value : value;
}

static double
read_product (Reader *reader)
{
  double value = read_factor (reader);

  while (TRUE)
    if (skip (reader, "/"))
      value /= read_factor (reader);
    else if (skip (reader, "·") || g_ascii_isalpha (*reader->at) || *reader->at == '('
             || g_str_has_prefix (reader->at, "⌊"))
      value *= read_factor (reader);
    else
      return value;
}

static double
read_sum (Reader *reader)
{
  double value = read_product (reader);

  while (TRUE)
    if (skip (reader, " + "))
      value += read_product (reader);
    else if (skip (reader, " − "))
      value -= read_product (reader);
    else
      return value;
}
/* NOLINTEND(misc-no-recursion) */

static double
evaluate (const char *formula)
{
  Reader reader = { .formula = formula };
  double total = 0;
  gboolean summed;

  do
    {
      reader.at = formula;
      summed = skip (&reader, "Σ ");
      total += read_sum (&reader);
      g_assert_true (skip (&reader, "; "));
    }
  while (summed && !isnan (look_up (&reader, 'k', ++reader.index)));
  return total;
}

static void
check_formulas (const char *spec, const IcnMetrics *metrics)
{
  for (const IcnMetric *m = metrics->metrics; m < metrics->metrics + ICN_N_METRICS; m++)
    if (m->formula != NULL && !(fabs (evaluate (m->formula) - m->value) <= 1e-12 * m->value))
      g_error ("%s: %s is %g, not %g", spec, m->formula, evaluate (m->formula), m->value);
}

static void check (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* What is past brute force is still compared with the search of the bare graph. */
static void
check (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *spec = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autoptr (IcnNetwork) network = build_spec (spec);
  g_autoptr (IcnMetrics) metrics = measure_spec (network, spec);
  double expected[ICN_N_METRICS];

  brute_measure (network, expected);
  check_metrics (spec, metrics, expected);
  check_formulas (spec, metrics);
  check_cut (network, metrics);
  if (network->shared_medium || network->n_routers > (g_test_thorough () ? 128 : 30))
    return;

  g_autoptr (IcnMetrics) searched = icn_metrics_measure_graph (network, NULL);
  const IcnMetric *bisection = &searched->metrics[ICN_METRIC_BISECTION];
  for (guint id = 0; id < ICN_N_METRICS; id++)
    expected[id] = metrics->metrics[id].method == ICN_METHOD_BOUND
                           || searched->metrics[id].method == ICN_METHOD_BOUND
                       ? -1
                       : metrics->metrics[id].value;
  check_metrics (spec, searched, expected);
  check_cut (network, searched);
  if (metrics->metrics[ICN_METRIC_BISECTION].method != ICN_METHOD_BOUND)
    g_assert_cmpfloat (bisection->value, >=, metrics->metrics[ICN_METRIC_BISECTION].value);
}

static void
test_by_nodes (void)
{
  const char *const families[] = { "line",     "ring", "ring one-way=true", "star",
                                   "complete", "bus",  "crossbar" };

  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    for (guint n = 2; n <= 13; n++)
      check ("%s nodes=%u", families[i], n);
}

static void
test_grids (gconstpointer data)
{
  const char *const larger[] = { "3x3x3", "2x2x2x2", "2x3x2x2", "3x2x3x2", "1x3x1x5", "9x2",
                                 "7x3",   "5x5x5",   "4x4x4",   "2x5x5",   "3x3x3x3" };
  const char *family = data;

  for (guint x = 1; x <= 7; x++)
    for (guint y = 1; y <= 6; y++)
      for (guint z = 1; z <= 3; z++)
        if (x * y * z >= 2 && x * y * z <= (g_test_thorough () ? 45 : 25))
          check ("%s size=%ux%ux%u", family, x, y, z);
  for (guint i = 0; i < G_N_ELEMENTS (larger); i++)
    check ("%s size=%s", family, larger[i]);
}

static void
test_powers_of_two (void)
{
  for (guint n = 1; n <= 5; n++)
    {
      check ("hypercube dimensions=%u", n);
      check ("omega nodes=%u", 1 << n);
      check ("baseline nodes=%u", 1 << n);
      check ("indirect-cube nodes=%u", 1 << n);
      check ("benes nodes=%u", 1 << n);
    }
}

static void
test_clos (void)
{
  for (guint m = 1; m <= 5; m++)
    for (guint n = 1; n <= 3; n++)
      for (guint r = 2; r <= 4; r++)
        check ("clos middle-switches=%u concentration=%u edge-switches=%u", m, n, r);
}

static void
test_by_arity (void)
{
  for (guint k = 2; k <= 7; k++)
    for (guint n = 1; n * pow (k, n - 1) <= 50; n++)
      {
        check ("fat-tree arity=%u levels=%u", k, n);
        check ("butterfly arity=%u stages=%u", k, n);
        check ("tree arity=%u levels=%u", k, pow (k, n) < 100 ? n + 1 : n);
      }
}

static void
test_chordal_rings (void)
{
  for (guint n = 3; n <= 13; n++)
    for (guint a = 1; a <= n / 2; a++)
      for (guint b = a; b <= n / 2; b++)
        check ("chordal-ring nodes=%u chords=%u,%u", n, a, n - b);
  check ("chordal-ring nodes=12 chords=3,4,5");
  check ("chordal-ring nodes=15 chords=4,5,6");
  check ("chordal-ring nodes=24 chords=5,7,11,12");
}

static void
test_classics (void)
{
  for (guint n = 2; n <= 6; n++)
    {
      check ("illiac nodes=%u", (n + 1) * (n + 1));
      check ("barrel-shifter nodes=%u", 1 << n);
      check ("shuffle-exchange nodes=%u", 1 << n);
      check ("shuffle-exchange nodes=%u one-way=false", 1 << n);
      check ("de-bruijn nodes=%u", 1 << n);
      check ("de-bruijn nodes=%u one-way=false", 1 << n);
    }
  for (guint n = 6; n <= 14; n += 2)
    for (guint chord = 3; chord <= n - 3; chord += 2)
      check ("chordal-ring-3 nodes=%u chord=%u", n, chord);
  for (guint n = 3; n <= 4; n++)
    check ("ccc dimensions=%u", n);
}

/* Whole numbers must not overflow, nor any search be needed but for a bisection. */
static void
test_largest (void)
{
  const char *const specs[] = {
    "line nodes=262144",      "ring nodes=262143",          "ring nodes=262144 one-way=true",
    "star nodes=262144",      "complete nodes=1023",        "mesh size=511x513",
    "torus size=63x63x63",    "hypercube dimensions=18",    "tree arity=2 levels=18",
    "tree arity=3 levels=11", "fat-tree arity=64 levels=3", "butterfly arity=63 stages=3",
    "omega nodes=16384",      "crossbar nodes=262143",      "chordal-ring nodes=262144 chords=512",
    "illiac nodes=261121",    "ccc dimensions=10",          "benes nodes=4096",
  };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++)
    {
      g_autoptr (IcnNetwork) network = build_spec (specs[i]);
      g_autoptr (IcnMetrics) metrics = measure_spec (network, specs[i]);

      for (guint id = 0; id < ICN_N_METRICS; id++)
        g_assert_cmpint (metrics->metrics[id].method, !=, ICN_METHOD_UNKNOWN);
      g_assert_cmpfloat (metrics->metrics[ICN_METRIC_LINKS].value, ==, network->n_links);
      check_formulas (specs[i], metrics);
      check_cut (network, metrics);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formulas/by-nodes", test_by_nodes);
  g_test_add_data_func ("/formulas/meshes", "mesh", test_grids);
  g_test_add_data_func ("/formulas/tori", "torus", test_grids);
  g_test_add_func ("/formulas/powers-of-two", test_powers_of_two);
  g_test_add_func ("/formulas/by-arity", test_by_arity);
  g_test_add_func ("/formulas/chordal-rings", test_chordal_rings);
  g_test_add_func ("/formulas/classics", test_classics);
  g_test_add_func ("/formulas/clos", test_clos);
  g_test_add_func ("/formulas/largest", test_largest);
  return g_test_run ();
}
