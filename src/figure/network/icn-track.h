/* One channel on the page, along the middle of its wire, from the edge of a node to the next. */
#pragma once

#include "figure/scene/icn-scene.h"

typedef struct
{
  const IcnPoint *points; /* of the wire */
  guint n_points;
  gboolean reversed; /* the channel runs from the last to the first */
  gboolean two_way;
  gboolean keeps_left; /* its marks are on the left, outside a tight turn */
  double length;
  double rear;  /* how far along it flits are clear of the wires on either side */
  double front; /* how far along it the front of its buffer is */

  /* The lanes of a loop move together as it turns, so that it looks like one cable. Starting at
   * "stub" from either end, they narrow over the length "turn" to the fraction "narrowing". For
   * other wires, turn is 0. */
  double stub, turn, narrowing;
} IcnTrack;

/* Returns the point that is @along the track and @across to its right, and there the @direction of
 * travel, unless that is NULL. */
IcnPoint icn_track_locate (const IcnTrack *track, double along, double across, IcnPoint *direction);

/* Draws the part of @track between two distances along it, @across to its right. */
void icn_track_draw (const IcnTrack *track, double from, double to, double across,
                     const IcnPen *pen, IcnScene *scene);

/* Draws an arrowhead of @length whose tip is at that point of @track. */
void icn_track_draw_arrowhead (const IcnTrack *track, double along, double across, double length,
                               IcnInk ink, IcnScene *scene);
