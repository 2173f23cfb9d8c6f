/* A drawing as its editor shows it: plain parts on a grid, with no buffers. A target is a node of
 * the drawing, or with ICN_TARGET_CHANNEL one of its links. */
#pragma once

#include "engine/drawing/icn-drawing.h"
#include "figure/scene/icn-scene.h"

#define ICN_GRID_STEP 0.25 /* of a link's length */

typedef struct
{
  IcnTarget selection;
  guint32 link_start; /* the node from which a link is being drawn, or ICN_NONE */
  IcnSite link_end;
  gboolean grid;
} IcnDrawingMarks;

static inline IcnPoint
icn_point_from_site (IcnSite site)
{
  return (IcnPoint){ site.x, -site.y };
}

IcnViewport icn_drawing_view_fit (const IcnDrawing *drawing, double width, double height);
void icn_drawing_view_draw (const IcnDrawing *drawing, const IcnDrawingMarks *marks,
                            const IcnViewport *viewport, IcnScene *scene);
