/* An embedding of a guest (a ring, mesh or torus) in a host (a direct network). Each guest node is
 * mapped to its own host node, and each guest link to a shortest path. */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

typedef enum
{
  ICN_GUEST_NONE,
  ICN_GUEST_RING,
  ICN_GUEST_MESH,
  ICN_GUEST_TORUS,
} IcnGuest;

typedef enum
{
  ICN_EMBED_GRAY,
  ICN_EMBED_PLAIN,
  ICN_EMBED_FOLDED,
} IcnEmbedOrder;

typedef struct
{
  IcnGuest guest;
  IcnEmbedOrder order;
  IcnLattice lattice; /* the guest's */
  GArray *hosts;      /* guint32, by guest node */
  GArray *lengths;    /* guint32: the hops of each guest link */
  GArray *channels;   /* guint32: those hops, one guest link after another */
  guint32 *loads;     /* by host link: the guest links on it, in both directions together */
  guint dilation;     /* the greatest length */
  guint congestion;   /* the greatest load */
} IcnEmbedding;

extern const IcnParam icn_param_embed, icn_param_embed_size, icn_param_embed_order;

/* Sets *@embedding to a new embedding if those keys ask for one. @failed marks the channels to
 * leave out, and may be NULL. */
gboolean icn_embedding_read (const IcnNetwork *network, const guint8 *failed, IcnValues *values,
                             IcnEmbedding **embedding, GError **error);
void icn_embedding_free (IcnEmbedding *self);

/* Returns a new string with the guest's size, as in "4x4". */
char *icn_embedding_spell_size (const IcnEmbedding *self, const char *separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnEmbedding, icn_embedding_free)
