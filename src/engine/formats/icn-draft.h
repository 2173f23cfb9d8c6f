/* A graph as a reader finds it in a file, on its way to becoming a network. */
#pragma once

#include "engine/formats/icn-flat-graph.h"

typedef struct IcnDraft IcnDraft;

IcnDraft *icn_draft_new (const char *path);
void icn_draft_free (IcnDraft *self);

/* Adds a node, and returns its index. Its name is UTF-8. The control characters in that become
 * spaces, and a name that is taken gets a number after it. A node with no site gets one near its
 * neighbours, if others have sites. With no ICN_ROLE_TERMINAL among the nodes, each is a terminal
 * too. */
guint32 icn_draft_add_node (IcnDraft *self, IcnFlatNode node);

/* Keeps the routers in the order of adding. Otherwise they are in numeric order, if all their names
 * are whole numbers. */
void icn_draft_keep_order (IcnDraft *self);

/* A self-loop is dropped. */
void icn_draft_add_link (IcnDraft *self, IcnDrawnLink link);

/* The same, but two opposite one-way edges become one two-way link. */
void icn_draft_add_edge (IcnDraft *self, IcnDrawnLink edge);

/* Adds a whole sentence on what was assumed or left out. */
void icn_draft_note (IcnDraft *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Notes that latencies with no unit were read as cycles; or, with a @failure, why they were not. */
void icn_draft_note_latencies (IcnDraft *self, const GError *failure);

/* Notes that the latencies were left out because they are times. */
void icn_draft_note_times (IcnDraft *self);

/* Returns the network; call it once. Costs O(links + nodes × log nodes). */
IcnNetwork *icn_draft_finish (IcnDraft *self, GError **error);

/* Sets *@error to a message that begins with @path and @line, if that is not 0. Returns FALSE. */
gboolean icn_refuse_line (GError **error, IcnError code, const char *path, guint line,
                          const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Returns @wanted, with a number after it if it is @taken. That maps each name to a guint, which
 * counts how often it has been asked for again. */
char *icn_find_free_name (GHashTable *taken, const char *wanted);

/* Returns the note on a network that falls into @n_parts. */
char *icn_describe_parts (guint n_parts);

/* Whether @text is digits and nothing else. */
gboolean icn_is_whole_number (const char *text);

/* Returns the number that all of @text is, or NAN. */
double icn_parse_real (const char *text);

/* Returns the number @text in its shortest form, or "" if it is "nan". */
char *icn_normalize_number (const char *text);

/* Reads a whole number of cycles, as "3" or "3.0". Returns 0, with an error, if it is no latency.
 */
guint icn_parse_latency (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDraft, icn_draft_free)
