/* The rows on distances from a node and on embeddings, for Inspect and Metrics. */
#include "session/panels/icn-panels.h"

#include "figure/words/icn-overlay-words.h"

static void
add_row (gpointer rows, const char *title, const char *value, const char *detail)
{
  icn_rows_add (
      rows,
      &(IcnRow){ .title = title, .value = value, .subtitle = detail[0] != '\0' ? detail : NULL });
}

/* A click gives @param the value @text, or takes that away. */
static void
add_switch (IcnRows *rows, const char *title, const IcnParam *param, const char *text, gboolean on)
{
  icn_rows_add (rows, &(IcnRow){ .title = title,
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
add_distances (IcnRows *rows, const IcnSetup *setup)
{
  g_autofree char *heading =
      setup->distances != NULL ? icn_overlay_words_distances (setup) : g_strdup (_ ("Distances"));
  g_autofree char *first = icn_labels_spell (setup->network, ICN_NODE_TERMINAL, 0);

  icn_rows_add_heading (rows, heading);
  add_switch (rows, _ ("Colour by distance"), &icn_param_distances_from, first,
              setup->distances != NULL);
  if (setup->distances != NULL)
    icn_overlay_words_list_distances (setup, ICN_MAX_LIST_ROWS, add_row, rows);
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

  g_autofree char *heading = icn_overlay_words_embedding (embedding);

  for (const IcnChoice *order = icn_param_embed_order.choices; order->id != NULL; order++)
    icn_rows_add (rows, &(IcnRow){ .title = _ (order->title),
                                   .mark = order == &icn_param_embed_order.choices[embedding->order]
                                               ? ICN_MARK_TICK
                                               : ICN_MARK_NONE,
                                   .action = "win.set",
                                   .parameter = g_variant_new ("(ss)", icn_param_embed_order.key,
                                                               order->id) });
  icn_rows_add_heading (rows, heading);
  icn_overlay_words_list_embedding (setup, add_row, rows);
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
