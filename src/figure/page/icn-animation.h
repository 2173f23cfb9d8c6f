/* A range of cycles of any view, as the frames of one picture. */
#pragma once

#include "figure/page/icn-figure-data.h"

#define ICN_MAX_ANIMATION_CYCLES 500

/* Refuses a range of more than ICN_MAX_ANIMATION_CYCLES. */
gboolean icn_animation_check_range (guint32 first_cycle, guint32 last_cycle, GError **error);

/* Draws from the current cycle of @figure_data up to @last_cycle, or to the end of the run. With
 * @glides, flits move smoothly in a small network. Refuses too many cycles or shapes. */
IcnPicture *icn_animation_draw (IcnFigureData *figure_data, guint32 last_cycle,
                                const IcnPageOptions *options, gboolean glides,
                                GCancellable *cancellable, GError **error);
