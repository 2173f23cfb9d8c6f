/* Inspect, while the Permutation view is on show. */

#include "session/panels/icn-panels.h"

#include "figure/words/icn-bench-words.h"

#define MAX_SPELT_TERMINALS 64
#define MAX_SENT_CONNECTIONS 1024

static void
add_clos (IcnRows *rows, const IcnBench *bench)
{
  const IcnClosClass class =
      icn_clos_classify (bench->network, bench->network->stages[1].n_switches);
  g_autofree char *reason = icn_bench_words_clos (bench);

  icn_rows_add_heading (rows, _ ("This Clos network"));
  icn_rows_add (rows, &(IcnRow){ .title = icn_bench_words_clos_title (class), .subtitle = reason });
  if (class == ICN_CLOS_REARRANGEABLE)
    icn_rows_add (rows, &(IcnRow){ .title = _ ("Show a rearrangement"),
                                   .value = _ ("Play"),
                                   .action = "win.rearrange" });
}

static void
add_conflicts (IcnRows *rows, const IcnSetup *setup)
{
  const GArray *conflicts = setup->bench->conflicts;

  if (conflicts->len > 0)
    icn_rows_add_heading (rows, _ ("Conflicts"));
  for (guint i = 0; i < MIN (conflicts->len, ICN_MAX_LIST_ROWS); i++)
    {
      const IcnConflict *conflict = &g_array_index (conflicts, IcnConflict, i);
      g_autofree char *place =
          icn_bench_words_switch (setup, setup->network->channels[conflict->channel].from);
      g_autofree char *sentence = icn_bench_words_conflict (setup, conflict);

      icn_rows_add (rows, &(IcnRow){ .title = place, .subtitle = sentence });
    }
  icn_rows_add_more (rows, conflicts->len, ICN_MAX_LIST_ROWS);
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
  const gboolean staged = setup->network->form == ICN_FORM_STAGES && !lost;
  g_autofree char *name = icn_bench_words_connection (setup, connection);
  g_autofree char *lines = staged ? icn_bench_words_lines (setup, connection) : NULL;
  g_autofree char *tag = staged ? icn_bench_words_tag (setup, connection) : NULL;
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
  g_autofree char *cycles = setup->network->n_terminals <= MAX_SPELT_TERMINALS
                                ? icn_mapping_spell_cycles (setup->network, bench->connections)
                                : NULL;
  g_autofree char *note = cycles != NULL ? g_strdup_printf (_ ("In cycles: %s"), cycles) : NULL;
  g_autoptr (GArray) order = icn_bench_order_by_input (bench);
  gboolean hoisted = FALSE;

  icn_rows_add_heading (rows, bench->settings != NULL ? _ ("What the switches connect")
                                                      : _ ("Connections"));
  icn_rows_add_note (rows, functions);
  icn_rows_add_note (rows, note);
  for (guint i = ICN_MAX_LIST_ROWS; i < order->len && !hoisted; i++)
    if (icn_bench_get_connection (bench, g_array_index (order, guint32, i))->source == chosen)
      {
        add_connection (rows, setup, g_array_index (order, guint32, i), chosen);
        hoisted = TRUE;
      }
  for (guint i = 0; i < MIN (order->len, ICN_MAX_LIST_ROWS - (guint) hoisted); i++)
    add_connection (rows, setup, g_array_index (order, guint32, i), chosen);
  icn_rows_add_more (rows, bench->connections->len, ICN_MAX_LIST_ROWS);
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
icn_inspect_add_bench (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnSetup *setup = icn_workspace_get_setup (workspace);
  const IcnBench *bench = setup->bench;
  const IcnBenchFocus focus =
      icn_bench_editor_get_focus (icn_workspace_get_bench_editor (workspace));
  g_autofree char *passable = icn_bench_words_passable (bench);

  if (!bench->routed)
    icn_rows_add (rows, &(IcnRow){ .title = _ ("Go to an Omega network"),
                                   .subtitle = _ ("To see switches, tags and conflicts"),
                                   .value = _ ("Go"),
                                   .action = "win.use-omega" });
  if (bench->settings != NULL && bench->mapping->connections->len > 0)
    icn_rows_add (rows, &(IcnRow){ .title = _ ("Let the permutation set the switches"),
                                   .action = "win.free-switches" });
  icn_rows_add_note (rows, passable);
  if (setup->network->clos)
    add_clos (rows, bench);
  add_conflicts (rows, setup);
  if (bench->n_passes > 1)
    add_passes (rows, setup, focus.frame);
  if (bench->connections->len == 0)
    {
      add_ways_to_write (rows);
      return;
    }
  add_connections (rows, setup, focus.source);
  if (bench->connections->len > MAX_SENT_CONNECTIONS)
    return;
  icn_rows_add_heading (rows, _ ("As flits"));
  icn_rows_add (rows, &(IcnRow){ .title = _ ("Send a packet for each connection"),
                                 .value = _ ("Play"),
                                 .action = "win.send-connections" });
}
