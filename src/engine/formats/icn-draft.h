/* A graph as a reader finds it in a file, on its way to becoming a direct network. */
#pragma once

#include "engine/network/icn-network-builder.h"

typedef struct IcnDraft IcnDraft;

IcnDraft *icn_draft_new (const char *path);
void icn_draft_free (IcnDraft *self);

/* Adds a node, and returns its index. @name is UTF-8. Its control characters become spaces, and a
 * name that is taken gets a number after it. */
guint32 icn_draft_add_node (IcnDraft *self, const char *name);

/* y points north. Positions are kept only if every node gets one. */
void icn_draft_set_position (IcnDraft *self, guint32 node, double x, double y);

/* A self-loop is dropped. Two opposite one-way links become one two-way link. */
void icn_draft_add_link (IcnDraft *self, guint32 from, guint32 to, IcnWays ways);

/* Adds a whole sentence on what was assumed or left out. */
void icn_draft_note (IcnDraft *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns the network; call it once. If all names are whole numbers, the routers are in numeric
 * order, and else in the order of adding. Costs O(links + nodes × log nodes). */
IcnNetwork *icn_draft_finish (IcnDraft *self, GError **error);

/* Sets *@error to a message that begins with @path and @line, if that is not 0. Returns FALSE. */
gboolean icn_refuse_line (GError **error, IcnError code, const char *path, guint line,
                          const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Returns the note on a network that falls into @n_parts. */
char *icn_describe_parts (guint n_parts);

/* Whether @text is digits and nothing else. */
gboolean icn_is_whole_number (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDraft, icn_draft_free)
