/* The turn models and the random routings, against their definitions. */

#include <math.h>

#include "engine/analysis/icn-channel-load.h"
#include "engine/analysis/icn-paths.h"
#include "engine/network/icn-grid.h"
#include "icn-test-setup.h"

#define WIDTH 5
#define HEIGHT 4

static gboolean
is_forbidden (const char *routing, char from, char to, int column)
{
  if (g_str_equal (routing, "west-first"))
    return to == 'W';
  if (g_str_equal (routing, "north-last"))
    return from == 'N';
  if (g_str_equal (routing, "negative-first"))
    return (from == 'E' || from == 'N') && (to == 'W' || to == 'S');
  return column % 2 == 0 ? from == 'E' : to == 'W';
}

/* Tries every order of the hops. A set bit of @order is a hop in y. */
static guint
count_legal_paths (const char *routing, int column, int dx, int dy)
{
  const int n_hops = ABS (dx) + ABS (dy);
  guint count = 0;

  for (guint order = 0; order < 1U << n_hops; order++)
    {
      gboolean legal = __builtin_popcount (order) == ABS (dy);
      char heading = '\0';

      for (int hop = 0, x = column; hop < n_hops; hop++)
        {
          const char next = "EWNS"[order >> hop & 1 ? 2 + (dy < 0) : dx < 0];

          legal &= hop == 0 || next == heading || !is_forbidden (routing, heading, next, x);
          x += (next == 'E') - (next == 'W');
          heading = next;
        }
      count += legal;
    }
  return count;
}

static void
test_turn_model (gconstpointer routing)
{
  g_autoptr (IcnSetup) setup =
      icn_test_setup_new_printf ("size=%dx%d routing=%s", WIDTH, HEIGHT, (const char *) routing);

  for (int from = 0; from < WIDTH * HEIGHT; from++)
    for (int to = 0; to < WIDTH * HEIGHT; to++)
      {
        g_autoptr (IcnPaths) paths = icn_paths_new (setup->routing, from, to);

        g_assert_cmpfloat (paths->count, ==,
                           count_legal_paths (routing, from % WIDTH, to % WIDTH - from % WIDTH,
                                              to / WIDTH - from / WIDTH));
      }
}

static double
find_bound (const char *keys)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (keys);

  return icn_test_find_bound (setup);
}

/* Valiant's two legs are each uniform traffic, whatever the permutation, which halves the capacity:
 * 4/k on a mesh, and 8/k on a torus. O1TURN splits XY's worst channel between two. */
static void
test_bounds (void)
{
  g_assert_cmpfloat_with_epsilon (find_bound ("size=8x8 routing=valiant traffic=transpose"), 0.25,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (find_bound ("size=8x8 routing=valiant traffic=neighbor"), 0.25,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (
      find_bound ("topology=torus size=8x8 routing=valiant traffic=tornado"), 0.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (find_bound ("topology=ring nodes=5 one-way=true routing=valiant"),
                                  0.25, 1e-9);
  g_assert_cmpfloat_with_epsilon (find_bound ("size=8x8 routing=o1turn traffic=transpose"), 2.0 / 7,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (find_bound ("size=8x8 routing=o1turn"), 0.5, 1e-9);
}

/* Each of the routers that may be drawn must come about equally often, and no other. */
static void
expect_vias (const char *keys, const char *pair, guint32 allowed)
{
  const guint n_each = 400;
  g_autoptr (GString) packets = g_string_new (NULL);
  guint counts[32] = { 0 };

  for (guint i = 0; i < n_each * (guint) __builtin_popcount (allowed); i++)
    g_string_append_printf (packets, "%s/1,", pair);

  g_autoptr (IcnSetup) setup = icn_test_setup_new_printf ("%s packets=%s", keys, packets->str);
  g_autoptr (IcnRun) run = icn_test_run_new (setup);

  for (guint slot = 0; slot < setup->traffic->script->len; slot++)
    {
      const IcnPacket *packet = icn_sim_get_packet (run->sim, slot);

      g_assert_cmpuint (packet->status, ==, ICN_PACKET_DELIVERED);
      counts[packet->via != ICN_NONE ? packet->via : packet->destination]++;
    }
  for (guint router = 0; router < G_N_ELEMENTS (counts); router++)
    g_assert_cmpfloat_with_epsilon ((double) counts[router], allowed >> router & 1 ? n_each : 0,
                                    allowed >> router & 1 ? 4 * sqrt (n_each) : 0.5);
}

static void
test_intermediate_routers (void)
{
  expect_vias ("size=4x3 routing=valiant", "5-6", 0xfff);
  expect_vias ("topology=torus size=4x5 routing=valiant", "0-9", 0xfffff);
  expect_vias ("size=4x4 routing=romm", "13-7", 0xeee0);
  expect_vias ("topology=ring nodes=7 routing=romm", "5-1", 0x63);
}

static void
test_path_counts (void)
{
  g_autoptr (IcnSetup) o1turn = icn_test_setup_new ("size=4x4 routing=o1turn");
  g_autoptr (IcnSetup) valiant =
      icn_test_setup_new ("topology=line nodes=4 routing=valiant packets=1-2-3-2");
  g_autoptr (IcnPaths) corner = icn_paths_new (o1turn->routing, 0, 15);
  g_autoptr (IcnPaths) straight = icn_paths_new (o1turn->routing, 0, 3);
  g_autoptr (IcnPaths) detours = icn_paths_new (valiant->routing, 1, 2);
  g_autoptr (IcnRun) run = icn_test_run_new (valiant);

  g_assert_cmpfloat (corner->count, ==, 2);
  g_assert_cmpfloat (straight->count, ==, 1);
  g_assert_cmpfloat (detours->count, ==, 3); /* by 0, by 3, or directly */
  g_assert_cmpuint (icn_sim_get_total (run->sim)->hops, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/routings/west-first", "west-first", test_turn_model);
  g_test_add_data_func ("/routings/north-last", "north-last", test_turn_model);
  g_test_add_data_func ("/routings/negative-first", "negative-first", test_turn_model);
  g_test_add_data_func ("/routings/odd-even", "odd-even", test_turn_model);
  g_test_add_func ("/routings/bounds", test_bounds);
  g_test_add_func ("/routings/intermediate-routers", test_intermediate_routers);
  g_test_add_func ("/routings/path-counts", test_path_counts);
  return g_test_run ();
}
