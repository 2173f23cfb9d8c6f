/* Presentation mode, in which the magnified view fills the screen and follows a remote control. */
#pragma once

#include "app/icn-shell.h"

#define ICN_TYPE_PRESENTER (icn_presenter_get_type ())
G_DECLARE_FINAL_TYPE (IcnPresenter, icn_presenter, ICN, PRESENTER, GObject)

/* Returns a presenter that @shell owns. @curtain is a hidden widget that can cover the window. */
IcnPresenter *icn_presenter_add (IcnShell *shell, GtkWidget *curtain);

/* Returns whether the presentation has handled the key. */
gboolean icn_presenter_run_key (IcnPresenter *self, guint keyval, gboolean typing);
