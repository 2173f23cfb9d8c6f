/* icn figure writes the file that was asked for, or none. */
#include <cairo.h>

#include "icn-test-cli.h"

static void
gather_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
             GError **error)
{
  if (g_str_equal (g_markup_parse_context_get_element (context), "text"))
    g_string_append_printf (data, "%.*s|", (int) length, text);
}

/* Returns the texts of a figure, which must be well-formed, as "|one|two|". */
static char *
draw_texts (const char *keys, const char *fields)
{
  const GMarkupParser parser = { .text = gather_text };
  g_autofree char *words = g_strconcat ("figure -o out.svg ", keys, NULL);
  GString *texts = g_string_new ("|");
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, texts, NULL);
  g_autoptr (GError) error = NULL;

  icn_test_expect (0, words, fields);

  g_autofree char *svg = icn_test_read ("out.svg");
  if (g_markup_parse_context_parse (context, svg, -1, &error))
    g_markup_parse_context_end_parse (context, &error);
  g_assert_no_error (error);
  return g_string_free (texts, FALSE);
}

static void
test_views (void)
{
  g_autofree char *network =
      draw_texts ("topology=hypercube dimensions=3 labels=binary 'title=a < b & c'",
                  "file=\"out.svg\" cycle=0");
  g_autofree char *stuck = draw_texts ("example=four-worms at=20", "cycle=20");
  g_autofree char *timeline =
      draw_texts ("view=timeline router=pipelined packets=0-1/1", "cycle=12"); /* 5H + P + 6 */
  g_autofree char *router = draw_texts ("view=router node=5 at=3", "cycle=3");

  icn_test_check_text (network, "*|101|*|a < b & c|*");
  icn_test_check_text (stuck, "*Deadlock since cycle 3*");
  icn_test_check_text (timeline, "*|RC 0|VA 0|SA 0|ST 0|LT|RC 1|VA 1|SA 1|ST 1|*");
  icn_test_check_text (router, "*|North|*Router 5. Cycle 3.*");
}

static void
test_imported (void)
{
  const char *const layouts[] = { "auto",   "kamada-kawai", "fruchterman-reingold",
                                  "circle", "tree",         "layered",
                                  "mds" };

  icn_test_write ("towns.csv", "from,to\nOslo,Łódź\nŁódź,Bern\nBern,Oslo\nBern,Rome\n");
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *keys =
          g_strconcat ("towns.csv packets=Oslo-Rome at=2 layout=", layouts[i], NULL);
      g_autofree char *texts = draw_texts (keys, "cycle=2");

      icn_test_check_text (texts, "*|Łódź|*");
    }
}

/* Files from Graph Golf's ODP and the Internet Topology Zoo carry packets, and are drawn. */
static void
test_public_samples (void)
{
  const char *const samples[][2] = { { "golf_n16d4.edges", "*|15|*" },
                                     { "zoo_Eunetworks.graphml", "*|London|*" } };
  const char *folder = g_getenv ("ICN_SAMPLES_DIR");

  if (folder == NULL)
    {
      g_test_skip ("ICN_SAMPLES_DIR is not set");
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_build_filename (folder, samples[i][0], NULL);
      g_autofree char *quoted = g_shell_quote (path);
      g_autofree char *run = g_strconcat ("run ", quoted, NULL);
      g_autofree char *keys = g_strconcat (quoted, " at=20", NULL);
      g_autofree char *texts = draw_texts (keys, "cycle=20");

      icn_test_expect (0, run, "status=\"finished\" packets_undelivered=0 accepted=0.1");
      icn_test_check_text (texts, samples[i][1]);
    }
}

static void
test_formats (void)
{
  g_autoptr (JsonNode) answer = icn_test_ask (0, "figure -o out.PNG");
  g_autofree char *path = icn_test_locate ("out.PNG");
  cairo_surface_t *image = cairo_image_surface_create_from_png (path);

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==,
                   2 * json_node_get_int (icn_test_find (answer, "width")));
  cairo_surface_destroy (image);

  icn_test_expect (0, "figure --output=out.pdf style=mono", "file=\"out.pdf\"");

  g_autofree char *pdf = icn_test_read ("out.pdf");
  g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
}

static void
test_remarks (void)
{
  g_auto (IcnReply) late = icn_test_call (NULL, "figure -o out.svg packets=0-1 at=500");
  g_auto (IcnReply) idle = icn_test_call (NULL, "figure -o out.svg view=timeline show=cut");

  g_assert_cmpint (late.status, ==, 0);
  icn_test_check_text (late.messages, "icn: The run ends in cycle *");
  g_assert_cmpint (idle.status, ==, 0);
  icn_test_check_text (idle.messages, "icn: show: *view=network*");
}

static void
test_refusals (void)
{
  icn_test_write ("old.svg", "old");
  icn_test_expect_refusal ("figure", "*with -o.");
  icn_test_expect_refusal ("figure -o out.jpg", "“out.jpg”*.svg, .pdf, .png, .tex or .tikz.");
  icn_test_expect_refusal ("figure -o missing/out.svg", "missing/out.svg could not be saved: *");
  icn_test_expect_refusal ("figure -o old.svg view=netwrok", "view: *“network”?*");
  icn_test_expect_refusal ("figure -o old.svg view=router", "node: *needed*");
  icn_test_expect_refusal ("figure -o old.svg size=64x64 layout=mds", "layout: *limit*512*");
  icn_test_expect_refusal ("figure -o old.svg positions=99:0:0", "positions: *");

  g_autofree char *kept = icn_test_read ("old.svg");
  g_assert_cmpstr (kept, ==, "old");
}

int
main (int argc, char **argv)
{
  icn_test_cli_init (&argc, &argv);
  g_test_add_func ("/figure/views", test_views);
  g_test_add_func ("/figure/imported", test_imported);
  g_test_add_func ("/figure/public-samples", test_public_samples);
  g_test_add_func ("/figure/formats", test_formats);
  g_test_add_func ("/figure/remarks", test_remarks);
  g_test_add_func ("/figure/refusals", test_refusals);
  return g_test_run ();
}
