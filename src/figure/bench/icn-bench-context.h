/* What the drawings of the Permutation view share. Positions are in pixels at scale 1. Anything
 * that is off the page or too small to read is left out. */

#pragma once

#include "engine/permutation/icn-bench-frame.h"
#include "figure/bench/icn-bench-view.h"

#define ICN_BENCH_PITCH 30.0 /* from one terminal to the next */
#define ICN_BENCH_PATH_WIDTH 2.6

typedef struct
{
  const IcnSetup *setup;
  const IcnBench *bench;
  const IcnBenchFrame *frame;
  const IcnViewport *viewport;
  IcnScene *scene;
  double half_terminal; /* see icn_bench_measure_terminal() */
  guint32 source;
  gboolean fading; /* the source has a path, so the others are grey */
} IcnBenchContext;

/* One kind of drawing. */
typedef struct
{
  IcnBox (*measure) (const IcnSetup *setup);
  void (*draw) (const IcnBenchContext *context);
} IcnBenchDrawing;

extern const IcnBenchDrawing icn_bench_stages, icn_bench_crossbar, icn_bench_mapping;

/* Returns half the width of a terminal's box. */
double icn_bench_measure_terminal (const IcnSetup *setup);

/* Returns the ink of the paths from @source. */
IcnInk icn_bench_context_get_ink (const IcnBenchContext *self, guint32 source);

void icn_bench_context_add_line (const IcnBenchContext *self, const IcnPoint *points,
                                 guint n_points, IcnPen pen);
void icn_bench_context_add_box (const IcnBenchContext *self, IcnBox box, double radius, IcnPen pen);
void icn_bench_context_add_text (const IcnBenchContext *self, IcnPoint point, IcnFont font,
                                 const char *format, ...) G_GNUC_PRINTF (4, 5);

/* Adds a box or a dot with @text in it, in the colour of the paths from @source, or plain for
 * ICN_NONE. */
void icn_bench_context_add_badge (const IcnBenchContext *self, IcnBox box, double radius,
                                  const char *text, guint32 source, IcnTarget target);

/* Adds the terminal that @target names, with @prefix before its label. */
void icn_bench_context_add_terminal (const IcnBenchContext *self, IcnPoint centre,
                                     const char *prefix, IcnTarget target, guint32 source);

static inline gboolean
icn_bench_context_has_failed (const IcnBenchContext *self, guint32 router)
{
  return self->bench->failed != NULL
         && self->bench->failed[self->bench->network->n_channels + router];
}

/* Returns a new array with the connection that ends at each terminal, followed by the one that
 * starts at each terminal. An entry is ICN_NONE if there is none. */
guint32 *icn_bench_context_list_ends (const IcnBenchContext *self);

/* Whether the paths are drawn, rather than left for a student to draw. */
static inline gboolean
icn_bench_context_answers (const IcnBenchContext *self)
{
  return icn_scene_wants (self->scene, ICN_OMIT_ANSWER);
}
