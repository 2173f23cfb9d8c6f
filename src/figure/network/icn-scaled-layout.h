/* A layout on a page at one zoom: the level of detail, and the sizes and wires in pixels. */
#pragma once

#include "figure/layout/icn-layout.h"
#include "figure/network/icn-track.h"

/* Up to this many wires are drawn individually at almost any zoom. */
#define ICN_FEW_WIRES 2000
#define ICN_KEY_LINE_PIXELS 18

typedef enum
{
  ICN_DETAIL_OVERVIEW, /* links coloured by load, and nodes that are close together drawn as one */
  ICN_DETAIL_MARKS,    /* flits as marks on links */
  ICN_DETAIL_CLOSE_UP, /* every lane, slot and flit */
} IcnDetail;

typedef struct
{
  guint32 wire;
  guint first_point, n_points;
  double length;
  double rears[2], fronts[2]; /* of the tracks of its forward and its backward channel */
} IcnShownWire;

typedef struct
{
  const IcnLayout *layout; /* borrowed */
  IcnViewport viewport;
  IcnDetail detail;
  double node_radius; /* of a node that is not a box */
  double slot;        /* the size of a buffer's slot, or of a mark */
  double line_width;

  GArray *wires;          /* IcnShownWire: those that can be seen; none in an overview */
  GArray *channels;       /* guint32: the channels of those wires */
  GArray *points;         /* IcnPoint */
  guint32 *shown_of_wire; /* an index in wires, or ICN_NONE */
} IcnScaledLayout;

/* A @node_radius other than 0 sets the size of the nodes, and rules out a close-up. */
IcnScaledLayout *icn_scaled_layout_new (const IcnLayout *layout, const IcnViewport *viewport,
                                        double node_radius);
void icn_scaled_layout_free (IcnScaledLayout *self);

/* Returns the viewport that shows all of @layout on a page of this size. */
IcnViewport icn_scaled_layout_fit (const IcnLayout *layout, double width, double height);

/* Returns the scale at which a slot is @slot_pixels across. */
double icn_scaled_layout_find_scale (const IcnLayout *layout, double slot_pixels);

/* Returns the least scale that gives a close-up. */
double icn_scaled_layout_find_close_up_scale (const IcnLayout *layout);

IcnPoint icn_scaled_layout_locate (const IcnScaledLayout *self, guint32 node);
IcnBox icn_scaled_layout_get_node_box (const IcnScaledLayout *self, guint32 node);
double icn_scaled_layout_get_node_rounding (const IcnScaledLayout *self, guint32 node);
gboolean icn_scaled_layout_shows_node (const IcnScaledLayout *self, guint32 node);

/* Returns FALSE if @channel has no wire, or if its wire is not visible. */
gboolean icn_scaled_layout_get_track (const IcnScaledLayout *self, guint32 channel,
                                      IcnTrack *track);

/* Returns how far to the right of the middle of @track the VC @vc runs. It may be fractional. */
double icn_scaled_layout_get_vc_offset (const IcnScaledLayout *self, const IcnTrack *track,
                                        double vc);

/* Returns the same for the channel as a whole. */
double icn_scaled_layout_get_channel_offset (const IcnScaledLayout *self, const IcnTrack *track);

/* Returns where a lane that is @across from the middle of @channel meets the outline of the node
 * that it leaves, as a distance along its track: 0, or less at a round node. */
double icn_scaled_layout_find_lane_start (const IcnScaledLayout *self, guint32 channel,
                                          double across);

/* Returns how far along @track the arrow of @channel ends: before its buffer, where that is shown.
 */
double icn_scaled_layout_get_arrow_tip (const IcnScaledLayout *self, guint32 channel,
                                        const IcnTrack *track);

/* Draws the whole of @channel at any level of detail, if it can be seen. */
void icn_scaled_layout_draw_channel (const IcnScaledLayout *self, guint32 channel,
                                     const IcnPen *pen, IcnScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnScaledLayout, icn_scaled_layout_free)
