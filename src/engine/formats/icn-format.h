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

/* Reads a file in the format that its extension names, in any case. With no extension or an unknown
 * one it is an edge list, but the extensions of formats that cannot be read are refused. */
IcnNetwork *icn_format_read_network (const char *path, GError **error);
