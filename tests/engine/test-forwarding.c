/* routing=table: a fabric's forwarding tables, and rows of our own. */
#include "engine/analysis/icn-channel-load.h"
#include "engine/routing/icn-route-graph.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/verdict/icn-verdict.h"
#include "icn-test-files.h"
#include "icn-test-setup.h"

#define SQUARE "file=square/fabric.txt"
#define RING "topology=ring nodes=4"

/* A route to the opposite router goes onward, and so each onward link has three and each other one.
 */
#define ONWARD "deadlocks, lost 0, routes 3 3 3 3 1 1 1 1"
/* The ring is used as a line, where a link with k routers on one side has k (4 − k). */
#define LINE "free, lost 0, routes 4 4 3 3 3 3 0 0"

static char *
summarize (const IcnSetup *setup)
{
  g_autoptr (IcnVerdict) verdict = icn_verdict_new (setup, ICN_EFFORT_WITNESS, NULL);
  g_autoptr (IcnChannelLoad) counts =
      icn_channel_load_count_routes (setup->routing, ICN_USUAL_ROUTE_WORK, NULL);
  GString *text = g_string_new (verdict->kind == ICN_VERDICT_FREE        ? "free"
                                : verdict->kind == ICN_VERDICT_DEADLOCKS ? "deadlocks"
                                                                         : "unproven");

  g_string_append_printf (text, ", lost %u, routes",
                          (guint) verdict->dependencies->n_unreachable_pairs);
  for (guint i = 0; i < counts->ranking->len; i++)
    g_string_append_printf (text, " %g",
                            counts->loads[g_array_index (counts->ranking, guint32, i)]);
  return g_string_free (text, FALSE);
}

/* Returns the summary and any warning, or else the error. The tables must read back the same. */
static char *
judge (const char *keys, const char *table)
{
  g_autofree char *path = icn_test_write ("tables", table);
  g_autoptr (IcnValues) values = icn_test_values_new (keys);
  g_autoptr (GError) error = NULL;

  icn_values_set (values, icn_param_table.key, path);

  g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, &error);
  if (setup == NULL)
    return g_strdup (error->message);

  g_autofree char *rows = icn_forwarding_spell (setup->routing->data, FALSE);
  icn_values_set (values, icn_param_table.key, NULL);
  icn_values_set (values, icn_param_table_text.key, rows);

  g_autoptr (IcnSetup) again = icn_setup_new (values, NULL, &error);
  g_assert_no_error (error);

  g_autofree char *summary = summarize (setup);
  g_autofree char *second = summarize (again);
  g_assert_cmpstr (summary, ==, second);
  g_assert_cmpuint (again->routing->n_lids, ==, setup->routing->n_lids);
  return g_strconcat (summary, ". ", setup->routing->warning, NULL);
}

static void
test_dumps (void)
{
  static const char *const cases[][4] = {
    { "square/onward.txt", "\n", "\n", ONWARD },
    { "square/tree.dump", "\n", "\n", LINE },
    { "square/onward.txt", "\n", "\r\n\r\n", ONWARD },
    { "square/tree.dump", "Unicast lids", "\xef\xbb\xbfUNICAST  LIDS", LINE },
    { "square/onward.txt", "0x0010", "  0X00AF", ONWARD }, /* the LID has changed since */
    { "square/onward.txt", "portguid 0x", "", ONWARD },    /* it goes by LIDs alone */
    { "square/tree.dump", "0x0013 002", "0x0013 255",
      "lost 3, routes 4 3 3 2 2 0 0 0. Router “sw0” has no row for destination “n3”" },
    { "square/tree.dump", "0x0012 001", "#",
      "lost 3, routes 4 3 3 2 2 2 0 0. Router “sw2” has no row for destination “n2”" },
    { "square/tree.dump", "0x0012 003", "0x0012 007",
      "lost 1, routes 4 4 3 3 3 2 0 0. The row of router “sw3” for destination “n2” leads nowhere" },
    { "square/tree.dump", "0x0012 002", "0x0012 2x", "tables:4: “0x0012 2x" },
    { "square/tree.dump", "0x0012 002", "0x0011 003",
      "tables:4: This table already forwards LID 0x0011 to port 2." },
    { "square/tree.dump", "a0001", "f0001", "tables:7: The fabric has no switch “sw1”" },
    { "square/tree.dump", "a0001", "a0000",
      "tables:7: This switch already has a table, at line 1." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *table = icn_test_read_changed (cases[i][0], cases[i][1], cases[i][2]);
      g_autofree char *found = judge (SQUARE, table);

      icn_test_assert_holds (found, cases[i][3]);
    }
}

/* Returns the tables of square/fabric.txt for hosts that have two LIDs each. The first LIDs use the
 * ring as a line. The second ones do too, or else all go onward. @hole is left out of sw1's table.
 */
static char *
spell_two_lids (gboolean with_guids, gboolean second_goes_onward, guint hole)
{
  GString *text = g_string_new (NULL);

  for (guint r = 0; r < 4; r++)
    {
      g_string_append_printf (text, "Unicast lids [0-39] of switch Lid %u guid 0xa000%u (sw%u):\n",
                              r + 1, r, r);
      for (guint lid = 0x20; lid < 0x28; lid++)
        {
          const guint host = (lid - 0x20) / 2;
          const guint way = host > r || (lid % 2 == 1 && second_goes_onward) ? 2 : 3;

          if (r == 1 && lid == hole)
            continue;
          g_string_append_printf (text, "0x%04x %03u", lid, host == r ? 1 : way);
          if (with_guids)
            g_string_append_printf (text, " : (path #%u out of 2: portguid 0xb00%u1)", lid % 2 + 1,
                                    host);
          g_string_append_c (text, '\n');
        }
    }
  return g_string_free (text, FALSE);
}

/* Half of each pair's packets go to each LID. The line has 3, 4, 3 and 0 routes on the links of
 * each direction, and the one-way tour has 6 on each onward link. */
static void
test_several_lids (void)
{
  static const struct
  {
    gboolean with_guids, second_goes_onward;
    guint hole;
    const char *expected;
  } cases[] = {
    { TRUE, FALSE, 0, LINE },
    { TRUE, TRUE, 0, "deadlocks, lost 0, routes 5 4.5 4.5 3 2 1.5 1.5 0." },
    { FALSE, TRUE, 0, "deadlocks, lost 0, routes 5 4.5 4.5 3 2 1.5 1.5 0." },
    { FALSE, FALSE, 0x23, "“sw1” has no row for destination “n1”" },
    { TRUE, FALSE, 0x27,
      "“sw1” has no row for destination “n3”, so packets that need it are not delivered. This concerns LID 2 of" },
  };
  g_autofree char *original = icn_test_read_changed ("square/fabric.txt", "lmc 0 \"", "lmc 1 \"");
  g_autoptr (GString) text = g_string_new (original);

  for (guint host = 0; host < 4; host++)
    {
      g_autofree char *before = g_strdup_printf ("lid %u ", 16 + host);
      g_autofree char *after = g_strdup_printf ("lid %u ", 0x20 + 2 * host);

      g_string_replace (text, before, after, 0);
    }

  g_autofree char *fabric = icn_test_write ("fabric.txt", text->str);
  g_autofree char *keys = g_strconcat ("file=", fabric, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *table =
          spell_two_lids (cases[i].with_guids, cases[i].second_goes_onward, cases[i].hole);
      g_autofree char *found = judge (keys, table);

      icn_test_assert_holds (found, cases[i].expected);
    }

  /* The fabric says that each host has two LIDs, and these tables have only the even ones. */
  g_autofree char *whole = spell_two_lids (FALSE, FALSE, 0);
  g_autoptr (GRegex) odd_rows = g_regex_new ("0x002[1357] .*\n", 0, 0, NULL);
  g_autofree char *half = g_regex_replace_literal (odd_rows, whole, -1, 0, "", 0, NULL);
  g_autofree char *verdict = judge (keys, half);

  icn_test_assert_holds (verdict, "This concerns LID 2 of");
}

/* An ibsim file has neither GUIDs nor LIDs. */
static void
test_dump_for_ibsim (void)
{
  g_autofree char *fabric =
      icn_test_write ("net", "Switch 4 \"A\"\n[1] \"x\"\n[2] \"B\"[2]\n[3] \"B\"[3]\n"
                             "Switch 4 \"B\"\n[1] \"y\"\n[4] \"y\"[2]\nHca 1 \"x\"\nHca 2 \"y\"\n");
  g_autofree char *keys = g_strconcat ("file=", fabric, NULL);
  g_autofree char *found =
      judge (keys, "Unicast lids [0-9] of switch Lid 1 guid 0x20 ('A'):\n0x7 1\n0x8 3\n0x9 3\n"
                   "Unicast lids [0-9] of switch Lid 2 guid 0x21 ('B'):\n0x7 2\n0x8 4\n0x9 1\n");

  g_assert_cmpstr (found, ==, "free, lost 0, routes 2 2 0 0. ");
}

/* The tables send each switch's own LID to its port 0. */
static void
test_switches_alone (void)
{
  g_autofree char *fabric =
      icn_test_write ("net", "Switch 4 \"A\"\n[2] \"B\"[3]\nSwitch 4 \"B\"\n");
  g_autofree char *keys = g_strconcat ("file=", fabric, NULL);
  g_autofree char *found =
      judge (keys, "Unicast lids [0-2] of switch Lid 1 guid 0x20 ('A'):\n0x1 0\n0x2 2\n"
                   "Unicast lids [0-2] of switch Lid 2 guid 0x21 ('B'):\n0x1 3\n0x2 0\n");

  g_assert_cmpstr (found, ==, "free, lost 0, routes 1 1. ");
}

static void
test_rows (void)
{
  static const char *const cases[][3] = {
    { RING, "0 3 3\n0 * 1\n1 0 0\n1 * 2\n2 1 1\n2 * 3\n3 2 2\n3 * 0\n", ONWARD },
    { RING, "0.0,3.0,3.0\n０,*,１\n1,0,0\n1,*,2.00\n2,1,1\n2,*,3\n3,2,2\n3,*,0\n", ONWARD },
    { RING, "router,destination,port\n0,3,1\n", "This header has no column “next”" },
    { RING, "0.5,3,3\n", "There is no router “0.5”" },
    { RING, "0,*,east\n1,0,W\n1,2..3,e\n2,0 1,1\n2,3,3\n3,0..2/2 1,2\n0,0,local\n", LINE },
    { SQUARE,
      "\xef\xbb\xbfMy routes;;\r\n;;\r\nNext hop;Router;Destination;Why\r\nSW1;sw0;*;all\r\nsw0;sw1;sw0\r\n"
      "\"sw2\";sw1;\"n2;n3\"\r\n\r\nsw1;sw2;n0..n1\r\nsw3;sw2;N3\r\nsw2;sw3;*\r\n",
      LINE },
    { SQUARE, "router dest next hop # a comment\nsw0 * sw1\nsw1 * sw2\nsw2 * sw3\nsw3 * sw0\n",
      "deadlocks, lost 0, routes 6 6 6 6 0" },
    /* VC 1 while the link from 3 to 0 is still to come. */
    { RING, "0,*,1,0\n1,0,2,1\n1,*,2,0\n2,3,3,0\n2,*,3,1\n3,*,0,1\n",
      "free, lost 0, routes 6 6 6 6 0" },
    { "topology=mesh size=2x2",
      "0,3,1\n0,3,2\n0,1,1\n0,2,2\n1,3,3\n1,*,0\n2,3,3\n2,*,0\n3,2,2\n3,*,1\n",
      "free, lost 0, routes 3 2.5 2.5 2 2 1.5 1.5 1." },
    { RING, "0,*,1\n1,*,0\n2,*,1\n3,*,0\n", "lost 6" },
    { RING, "0,*,1\n1,0,0\n1,2,2\n2,*,1\n3,*,2\n", "Router “1” has no row for destination “3”" },
    { RING " failed-links=1-2", "0,*,1\n1,0,0\n1,*,2\n2,3,3\n2,*,1\n3,*,2\n", "free, lost 8" },
    { RING, "0,*,1\n\n1,3,3\n", "tables:3: No link leads from “1” to “3”." },
    { SQUARE, "sw0,n9,sw1\n", "tables:1: There is no node “n9”." },
    { RING, "0,1,1,x\n", "tables:1: “x” is not a list of VCs" },
    { RING " vcs=1", "0,*,1,0-2\n", "The table names VC 2, so it needs 3" },
    { RING, "router,dest,next,LID offset\n0,*,1,128\n", "tables:2: “128” is not a LID offset" },
    { RING, "0 1\n1 2\n", "There is no row of router" },
    { RING, "Unicast lids [0-9] of switch Lid 1 guid 0x20 ('A'):\n", "Open that fabric first" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = judge (cases[i][0], cases[i][1]);

      icn_test_assert_holds (found, cases[i][2]);
    }
}

/* No route to terminal 0 or 1 comes to the root, so its rows for them are not missed. */
static void
test_harmless_holes (void)
{
  g_autofree char *found =
      judge ("routers=a,b,root terminals=x@a,y@b links=a-b,a-root,b-root topology=drawn",
             "a,y,b\nb,x,a\n");

  g_assert_cmpstr (found, ==, "free, lost 0, routes 1 1 0 0 0 0. ");
}

/* This is large enough for one terminal of a router to stand in for the others. A link of a one-way
 * tour of 5 routers has 1 + 2 + 3 + 4 pairs of them, and so 500² times as many pairs of terminals.
 */
static void
test_many_terminals (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (
      "topology=torus size=5 concentration=500 'table-text=0,*,1\n1,*,2\n2,*,3\n3,*,4\n4,*,0'");
  g_autofree char *found = summarize (setup);

  g_assert_cmpstr (found, ==,
                   "deadlocks, lost 0, routes 2.5e+06 2.5e+06 2.5e+06 2.5e+06 2.5e+06 0 0 0 0 0");
}

static void
check_opening (const char *folder, const char *name, const char *expected)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (IcnValues) values = icn_scenario_open (path, NULL);
  g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);
  g_autofree char *found = summarize (setup);

  icn_test_assert_holds (found, expected);
  g_assert_true (setup->routing->kind == &icn_routing_table);
  g_assert_null (setup->routing->warning);
}

static void
test_companions (void)
{
  check_opening (ICN_TEST_NETWORK_DIR, "square", ONWARD);
  check_opening (ICN_TEST_NETWORK_DIR, "square/tree.dump", LINE);
}

static void
test_samples (void)
{
  static const char *const samples[][2] = { { "ring5-minhop", "deadlocks, lost 0" },
                                            { "ring5-updn", "free, lost 0" },
                                            { "fattree-ftree", "free, lost 0" } };

  if (g_getenv ("ICN_SAMPLES_DIR") == NULL)
    g_test_skip ("ICN_SAMPLES_DIR is not set");
  for (guint s = 0; s < G_N_ELEMENTS (samples) && g_getenv ("ICN_SAMPLES_DIR") != NULL; s++)
    {
      g_autofree char *folder =
          g_build_filename (g_getenv ("ICN_SAMPLES_DIR"), samples[s][0], NULL);

      check_opening (folder, "dump_fts.txt", samples[s][1]);
      check_opening (folder, "opensm-lfts.dump", samples[s][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forwarding/dumps", test_dumps);
  g_test_add_func ("/forwarding/several-lids", test_several_lids);
  g_test_add_func ("/forwarding/dump-for-ibsim", test_dump_for_ibsim);
  g_test_add_func ("/forwarding/switches-alone", test_switches_alone);
  g_test_add_func ("/forwarding/rows", test_rows);
  g_test_add_func ("/forwarding/harmless-holes", test_harmless_holes);
  g_test_add_func ("/forwarding/many-terminals", test_many_terminals);
  g_test_add_func ("/forwarding/companions", test_companions);
  g_test_add_func ("/forwarding/samples", test_samples);
  return g_test_run ();
}
