/* The rows on distances from a node and on embeddings, for Inspect and Metrics. */
#include "session/panels/icn-panels.h"

#include "figure/words/icn-overlay-words.h"
#include "figure/words/icn-words.h"

#define MAX_LISTED_NODES 32
#define MAX_PRINTED_DISTANCES 64

static char *
list_nodes (const IcnSetup *setup, const guint32 *nodes, guint n_nodes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_nodes, MAX_LISTED_NODES); i++)
    {
      g_autofree char *name = icn_words_terminal (setup, nodes[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", name);
    }
  return g_string_free (g_string_append (text, n_nodes > MAX_LISTED_NODES ? ", …" : ""), FALSE);
}

/* @nodes may be NULL, and they are then only counted. */
static void
add_nodes (IcnRows *rows, const IcnSetup *setup, const char *title, const guint32 *nodes,
           guint n_nodes)
{
  g_autofree char *count = g_strdup_printf (ngettext ("%u node", "%u nodes", n_nodes), n_nodes);
  g_autofree char *names = nodes != NULL ? list_nodes (setup, nodes, n_nodes) : NULL;

  icn_rows_add (rows, &(IcnRow){ .title = title, .subtitle = names, .value = count });
}

/* A click gives @param the value @text, or takes that away. */
static void
add_switch (IcnRows *rows, const char *title, const IcnParam *param, const char *text, gboolean on)
{
  icn_rows_add (rows, &(IcnRow){ .kind = ICN_ROW_CONTROL,
                                 .title = title,
                                 .mark = on ? ICN_MARK_SWITCH_ON : ICN_MARK_SWITCH_OFF,
                                 .action = "win.set",
                                 .parameter = g_variant_new ("(ss)", param->key, on ? "" : text) });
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
  icn_rows_add_field (rows, "distances.from", icn_data_number (map->reached[0]));
  icn_rows_add_field (rows, "distances.farthest", icn_data_number (icn_hop_map_get_farthest (map)));
  icn_rows_add_field (rows, "distances.counts", icn_data_numbers (counts));
  icn_rows_add_field (rows, "distances.hops", icn_data_numbers (hops));
}

/* The last row takes all the distances that would get none. */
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
    add_nodes (rows, setup, _ ("Out of reach"), NULL, setup->network->n_routers - first);
  if (icn_rows_are_printed (rows))
    add_distance_fields (rows, setup);
}

static void
add_distances (IcnRows *rows, const IcnSetup *setup)
{
  g_autofree char *heading =
      setup->distances != NULL ? icn_overlay_words_distances (setup) : g_strdup (_ ("Distances"));
  g_autofree char *first = icn_labels_spell (setup->network, ICN_NODE_TERMINAL, 0);

  icn_rows_add_heading (rows, heading);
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
  g_autofree char *heading = icn_overlay_words_embedding (embedding);
  g_autofree char *size = icn_embedding_spell_size (embedding, "x");

  icn_rows_add_heading (rows, heading);
  icn_rows_add_field (rows, "embedding.guest",
                      icn_data_string (icn_param_embed.choices[embedding->guest].id));
  icn_rows_add_field (rows, "embedding.size", icn_data_string (size));
  icn_rows_add_field (rows, "embedding.order",
                      icn_data_string (icn_param_embed_order.choices[embedding->order].id));
  icn_rows_add_count (rows, "embedding.dilation", _ ("Dilation"),
                      _ ("The most hops that an embedded link takes"), embedding->dilation);
  icn_rows_add_count (rows, "embedding.congestion", _ ("Congestion"),
                      _ ("The most embedded links on one link, both ways together"),
                      embedding->congestion);
  icn_rows_add_field (rows, "embedding.links", icn_data_number (embedding->lengths->len));
  icn_rows_add_count (rows, "embedding.total_length", _ ("Total length"),
                      _ ("The hops of all the embedded links"), embedding->channels->len);
  icn_rows_add_number (rows, "embedding.expansion", _ ("Expansion"),
                       _ ("Nodes for each embedded node"),
                       (double) setup->network->n_routers / hosts->len, 3);
  icn_rows_add_field (rows, "embedding.nodes", icn_data_numbers (hosts));
  add_nodes (rows, setup, _ ("In its order"), &g_array_index (hosts, guint32, 0), hosts->len);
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
    icn_rows_add (rows, &(IcnRow){ .kind = ICN_ROW_CONTROL,
                                   .title = _ (order->title),
                                   .mark = order == &icn_param_embed_order.choices[embedding->order]
                                               ? ICN_MARK_TICK
                                               : ICN_MARK_NONE,
                                   .action = "win.set",
                                   .parameter = g_variant_new ("(ss)", icn_param_embed_order.key,
                                                               order->id) });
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
