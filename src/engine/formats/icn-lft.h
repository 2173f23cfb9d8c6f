/* InfiniBand's linear forwarding tables, as dump_fts and ibroute print them and OpenSM saves them:
 *
 *   Unicast lids [0x0-0xe] of switch Lid 6 guid 0x0002c90200400098 (leaf1):
 *   0x000d 001 : (Channel Adapter portguid 0x0002c9030004e939: 'node1 HCA-1') */
#pragma once

#include "engine/base/icn-base.h"

#define ICN_LFT_N_LIDS 0xc000
#define ICN_LFT_NO_PORT 255
#define ICN_LFT_MAX_UNPACKED_MB 2048

typedef struct
{
  guint line;
  guint64 guid;
  char *name;        /* "" if the file gives none */
  GByteArray *ports; /* by LID */
} IcnLft;

typedef struct
{
  GArray *tables; /* IcnLft */
  guint64 *guids; /* by LID: the GUID of the port with that LID, or 0 if it is not known */
  guint n_foreign_lines, first_foreign_line;
  gboolean has_multicast;
} IcnLftDump;

/* Whether a file begins like a dump of forwarding tables. It may be compressed with gzip. */
gboolean icn_lft_is_dump (const char *path);

/* Returns a new dump, or NULL on error. A .gz file is decompressed as it is read. Costs
 * O(bytes). */
IcnLftDump *icn_lft_dump_read (const char *path, GError **error);
void icn_lft_dump_free (IcnLftDump *self);

static inline guint
icn_lft_get_port (const IcnLft *self, guint lid)
{
  return lid < self->ports->len ? self->ports->data[lid] : ICN_LFT_NO_PORT;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnLftDump, icn_lft_dump_free)
