/* Figures as files. SVG is read back with libxml2. */
#include <glib/gstdio.h>
#include <libxml/parser.h>
#include <string.h>

#include "engine/sweep/icn-sweep.h"
#include "figure/page/icn-figure.h"
#include "figure/paint/icn-export.h"
#include "figure/paint/icn-paint.h"
#include "icn-test-stage.h"

static IcnPicture *
new_figure (const IcnTestStage *stage, const IcnViewKind *view, double width)
{
  g_autoptr (IcnResults) results = icn_results_new (stage->setup, NULL);
  g_autoptr (IcnValues) values = icn_values_copy (stage->setup->values);

  if (view->needs != NULL)
    icn_results_prepare (results, view->needs);
  icn_values_set_pairs (values, "warmup=0 cycles=40");
  icn_values_set (values, icn_param_vary.key, "seed=1,2 load=0.1,0.9");

  g_autoptr (IcnSweep) sweep =
      view->needs_sweep ? icn_sweep_new (values, stage->setup, NULL) : NULL;
  IcnCharts charts = { .chosen = ICN_NONE,
                       .theory = TRUE,
                       .kind = stage->setup->network->n_links % 6 };
  if (sweep != NULL && icn_sweep_run (sweep, &(IcnSweepOptions){ 0 }))
    charts.curves = sweep->curves;
  return icn_figure_draw (&(IcnFigureRequest){ .state = icn_view_state_make (view),
                                               .charts = charts,
                                               .results = results,
                                               .moment = stage->moment,
                                               .layout = stage->layout,
                                               .options.room.x = width });
}

/* Returns the contents of the elements called @name, or with NULL of all elements, in order. The
 * document must be well-formed SVG. */
static GStrv
read_svg (IcnPicture *figure, IcnStyle style, const char *name)
{
  figure->style = style;

  g_autoptr (GString) svg = icn_paint_svg (figure, NULL);
  g_autoptr (GStrvBuilder) contents = g_strv_builder_new ();
  xmlDoc *document = xmlReadMemory (svg->str, (int) svg->len, NULL, NULL, XML_PARSE_NONET);

  g_assert_nonnull (document);
  g_assert_null (strstr (svg->str, "nan\""));
  g_assert_null (strstr (svg->str, "nan,"));

  const xmlNode *root = xmlDocGetRootElement (document);
  g_assert_cmpstr ((const char *) root->name, ==, "svg");
  g_assert_cmpstr ((const char *) root->ns->href, ==, "http://www.w3.org/2000/svg");
  for (const xmlNode *node = root->children; node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE
        && (name == NULL || g_str_equal ((const char *) node->name, name)))
      {
        xmlChar *content = xmlNodeGetContent (node);

        g_strv_builder_add (contents, (const char *) content);
        xmlFree (content);
      }
  xmlFreeDoc (document);
  return g_strv_builder_end (contents);
}

/* After the title and the paper comes an element for each shape, with the text of those that are.
 */
static void
test_svg_is_the_scene (void)
{
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnTestStage) stage = icn_test_stage_new ("%s load=0.4", networks[n]);

      icn_test_stage_seek (stage, 8);
      for (guint view = 0; icn_view_get (view) != NULL; view++)
        {
          g_autoptr (IcnPicture) figure = new_figure (stage, icn_view_get (view), ICN_TEST_WIDTH);
          g_auto (GStrv) elements = read_svg (figure, (n + view) % (ICN_STYLE_MONO + 1), NULL);

          g_assert_cmpfloat (figure->page.right - figure->page.left, ==, ICN_TEST_WIDTH);
          icn_test_assert_inside (icn_picture_get_scene (figure), figure->page, stage->keys);
          g_assert_cmpuint (g_strv_length (elements), ==,
                            2 + icn_picture_get_scene (figure)->shapes->len);
          for (guint i = 0; i < icn_picture_get_scene (figure)->shapes->len; i++)
            {
              const IcnShape *shape = icn_test_get_shape (icn_picture_get_scene (figure), i);

              g_assert_cmpstr (elements[2 + i], ==,
                               shape->kind == ICN_SHAPE_TEXT ? shape->text : "");
            }
          g_assert_cmpuint (icn_test_count_texts (icn_picture_get_scene (figure), figure->title),
                            ==, 1);
        }
    }
}

static void
test_users_text_is_escaped (void)
{
  static const char *const names[] = { "R&D", "<b>", "\"Zürich\"", "]]>" };
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "figure", "markup.graphml", NULL);
  g_autofree char *quoted = g_shell_quote (path);
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=file file=%s 'title=</title> &amp; <i>'", quoted);
  g_autoptr (IcnPicture) figure = new_figure (stage, &icn_view_network, 0);
  g_auto (GStrv) titles = read_svg (figure, ICN_STYLE_COLOR, "title");
  g_auto (GStrv) texts = read_svg (figure, ICN_STYLE_COLOR, "text");

  g_assert_cmpstrv (titles, ((const char *const[]){ "</title> &amp; <i>", NULL }));
  g_assert_true (g_strv_contains ((const char *const *) texts, titles[0]));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (g_strv_contains ((const char *const *) texts, names[i]));
}

/* XML 1.0 has no way to write these, escaped or not. */
static void
test_forbidden_characters (void)
{
  IcnScene *scene = icn_scene_new ();
  g_autoptr (IcnPicture) figure = icn_picture_new ("c\033d", ICN_STYLE_COLOR);

  figure->page = (IcnBox){ 0, 0, 100, 100 };
  icn_picture_add_frame (figure, (IcnFrame){ .scene = scene });

  icn_scene_add_text (scene, (IcnPoint){ 50, 50 }, "a\001\uffffb",
                      &(IcnFont){ .size = 12, .ink = ICN_INK_TEXT });

  g_auto (GStrv) elements = read_svg (figure, ICN_STYLE_COLOR, NULL);
  g_assert_cmpstrv (elements, ((const char *const[]){ "c d", "", "a  b", NULL }));
}

static void
test_long_caption_wraps (void)
{
  g_autoptr (IcnTestStage) stage =
      icn_test_stage_new ("topology=line 'title=A title that is much too long for one line'");
  g_autoptr (IcnPicture) figure = new_figure (stage, &icn_view_router, 260);

  g_assert_cmpfloat (figure->page.right - figure->page.left, ==, 260);
  icn_test_assert_inside (icn_picture_get_scene (figure), figure->page, stage->keys);
  icn_test_assert_texts_apart (icn_picture_get_scene (figure), stage->keys);
}

static void
test_formats (void)
{
  static const char *const signatures[][2] = {
    { "f.svg", "<?xml" }, { "f.PDF", "%PDF-" }, { "f.png", "\x89PNG" }, { "f.gif", NULL }
  };
  g_autoptr (IcnTestStage) stage = icn_test_stage_new ("topology=line");
  g_autoptr (IcnPicture) figure = new_figure (stage, &icn_view_network, 300);
  g_autofree char *folder = g_dir_make_tmp ("icn-figure-XXXXXX", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (signatures); i++)
    {
      g_autofree char *path = g_build_filename (folder, signatures[i][0], NULL);
      g_autofree char *bytes = NULL;
      g_autoptr (GError) error = NULL;

      icn_export_save (figure, NULL, path, &error);
      if (signatures[i][1] == NULL)
        {
          g_assert_error (error, ICN_ERROR, ICN_ERROR_INVALID);
          continue;
        }
      g_assert_no_error (error);
      g_assert_true (g_file_get_contents (path, &bytes, NULL, NULL));
      g_assert_true (g_str_has_prefix (bytes, signatures[i][1]));
      g_assert_no_errno (g_remove (path));
    }
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/svg-is-the-scene", test_svg_is_the_scene);
  g_test_add_func ("/export/users-text-is-escaped", test_users_text_is_escaped);
  g_test_add_func ("/export/forbidden-characters", test_forbidden_characters);
  g_test_add_func ("/export/long-caption-wraps", test_long_caption_wraps);
  g_test_add_func ("/export/formats", test_formats);
  return g_test_run ();
}
