/* The formats in which a network can be written. */
#pragma once

#include "engine/formats/icn-flat-graph.h"
#include "engine/formats/icn-format.h"

/* What a file does not hold of its network. */
typedef enum
{
  ICN_LOSS_NAMES = 1 << 0,
  ICN_LOSS_POSITIONS = 1 << 1,
  ICN_LOSS_PORT_ORDER = 1 << 2,
  ICN_LOSS_TERMINAL_LINKS = 1 << 3,   /* each terminal and its router are read back as one node */
  ICN_LOSS_TERMINAL_LATENCY = 1 << 4, /* it is written, and BookSim misreads it */
} IcnLosses;

typedef struct
{
  const char *extension;
  const IcnFormat *format; /* which reads it back */
  gboolean draws;          /* other programs show its positions */
  gboolean numbers_only;   /* it has no names and no positions, and one two-way link for a pair */
  guint link_bytes;        /* the fewest that it writes for a link, besides the names of the ends */

  void (*write) (const IcnDrawing *drawing, GString *text);
} IcnWriter;

extern const IcnWriter icn_writer_graphml, icn_writer_dot, icn_writer_gv, icn_writer_edges,
    icn_writer_txt, icn_writer_csv, icn_writer_tsv, icn_writer_anynet;

/* Returns the writer for an extension in lower case, or NULL. */
const IcnWriter *icn_writer_find (const char *extension);

/* Refuses a drawing whose file is sure to be past a limit of its reader, without writing it. */
gboolean icn_writer_check_size (const IcnWriter *self, const IcnDrawing *drawing, GError **error);

/* Returns the file of a finished drawing, and sets *@losses. It reads the text back, and refuses if
 * that gives another network. */
GString *icn_writer_write (const IcnWriter *self, const IcnDrawing *drawing, IcnLosses *losses,
                           GError **error);

/* Appends @number in any locale. */
void icn_writer_append_number (GString *text, double number);
