/* One change to a scenario moves the other keys to something that fits. */
#include "engine/scenario/editing/icn-adapt.h"
#include "icn-test-variants.h"

/* Makes the change "key=value" to @earlier. *@reset names the keys that gave way. */
static IcnSetup *
change (const IcnSetup *earlier, const char *pair, char **reset, GError **error)
{
  g_autoptr (IcnValues) changed = icn_test_values_new (pair);
  g_autoptr (IcnValues) values = icn_values_copy (earlier->values);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (changed, i)) != NULL; i++)
    icn_values_set (values, key, icn_values_lookup (changed, key));

  IcnSetup *setup =
      icn_adapt_scenario (values, earlier, icn_values_get_key (changed, 0), builder, error);
  g_auto (GStrv) names = g_strv_builder_end (builder);
  *reset = g_strjoinv (" ", names);
  return setup;
}

static void
change_to_every_topology (const char *keys)
{
  g_autoptr (IcnSetup) earlier = icn_test_setup_new (keys);
  const IcnTopologyKind *kind = NULL;

  for (guint i = 0; (kind = icn_topology_get_kind (i)) != NULL; i++)
    {
      g_autofree char *pair =
          g_strconcat ("topology=", kind->id,
                       g_str_equal (kind->id, "file") ? " file=one-way.graphml" : "", NULL);
      g_autofree char *reset = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnSetup) setup = change (earlier, pair, &reset, &error);

      if (setup == NULL)
        {
          g_test_fail_printf ("From %s to %s: %s", keys, kind->id, error->message);
          continue;
        }

      /* What is left must be a scenario in its own right. */
      g_autoptr (IcnSetup) again = icn_setup_new (setup->values, NULL, &error);
      g_assert_no_error (error);

      g_auto (GStrv) idle = icn_setup_list_idle_keys (again);
      g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);
      g_assert_null (idle[0]);
      g_assert_true (setup->topology == kind && again->topology == kind);
      g_assert_cmpuint (again->network->n_channels, ==, setup->network->n_channels);
      g_assert_cmpint (setup->traffic->pattern != NULL, ==, earlier->traffic->pattern != NULL);
      icn_sim_advance (sim, 10);
    }
}

static void
test_topologies (void)
{
  const char *const others[] = {
    "topology=ring nodes=3 vc-policy=dateline",
    "topology=line nodes=2 routing=dor packets=0-1",
    "topology=ring nodes=100 traffic=tornado",
    "topology=tree arity=200 levels=2",
    "topology=tree arity=2 levels=9",
    "topology=torus size=4x4x4 dimension-order=zyx vc-policy=halves vcs=2 traffic=transpose",
    "size=4x4 routing=minimal-adaptive vc-policy=hops vcs=6 packets=0-4-5,(3,3)-(0,0)@2/9",
    "size=4x4 traffic=bit-reverse packets=0-1 labels=coordinates",
    "topology=fat-tree routing=nca traffic=hotspot hotspots=7",
    "file=one-way.graphml packets=a-b-c",
  };
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint i = 0; networks[i] != NULL; i++)
    change_to_every_topology (networks[i]);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    change_to_every_topology (others[i]);
}

static void
test_what_gives_way (void)
{
  /* The scenario, the change, the keys that are reset, and the scenario after it. */
  const char *const cases[][4] = {
    { "buffer=2", "switching=cut-through", "buffer", "switching=cut-through" },
    { "traffic=shuffle", "size=3x3", "traffic", "size=3x3" },
    { "traffic=shuffle packets=0-1", "size=3x3", "traffic",
      "size=3x3 traffic=uniform packets=0-1" },
    { "packets=0-1-5@2", "dimension-order=yx", "packets", "dimension-order=yx packets=0-5@2" },
    { "packets=0-15", "size=2x2", "packets", "size=2x2 traffic=none" },
    { "topology=ring nodes=6 one-way=true routing=dor", "topology=star", "routing",
      "topology=star nodes=6" },
    { "topology=tree arity=200 levels=2", "topology=butterfly", "arity", "topology=butterfly" },
    { "topology=ring nodes=30000", "topology=chordal-ring", "nodes", "topology=chordal-ring" },
    { "size=8x8", "packets=0-63/100", "", "size=8x8 packets=0-63/100" },
    { "load=0.3", "packets=0-1", "load", "packets=0-1" },
    { "traffic=uniform load=0.3", "packets=0-1", "", "load=0.3 traffic=uniform packets=0-1" },
    { "router=pipelined credit-delay=2", "router=ideal", "", "router=ideal" },
    { "topology=omega", "permutation=3,0,1,2", "", "topology=omega nodes=4 permutation=3,0,1,2" },
    { "topology=crossbar failed-routers=0", "permutation=1,2,0", "failed-routers",
      "topology=crossbar nodes=3 permutation=1,2,0" },
    { "topology=omega", "permutation=0,1,1,3", "", NULL },
    { "topology=omega", "permutation=1,2,0", "", NULL },
    { "topology=ring nodes=8", "permutation=3,0,1,2", "", NULL },
    { "switching=cut-through", "buffer=2", "", NULL },
    { "topology=tree levels=4", "arity=1000", "", NULL },
    { "size=4x4", "topology=file", "", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) earlier = icn_test_setup_new (cases[i][0]);
      g_autofree char *reset = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnSetup) setup = change (earlier, cases[i][1], &reset, &error);
      g_autoptr (IcnValues) expected = icn_test_values_new (cases[i][3] != NULL ? cases[i][3] : "");

      g_assert_cmpstr (reset, ==, cases[i][2]);
      g_assert_cmpint (error != NULL, ==, cases[i][3] == NULL);
      g_assert_true (setup == NULL || icn_values_equal (setup->values, expected, NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/adapt/topologies", test_topologies);
  g_test_add_func ("/adapt/what-gives-way", test_what_gives_way);
  return g_test_run ();
}
