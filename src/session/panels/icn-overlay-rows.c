/* The rows on distances from a node and on embeddings, for Inspect and Metrics. */
#include "session/panels/icn-panels.h"

#include "figure/words/icn-overlay-words.h"
#include "figure/words/icn-words.h"

#define MAX_LISTED_NODES 32
#define MAX_PRINTED_DISTANCES 64

/* If @nodes is NULL, the row only gives their number. */
static void
add_nodes (IcnRows *rows, const IcnSetup *setup, const char *title, const guint32 *nodes,
           guint n_nodes)
{
  g_autofree char *count = g_strdup_printf (ngettext ("%u node", "%u nodes", n_nodes), n_nodes);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; nodes != NULL && i < MIN (n_nodes, MAX_LISTED_NODES); i++)
    {
      g_autofree char *name = icn_words_terminal (setup, nodes[i]);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }
  g_string_append (names, n_nodes > MAX_LISTED_NODES ? ", …" : "");
  ICN_ROWS_ADD (rows, .title = title, .subtitle = nodes != NULL ? names->str : NULL,
                .value = count);
}

/* A click sets @param to @text, or resets it if the switch is @on. */
static void
add_switch (IcnRows *rows, const char *title, const IcnParam *param, const char *text, gboolean on)
{
  ICN_ROWS_ADD_BUTTON (rows, title, "win.set",
                       .mark = on ? ICN_MARK_SWITCH_ON : ICN_MARK_SWITCH_OFF,
                       .parameter = g_variant_new ("(ss)", param->key, on ? "" : text));
}

void
icn_overlay_rows_add_node (IcnRows *rows, const IcnSetup *setup, guint32 node)
{
  if (!setup->network->direct)
    return;

  g_autofree char *name = icn_labels_spell (setup->network, ICN_NODE_TERMINAL, node);

  add_switch (rows, _ ("Colour by distance from here"), &icn_param_distances_from, name,
              setup->distances != NULL && setup->distances->reached[0] == node);
}

static void
add_distance_fields (IcnRows *rows, const IcnSetup *setup)
{
  const IcnHopMap *map = setup->distances;
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) hops = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 first = 0, count = 0; first < map->n_reached; first += count)
    {
      count = icn_hop_map_count_level (map, first);
      g_array_append_val (counts, count);
    }
  g_array_append_vals (hops, map->hops, setup->network->n_routers);
  icn_rows_set_number (rows, "distances.from", map->reached[0]);
  icn_rows_set_number (rows, "distances.farthest", icn_hop_map_get_farthest (map));
  icn_rows_add_field (rows, "distances.counts", icn_data_numbers (counts));
  icn_rows_add_field (rows, "distances.hops", icn_data_numbers (hops));
}

/* If there are too many distances, the last row covers all the remaining ones. */
static void
add_levels (IcnRows *rows, const IcnSetup *setup)
{
  const IcnHopMap *map = setup->distances;
  const guint max_rows = icn_rows_are_printed (rows) ? MAX_PRINTED_DISTANCES : ICN_MAX_LIST_ROWS;
  guint first = 1;

  for (guint hops = 1; first < map->n_reached; hops++)
    {
      const gboolean rest = hops == max_rows && hops < icn_hop_map_get_farthest (map);
      const guint count = rest ? map->n_reached - first : icn_hop_map_count_level (map, first);
      g_autofree char *title =
          rest ? g_strdup_printf (_ ("%u to %u hops"), hops, icn_hop_map_get_farthest (map))
               : g_strdup_printf (ngettext ("%u hop", "%u hops", hops), hops);

      add_nodes (rows, setup, title, map->reached + first, count);
      first += count;
    }
  if (first < setup->network->n_routers)
    add_nodes (rows, setup, _ ("Unreachable"), NULL, setup->network->n_routers - first);
  if (icn_rows_are_printed (rows))
    add_distance_fields (rows, setup);
}

static void
add_distances (IcnRows *rows, const IcnSetup *setup)
{
  g_autofree char *first = icn_labels_spell (setup->network, ICN_NODE_TERMINAL, 0);

  icn_rows_take_heading (rows, setup->distances != NULL ? icn_overlay_words_distances (setup)
                                                        : g_strdup (_ ("Distances")));
  add_switch (rows, _ ("Colour by distance"), &icn_param_distances_from, first,
              setup->distances != NULL);
  if (setup->distances != NULL)
    add_levels (rows, setup);
}

static void
add_embedding_figures (IcnRows *rows, const IcnSetup *setup)
{
  const IcnEmbedding *embedding = setup->embedding;
  const GArray *hosts = embedding->hosts;
  g_autofree char *size = icn_embedding_spell_size (embedding, "x");

  icn_rows_take_heading (rows, icn_overlay_words_embedding (embedding));
  icn_rows_set_string (rows, "embedding.guest", icn_param_embed.choices[embedding->guest].id);
  icn_rows_set_string (rows, "embedding.size", size);
  icn_rows_set_string (rows, "embedding.order", icn_param_embed_order.choices[embedding->order].id);
  icn_rows_add_count (rows, "embedding.dilation", _ ("Dilation"),
                      _ ("The largest number of hops that an embedded link takes"),
                      embedding->dilation);
  icn_rows_add_count (
      rows, "embedding.congestion", _ ("Congestion"),
      _ ("The largest number of embedded links that share one link, counting both directions"),
      embedding->congestion);
  icn_rows_set_number (rows, "embedding.links", embedding->lengths->len);
  icn_rows_add_count (rows, "embedding.total_length", _ ("Total length"),
                      _ ("The sum of the hops of all embedded links"), embedding->channels->len);
  icn_rows_add_number (rows, "embedding.expansion", _ ("Expansion"),
                       _ ("Nodes of the network per embedded node"),
                       (double) setup->network->n_routers / hosts->len, 3);
  icn_rows_add_field (rows, "embedding.nodes", icn_data_numbers (hosts));
  add_nodes (rows, setup, _ ("Nodes in embedded order"), &g_array_index (hosts, guint32, 0),
             hosts->len);
}

static void
add_embedding (IcnRows *rows, const IcnSetup *setup)
{
  const IcnEmbedding *embedding = setup->embedding;
  const IcnGuest guest = embedding != NULL ? embedding->guest : ICN_GUEST_NONE;

  icn_rows_add_heading (rows, _ ("Embedding"));
  add_switch (rows, _ ("Embed a ring"), &icn_param_embed, "ring", guest == ICN_GUEST_RING);
  add_switch (rows, _ ("Embed a mesh"), &icn_param_embed, "mesh", guest == ICN_GUEST_MESH);
  if (embedding == NULL)
    return;
  for (const IcnChoice *order = icn_param_embed_order.choices; order->id != NULL; order++)
    ICN_ROWS_ADD_BUTTON (rows, _ (order->title), "win.set",
                         .mark = order == &icn_param_embed_order.choices[embedding->order]
                                     ? ICN_MARK_TICK
                                     : ICN_MARK_NONE,
                         .parameter = g_variant_new ("(ss)", icn_param_embed_order.key, order->id));
  add_embedding_figures (rows, setup);
}

void
icn_overlay_rows_add_all (IcnRows *rows, const IcnSetup *setup)
{
  if (!setup->network->direct)
    return;
  add_distances (rows, setup);
  add_embedding (rows, setup);
}

void
icn_overlay_rows_add_shown (IcnRows *rows, const IcnSetup *setup)
{
  if (setup->distances != NULL)
    add_distances (rows, setup);
  if (setup->embedding != NULL)
    add_embedding (rows, setup);
}
