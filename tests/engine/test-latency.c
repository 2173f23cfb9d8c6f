/* A packet that is alone takes what the formulas say. H counts links between routers, P is the
 * packet's flits, B a buffer's and L the latency of a link. */
#include "engine/sim/icn-journey.h"
#include "icn-test-variants.h"

/* Returns the latency of the one packet of @setup, none of which may be put down to others. */
static guint
send_alone (const IcnSetup *setup)
{
  g_autoptr (IcnSim) sim = icn_sim_new (&setup->config);

  icn_sim_advance (sim, 100000);

  g_autoptr (IcnJourney) journey = icn_journey_new (sim, 0);
  if (journey->packet.status == ICN_PACKET_UNROUTABLE)
    return 0;
  g_assert_cmpuint (journey->queueing_cycles, ==, 0);
  g_assert_cmpuint (journey->contention_cycles, ==, 0);
  g_assert_cmpuint (journey->hop_cycles + journey->serialisation_cycles, ==, journey->age_cycles);
  g_assert_cmpuint (icn_sim_get_total (sim)->zero_load_cycles, ==, journey->age_cycles);
  return icn_test_get_latency (sim, 0);
}

static guint
send_along_line (const char *keys, guint h, guint p, guint b, guint l)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
      "topology=line nodes=8 %s packets=0-%u@2/%u buffer=%u link-latency=%u", keys, h, p, b, l);

  return send_alone (setup);
}

static guint
count_stalls (guint p, guint b, guint round_trip)
{
  return round_trip > b ? (p - 1) / b * (round_trip - b) : 0;
}

static void
check_formulas (guint h, guint p, guint b, guint l)
{
  const guint ideal = h * l + p - 1;
  const guint pipelined = 4 * (h + 1) + h * l + p + 2;

  g_assert_cmpuint (send_along_line ("", h, p, b, l), ==, ideal + count_stalls (p, b, 2 * l));
  g_assert_cmpuint (send_along_line ("router=pipelined", h, p, b, l), ==,
                    pipelined + count_stalls (p, b, 2 * l + 3));
  g_assert_cmpuint (send_along_line ("router=pipelined credit-delay=2 route-delay=0", h, p, b, l),
                    ==, pipelined - (h + 1) + count_stalls (p, b, 2 * l + 5));
  if (b < p)
    return;
  g_assert_cmpuint (send_along_line ("switching=cut-through", h, p, b, l), ==, ideal);
  g_assert_cmpuint (send_along_line ("switching=cut-through router=pipelined", h, p, b, l), ==,
                    pipelined);
  g_assert_cmpuint (send_along_line ("switching=store-and-forward", h, p, b, l), ==,
                    (guint64) h * (p + l - 1));
}

static void
test_formulas (void)
{
  const guint sizes[] = { 1, 2, 3, 5, 8, 17 };

  for (guint h = 1; h <= 7; h += h < 3 ? 1 : 4)
    for (guint p = 0; p < G_N_ELEMENTS (sizes); p++)
      for (guint b = 0; b < G_N_ELEMENTS (sizes); b++)
        for (guint l = 1; l <= 4; l++)
          check_formulas (h, sizes[p], sizes[b], l);
}

/* In a multistage network the terminals' links take a cycle each, like the H between stages. */
static void
test_terminal_links (void)
{
  for (guint h = 0; h < 4; h++)
    {
      g_autoptr (IcnSetup) worm =
          icn_test_setup_new_printf ("topology=butterfly stages=%u packets=0-1/6", h + 1);
      g_autoptr (IcnSetup) stored = icn_test_setup_new_printf (
          "topology=butterfly stages=%u packets=0-1/6 switching=store-and-forward", h + 1);

      g_assert_cmpuint (send_alone (worm), ==, h + 2 + 5);
      g_assert_cmpuint (send_alone (stored), ==, (guint64) (h + 2) * 6);
    }
}

/* The formula of any network and routing, for a packet that crosses @h > 0 links. */
static void
check_formula (const IcnSetup *setup, guint h, guint p, guint latency)
{
  const IcnRouterModel *router = &setup->config.router;
  const guint l = icn_values_get_integer (setup->values, &icn_param_link_latency);
  const guint b = router->buffer_flits;
  const guint terminal_links = setup->network->direct ? 0 : 2;

  if (router->timing == ICN_TIMING_IDEAL && router->switching == ICN_SWITCHING_STORE_AND_FORWARD)
    g_assert_cmpuint (latency, ==, h * (p + l - 1) + terminal_links * p);
  else if (router->timing == ICN_TIMING_IDEAL)
    g_assert_cmpuint (latency, ==, h * l + terminal_links + p - 1 + count_stalls (p, b, 2 * l));
  else
    {
      const guint stages = router->route_cycles + router->allocation_cycles + router->switch_cycles;
      const guint round_trip = 2 * l + 1 + router->switch_cycles + router->credit_cycles;
      guint expected = stages * (h + 1) + h * l + p + 2 + count_stalls (p, b, round_trip);

      /* A head is routed while it waits for its tail. The first and last routers of a direct
       * network are the terminals themselves, and do not store. */
      if (router->switching == ICN_SWITCHING_STORE_AND_FORWARD && p - 1 > router->route_cycles)
        expected += (h - 1 + terminal_links) * (p - 1 - router->route_cycles);
      g_assert_cmpuint (latency, ==, expected);
    }
}

static void
test_variants (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_auto (GStrv) variants = icn_test_list_variants (random, 9);
  guint n_checked = 0;

  for (guint i = 0; variants[i] != NULL; i++)
    {
      g_autoptr (IcnSetup) bare = icn_test_setup_new (variants[i]);

      for (guint k = 0; k < 4; k++)
        {
          g_autofree char *packet =
              icn_test_draw_packets (random, bare->network->n_terminals, 1, 5, 9);
          g_autoptr (IcnSetup) setup =
              icn_test_setup_new_printf ("%s packets=%s", variants[i], packet);
          if (setup->routing->detours)
            continue; /* a packet can then be in its own way */

          g_autoptr (IcnRun) run = icn_test_run_new (setup);
          const guint h = (guint) icn_sim_get_total (run->sim)->hops;
          const guint latency = send_alone (setup);

          if (h == 0)
            continue;
          check_formula (setup, h, icn_sim_get_packet (run->sim, 0)->n_flits, latency);
          n_checked++;
        }
    }
  g_assert_cmpuint (n_checked, >, g_strv_length (variants));
}

/* Speculation and look-ahead each take a cycle off each of the four routers: 5H + P + 6 is 28. */
static void
test_shortened_pipeline (void)
{
  const char *const keys[] = { "input-speedup=2", "speculative=true",
                               "speculative=true route-delay=0" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (IcnSetup) setup =
          icn_test_setup_new_printf ("router=pipelined vcs=2 packets=0-3/7 %s", keys[i]);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      g_assert_cmpuint (icn_test_get_latency (run->sim, 0), ==, 28 - 4 * i);
      g_assert_cmpuint (icn_sim_get_total (run->sim)->zero_load_cycles, ==, 28 - 4 * i);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/latency/formulas", test_formulas);
  g_test_add_func ("/latency/terminal-links", test_terminal_links);
  g_test_add_func ("/latency/variants", test_variants);
  g_test_add_func ("/latency/shortened-pipeline", test_shortened_pipeline);
  return g_test_run ();
}
