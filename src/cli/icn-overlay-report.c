#include "cli/icn-overlay-report.h"

#include "figure/words/icn-overlay-words.h"

#define MAX_DISTANCE_ROWS 64

static void
add_row (gpointer report, const char *title, const char *value, const char *detail)
{
  ICN_REPORT_ROW (report, title, value, detail);
}

static void
add_distances (IcnReport *report, const IcnSetup *setup)
{
  const IcnHopMap *map = setup->distances;
  JsonObject *json = icn_json_add_object (report->json, "distances");
  g_autofree char *heading = icn_overlay_words_distances (setup);

  icn_json_set_number (json, "from", map->reached[0]);
  icn_json_set_number (json, "farthest", icn_hop_map_get_farthest (map));

  JsonArray *counts = icn_json_add_array (json, "counts");
  JsonArray *hops = icn_json_add_array (json, "hops");

  for (guint first = 0; first < map->n_reached; first += icn_hop_map_count_level (map, first))
    json_array_add_int_element (counts, icn_hop_map_count_level (map, first));
  for (guint32 node = 0; node < setup->network->n_routers; node++)
    if (map->hops[node] == ICN_NONE)
      json_array_add_null_element (hops);
    else
      json_array_add_int_element (hops, map->hops[node]);
  icn_report_add_paragraph (report, heading);
  icn_overlay_words_list_distances (setup, MAX_DISTANCE_ROWS, add_row, report);
}

static void
add_embedding (IcnReport *report, const IcnSetup *setup)
{
  const IcnEmbedding *embedding = setup->embedding;
  JsonObject *json = icn_json_add_object (report->json, "embedding");
  g_autofree char *heading = icn_overlay_words_embedding (embedding);
  g_autofree char *size = icn_embedding_spell_size (embedding, "x");

  json_object_set_string_member (json, "guest", icn_param_embed.choices[embedding->guest].id);
  json_object_set_string_member (json, "size", size);
  json_object_set_string_member (json, "order", icn_param_embed_order.choices[embedding->order].id);
  icn_json_set_number (json, "dilation", embedding->dilation);
  icn_json_set_number (json, "congestion", embedding->congestion);
  icn_json_set_number (json, "links", embedding->lengths->len);
  icn_json_set_number (json, "total_length", embedding->channels->len);
  icn_json_set_number (json, "expansion",
                       (double) setup->network->n_routers / embedding->hosts->len);
  json_object_set_array_member (json, "nodes", icn_json_new_numbers (embedding->hosts));
  icn_report_add_paragraph (report, heading);
  icn_overlay_words_list_embedding (setup, add_row, report);
}

void
icn_report_add_overlays (IcnReport *report, const IcnSetup *setup)
{
  if (setup->distances != NULL)
    add_distances (report, setup);
  if (setup->embedding != NULL)
    add_embedding (report, setup);
}
