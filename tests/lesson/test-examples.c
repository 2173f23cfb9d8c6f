/* Every example of the gallery is played to its end and drawn there, with its twin if it has one.
 */
#include "engine/scenario/files/icn-examples.h"
#include "figure/page/icn-figure-data.h"

/* Random traffic has no end, so it is followed for about this many cycles of one router. */
#define ROUTER_CYCLES 100000

/* Their descriptions say that they deadlock. */
static const char *const stuck[] = { "four-worms", "ring-deadlock", "tables", NULL };

static IcnFigureData *
open_example (const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) scenario = icn_examples_open (id, NULL);
  g_autoptr (IcnValues) no_keys = icn_values_new ();
  g_autoptr (IcnSetup) setup = icn_setup_new (scenario, NULL, &error);
  IcnViewState view_state;

  g_assert_no_error (error);
  g_assert_true (icn_view_state_read (&view_state, setup, no_keys, NULL));

  IcnFigureData *figure_data = icn_figure_data_new (setup, &view_state, NULL, &error);
  g_assert_no_error (error);
  return figure_data;
}

static void
test_example (gconstpointer id)
{
  g_autoptr (IcnFigureData) figure_data = open_example (id);
  const guint32 end = icn_clock_find_end (figure_data->setup, figure_data->twin, NULL);

  icn_figure_data_seek (
      figure_data,
      end != ICN_NONE ? end : 20 + ROUTER_CYCLES / (20 + figure_data->setup->network->n_routers),
      G_MAXINT64);
  for (const IcnMoment *side = figure_data->moment; side != NULL; side = side->twin)
    {
      const IcnTally *tally = icn_sim_get_total (side->sim);

      if (end == ICN_NONE)
        g_assert_cmpuint (tally->delivered, >, 0);
      else
        {
          g_assert_cmpint (side->deadlock_cycle != ICN_NONE, ==, g_strv_contains (stuck, id));
          g_assert_cmpint (icn_tally_count_pending (tally) > 0, ==, g_strv_contains (stuck, id));
        }
    }

  const IcnFigureRequest request =
      icn_figure_data_make_request (figure_data, &(IcnPageOptions){ 0 });
  g_autoptr (IcnPicture) picture = icn_figure_draw (&request);
  g_assert_cmpuint (icn_picture_get_scene (picture)->shapes->len, >, 0);
}

static void
check_latencies (const char *id, guint32 packet, guint first_cycles, guint twin_cycles)
{
  g_autoptr (IcnFigureData) figure_data = open_example (id);

  icn_figure_data_seek (figure_data, 100, G_MAXINT64);
  g_assert_cmpuint (icn_sim_get_packet (figure_data->moment->sim, packet)->delivered_cycle, ==,
                    first_cycles);
  g_assert_cmpuint (icn_sim_get_packet (figure_data->moment->twin->sim, packet)->delivered_cycle,
                    ==, twin_cycles);
}

/* A worm takes H + P − 1 cycles, and a stored packet H × P. Under XY, B's head leaves node 1 when
 * the 16 flits of A have, with 4 hops to go. */
static void
test_side_by_side (void)
{
  check_latencies ("two-switchings", 0, 4 + 6 - 1, 4 * 6);
  check_latencies ("two-routings", 1, 16 + 4 + 4 - 1, 5 + 4 - 1);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) ids = icn_examples_list ();

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/examples/play/", ids[i], NULL);

      g_test_add_data_func (path, ids[i], test_example);
    }
  g_test_add_func ("/examples/side-by-side", test_side_by_side);
  return g_test_run ();
}
