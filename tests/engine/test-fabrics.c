/* InfiniBand fabrics and Slurm's trees. */
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-hostlist.h"
#include "icn-test-files.h"

#define SQUARE                                                                                     \
  "sw0 sw1 sw2 sw3 | n0@sw0 n1@sw1 n2@sw2 n3@sw3 | sw0-sw1 sw1-sw2 sw0-sw3 sw2-sw3 | 4 hosts"

/* Returns the network and its notes, or else the error. */
static char *
describe (const char *name, const char *text)
{
  g_autofree char *path = icn_test_write (name, text);
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnNetwork) network = icn_format_read_network (path, ICN_READ_AS_MEANT, &error);

  if (network == NULL)
    return g_strdup (error->message);

  GString *all = g_string_new (NULL);
  for (guint r = 0; r < network->n_routers; r++)
    g_string_append_printf (all, "%s ", network->names[r]);
  g_string_append (all, "| ");
  for (guint t = 0; t < network->n_terminals; t++)
    g_string_append_printf (all, "%s@%s ", network->direct ? "itself" : network->terminal_names[t],
                            network->names[network->terminals[t].exit_router]);
  g_string_append (all, "| ");
  for (guint l = 0; l < network->n_links; l++)
    g_string_append_printf (all, "%s-%s ", network->names[network->links[l].from],
                            network->names[network->links[l].to]);
  g_string_append_printf (all, "| %u hosts", network->n_hosts);
  for (guint i = 0; network->notes[i] != NULL; i++)
    g_string_append_printf (all, ". %s", network->notes[i]);
  for (guint i = 0; network->unmodelled != NULL && i < network->unmodelled->len; i++)
    g_string_append_printf (all, ". %s",
                            ((const IcnUnmodelled *) network->unmodelled->pdata[i])->reason);
  return g_string_free (all, FALSE);
}

static void
check_cases (const char *name, const char *const (*cases)[2], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *found = describe (name, cases[i][0]);

      icn_test_assert_holds (found, cases[i][1]);
    }
}

static void
test_ibnetdiscover (void)
{
  static const char *const cases[][3] = {
    { "\n", "\n", SQUARE ". 1 line is not part of the fabric, and was skipped: line 1." },
    { "\n", "\r\n\r\n", SQUARE },
    { "ibwarn: [4711] query timed out", "\xef\xbb\xbf", SQUARE },
    { "\t", "   ", SQUARE },
    { "Switch\t", "  SWITCH\t", SQUARE },
    { "Ca\t", "hca ", SQUARE },
    { "[2]\t\"S-00000000000a", "[2][ext 14]\t\"s-00000000000A", SQUARE },
    { "\"n2\"", "\"nœud \"2\" #1\"", "nœud \"2\" #1@sw2" },
    { "\"sw3\"", "\"sw0\"", "sw0 sw0 (2) sw1 sw2 |" },
    { "\"n1\"", "\"n10\"", "n0@sw0 n2@sw2 n3@sw3 n10@sw1" },
    { "\"n", "\"box mlx5_", "| 1 hosts" },
    { "lid 17 4xEDR", "lid 17 1xSDR", "differ in speed, from 2.5 to 100 Gb/s" },
    { "[1](b0021)", "#", "listed from one end only, on line 9." },
    { "b0020\"[1]", "b0099\"[1]",
      ":9: This cable leads to “H-00000000000b0099”, which has no record" },
    { "b0020\"[1]", "b0020\"[3]", ":9: “H-00000000000b0020” has no port 3" },
    { "b0020\"[1]", "b0020\"[x]", ":9: “[1] \"H-00000000000b0020\"[x]" },
    { "a0003\"[3]", "a0003\"[4]",
      "Port 2 of “S-00000000000a0002” already has another cable, on line 10." },
    { "Switch\t8", "Swtich\t8", ":8: “Swtich 8" },
    { "Switch\t8", "Switch\t800", ":8: A node must have from 1 to 255 ports" },
    { "8 \"S-00000000000a0000", "8 \"S-00000000000a0002",
      ":15: “S-00000000000a0002” is already defined on line 8." },
  };
  static const char *const names[] = { "fabric", "fabric.csv", "fabric.cfg", "fabric.conf",
                                       "fabric.dump" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = icn_test_read_changed ("square/fabric.txt", cases[i][0], cases[i][1]);
      g_autofree char *found = describe (names[i % G_N_ELEMENTS (names)], text);

      icn_test_assert_holds (found, cases[i][2]);
    }
}

static void
test_ibsim (void)
{
  static const char *const cases[][2] = {
    { "Switch 4 \"A\"\n[1] \"x\"[1]\n[2] \"B\"[2]\n[3] \"B\"[3] w=4\n\n"
      "Switch 4 \"B\"\n[1] \"x\"[2]\n[2] \"A\"[2]\n[3] \"A\"[3]\n[4] \"y\"\n\n"
      "Hca 2 \"x\"\n[1] \"A\"[1]\n[2] \"B\"[1]\n\nHca 2 \"y\"\n[1] \"B\"[4]\n",
      "A B | x:1@A x:2@B y@B | A-B A-B | 2 hosts. 1 host has several cabled ports" },
    { "Switch 4 \"A\"\n[1] \"x\"\n[2] \"y\"\n[3] \"A\"[4]\n[4] \"A\"[3]\nSwitch 1 \"B\"\n"
      "Hca 1 \"x\"\n[1] \"A\"[1]\nHca 1 \"y\"\n[1] \"A\"[2]\nHca 1 \"p\"\n[1] \"q\"\nHca 1 \"q\"\n[1] \"p\"\n",
      "A B | x@A y@A | | 2 hosts. 1 self-loop was dropped.. 1 cable between two hosts was left out.. "
      "The network is not connected: it has 2 parts.. 2 hosts with no cable" },
    { "Switch 4 \"p\"\n[1] \"q\"[1]\n[2] \"r\"[1]\nSwitch 4 \"q\"\n[1] \"p\"[1]\n[2] \"r\"[2]\n"
      "Switch 4 \"r\"\n[1] \"p\"[2]\n[2] \"q\"[2]\n",
      "p q r | itself@p itself@q itself@r | p-q p-r q-r | 0 hosts. The file has fewer than two hosts" },
    { "Switch 4 \"p\"\n[1] \"q\"[1]\n[2] \"x\"\nSwitch 4 \"q\"\nHca 1 \"x\"\n",
      "p q | itself@p itself@q | p-q | 0 hosts" },
    { "Switch 4 \"p\"\n[2] \"x\"\nHca 1 \"x\"\n", "needs at least two switches" },
    { "include \"other\"\n", ":1: “include \"other\"”: ibsim’s includes" },
    { "[1] \"A\"[1]\n", ":1: This cable comes before any Switch" },
    { "", "There is no Switch or Ca record" },
  };

  check_cases ("fabric.net", cases, G_N_ELEMENTS (cases));
}

static void
test_rates (void)
{
  static const char *const cases[][3] = {
    { "# \"x\" lid 1 4xEDR", "# \"y\" lid 2 2xHDR", NULL },
    { "# \"x\" lid 1 4xEDR", "", NULL },
    { "# \"x\" lid 1 4xndr s=4 w=2", "# \"y\" lid 2 4xFDR", "from 56 to 400 Gb/s" },
    { "w=1", "", "from 2.5 to 10 Gb/s" },
    { "w=3 s=1", "", NULL },
    { "s=7 e=2", "w=11 s=0", "from 100 to 120 Gb/s" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "Switch 4 \"A\"\n[1] \"x\"[1] %s\n[2] \"y\"[1] %s\nHca 1 \"x\"\nHca 1 \"y\"\n",
          cases[i][0], cases[i][1]);
      g_autofree char *found = describe ("fabric.net", text);

      icn_test_assert_holds (found, cases[i][2] != NULL ? cases[i][2] : "2 hosts");
      g_assert_true (cases[i][2] != NULL || strstr (found, "differ in speed") == NULL);
    }
}

/* One is known by its description, and the other by its device ID. */
static void
test_aggregation_nodes (void)
{
  g_autofree char *text = icn_test_read_changed (
      "square/fabric.txt", "caguid=0xb0030\n",
      "Ca 1 \"H-00000000000c0000\" # \"Mellanox Technologies Aggregation Node\"\n"
      "[1](c0000) \"S-00000000000a0000\"[8] # lid 40 lmc 0 \"sw0\" lid 1 4xHDR\n"
      "devid=0xcf09\nCa 1 \"H-00000000000c0001\" # \"sw1-sharp\"\n"
      "[1](c0001) \"S-00000000000a0001\"[8] # lid 41 lmc 0 \"sw1\" lid 2 4xEDR\n");
  g_autofree char *found = describe ("fabric.txt", text);
  g_autofree char *path = icn_test_write ("fabric.txt", text);
  g_autoptr (IcnNetwork) as_written = icn_format_read_network (path, ICN_READ_AS_WRITTEN, NULL);

  icn_test_assert_holds (found, SQUARE);
  icn_test_assert_holds (found, "2 aggregation nodes are part of their switches");
  g_assert_null (strstr (found, "no cable"));
  g_assert_null (strstr (found, "differ in speed"));
  g_assert_cmpuint (as_written->n_hosts, ==, 6);
}

static void
test_slurm (void)
{
#define TREE                                                                                       \
  "a b top | n08@a n09@a n10@b n12@b | a-top b-top | 4 hosts. Slurm’s topology.conf is a scheduling tree"
  static const char *const cases[][2] = {
    { "SwitchName=a Nodes=n[08-09]\nSwitchName=b Nodes=n[10,12]\nSwitchName=top Switches=a,b",
      TREE },
    { "\xef\xbb\xbfswitchname=top SWITCHES = \"a, b,a\" # root\r\n\r\n"
      "  SWITCHNAME=b\tnodes=n10,\\\r\n n12 LinkSpeed=9\r\nNodes=n0[8-9] SwitchName=a\r\n",
      TREE },
    { "SwitchName=a Level=0 Nodes=n[08-09]\nSwitchName=b Level=0 Nodes=n[10,12]\n"
      "SwitchName=top Level=1 Nodes=n[08-10,12] Switches=a,b",
      TREE },
    { "SwitchName=é Nodes=x,y\nSwitchName=b Nodes=y,z", "b é | x@é y:1@é y:2@b z@b | | 3 hosts" },
    { "SwitchName=a Nodes=x\nSwitchName=b Nodes=y", "not connected: it has 2 parts" },
    { "SwitchName=a Nodes=x,y\nSwitchName=b Switches=c",
      ":2: The switch “c” has no SwitchName line." },
    { "SwitchName=a Nodes=x\n\nSwitchName=a Nodes=y", ":3: “a” is already defined on line 1." },
    { "SwitchName=a Node=x", ":1: There is no key “Node” in topology.conf. Did you mean “Nodes”?" },
    { "SwitchName=a Nodes=x[1-", ":1: “x[1-” is not a valid name" },
    { "SwitchName=a Nodes=x[9-1]", ":1: “x[9-1]” is not a valid name" },
    { "SwitchName=a Nodes=x[0-99999]y[0-999999999999]",
      "too many names. The limit is 262144 terminals." },
    { "BlockName=a Nodes=x[1-4]", ":1: “BlockName” defines a group of hosts" },
  };

  check_cases ("cluster.txt", cases, G_N_ELEMENTS (cases));
}

static void
test_hostlist (void)
{
  g_autoptr (GPtrArray) names = icn_hostlist_expand ("r[1-2]n[09-10]-ib,login,[9-10,007]", 8, NULL);

  g_ptr_array_add (names, NULL);
  g_assert_cmpstrv (names->pdata, ((const char *[]){ "r1n09-ib", "r1n10-ib", "r2n09-ib", "r2n10-ib",
                                                     "login", "9", "10", "007", NULL }));
  g_assert_null (icn_hostlist_expand ("a[1-4],b[1-5]", 8, NULL));
}

static void
test_samples (void)
{
  static const struct
  {
    const char *name;
    guint n_routers, n_terminals, n_hosts, n_links;
  } samples[] = {
    { "ibsim_2sw2path.net", 2, 4, 2, 2 },
    { "ibnetdiscover_fattree_k4n3.topo", 80, 128, 128, 256 },
    { "slurm_tara_topology.conf", 5, 10, 10, 4 },
    { "ring5-minhop/ibnetdiscover.txt", 5, 5, 5, 5 },
    { "ring5-updn/ibnetdiscover.txt", 5, 5, 5, 5 },
    { "fattree-ftree/ibnetdiscover.txt", 6, 8, 8, 8 },
  };

  if (g_getenv ("ICN_SAMPLES_DIR") == NULL)
    g_test_skip ("ICN_SAMPLES_DIR is not set");
  for (guint s = 0; s < G_N_ELEMENTS (samples) && g_getenv ("ICN_SAMPLES_DIR") != NULL; s++)
    {
      g_autofree char *path =
          g_build_filename (g_getenv ("ICN_SAMPLES_DIR"), samples[s].name, NULL);
      g_autoptr (IcnNetwork) network = icn_format_read_network (path, ICN_READ_AS_MEANT, NULL);
      g_autoptr (IcnMetrics) metrics = icn_metrics_measure_graph (network, NULL);

      g_assert_cmpuint (network->n_routers, ==, samples[s].n_routers);
      g_assert_cmpuint (network->n_terminals, ==, samples[s].n_terminals);
      g_assert_cmpuint (network->n_hosts, ==, samples[s].n_hosts);
      g_assert_cmpuint (network->n_links, ==, samples[s].n_links);
      if (network->n_routers == 80)
        g_assert_cmpfloat (metrics->metrics[ICN_METRIC_DIAMETER].value, ==, 4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fabrics/ibnetdiscover", test_ibnetdiscover);
  g_test_add_func ("/fabrics/ibsim", test_ibsim);
  g_test_add_func ("/fabrics/aggregation-nodes", test_aggregation_nodes);
  g_test_add_func ("/fabrics/rates", test_rates);
  g_test_add_func ("/fabrics/slurm", test_slurm);
  g_test_add_func ("/fabrics/hostlist", test_hostlist);
  g_test_add_func ("/fabrics/samples", test_samples);
  return g_test_run ();
}
