/* Routers, terminals and the channels between them. A network never changes once it is built, so
 * its fields are read directly, from any thread. */
#pragma once

#include "engine/network/icn-unmodelled.h"

typedef struct IcnNetwork IcnNetwork;
typedef struct IcnGrid IcnGrid;

/* One direction of a link, or the way into or out of the network at a terminal. */
typedef struct
{
  guint32 from, to; /* routers; ICN_NONE at a terminal's end */
  guint32 link;     /* ICN_NONE on a terminal's channel */
  guint32 terminal; /* ICN_NONE on a link's channel */
  guint16 latency_cycles;
  guint8 heading; /* on a grid: 2 × dimension, plus 1 for the negative direction */
  guint8 wraps;   /* on a grid: it joins the two ends of its dimension */
} IcnChannel;

/* A cable between two routers. */
typedef struct
{
  guint32 from, to;
  guint32 forward, backward; /* channels; a one-way link has ICN_NONE for backward */
} IcnLink;

/* A router's inputs are consecutive channels, and its outputs are consecutive entries in the
 * network's outputs. In both, the links come first, in the order of adding, and then the
 * terminals. */
typedef struct
{
  guint32 first_input, n_inputs;
  guint32 first_output, n_outputs;
  guint32 level;    /* in a tree, the height above the leaves; in stages, the stage */
  guint32 terminal; /* the first that sends and receives here (its store), or ICN_NONE */
} IcnRouter;

typedef struct
{
  guint32 entry_router, exit_router; /* they differ in a multistage network */
  guint32 injection, ejection;       /* channels */
} IcnTerminal;

/* The textbook shape of a network, which decides how it is drawn. */
typedef enum
{
  ICN_FORM_FREE,
  ICN_FORM_GRID,
  ICN_FORM_CIRCLE,
  ICN_FORM_ILLIAC,
  ICN_FORM_CCC, /* a group is a cycle */
  ICN_FORM_SHUFFLE_EXCHANGE,
  ICN_FORM_DE_BRUIJN,
  ICN_FORM_STAR,
  ICN_FORM_TREE,     /* router 0 is the root, and the children of r are arity · r + 1 onwards */
  ICN_FORM_FAT_TREE, /* routers are numbered level by level, from the leaves */
  ICN_FORM_BUS,
  ICN_FORM_CROSSBAR,
  ICN_FORM_STAGES,    /* routers are numbered stage by stage */
  ICN_FORM_DRAGONFLY, /* see icn-dragonfly.h */
  ICN_FORM_SLIM_FLY,
  ICN_FORM_FLATTENED, /* each router links to all others in its lattice lines, in order */
  ICN_FORM_KNS,       /* see icn-kns.h */
  ICN_FORM_KNS_FUSED,
  ICN_FORM_NIN, /* see icn-nin.h */
} IcnForm;

/* Points at integer coordinates. If the sizes are X, Y, …, point x + X·y + … is at (x, y, …). */
typedef struct
{
  guint n_dimensions;
  guint sizes[ICN_MAX_DIMENSIONS];
} IcnLattice;

/* A column of identical switches in a multistage network. */
typedef struct
{
  guint32 first_switch;
  guint n_switches;
  guint n_inputs, n_outputs; /* of each switch */
  guint tag_weight; /* place value of the destination digit that picks the output; 0 for any */
} IcnStage;

/* Returns the channel from @router down towards @terminal, or ICN_NONE if the terminal is not below
 * the router. */
typedef guint32 (*IcnFindWayDown) (const IcnNetwork *network, guint32 router, guint32 terminal);

struct IcnNetwork
{
  guint n_routers, n_terminals, n_links;
  guint n_channels;
  guint n_inputs;    /* channels below this end at a router, and the others at a terminal */
  guint max_outputs; /* of any one router */
  IcnRouter *routers;
  IcnTerminal *terminals;
  IcnLink *links;
  IcnChannel *channels;
  guint32 *outputs;

  gboolean direct;        /* a terminal and its router are one node, with no link between them */
  gboolean shared_medium; /* a router is a bus, and carries one flit per cycle in total */
  gboolean has_one_way_links;

  /* Structure, for the routings, patterns and drawings that can use it. */
  IcnForm form;
  IcnGrid *grid;                /* or NULL */
  IcnLattice lattice;           /* where the terminals are; may have no dimensions, as in a NIN */
  guint concentration;          /* consecutive terminals per lattice point or router; else 0 */
  guint global_links;           /* of each router of a dragonfly */
  guint links_per_pair;         /* between each pair of a dragonfly's groups */
  guint n_subnet_levels;        /* of a KNS: 1 for crossbars, 2 for fat trees */
  guint nin_sizes[2];           /* the columns and rows of a NIN's switches */
  IcnFindWayDown find_way_down; /* in a tree, else NULL */
  guint arity, n_levels;        /* of a tree, or of stages; else 0 */
  gboolean strided; /* its nodes form a ring, and are linked by the powers of one number */
  IcnStage *stages; /* n_levels of them in a bus, a crossbar or a multistage network; else NULL */
  gboolean tag_routed; /* every stage reads a digit of the destination, so a pair has one path */
  gboolean clos;       /* three stages, with a path through each middle switch */
  guint terminals_per_group; /* consecutive terminals that belong together, or 0 */
  guint routers_per_group;   /* consecutive routers that belong together, or 0 */

  guint entry_cycles;  /* added by a path's first switch, if the placement sets the latencies */
  gboolean unfinished; /* a placeholder for a drawing with fewer than two terminals */

  /* From a user's file or drawing; NULL otherwise. */
  GStrv names;              /* one per router, all different */
  GStrv terminal_names;     /* one per terminal; NULL if direct, or if they use numbers */
  double *coordinates;      /* x and y of each node, with y pointing north */
  GStrv notes;              /* sentences on what was assumed or left out */
  GPtrArray *unmodelled;    /* IcnUnmodelled; or NULL */
  const char *format_title; /* untranslated */

  gboolean real_cluster; /* it is a real machine, or a drawing of one, with a routing of its own */
  guint n_hosts;         /* in a cluster, where each cabled host port is a terminal; else 0 */

  /* For an InfiniBand fabric; NULL otherwise. A value that the file does not give is 0. */
  guint8 *ports;  /* by channel: the number of the port that it leaves by */
  guint64 *guids; /* by node: of a switch, or of a host's port */
  guint16 *lids;  /* by terminal */
  guint lmc;      /* each host has 2^lmc LIDs */
};

IcnNetwork *icn_network_ref (IcnNetwork *self);
void icn_network_unref (IcnNetwork *self);

/* Whether some terminal sends to one router but receives from another. */
gboolean icn_network_has_separate_ends (const IcnNetwork *self);

/* The nodes are the routers; then, unless the network is direct, the terminals; then, if it has
 * separate ends, the terminals again as receivers. */
guint icn_network_count_nodes (const IcnNetwork *self);

/* Returns the number of points, as a double so that it cannot overflow. */
double icn_lattice_count_points (const IcnLattice *self);

/* Returns the difference between the numbers of two points that are neighbours in @dimension. */
guint icn_lattice_get_stride (const IcnLattice *self, guint dimension);

static inline guint
icn_lattice_get_coordinate (const IcnLattice *self, guint32 point, guint dimension)
{
  return point / icn_lattice_get_stride (self, dimension) % self->sizes[dimension];
}

static inline guint32
icn_network_get_output (const IcnNetwork *self, guint32 router, guint port)
{
  return self->outputs[self->routers[router].first_output + port];
}

/* Returns the output port that leads to @destination. The stage's tag weight must not be 0. */
static inline guint
icn_stage_read_tag (const IcnStage *self, guint32 destination)
{
  return destination / self->tag_weight % self->n_outputs;
}

/* Returns which input of its router @channel is. */
static inline guint
icn_network_find_input_port (const IcnNetwork *self, guint32 channel)
{
  return channel - self->routers[self->channels[channel].to].first_input;
}

/* Returns which output of its router @channel is. Costs O(outputs). */
guint icn_network_find_output_port (const IcnNetwork *self, guint32 channel);

/* Fills @hops with the distance in links from each router to @target, or ICN_NONE if there is no
 * path. @queue is scratch space. Both have one entry per router. @failed marks the channels to
 * leave out, and may be NULL. Costs O(channels). */
void icn_network_measure_hops_to (const IcnNetwork *self, const guint8 *failed, guint32 target,
                                  guint32 *hops, guint32 *queue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnNetwork, icn_network_unref)
