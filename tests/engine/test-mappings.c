/* The ways to write a permutation or switch settings, and the refusals. */

#include "icn-test-setup.h"

static void
check_mapping (const char *network, const char *text, const char *expected)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (network);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnMapping) mapping = icn_mapping_parse (setup->network, text, &error);

  g_assert_no_error (error);

  g_autofree char *spelling = icn_mapping_spell (setup->network, mapping->connections);
  g_autofree char *found = g_strdup_printf ("%s is %s", text, spelling);
  g_autofree char *wanted = g_strdup_printf ("%s is %s", text, expected);

  g_assert_cmpstr (found, ==, wanted);
}

static void
test_functions (void)
{
  const char *const rows[][2] = {
    { "Cube₃(13)", "13->5" },
    { "cube_3 (13)", "13->5" },
    { "CUBE(3)(13)", "13->5" },
    { "Cube3(1101)", "13->5" },
    { "PM2₊₃(13)", "13->5" },
    { "PM2+3(13)", "13->5" },
    { "PM2₋₀(13)", "13->12" },
    { "PM2_{−0}(13)", "13->12" },
    { "pm2(-0)(0)", "0->15" },
    { "Shuffle(13)", "13->11" },
    { "shuffle(shuffle(13))", "13->7" },
    { "σ²(13)", "13->7" },
    { "shuffle^-1(13)", "13->14" },
    { "σ⁻¹(13)", "13->14" },
    { "Inverse shuffle (13)", "13->14" },
    { "exchange(13)", "13->12" },
    { "butterfly(12)", "12->5" },
    { "Bit reversal(12)", "12->3" },
    { "bit_reverse(13)", "13->11" },
    { "shift+5(13)", "13->2" },
    { "complement(13)", "13->2" },
    { "cube0(shuffle(13))", "13->10" },
    { "(cube0 ∘ shuffle)(13)", "13->10" },
    { "shuffle then cube0 (13)", "13->10" },
    { "shuffle, cube0(13)", "13->10" },
    { "shuffle → cube0(13)", "13->10" },
    { "shuffle o cube0(13)", "13->9" },
    { "cube0 then shuffle then pm2+1(13)", "13->11" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    check_mapping ("topology=hypercube dimensions=4", rows[i][0], rows[i][1]);
  check_mapping ("topology=ring nodes=3", "f(x) = PM2-0(x)", "0->2, 1->0, 2->1");
}

static void
test_notations (void)
{
  const char *const same[] = {
    "3,0,1,2",
    " 3 0  1\t2 ",
    "[3, 0, 1, 2]",
    "3;0;1;2;",
    "3012",
    "11 00 01 10",
    "３，０，１，２",
    "π = (0 3 2 1)",
    "(3,2,1,0)",
    "(0321)",
    "0 1 2 3 / 3 0 1 2",
    "0->3, 1->0, 2->1, 3->2",
    "0→3 1 → 0; 2=>1, 3 to 2",
    "0-3,1:0,(2↦1),P3->M2",
    "Shift-1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    check_mapping ("topology=omega nodes=4", same[i], "0->3, 1->0, 2->1, 3->2");
  check_mapping ("topology=omega nodes=4", "(1 3)", "0->0, 1->3, 2->2, 3->1");
  check_mapping ("topology=omega nodes=16", "11->5, 7->9", "11->5, 7->9");
  check_mapping ("topology=clos", "0->3 via 1, 4->5@s6", "0->3 via S5, 4->5 via S6");
}

static void
test_refusals (void)
{
  const char *const rows[][2] = {
    { "permutation=3,0,3,2", "*3 is repeated*1 is missing*" },
    { "permutation=0,1,2", "*3 values*4 terminals*3 is missing*" },
    { "permutation=1,2,3,4", "*no terminal “4”*0 is missing*" },
    { "permutation=0,1,2,3,1", "*5 values*1 is repeated*" },
    { "'permutation=(0 1)(2 1)'", "*1 is repeated*" },
    { "'permutation=(0 1'", "*cycle is missing its “)”*" },
    { "'permutation=(0 1) 2'", "*“2” is outside*" },
    { "permutation=0-1,2-1", "*Output 1 is repeated*" },
    { "permutation=0-1,0-2", "*Input 0 is repeated*" },
    { "permutation=0-1,2-", "*at “2”*" },
    { "permutation=shufle", "*Did you mean “shuffle”*" },
    { "permutation=cube2", "*no bit 2*" },
    { "permutation=cube", "*which bit*" },
    { "permutation=pm2", "*sign*" },
    { "permutation=shuffle2", "*does not take a number*" },
    { "'permutation=shuffle(cube0'", "*parentheses*" },
    { "'permutation=shuffle then cube0 o cube1'", "*order is unclear*" },
    { "topology=ring nodes=6 permutation=shuffle", "*power of two*" },
    { "permutation=0-1@0", "*Clos*" },
    { "topology=clos permutation=0-3@1,1-6@1", "*share an edge switch*" },
    { "topology=clos permutation=0-3@S0", "*not a middle switch*" },
    { "stage-control=110", "*one bit per stage*2*" },
    { "switches=sx", "*1 stage*" },
    { "switches=sxs/s", "*Stage 0 has 3*" },
    { "switches=sq/s", "*“sq”*" },
    { "switches=s/s stage-control=00", "*one of the two*" },
    { "topology=crossbar switches=s", "*2 × 2*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *keys = g_strconcat ("topology=omega nodes=4 ", rows[i][0], NULL);
      g_autoptr (IcnValues) values = icn_test_values_new (keys);
      g_autoptr (GError) error = NULL;

      g_assert_null (icn_setup_new (values, NULL, &error));
      if (!g_pattern_match_simple (rows[i][1], error->message))
        g_error ("%s: %s", keys, error->message);
    }
}

static void
test_settings (void)
{
  const char *const same[] = { "xx su", "X / straight, Upper", "11;02", "crossed, s u", "xx|=^" };

  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("topology=omega nodes=4 'switches=%s'", same[i]);
      g_autofree char *spelling = icn_settings_spell (setup->network, setup->bench->settings);

      g_assert_cmpstr (spelling, ==, "xx su");
    }
}

static void
test_toggling (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=omega nodes=4 permutation=0-1,2-3");
  const struct
  {
    guint32 source, destination;
    const char *expected;
  } rows[] = {
    { 1, 0, "0->1, 2->3, 1->0" }, { 0, 1, "2->3" }, { 0, 3, "0->3, 2->1" }, { 1, 3, "0->1, 1->3" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = icn_mapping_spell_toggled (setup->network, setup->bench->connections,
                                                         rows[i].source, rows[i].destination);

      g_assert_cmpstr (text, ==, rows[i].expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mappings/functions", test_functions);
  g_test_add_func ("/mappings/notations", test_notations);
  g_test_add_func ("/mappings/refusals", test_refusals);
  g_test_add_func ("/mappings/settings", test_settings);
  g_test_add_func ("/mappings/toggling", test_toggling);
  return g_test_run ();
}
