/* The screen's fast painter against plain Cairo. */
#include "figure/paint/icn-paint.h"
#include "icn-test-stage.h"

#define BLOCK 8 /* pixels of the page, over which a shift of half a pixel nearly cancels */
#define MAX_BLOCK_DIFFERENCE 32
#define MAX_MEAN_DIFFERENCE 1.0

static cairo_surface_t *
paint (const IcnScene *scene, IcnStyle style, int zoom, gboolean fast)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, zoom * ICN_TEST_WIDTH,
                                                         zoom * ICN_TEST_HEIGHT);

  cairo_surface_set_device_scale (surface, zoom, zoom);

  cairo_t *cr = cairo_create (surface);

  icn_paint_set_ink (cr, style, ICN_INK_PAPER);
  cairo_paint (cr);
  if (fast)
    icn_paint_pixels (scene, style, surface);
  else
    icn_paint_cairo (scene, style, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

/* Returns the mean of one colour, from 0 to 255, over a square of @side pixels. */
static double
measure_block (cairo_surface_t *surface, int left, int top, int side, int shift)
{
  const guint32 *pixels = (const guint32 *) (gconstpointer) cairo_image_surface_get_data (surface);
  const int stride = cairo_image_surface_get_stride (surface) / 4;
  double sum = 0;

  for (int y = top; y < top + side; y++)
    for (int x = left; x < left + side; x++)
      sum += pixels[y * stride + x] >> shift & 0xff;
  return sum / side / side;
}

static void
compare (const IcnScene *scene, IcnStyle style, int zoom)
{
  cairo_surface_t *plain = paint (scene, style, zoom, FALSE);
  cairo_surface_t *fast = paint (scene, style, zoom, TRUE);
  const int side = zoom * BLOCK;
  double total = 0, most = 0;
  guint count = 0;

  for (int top = 0; top + side <= zoom * ICN_TEST_HEIGHT; top += side)
    for (int left = 0; left + side <= zoom * ICN_TEST_WIDTH; left += side)
      for (int shift = 0; shift < 24; shift += 8, count++)
        {
          const double difference = fabs (measure_block (plain, left, top, side, shift)
                                          - measure_block (fast, left, top, side, shift));

          total += difference;
          most = fmax (most, difference);
        }
  g_test_message ("Blocks differ by %.1f at most, and %.2f on average", most, total / count);
  g_assert_cmpfloat (most, <, MAX_BLOCK_DIFFERENCE);
  g_assert_cmpfloat (total / count, <, MAX_MEAN_DIFFERENCE);
  cairo_surface_destroy (plain);
  cairo_surface_destroy (fast);
}

/* The view is shifted, so that shapes run off two of its edges. */
static void
test_same_picture (void)
{
  const char *const networks[] = {
    "size=3x3", "topology=hypercube distances-from=0 embed=mesh embed-order=plain",
    "topology=torus size=12x12", "size=32x32"
  };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s load=0.3", networks[i]);
      IcnViewport viewport = icn_scaled_layout_fit (stage->layout, ICN_TEST_WIDTH, ICN_TEST_HEIGHT);

      viewport.origin =
          icn_point_move (viewport.origin, (IcnPoint){ -120.3, 90.6 }, i % 2 == 0 ? 1 : -1);
      icn_test_stage_seek (stage, 15);

      g_autoptr (IcnScaledLayout) scaled = icn_scaled_layout_new (stage->layout, &viewport, 0);
      g_autoptr (IcnScene) scene = icn_test_stage_draw_base (stage, scaled);

      icn_draw_traffic (scaled, stage->moment, &(IcnHighlights){ 0 }, NULL, scene);
      compare (scene, ICN_STYLE_COLOR, 1);
      compare (scene, ICN_STYLE_DARK, 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pixels/same-picture", test_same_picture);
  return g_test_run ();
}
