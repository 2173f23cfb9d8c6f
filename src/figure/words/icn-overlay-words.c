#include "figure/words/icn-overlay-words.h"

#include "figure/words/icn-words.h"

char *
icn_overlay_words_distances (const IcnSetup *setup)
{
  g_autofree char *name = icn_words_terminal (setup, setup->distances->reached[0]);

  return g_strdup_printf (_ ("Hops from node %s"), name);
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
