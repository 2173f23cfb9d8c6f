/* icn place, and the Floor view as a figure. */

#include "icn-test-cli.h"

#define RING "topology=ring nodes=8 routers-per-cabinet=2 placement=line"

static void
test_fields (void)
{
  icn_test_expect (
      0, "place " RING,
      "cabinets=4 total_cable_m=27.6 between_cabinets.cables=4 between_cabinets.total_m=19.6 between_cabinets.mean_m=4.9 between_cabinets.longest_m=5.8 cost=13033.8 power_w=170 optimized=null");
  icn_test_expect (0, "place topology=bus",
                   "cabinets=1 total_cable_m=0 between_cabinets.mean_m=null");
}

/* A ring in four cabinets has four cables between them, which go out and back along the line. */
static void
test_optimized_scenario (void)
{
  icn_test_expect (0, "place " RING " placement-order=shuffled --optimize -o best.icn",
                   "total_cable_m=27.6");
  icn_test_expect (0, "place best.icn", "total_cable_m=27.6");
  icn_test_expect (0, "figure best.icn view=floor node=3 at=5 -o floor.svg", "cycle=5");

  g_autofree char *figure = icn_test_read ("floor.svg");

  icn_test_check_text (figure, "*Front of cabinet*27.6 m of cable*");
}

/* A cross is two red strokes, and a failed cable one more. */
static void
test_faults (void)
{
  const guint n_strokes[] = { 2, 2 + 3 };

  for (guint cycle = 0; cycle < G_N_ELEMENTS (n_strokes); cycle++)
    {
      g_autofree char *words = g_strdup_printf (
          "figure topology=torus view=floor failed-routers=14 failed-links=1-5@1 at=%u -o faults.svg",
          cycle);

      icn_test_expect (0, words, "file=\"faults.svg\"");

      g_autofree char *figure = icn_test_read ("faults.svg");
      g_auto (GStrv) parts = g_strsplit (figure, "stroke=\"#c01c28\"", -1);
      g_assert_cmpuint (g_strv_length (parts) - 1, ==, n_strokes[cycle]);
    }
}

static void
test_cable_list (void)
{
  icn_test_write (
      "names.graphml",
      "<graphml><graph edgedefault='undirected'><node id='=1+1'/><node id='a, \"b\"'/><node id='c'/><edge source='=1+1' target='a, \"b\"'/><edge source='a, \"b\"' target='c'/></graph></graphml>");
  icn_test_expect (0, "place names.graphml routers-per-cabinet=2 copper-reach=3 --csv cables.csv",
                   "cables=2");

  g_autofree char *list = icn_test_read ("cables.csv");

  icn_test_check_text (
      list,
      "cable,from_router,*\n0,0,\"'=1+1\",0,0,0,1,\"a, \"\"b\"\"\",0,0,1,2,copper,10\n1,1,\"a, \"\"b\"\"\",1,0,1,2,\"c\",0,1,0,4.6,optical,23\n");
}

static void
test_complaints (void)
{
  g_auto (IcnReply) starved =
      icn_test_call (NULL, "run " RING " link-latency=placement buffer=4 packets=0-1");

  icn_test_check_text (starved.messages,
                       "*4 flits are too small for the credit round trip of 58 cycles*");
  icn_test_expect_refusal ("place " RING " moved-routers=8:0:0",
                           "moved-routers: *router is too large. The largest is 7.*");
  icn_test_expect_refusal ("place " RING " moved-cabinets=1", "moved-cabinets: *CABINET:PLACE*");
  icn_test_expect_refusal ("run " RING " link-latency=placement clock=100",
                           "link-latency: *the limit is 1000*");
  icn_test_expect_refusal ("place -o cables.csv", "*must end in .icn*");
}

/* A packet of P flits crosses a crossbar in P + 1 cycles, and the mix has a mean of 21 flits. */
static void
test_packet_mix (void)
{
  icn_test_expect (0, "place topology=crossbar packet-mix=40:1,2:1", "zero_load_cycles=22.00");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/place/fields", test_fields);
  g_test_add_func ("/place/optimized-scenario", test_optimized_scenario);
  g_test_add_func ("/place/packet-mix", test_packet_mix);
  g_test_add_func ("/place/faults", test_faults);
  g_test_add_func ("/place/cable-list", test_cable_list);
  g_test_add_func ("/place/complaints", test_complaints);
  return g_test_run ();
}
