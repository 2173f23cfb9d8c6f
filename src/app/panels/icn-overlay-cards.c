/* The cards on distances from a node and on embeddings, for Inspect and Metrics. */
#include "app/panels/icn-panel.h"

#include "figure/words/icn-overlay-words.h"

static void
add_row (gpointer cards, const char *title, const char *value, const char *detail)
{
  icn_cards_add_row (cards, &(IcnCardRow){ .title = title,
                                           .value = value,
                                           .subtitle = detail[0] != '\0' ? detail : NULL });
}

/* A click gives @param the value @text, or takes that away. */
static void
add_switch (IcnCards *cards, const char *title, const IcnParam *param, const char *text,
            gboolean on)
{
  icn_cards_add_row (
      cards, &(IcnCardRow){ .title = title,
                            .mark = on ? ICN_MARK_SWITCH_ON : ICN_MARK_SWITCH_OFF,
                            .action = "win.set",
                            .parameter = g_variant_new ("(ss)", param->key, on ? "" : text) });
}

void
icn_overlay_cards_add_node (IcnCards *cards, const IcnSetup *setup, guint32 node)
{
  if (!setup->network->direct)
    return;

  g_autofree char *name = icn_labels_spell (setup->network, ICN_NODE_TERMINAL, node);

  add_switch (cards, _ ("Colour by distance from here"), &icn_param_distances_from, name,
              setup->distances != NULL && setup->distances->reached[0] == node);
}

static void
add_distances (IcnCards *cards, const IcnSetup *setup)
{
  g_autofree char *heading =
      setup->distances != NULL ? icn_overlay_words_distances (setup) : g_strdup (_ ("Distances"));
  g_autofree char *first = icn_labels_spell (setup->network, ICN_NODE_TERMINAL, 0);

  icn_cards_add_heading (cards, heading);
  add_switch (cards, _ ("Colour by distance"), &icn_param_distances_from, first,
              setup->distances != NULL);
  if (setup->distances != NULL)
    icn_overlay_words_list_distances (setup, ICN_CARDS_MAX_ROWS, add_row, cards);
}

static void
add_embedding (IcnCards *cards, const IcnSetup *setup)
{
  const IcnEmbedding *embedding = setup->embedding;
  const IcnGuest guest = embedding != NULL ? embedding->guest : ICN_GUEST_NONE;

  icn_cards_add_heading (cards, _ ("Embedding"));
  add_switch (cards, _ ("Embed a ring"), &icn_param_embed, "ring", guest == ICN_GUEST_RING);
  add_switch (cards, _ ("Embed a mesh"), &icn_param_embed, "mesh", guest == ICN_GUEST_MESH);
  if (embedding == NULL)
    return;

  g_autofree char *heading = icn_overlay_words_embedding (embedding);

  for (const IcnChoice *order = icn_param_embed_order.choices; order->id != NULL; order++)
    icn_cards_add_row (
        cards,
        &(IcnCardRow){ .title = _ (order->title),
                       .mark = order == &icn_param_embed_order.choices[embedding->order]
                                   ? ICN_MARK_TICK
                                   : ICN_MARK_NONE,
                       .action = "win.set",
                       .parameter = g_variant_new ("(ss)", icn_param_embed_order.key, order->id) });
  icn_cards_add_heading (cards, heading);
  icn_overlay_words_list_embedding (setup, add_row, cards);
}

void
icn_overlay_cards_add_all (IcnCards *cards, const IcnSetup *setup)
{
  if (!setup->network->direct)
    return;
  add_distances (cards, setup);
  add_embedding (cards, setup);
}

void
icn_overlay_cards_add_shown (IcnCards *cards, const IcnSetup *setup)
{
  if (setup->distances != NULL)
    add_distances (cards, setup);
  if (setup->embedding != NULL)
    add_embedding (cards, setup);
}
