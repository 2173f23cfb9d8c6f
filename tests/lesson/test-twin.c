/* The two sides of "versus" get the same traffic, whatever else draws random numbers. */
#include "engine/scenario/editing/icn-twin.h"
#include "figure/words/icn-twin-words.h"
#include "icn-test-files.h"
#include "icn-test-setup.h"

#define CYCLES 150 /* whose packets are compared */
#define MAX_CYCLES 3000

typedef struct
{
  GPtrArray *packets; /* each as a line of text */
  guint64 latency_cycles;
} Log;

static void
log_delivery (const IcnDelivery *delivery, gpointer data)
{
  Log *log = data;

  if (delivery->created_cycle >= CYCLES)
    return;
  g_ptr_array_add (log->packets,
                   g_strdup_printf ("%u-%u@%u/%u", delivery->source, delivery->destination,
                                    delivery->created_cycle, delivery->n_flits));
  log->latency_cycles += delivery->delivered_cycle - delivery->created_cycle;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Returns all the packets of the first cycles, sorted, once they have arrived. */
static char *
list_packets (const IcnSetup *setup, guint64 *latency_cycles)
{
  g_autoptr (GPtrArray) packets = g_ptr_array_new_with_free_func (g_free);
  Log log = { packets, 0 };
  IcnSimConfig config = setup->config;

  config.observe_delivery = log_delivery;
  config.observer_data = &log;

  g_autoptr (IcnSim) sim = icn_sim_new (&config);
  icn_sim_advance (sim, CYCLES - 1);

  const guint64 n_created = icn_sim_get_total (sim)->created;
  for (guint i = 0; i < MAX_CYCLES && packets->len < n_created; i++)
    icn_sim_step (sim);
  g_assert_cmpuint (n_created, >, 2);
  g_assert_cmpuint (packets->len, ==, n_created);
  g_ptr_array_sort (packets, compare_lines);
  g_ptr_array_add (packets, NULL);
  *latency_cycles = log.latency_cycles;
  return g_strjoinv (" ", (char **) packets->pdata);
}

static void
test_same_traffic (void)
{
  static const char *const traffics[] = {
    "traffic=uniform load=0.2",
    "traffic=uniform load=0.9 seed=7", /* saturated, so the sources' queues differ */
    "traffic=hotspot hotspots=5,6 load=0.1",
    "traffic=random-permutation load=0.2 seed=3",
    "traffic=uniform injection=bursty burst-cycles=5 pause-cycles=10 packet-mix=1:3,6:1",
    "packets='0-15, 3-12@4/2, 5-6@9/7'",
    "packets=0-15@3/9 traffic=uniform load=0.1",
  };
  static const char *const differences[] = {
    "switching=store-and-forward",
    "switching=circuit",
    "router=pipelined vcs=4",
    "routing=valiant",
    "routing=romm",
    "routing=west-first selection=random link-latency=2",
    "topology=torus",
    "topology=fat-tree arity=4 levels=2 link-latency=3",
  };

  for (guint t = 0; t < G_N_ELEMENTS (traffics); t++)
    for (guint d = 0; d < G_N_ELEMENTS (differences); d++)
      {
        g_autoptr (IcnSetup) setup =
            icn_test_setup_new_printf ("size=4x4 %s versus='%s'", traffics[t], differences[d]);
        g_autoptr (IcnSetup) twin = NULL;
        g_autoptr (GError) error = NULL;
        guint64 first_cycles = 0, twin_cycles = 0;

        g_test_message ("%s versus %s", traffics[t], differences[d]);
        icn_twin_build (setup, &twin, &error);
        g_assert_no_error (error);

        g_autofree char *first = list_packets (setup, &first_cycles);
        g_autofree char *second = list_packets (twin, &twin_cycles);
        g_assert_cmpstr (first, ==, second);
        /* Or the two might be one network. Light traffic may take as long by other paths. */
        if (strstr (traffics[t], "load=0.9") != NULL)
          g_assert_cmpuint (first_cycles, !=, twin_cycles);
      }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "versus=load=0.3", "the same “load”" },
    { "versus=seed=2", "the same “seed”" },
    { "versus=size=3x3", "they have 16 and 9" },
    { "versus=routing=nca", "versus: " },
    { "traffic=tornado versus='topology=ring nodes=16'", "does not fit the second" },
    { "traffic=next-group size=2x8 versus=size=4x4", "does not fit the second" },
    { "packets=(0,0)-(1,1) size=2x8 versus=size=4x4", "does not fit the second" },
    { "traffic=hotspot hotspots=(1,1) size=2x8 versus=size=4x4", "does not fit the second" },
    { "versus=flow-control=drop", "versus: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i][0]);
      g_autoptr (IcnSetup) twin = NULL;
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_false (icn_twin_build (setup, &twin, &error));
      icn_test_assert_holds (error->message, cases[i][1]);
    }
}

/* With two VCs a ring gets a dateline, store-and-forward needs room for a whole packet, and a torus
 * needs both a second VC and a dateline. */
static void
test_headings (void)
{
  static const char *const cases[][3] = {
    { "topology=ring vcs=1 versus=vcs=2", "Virtual channels: 1 · VC rule: Any VC",
      "Virtual channels: 2 · VC rule: Dateline" },
    { "buffer=2 packet-flits=6 versus=switching=store-and-forward", "Wormhole · Buffer: 2",
      "Store-and-forward · Buffer: 6" },
    { "versus=topology=torus", "Mesh · VC rule: Any VC · Virtual channels: 1",
      "Torus · VC rule: Dateline · Virtual channels: 2" },
    { "size=4x4 failed-links=0-1 routing=up-down versus=size=2x8", "Size: 4x4 · Failed links: 0-1",
      "Size: 2x8 · Failed links: none" },
    { "versus=buffer=8", "Buffer: 4", "Buffer: 8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (cases[i][0]);
      g_autoptr (IcnSetup) twin = NULL;

      g_assert_true (icn_twin_build (setup, &twin, NULL));

      g_autofree char *first = icn_twin_words_name (setup, twin);
      g_autofree char *second = icn_twin_words_name (twin, setup);
      g_assert_cmpstr (first, ==, cases[i][1]);
      g_assert_cmpstr (second, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twin/same-traffic", test_same_traffic);
  g_test_add_func ("/twin/refusals", test_refusals);
  g_test_add_func ("/twin/headings", test_headings);
  return g_test_run ();
}
