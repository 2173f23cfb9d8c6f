/* The formats in which a network can be written. */
#pragma once

#include "engine/formats/icn-flat-graph.h"
#include "engine/formats/icn-format.h"

/* Information about a network that is lost when it is written to a file. */
typedef enum
{
  ICN_LOSS_NAMES = 1 << 0,
  ICN_LOSS_POSITIONS = 1 << 1,
  ICN_LOSS_PORT_ORDER = 1 << 2,
  ICN_LOSS_TERMINAL_LINKS = 1 << 3,   /* each terminal and its router are read back as one node */
  ICN_LOSS_TERMINAL_LATENCY = 1 << 4, /* the latency is written, but BookSim misreads it */
} IcnLosses;

typedef struct
{
  const char *extension;
  const IcnFormat *format; /* the format that reads the file back */
  gboolean draws;          /* other programs draw the nodes at their positions */
  gboolean numbers_only;   /* no names or positions, and at most one two-way link per pair */
  guint link_bytes;        /* the minimum bytes per link, not counting the names of the ends */

  void (*write) (const IcnDrawing *drawing, GString *text);
} IcnWriter;

extern const IcnWriter icn_writer_graphml, icn_writer_dot, icn_writer_gv, icn_writer_edges,
    icn_writer_txt, icn_writer_csv, icn_writer_tsv, icn_writer_anynet;

/* Returns the writer for an extension in lower case, or NULL. */
const IcnWriter *icn_writer_find (const char *extension);

/* Refuses a drawing whose file would certainly exceed a limit of the reader. Writes nothing. */
gboolean icn_writer_check_size (const IcnWriter *self, const IcnDrawing *drawing, GError **error);

/* Returns a new string with the file for a finished drawing, and sets *@losses. The text is read
 * back as a check. Returns NULL on error, or if that gives a different network. */
GString *icn_writer_write (const IcnWriter *self, const IcnDrawing *drawing, IcnLosses *losses,
                           GError **error);

/* Appends @number with a decimal point, whatever the locale. */
void icn_writer_append_number (GString *text, double number);
