/* Verdicts whose answers are known from the textbooks, or from counting. */

#include <string.h>

#include "engine/analysis/icn-absorbing.h"
#include "engine/analysis/icn-bnr.h"
#include "engine/analysis/icn-paths.h"
#include "engine/verdict/icn-remedies.h"
#include "icn-test-setup.h"

static IcnVerdict *
judge (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);

  return icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);
}

static void
expect_counts (const char *keys, guint n_channels, guint n_dependencies, IcnVerdictKind kind)
{
  g_autoptr (IcnVerdict) verdict = judge (keys);

  g_assert_cmpuint (verdict->dependencies->n_channels, ==, n_channels);
  g_assert_cmpuint (verdict->dependencies->n_dependencies, ==, n_dependencies);
  g_assert_cmpint (verdict->kind, ==, kind);
}

/* The numbers must rise along every dependency that the proof rests on. */
static void
expect_proof (const char *keys, IcnProofKind kind)
{
  g_autoptr (IcnVerdict) verdict = judge (keys);

  g_assert_nonnull (verdict->proof);
  g_assert_cmpint (verdict->proof->kind, ==, kind);
  g_assert_cmpuint (verdict->dependencies->n_unreachable_pairs, ==, 0);
  for (guint i = 0; i < verdict->dependencies->arcs->len && kind != ICN_PROOF_ESCAPES; i++)
    {
      const IcnArc arc = g_array_index (verdict->dependencies->arcs, IcnArc, i);
      const IcnChannel *channels = verdict->routing->network->channels;
      const gboolean on_ring =
          kind == ICN_PROOF_BUBBLES && channels[arc.from].heading == channels[arc.to].heading;

      g_assert_cmpuint (verdict->proof->order[arc.from] + !on_ring, <=,
                        verdict->proof->order[arc.to]);
    }
}

static void
expect_witness (const char *keys, IcnWitnessKind kind)
{
  g_autoptr (IcnVerdict) verdict = judge (keys);

  g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_DEADLOCKS);
  g_assert_cmpint (verdict->witness->kind, ==, kind);

  g_autoptr (IcnValues) values = icn_witness_apply (verdict->witness, verdict->setup->values);
  g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  const guint64 flit_hops = icn_sim_count_flit_hops (run->sim);

  g_assert_cmpint (run->status, ==, ICN_RUN_DEADLOCKED);
  icn_sim_unpin_packets (run->sim);
  icn_sim_advance (run->sim, icn_sim_get_cycle (run->sim) + 500);
  g_assert_cmpuint (icn_sim_count_flit_hops (run->sim), ==, flit_hops);
}

static void
test_mesh_counts (void)
{
  expect_counts ("size=4x4", 48, 68, ICN_VERDICT_FREE);
  expect_counts ("size=4x4 routing=west-first", 48, 86, ICN_VERDICT_FREE);
  expect_counts ("size=4x4 routing=minimal-adaptive", 48, 104, ICN_VERDICT_DEADLOCKS);
  expect_counts ("size=4x4 routing=bbfam", 72, 120, ICN_VERDICT_FREE);
}

static void
test_turn_pairs (void)
{
  static const char *const unsafe[] = { "ES,SE", "SW,WS", "WN,NW", "NE,EN", NULL };
  static const char *const clockwise[] = { "NE", "ES", "SW", "WN" };
  static const char *const anticlockwise[] = { "NW", "WS", "SE", "EN" };

  for (guint side = 2; side <= 4; side++)
    for (guint pair = 0; pair < 16; pair++)
      {
        g_autofree char *turns =
            g_strjoin (",", clockwise[pair / 4], anticlockwise[pair % 4], NULL);
        g_autofree char *keys =
            g_strdup_printf ("size=%ux%u routing=turns forbidden-turns=%s", side, side, turns);
        g_autoptr (IcnVerdict) verdict = judge (keys);

        if (side > 2 && g_strv_contains (unsafe, turns))
          expect_witness (keys, ICN_WITNESS_PACKETS);
        else
          g_assert_cmpint (verdict->kind, ==, ICN_VERDICT_FREE);
        /* Those four cut off a quadrant. */
        g_assert_cmpuint (
            verdict->dependencies->n_unreachable_pairs, ==,
            g_strv_contains (unsafe, turns) ? side * (side - 1) * side * (side - 1) / 4 : 0);
      }
}

static void
test_rings (void)
{
  expect_witness ("topology=ring nodes=3 one-way=true vcs=1", ICN_WITNESS_PACKETS);
  expect_witness ("topology=ring nodes=16 vcs=1", ICN_WITNESS_PACKETS);
  expect_proof ("topology=ring nodes=3 one-way=true vcs=2 vc-policy=dateline", ICN_PROOF_NO_CYCLE);
  expect_proof ("topology=ring nodes=16 vcs=2 vc-policy=dateline", ICN_PROOF_NO_CYCLE);
  expect_proof ("topology=ring nodes=3 vcs=1", ICN_PROOF_NO_CYCLE);
  expect_witness ("topology=torus size=16x16 vcs=4 vc-policy=any", ICN_WITNESS_PACKETS);
}

static void
expect_lost (const char *keys, guint n_lost, guint n_pairs, gboolean connected)
{
  g_autoptr (IcnVerdict) verdict = judge (keys);
  g_autoptr (IcnMetrics) metrics = icn_setup_measure (verdict->setup, NULL);

  g_assert_cmpuint (icn_verdict_get_reach (verdict)->n_unreachable_pairs, ==, n_lost);
  g_assert_cmpuint (icn_verdict_get_reach (verdict)->unreachable_pairs->len, ==, n_lost);
  g_assert_cmpuint (icn_verdict_get_reach (verdict)->n_pairs, ==, n_pairs);
  g_assert_cmpint (metrics->connected, ==, connected);
}

static void
test_lost_pairs (void)
{
  expect_lost ("size=4x4 failed-links=2-3", 24, 240, TRUE);
  expect_lost ("size=4x4 failed-links=3-2@50", 24, 240, TRUE);
  /* Only the three nodes in line with 3 have no other shortest path to it or from it. */
  expect_lost ("size=4x4 failed-links=2-3 routing=minimal-adaptive", 6, 240, TRUE);
  expect_lost ("size=4x4 failed-links=2-3 routing=up-down", 0, 240, TRUE);
  expect_lost ("size=4x4 failed-routers=5 routing=up-down", 30, 240, TRUE);
  expect_lost ("topology=line nodes=5 failed-links=1-2 routing=shortest", 12, 20, FALSE);
  expect_lost ("topology=omega nodes=8 failed-routers=5", 16, 64, FALSE);
}

static void
test_safe_routings (void)
{
  static const char *const on_meshes[] = {
    "west-first", "north-last", "negative-first", "odd-even", "bbfam", "o1turn", "romm", "valiant"
  };
  static const char *const grids[] = { "size=5x4",
                                       "size=3x2x3",
                                       "topology=hypercube dimensions=4",
                                       "topology=torus size=5x4",
                                       "topology=torus size=4x3x2",
                                       "topology=ring nodes=5 one-way=true" };

  for (guint g = 0; g < G_N_ELEMENTS (grids); g++)
    {
      g_autoptr (IcnSetup) bare = icn_test_setup_new (grids[g]);
      g_autofree char *duato = g_strconcat (grids[g], " routing=duato", NULL);

      expect_proof (duato, ICN_PROOF_ESCAPES);
      for (guint r = 0; r < G_N_ELEMENTS (on_meshes); r++)
        {
          g_autofree char *keys = g_strconcat (grids[g], " routing=", on_meshes[r], NULL);

          if (icn_setup_offers_choice (bare, &icn_param_routing,
                                       icn_param_find_choice (&icn_param_routing, on_meshes[r])))
            expect_proof (keys, ICN_PROOF_NO_CYCLE);
        }
    }
}

static void
test_escapes (void)
{
  g_autoptr (IcnVerdict) mesh = judge ("size=4x4 routing=duato vcs=3");

  g_assert_cmpuint (mesh->proof->escape_classes, ==, 1);
  g_assert_cmpint (mesh->setup->config.router.vc_reuse, ==, ICN_VC_REUSE_EMPTY);
  expect_witness ("size=4x4 routing=duato vc-reuse=tail", ICN_WITNESS_PREPARED);
  expect_proof ("size=4x4 routing=duato vc-reuse=tail switching=cut-through", ICN_PROOF_ESCAPES);
  expect_witness ("size=4x4 routing=duato vcs=1", ICN_WITNESS_PACKETS);
}

/* Duato's own example of indirect dependencies: north-last, with a second north VC that may turn.
 */
static void
test_indirect_dependencies (void)
{

  static const char keys[] =
      "size=4x3 script-text='function route(h, d) local t = {} "
      "if d.y > h.y then t[#t+1] = {to = \"N\", vcs = d.x == h.x and {0, 1} or {1}} end "
      "if d.y < h.y then t[#t+1] = {to = \"S\", vcs = 0} end "
      "if d.x ~= h.x then t[#t+1] = {to = d.x > h.x and \"E\" or \"W\", vcs = 0} end return t end'";
  g_autofree char *cut_through = g_strconcat (keys, " switching=cut-through", NULL);

  expect_proof (cut_through, ICN_PROOF_ESCAPES);
  expect_witness (keys, ICN_WITNESS_PACKETS);
}

static void
test_bubbles_and_stores (void)
{
  g_autoptr (IcnSetup) mesh =
      icn_test_setup_new ("size=5x4 routing=minimal-adaptive switching=hybrid");
  g_autoptr (GArray) turns = icn_absorbing_list_turns (mesh->routing);
  g_autofree char *spelt = icn_absorbing_spell (mesh->network, turns);

  g_assert_cmpstr (spelt, ==, "SW,NW");
  g_assert_cmpuint (turns->len, ==, 24); /* two in each of the twelve squares */
  expect_proof ("size=5x4 routing=minimal-adaptive switching=hybrid", ICN_PROOF_ABSORBED);
  expect_witness ("size=5x4 routing=minimal-adaptive switching=hybrid absorbing-turns=NW",
                  ICN_WITNESS_PACKETS);
  expect_proof ("topology=torus size=4x3x3 routing=minimal-adaptive switching=hybrid",
                ICN_PROOF_ABSORBED);
  expect_proof ("topology=ring nodes=5 one-way=true vcs=1 switching=hybrid absorbing-turns=4-0-1",
                ICN_PROOF_ABSORBED);
  expect_proof ("topology=torus size=5x5 flow-control=bubble vcs=1", ICN_PROOF_BUBBLES);
  expect_proof (
      "topology=torus size=5x5 flow-control=bubble switching=cut-through routing=duato vcs=2",
      ICN_PROOF_ESCAPES);
  expect_witness (
      "topology=torus size=5x5 flow-control=bubble switching=cut-through routing=minimal-adaptive",
      ICN_WITNESS_PACKETS);
}

static double
count_orderings (const guint32 *from, const guint32 *to, guint n_dimensions)
{
  double count = 1;

  for (guint d = 0, n_hops = 0; d < n_dimensions; d++)
    for (int i = 1; i <= ABS ((int) to[d] - (int) from[d]); i++)
      count = count * ++n_hops / i;
  return count;
}

/* BBFAM has every shortest path, all in the pair's BNR, on 2^(n−1) VCs. */
static void
test_bbfam_paths (gconstpointer keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  const IcnNetwork *network = setup->network;

  g_assert_cmpuint (setup->routing->n_vcs, ==, 1U << (network->grid->n_dimensions - 1));
  for (guint32 pair = 0; pair < network->n_terminals * network->n_terminals; pair++)
    {
      const IcnArc ends = { pair / network->n_terminals, pair % network->n_terminals };
      g_autoptr (IcnPaths) paths = icn_paths_new (setup->routing, ends.from, ends.to);
      g_autoptr (GArray) bnr = icn_bnr_list_channels (network, ends.from, ends.to);
      g_autofree guint8 *inside = g_new0 (guint8, network->n_channels);

      g_assert_cmpfloat (paths->count, ==,
                         count_orderings (icn_grid_get_coordinates (network->grid, ends.from),
                                          icn_grid_get_coordinates (network->grid, ends.to),
                                          network->grid->n_dimensions));
      for (guint i = 0; i < bnr->len; i++)
        inside[g_array_index (bnr, guint32, i)] = TRUE;
      for (guint i = 0; i < paths->channels->len; i++)
        g_assert_true (inside[g_array_index (paths->channels, guint32, i)]
                       || network->channels[g_array_index (paths->channels, guint32, i)].link
                              == ICN_NONE);
    }
}

static void
expect_remedies (const char *keys, const char *const *offered, const char *not_offered)
{
  g_autoptr (IcnVerdict) verdict = judge (keys);
  g_autoptr (GPtrArray) remedies = icn_remedies_find (verdict, NULL);
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < remedies->len; i++)
    g_string_append_printf (all, "%s\n", ((const IcnRemedy *) remedies->pdata[i])->changes);
  for (; *offered != NULL; offered++)
    g_assert_nonnull (strstr (all->str, *offered));
  g_assert_null (strstr (all->str, not_offered));
}

static void
test_remedies (void)
{
  expect_remedies ("topology=ring nodes=8 vcs=1",
                   (const char *[]){ "vcs=2 vc-policy=dateline", "flow-control=bubble",
                                     "switching=hybrid", NULL },
                   "west-first");
  expect_remedies ("routing=minimal-adaptive",
                   (const char *[]){ "routing=duato", "routing=west-first", NULL }, "cut-through");
  expect_remedies ("routing=turns forbidden-turns=NW",
                   (const char *[]){ "forbidden-turns=NE,NW", NULL }, "WN,NW");
  expect_remedies ("failed-links=2-3", (const char *[]){ "routing=up-down", NULL }, "switching");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/mesh-counts", test_mesh_counts);
  g_test_add_func ("/verdict/turn-pairs", test_turn_pairs);
  g_test_add_func ("/verdict/rings", test_rings);
  g_test_add_func ("/verdict/lost-pairs", test_lost_pairs);
  g_test_add_func ("/verdict/safe-routings", test_safe_routings);
  g_test_add_func ("/verdict/escapes", test_escapes);
  g_test_add_func ("/verdict/indirect-dependencies", test_indirect_dependencies);
  g_test_add_func ("/verdict/bubbles-and-stores", test_bubbles_and_stores);
  g_test_add_data_func ("/verdict/bbfam-paths/2-d", "size=4x4 routing=bbfam", test_bbfam_paths);
  g_test_add_data_func ("/verdict/bbfam-paths/4-d", "size=3x2x2x3 routing=bbfam", test_bbfam_paths);
  g_test_add_func ("/verdict/remedies", test_remedies);
  return g_test_run ();
}
