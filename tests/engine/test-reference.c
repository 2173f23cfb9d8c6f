/* Under heavy contention, every packet arrives in the same cycle as in the plain model. */
#include "engine/network/icn-grid.h"
#include "icn-test-effort.h"
#include "icn-test-reference.h"
#include "icn-test-variants.h"

#define MAX_FLITS 5

static void
compare (const char *keys, GRand *random, guint packets_per_terminal)
{
  g_autoptr (IcnSetup) bare = icn_test_setup_new (keys);
  const guint n_terminals = bare->network->n_terminals;
  g_autofree char *packets = icn_test_draw_packets (
      random, n_terminals, packets_per_terminal * n_terminals, 2 * packets_per_terminal, MAX_FLITS);
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("%s packets=%s", keys, packets);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);
  g_autofree guint32 *expected =
      icn_test_run_reference (&setup->config, icn_sim_get_cycle (run->sim) + 20);

  for (guint i = 0; i < setup->traffic->script->len; i++)
    {
      const IcnPacket *packet = icn_sim_get_packet (run->sim, i);

      g_assert_cmpuint (packet->status == ICN_PACKET_DELIVERED ? packet->delivered_cycle : ICN_NONE,
                        ==, expected[i]);
    }
}

/* The model draws no random numbers, and keeps no state in headers. */
static gboolean
is_modelled (const IcnSetup *setup)
{
  const IcnRouting *routing = setup->routing;

  if (routing->n_escape_classes > 0)
    return FALSE; /* it has no hop to prefer */
  if (routing->adaptive)
    return routing->selection != ICN_SELECTION_RANDOM;
  if (g_str_equal (routing->kind->id, "dor"))
    return setup->network->grid != NULL
               ? setup->network->grid->ends != ICN_GRID_WRAPPED /* a tie is tossed for */
               : setup->network->n_subnet_levels < 2;
  if (g_str_equal (routing->kind->id, "nca"))
    return setup->network->form != ICN_FORM_FAT_TREE;
  return (g_str_equal (routing->kind->id, "dest-tag") && setup->network->tag_routed)
         || g_str_equal (routing->kind->id, "shortest");
}

static void
test_variants (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_auto (GStrv) variants = icn_test_list_variants (random, MAX_FLITS);
  guint n_compared = 0;

  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (variants[i]);

      if (!is_modelled (setup))
        continue;
      compare (variants[i], random, 6);
      n_compared++;
    }
  g_assert_cmpuint (n_compared, >, ICN_TEST_CASES (300, 50));
}

static void
test_long_runs (void)
{
  const char *const networks[] = { "size=5x4 vcs=4 buffer=8", "size=4x4 vcs=1 buffer=2",
                                   "topology=torus size=5x3 vcs=4 vc-policy=halves link-latency=2",
                                   "topology=crossbar nodes=3 vcs=64" };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    for (const IcnChoice *timing = icn_param_router.choices; timing->id != NULL; timing++)
      {
        g_autofree char *keys = g_strconcat (networks[i], " router=", timing->id, NULL);

        compare (keys, random, 60);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reference/variants", test_variants);
  g_test_add_func ("/reference/long-runs", test_long_runs);
  return g_test_run ();
}
