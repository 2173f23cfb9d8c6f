/* A range of cycles of any view, as the frames of one picture. */
#pragma once

#include "figure/views/icn-subject.h"

#define ICN_MAX_FILM_CYCLES 500

/* Draws from the cycle that @subject is at up to @last_cycle, or to the end of the run. With
 * @glides, flits move smoothly in a small network. Refuses a range that is too long or too rich. */
IcnPicture *icn_film_draw (IcnSubject *subject, guint32 last_cycle, const IcnPrint *print,
                           gboolean glides, GCancellable *cancellable, GError **error);
