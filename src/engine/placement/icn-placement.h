/* Routers in cabinets, and cabinets on the floor. Slot s is in cabinet s / routers_per_cabinet, and
 * place p is in row p / row_length. A placement never changes after it is built. */

#pragma once

#include "engine/placement/icn-floor-plan.h"
#include "engine/placement/icn-seating.h"

/* The cables between two cabinets. */
typedef struct
{
  guint32 first, second; /* cabinets, the lower first */
  guint32 n_cables;
  guint32 link; /* the link of any one of the cables */
} IcnBundle;

typedef struct
{
  IcnNetwork *network;
  IcnFloorPlan *plan;
  IcnSeating routers;                    /* in slots */
  IcnSeating cabinets;                   /* in places */
  GArray *bundles;                       /* IcnBundle */
  guint n_places;                        /* up to the last occupied place */
  guint row_lengths[ICN_N_FLOOR_SHAPES]; /* the cabinets per row, for each shape */
  guint row_length, n_rows;              /* of the plan's shape */
} IcnPlacement;

/* Costs O(links), and a search for the best row length if the plan asks for it. */
IcnPlacement *icn_placement_new (IcnNetwork *network, const IcnFloorPlan *plan);

/* Returns a new placement with the rows of @self and copies of the given seatings. */
IcnPlacement *icn_placement_new_reseated (const IcnPlacement *self, const IcnSeating *routers,
                                          const IcnSeating *cabinets);
IcnPlacement *icn_placement_new_with_router_moved (const IcnPlacement *self, IcnMove move);
IcnPlacement *icn_placement_new_with_cabinet_moved (const IcnPlacement *self, IcnMove move);
IcnPlacement *icn_placement_ref (const IcnPlacement *self);
void icn_placement_unref (IcnPlacement *self);

/* Sets the keys of @values so that the scenario reproduces this placement. */
void icn_placement_store (const IcnPlacement *self, IcnValues *values);

static inline guint32
icn_placement_get_cabinet (const IcnPlacement *self, guint32 router)
{
  return self->routers.spots[router] / self->plan->routers_per_cabinet;
}

/* Returns the number of places in all rows, including the empty places. */
static inline guint
icn_placement_count_floor_places (const IcnPlacement *self)
{
  return MIN (self->n_rows * self->row_length, self->cabinets.n_spots);
}

/* Returns the length in metres of a cable between two cabinets, or inside one, with rows of
 * @row_length cabinets. */
double icn_placement_measure_span (const IcnPlacement *self, guint row_length, guint32 first,
                                   guint32 second);
double icn_placement_measure_link (const IcnPlacement *self, guint32 link);

/* Returns the metres of all router-to-router cables. Costs O(bundles). */
double icn_placement_measure_total (const IcnPlacement *self, guint row_length);

/* Returns the row length up to @longest that needs the least cable; the longest wins a tie. Sets
 * *@tried_all, unless it is NULL, to whether every length was tried. On a very large floor, only
 * some are. */
guint icn_placement_find_best_row (const IcnPlacement *self, guint longest, gboolean *tried_all);

/* Whether the links of its network have the latencies of their cables and switches. */
gboolean icn_placement_has_set_latencies (const IcnPlacement *self);

/* Gives the links those latencies. The network must not be shared yet. */
gboolean icn_placement_set_latencies (IcnPlacement *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnPlacement, icn_placement_unref)
