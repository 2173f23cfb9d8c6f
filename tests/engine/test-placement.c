/* Cabinets, cables and cost, against published tables, sums done by hand and the simulator. */

#include "engine/placement/icn-optimizer.h"
#include "icn-test-variants.h"

#define TORUS "topology=torus size=8x8x8 routers-per-cabinet=16 cabinets-per-row=8"
#define DRAGONFLY "topology=dragonfly concentration=4 group-size=8 global-links=4"

#define ASSERT_NEAR(found, expected) g_assert_cmpfloat_with_epsilon (found, expected, 5e-4)

static IcnPlacementFigures
measure (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);

  return icn_setup_measure_placement (setup);
}

static void
test_dragonfly (void)
{
  static const struct
  {
    const char *keys;
    double mean_m, longest_m, total_m;
  } rows[] = { { DRAGONFLY " placement=line", 10.8, 23.2, 5702.4 },
               { DRAGONFLY " cabinets-per-row=33", 10.8, 23.2, 5702.4 },
               { DRAGONFLY " cabinets-per-row=11", 8.175, 14.2, 4316.4 },
               { DRAGONFLY " cabinets-per-row=6", 9.135, 17.5, 4823.4 } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      const IcnPlacementFigures figures = measure (rows[i].keys);

      g_assert_cmpuint (figures.n_cabinets, ==, 33);
      g_assert_cmpuint (figures.n_ports, ==, 264UL * (4 + 7 + 4));
      g_assert_cmpuint (figures.floor.between_cabinets.n_cables, ==, 528);
      ASSERT_NEAR (figures.floor.between_cabinets.mean_m, rows[i].mean_m);
      ASSERT_NEAR (figures.floor.between_cabinets.longest_m, rows[i].longest_m);
      ASSERT_NEAR (figures.floor.between_cabinets.total_m, rows[i].total_m);
      ASSERT_NEAR (figures.floor.all.total_m, rows[i].total_m + 33 * 28 * 2);
    }
}

/* Four cabinets of two in a line: 4 cables of 2 m, 3 of 4.6 m, and one of 5.8 m, which is optical.
 */
static void
test_by_hand (void)
{
  const IcnPlacementFigures figures =
      measure ("topology=ring nodes=8 routers-per-cabinet=2 placement=line");
  const IcnFloorFigures *floor = &figures.floor;
  const guint bins[] = { 0, 4, 0, 0, 3, 1 };

  g_assert_cmpuint (figures.n_ports, ==, 24);
  ASSERT_NEAR (floor->all.total_m, 27.6);
  g_assert_cmpuint (floor->kinds[ICN_CABLE_OPTICAL].n_cables, ==, 1);
  ASSERT_NEAR (floor->cost, 24 * 500 + 7 * 40 + 21.8 * 16 + 376 + 5.8 * 5);
  ASSERT_NEAR (floor->power_w, 22 * 6.6 + 2 * 12.4);
  ASSERT_NEAR (floor->area_m2, 4 * 0.6 * 2.1);
  g_assert_cmpuint (floor->n_bins, ==, G_N_ELEMENTS (bins));
  g_assert_cmpmem (floor->bins, sizeof bins, bins, sizeof bins);
  /* Folded, the cabinets hold 0 and 7, 1 and 6, 2 and 5, 3 and 4. */
  ASSERT_NEAR (
      measure ("topology=ring nodes=8 routers-per-cabinet=2 placement=line placement-order=folded")
          .floor.all.total_m,
      2 * 2 + 6 * 4.6);
  /* 0.1 + 0.2 is more than 0.3 in binary. */
  g_assert_cmpuint (
      measure (
          "topology=line nodes=2 routers-per-cabinet=1 cabinet-pitch=0.1 cable-slack=0.2 copper-reach=0.3")
          .floor.kinds[ICN_CABLE_COPPER]
          .n_cables,
      ==, 1);
  /* Twelve switches with two inputs and two outputs. */
  g_assert_cmpuint (measure ("topology=omega nodes=8").n_ports, ==, 24);
}

static void
test_best_row (void)
{
  const IcnPlacementFigures best = measure (DRAGONFLY);

  g_assert_true (best.tried_all_rows);
  g_assert_cmpuint (best.floor.row_length, ==, best.best_row_length);
  for (guint length = 1; length <= 33; length++)
    {
      double total_m = 33 * 28 * 2;

      for (int a = 0; a < 33; a++)
        for (int b = 0; b < a; b++)
          {
            const int n_rows = a / (int) length - b / (int) length;

            total_m += 4 + 0.6 * ABS (a % (int) length - b % (int) length) + 2.1 * n_rows;
          }
      g_assert_cmpfloat (best.best_total_m, <, total_m + 1e-6);
      if (length == best.best_row_length)
        ASSERT_NEAR (best.best_total_m, total_m);
    }
}

static void
test_optimizer (void)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (TORUS " placement-order=shuffled");
  const IcnPlacement *start = icn_setup_get_placement (setup);
  g_autoptr (IcnPlacement) found = icn_optimizer_run (start, NULL, NULL, NULL);
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  ASSERT_NEAR (measure (TORUS).floor.all.total_m, 6873.6);
  g_assert_cmpfloat_with_epsilon (icn_setup_measure_placement (setup).floor.all.total_m, 12500,
                                  300);
  icn_placement_store (found, values);

  g_autoptr (IcnSetup) stored = icn_setup_new (values, setup, NULL);

  g_assert_true (stored->network == setup->network);
  g_assert_cmpmem (icn_setup_get_placement (stored)->routers.spots, 512 * sizeof (guint32),
                   found->routers.spots, 512 * sizeof (guint32));
  g_assert_cmpmem (icn_setup_get_placement (stored)->cabinets.spots, 32 * sizeof (guint32),
                   found->cabinets.spots, 32 * sizeof (guint32));
  g_assert_cmpfloat (icn_setup_measure_placement (stored).floor.all.total_m, <, 6000);
  g_cancellable_cancel (cancellable);
  g_assert_null (icn_optimizer_run (start, NULL, NULL, cancellable));
}

/* In any order, every router of every network has a slot to itself, and every cable is in one
 * bundle or one cabinet. */
static void
test_every_network (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint i = 0; networks[i] != NULL; i++)
    for (const IcnChoice *order = icn_param_placement_order.choices; order->id != NULL; order++)
      {
        g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
            "%s placement-order=%s routers-per-cabinet=3 link-latency=placement", networks[i],
            order->id);
        const IcnPlacement *placement = icn_setup_get_placement (setup);
        double total_m = 0;

        for (guint32 r = 0; r < setup->network->n_routers; r++)
          g_assert_cmpuint (placement->routers.items[placement->routers.spots[r]], ==, r);
        for (guint32 l = 0; l < setup->network->n_links; l++)
          total_m += icn_placement_measure_link (placement, l);
        ASSERT_NEAR (icn_placement_measure_total (placement, placement->row_length), total_m);
      }
}

static guint
get_latency (const IcnSetup *setup, guint32 link)
{
  return setup->network->channels[setup->network->links[link].backward].latency_cycles;
}

static void
test_link_latency (void)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new ("topology=line nodes=4 routers-per-cabinet=2 link-latency=placement");
  g_autoptr (IcnValues) values = icn_values_copy (setup->values);
  g_autoptr (IcnSetup) inexact = icn_test_setup_new (
      "topology=line nodes=2 routers-per-cabinet=1 link-latency=placement cabinet-pitch=0.1 cable-slack=0.2 cable-delay=10 buffer=5");

  g_assert_cmpuint (get_latency (setup, 0), ==, 10);
  g_assert_cmpuint (get_latency (setup, 1), ==, 23);
  g_assert_cmpuint (setup->config.router.buffer_flits, ==, 46);
  g_assert_false (icn_setup_has_starved_cables (setup));
  g_assert_cmpuint (get_latency (inexact, 0), ==, 3);
  g_assert_true (icn_setup_has_starved_cables (inexact));
  icn_values_set (values, "port-price", "1");

  g_autoptr (IcnSetup) cheaper = icn_setup_new (values, setup, NULL);

  g_assert_true (cheaper->network == setup->network);
  icn_values_set (values, "clock", "0.5");

  g_autoptr (IcnSetup) slower = icn_setup_new (values, setup, NULL);

  g_assert_cmpuint (get_latency (slower, 1), ==, 12);
  g_assert_cmpuint (get_latency (setup, 1), ==, 23);
}

/* A path of n links has n + 1 switches. A packet of 4 flits takes 3 cycles for its body, and one
 * for each terminal's link where those are separate. */
static void
test_switch_delay (void)
{
  g_autoptr (IcnSetup) crossbar = icn_test_setup_new (
      "topology=crossbar nodes=64 switch-delay=100 link-latency=placement packets=0-63");
  g_autoptr (IcnSetup) line = icn_test_setup_new (
      "topology=line nodes=3 routers-per-cabinet=3 switch-delay=100 link-latency=placement packets=0-2");
  g_autoptr (IcnRun) across = icn_test_run_new (crossbar);
  g_autoptr (IcnRun) along = icn_test_run_new (line);

  ASSERT_NEAR (measure ("topology=crossbar nodes=64 switch-delay=100").floor.zero_load_ns, 105);
  g_assert_cmpuint (icn_test_get_latency (across->sim, 0), ==, 105);
  g_assert_cmpuint (icn_test_get_latency (along->sim, 0), ==, 3 * 100 + 2 * 10 + 3);
}

static void
test_default_grid (void)
{
  for (guint n_groups = 2; n_groups <= 9; n_groups++)
    {
      g_autofree char *keys = g_strdup_printf ("topology=dragonfly groups=%u", n_groups);

      g_assert_cmpuint (measure (keys).floor.n_rows, ==, n_groups < 4 ? 1 : 2);
    }
}

/* The simulator carries one packet at a time between all pairs. */
static void
test_zero_load (void)
{
  static const char *const scenarios[] = {
    "size=3x3",
    "size=3x3 router=pipelined switch-delay=7 clock=0.4",
    "size=3x3 switching=store-and-forward",
    "size=3x3 switching=circuit",
    "size=3x3 switch-delay=7 switching=circuit",
    "size=3x3 switch-delay=7 switching=store-and-forward",
    "topology=omega nodes=8",
    "topology=omega nodes=8 switch-delay=2.5",
    "topology=dragonfly concentration=1 group-size=2 global-links=1 routing=ugal"
  };

  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autoptr (IcnSetup) plain = icn_test_setup_new (scenarios[i]);
      const IcnPlacementFigures figures = icn_setup_measure_placement (plain);
      g_autoptr (GString) packets = g_string_new (NULL);
      guint n_packets = 0;
      double cycles = 0;

      for (guint a = 0; a < plain->network->n_terminals; a++)
        for (guint b = 0; b < plain->network->n_terminals; b++)
          if (a != b)
            g_string_append_printf (packets, "%u-%u@%u,", a, b, 500 * n_packets++);
      g_string_truncate (packets, packets->len - 1);

      g_autoptr (IcnSetup) setup = icn_test_setup_new_printf (
          "%s link-latency=placement packets=%s", scenarios[i], packets->str);
      g_autoptr (IcnRun) run = icn_test_run_new (setup);

      for (guint k = 0; k < n_packets; k++)
        cycles += icn_test_get_latency (run->sim, k);
      g_assert_true (figures.latency_exact);
      ASSERT_NEAR (figures.floor.zero_load_cycles, cycles / n_packets);
      ASSERT_NEAR (icn_setup_measure_placement (setup).floor.zero_load_cycles, cycles / n_packets);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/placement/dragonfly", test_dragonfly);
  g_test_add_func ("/placement/by-hand", test_by_hand);
  g_test_add_func ("/placement/best-row", test_best_row);
  g_test_add_func ("/placement/optimizer", test_optimizer);
  g_test_add_func ("/placement/every-network", test_every_network);
  g_test_add_func ("/placement/link-latency", test_link_latency);
  g_test_add_func ("/placement/switch-delay", test_switch_delay);
  g_test_add_func ("/placement/default-grid", test_default_grid);
  g_test_add_func ("/placement/zero-load", test_zero_load);
  return g_test_run ();
}
