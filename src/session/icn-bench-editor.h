/* Edits the document's permutation bench. It turns clicks into connections and switch settings, and
 * moves through the passes or steps. It emits "changed". */

#pragma once

#include "figure/bench/icn-bench-view.h"
#include "session/icn-document.h"

#define ICN_TYPE_BENCH_EDITOR (icn_bench_editor_get_type ())
G_DECLARE_FINAL_TYPE (IcnBenchEditor, icn_bench_editor, ICN, BENCH_EDITOR, GObject)

IcnBenchEditor *icn_bench_editor_new (IcnDocument *document);

/* Whether the Permutation view is visible. */
void icn_bench_editor_set_shown (IcnBenchEditor *self, gboolean shown);
gboolean icn_bench_editor_is_shown (const IcnBenchEditor *self);

IcnBenchFocus icn_bench_editor_get_focus (const IcnBenchEditor *self);

/* A click on an input chooses it, and a click on an output then connects the two. A switch goes to
 * its next state, and a stage alternates between straight and crossed. Any other click deselects
 * the input. */
void icn_bench_editor_click (IcnBenchEditor *self, IcnTarget target);

/* Pauses at @frame, or at the nearest frame that exists. */
void icn_bench_editor_seek (IcnBenchEditor *self, int frame);
void icn_bench_editor_toggle_playing (IcnBenchEditor *self);
gboolean icn_bench_editor_is_playing (const IcnBenchEditor *self);

/* Sets the permutation, and then plays it. */
void icn_bench_editor_demonstrate (IcnBenchEditor *self, const char *permutation);
