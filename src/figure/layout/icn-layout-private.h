/* The steps of a layout, for the files of this folder and the sheet. */
#pragma once

#include "figure/layout/icn-layout.h"

#define ICN_WIRE_CLEARANCE 0.42 /* between a wire and the centre of a node that it passes */
#define ICN_ARROW_SLOTS 1.4     /* before a buffer */

IcnBox icn_layout_find_node_bounds (const IcnLayout *self);

/* Places the nodes as the network's form is drawn in textbooks. Returns FALSE if it has none. */
gboolean icn_textbook_place (IcnLayout *self);

void icn_switches_place_fat_tree (IcnLayout *self);
void icn_switches_place_stages (IcnLayout *self);
void icn_switches_place_crossbar (IcnLayout *self);
void icn_switches_place_bus (IcnLayout *self);

/* Places the nodes at @coordinates (x, y), scaled and nudged so that neighbours are about 1 apart.
 */
void icn_spacing_place (IcnLayout *self, const double *coordinates);

/* Stretches a wide drawing in rows, to leave room for the wires between them. */
void icn_spacing_part_rows (IcnLayout *self);

/* Nudges nodes off the straight wires that would cross them. */
void icn_spacing_clear_wires (IcnLayout *self);

/* Bends the wires that are parallel, or would cross a node. */
void icn_bends_choose (IcnLayout *self);

/* Finds the nodes' free angles, the wires' setbacks, the size of a slot, and the bounds. */
void icn_room_measure (IcnLayout *self);

typedef enum
{
  ICN_TRACE_PLAIN,
  ICN_TRACE_CLOSE_UP, /* with straight ends that are long enough for buffers */
} IcnTraceMode;

/* Returns how far a loop runs straight from the centres of its nodes in a close-up. */
double icn_wires_measure_stub (const IcnLayout *self, const IcnWire *wire);

/* Fills @points with the middle line of @wire, from centre or port to centre or port. Returns how
 * many they are. */
guint icn_wires_trace (const IcnLayout *self, const IcnWire *wire, IcnTraceMode mode,
                       IcnPoint points[ICN_MAX_WIRE_POINTS]);
