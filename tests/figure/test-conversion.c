/* Every written format reads back as the same network. */
#include <glib/gstdio.h>
#include <string.h>

#include "engine/scenario/files/icn-scenario.h"
#include "figure/files/icn-conversion.h"
#include "icn-test-variants.h"

static char *folder;

static const char *const lossless[] = { "graphml", "dot", "edges", "csv", "tsv", "icn" };

/* clang-format off */
static const char *const drawings[] = {
  "'routers=2, 10, 1, alone' 'links=2-10, 10-2, 1>2, 2>1, 10-1/3:5, 1>10/7'",
  "'routers=3:0:0, 2:1.5:0, 1:-2:0.125, 0:4:4' 'links=3-2/4, 2-1, 1-0'",
  "'routers=0, 1, 2, 3' 'links=3-2, 2-1, 1-0'",
  "'routers=a, b'",
  "'links=\"a b\"-a_b, \"c d_e\"-\"c_d e\", \"f g\"-a_b'",
  "'routers=source, target, x, y' 'links=source-target, x-y'",
  "'routers=a:0:0, b:1:0, idle:2:0' 'terminals=a@a:0:1, b@a/3:1:1, c@b:2:1' 'links=a-b/2, b-idle'",
  "'routers=s:1:0, t:2:0' 'terminals=x@s>t/2:0:0:3:0, y@s>t:0:1:3:1, z@t:2:1:2:2' 'links=s>t'",
  "'routers=a, b' 'terminals=p@a, q@b' 'links=a-b'",
  "'routers=\"New York\", \"Łódź\", \"a\"\"b\", \"c\\\", \"\\N\", \"<&amp;>\", \"%1\", _node_0, \"=1+1\", \"#2\", \"x,y;z\", \"->\", A, a, 01, 1, graph' 'links=\"New York\"-\"Łódź\", \"a\"\"b\"-\"c\\\", \"\\N\">\"<&amp;>\", \"%1\"-_node_0, \"=1+1\"-\"#2\", \"x,y;z\"-\"->\", A-a, 01-1, graph-\"=1+1\"'",
};
/* clang-format on */

static IcnSetup *
convert (const IcnSetup *setup, const char *extension, char **notes, GError **error)
{
  g_autofree char *name = g_strconcat ("network.", extension, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (IcnConversion) conversion = icn_conversion_new (setup, NULL, path, FALSE, error);

  if (conversion == NULL)
    return NULL;
  g_assert_true (icn_conversion_save (conversion, path, NULL));
  if (notes != NULL)
    *notes = g_strjoinv (" ", (GStrv) conversion->notes->pdata);

  g_autoptr (IcnValues) values = icn_scenario_open (path, error);

  IcnSetup *copy = values != NULL ? icn_setup_new (values, NULL, error) : NULL;

  g_assert_no_errno (g_remove (path));
  return copy;
}

static void
assert_same_names (const IcnNetwork *a, const IcnNetwork *b, IcnNodeKind kind, guint count)
{
  for (guint32 i = 0; i < count; i++)
    {
      g_autofree char *one = icn_labels_format (a, ICN_LABELS_DECIMAL, kind, i);
      g_autofree char *other = icn_labels_format (b, ICN_LABELS_DECIMAL, kind, i);

      g_assert_cmpstr (one, ==, other);
    }
}

/* The same channels in the same order give the same run. */
static void
assert_same (const IcnNetwork *a, const IcnNetwork *b)
{
  g_assert_cmpuint (a->n_routers, ==, b->n_routers);
  g_assert_cmpuint (a->n_channels, ==, b->n_channels);
  g_assert_cmpint (a->direct, ==, b->direct);
  for (guint32 c = 0; c < a->n_channels; c++)
    {
      g_assert_cmpmem (&a->channels[c], G_STRUCT_OFFSET (IcnChannel, heading), &b->channels[c],
                       G_STRUCT_OFFSET (IcnChannel, heading));
    }
  assert_same_names (a, b, ICN_NODE_ROUTER, a->n_routers);
  assert_same_names (a, b, ICN_NODE_TERMINAL, a->n_terminals);
}

static void
check_lossless (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);
  const IcnNetwork *network = setup->network;

  for (guint e = 0; e < G_N_ELEMENTS (lossless) && !network->shared_medium; e++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnSetup) copy = convert (setup, lossless[e], NULL, &error);

      g_test_message ("%s as %s", keys, lossless[e]);
      g_assert_no_error (error);
      assert_same (network, copy->network);
      for (guint i = 0; network->coordinates != NULL && setup->topology == &icn_topology_drawn
                        && i < 2 * icn_network_count_nodes (network);
           i++)
        g_assert_cmpfloat (network->coordinates[i], ==, copy->network->coordinates[i]);
    }
}

static void
test_families (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint i = 0; networks[i] != NULL; i++)
    check_lossless (networks[i]);
  check_lossless ("topology=dragonfly global-latency=9");
  check_lossless ("topology=torus size=4x4 link-latency=placement");
}

static void
test_drawings (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (drawings); i++)
    {
      g_autofree char *keys = g_strconcat ("topology=drawn ", drawings[i], NULL);

      check_lossless (keys);
    }
}

/* Returns the latency from one router to another, or 0. */
static guint
find_latency (const IcnNetwork *network, guint32 from, guint32 to)
{
  for (guint32 c = 0; c < network->n_channels; c++)
    if (network->channels[c].from == from && network->channels[c].to == to)
      return network->channels[c].latency_cycles;
  return 0;
}

static void
test_anynet (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();
  guint n_written = 0;

  for (guint i = 0; networks[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnSetup) setup = icn_test_setup_new (networks[i]);
      g_autoptr (IcnSetup) copy = convert (setup, "anynet", NULL, &error);
      const IcnNetwork *network = setup->network;

      if (copy == NULL)
        {
          g_assert_true (g_regex_match_simple ("cannot hold|a bus", error->message, 0, 0));
          continue;
        }
      n_written++;
      g_assert_cmpuint (copy->network->n_channels, ==, network->n_channels);
      for (const IcnChannel *c = network->channels; c < network->channels + network->n_channels;
           c++)
        g_assert_cmpuint (find_latency (copy->network, c->from, c->to), ==, c->latency_cycles);
      for (guint32 t = 0; t < network->n_terminals; t++)
        g_assert_cmpuint (copy->network->terminals[t].entry_router, ==,
                          network->terminals[t].entry_router);
    }
  g_assert_cmpuint (n_written, >, 20);
}

static void
test_losses (void)
{
  static const char *const cases[][3] = {
    { "topology=bus", "dot", "*bus*" },
    { "topology=drawn routers=a", "graphml", "*two terminals*" },
    { "topology=mesh", "gexf", "*End the name in*" },
    { "links=a>b", "anynet", "*one-way links*" },
    { "links=a-b,b-a", "anynet", "*parallel links*" },
    { "topology=omega", "anynet", "*different routers*" },
    { "routers=a:0:0,b:1:0 links=a-b/2:3", "anynet",
      "The names are lost*The positions are lost. The file*" },
    { "routers=0,1,2 links=0-2,0-1", "anynet", "The order of each router’s ports*" },
    { "links=a-b terminals=p@a,q@b", "anynet", "*the two become one node*" },
    { "links=a-b terminals=p@a/2,q@b", "anynet", "*BookSim 2 applies*" },
    { "topology=ring failed-links=0-1", "edges",
      "The faults are lost*The topology family is lost*" },
    { "links=a-b", "dot", "The file holds only the network*" },
    { "links=a-b", "icn", "" },
    { "file=parallel.edges vary=file=parallel.edges,irregular.edges", "icn", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *notes = NULL;
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i][0]);
      g_autoptr (IcnSetup) copy = convert (setup, cases[i][1], &notes, &error);
      const char *words = copy != NULL ? notes : error->message;

      if (!g_pattern_match_simple (cases[i][2], words))
        g_test_fail_printf ("“%s” does not match “%s”", words, cases[i][2]);
    }
}

/* East is +x and north is +y. */
static void
test_textbook_positions (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new ("topology=mesh size=3x2");

  for (guint e = 0; e < 2; e++)
    {
      g_autoptr (IcnSetup) copy = convert (setup, lossless[e], NULL, NULL);
      const double *xy = copy->network->coordinates;

      g_assert_cmpfloat (xy[10] - xy[0], ==, 2);
      g_assert_cmpfloat (xy[11] - xy[1], ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  folder = g_dir_make_tmp ("icn-conversion-XXXXXX", NULL);
  g_test_add_func ("/conversion/families", test_families);
  g_test_add_func ("/conversion/drawings", test_drawings);
  g_test_add_func ("/conversion/anynet", test_anynet);
  g_test_add_func ("/conversion/losses", test_losses);
  g_test_add_func ("/conversion/textbook-positions", test_textbook_positions);

  const int status = g_test_run ();

  g_assert_no_errno (g_rmdir (folder));
  g_free (folder);
  return status;
}
