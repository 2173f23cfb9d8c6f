/* The formats in which users bring their networks. */
#pragma once

#include "engine/network/icn-network.h"

typedef struct
{
  const char *id;
  const char *title;             /* untranslated: pass it through gettext */
  const char *const *extensions; /* "edges", …, in lower case; ends with NULL */

  /* Returns a finished network with names and notes. An error names the file. */
  IcnNetwork *(*read) (const char *path, GError **error);
} IcnFormat;

/* Returns format number @index, or NULL after the last. */
const IcnFormat *icn_format_get (guint index);

/* The extensions of BookSim's configurations, which are whole scenarios. Ends with NULL. */
extern const char *const icn_format_booksim_extensions[];

/* Whether a file is one of those, by its extension or, where that says nothing, by its first lines.
 */
gboolean icn_format_is_booksim_configuration (const char *path);

/* Reads a file in the format that its extension names, in any case. With no extension or an unknown
 * one it is an anynet file if it begins like one, and else an edge list; but the extensions of
 * formats that cannot be read are refused. */
IcnNetwork *icn_format_read_network (const char *path, GError **error);
