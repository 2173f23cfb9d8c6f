/* The Floor view, in two layers: the cabinets with their cables, and the flits that move on them.
 */

#pragma once

#include "figure/floor/icn-scaled-floor.h"
#include "figure/network/icn-draw.h"

/* The cables of one kind in the fullest tray, and how thick they are drawn, in pixels. */
typedef struct
{
  guint n_cables;
  double thickness;
} IcnFullestTray;

void icn_floor_draw_base (const IcnScaledFloor *scaled, IcnLabels labels,
                          const IcnHighlights *highlights, IcnScene *scene);

void icn_floor_draw_faults (const IcnScaledFloor *scaled, const IcnRouting *routing,
                            IcnScene *scene);

/* Draws the faults so far too. @glide may be NULL. */
void icn_floor_draw_flits (const IcnScaledFloor *scaled, IcnMoment *moment,
                           const IcnHighlights *highlights, const IcnGlide *glide, IcnScene *scene);

/* The parts of the base. */
IcnFullestTray icn_floor_draw_trays (const IcnScaledFloor *scaled, IcnScene *scene);
void icn_floor_draw_side (const IcnScaledFloor *scaled, IcnLabels labels, IcnTarget selection,
                          IcnFullestTray fullest, IcnScene *scene);

/* Draws a slot in @box, with the name of its router where that fits. */
void icn_floor_draw_slot (const IcnScaledFloor *scaled, guint32 slot, IcnBox box, IcnLabels labels,
                          IcnTarget selection, IcnScene *scene);

IcnPen icn_floor_get_cable_pen (IcnCableKind kind);

/* Whether the cabinets are large enough for flits to be drawn. */
gboolean icn_floor_shows_flits (const IcnScaledFloor *scaled);
