/* The Floor view and the Placement page, worked as a student would. */

#include <glib/gstdio.h>

#include "figure/floor/icn-scaled-floor.h"
#include "icn-test-user.h"

static IcnScaledFloor
get_scaled_floor (void)
{
  user_settle ();
  return icn_scaled_floor_make (icn_setup_get_placement (user_get_setup ()),
                                icn_canvas_get_viewport (user_get_canvas ()), ICN_NONE);
}

static IcnPoint
locate_cabinet (const IcnScaledFloor *scaled, guint32 place)
{
  return icn_box_centre (
      icn_scaled_floor_get_name_plate (scaled, icn_scaled_floor_get_place (scaled, place)));
}

/* Eight routers in a line take 4 × 2 m + 3 × 4.6 m. */
static void
test_dragging (void)
{
  user_open ("topology=line nodes=8 routers-per-cabinet=2 placement=line");
  user_press ("Right Right");
  user_click ("Floor");
  user_see ("21.8");

  IcnScaledFloor scaled = get_scaled_floor ();

  user_drag (GTK_WIDGET (user_get_canvas ()), locate_cabinet (&scaled, 0),
             locate_cabinet (&scaled, 3));
  user_see ("23.0");
  g_assert_cmpstr (user_get_value ("moved-cabinets"), ==, "0:3, 3:0");
  g_assert_cmpuint (user_get_cycle (), ==, 2);
  user_press ("ctrl+z");
  user_see ("21.8");
  scaled = get_scaled_floor ();
  user_drag (GTK_WIDGET (user_get_canvas ()),
             icn_box_centre (icn_scaled_floor_get_front_slot (&scaled, 1)),
             icn_scaled_floor_locate_router (&scaled, 2));
  user_see ("27.0");
  g_assert_cmpstr (user_get_value ("moved-routers"), ==, "1:1:0, 2:0:1");
  user_click ("placement.optimize");
  user_see ("Optimised from 27.0 m to 21.8 m of cable.");
  scaled = get_scaled_floor ();
  user_click_at (GTK_WIDGET (user_get_canvas ()), icn_scaled_floor_locate_router (&scaled, 5));
  g_assert_cmpuint (user_get_highlights ().selection.id, ==, 5);
  user_fill ("routers-per-cabinet", "0");
  user_see ("0 is too small.*");
}

static void
test_short_buffers (void)
{
  user_open ("topology=line nodes=4 routers-per-cabinet=2 buffer=4");
  user_click (PHRASE_PLACEMENT_TAB);
  user_fill ("link-latency", "placement");
  user_see ("Buffers of 4 flits are too small for the credit round trip of 46 cycles*");
}

static void
test_cable_list (void)
{
  g_autofree char *folder = g_dir_make_tmp ("icn-floor-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "cables.csv", NULL);
  g_autofree char *list = NULL;

  user_open ("topology=line nodes=2 routers-per-cabinet=1");
  user_click (PHRASE_PLACEMENT_TAB);
  gtk_widget_activate_action (user_see ("placement.optimize"), "placement.save-cables", NULL);
  user_choose_file (path);
  USER_AWAIT (g_file_get_contents (path, &list, NULL, NULL));
  g_assert_true (g_str_has_suffix (list, "\n0,0,,0,0,0,1,,0,1,0,4.6,copper,23\n"));
  g_assert_cmpint (g_remove (path), ==, 0);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/floor/dragging", test_dragging);
  user_add_test ("/app/floor/short-buffers", test_short_buffers);
  user_add_test ("/app/floor/cable-list", test_cable_list);
  return user_run_tests ();
}
