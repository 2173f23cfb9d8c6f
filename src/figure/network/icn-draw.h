/* The Network view has two layers: the base, which changes only with the zoom, the faults and the
 * link loads, and the moving traffic on top. */
#pragma once

#include "figure/network/icn-scaled-layout.h"
#include "figure/run/icn-moment.h"
#include "figure/views/icn-highlights.h"

/* Whether the base shows link loads, and so changes as the run goes on. */
gboolean icn_draw_base_shows_load (const IcnScaledLayout *scaled, const IcnHighlights *highlights);

void icn_draw_base (const IcnScaledLayout *scaled, const IcnMoment *moment,
                    const IcnHighlights *highlights, IcnScene *scene);

/* @glide may be NULL. */
void icn_draw_traffic (const IcnScaledLayout *scaled, IcnMoment *moment,
                       const IcnHighlights *highlights, const IcnGlide *glide, IcnScene *scene);

/* What the drawing simplifies or marks, which its key must explain. */
typedef struct
{
  guint most_nodes;              /* that are drawn as one */
  gboolean hooks;                /* stand for wrap-around links */
  gboolean pools, recovery_lane; /* are marked */
} IcnOverviewKey;

/* The parts of the two layers. */
IcnOverviewKey icn_draw_overview (const IcnScaledLayout *scaled, const IcnSim *sim,
                                  const IcnHopMap *distances, IcnScene *scene);
void icn_draw_embedded_links (const IcnScaledLayout *scaled, const IcnEmbedding *embedding,
                              IcnScene *scene);
void icn_draw_overlay_badges (const IcnScaledLayout *scaled, const IcnSetup *setup,
                              IcnScene *scene);
IcnInk icn_draw_choose_hop_ink (const IcnHopMap *map, guint32 hops);
void icn_draw_key (const IcnScaledLayout *scaled, const IcnSetup *setup, IcnOverviewKey overview,
                   const IcnSim *loaded, IcnScene *scene);
void icn_draw_labels (const IcnScaledLayout *scaled, IcnLabels labels, IcnScene *scene);
void icn_draw_round (const IcnScaledLayout *scaled, const IcnSim *sim, IcnScene *scene);
void icn_draw_optical_nodes (const IcnScaledLayout *scaled, const IcnSim *sim, IcnScene *scene);
void icn_draw_highlights (const IcnScaledLayout *scaled, IcnMoment *moment,
                          const IcnHighlights *highlights, IcnScene *scene);
void icn_draw_lanes (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene);
void icn_draw_connection (const IcnScaledLayout *scaled, guint32 from_lane, guint32 to_lane,
                          guint64 serial, IcnScene *scene);
void icn_draw_faults (const IcnScaledLayout *scaled, const IcnRouting *routing, IcnScene *scene);

/* The mark of what has failed, or is lost. */
void icn_draw_cross (IcnPoint centre, double half, IcnTarget target, IcnScene *scene);
void icn_draw_absorbing_turns (const IcnScaledLayout *scaled, const IcnRouting *routing,
                               IcnScene *scene);
void icn_draw_stores (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene);
void icn_draw_acknowledgements (const IcnScaledLayout *scaled, IcnMoment *moment,
                                const IcnGlide *glide, IcnScene *scene);
void icn_draw_groups (const IcnScaledLayout *scaled, IcnScene *scene);
void icn_draw_group_names (const IcnScaledLayout *scaled, IcnScene *scene);
void icn_draw_pools (const IcnScaledLayout *scaled, const IcnSimConfig *config, IcnScene *scene);
void icn_draw_token (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene);
void icn_draw_deadlock (const IcnScaledLayout *scaled, IcnMoment *moment, IcnScene *scene);

/* Returns the load of the busier direction of @wire since cycle 0, in flits per cycle. */
double icn_draw_measure_load (const IcnSim *sim, const IcnWire *wire);
