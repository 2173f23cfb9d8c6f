/* The file formats from which a network can be read. */
#pragma once

#include "engine/network/icn-network.h"

/* How literally a file is read. */
typedef enum
{
  /* Items that are in the file for another purpose, such as an invisible edge or the second listing
   * of a cable, are left out of the network. */
  ICN_READ_AS_MEANT,
  /* Every node and every edge is kept as it is listed. */
  ICN_READ_AS_WRITTEN,
} IcnReadMode;

typedef struct
{
  const char *id;
  const char *title;             /* untranslated: pass it through gettext */
  const char *const *extensions; /* "edges", …, in lower case; ends with NULL */

  /* Returns a new, finished network with names and notes, or NULL with an error that names the
   * file. */
  IcnNetwork *(*read) (const char *path, IcnReadMode mode, GError **error);

  /* A pattern that identifies the format by one of a file's first lines, when the extension is not
   * decisive. May be NULL. */
  const char *signature;
  gboolean unmistakable; /* the signature overrides the extension */
} IcnFormat;

extern const IcnFormat icn_format_edge_list, icn_format_graphml, icn_format_gml, icn_format_dot,
    icn_format_anynet, icn_format_ibnet, icn_format_slurm;

/* Returns format number @index, or NULL after the last. */
const IcnFormat *icn_format_get (guint index);

/* Whether one of a file's first lines matches the regular expression @signature, ignoring case.
 * Returns FALSE for a pipe, which can be read only once. */
gboolean icn_format_begins_like (const char *path, const char *signature);

/* The extensions of BookSim's configurations, which are whole scenarios. Ends with NULL. */
extern const char *const icn_format_booksim_extensions[];

/* Whether a file is a BookSim configuration. The extension decides, or else the first lines. */
gboolean icn_format_is_booksim_configuration (const char *path);

/* Returns a new string with the extension of @path in lower case, or "". */
char *icn_format_get_extension (const char *path);

/* Sets *@error to a message from a library's parser, with the line number moved to the front.
 * Returns FALSE. */
gboolean icn_format_relay_error (const char *path, const IcnFormat *format, const char *message,
                                 GError **error);

/* Reads a file in the format that its extension names, ignoring case. If the extension is missing,
 * unknown or .txt, the first lines decide, and the default is an edge list. The extensions of known
 * but unsupported formats are refused. Returns a new network, or NULL on error. */
IcnNetwork *icn_format_read_network (const char *path, IcnReadMode mode, GError **error);
