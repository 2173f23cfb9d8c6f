/* Forwarding tables: for each router and destination, the hops that a packet may take.
 *
 * An InfiniBand host can have several consecutive addresses (LIDs), each with routes of its own. So
 * an entry is found by an address, which is the LID's offset × terminals + the terminal. */
#pragma once

#include "engine/base/icn-list.h"
#include "engine/network/icn-network.h"

/* The VCs of a hop that names none. */
#define ICN_ANY_VC G_MAXUINT64

#define ICN_MAX_LIDS 128 /* of one host: InfiniBand's LMC is at most 7 */

/* The hops of one entry are consecutive, and end with a hop that has no VCs. */
typedef struct
{
  guint32 channel;
  guint64 vcs;
} IcnTableHop;

/* The entries that have no hops. Initially a router's own terminals have the last of these. */
enum
{
  ICN_ENTRY_MISSING,
  ICN_ENTRY_ASTRAY, /* it names a port with no cable, another host's port, or no port */
  ICN_ENTRY_ARRIVED,
};

typedef struct
{
  const IcnNetwork *network; /* borrowed */
  guint32 *entries;          /* by address and router: where in hops it begins */
  IcnList hops;              /* IcnTableHop */
  GHashTable *longer;        /* what an entry becomes with one more hop */
  guint n_vcs_named;         /* one more than the highest */
  guint n_lids;              /* of each terminal; at least 1 */
  gboolean of_fabric;        /* they are an InfiniBand fabric's own */
  guint64 n_holes;           /* entries that some route reaches, and that lead nowhere */
  GPtrArray *notes;          /* sentences on what was assumed or left out */
} IcnForwarding;

/* Returns tables with no rows. */
IcnForwarding *icn_forwarding_new (const IcnNetwork *network, GError **error);
void icn_forwarding_free (IcnForwarding *self);

/* Gives each terminal at least @n_lids addresses. The new addresses have no rows. */
gboolean icn_forwarding_add_lids (IcnForwarding *self, guint n_lids, GError **error);

/* Returns the entry that has the hops of @entry and @hop, or ICN_NONE if memory would exceed the
 * limit. Entries that are built in the same way are shared. */
guint32 icn_forwarding_extend (IcnForwarding *self, guint32 entry, IcnTableHop hop);

/* Whether a file is an InfiniBand fabric's tables, or has a header like "router, destination,
 * next". */
gboolean icn_forwarding_is_table (const char *path);

/* Reads an InfiniBand fabric's tables. Costs O(bytes + routers × terminals). */
gboolean icn_forwarding_read_dump (IcnForwarding *self, const char *path, GError **error);

/* Reads rows of router, destinations, next hops, VCs and LID offset, changing @lines. @name is for
 * messages. */
gboolean icn_forwarding_read_rows (IcnForwarding *self, const char *name, GStrv lines,
                                   GError **error);

/* Returns rows that read back as the same tables. A missing row for a router's own terminal is
 * written as the next hop "none". With @by_number the rows hold none of the nodes' names. */
char *icn_forwarding_spell (const IcnForwarding *self, gboolean by_number);

static inline guint32
icn_forwarding_get_address (const IcnForwarding *self, guint32 terminal, guint lid_offset)
{
  return lid_offset * self->network->n_terminals + terminal;
}

static inline guint32 *
icn_forwarding_get_entry (const IcnForwarding *self, guint32 router, guint32 address)
{
  return &self->entries[(gsize) address * self->network->n_routers + router];
}

static inline const IcnTableHop *
icn_forwarding_get_hops (const IcnForwarding *self, guint32 entry)
{
  return (const IcnTableHop *) self->hops.items + entry;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnForwarding, icn_forwarding_free)
