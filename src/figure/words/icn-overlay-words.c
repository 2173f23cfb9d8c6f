#include "figure/words/icn-overlay-words.h"

#include "engine/base/icn-number-words.h"
#include "figure/words/icn-words.h"

#define MAX_LISTED_NODES 32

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

static char *
count_nodes (guint count)
{
  return g_strdup_printf (ngettext ("%u node", "%u nodes", count), count);
}

char *
icn_overlay_words_distances (const IcnSetup *setup)
{
  g_autofree char *name = icn_words_terminal (setup, setup->distances->reached[0]);

  return g_strdup_printf (_ ("Hops from node %s"), name);
}

void
icn_overlay_words_list_distances (const IcnSetup *setup, guint max_rows, IcnOverlayRowFunc add,
                                  gpointer data)
{
  const IcnHopMap *map = setup->distances;
  guint first = 1;

  for (guint hops = 1; first < map->n_reached; hops++)
    {
      const gboolean rest = hops == max_rows && hops < icn_hop_map_get_farthest (map);
      const guint count = rest ? map->n_reached - first : icn_hop_map_count_level (map, first);
      g_autofree char *title =
          rest ? g_strdup_printf (_ ("%u to %u hops"), hops, icn_hop_map_get_farthest (map))
               : g_strdup_printf (ngettext ("%u hop", "%u hops", hops), hops);
      g_autofree char *value = count_nodes (count);
      g_autofree char *nodes = list_nodes (setup, map->reached + first, count);

      add (data, title, value, nodes);
      first += count;
    }
  if (first < setup->network->n_routers)
    {
      g_autofree char *value = count_nodes (setup->network->n_routers - first);

      add (data, _ ("Out of reach"), value, "");
    }
}

char *
icn_overlay_words_embedding (const IcnEmbedding *embedding)
{
  g_autofree char *size = icn_embedding_spell_size (embedding, " × ");

  /* Translators: a size, and an order such as "Gray code". */
  return g_strdup_printf (embedding->guest == ICN_GUEST_RING   ? _ ("Ring of %s (%s)")
                          : embedding->guest == ICN_GUEST_MESH ? _ ("Mesh of %s (%s)")
                                                               : _ ("Torus of %s (%s)"),
                          size, _ (icn_param_embed_order.choices[embedding->order].title));
}

void
icn_overlay_words_list_embedding (const IcnSetup *setup, IcnOverlayRowFunc add, gpointer data)
{
  const IcnEmbedding *embedding = setup->embedding;
  const struct
  {
    const char *title, *meaning;
    double value;
  } rows[] = {
    { _ ("Dilation"), _ ("The most hops that an embedded link takes"), embedding->dilation },
    { _ ("Congestion"), _ ("The most embedded links on one link, both ways together"),
      embedding->congestion },
    { _ ("Total length"), _ ("The hops of all the embedded links"), embedding->channels->len },
    { _ ("Expansion"), _ ("Nodes for each embedded node"),
      (double) setup->network->n_routers / embedding->hosts->len },
  };
  g_autofree char *count = count_nodes (embedding->hosts->len);
  g_autofree char *nodes =
      list_nodes (setup, &g_array_index (embedding->hosts, guint32, 0), embedding->hosts->len);

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *value = icn_metric_words_format (rows[i].value, 3);

      add (data, rows[i].title, value, rows[i].meaning);
    }
  add (data, _ ("In its order"), count, nodes);
}
