/* Where a network's nodes and wires lie, in units in which neighbouring nodes are about 1 apart.
 *
 * The nodes are the routers; then, unless the network is direct, the terminals; then, where the
 * drawing has inputs and outputs apart, the terminals again as outputs. */
#pragma once

#include "engine/drawing/icn-drawing-keys.h"
#include "engine/scenario/icn-setup.h"
#include "figure/scene/icn-geometry.h"

/* A close-up shows at most this many slots of a buffer, and flits of a source's queue. */
#define ICN_MAX_SHOWN_SLOTS 12
#define ICN_SHOWN_QUEUE_FLITS 4
#define ICN_MAX_WIRE_POINTS 44
#define ICN_MAX_SHUFFLE_FIGURE_NODES 16 /* a larger shuffle network is drawn on a circle */

/* A row of flits that sticks out from a node, away from any wire. */
typedef struct
{
  float angle;
  guint setback; /* in slots: how much further out than usual it begins in a close-up */
} IcnSpur;

typedef struct
{
  IcnPoint centre;
  IcnPoint home;      /* where it was before any dragging */
  IcnPoint half_size; /* of a switch that is drawn as a box with ports; else 0 */
  IcnBox name_area;   /* of such a switch, from its centre: where no connection runs */
  float free_angle;   /* the middle of the widest gap between its wires */
  float label_angle;  /* and of the next widest */
  IcnSpur queue;
  IcnSpur exit; /* in a direct network, for flits on their way to the terminal */
} IcnNode;

typedef enum
{
  ICN_WIRE_PLAIN,  /* straight, or an arc of height bend */
  ICN_WIRE_LOOP,   /* out past both ends, and back alongside at the distance bend */
  ICN_WIRE_PORTED, /* from port to port, leaving and entering along the axis */
} IcnWireStyle;

/* A cable: a link, or a terminal's channels. */
typedef struct
{
  guint32 from, to;          /* nodes */
  guint32 forward, backward; /* channels; backward may be ICN_NONE */
  IcnWireStyle style;
  double bend;     /* to the right, seen from the node "from" */
  double shoulder; /* if not 0, a bent wire reaches its height this far from each end, and runs
                      level between */
  gboolean arched; /* its textbook drawing has set the bend */
  IcnPoint from_port, to_port; /* from the centres */
  IcnPoint axis; /* of a loop that ends in another row: the direction in which it runs back */
  float from_setback, to_setback; /* in slots: how far from each centre the buffer there ends */
  float from_gap, to_gap;         /* the angle to the nearest other wire there */
} IcnWire;

typedef struct
{
  IcnNetwork *network;
  guint choice; /* of the key "layout" */
  guint n_nodes, n_wires;
  IcnNode *nodes;
  IcnWire *wires;
  guint32 *wire_of_channel; /* ICN_NONE for a terminal's channel in a direct network */
  gboolean separate_ends;   /* terminals are drawn twice */
  gboolean squared;         /* a flat grid: square routers, and queues in rows */
  gboolean crosspoints;     /* the one switch is drawn as a grid of crosspoints */
  double
      host_pitch;  /* between the hosts of a switch, in a cluster that is drawn in levels; else 0 */
  double port_gap; /* the length of a ported wire along its axis, at the least */

  /* Set by icn_layout_arrange(). */
  IcnBox bounds;
  guint n_vcs, n_slots; /* n_slots of each buffer are shown */
  guint n_exit_flits;   /* that can be on their way along a node's exit */
  guint n_link_flits;   /* and along a link, as far as a close-up makes room for them */
  guint name_length;    /* in characters: of the last terminal's label */
  guint n_key_lines;    /* that the scenario's own marks need under the drawing */
  double slot;          /* the size of a buffer's slot in a close-up */
  double router_slots;  /* and of a router, in slots */
} IcnLayout;

/* Lays out the network of @setup by its key "layout". May take seconds. */
IcnLayout *icn_layout_new (const IcnSetup *setup, GCancellable *cancellable, GError **error);
IcnLayout *icn_layout_copy (const IcnLayout *self);
void icn_layout_free (IcnLayout *self);

/* Whether icn_layout_new() would give this layout again for @setup. */
gboolean icn_layout_serves (const IcnLayout *self, const IcnSetup *setup);

/* Moves the nodes that the key "positions" names, bends wires round nodes, and sizes the buffers.
 */
gboolean icn_layout_arrange (IcnLayout *self, const IcnSetup *setup, GError **error);

/* Moves one node, as it is dragged. */
void icn_layout_move_node (IcnLayout *self, guint32 node, IcnPoint centre);

/* Returns the network of @setup for editing or writing, with every node where this layout has it.
 * Latencies that come from the cables are left out. */
IcnDrawing *icn_layout_make_drawing (const IcnLayout *self, const IcnSetup *setup);

/* Returns the value of the key "positions" for the nodes that were moved; NULL if none were. */
char *icn_layout_spell_positions (const IcnLayout *self);

/* Returns the router or the terminal that @node stands for, or ICN_NONE. It can be both. */
guint32 icn_layout_get_router (const IcnLayout *self, guint32 node);
guint32 icn_layout_get_terminal (const IcnLayout *self, guint32 node);

/* Returns the node at which a terminal sends, or at which it receives. */
guint32 icn_layout_get_source_node (const IcnLayout *self, guint32 terminal);
guint32 icn_layout_get_sink_node (const IcnLayout *self, guint32 terminal);

/* Whether it is a flat grid with links that wrap round. */
gboolean icn_layout_has_flat_loops (const IcnLayout *self);

/* Whether the network's groups are arranged round a circle. */
static inline gboolean
icn_layout_is_in_groups (const IcnLayout *self)
{
  return self->choice == ICN_LAYOUT_AUTO
         && (self->network->form == ICN_FORM_DRAGONFLY || self->network->form == ICN_FORM_SLIM_FLY);
}

/* Whether it is a shuffle network that is too large for its textbook figure. */
static inline gboolean
icn_layout_is_large_shuffle (const IcnLayout *self)
{
  return self->n_nodes > ICN_MAX_SHUFFLE_FIGURE_NODES
         && (self->network->form == ICN_FORM_SHUFFLE_EXCHANGE
             || self->network->form == ICN_FORM_DE_BRUIJN);
}

char *icn_layout_label_node (const IcnLayout *self, IcnLabels labels, guint32 node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnLayout, icn_layout_free)
