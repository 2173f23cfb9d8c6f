/* Draws the names of nodes: inside them if all the names fit, and otherwise beside them. */
#include <string.h>

#include "engine/network/icn-grid.h"
#include "figure/network/icn-draw.h"
#include "figure/network/icn-label-place.h"

#define LEAST_FONT_PIXELS 7.5
#define LEAST_FOLDED_PIXELS 7
#define OUTSIDE_FONT_PIXELS 12
#define COLUMN_GAP_PIXELS 9
#define MAX_LABELS 1500
#define MAX_LABEL_CHARACTERS 24

typedef struct
{
  guint32 node;
  IcnBox box; /* where it may stand inside the node */
  char *text;
} Label;

static void
clear_label (gpointer data)
{
  g_free (((Label *) data)->text);
}

static char *
name_node (const IcnScaledLayout *scaled, IcnLabels labels, guint32 node)
{
  if (scaled->layout->network->shared_medium
      && icn_layout_get_terminal (scaled->layout, node) == ICN_NONE)
    return g_strdup (_ ("Bus"));

  g_autofree char *text = icn_layout_label_node (scaled->layout, labels, node);
  if (g_utf8_strlen (text, -1) <= MAX_LABEL_CHARACTERS)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, MAX_LABEL_CHARACTERS - 1) = '\0';
  return g_strconcat (text, "…", NULL);
}

/* Only the labels that could be the widest are measured. */
static double
measure_widest (const GArray *labels, const IcnFont *font)
{
  double widest = 1;
  glong longest = 0;

  for (guint i = 0; i < labels->len; i++)
    longest = MAX (longest, g_utf8_strlen (g_array_index (labels, Label, i).text, -1));
  for (guint i = 0; i < labels->len; i++)
    if (3 * g_utf8_strlen (g_array_index (labels, Label, i).text, -1) > longest)
      widest = fmax (widest, icn_text_measure_width (g_array_index (labels, Label, i).text, font));
  return widest;
}

/* Returns one size of font for all the labels: the largest at which the widest fits its area. */
static double
fit_font (const GArray *labels, IcnFont font)
{
  const IcnBox area = g_array_index (labels, Label, 0).box;
  const double height = area.bottom - area.top;
  const double by_height = fmin (fmin (height * 0.72, 9 + height * 0.14), 26);

  font.size = 10;
  return floor (2
                * fmin (by_height, font.size * 0.84 * (area.right - area.left)
                                       / measure_widest (labels, &font)))
         / 2;
}

static IcnBox
get_name_area (const IcnScaledLayout *scaled, guint32 node)
{
  const IcnNode *place = &scaled->layout->nodes[node];
  const IcnBox area = place->name_area;
  const IcnPoint centre = icn_scaled_layout_locate (scaled, node);
  const double scale = scaled->viewport.scale;

  /* A small switch needs all its room for its name. */
  if (place->half_size.x == 0
      || (scaled->layout->host_pitch > 0 && scaled->detail != ICN_DETAIL_CLOSE_UP)
      || scale * (area.bottom - area.top) * 0.72 < LEAST_FONT_PIXELS + 0.5)
    return icn_scaled_layout_get_node_box (scaled, node);
  return (IcnBox){ centre.x + scale * area.left, centre.y + scale * area.top,
                   centre.x + scale * area.right, centre.y + scale * area.bottom };
}

/* A large router on a grid has its coordinates under its number. */
static void
draw_inside (const IcnScaledLayout *scaled, const GArray *labels, IcnLabels mode,
             const IcnFont *font, IcnScene *scene)
{
  const IcnNetwork *network = scaled->layout->network;
  const IcnFont small = { .size = round (font->size * 0.62), .ink = ICN_INK_DIM_TEXT };
  const gboolean with_coordinates = mode == ICN_LABELS_DECIMAL && scaled->layout->squared
                                    && network->grid != NULL && network->grid->n_dimensions == 2
                                    && scaled->node_radius >= 22
                                    && scaled->detail == ICN_DETAIL_CLOSE_UP;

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

/* Returns where the second line of an address begins: half way, or after the middle coordinate. */
static gsize
find_fold (const char *text)
{
  const gsize half = strlen (text) / 2;
  const char *comma = strchr (text + (half > 0 ? half - 1 : 0), ',');

  if (comma == NULL)
    comma = strrchr (text, ',');
  return comma != NULL ? (gsize) (comma + 1 - text) : half;
}

/* Among crowded nodes, long addresses are clearer on two lines inside the nodes than beside them.
 * Returns FALSE if even two lines do not fit. */
static gboolean
draw_folded (const IcnScaledLayout *scaled, const GArray *labels, IcnFont font, IcnScene *scene)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Label));
  const double room = scaled->node_radius * (scaled->layout->squared ? 1.75 : 1.52);

  g_array_set_clear_func (lines, clear_label);
  for (guint i = 0; i < labels->len; i++)
    {
      const Label *label = &g_array_index (labels, Label, i);
      const gsize fold = find_fold (label->text);
      const Label halves[] = { { label->node, label->box, g_strndup (label->text, fold) },
                               { label->node, label->box, g_strdup (label->text + fold) } };

      g_array_append_vals (lines, halves, G_N_ELEMENTS (halves));
    }
  font.size = 10;
  font.size =
      floor (2
             * fmin (0.74 * scaled->node_radius, font.size * room / measure_widest (lines, &font)))
      / 2;
  if (font.size < LEAST_FOLDED_PIXELS)
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    {
      const Label *line = &g_array_index (lines, Label, i);

      icn_scene_add_text (scene,
                          icn_point_move (icn_box_centre (line->box),
                                          (IcnPoint){ 0, i % 2 == 0 ? -1 : 1 }, 0.51 * font.size),
                          line->text, &font);
    }
  return TRUE;
}

/* If not all the nodes of a row or a circle can be named, every nth one can. Returns n, or 0 if
 * labels beside the nodes would be confusing. */
static guint
choose_stride (const IcnScaledLayout *scaled, const GArray *labels, const IcnFont *font)
{
  const IcnLayout *layout = scaled->layout;
  const IcnNetwork *network = layout->network;
  const gboolean upright = network->form == ICN_FORM_STAGES;

  if (!icn_label_place_is_lined_up (layout))
    return scaled->viewport.scale >= (network->names != NULL ? 18 : 24);

  const double needed = 6 + (upright ? font->size : measure_widest (labels, font));
  if (layout->host_pitch > 0)
    return (guint) CLAMP (ceil (needed / (scaled->viewport.scale * layout->host_pitch)), 1,
                          ICN_MAX_TERMINALS);
  return 1U << (guint) CLAMP (ceil (log2 (needed / scaled->viewport.scale)), 0, 20);
}

/* On a flat grid the widest name has to fit between two columns. */
static IcnFont
choose_outside_font (const IcnScaledLayout *scaled, const GArray *labels)
{
  IcnFont font = { .size = OUTSIDE_FONT_PIXELS, .ink = ICN_INK_TEXT };

  if (scaled->layout->squared && !icn_label_place_is_lined_up (scaled->layout))
    font.size = floor (
        font.size
        * fmin (1, (scaled->viewport.scale - COLUMN_GAP_PIXELS) / measure_widest (labels, &font)));
  return font;
}

/* A label that finds no free place is left out. */
static void
draw_outside (const IcnScaledLayout *scaled, const GArray *labels, GArray *taken, IcnScene *scene)
{
  const IcnFont font = choose_outside_font (scaled, labels);
  const guint stride = font.size >= LEAST_FONT_PIXELS ? choose_stride (scaled, labels, &font) : 0;

  for (guint i = 0; i < labels->len && stride > 0; i++)
    {
      const Label *label = &g_array_index (labels, Label, i);
      IcnLabelPlace place;

      if (icn_layout_get_terminal (scaled->layout, label->node) % stride != 0
          || !icn_label_place_find (
              scaled, label->node,
              (IcnPoint){ icn_text_measure_width (label->text, &font) / 2 + 1.5, 0.56 * font.size },
              taken, &place))
        continue;
      g_array_append_val (taken, place.box);
      if (place.far)
        icn_scene_add_line (scene, place.leader, G_N_ELEMENTS (place.leader),
                            &(IcnPen){ .stroke = ICN_INK_DIM_TEXT, .width = 0.7, .dashed = TRUE });
      icn_scene_add_box (scene, place.box, 3,
                         &(IcnPen){ .fill = ICN_INK_PAPER,
                                    .target = { .kind = ICN_TARGET_NODE, .id = label->node } });
      icn_scene_add_text (scene, icn_box_centre (place.box), label->text, &font);
    }
}

static void
draw_range (const IcnScaledLayout *scaled, IcnLabels mode, guint32 first, guint32 end,
            GArray *taken, IcnScene *scene)
{
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (Label));
  const gboolean switches =
      first < end && icn_layout_get_terminal (scaled->layout, first) == ICN_NONE;
  const gboolean can_fold =
      !icn_label_place_is_lined_up (scaled->layout)
      && (mode == ICN_LABELS_BINARY
          || (mode == ICN_LABELS_COORDINATES && scaled->layout->network->grid != NULL));
  IcnFont font = { .ink = switches ? ICN_INK_DIM_TEXT : ICN_INK_TEXT, .bold = !switches };

  g_array_set_clear_func (labels, clear_label);
  for (guint32 node = first; node < end; node++)
    if (icn_scaled_layout_shows_node (scaled, node))
      g_array_append_vals (
          labels, &(Label){ node, get_name_area (scaled, node), name_node (scaled, mode, node) },
          1);
  if (labels->len == 0)
    return;

  /* The first label sets the size for all, so the narrowest switch of a cluster goes first. */
  for (guint i = 1; i < labels->len && switches && scaled->layout->host_pitch > 0; i++)
    {
      Label *all = (Label *) labels->data;
      const Label label = all[i];

      if (label.box.right - label.box.left >= all->box.right - all->box.left)
        continue;
      all[i] = all[0];
      all[0] = label;
    }
  font.size = fit_font (labels, font);
  if (font.size >= LEAST_FONT_PIXELS)
    draw_inside (scaled, labels, mode, &font, scene);
  else if ((!switches || scaled->layout->network->names != NULL)
           && (!can_fold || !draw_folded (scaled, labels, font, scene)))
    draw_outside (scaled, labels, taken, scene);
}

void
icn_draw_labels (const IcnScaledLayout *scaled, IcnLabels labels, IcnScene *scene)
{
  const IcnLayout *layout = scaled->layout;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (IcnBox));

  for (guint32 node = 0; node < layout->n_nodes && taken->len <= MAX_LABELS; node++)
    if (icn_scaled_layout_shows_node (scaled, node))
      {
        const IcnBox box = icn_scaled_layout_get_node_box (scaled, node);

        g_array_append_val (taken, box);
      }
  if (taken->len > MAX_LABELS)
    return;
  if (!layout->crosspoints)
    draw_range (scaled, labels, 0, layout->network->n_routers, taken, scene);
  draw_range (scaled, labels, layout->network->n_routers, layout->n_nodes, taken, scene);
}
