/* The formats in which users bring their networks. */
#pragma once

#include "engine/network/icn-network.h"

/* How literally a file is read. */
typedef enum
{
  /* What stands in the file for another purpose, such as an invisible edge or the second listing of
   * a cable, is not part of the network. */
  ICN_READ_AS_MEANT,
  /* Every node and every edge is kept as it is listed. */
  ICN_READ_AS_WRITTEN,
} IcnReadMode;

typedef struct
{
  const char *id;
  const char *title;             /* untranslated: pass it through gettext */
  const char *const *extensions; /* "edges", …, in lower case; ends with NULL */

  /* Returns a finished network with names and notes. An error names the file. */
  IcnNetwork *(*read) (const char *path, IcnReadMode mode, GError **error);

  /* Optional: matches one of the first lines, in a file whose extension leaves its format open. */
  const char *signature;
  gboolean unmistakable; /* the signature counts whatever the extension */
} IcnFormat;

extern const IcnFormat icn_format_edge_list, icn_format_graphml, icn_format_gml, icn_format_dot,
    icn_format_anynet, icn_format_ibnet, icn_format_slurm;

/* Returns format number @index, or NULL after the last. */
const IcnFormat *icn_format_get (guint index);

/* Whether one of a file's first lines matches the regular expression @signature, in any case. A
 * pipe can be read only once, so it is not looked into. */
gboolean icn_format_begins_like (const char *path, const char *signature);

/* The extensions of BookSim's configurations, which are whole scenarios. Ends with NULL. */
extern const char *const icn_format_booksim_extensions[];

/* Whether a file is one of those, by its extension or, where that says nothing, by its first lines.
 */
gboolean icn_format_is_booksim_configuration (const char *path);

/* Returns the extension of @path in lower case, or "". */
char *icn_format_get_extension (const char *path);

/* Sets *@error to what a library's parser says of a file, led by the line that it names. Returns
 * FALSE. */
gboolean icn_format_relay_complaint (const char *path, const IcnFormat *format,
                                     const char *complaint, GError **error);

/* Reads a file in the format that its extension names, in any case. With no extension, an unknown
 * one or .txt, it is in the format that it begins like, and else an edge list; but the extensions
 * of formats that cannot be read are refused. */
IcnNetwork *icn_format_read_network (const char *path, IcnReadMode mode, GError **error);
