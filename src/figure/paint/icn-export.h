/* A picture as a file. */
#pragma once

#include "figure/scene/icn-picture.h"

typedef enum
{
  ICN_EXPORT_SVG,
  ICN_EXPORT_PDF,
  ICN_EXPORT_PNG,
  ICN_EXPORT_TEX,  /* a whole LaTeX document */
  ICN_EXPORT_TIKZ, /* the picture alone */
  ICN_N_EXPORTS,
} IcnExport;

/* Returns the format that the extension of @path names, or ICN_N_EXPORTS with an error. */
IcnExport icn_export_find (const char *path, GError **error);

/* Refuses a format that cannot hold a range of cycles. */
gboolean icn_export_check_range (IcnExport format, GError **error);

/* @metadata is an XML element for an SVG file to carry, or NULL. */
GBytes *icn_export_write (const IcnPicture *picture, const char *metadata, IcnExport format,
                          GError **error);

/* Saves atomically, in the format that the extension names. */
gboolean icn_export_save (const IcnPicture *picture, const char *metadata, const char *path,
                          GError **error);
