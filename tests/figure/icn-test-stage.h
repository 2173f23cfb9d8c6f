/* A scenario at one cycle, laid out and ready to be drawn. */
#pragma once

#include "figure/network/icn-draw.h"
#include "icn-test-variants.h"

/* The canvas of the window on a 1280 × 720 projector. */
#define ICN_TEST_WIDTH 680
#define ICN_TEST_HEIGHT 560

typedef struct
{
  char *keys;
  IcnSetup *setup;
  IcnLayout *layout;
  IcnHistory *history;
  IcnMoment *moment;
} IcnTestStage;

/* The keys are those of icn_test_setup_new(). It begins at cycle 0. */
IcnTestStage *icn_test_stage_new (const char *format, ...) G_GNUC_PRINTF (1, 2);
void icn_test_stage_free (IcnTestStage *self);
void icn_test_stage_seek (IcnTestStage *self, guint32 cycle);

/* Return scaled layouts that show the whole network: on the projector, or close up on a page to
 * suit. */
IcnScaledLayout *icn_test_stage_fit (const IcnTestStage *self);
IcnScaledLayout *icn_test_stage_close_up (const IcnTestStage *self);

IcnScene *icn_test_stage_draw_base (const IcnTestStage *self, const IcnScaledLayout *scaled);

/* @glide may be NULL. */
IcnScene *icn_test_stage_draw_traffic (const IcnTestStage *self, const IcnScaledLayout *scaled,
                                       const IcnGlide *glide);

static inline const IcnShape *
icn_test_get_shape (const IcnScene *scene, guint index)
{
  return &g_array_index (scene->shapes, IcnShape, index);
}

/* Whether @shape is the body of a flit, and not its letter or a lane that it holds. */
gboolean icn_test_is_flit (const IcnShape *shape);

/* Whether any part of the line through @points is in @box. */
gboolean icn_test_line_meets_box (const IcnPoint *points, guint n_points, IcnBox box);

guint icn_test_count_texts (const IcnScene *scene, const char *text);

/* These fail the test, and name the scenario by @keys. */
void icn_test_assert_texts_apart (const IcnScene *scene, const char *keys);
void icn_test_assert_inside (const IcnScene *scene, IcnBox page, const char *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnTestStage, icn_test_stage_free)
