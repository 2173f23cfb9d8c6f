/* icn convert, and the forms in which people save each format. */
#include <glib/gstdio.h>

#include "icn-test-cli.h"

static char *
run (const char *file, const char *keys)
{
  g_autofree char *words = g_strdup_printf ("run %s %s cycles=200 warmup=50 --json", file, keys);
  g_auto (IcnReply) reply = icn_test_call (NULL, words);

  g_assert_cmpint (reply.status, ==, 0);
  return g_steal_pointer (&reply.output);
}

static void
remove_file (const char *name)
{
  g_autofree char *path = icn_test_locate (name);

  g_assert_no_errno (g_remove (path));
}

static void
test_plain_files (void)
{
  icn_test_expect (0, "convert topology=ring nodes=3 -o ring.EDGES",
                   "routers=3 terminals=3 links=3");
  icn_test_expect (0, "convert topology=line nodes=3 link-latency=4 -o line.anynet", "links=2");

  g_autofree char *ring = icn_test_read ("ring.EDGES");
  g_autofree char *line = icn_test_read ("line.anynet");

  g_assert_cmpstr (ring, ==, "0 1\n1 2\n2 0\n");
  g_assert_cmpstr (
      line, ==,
      "router 0 node 0 router 1 4\nrouter 1 node 1 router 0 4 router 2 4\nrouter 2 node 2 router 1 4\n");
}

/* By RFC 4180, a cell in quotes holds its commas, and has its own quotes twice. */
static void
test_formulas (void)
{
  icn_test_write ("names.dot", "graph { \"a,=1+1,b\" -- \"@c\" }");
  icn_test_expect (0, "convert names.dot -o names.csv", "links=1");
  icn_test_expect (0, "convert names.csv -o back.edges", "routers=2 links=1");

  g_autofree char *table = icn_test_read ("names.csv");
  g_autofree char *back = icn_test_read ("back.edges");

  g_assert_cmpstr (table, ==,
                   "\"#icn routers=\"\"a,=1+1,b\"\", \"\"@c\"\"\"\n\"a,=1+1,b\",\"'@c\"\n");
  g_assert_true (g_str_has_prefix (back, "#icn routers=\"a,=1+1,b\", \"@c\"\n"));
}

/* These cables look like links that are listed from both ends. */
static void
test_parallel_cables (void)
{
  static const char *const extensions[] = { "edges", "csv", "graphml", "dot" };

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    {
      g_autofree char *writing = g_strconcat (
          "convert topology=drawn links=0-1,1-0,1-2,2-1 -o twice.", extensions[i], NULL);
      g_autofree char *reading = g_strconcat ("info twice.", extensions[i], NULL);

      icn_test_expect (0, writing, "links=4");
      icn_test_expect (0, reading, "links=4");
    }
}

static void
test_self_contained (void)
{
  const char *const keys = "script=next.lua vcs=3 vc-policy=hops load=0.2 packets=Ayr-Deal";

  icn_test_write ("towns.dot",
                  "digraph { Ayr -> Bath -> Cork [latency_cycles=3]; Cork -> Deal -> Ayr }");
  icn_test_write (
      "next.lua",
      "-- Round the ring.\nfunction route(here, dest, came)\n  return {(here.id + 1) % 4}\nend\n");

  g_autofree char *before = run ("towns.dot traffic=uniform", keys);
  g_autofree char *words =
      g_strconcat ("convert towns.dot -o all.icn traffic=uniform ", keys, NULL);

  icn_test_expect (0, words, "links=4");
  remove_file ("towns.dot");
  remove_file ("next.lua");

  g_autofree char *after = run ("all.icn", "");

  g_assert_cmpstr (before, ==, after);
}

static void
test_fabric (void)
{
  icn_test_write (
      "lab.net",
      "Switch 8 \"s\"\n[1] \"h\"[1]\n[2] \"h\"[2]\n\nHca 2 \"h\"\n[1] \"s\"[1]\n[2] \"s\"[2]\n");

  g_auto (IcnReply) reply = icn_test_call (NULL, "convert lab.net -o lab.icn");

  icn_test_check_text (reply.messages, "*port numbers, GUIDs and LIDs are lost*ports of a host*");
  icn_test_expect (0, "info lab.icn", "routers=1 terminals=2");

  g_auto (IcnReply) checked = icn_test_call (NULL, "check lab.net");

  icn_test_check_text (checked.messages, "*own forwarding tables are not in use*");
  icn_test_check_text (checked.output, "lab.net. Routing: One shortest path*");
  icn_test_write ("rows.txt", "s * none\n");
  icn_test_expect_refusal ("check lab.net rows.txt", "*put “table=” before*");
}

/* A table for each router and destination would take 1,526 MB. */
static void
test_too_large_to_route (void)
{
  icn_test_expect (0, "convert topology=ring nodes=20000 -o ring.edges", "links=20000");
  icn_test_expect_refusal ("info ring.edges", "*memory*");
  icn_test_expect (0, "convert ring.edges -o ring.anynet", "routers=20000 links=20000");
  icn_test_expect_refusal ("convert layout=nowhere -o mesh.dot", "layout: *");
  icn_test_expect_refusal ("convert routing=anyhow -o mesh.dot", "routing: *");

  g_auto (IcnReply) idle = icn_test_call (NULL, "convert topology=ring size=4x4 vcs=2 -o ring.dot");

  icn_test_check_text (
      idle.messages,
      "icn: size: *no effect with topology=ring.\nicn: With topology=ring, use: nodes, one-way\nicn: The topology family*");
}

static void
test_many_edges (void)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < 260; i++)
    g_string_append_printf (names, "a%u ", i);

  g_autofree char *others = g_strdelimit (g_strdup (names->str), "a", 'b');
  g_autofree char *text = g_strdup_printf ("graph { {%s} -- {%s} }", names->str, others);

  icn_test_write ("many.dot", text);
  icn_test_expect (0, "convert many.dot -o many.edges", "routers=520 links=67600");
}

static void
test_refusals (void)
{
  icn_test_write ("kept.anynet", "earlier");
  icn_test_expect_refusal ("convert topology=ring one-way=true -o kept.anynet",
                           "*cannot hold one-way links*");
  icn_test_expect_refusal ("convert -o mesh.svg", "mesh.svg: *End the name in *");
  icn_test_expect_refusal ("convert -o nowhere/mesh.dot", "*could not be saved*");
  icn_test_expect_refusal ("convert", "*-o*");

  g_autofree char *kept = icn_test_read ("kept.anynet");

  g_assert_cmpstr (kept, ==, "earlier");
}

static void
test_report (void)
{
  icn_test_write ("lab.dot", "graph { a -- b [speed=100]; b -- b }");
  icn_test_write ("bad.dot", "graph {\na -- ;\n}");

  g_auto (IcnReply) good = icn_test_call (NULL, "info lab.dot");
  g_auto (IcnReply) bad = icn_test_call (NULL, "info bad.dot");

  icn_test_check_text (
      good.messages,
      "icn: lab.dot (DOT) has 2 routers, 2 terminals and 1 link.*left out: speed.*1 self-loop*");
  g_assert_true (g_regex_match_simple ("\\Aicn: .*bad.dot:2: .*\\n\\z", bad.messages, 0, 0));
}

/* Returns the GraphML that a file with @text comes to. */
static char *
read_as_graphml (const char *name, const char *text)
{
  g_autofree char *words = g_strdup_printf ("convert %s -o out.graphml", name);

  icn_test_write (name, text);
  icn_test_expect (0, words, "routers=3 links=2");
  return icn_test_read ("out.graphml");
}

static void
test_saved_forms (void)
{
  static const char *const files[][3] = {
    { "a.edges", "Köln \"Le Mans\"\n\"Le Mans\" c\n",
      "FROM ;  To\n\"Köln\"; Le Mans\nLe Mans ;\"c\"\n" },
    { "a.dot", "graph { Köln -- \"Le Mans\" -- c }",
      "GRAPH\n{\n\"Köln\"--\"Le Mans\"\n\t\"Le Mans\"  --  \"c\";\n}\n" },
    { "a.gml",
      "graph [ node [ id 0 label \"Köln\" ] node [ id 1 label \"Le Mans\" ] node [ id 2 label \"c\" ] edge [ source 0 target 1 ] edge [ source 1 target 2 ] ]",
      "Graph\n[\nNODE [ID 0 Label \"K&#246;ln\"]\nnode\t[ id 1\nlabel \" Le  Mans\" ] node [ id 2 label \"c\" ]\nEDGE [SOURCE 0 TARGET 1] edge [ target 2 source 1 ]\n]\n" },
    { "a.graphml",
      "<graphml><graph><node id='Köln'/><node id='Le Mans'/><node id='c'/><edge source='Köln' target='Le Mans'/><edge source='Le Mans' target='c'/></graph></graphml>",
      "<?xml version=\"1.0\"?>\n<graphml>\n<graph edgedefault=\"Undirected\">\n<node  id=\"K&#246;ln\" />\n<node id='Le Mans'/><node id='c'/>\n<edge source='Köln'\ntarget='Le Mans'/><edge source='Le Mans' target='c'/></graph></graphml>\n" },
    { "a.icn", "[network]\ntopology=drawn\nlinks=\"Köln\"-\"Le Mans\", \"Le Mans\"-c\n",
      "[Network]\n TOPOLOGY = Drawn \nLinks =  Köln - Le Mans ;\"Le Mans\"--\"c\",\n" },
  };
  g_autofree char *first = read_as_graphml (files[0][0], files[0][1]);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GString) saved = g_string_new (files[i][2]);

      g_string_replace (g_string_prepend (saved, "\xef\xbb\xbf"), "\n", "\r\n\r\n", 0);

      g_autofree char *clean = read_as_graphml (files[i][0], files[i][1]);
      g_autofree char *untidy = read_as_graphml (files[i][0], saved->str);

      g_assert_cmpstr (clean, ==, first);
      g_assert_cmpstr (untidy, ==, first);
    }
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/convert/formulas", test_formulas);
  g_test_add_func ("/convert/parallel-cables", test_parallel_cables);
  g_test_add_func ("/cli/convert/plain-files", test_plain_files);
  g_test_add_func ("/cli/convert/self-contained", test_self_contained);
  g_test_add_func ("/cli/convert/fabric", test_fabric);
  g_test_add_func ("/cli/convert/too-large-to-route", test_too_large_to_route);
  g_test_add_func ("/cli/convert/many-edges", test_many_edges);
  g_test_add_func ("/cli/convert/refusals", test_refusals);
  g_test_add_func ("/cli/convert/report", test_report);
  g_test_add_func ("/cli/convert/saved-forms", test_saved_forms);
  return g_test_run ();
}
