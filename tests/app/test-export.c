/* The export dialog, and that its SVG is the picture on the screen. */
#include "icn-test-user.h"

#include <glib/gstdio.h>
#include <string.h>

#include "figure/paint/icn-export.h"
#include "session/icn-viewpoint.h"

#define BLOCK 4        /* pixels a side that are averaged, to forgive smoothing */
#define TOLERANCE 48   /* of 255, in a block's colour */
#define MAX_SHARE 0.01 /* of the inked blocks that may differ */

static cairo_surface_t *
photograph (GtkWidget *widget)
{
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);

  gdk_paintable_snapshot (paintable, snapshot, width, height);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static cairo_surface_t *
render_export (const IcnViewKind *view)
{
  g_autofree char *svg = user_make_path ("view.svg");
  g_autofree char *png = user_make_path ("view.png");
  g_autoptr (IcnPicture) picture =
      icn_viewpoint_draw (user_get_workspace (), view, icn_canvas_get_viewport (user_get_canvas ()),
                          &(IcnPageOptions){ .omissions = ICN_OMIT_CAPTION });

  /* With the blank margins that a figure leaves out. */
  picture->page = icn_viewport_get_page (icn_canvas_get_viewport (user_get_canvas ()));
  g_assert_true (icn_export_save (picture, NULL, svg, NULL));

  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_INHERIT_FDS, NULL, "rsvg-convert", "-o", png, svg, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  return cairo_image_surface_create_from_png (png);
}

static int
average (cairo_surface_t *surface, int left, int top, int channel)
{
  const guint8 *data = cairo_image_surface_get_data (surface);
  int sum = 0;

  for (int y = top; y < top + BLOCK; y++)
    for (int x = left; x < left + BLOCK; x++)
      sum += data[y * cairo_image_surface_get_stride (surface) + 4 * x + channel];
  return sum / (BLOCK * BLOCK);
}

static void
compare (const char *line, const IcnViewKind *view)
{
  guint n_inked = 0, n_different = 0;

  user_open (line);
  USER_AWAIT (icn_analyzer_get_verdict (icn_workspace_get_analyzer (user_get_workspace ()))
              != NULL);
  USER_AWAIT (view != &icn_view_dependency_graph
              || icn_analyzer_get (icn_workspace_get_analyzer (user_get_workspace ()),
                                   &icn_result_dependency_layout)
                     != NULL);
  USER_AWAIT (isnan (icn_sweeper_get_progress (user_get_sweeper ())));
  user_settle ();

  cairo_surface_t *screen = photograph (GTK_WIDGET (user_get_canvas ()));
  cairo_surface_t *figure = render_export (view);
  const int width = cairo_image_surface_get_width (screen),
            height = cairo_image_surface_get_height (screen);

  g_assert_cmpint (cairo_image_surface_get_width (figure), ==, width);
  g_assert_cmpint (cairo_image_surface_get_height (figure), ==, height);
  for (int y = 0; y + BLOCK <= height; y += BLOCK)
    for (int x = 0; x + BLOCK <= width; x += BLOCK)
      for (int channel = 0; channel < 3; channel++)
        {
          n_inked += average (screen, x, y, channel) < 250;
          n_different +=
              ABS (average (screen, x, y, channel) - average (figure, x, y, channel)) > TOLERANCE;
        }
  g_test_message ("%s: %u of %u differ", line, n_different, n_inked);
  g_assert_cmpuint (n_inked, >, 1000);
  g_assert_cmpfloat (n_different, <=, MAX_SHARE * n_inked);
  cairo_surface_destroy (screen);
  cairo_surface_destroy (figure);
}

static void
test_as_on_screen (void)
{
  compare ("example=four-worms at=3", &icn_view_network);
  compare ("example=four-worms view=timeline at=3", &icn_view_timeline);
  compare ("example=pipeline view=timeline", &icn_view_timeline);
  compare ("example=four-worms view=dependencies", &icn_view_dependencies);
  compare ("example=four-worms view=dependency-graph", &icn_view_dependency_graph);
  compare ("topology=torus size=4x4 view=floor", &icn_view_floor);
  compare ("topology=omega view=permutation permutation=bit-reversal", &icn_view_permutation);
  compare ("topology=ring nodes=4 traffic=uniform view=charts", &icn_view_charts);
}

static void
choose (const char *row, const char *option)
{
  user_click (row);
  user_click (option);
}

static void
test_reopening (void)
{
  g_autofree char *path = user_make_path ("worms.svg");

  user_open ("example=four-worms");
  user_press ("Right Right ctrl+e");
  choose ("Width", "Column*");
  user_see ("85 × * mm");
  user_click (PHRASE_EXPORT_BUTTON);
  user_choose_file (path);
  user_see (PHRASE_EXPORTED ("worms.svg"));
  user_open ("topology=ring");
  user_open (path);
  g_assert_cmpstr (user_get_value ("packets"), ==, "0-1-4, 1-4-3, 4-3-0, 3-0-1");
  g_assert_cmpuint (user_get_cycle (), ==, 2);
}

/* The tail arrives in cycle 4 + 6 − 1, so that the run is over in cycle 10. */
static void
test_animation (void)
{
  g_autofree char *path = user_make_path ("film.svg");

  user_open ("example=two-switchings versus=");
  user_press ("ctrl+e");
  choose ("Format", "Animated SVG");
  user_see ("* mm, 11 cycles");
  choose ("View", "Permutation");
  user_see ("This view does not change*");
  choose ("View", "Timeline");
  user_see ("* mm, 11 cycles");
  user_click (PHRASE_EXPORT_BUTTON);
  user_choose_file (path);

  g_autofree char *svg = user_read_file (path);
  g_assert_nonnull (strstr (svg, PHRASE_CYCLE ("9")));
}

static gboolean
clipboard_has (const char *type)
{
  return gdk_content_formats_contain_mime_type (
      gdk_clipboard_get_formats (gdk_display_get_clipboard (gdk_display_get_default ())), type);
}

static void
test_copying (void)
{
  user_open ("example=four-worms");
  user_press ("ctrl+e");
  user_click ("Copy");
  USER_AWAIT (clipboard_has ("image/svg+xml") && clipboard_has ("image/png"));
  choose ("Format", "TikZ picture");
  user_click ("Copy");
  USER_AWAIT (clipboard_has ("text/plain;charset=utf-8") && !clipboard_has ("image/png"));
}

#define TRIANGLE "zeus hera\nhera ares\nares zeus\n"
#define INCLUDE "Include files from outside*"

static void
test_contents (void)
{
  g_autofree char *network = user_write_file ("gods.edges", TRIANGLE);
  g_autofree char *scenario =
      user_write_file ("inbox/s.icn", "# A remark\nfile=../gods.edges\npackets=zeus-ares\n");
  g_autofree char *path = user_make_path ("gods.svg");

  user_open (scenario);
  user_press ("ctrl+e");
  choose ("Format", "SVG*");
  user_see ("The file contains no scenario*gods.edges*");
  user_click (INCLUDE);
  user_see ("The file contains the whole scenario*“gods.edges”*names of all the nodes.");
  choose ("View", "Timeline");
  user_click ("Node labels");
  user_see ("The file contains the whole scenario*replaced by numbers.");
  user_click (PHRASE_EXPORT_BUTTON);
  user_choose_file (path);

  g_autofree char *svg = user_read_file (path);
  g_assert_false (g_regex_match_simple ("zeus|hera|ares|remark|inbox|\\.\\./", svg, 0, 0));
  g_assert_no_errno (g_remove (network));
  user_open (path);
  g_assert_cmpstr (user_get_value ("packets"), ==, "R2-R0");

  /* The dialog remembers its options for the next test. */
  user_press ("ctrl+e");
  user_click ("Node labels");
}

static void
open_and_answer (const char *path, const char *response)
{
  icn_opening_open (icn_window_get_shell (user_get_window ()), (const char *const[]){ path, NULL });
  user_see ("*outside its own folder*gods.edges*");
  user_respond (response);
}

static void
test_reading_outside (void)
{
  g_autofree char *network = user_write_file ("gods.edges", TRIANGLE);
  g_autofree char *figure =
      user_write_file ("inbox/f.svg", "<svg><scenario xmlns='urn:" ICN_APP_ID
                                      "'>file=../gods.edges</scenario></svg>");
  g_autofree char *lesson =
      user_write_file ("inbox/l.lesson", "[step]\ntext=Look.\nfile=../gods.edges\nvcs=3\n");

  user_open ("topology=ring");
  open_and_answer (figure, "close");
  g_assert_null (user_get_value ("file"));
  open_and_answer (figure, "allow");
  USER_AWAIT (g_strcmp0 (user_get_value ("file"), network) == 0);
  open_and_answer (lesson, "allow");
  USER_AWAIT (g_strcmp0 (user_get_value ("vcs"), "3") == 0);
  g_assert_cmpstr (user_get_value ("file"), ==, network);
}

int
main (int argc, char **argv)
{
  user_init (&argc, &argv);
  user_add_test ("/app/export/as-on-screen", test_as_on_screen);
  user_add_test ("/app/export/reopening", test_reopening);
  user_add_test ("/app/export/animation", test_animation);
  user_add_test ("/app/export/copying", test_copying);
  user_add_test ("/app/export/contents", test_contents);
  user_add_test ("/app/export/reading-outside", test_reading_outside);
  return user_run_tests ();
}
