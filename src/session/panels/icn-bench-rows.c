/* The permutation bench: all of Inspect beside the Permutation view, and what icn permute prints.
 */

#include "session/panels/icn-panels.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "figure/words/icn-bench-words.h"

#define MAX_SPELT_TERMINALS 64
#define MAX_SENT_CONNECTIONS 1024
#define MAX_EXACT_FACTORIAL 16

/* Returns the line of a connection after each stage, as in "6, 13, 10, 5". */
static char *
list_lines (const IcnSetup *setup, guint32 connection)
{
  const guint32 *path = icn_bench_get_path (setup->bench, connection);
  GString *text = g_string_new (NULL);

  for (guint s = 1; s <= setup->network->n_levels; s++)
    g_string_append_printf (text, "%s%u", s > 1 ? ", " : "",
                            icn_bench_find_line (setup->bench, path[s]));
  return g_string_free (text, FALSE);
}

/* Returns the port by which it leaves each stage, as in "0 1 0 1". */
static char *
spell_tag (const IcnSetup *setup, guint32 connection)
{
  const guint32 *path = icn_bench_get_path (setup->bench, connection);
  GString *text = g_string_new (NULL);

  for (guint s = 1; s <= setup->network->n_levels; s++)
    g_string_append_printf (text, "%s%u", s > 1 ? " " : "",
                            icn_network_find_output_port (setup->network, path[s]));
  return g_string_free (text, FALSE);
}

static char *
describe_conflict (const IcnSetup *setup, const IcnConflict *conflict)
{
  g_autofree char *first =
      icn_bench_words_connection (setup, icn_bench_get_rival (setup->bench, conflict, 0));
  g_autofree char *second =
      icn_bench_words_connection (setup, icn_bench_get_rival (setup->bench, conflict, 1));
  const guint32 line = icn_bench_find_line (setup->bench, conflict->channel);
  const guint n_more = conflict->n_rivals - 2;

  if (n_more == 0)
    return g_strdup_printf (_ ("%s and %s both need line %u."), first, second, line);
  return g_strdup_printf (
      ngettext ("%s, %s and %u more need line %u.", "%s, %s and %u more need line %u.", n_more),
      first, second, n_more, line);
}

static char *
explain_clos_class (const IcnBench *bench)
{
  const guint n = bench->network->stages[0].n_inputs;
  const guint m = bench->network->stages[1].n_switches;
  const guint n_working = icn_bench_count_middles (bench);
  const IcnClosClass class = icn_clos_classify (bench->network, m);
  GString *text = g_string_new (NULL);

  if (class == ICN_CLOS_STRICT)
    g_string_printf (
        text, _ ("m = %u is at least 2n − 1 = %u, so a free input always reaches a free output."),
        m, 2 * n - 1);
  else if (class == ICN_CLOS_REARRANGEABLE)
    g_string_printf (
        text,
        _ ("m = %u is at least n = %u but below 2n − 1 = %u, so any permutation passes, though a new connection may move others."),
        m, n, 2 * n - 1);
  else
    g_string_printf (
        text,
        _ ("m = %u is below n = %u, so an edge switch cannot connect all its terminals at once."),
        m, n);
  if (n_working < m)
    g_string_append_printf (
        icn_language_append_gap (text), _ ("Failed middle switches leave m = %u: %s."), n_working,
        icn_bench_words_clos_title (icn_clos_classify (bench->network, n_working)));
  return g_string_free (text, FALSE);
}

/* Says how many permutations pass at once. Returns NULL if that is not known. */
static char *
count_passable (const IcnBench *bench)
{
  const IcnNetwork *network = bench->network;
  const double count = icn_bench_count_passable (bench);

  if (isnan (count) || network->n_levels == 1)
    return NULL;

  const gboolean exact = network->n_terminals <= MAX_EXACT_FACTORIAL;
  g_autofree char *some =
      exact ? icn_metric_words_format (count, 0)
            : g_strdup_printf ("(%u!)^%u", network->stages[0].n_inputs, network->n_routers);
  g_autofree char *all =
      exact ? icn_metric_words_format (round (tgamma (network->n_terminals + 1)), 0)
            : g_strdup_printf ("%u!", network->n_terminals);
  return g_strdup_printf (
      _ ("This network passes %s of the %s permutations at once: one for each setting of its switches."),
      some, all);
}

static void
add_clos (IcnRows *rows, const IcnBench *bench)
{
  const IcnClosClass class =
      icn_clos_classify (bench->network, bench->network->stages[1].n_switches);
  g_autofree char *reason = explain_clos_class (bench);

  icn_rows_add_heading (rows, _ ("This Clos network"));
  icn_rows_add (rows, &(IcnRow){ .title = icn_bench_words_clos_title (class), .subtitle = reason });
  if (class == ICN_CLOS_REARRANGEABLE)
    icn_rows_add (rows, &(IcnRow){ .kind = ICN_ROW_CONTROL,
                                   .title = _ ("Show a rearrangement"),
                                   .value = _ ("Play"),
                                   .action = "win.rearrange" });
}

static void
add_conflicts (IcnRows *rows, const IcnSetup *setup)
{
  const GArray *conflicts = setup->bench->conflicts;

  if (conflicts->len > 0)
    icn_rows_add_heading (rows, _ ("Conflicts"));
  for (guint i = 0; i < icn_rows_limit (rows, conflicts->len); i++)
    {
      const IcnConflict *conflict = &g_array_index (conflicts, IcnConflict, i);
      g_autofree char *place =
          icn_bench_words_switch (setup, setup->network->channels[conflict->channel].from);
      g_autofree char *sentence = describe_conflict (setup, conflict);

      icn_rows_add (rows, &(IcnRow){ .title = place, .subtitle = sentence });
    }
  icn_rows_add_more (rows, conflicts->len, icn_rows_limit (rows, conflicts->len));
}

static void
add_passes (IcnRows *rows, const IcnSetup *setup, guint shown)
{
  const guint n_passes = setup->bench->n_passes;

  icn_rows_add_heading (rows, _ ("Passes"));
  for (guint pass = 1; pass <= MIN (n_passes, ICN_MAX_LIST_ROWS); pass++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Pass %u"), pass);
      g_autofree char *members = icn_bench_words_frame (setup, pass);

      icn_rows_add (rows,
                    &(IcnRow){ .title = title,
                               .subtitle = members,
                               .mark = pass == shown ? ICN_MARK_TICK : ICN_MARK_NONE,
                               .action = "win.show-pass",
                               .parameter = g_variant_new_int32 (pass == shown ? 0 : (int) pass) });
    }
  icn_rows_add_more (rows, n_passes, ICN_MAX_LIST_ROWS);
}

static void
add_connection (IcnRows *rows, const IcnSetup *setup, guint32 connection, guint32 chosen)
{
  const IcnBench *bench = setup->bench;
  const guint32 source = icn_bench_get_connection (bench, connection)->source;
  const gboolean lost = bench->passes[connection] == ICN_NONE;
  const gboolean staged =
      !lost
      && (icn_rows_are_printed (rows) ? bench->routed : setup->network->form == ICN_FORM_STAGES);
  g_autofree char *name = icn_bench_words_connection (setup, connection);
  g_autofree char *lines = staged ? list_lines (setup, connection) : NULL;
  g_autofree char *tag = staged ? spell_tag (setup, connection) : NULL;
  g_autofree char *path = staged ? g_strdup_printf (_ ("Tag %s; lines %s"), tag, lines) : NULL;
  g_autofree char *pass =
      bench->n_passes > 1 ? g_strdup_printf (_ ("Pass %u"), bench->passes[connection] + 1) : NULL;

  icn_rows_add (rows, &(IcnRow){ .title = name,
                                 .subtitle = path,
                                 .value = lost ? _ ("No path") : pass,
                                 .mark = source == chosen ? ICN_MARK_TICK : ICN_MARK_NONE,
                                 .action = "win.choose-input",
                                 .parameter = g_variant_new_uint32 (source) });
}

/* They go by input. The chosen input's connection is listed, however many come before it. */
static void
add_connections (IcnRows *rows, const IcnSetup *setup, guint32 chosen)
{
  const IcnBench *bench = setup->bench;
  g_autofree char *functions = icn_bench_words_functions (bench);
  g_autofree char *cycles =
      setup->network->n_terminals <= MAX_SPELT_TERMINALS || icn_rows_are_printed (rows)
          ? icn_mapping_spell_cycles (setup->network, bench->connections)
          : NULL;
  g_autofree char *note = cycles != NULL ? g_strdup_printf (_ ("In cycles: %s"), cycles) : NULL;
  g_autoptr (GArray) order = icn_bench_order_by_input (bench);
  const guint n_shown = icn_rows_limit (rows, order->len);
  gboolean hoisted = FALSE;

  icn_rows_add_heading (rows, bench->settings != NULL ? _ ("What the switches connect")
                                                      : _ ("Connections"));
  icn_rows_add_note (rows, functions);
  icn_rows_add_note (rows, note);
  for (guint i = n_shown; i < order->len && !hoisted; i++)
    if (icn_bench_get_connection (bench, g_array_index (order, guint32, i))->source == chosen)
      {
        add_connection (rows, setup, g_array_index (order, guint32, i), chosen);
        hoisted = TRUE;
      }
  for (guint i = 0; i < n_shown - (guint) hoisted; i++)
    add_connection (rows, setup, g_array_index (order, guint32, i), chosen);
  icn_rows_add_more (rows, order->len, n_shown);
}

static void
add_ways_to_write (IcnRows *rows)
{
  static const char *const forms[][2] = {
    { "3, 0, 1, 2", N_ ("A list: the outputs of inputs 0, 1, 2 …") },
    { "(0 6 4 7 3)(1 5)", N_ ("Cycles: 0 goes to 6, 6 to 4 …") },
    { "1->5, 7->2", N_ ("Some connections only") },
    { "shuffle then cube0", N_ ("Functions. This is cube0(shuffle(x)).") },
  };

  icn_rows_add_heading (rows, _ ("Ways to write a permutation"));
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    icn_rows_add (rows, &(IcnRow){ .title = forms[i][0], .subtitle = _ (forms[i][1]) });
}

void
icn_rows_add_bench (IcnRows *rows, const IcnSetup *setup, IcnBenchFocus focus)
{
  const IcnBench *bench = setup->bench;
  g_autofree char *passable = count_passable (bench);

  if (!bench->routed)
    icn_rows_add (rows, &(IcnRow){ .kind = ICN_ROW_CONTROL,
                                   .title = _ ("Go to an Omega network"),
                                   .subtitle = _ ("To see switches, tags and conflicts"),
                                   .value = _ ("Go"),
                                   .action = "win.use-omega" });
  if (bench->settings != NULL && bench->mapping->connections->len > 0)
    icn_rows_add (rows, &(IcnRow){ .kind = ICN_ROW_CONTROL,
                                   .title = _ ("Let the permutation set the switches"),
                                   .action = "win.free-switches" });
  icn_rows_add_note (rows, passable);
  if (setup->network->clos)
    add_clos (rows, bench);
  add_conflicts (rows, setup);
  if (bench->n_passes > 1)
    add_passes (rows, setup, focus.frame);
  if (bench->connections->len == 0 && !icn_rows_are_printed (rows))
    add_ways_to_write (rows);
  if (bench->connections->len == 0)
    return;
  add_connections (rows, setup, focus.source);
  if (bench->connections->len > MAX_SENT_CONNECTIONS)
    return;
  icn_rows_add_heading (rows, _ ("As flits"));
  icn_rows_add (rows, &(IcnRow){ .kind = ICN_ROW_CONTROL,
                                 .title = _ ("Send a packet for each connection"),
                                 .value = _ ("Play"),
                                 .action = "win.send-connections" });
}
