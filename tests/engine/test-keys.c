/* The table of keys, and the key that an error carries. */
#include "engine/scenario/files/icn-scenario.h"
#include "icn-test-setup.h"

/* Checks that the form shows the keys of @group in the order @expected, perhaps among others. */
static void
check_form (const char *scenario, IcnGroup group, const char *expected)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (scenario);
  g_autoptr (GArray) keys = icn_setup_list_keys (setup);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < keys->len; i++)
    if (g_array_index (keys, IcnKey, i).group == group)
      g_string_append_printf (names, "%s ", g_array_index (keys, IcnKey, i).param->key);
  if (!g_pattern_match_simple (expected, names->str))
    g_test_fail_printf ("With %s, the form has: %s", scenario, names->str);
}

static void
test_form_order (void)
{
  check_form ("switching=hybrid", ICN_GROUP_ROUTER,
              "switching absorbing-turns flow-control router vcs buffer *vc-reuse *");
  check_form ("injection=bursty", ICN_GROUP_TRAFFIC,
              "traffic load packet-mix injection burst-cycles pause-cycles workload packet-flits "
              "packets seed ");
  check_form ("topology=ring", ICN_GROUP_NETWORK, "topology nodes one-way link-latency ");
  check_form ("topology=omega", ICN_GROUP_VIEW, "layout labels positions versus ");
}

static void
test_conditions (void)
{
  const GArray *keys = icn_keys_list_all ();

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnCondition *needs = &g_array_index (keys, IcnKey, i).needs;

      g_assert_true (needs->param == NULL || icn_keys_get (needs->param) != NULL);
      if (needs->value != NULL && needs->param->type == ICN_PARAM_CHOICE)
        g_assert_cmpuint (icn_param_find_choice (needs->param, needs->value), !=, ICN_NONE);
    }
}

static void
test_deciding_keys (void)
{
  static const char *const cases[][3] = {
    { "topology=ring size=4x4", "size", "topology" },
    { "route-delay=2", "route-delay", "router" },
    { "route-delay=999", "route-delay", "router" },
    { "topology=omega flow-control=drop buffer=2", "buffer", "flow-control" },
    { "burst-cycles=9", "burst-cycles", "injection" },
    { "workload=barrier burst-cycles=9", "burst-cycles", "workload" },
    { "ranks=4", "ranks", "workload" },
    { "topology=omega embed-size=2x2", "embed-size", "topology" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i][0]);
      g_auto (GStrv) idle = icn_setup_list_idle_keys (setup);

      g_assert_cmpstrv (idle, ((const char *const[]){ cases[i][1], NULL }));
      g_assert_cmpstr (icn_setup_find_deciding_key (setup, idle[0])->key, ==, cases[i][2]);
    }
}

static void
test_aspects (void)
{
  static const struct
  {
    const char *key;
    IcnAspects aspect;
  } cases[] = {
    { "nodes", ICN_ASPECT_WIRING },      { "global-latency", ICN_ASPECT_TIMING },
    { "vcs", ICN_ASPECT_WAITING },       { "buffer", ICN_ASPECT_TIMING },
    { "hotspots", ICN_ASPECT_PATTERN },  { "ranks", ICN_ASPECT_PACKETS },
    { "port-price", ICN_ASPECT_PRICES }, { "switch-delay", ICN_ASPECT_CLOCK },
    { "script-draft", ICN_ASPECT_NONE }, { "title", ICN_ASPECT_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (icn_keys_find (cases[i].key).aspect, ==, cases[i].aspect);
}

static GError *
find_error (const char *line)
{
  g_autoptr (IcnValues) values =
      icn_scenario_parse ((const char *const[]){ line, NULL }, "lab.icn", "/", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (icn_setup_new (values, NULL, &error));
  return g_error_copy (error);
}

static void
test_errors (void)
{
  g_autoptr (GError) small = find_error ("buffer=0");
  g_autoptr (GError) missing = find_error ("file=no-such-network.dot");
  g_autoptr (GError) plain = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "vcs: Stop.");

  g_assert_cmpstr (icn_error_get_key (small), ==, "buffer");
  g_assert_true (g_str_has_prefix (small->message, "lab.icn:1: buffer: 0 "));
  g_assert_cmpstr (icn_error_get_reason (small, "buffer"), ==,
                   small->message + strlen ("lab.icn:1: buffer: "));
  g_assert_cmpstr (icn_error_get_reason (small, "vcs"), ==, small->message);
  g_assert_cmpstr (icn_error_get_key (missing), ==, "file");

  icn_error_blame (&plain, "vcs");
  g_assert_error (plain, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (icn_error_get_key (plain));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/form-order", test_form_order);
  g_test_add_func ("/keys/conditions", test_conditions);
  g_test_add_func ("/keys/deciding-keys", test_deciding_keys);
  g_test_add_func ("/keys/aspects", test_aspects);
  g_test_add_func ("/keys/errors", test_errors);
  return g_test_run ();
}
