/* The rows of the permutation bench, for Inspect beside the Permutation view and for icn
 * permute. */

#include "session/panels/icn-panels.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-number-words.h"
#include "figure/words/icn-bench-words.h"

#define MAX_SPELT_TERMINALS 64
#define MAX_SENT_CONNECTIONS 1024
#define MAX_EXACT_FACTORIAL 16

/* Returns the port by which a connection leaves each stage, and its line after each stage, as in
 * "Tag 0 1 0 1; lines 6, 13, 10, 5". */
static char *
describe_path (const IcnSetup *setup, guint32 connection)
{
  const guint32 *path = icn_bench_get_path (setup->bench, connection);
  g_autoptr (GString) tag = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint s = 1; s <= setup->network->n_levels; s++)
    {
      g_string_append_printf (tag, s > 1 ? " %u" : "%u",
                              icn_network_find_output_port (setup->network, path[s]));
      g_string_append_printf (lines, s > 1 ? ", %u" : "%u",
                              icn_bench_find_line (setup->bench, path[s]));
    }
  return g_strdup_printf (_ ("Tag %s; lines %s"), tag->str, lines->str);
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
        text,
        _ ("With m middle switches and n inputs per edge switch, m = %u is at least 2n − 1 = %u. A free input can always reach a free output."),
        m, 2 * n - 1);
  else if (class == ICN_CLOS_REARRANGEABLE)
    g_string_printf (
        text,
        _ ("With m middle switches and n inputs per edge switch, m = %u is at least n = %u but less than 2n − 1 = %u. Any permutation can pass, but a new connection may need others to move."),
        m, n, 2 * n - 1);
  else
    g_string_printf (
        text,
        _ ("With m middle switches and n inputs per edge switch, m = %u is less than n = %u. An edge switch cannot connect all its terminals at once."),
        m, n);
  if (n_working < m)
    g_string_append_printf (
        icn_language_append_gap (text), _ ("Without the failed middle switches, m = %u: %s."),
        n_working, icn_bench_words_clos_title (icn_clos_classify (bench->network, n_working)));
  return g_string_free (text, FALSE);
}

/* Says how many permutations need only one pass. Returns NULL if that is not known. */
static char *
count_passable (const IcnBench *bench)
{
  const IcnNetwork *network = bench->network;
  const double count = icn_bench_count_passable (bench);

  if (isnan (count) || network->n_levels == 1)
    return NULL;

  const gboolean exact = network->n_terminals <= MAX_EXACT_FACTORIAL;
  g_autofree char *some =
      exact ? icn_number_words_decimal (count, 0)
            : g_strdup_printf ("(%u!)^%u", network->stages[0].n_inputs, network->n_routers);
  g_autofree char *all =
      exact ? icn_number_words_decimal (round (tgamma (network->n_terminals + 1)), 0)
            : g_strdup_printf ("%u!", network->n_terminals);
  return g_strdup_printf (
      _ ("This network can route %s of the %s permutations in one pass: one for each setting of its switches."),
      some, all);
}

static void
add_clos (IcnRows *rows, const IcnBench *bench)
{
  const IcnClosClass class =
      icn_clos_classify (bench->network, bench->network->stages[1].n_switches);
  g_autofree char *reason = explain_clos_class (bench);

  icn_rows_add_heading (rows, _ ("This Clos network"));
  ICN_ROWS_ADD (rows, .title = icn_bench_words_clos_title (class), .subtitle = reason);
  if (class == ICN_CLOS_REARRANGEABLE)
    ICN_ROWS_ADD_BUTTON (rows, _ ("Show a rearrangement"), "win.rearrange", .value = _ ("Play"));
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

      ICN_ROWS_ADD (rows, .title = place, .subtitle = sentence);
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

      ICN_ROWS_ADD (rows, .title = title, .subtitle = members,
                    .mark = pass == shown ? ICN_MARK_TICK : ICN_MARK_NONE,
                    .action = "win.show-pass",
                    .parameter = g_variant_new_int32 (pass == shown ? 0 : (int) pass));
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
  g_autofree char *path = staged ? describe_path (setup, connection) : NULL;
  g_autofree char *pass =
      bench->n_passes > 1 ? g_strdup_printf (_ ("Pass %u"), bench->passes[connection] + 1) : NULL;

  ICN_ROWS_ADD (rows, .title = name, .subtitle = path, .value = lost ? _ ("No path") : pass,
                .mark = source == chosen ? ICN_MARK_TICK : ICN_MARK_NONE,
                .action = "win.choose-input", .parameter = g_variant_new_uint32 (source));
}

/* Lists the connections in order of input. The chosen input's connection is always listed. */
static void
add_connections (IcnRows *rows, const IcnSetup *setup, guint32 chosen)
{
  const IcnBench *bench = setup->bench;
  g_autofree char *cycles =
      setup->network->n_terminals <= MAX_SPELT_TERMINALS || icn_rows_are_printed (rows)
          ? icn_mapping_spell_cycles (setup->network, bench->connections)
          : NULL;
  g_autoptr (GArray) order = icn_bench_order_by_input (bench);
  const guint n_shown = icn_rows_limit (rows, order->len);
  gboolean moved_up = FALSE;

  icn_rows_add_heading (rows, bench->settings != NULL ? _ ("What the switches connect")
                                                      : _ ("Connections"));
  icn_rows_take_note (rows, icn_bench_words_functions (bench));
  if (cycles != NULL)
    icn_rows_take_note (rows, g_strdup_printf (_ ("In cycle notation: %s"), cycles));
  for (guint i = n_shown; i < order->len && !moved_up; i++)
    if (icn_bench_get_connection (bench, g_array_index (order, guint32, i))->source == chosen)
      {
        add_connection (rows, setup, g_array_index (order, guint32, i), chosen);
        moved_up = TRUE;
      }
  for (guint i = 0; i < n_shown - (guint) moved_up; i++)
    add_connection (rows, setup, g_array_index (order, guint32, i), chosen);
  icn_rows_add_more (rows, order->len, n_shown);
}

static void
add_ways_to_write (IcnRows *rows)
{
  static const char *const forms[][2] = {
    { "3, 0, 1, 2", N_ ("A list: the outputs of inputs 0, 1, 2 …") },
    { "(0 6 4 7 3)(1 5)", N_ ("Cycle notation: 0 goes to 6, 6 goes to 4 …") },
    { "1->5, 7->2", N_ ("Some connections only") },
    { "shuffle then cube0", N_ ("Functions: this means cube0(shuffle(x))") },
  };

  icn_rows_add_heading (rows, _ ("Ways to write a permutation"));
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    ICN_ROWS_ADD (rows, .title = forms[i][0], .subtitle = _ (forms[i][1]));
}

void
icn_rows_add_bench (IcnRows *rows, const IcnSetup *setup, IcnBenchFocus focus)
{
  const IcnBench *bench = setup->bench;

  if (!bench->routed)
    ICN_ROWS_ADD_BUTTON (rows, _ ("Go to an Omega network"), "win.use-omega",
                         .subtitle = _ ("To see switches, tags and conflicts"), .value = _ ("Go"));
  if (bench->settings != NULL && bench->mapping->connections->len > 0)
    ICN_ROWS_ADD_BUTTON (rows, _ ("Let the permutation set the switches"), "win.free-switches");
  icn_rows_take_note (rows, count_passable (bench));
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
  icn_rows_add_heading (rows, _ ("Simulation"));
  ICN_ROWS_ADD_BUTTON (rows, _ ("Send a packet for each connection"), "win.send-connections",
                       .value = _ ("Play"));
}
