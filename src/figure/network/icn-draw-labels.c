/* The names of nodes: inside them where all fit, else beside them wherever there is room. */
#include <string.h>

#include "engine/network/icn-grid.h"
#include "figure/network/icn-draw.h"

#define LEAST_FONT_PIXELS 7.5
#define OUTSIDE_FONT_PIXELS 12
#define MAX_LABELS 1500
#define MAX_LABEL_CHARACTERS 24

typedef struct
{
  guint32 node;
  IcnBox box; /* of the node */
  char *text;
} Label;

static void
clear_label (gpointer data)
{
  g_free (((Label *) data)->text);
}

static char *
name_node (const IcnSheet *sheet, IcnLabels labels, guint32 node)
{
  if (sheet->layout->network->shared_medium
      && icn_layout_get_terminal (sheet->layout, node) == ICN_NONE)
    return g_strdup (_ ("Bus"));

  g_autofree char *text = icn_layout_label_node (sheet->layout, labels, node);
  if (g_utf8_strlen (text, -1) <= MAX_LABEL_CHARACTERS)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, MAX_LABEL_CHARACTERS - 1) = '\0';
  return g_strconcat (text, "…", NULL);
}

/* Returns one size of font for all the labels: the largest at which the widest fits its node. */
static double
fit_font (const GArray *labels, IcnFont font)
{
  const Label *first = &g_array_index (labels, Label, 0);
  double widest = 1;
  gsize longest = 0;

  font.size = 10;
  for (guint i = 0; i < labels->len; i++)
    longest = MAX (longest, strlen (g_array_index (labels, Label, i).text));
  for (guint i = 0; i < labels->len; i++)
    if (2 * strlen (g_array_index (labels, Label, i).text) > longest)
      widest = fmax (widest, icn_scene_measure_text (g_array_index (labels, Label, i).text, &font));

  const double height = first->box.bottom - first->box.top;
  const double by_height = fmin (height * 0.72, 9 + height * 0.14);
  return floor (2
                * fmin (fmin (by_height, 26),
                        font.size * 0.84 * (first->box.right - first->box.left) / widest))
         / 2;
}

/* A large router on a grid has its coordinates under its number. */
static void
draw_inside (const IcnSheet *sheet, const GArray *labels, IcnLabels mode, const IcnFont *font,
             IcnScene *scene)
{
  const IcnNetwork *network = sheet->layout->network;
  const IcnFont small = { .size = round (font->size * 0.62), .ink = ICN_INK_DIM_TEXT };
  const gboolean with_coordinates = mode == ICN_LABELS_DECIMAL && sheet->layout->squared
                                    && network->grid->n_dimensions == 2 && sheet->node_radius >= 22
                                    && sheet->detail == ICN_DETAIL_CLOSE_UP;

  for (guint i = 0; i < labels->len; i++)
    {
      const Label *label = &g_array_index (labels, Label, i);
      const IcnPoint centre = icn_box_centre (label->box);

      icn_scene_add_text (
          scene, (IcnPoint){ centre.x, centre.y - (with_coordinates ? 0.36 * font->size : 0) },
          label->text, font);
      if (with_coordinates)
        {
          g_autofree char *coordinates =
              icn_labels_format (network, ICN_LABELS_COORDINATES, ICN_NODE_ROUTER, label->node);

          icn_scene_add_text (scene, (IcnPoint){ centre.x, centre.y + 0.72 * font->size },
                              coordinates, &small);
        }
    }
}

static gboolean
is_free (const GArray *taken, IcnBox box)
{
  for (guint i = 0; i < taken->len; i++)
    if (icn_box_overlaps (g_array_index (taken, IcnBox, i), box))
      return FALSE;
  return TRUE;
}

/* A label that finds no free place is left out. */
static void
draw_outside (const IcnSheet *sheet, const GArray *labels, GArray *taken, IcnScene *scene)
{
  const IcnFont font = { .size = OUTSIDE_FONT_PIXELS, .ink = ICN_INK_TEXT };

  for (guint i = 0; i < labels->len; i++)
    {
      const Label *label = &g_array_index (labels, Label, i);
      const IcnNode *node = &sheet->layout->nodes[label->node];
      const double half_width = icn_scene_measure_text (label->text, &font) / 2 + 2;
      const double half_height = font.size * 0.6;
      const double angles[] = { sheet->layout->port_gap > 0 && sheet->detail != ICN_DETAIL_CLOSE_UP
                                    ? node->free_angle
                                    : node->label_angle,
                                node->free_angle,
                                G_PI_2,
                                -G_PI_2,
                                0,
                                G_PI };

      for (guint k = 0; k < G_N_ELEMENTS (angles); k++)
        {
          const IcnPoint way = icn_point_at_angle (angles[k]);
          const double reach =
              fmin ((sheet->node_radius + 1 + half_width) / (fabs (way.x) + 1e-9),
                    (sheet->node_radius + 1 + half_height) / (fabs (way.y) + 1e-9));
          const IcnBox box = icn_box_around (
              icn_point_move (icn_box_centre (label->box), way, reach), half_width, half_height);

          if (!is_free (taken, box))
            continue;
          g_array_append_val (taken, box);
          icn_scene_add_box (scene, box, 3,
                             &(IcnPen){ .fill = ICN_INK_PAPER,
                                        .target = { .kind = ICN_TARGET_NODE, .id = label->node } });
          icn_scene_add_text (scene, icn_box_centre (box), label->text, &font);
          break;
        }
    }
}

static void
draw_range (const IcnSheet *sheet, IcnLabels mode, guint32 first, guint32 end, GArray *taken,
            IcnScene *scene)
{
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (Label));
  const gboolean switches =
      first < end && icn_layout_get_terminal (sheet->layout, first) == ICN_NONE;
  IcnFont font = { .ink = switches ? ICN_INK_DIM_TEXT : ICN_INK_TEXT, .bold = !switches };

  g_array_set_clear_func (labels, clear_label);
  for (guint32 node = first; node < end; node++)
    if (icn_sheet_shows_node (sheet, node))
      g_array_append_vals (
          labels,
          &(Label){ node, icn_sheet_get_node_box (sheet, node), name_node (sheet, mode, node) }, 1);
  if (labels->len == 0)
    return;

  font.size = fit_font (labels, font);
  if (font.size >= LEAST_FONT_PIXELS)
    draw_inside (sheet, labels, mode, &font, scene);
  else if (!switches
           && sheet->viewport.scale >= (sheet->layout->port_gap > 0 ? 15 : 34)
                                           - (sheet->layout->network->names != NULL ? 16 : 0))
    draw_outside (sheet, labels, taken, scene);
}

void
icn_draw_labels (const IcnSheet *sheet, IcnLabels labels, IcnScene *scene)
{
  const IcnLayout *layout = sheet->layout;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (IcnBox));

  for (guint32 node = 0; node < layout->n_nodes && taken->len <= MAX_LABELS; node++)
    if (icn_sheet_shows_node (sheet, node))
      {
        const IcnBox box = icn_sheet_get_node_box (sheet, node);

        g_array_append_val (taken, box);
      }
  if (taken->len > MAX_LABELS)
    return;
  if (!layout->crosspoints)
    draw_range (sheet, labels, 0, layout->network->n_routers, taken, scene);
  draw_range (sheet, labels, layout->network->n_routers, layout->n_nodes, taken, scene);
}
