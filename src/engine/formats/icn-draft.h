/* A draft holds the graph that a reader finds in a file, and builds a network from it. */
#pragma once

#include "engine/formats/icn-flat-graph.h"

typedef struct IcnDraft IcnDraft;

IcnDraft *icn_draft_new (const char *path);
void icn_draft_free (IcnDraft *self);

/* Adds a node and returns its index. The name is UTF-8. Control characters in it become spaces, and
 * a number is appended if the name is already in use. If only some nodes have positions, the others
 * are placed near their neighbours. If no node has ICN_ROLE_TERMINAL, every node is also a
 * terminal. */
guint32 icn_draft_add_node (IcnDraft *self, IcnFlatNode node);

/* Keeps the routers in the order in which they were added. By default they are sorted by number if
 * all their names are whole numbers. */
void icn_draft_keep_order (IcnDraft *self);

/* Adds a link, unless it is a self-loop. */
void icn_draft_add_link (IcnDraft *self, IcnDrawnLink link);

/* Like icn_draft_add_link(), but two opposite one-way edges become one two-way link. */
void icn_draft_add_edge (IcnDraft *self, IcnDrawnLink edge);

/* Adds a note for the user: a whole sentence that says what was assumed or left out. */
void icn_draft_note (IcnDraft *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Notes that latencies without a unit were read as cycles. If @failure is not NULL, notes why they
 * were left out instead. */
void icn_draft_note_latencies (IcnDraft *self, const GError *failure);

/* Notes that the latencies were left out because they are times. */
void icn_draft_note_times (IcnDraft *self);

/* Returns a new network, or NULL on error. Call it only once. Costs O(links + nodes × log
 * nodes). */
IcnNetwork *icn_draft_finish (IcnDraft *self, GError **error);

/* Sets *@error to a message that begins with @path and, unless it is 0, @line. Returns FALSE. */
gboolean icn_refuse_line (GError **error, IcnError code, const char *path, guint line,
                          const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Returns a copy of @wanted, with a number appended if the name is in @taken. @taken maps each name
 * to a guint that counts how many times the name was repeated. */
char *icn_find_free_name (GHashTable *taken, const char *wanted);

/* Adds a sentence to @notes if the finished @network has several disconnected parts. */
void icn_note_if_disconnected (const IcnNetwork *network, GPtrArray *notes);

/* Whether @text is digits and nothing else. */
gboolean icn_is_whole_number (const char *text);

/* Parses the whole of @text as a number. Returns NAN if it is not a number. */
double icn_parse_real (const char *text);

/* Returns a new string with the shortest form of the number @text, or "" if it is "nan". */
char *icn_normalize_number (const char *text);

/* Parses a whole number of cycles, such as "3" or "3.0". Returns 0 and sets *@error if @text is not
 * a valid latency. */
guint icn_parse_latency (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnDraft, icn_draft_free)
