/* What the scenario lays over a direct network: distances from a node, and an embedded network. */
#include "figure/network/icn-draw.h"

#define MAX_MARKED_HOPS 20000
#define MAX_STRANDS 6           /* side by side on one link */
#define LEAST_RIMMED_PIXELS 5.2 /* of a node's radius, for a badge to leave its name clear */

IcnInk
icn_draw_choose_hop_ink (const IcnHopMap *map, guint32 hops)
{
  if (hops == ICN_NONE)
    return ICN_INK_PAPER;
  return ICN_INK_HOPS
         + (IcnInk) lround ((ICN_N_LOAD_STEPS - 1.0) * hops
                            / MAX (icn_hop_map_get_farthest (map), 1));
}

static IcnFont
choose_font (const IcnScaledLayout *scaled, IcnInk ink)
{
  return (IcnFont){
    .size = round (
        CLAMP (fmax (0.6 * scaled->node_radius, fmin (scaled->viewport.scale / 4.5, 11)), 8, 16)),
    .ink = ink,
    .bold = TRUE
  };
}

static IcnPoint
measure_badge (const char *text, const IcnFont *font)
{
  return (IcnPoint){ fmax (icn_text_measure_width (text, font) / 2 + 0.25 * font->size,
                           0.68 * font->size),
                     0.68 * font->size };
}

/* The tag of an embedded node has square corners, and other badges are round. */
static void
draw_badge (IcnPoint centre, const char *text, const IcnFont *font, const IcnPen *pen,
            IcnScene *scene)
{
  const IcnPoint half = measure_badge (text, font);

  icn_scene_add_badge (scene, centre, half, half.y * (pen->stroke == ICN_INK_STORE ? 0.3 : 1), pen,
                       text, font);
}

/* A badge stands on the node's rim, to the left or right of its top, or else covers a small node.
 */
static void
badge_node (const IcnScaledLayout *scaled, guint32 node, int side, const char *text,
            const IcnFont *font, IcnPen pen, IcnScene *scene)
{
  const IcnPoint half = measure_badge (text, font);
  const double rim = scaled->node_radius * (scaled->layout->squared ? 0.95 : 0.74);
  const IcnPoint offset = { side * (rim + half.x - 0.7 * half.y),
                            -fmax (rim + 0.3 * half.y, 0.55 * scaled->node_radius + half.y) };

  pen.target = (IcnTarget){ .kind = ICN_TARGET_NODE, .id = node };
  draw_badge (icn_point_move (icn_scaled_layout_locate (scaled, node), offset,
                              scaled->node_radius >= LEAST_RIMMED_PIXELS),
              text, font, &pen, scene);
}

/* Whether a badge with the @widest text stays clear of the next node's. */
static gboolean
has_room (const IcnScaledLayout *scaled, const char *widest, const IcnFont *font)
{
  return 2 * measure_badge (widest, font).x + 1 < scaled->viewport.scale;
}

static void
draw_hops (const IcnScaledLayout *scaled, const IcnHopMap *map, IcnScene *scene)
{
  const IcnFont font = choose_font (scaled, ICN_INK_TEXT);
  g_autofree char *widest = g_strdup_printf ("%u", icn_hop_map_get_farthest (map));

  for (guint32 node = 0; node < scaled->layout->n_nodes && has_room (scaled, widest, &font); node++)
    if (icn_scaled_layout_shows_node (scaled, node))
      {
        g_autofree char *text =
            map->hops[node] != ICN_NONE ? g_strdup_printf ("%u", map->hops[node]) : g_strdup ("∞");

        badge_node (scaled, node, 1, text, &font,
                    (IcnPen){ .fill = icn_draw_choose_hop_ink (map, map->hops[node]),
                              .stroke = ICN_INK_NODE_EDGE,
                              .width = map->hops[node] == 0 ? 2 : 0.8 },
                    scene);
      }
}

static char *
name_guest (const IcnEmbedding *embedding, guint32 node)
{
  return embedding->lattice.n_dimensions > 1
             ? icn_labels_format_coordinates (&embedding->lattice, node)
             : g_strdup_printf ("%u", node);
}

static void
draw_guests (const IcnScaledLayout *scaled, const IcnEmbedding *embedding, IcnScene *scene)
{
  const IcnFont font = choose_font (scaled, ICN_INK_STORE);
  g_autofree char *widest = name_guest (embedding, embedding->hosts->len - 1);

  for (guint32 node = 0; node < embedding->hosts->len && has_room (scaled, widest, &font); node++)
    if (icn_scaled_layout_shows_node (scaled, g_array_index (embedding->hosts, guint32, node)))
      {
        g_autofree char *name = name_guest (embedding, node);

        badge_node (scaled, g_array_index (embedding->hosts, guint32, node), -1, name, &font,
                    (IcnPen){ .fill = ICN_INK_PAPER, .stroke = ICN_INK_STORE, .width = 1.2 },
                    scene);
      }
}

/* Ranks are tagged, unless every terminal runs the rank with its own number. */
static void
draw_ranks (const IcnScaledLayout *scaled, const IcnWorkload *workload, IcnScene *scene)
{
  const IcnFont font = choose_font (scaled, ICN_INK_STORE);
  /* Translators: a rank's tag, as in "r3". */
  g_autofree char *widest = g_strdup_printf (_ ("r%u"), workload->n_ranks - 1);
  guint32 n_in_place = 0;

  if (!has_room (scaled, widest, &font))
    return;
  while (n_in_place < workload->n_ranks && workload->terminals[n_in_place] == n_in_place)
    n_in_place++;
  if (n_in_place == workload->network->n_terminals)
    return;
  for (guint32 rank = workload->n_servers; rank < workload->n_ranks; rank++)
    {
      const guint32 node = icn_layout_get_source_node (scaled->layout, workload->terminals[rank]);
      g_autofree char *name = g_strdup_printf (_ ("r%u"), rank);

      if (icn_scaled_layout_shows_node (scaled, node))
        badge_node (scaled, node, -1, name, &font,
                    (IcnPen){ .fill = ICN_INK_PAPER, .stroke = ICN_INK_STORE, .width = 1.2 },
                    scene);
    }
}

/* If the congestion is above 1, it is written on the links that have it. */
static void
draw_congestion (const IcnScaledLayout *scaled, const IcnEmbedding *embedding, IcnScene *scene)
{
  const IcnNetwork *network = scaled->layout->network;
  const IcnFont font = choose_font (scaled, ICN_INK_ALERT);
  g_autofree char *text = g_strdup_printf ("×%u", embedding->congestion);
  IcnTrack track;

  for (guint l = 0; l < network->n_links && embedding->congestion > 1; l++)
    if (embedding->loads[l] == embedding->congestion
        && icn_scaled_layout_get_track (scaled, network->links[l].forward, &track)
        && track.length > 5 * measure_badge (text, &font).x)
      draw_badge (
          icn_track_locate (&track, track.length * (scaled->layout->squared ? 0.5 : 0.42), 0, NULL),
          text, &font, ICN_OUTLINE (ICN_INK_PAPER, ICN_INK_ALERT, 1), scene);
}

void
icn_draw_overlay_badges (const IcnScaledLayout *scaled, const IcnSetup *setup, IcnScene *scene)
{
  if (setup->embedding != NULL)
    draw_congestion (scaled, setup->embedding, scene);
  if (setup->embedding != NULL
      && (setup->distances == NULL || scaled->node_radius >= LEAST_RIMMED_PIXELS))
    draw_guests (scaled, setup->embedding, scene);
  if (setup->embedding == NULL && setup->traffic->workload != NULL)
    draw_ranks (scaled, setup->traffic->workload, scene);
  if (setup->distances != NULL)
    draw_hops (scaled, setup->distances, scene);
}

/* The guest links on one link run side by side, as its strands. */
static void
draw_strand (const IcnScaledLayout *scaled, guint32 channel, guint strand, guint n_strands,
             IcnPen pen, IcnScene *scene)
{
  const double pitch =
      fmin (CLAMP (0.3 * scaled->node_radius, 2, 5), 1.7 * scaled->node_radius / n_strands);
  IcnTrack track;

  pen.width = 0.8 * pitch;
  pen.target = (IcnTarget){ .kind = ICN_TARGET_CHANNEL, .id = channel };
  if (icn_scaled_layout_get_track (scaled, channel, &track))
    icn_track_draw (&track, -0.5 * scaled->node_radius, track.length + 0.5 * scaled->node_radius,
                    pitch * (strand - (n_strands - 1) / 2.0), &pen, scene);
  else if (strand == 0)
    icn_scaled_layout_draw_channel (scaled, channel, &pen, scene);
}

/* A guest link of one hop is solid. Each longer one is dashed, in a hue of its own. */
void
icn_draw_embedded_links (const IcnScaledLayout *scaled, const IcnEmbedding *embedding,
                         IcnScene *scene)
{
  const IcnNetwork *network = scaled->layout->network;
  g_autofree guint *n_drawn = g_new0 (guint, network->n_links);
  const guint most = scene->shapes->len + MAX_MARKED_HOPS;

  for (guint i = 0, hop = 0, n_long = 0; i < embedding->lengths->len; i++)
    {
      const guint length = g_array_index (embedding->lengths, guint32, i);
      const IcnPen pen = { .stroke = length > 1 ? icn_ink_of_packet (ICN_INK_PACKET, n_long++)
                                                : ICN_INK_STORE,
                           .dashed = length > 1 };

      for (const guint end = hop + length; hop < end && scene->shapes->len < most; hop++)
        {
          const guint32 link =
              network->channels[g_array_index (embedding->channels, guint32, hop)].link;

          if (n_drawn[link] < MAX_STRANDS)
            draw_strand (scaled, network->links[link].forward, n_drawn[link]++,
                         MIN (embedding->loads[link], MAX_STRANDS), pen, scene);
        }
    }
}
