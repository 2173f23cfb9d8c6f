/* The steps of a layout, for the files of this folder and the sheet. */
#pragma once

#include "figure/layout/icn-layout.h"

/* Places the nodes as the network's form is drawn in textbooks. Returns FALSE if it has none. */
gboolean icn_textbook_place (IcnLayout *self);

/* Places the nodes at @coordinates (x, y), scaled and nudged so that neighbours are about 1 apart.
 */
void icn_spacing_place (IcnLayout *self, const double *coordinates);

/* Bends the wires that are parallel, or would cross a node. */
void icn_wires_bend (IcnLayout *self);

/* Finds the nodes' free angles and setbacks, the size of a slot, and the bounds. */
void icn_wires_measure (IcnLayout *self);

typedef enum
{
  ICN_TRACE_PLAIN,
  ICN_TRACE_CLOSE_UP, /* with straight ends that are long enough for buffers */
} IcnTraceMode;

/* Fills @points with the middle line of @wire, from centre or port to centre or port. Returns how
 * many they are. */
guint icn_wires_trace (const IcnLayout *self, const IcnWire *wire, IcnTraceMode mode,
                       IcnPoint points[ICN_MAX_WIRE_POINTS]);
