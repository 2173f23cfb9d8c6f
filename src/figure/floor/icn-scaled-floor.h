/* Where the parts of the Floor view lie on a page. The floor is to scale, in metres from its top
 * left corner. The front of one cabinet and the key stand in a column at the right, which does not
 * move. */

#pragma once

#include "engine/placement/icn-placement.h"
#include "figure/scene/icn-scene.h"

#define ICN_FLOOR_ROUTE_POINTS 8

/* A point of the cable trays, which run along the aisle below each row, and across between the
 * cabinets. Post 2c is at the cabinet of column c, and post 2c + 1 in the gap after it. */
typedef struct
{
  guint post, row;
} IcnTrayPoint;

typedef struct
{
  const IcnPlacement *placement; /* borrowed */
  IcnViewport viewport;
  guint32 front_cabinet;
  IcnBox floor_area, side_area, front; /* the last holds the slots */
  double pitch, row_pitch;             /* in pixels */
  gboolean shows_routers;              /* the cabinets on the floor are large enough for that */
} IcnScaledFloor;

IcnViewport icn_scaled_floor_fit (const IcnPlacement *placement, double width, double height);

/* Returns the viewport of a figure @width pixels wide, or with 0 as wide as suits it. */
IcnViewport icn_scaled_floor_fit_figure (const IcnPlacement *placement, double width);

/* Returns the cabinet that is selected, or holds the selected router; else ICN_NONE. */
guint32 icn_scaled_floor_find_selected_cabinet (const IcnPlacement *placement, IcnTarget selection);

/* With ICN_NONE, the front of cabinet 0 is shown. */
IcnScaledFloor icn_scaled_floor_make (const IcnPlacement *placement, const IcnViewport *viewport,
                                      guint32 front_cabinet);

IcnBox icn_scaled_floor_get_place (const IcnScaledFloor *self, guint32 place);

/* Return the box of @slot in its cabinet on the floor, and in the front. */
IcnBox icn_scaled_floor_get_slot (const IcnScaledFloor *self, guint32 slot);
IcnBox icn_scaled_floor_get_front_slot (const IcnScaledFloor *self, guint32 slot);

/* Returns the strip of a cabinet's @box that has its number. */
IcnBox icn_scaled_floor_get_name_plate (const IcnScaledFloor *self, IcnBox box);
/* The fraction of a router's width, at its left, for cables and flits. The rest is for its name. */
#define ICN_FLOOR_DOCK_SHARE 0.3

IcnPoint icn_scaled_floor_locate_router (const IcnScaledFloor *self, guint32 router);
IcnPoint icn_scaled_floor_locate_tray (const IcnScaledFloor *self, IcnTrayPoint point);

/* Fills in the route between two cabinets: along a row, across, and along the other row. */
void icn_scaled_floor_find_way (const IcnPlacement *placement, guint32 from, guint32 to,
                                IcnTrayPoint corners[4]);

/* Fills @points with the route of a link's @channel between its routers. Returns their number. */
guint icn_scaled_floor_trace (const IcnScaledFloor *self, guint32 channel,
                              IcnPoint points[ICN_FLOOR_ROUTE_POINTS]);

/* Return the place whose part of the floor @point is in, and the slot shown there; or ICN_NONE. */
guint32 icn_scaled_floor_find_place (const IcnScaledFloor *self, IcnPoint point);
guint32 icn_scaled_floor_find_slot (const IcnScaledFloor *self, IcnPoint point);

/* Returns the router or the cabinet at @point. */
IcnTarget icn_scaled_floor_pick (const IcnScaledFloor *self, IcnPoint point);
