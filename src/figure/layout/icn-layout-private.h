/* The steps of a layout, for the files of this folder and IcnScaledLayout. */
#pragma once

#include "figure/layout/icn-layout.h"

#define ICN_WIRE_CLEARANCE 0.42 /* between a wire and the centre of a node that it passes */
#define ICN_MAX_BENT_WIRES 100000
#define ICN_FLAT_LOOP_BEND 0.5
#define ICN_ARROW_SLOTS 1.4     /* before a buffer */
#define ICN_LANE_GAP_SLOTS 0.12 /* between a wire's middle and its lanes */
#define ICN_QUEUE_GAP_SLOTS 0.9 /* from a node's outline to the middle of its first queued flit */

IcnBox icn_layout_find_node_bounds (const IcnLayout *self);

/* Places the nodes as the network's form is drawn in textbooks. Returns FALSE if it has none. */
gboolean icn_textbook_place (IcnLayout *self);

/* Returns how many grid dimensions of size above 1 come before the dimension of @wire. */
guint icn_textbook_rank_dimension (const IcnLayout *self, const IcnWire *wire);

/* Finds the step on the page for each dimension of @lattice. Returns how many have size above 1. */
guint icn_textbook_project (const IcnLattice *lattice, gboolean wraps, IcnPoint *steps);

/* Returns the least distance between routers that leaves room for their terminals, and puts the
 * terminals there. */
double icn_machines_measure_cell (const IcnNetwork *network);
void icn_machines_surround_routers (IcnLayout *self);

void icn_machines_place_groups (IcnLayout *self);
void icn_machines_place_flattened (IcnLayout *self);
void icn_machines_place_kns (IcnLayout *self);
void icn_machines_place_fused_kns (IcnLayout *self);
void icn_machines_place_nin (IcnLayout *self);

void icn_classics_place_illiac (IcnLayout *self);
void icn_classics_place_ccc (IcnLayout *self);
void icn_classics_place_shuffle_exchange (IcnLayout *self);
void icn_classics_place_de_bruijn (IcnLayout *self);

/* Returns FALSE, having placed nothing, unless the network is a tree of switches with named hosts.
 */
gboolean icn_levels_place (IcnLayout *self);

void icn_switches_place_fat_tree (IcnLayout *self);
void icn_switches_place_stages (IcnLayout *self);
void icn_switches_place_crossbar (IcnLayout *self);
void icn_switches_place_bus (IcnLayout *self);

/* Places the nodes at @coordinates (x, y), scaled and adjusted so that neighbours are about 1
 * apart. With @keeps_shape, the drawing is enlarged first, so that fewer nodes have to move. */
void icn_spacing_place (IcnLayout *self, const double *coordinates, gboolean keeps_shape);

/* Stretches a wide drawing in rows, to leave room for the wires between them. */
void icn_spacing_part_rows (IcnLayout *self);

/* Nudges nodes off the straight wires that would cross them. */
void icn_spacing_clear_wires (IcnLayout *self);

/* Bends the wires that are parallel, or would cross a node. */
void icn_bends_choose (IcnLayout *self);

/* Returns a bend, as a fraction of the wire's length, that takes a wire of a textbook figure past
 * the nodes that are in line with it. It does not examine any node. */
double icn_bends_estimate (const IcnLayout *self, const IcnWire *wire);

/* Finds the nodes' free angles, the wires' setbacks, the size of a slot, and the bounds. */
void icn_room_measure (IcnLayout *self);

/* Turns queues aside and makes the slot smaller, until nothing in a close-up overlaps. */
void icn_crowding_relieve (IcnLayout *self);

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
