/* Words and files as users have them, and what is said about the wrong ones. */
#include "icn-test-cli.h"

static void
test_later_keys_win (void)
{
  icn_test_write ("lab.icn", "[network]\ntopology=torus\nsize=3x3\n[router]\nvcs=4\n");
  icn_test_expect (0, "info lab.icn", "links=18 vcs=4");
  icn_test_expect (0, "info size=5x5 lab.icn size=4x4 vcs=auto", "links=32 vcs=2");
}

static void
test_relative_paths (void)
{
  icn_test_write ("course/nets/square.edges", "0 1\n1 2\n2 3\n3 0\n");
  icn_test_write ("course/labs/lab.icn", "[network]\ntopology=file\nfile=../nets/square.edges\n");
  icn_test_write ("pair.edges", "0 1\n");
  icn_test_expect (0, "info course/labs/lab.icn", "terminals=4 diameter=2");
  icn_test_expect (0, "info course/labs/lab.icn file=pair.edges", "terminals=2");
}

static void
test_booksim (void)
{
  icn_test_write ("lab/any_config",
                  "topology = anynet;\nrouting_function = min;\nnetwork_file = any_file;\n");
  icn_test_write ("lab/any_file", "router 0 node 0 node 1 router 1\nrouter 1 node 2\n");
  icn_test_write ("mesh.cfg",
                  "topology = mesh;\nk = 4;\nrouting_function = dor;\noutput_speedup = 2;\n");
  icn_test_expect (0, "info lab/any_config", "terminals=3 routers=2 links=1");
  icn_test_expect (0, "info lab/any_file", "terminals=3 routers=2 links=1");
  icn_test_expect (0, "info mesh.cfg", "terminals=16 vcs=16");
  icn_test_expect (0, "info mesh.cfg k=2 num_vcs=3 traffic=bitcomp", "terminals=4 vcs=3");
  icn_test_expect (0, "info mesh.cfg size=2x3 traffic=tornado-x", "terminals=6");
  icn_test_expect_refusal ("info mesh.cfg traffic=unifrom", "traffic: *“uniform”?*");
  icn_test_expect_refusal ("info num_vcs=2", "*a BookSim key. Use “vcs”.");
}

/* Each is a 4-ring with one chord. */
static void
test_saved_forms (void)
{
  const char *const files[][2] = {
    { "notepad.ICN",
      "\xef\xbb\xbfMy lab\r\n\r\n[Network]\r\nTopology = File\r\nfile=\"excel.csv\"\r\n" },
    { "excel.csv",
      "\xef\xbb\xbfMy lab;\r\n;\r\nSource;Target\r\n0;1\r\n1;2\r\n2;3\r\n3;0\r\n0;2\r\n" },
    { "a=b.edges", "0\t1\r1\t2\r2\t3\r3\t0\r0\t2" },
    { "drawn.GraphML",
      "\xef\xbb\xbf<?xml version='1.0'?>\r\n<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>"
      "<graph edgedefault='undirected'><node id='a'/><node id='b'/><node id='c'/><node id='d'/>\r\n"
      "<edge source='a' target='b'/><edge source='b' target='c'/><edge source='c' target='d'/>"
      "<edge source='d' target='a'/><edge source='a' target='c'/></graph></graphml>\r\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    icn_test_write (files[i][0], files[i][1]);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *words = g_strconcat ("info ", files[i][0], NULL);

      icn_test_expect (0, words, "terminals=4 links=5 max_degree=3 mean_distance=1.1667");
    }
}

static void
test_other_spellings (void)
{
  icn_test_expect (0, "run size=3x3 routing=xy packets=0-8", "packets.0.path=[0,1,2,5,8]");
  icn_test_expect (0, "run size=3x3 routing=YX packets=0-8", "packets.0.path=[0,3,6,7,8]");
  icn_test_expect (0, "run size=2x2x2 routing=yx packets=0-7", "packets.0.path=[0,2,3,7]");
  icn_test_expect (0, "run size=2x2x2 routing=ZXY packets=0-7", "packets.0.path=[0,4,5,7]");
  icn_test_expect (0, "info 'topology=Fat Tree'", "topology=\"fat-tree\"");
  icn_test_expect (0, "info size＝8x8 load=0。3", "terminals=64");
  icn_test_expect (0, "run packets=0-5、3-12", "packets_delivered=2");
  icn_test_expect (0, "run links=a-b、b-c packets=a－c、c－b", "packets_delivered=2");
  icn_test_expect (0, "route from＝５ to=（3，3）", "paths.0=[5,6,7,11,15]");
  icn_test_expect (0, "info workload=MPI_Allreduce host-interface=pcie message-bytes=1KiB",
                   "terminals=16");
  icn_test_expect (0, "sweep -j1 cycles=50 --vary＝routing＝xy、yx，load=10%",
                   "curves.1.points.0.load=0.100");
  icn_test_expect (0, "sweep --jobs=1 cycles=50 --vary load=1/10", "curves.0.points.0.load=0.100");
  icn_test_write ("lab.icn", "size＝3x3\n[routing]\nrouting：YX\n[traffic]\npackets＝0－8\n");
  icn_test_expect (0, "run lab.icn", "packets.0.path=[0,3,6,7,8]");
  for (const char *const *option = (const char *const[]){ "-ocopy.icn", "-o=copy.icn", NULL };
       *option != NULL; option++)
    {
      g_autofree char *words = g_strconcat ("convert lab.icn ", *option, NULL);
      g_auto (IcnReply) reply = icn_test_call (NULL, words);

      g_assert_cmpint (reply.status, ==, 0);
      icn_test_expect (0, "run copy.icn", "packets.0.path=[0,3,6,7,8]");
    }
  icn_test_expect_refusal ("info topology=dragonfly+", "topology: *not known*");
  icn_test_expect_refusal ("run send-overhead=2,000 workload=barrier",
                           "send-overhead: *as 2000, *or as 2. *");
}

static void
test_wrong_words (void)
{
  const char *const cases[][2] = {
    { "rnu", "*“rnu”*“run”?*" },
    { "xylophone", "There is no command “xylophone”. “icn --help” lists them." },
    { "list topologys", "*“topologies”?*" },
    { "info --size=4x4", "*--size=4x4*without dashes*" },
    { "info topolgy=ring --json", "*“topolgy”*“topology”?*" },
    { "info topology=tours", "topology: *“torus”?*" },
    { "info torus", "*“topology=torus”?" },
    { "info size 4x4", "*“size=…”?" },
    { "run four-worms", "*“example=four-worms”?" },
    { "run example=four-worm", "*“four-worms”?*" },
    { "run example=bus example=omega", "*second file or example*" },
    { "run packets=0-5, 3-12", "*“3-12”*in quotes." },
    { "run cycles=10.000", "cycles: *thousands separator*" },
    { "info size=4x", "size: A number is missing." },
    { "run load=", "load: A number is missing." },
    { "run packets=0-5@", "packets: “0-5@”: A number is missing." },
    { "info size=1x1", "size: *at least two nodes." },
    { "info topology=omega nodes=12", "nodes: *8 or 16." },
    { "route from=0", "to: *needed*" },
    { "route form=0 to=1", "*“from”?*" },
    { "route from=0 to=16", "to: *0 to 15." },
    { "info missing.icn", "*missing.icn*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    icn_test_expect_refusal (cases[i][0], cases[i][1]);
}

static void
test_wrong_files (void)
{
  const char *const cases[][3] = {
    { "key.icn", "[router]\n\nbufer=3\n", "key.icn:3: *“bufer”*“buffer”?*" },
    { "value.icn", "[router]\r\nswitching=wormhol\r\n", "value.icn:2: switching: *“wormhole”?*" },
    { "lost.icn", "[network]\nfile=lost.edges\n", "lost.icn:2: file: *lost.edges*" },
    { "latin.icn", "[scenario]\ntitle=Caf\xe9\n", "latin.icn:2: *UTF-8*" },
    { "pasted.icn", "[network]\n\033[32msize=3x3\n", "pasted.icn:2: “␛[32msize=3x3”*" },
    { "lab.icn.txt", "[scenario]\nformat=1\n",
      "*lab.icn.txt:1: *Change the file’s extension to .icn." },
    { "short.edges", "0 1\n2\n", "*short.edges:2: *two nodes*" },
    { "cut.graphml", "<graphml><graph>\n<node id='a'/>", "*cut.graphml:2: *cut short*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = g_strconcat ("run ", cases[i][0], NULL);

      icn_test_write (cases[i][0], cases[i][1]);
      icn_test_expect_refusal (words, cases[i][2]);
    }
}

static void
test_idle_keys (void)
{
  icn_test_write ("lab.icn", "[network]\nnodes=9\n");

  g_auto (IcnReply) reply = icn_test_call (NULL, "info lab.icn --json");
  g_assert_cmpint (reply.status, ==, 0);
  icn_test_check_text (reply.messages, "icn: lab.icn:2: nodes: *no effect with topology=mesh.\n"
                                       "icn: With topology=mesh, use: size*\n");
  icn_test_check_text (reply.output, "{*}\n");

  g_auto (IcnReply) others =
      icn_test_call (NULL, "info selection=first credit-delay=2 load=0.5 packets=0-1");
  icn_test_check_text (others.messages, "*selection: * with routing=dor.*");
  icn_test_check_text (others.messages, "*credit-delay: * with router=ideal.*");
  icn_test_check_text (others.messages, "*load: * with traffic=none.*");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/input/later-keys-win", test_later_keys_win);
  g_test_add_func ("/input/relative-paths", test_relative_paths);
  g_test_add_func ("/input/booksim", test_booksim);
  g_test_add_func ("/input/saved-forms", test_saved_forms);
  g_test_add_func ("/input/other-spellings", test_other_spellings);
  g_test_add_func ("/input/wrong-words", test_wrong_words);
  g_test_add_func ("/input/wrong-files", test_wrong_files);
  g_test_add_func ("/input/idle-keys", test_idle_keys);
  return g_test_run ();
}
