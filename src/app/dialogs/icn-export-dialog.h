/* The dialog that previews a figure of the present cycle or of a range, or the document in another
 * format, and saves it. It emits "saved" with the path, and then closes. */
#pragma once

#include <adwaita.h>

#include "figure/page/icn-figure.h"
#include "session/icn-workspace.h"

#define ICN_TYPE_EXPORT_DIALOG (icn_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (IcnExportDialog, icn_export_dialog, ICN, EXPORT_DIALOG, AdwWindow)

/* @view and @viewport are those on the screen. @near is as for icn_chooser_save(). */
GtkWindow *icn_export_dialog_new (GtkWindow *parent, IcnWorkspace *workspace,
                                  const IcnViewKind *view, const IcnViewport *viewport,
                                  const char *near);
