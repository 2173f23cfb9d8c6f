/* Verdicts and the live detector against brute force, on random networks, routings and routers. */

#include <glib/gstdio.h>

#include "engine/sim/icn-events.h"
#include "engine/sim/icn-history.h"
#include "engine/sim/icn-places.h"
#include "engine/sim/icn-sim-private.h"
#include "engine/verdict/icn-remedies.h"
#include "icn-test-effort.h"
#include "icn-test-tables.h"
#include "icn-test-variants.h"

#define QUIET_CYCLES 120 /* longer than any delay here, an acknowledgement's included */
#define LAST_CREATION 30

static char *network_path;

static IcnSetup *
try_setup (const char *keys)
{
  g_autoptr (IcnValues) values = icn_test_values_new (keys);

  return icn_setup_new (values, NULL, NULL);
}

static void
draw_network_and_routing (GRand *random, GString *keys)
{
  static const char *const networks[] = { "size=3x3",
                                          "size=4x3",
                                          "size=2x2x2",
                                          "topology=torus size=4x3",
                                          "topology=torus size=5x2",
                                          "topology=ring nodes=6",
                                          "topology=ring nodes=4 one-way=true",
                                          "topology=fat-tree arity=2 levels=2",
                                          "file=one-way.graphml",
                                          "file=parallel.edges" };

  if (icn_test_draw (random, 0, 3) == 0)
    {
      icn_test_write_random_network (random, network_path);
      g_string_printf (keys, "file=%s", network_path);
    }
  else
    g_string_assign (keys, networks[icn_test_draw (random, 0, G_N_ELEMENTS (networks) - 1)]);

  g_autoptr (IcnSetup) bare = icn_test_setup_new (keys->str);

  if (bare->network->direct && g_rand_boolean (random))
    {
      const IcnTableKind kind = icn_test_draw (random, 0, ICN_N_TABLE_KINDS - 1);
      g_autofree char *script = icn_test_draw_table (
          random, bare, kind, icn_test_draw (random, kind == ICN_TABLE_ESCAPING ? 2 : 1, 2));

      g_string_append_printf (keys, " script-text='%s'", script);
      return;
    }

  const char *routing = NULL;

  do
    routing = icn_test_draw_choice (random, &icn_param_routing);
  while (g_str_equal (routing, "table")
         || !icn_setup_offers_choice (bare, &icn_param_routing,
                                      icn_param_find_choice (&icn_param_routing, routing)));
  g_string_append_printf (
      keys, " routing=%s forbidden-turns=%s", routing,
      (const char *[]){ "NW,SW", "ES,SE", "NE", "EN,WS,SW" }[icn_test_draw (random, 0, 3)]);
}

static void
draw_faults (GRand *random, GString *keys)
{
  g_autoptr (IcnSetup) bare = try_setup (keys->str);

  if (bare == NULL || icn_test_draw (random, 0, 2) > 0)
    return;

  const IcnLink *link =
      &bare->network->links[icn_test_draw (random, 0, bare->network->n_links - 1)];

  g_string_append_printf (keys, " failed-links=#%u-#%u@%u", link->from, link->to,
                          g_rand_boolean (random) ? 0 : icn_test_draw (random, 1, 50));
  if (g_rand_boolean (random))
    g_string_append_printf (keys, " failed-routers=#%u@%u",
                            icn_test_draw (random, 0, bare->network->n_routers - 1),
                            icn_test_draw (random, 0, 70));
}

/* Few of the routers that are drawn could share buffers, so these keys replace some of theirs. */
static void
draw_options (GRand *random, GString *keys)
{
  const guint options = icn_test_draw (random, 1, 3);

  if (options & 1)
    g_string_append_printf (keys, " recovery=true recovery-timeout=%u",
                            icn_test_draw (random, 1, 16));
  if ((options & 2) == 0)
    return;
  g_string_append_printf (keys, " buffer-sharing=shared injection-limit=%u",
                          g_rand_boolean (random) ? 100 : icn_test_draw (random, 1, 100));
  g_string_append_printf (keys, " flow-control=credit vc-reuse=auto switching=%s",
                          g_rand_boolean (random) ? "cut-through" : "store-and-forward");
}

/* Draws until the keys fit each other. Returns a scenario that is overloaded for a while. */
static IcnSetup *
draw_setup (GRand *random, const char *options)
{
  for (;;)
    {
      g_autoptr (GString) keys = g_string_new (NULL);
      const guint n_flits = icn_test_draw (random, 1, 7);

      draw_network_and_routing (random, keys);
      draw_faults (random, keys);

      g_string_append_printf (keys, " switching=%s",
                              g_rand_boolean (random)
                                  ? "wormhole"
                                  : icn_test_draw_choice (random, &icn_param_switching));
      g_string_append_printf (keys, " flow-control=%s",
                              icn_test_draw_choice (random, &icn_param_flow_control));
      g_string_append_printf (keys, " router=%s", icn_test_draw_choice (random, &icn_param_router));
      g_string_append_printf (keys, " selection=%s",
                              icn_test_draw_choice (random, &icn_param_selection));
      g_string_append_printf (
          keys, " vc-reuse=%s",
          g_rand_boolean (random) ? "auto" : icn_test_draw_choice (random, &icn_param_vc_reuse));
      g_string_append_printf (keys, " vc-policy=%s",
                              icn_test_draw (random, 0, 3) > 0
                                  ? "auto"
                                  : icn_test_draw_choice (random, &icn_param_vc_policy));
      g_string_append_printf (keys, " link-latency=%u", icn_test_draw (random, 1, 2));
      if (g_rand_boolean (random))
        g_string_append_printf (keys, " vcs=%u",
                                (icn_test_draw (random, 1, 3) == 3 ? 2 : 1)
                                    + (options[0] != '\0' ? icn_test_draw (random, 0, 2) : 0));
      if (icn_test_draw (random, 0, 3) > 0)
        g_string_append_printf (keys, " buffer=%u", icn_test_draw (random, 1, 6));
      g_string_append_printf (keys, " packet-flits=%u%s", n_flits, options);

      g_autoptr (IcnSetup) bare = try_setup (keys->str);

      if (bare == NULL)
        continue;

      const gboolean alike = bare->routing->router.bubbled || g_rand_boolean (random);

      g_string_append (keys, " packets=");
      for (guint i = 0; i < 10 * bare->network->n_terminals; i++)
        {
          const guint source = icn_test_draw (random, 0, bare->network->n_terminals - 1);
          const guint destination = icn_test_draw (random, 0, bare->network->n_terminals - 1);
          const guint cycle = icn_test_draw (random, 0, LAST_CREATION);

          g_string_append_printf (keys, "#%u-#%u@%u/%u,", source, destination, cycle,
                                  alike || i == 0 ? n_flits : icn_test_draw (random, 1, n_flits));
        }
      return icn_test_setup_new (keys->str);
    }
}

/* Every slot of every buffer has its credit, a flit, or one of the two on the way; and the stores
 * hold what they say. */
static void
check_accounts (const IcnSim *sim)
{
  g_autoptr (GArray) places = icn_sim_list_places (sim);
  g_autofree guint *slots = g_new0 (guint, sim->n_lanes);
  guint64 counts[ICN_PACKET_LOST + 1] = { 0 };

  for (guint i = 0; i < places->len; i++)
    {
      const IcnPlace *place = &g_array_index (places, IcnPlace, i);

      slots[place->lane] += place->kind == ICN_PLACE_LINK || place->kind == ICN_PLACE_BUFFER;
      g_assert_cmpint (icn_sim_get_packet (sim, place->packet)->status, <, ICN_PACKET_DELIVERED);
      g_assert_true (place->kind != ICN_PLACE_LINK
                     || !icn_routing_has_failed (sim->routing, place->lane / sim->n_vcs));
    }
  for (guint i = 0; i <= sim->wheel_mask; i++)
    for (guint k = 0; k < sim->wheel[i].credits.length; k++)
      slots[icn_list_get_index (&sim->wheel[i].credits, k)]++;
  for (guint32 lane = 0; lane < sim->n_lanes; lane++)
    {
      slots[lane] += sim->credits[lane];
      g_assert_true (!icn_sim_is_finished (sim) || icn_sim_get_owner (sim, lane) == ICN_NONE);
    }
  icn_test_check_slots (&sim->config, slots);
  for (guint32 slot = 0; slot < sim->packets.length; slot++)
    counts[icn_sim_get_packet (sim, slot)->status]++;
  g_assert_cmpuint (counts[ICN_PACKET_LOST], ==, sim->total.lost);
  g_assert_cmpuint (counts[ICN_PACKET_QUEUED] + counts[ICN_PACKET_TRAVELLING], ==,
                    icn_tally_count_pending (&sim->total));
  for (guint32 t = 0; t < sim->config.network->n_terminals && icn_sim_is_finished (sim); t++)
    g_assert_cmpuint (icn_sim_count_stored_flits (sim, t), ==, 0);
}

/* Marks the packets that the detector reports, and returns how many there are. */
static guint
mark_stuck (const IcnSim *sim, guint8 *stuck)
{
  g_autoptr (IcnDeadlock) deadlock = icn_deadlock_find (sim);

  if (deadlock == NULL)
    return 0;
  g_array_append_vals (deadlock->members, deadlock->behind->data, deadlock->behind->len);
  for (guint i = 0; i < deadlock->members->len; i++)
    stuck[g_array_index (deadlock->members, guint32, i)] = TRUE;
  return deadlock->members->len;
}

/* Runs the listed packets until nothing has moved for long. Returns the cycle since which some have
 * been stuck, or ICN_NONE. */
static guint32
run_by_brute_force (const IcnSetup *setup, gboolean *ever_stuck)
{
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (IcnEvent));
  g_autofree guint8 *stuck = g_new0 (guint8, sim->packets.length);
  g_autofree guint *n_arrived = g_new0 (guint, sim->packets.length);
  guint n_stuck = mark_stuck (sim, stuck);
  guint32 since = n_stuck > 0 ? 0 : ICN_NONE;

  for (guint quiet = 0; quiet < QUIET_CYCLES && !icn_sim_is_finished (sim); quiet++)
    {
      g_array_set_size (events, 0);
      icn_sim_step_observed (sim, events);
      for (guint i = 0; i < events->len; i++)
        {
          const IcnEvent *event = &g_array_index (events, IcnEvent, i);
          const gboolean crosses = event->kind == ICN_EVENT_SWITCH
                                   || event->kind == ICN_EVENT_DISCARD
                                   || (event->kind == ICN_EVENT_INJECT
                                       && sim->outlets[event->target / sim->n_vcs].flit_delay > 0);

          g_assert_false (crosses && stuck[event->serial]);
          if (event->kind == ICN_EVENT_SWITCH && event->target >= sim->n_input_lanes
              && !event->absorbed)
            g_assert_cmpuint (event->flit, ==, n_arrived[event->serial]++);
          quiet = crosses
                          || (event->kind == ICN_EVENT_AWAIT_ACK
                              && icn_sim_get_packet (sim, (guint32) event->serial)->ack_cycle
                                     != ICN_NONE)
                      ? 0
                      : quiet;
        }
      for (guint32 slot = 0; slot < sim->packets.length && sim->routing->first_cycle == sim->cycle;
           slot++)
        stuck[slot] = FALSE;
      n_stuck = mark_stuck (sim, stuck);
      since = n_stuck == 0 ? ICN_NONE : MIN (since, sim->cycle);
      *ever_stuck |= n_stuck > 0;
      check_accounts (sim);
    }
  g_assert_cmpuint (n_stuck, ==, icn_tally_count_pending (&sim->total));
  for (guint32 slot = 0; slot < sim->packets.length; slot++)
    if (icn_sim_get_packet (sim, slot)->status == ICN_PACKET_DELIVERED)
      g_assert_cmpuint (n_arrived[slot], ==, icn_sim_get_packet (sim, slot)->n_flits);

  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autoptr (IcnHistory) history = icn_history_new (&setup->config, ICN_MB / 8);

  g_assert_cmpuint (run->deadlock_cycle, ==, since);
  g_assert_cmpuint (icn_sim_get_total (run->sim)->delivered, ==, sim->total.delivered);
  icn_history_seek (history, sim->cycle, G_MAXINT64);
  g_assert_cmpuint (icn_history_get_deadlock_cycle (history), ==, since);
  g_assert_cmpuint (icn_sim_get_total (icn_history_get_sim (history))->lost, ==, sim->total.lost);
  g_assert_true (sim->total.lost == 0 || setup->faults->len > 0 || setup->routing->strays
                 || icn_router_model_drops (&setup->config.router));
  return since;
}

static void
check_overload (const IcnSetup *listed)
{
  g_autoptr (IcnValues) values = icn_values_copy (listed->values);

  icn_values_set (values, "packets", NULL);
  icn_values_set (values, "load", "1");
  icn_values_set (values, "warmup", "0");
  icn_values_set (values, "cycles", "500");
  icn_values_set (values, "drain", "false");

  g_autoptr (IcnSetup) setup = icn_setup_new (values, listed, NULL);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  g_assert_cmpint (run->status, !=, ICN_RUN_DEADLOCKED);
}

static void
check_witness (const IcnVerdict *verdict)
{
  g_autoptr (IcnValues) values = icn_witness_apply (verdict->witness, verdict->setup->values);
  g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  gboolean ever_stuck = FALSE;

  g_assert_cmpuint (run->deadlock_cycle, ==, verdict->witness->deadlock_cycle);
  if (verdict->witness->kind != ICN_WITNESS_OVERLOAD)
    g_assert_cmpuint (run_by_brute_force (setup, &ever_stuck), ==, run->deadlock_cycle);
}

static void
check_remedies (const IcnVerdict *verdict)
{
  g_autoptr (GPtrArray) remedies = icn_remedies_find (verdict, NULL);

  for (guint i = 0; i < remedies->len; i++)
    {
      g_autoptr (IcnValues) values = icn_remedy_apply (remedies->pdata[i], verdict->setup);
      g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);

      if (g_test_verbose ())
        g_test_message ("Way out: %s", ((const IcnRemedy *) remedies->pdata[i])->keys);
      check_overload (setup);
    }
}

static void
test_random_cases (void)
{
  const guint n_cases = g_test_slow () ? 20000 : ICN_TEST_CASES (500, 120);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_slow () ? g_test_rand_int () : 3);
  guint n_verdicts[ICN_VERDICT_DEADLOCKS + 1] = { 0 };
  guint n_proofs[ICN_PROOF_ESCAPES + 1] = { 0 };
  guint n_witnesses[ICN_WITNESS_PREPARED + 1] = { 0 };
  guint n_missed = 0;

  for (guint i = 0; i < n_cases; i++)
    {
      g_autoptr (IcnSetup) setup = draw_setup (random, "");
      g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);
      gboolean ever_stuck = FALSE;

      run_by_brute_force (setup, &ever_stuck);
      n_verdicts[verdict->kind]++;
      n_missed += ever_stuck && verdict->kind == ICN_VERDICT_UNPROVEN;
      if (verdict->kind == ICN_VERDICT_FREE)
        {
          if (!icn_router_model_drops (&setup->config.router))
            n_proofs[verdict->proof->kind]++;
          g_assert_false (ever_stuck);
          check_overload (setup);
        }
      if (verdict->kind != ICN_VERDICT_DEADLOCKS)
        continue;
      n_witnesses[verdict->witness->kind]++;
      check_witness (verdict);
      if (n_verdicts[ICN_VERDICT_DEADLOCKS] % 4 == 0)
        check_remedies (verdict);
    }
  g_test_message (
      "free %u (no cycle %u, absorbed %u, bubbles %u, escapes %u); deadlocks %u (packets %u, overload %u, prepared %u); unproven %u, of which %u stuck",
      n_verdicts[ICN_VERDICT_FREE], n_proofs[0], n_proofs[1], n_proofs[2], n_proofs[3],
      n_verdicts[ICN_VERDICT_DEADLOCKS], n_witnesses[0], n_witnesses[1], n_witnesses[2],
      n_verdicts[ICN_VERDICT_UNPROVEN], n_missed);
  for (guint kind = 0; kind <= ICN_PROOF_ESCAPES; kind++)
    g_assert_cmpuint (n_proofs[kind], >, 0);
  g_assert_cmpuint (n_verdicts[ICN_VERDICT_DEADLOCKS], >, n_cases / 10);
  g_assert_cmpuint (n_verdicts[ICN_VERDICT_UNPROVEN], <, n_cases / 10);
}

/* Brute force finds every packet that is left for good, so a verdict of "recovers" passes only if
 * the run drains. */
static void
test_options (void)
{
  const guint n_cases = g_test_slow () ? 10000 : ICN_TEST_CASES (300, 80);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_slow () ? g_test_rand_int () : 4);
  guint n_verdicts[ICN_VERDICT_DEADLOCKS + 1] = { 0 };

  for (guint i = 0; i < n_cases; i++)
    {
      g_autoptr (GString) options = g_string_new (NULL);

      draw_options (random, options);

      g_autoptr (IcnSetup) setup = draw_setup (random, options->str);
      g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);
      gboolean ever_stuck = FALSE;

      run_by_brute_force (setup, &ever_stuck);
      n_verdicts[verdict->kind]++;
      g_assert_false (ever_stuck && verdict->kind <= ICN_VERDICT_RECOVERS);
      if (verdict->kind == ICN_VERDICT_FREE)
        check_overload (setup);
      if (verdict->kind == ICN_VERDICT_DEADLOCKS)
        check_witness (verdict);
    }
  g_test_message ("free %u; recovers %u; deadlocks %u; unproven %u", n_verdicts[ICN_VERDICT_FREE],
                  n_verdicts[ICN_VERDICT_RECOVERS], n_verdicts[ICN_VERDICT_DEADLOCKS],
                  n_verdicts[ICN_VERDICT_UNPROVEN]);
  g_assert_cmpuint (n_verdicts[ICN_VERDICT_FREE], >, n_cases / 10);
  g_assert_cmpuint (n_verdicts[ICN_VERDICT_RECOVERS], >, n_cases / 10);
  g_assert_cmpuint (n_verdicts[ICN_VERDICT_DEADLOCKS], >, 0);
  g_assert_cmpuint (n_verdicts[ICN_VERDICT_UNPROVEN], <, n_cases / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_close (g_file_open_tmp ("network-XXXXXX.edges", &network_path, NULL), NULL);
  g_test_add_func ("/verdict-property/random-cases", test_random_cases);
  g_test_add_func ("/verdict-property/options", test_options);

  const int status = g_test_run ();

  g_unlink (network_path);
  g_free (network_path);
  return status;
}
