/* The path through a router, from the end of one track to the start of the next. */
#pragma once

#include "figure/network/icn-scaled-layout.h"

#define ICN_PASSAGE_POINTS 4
#define ICN_PASSAGE_WHOLE_CHANNEL G_MAXUINT /* in place of a VC */

/* One end of a passage: a track, and how far to the right of its middle. */
typedef struct
{
  const IcnTrack *track;
  double across;
} IcnPassageEnd;

/* The path turns at a crossbar's crosspoint, runs along the middle of a bus, and turns round in a
 * switch that it leaves on the side where it entered. Two of the points may be the same. */
void icn_passage_trace (const IcnScaledLayout *scaled, guint32 router, IcnPassageEnd input,
                        IcnPassageEnd output, IcnPoint points[ICN_PASSAGE_POINTS]);

/* Draws the passage between two channels, in the VCs given. Only a switch
 * with ports shows one. */
void icn_passage_draw (const IcnScaledLayout *scaled, guint32 input, guint input_vc, guint32 output,
                       guint output_vc, const IcnPen *pen, IcnScene *scene);
