/* A file that asks for something that is not modelled: the results that would be wrong are refused,
 * and the others are given. */
#include <string.h>

#include "icn-test-cli.h"

#define MESH "topology = mesh; k = 4; routing_function = dor; num_vcs = 2;"
#define TILES "k = 2; c = 4; x = 2; y = 2; xr = 2; yr = 2; num_vcs = 2;"
#define SHORT "sample_period = 20; max_samples = 4;\n"

/* Each command has the letter of the result that is its point. */
static const struct
{
  char result;
  const char *words;
} commands[] = {
  { 'S', "info" },
  { 'S', "place" },
  { 'S', "figure -o f.svg" },
  { 'S', "convert -o f.graphml" },
  { 'P', "route from=0 to=3" },
  { 'V', "check" },
  { 'V', "figure view=dependencies -o f.svg" },
  { 'B', "figure show=bottleneck -o f.svg" },
  { 'R', "run" },
  { 'R', "sweep --vary load=0.1" },
  { 'R', "figure at=3 -o f.svg" },
};

typedef struct
{
  const char *name, *text;
  const char *refused; /* the letters above, and Z for the latency of a packet alone */
  const char *cause, *step;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "speedup", MESH "internal_speedup = 2.0;", "ZR", "internal_speedup = 2.0", "internal_speedup=1" },
  { "subnets", MESH "subnets = 2;", "SBR", "subnets = 2", "subnets=1" },
  { "failures", MESH "link_failures = 2;", "SPVBZR", "link_failures = 2", "link_failures=0" },
  { "replies", MESH "use_read_write = 1;", "BZR", "use_read_write = 1", "use_read_write=0" },
  { "allocator", MESH "sw_allocator = wavefront;", "R", "sw_allocator = wavefront", "sw_allocator=islip" },
  { "holding", MESH "hold_switch_for_packet = 1; packet_size = 2;", "R", "hold_switch_for_packet = 1", "hold_switch_for_packet=0" },
  { "long-stage", MESH "routing_delay = 2;", "R", "routing_delay = 2", "route-delay=2" },
  { "pattern", MESH "traffic = spiral;", "BR", "traffic = spiral", "traffic=uniform" },
  { "min-adapt", MESH "routing_function = min_adapt;", "PVBZR", "routing_function = min_adapt", "routing=duato" },
  { "ugal", "topology = flatfly; routing_function = ugal;" TILES, "PVBZR", "routing_function = ugal", "routing_function=ran_min" },
  { "express", "topology = cmesh; routing_function = dor;" TILES, "SPVBZR", "routing_function = dor", "routing_function=dor_no_express" },
  { "side-two", "topology = torus; k = 2; n = 3; routing_function = dim_order;", "SVBR", "k = 2", "size=2x2x2" },
};
/* clang-format on */

static void
expect_success (const char *words)
{
  g_auto (IcnReply) reply = icn_test_call (NULL, words);

  if (reply.status != 0)
    g_test_fail_printf ("“%s” says: %s", words, reply.messages);
}

static void
expect_refusal (const char *words, const char *cause, const char *step)
{
  g_autofree char *pattern =
      g_strdup_printf ("*“%s” is not modelled*add “%s” to the command*", cause, step);
  g_auto (IcnReply) reply = icn_test_call (NULL, words);

  g_assert_cmpint (reply.status, ==, 2);
  g_assert_cmpstr (reply.output, ==, "");
  icn_test_check_text (reply.messages, pattern);
}

static void
check_field (const char *words, const char *path, gboolean refused)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, words);

  g_assert_cmpint (json_node_is_null (icn_test_find (answer, path)), ==, refused);
  if (refused)
    icn_test_check_text (json_node_get_string (icn_test_find (answer, "refused")),
                         "*is not modelled*");
}

static void
test_case (gconstpointer data)
{
  const Case *sample = data;
  const gboolean has_structure = strchr (sample->refused, 'S') == NULL;
  g_autofree char *text = g_strconcat (SHORT, sample->text, NULL);

  icn_test_write ("a.cfg", text);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *words = g_strconcat (commands[i].words, " a.cfg", NULL);

      if (strchr (sample->refused, commands[i].result) != NULL
          || (!has_structure && g_str_has_prefix (words, "figure")))
        expect_refusal (words, sample->cause, sample->step);
      else
        expect_success (words);
    }
  expect_refusal ("compare a.cfg", sample->cause, sample->step);
  if (has_structure)
    {
      check_field ("info a.cfg", "ideal_throughput", strchr (sample->refused, 'B') != NULL);
      check_field ("info a.cfg", "dependency_cycle", strchr (sample->refused, 'V') != NULL);
      check_field ("place a.cfg", "zero_load_ns", strchr (sample->refused, 'Z') != NULL);
    }

  /* The cause is saved, and the step gives the same run from the file and from the scenario. */
  g_autofree char *from_file = g_strconcat ("run a.cfg --json ", sample->step, NULL);
  g_autofree char *from_scenario = g_strconcat ("run a.icn --json ", sample->step, NULL);

  expect_success ("convert a.cfg -o a.icn");
  expect_refusal ("run a.icn", sample->cause, sample->step);

  g_auto (IcnReply) first = icn_test_call (NULL, from_file);
  g_auto (IcnReply) second = icn_test_call (NULL, from_scenario);

  g_assert_cmpint (first.status, ==, 0);
  g_assert_cmpstr (first.output, ==, second.output);
}

/* BookSim gives the same results with and without each of these, but for the last, which only
 * changes its random numbers. */
static void
test_idle_keys (void)
{
  static const char *const settings[] = {
    "internal_speedup=1.0",
    "hold_switch_for_packet=1",
    "hold_switch_for_packet=1 packet_size=4 num_vcs=1",
    "sw_allocator=wavefront num_vcs=1",
    "vc_shuffle_requests=1 num_vcs=1",
    "vc_busy_when_full=1 wait_for_tail_credit=1",
    "vc_prioritize_empty=1",
    "priority=age num_vcs=1",
    "'vc_allocator=islip(3)' num_vcs=1",
    "spec_check_cred=0",
    "output_buffer_size=1",
    "priority=class",
    "classes=2 injection_rate={0.1,0}",
  };

  icn_test_write ("a.cfg", SHORT MESH);
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *words = g_strconcat ("run a.cfg ", settings[i], NULL);

      expect_success (words);
    }
  expect_refusal ("run a.cfg hold_switch_for_packet=1 packet-flits=4", "hold_switch_for_packet = 1",
                  "hold_switch_for_packet=0");
}

static void
test_other_choices (void)
{
  icn_test_write ("a.cfg", SHORT MESH "routing_function = dyad;");
  expect_success ("run a.cfg routing=west-first");
  expect_success ("sweep a.cfg --vary routing=dor,west-first --vary load=0.1");
  expect_refusal ("run a.cfg routing=dor subnets=2", "subnets = 2", "subnets=1");

  g_auto (IcnReply) reply = icn_test_call (NULL, "run a.cfg simplify=routing_function");

  g_assert_cmpint (reply.status, ==, 0);
  icn_test_check_text (reply.messages, "*Warning: *“routing_function = dyad” is not modelled*");
  icn_test_expect_refusal ("info unmodelled=nonsense",
                           "unmodelled: “nonsense” is not in the form*");
}

static void
test_drawing (void)
{
  icn_test_write ("a.icn", "links=a-b,b-c\n"
                           "unmodelled-network=link-rates (bound run) A link is slow.\\n"
                           "lanes (verdict) The lanes are not known.\n");
  expect_success ("convert a.icn -o b.icn");
  icn_test_expect (0, "info b.icn", "links=2 ideal_throughput=null dependency_cycle=null");
  icn_test_expect_refusal ("run b.icn", "*A link is slow. To use*“simplify=link-rates”*");
  icn_test_expect_refusal ("check b.icn simplify=link-rates",
                           "*not known.*“simplify=link-rates,lanes”*");
  expect_success ("run b.icn simplify=link-rates cycles=10");
  expect_success ("run b.icn topology=ring cycles=10");
  icn_test_expect_refusal ("info links=a-b 'unmodelled-network=a (b) c'", "*not in the form*");
}

static void
test_lessons (void)
{
#define LESSON                                                                                     \
  "[lesson]\ntitle=A\n[step 1]\ntitle=B\nsize=3x3\nrouter=pipelined\nquestion=How many?\n"         \
  "unmodelled=router-timing internal_speedup=2\n"

  icn_test_write ("links.lesson", LESSON "ask=links\n");
  icn_test_write ("latency.lesson", LESSON "ask=mean-latency\n");
  expect_success ("lesson links.lesson step=1 answer=12");
  expect_refusal ("lesson latency.lesson step=1 answer=12", "internal_speedup = 2",
                  "simplify=internal_speedup");
}

/* BookSim makes at most one packet in each cycle of a burst, which is α/(α + β) = 0.0196 in all. It
 * measures 0.019. */
static void
test_capped_bursts (void)
{
  icn_test_write ("a.cfg", MESH "k = 8; injection_process = on_off; burst_alpha = 0.01;"
                                "burst_beta = 0.5; injection_rate = 0.1;");

  g_autoptr (JsonNode) answer = icn_test_ask (0, "run a.cfg");

  g_assert_cmpfloat_with_epsilon (json_node_get_double (icn_test_find (answer, "accepted")),
                                  0.01 / 0.51, 0.001);
}

/* Two leaves with two hosts each. Under bit-complement traffic both hosts of a leaf send over its
 * one link, so with equal links the ideal throughput is 1/2, and one cable halves the hosts. */
static void
test_unequal_links (void)
{
  icn_test_write ("mixed.net", "Switch 4 \"p\"\n[1] \"a\"\n[2] \"b\"\n[3] \"q\"[3] s=2\n"
                               "Switch 4 \"q\"\n[1] \"c\"\n[2] \"d\"\n"
                               "Hca 1 \"a\"\nHca 1 \"b\"\nHca 1 \"c\"\nHca 1 \"d\"\n");
  icn_test_write ("tree.conf",
                  "SwitchName=p Nodes=a,b\nSwitchName=q Nodes=c,d\nSwitchName=top Switches=p,q\n");

  static const char *const files[][3] = {
    { "mixed.net", "bisection.links=1 link_connectivity=1",
      "*from 10 to 20 Gb/s*simplify=equal-links*" },
    { "tree.conf", "bisection.links=null link_connectivity=null",
      "*scheduling tree*simplify=equal-links*" },
  };
  static const char *const refused[] = { "run load=0.1", "run workload=all-to-all", "sweep",
                                         "figure show=bottleneck -o a.svg" };
  static const char *const shown[] = { "check",
                                       "route from=a to=d",
                                       "run packets=a-d",
                                       "figure -o a.svg",
                                       "run load=0.1 simplify=equal-links",
                                       "convert -o copy.icn" };

  for (guint f = 0; f < G_N_ELEMENTS (files); f++)
    {
      g_autofree char *info = g_strconcat ("info traffic=bit-complement ", files[f][0], NULL);
      g_autofree char *simpler = g_strconcat (info, " simplify=equal-links", NULL);

      icn_test_expect (0, info, "terminals=4 ideal_throughput=null");
      icn_test_expect (0, info, files[f][1]);
      icn_test_expect (0, simpler, "ideal_throughput=0.5 bisection.links=1");
      for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
        {
          g_autofree char *words = g_strjoin (" ", refused[i], files[f][0], NULL);

          icn_test_expect_refusal (words, files[f][2]);
        }
      for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
        {
          g_autofree char *words = g_strjoin (" ", shown[i], files[f][0], NULL);
          g_auto (IcnReply) reply = icn_test_call (NULL, words);

          g_assert_cmpint (reply.status, ==, 0);
        }
      icn_test_expect (0, "info copy.icn", files[f][1]);
      icn_test_expect_refusal ("run copy.icn load=0.1", files[f][2]);
    }
  icn_test_expect_refusal ("figure tree.conf show=cut -o a.svg", files[1][2]);
}

/* With the ideal router, a lone flit takes as many cycles as its one link does. */
static void
test_times (void)
{
  static const char *const files[][2] = {
    { "a.csv", "from,to,Latency (ns)\na,b,30\n" },
    { "b.csv", "from,to,latency\na,b,2 ms\n" },
    { "c.edges", "a b {'delay_us': 3}\n" },
    { "d.edges", "a b {'delay': 0.002}\n" },
    { "e.dot", "graph { a -- b [latency_ms=3] }\n" },
    { "f.gml", "graph [ node [ id 0 label \"a\" ] node [ id 1 label \"b\" ]\n"
               "edge [ source 0 target 1 delay 0.5 ] ]\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *info = g_strconcat ("info ", files[i][0], NULL);
      g_autofree char *run = g_strconcat ("run packets=a-b/1 ", files[i][0], NULL);
      g_autofree char *chosen = g_strconcat (run, " link-latency=3", NULL);

      icn_test_write (files[i][0], files[i][1]);
      icn_test_expect (0, info, "links=1 ideal_throughput=1");
      icn_test_expect_refusal (run, "*latencies are not in cycles*link-latency=1*");
      icn_test_expect (0, chosen, "packets.0.latency=3");
    }
  icn_test_write ("both.csv", "from,to,latency_ns,latency_cycles\na,b,30,2\n");
  icn_test_expect (0, "run both.csv packets=a-b/1", "packets.0.latency=2");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/unmodelled/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/unmodelled/idle-keys", test_idle_keys);
  g_test_add_func ("/unmodelled/other-choices", test_other_choices);
  g_test_add_func ("/unmodelled/drawing", test_drawing);
  g_test_add_func ("/unmodelled/lessons", test_lessons);
  g_test_add_func ("/unmodelled/capped-bursts", test_capped_bursts);
  g_test_add_func ("/unmodelled/unequal-links", test_unequal_links);
  g_test_add_func ("/unmodelled/times", test_times);
  return g_test_run ();
}
