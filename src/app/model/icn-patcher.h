/* Works the document's permutation bench: it turns clicks into connections and switch settings, and
 * moves through the passes or steps. It emits "changed". */

#pragma once

#include "app/model/icn-document.h"
#include "figure/bench/icn-bench-view.h"

#define ICN_TYPE_PATCHER (icn_patcher_get_type ())
G_DECLARE_FINAL_TYPE (IcnPatcher, icn_patcher, ICN, PATCHER, GObject)

IcnPatcher *icn_patcher_new (IcnDocument *document);

/* Whether the Permutation view is on show. */
void icn_patcher_set_shown (IcnPatcher *self, gboolean shown);
gboolean icn_patcher_is_shown (const IcnPatcher *self);

IcnBenchFocus icn_patcher_get_focus (const IcnPatcher *self);

/* An input is chosen, and then an output is connected to it. A switch goes to its next state, and a
 * stage between straight and crossed. Anything else lets go of the input. */
void icn_patcher_click (IcnPatcher *self, IcnTarget target);

/* It pauses. A frame that does not exist is the nearest that does. */
void icn_patcher_seek (IcnPatcher *self, int frame);
void icn_patcher_toggle_playing (IcnPatcher *self);
gboolean icn_patcher_is_playing (const IcnPatcher *self);

/* Sets the permutation, and then plays it. */
void icn_patcher_demonstrate (IcnPatcher *self, const char *permutation);
