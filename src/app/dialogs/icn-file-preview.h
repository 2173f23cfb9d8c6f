/* Shows the start of the file to which the document would be converted, and what the conversion
 * would lose, or else why it is impossible. The signal "checked" says whether it is possible. */
#pragma once

#include <adwaita.h>

#include "figure/files/icn-conversion.h"
#include "session/icn-document.h"

#define ICN_TYPE_FILE_PREVIEW (icn_file_preview_get_type ())
G_DECLARE_FINAL_TYPE (IcnFilePreview, icn_file_preview, ICN, FILE_PREVIEW, AdwBin)

void icn_file_preview_show (IcnFilePreview *self, const IcnDocument *document,
                            const char *extension, gboolean allows_outside);

/* Converts @document on a thread, and saves it at @path. @done gets a GTask whose pointer is the
 * IcnConversion, and whose name is @path. */
void icn_file_preview_save (gpointer source, const IcnDocument *document, const char *path,
                            gboolean allows_outside, GAsyncReadyCallback done);
