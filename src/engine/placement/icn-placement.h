/* Routers in cabinets, and cabinets on the floor. Slot s is in cabinet s / routers a cabinet, and
 * place p in row p / cabinets a row. A placement never changes once it is made. */

#pragma once

#include "engine/placement/icn-floor-plan.h"
#include "engine/placement/icn-seating.h"

/* The cables between two cabinets. */
typedef struct
{
  guint32 first, second; /* cabinets, the lower first */
  guint32 n_cables;
  guint32 link; /* one of them */
} IcnBundle;

typedef struct
{
  IcnNetwork *network;
  IcnFloorPlan *plan;
  IcnSeating routers;                    /* in slots */
  IcnSeating cabinets;                   /* in places */
  GArray *bundles;                       /* IcnBundle */
  guint n_places;                        /* up to the last that is taken */
  guint row_lengths[ICN_N_FLOOR_SHAPES]; /* the cabinets in a row of either shape */
  guint row_length, n_rows;              /* of the plan's shape */
} IcnPlacement;

/* Costs O(links), and a search for the best row length if the plan asks for it. */
IcnPlacement *icn_placement_new (IcnNetwork *network, const IcnFloorPlan *plan);

/* Returns one with the same rows as @self, and copies of other seatings. */
IcnPlacement *icn_placement_new_reseated (const IcnPlacement *self, const IcnSeating *routers,
                                          const IcnSeating *cabinets);
IcnPlacement *icn_placement_new_with_router_moved (const IcnPlacement *self, IcnMove move);
IcnPlacement *icn_placement_new_with_cabinet_moved (const IcnPlacement *self, IcnMove move);
IcnPlacement *icn_placement_ref (const IcnPlacement *self);
void icn_placement_unref (IcnPlacement *self);

/* Sets the keys of @values that make the scenario of its plan give this placement. */
void icn_placement_store (const IcnPlacement *self, IcnValues *values);

static inline guint32
icn_placement_get_cabinet (const IcnPlacement *self, guint32 router)
{
  return self->routers.spots[router] / self->plan->routers_per_cabinet;
}

/* Returns the places of its rows, the empty ones included. */
static inline guint
icn_placement_count_floor_places (const IcnPlacement *self)
{
  return MIN (self->n_rows * self->row_length, self->cabinets.n_spots);
}

/* Returns the metres of a cable between two cabinets, or inside one, with rows of @row_length. */
double icn_placement_measure_span (const IcnPlacement *self, guint row_length, guint32 first,
                                   guint32 second);
double icn_placement_measure_link (const IcnPlacement *self, guint32 link);

/* Returns the metres of all router-to-router cables. Costs O(bundles). */
double icn_placement_measure_total (const IcnPlacement *self, guint row_length);

/* Returns the row length up to @longest that takes least cable, and of equals the longest.
 * *@tried_all, unless NULL, is whether every length was tried: a very large floor gets a selection.
 */
guint icn_placement_find_best_row (const IcnPlacement *self, guint longest, gboolean *tried_all);

/* Whether the links of its network have the latencies of their cables and switches. */
gboolean icn_placement_has_set_latencies (const IcnPlacement *self);

/* Gives them those. Nobody else may have the network yet. */
gboolean icn_placement_set_latencies (IcnPlacement *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnPlacement, icn_placement_unref)
