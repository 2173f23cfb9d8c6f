/* Dimension-order routing: a packet corrects one coordinate completely before it starts on the
 * next. */
#include "engine/routing/icn-dor.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-grid.h"
#include "engine/network/icn-kns.h"
#include "engine/routing/icn-grid-ways.h"
#include "engine/routing/icn-vc-policy.h"

#define ORDERS_IN_LETTERS "^(xy|yx|xyz|xzy|yxz|yzx|zxy|zyx)$"

static const IcnParam order = {
  .key = "dimension-order",
  .label = N_ ("Order"),
  .help = N_ (
      "Which dimension comes first: low-first, high-first, letters such as yxz, or numbers such as 2,0,1"),
  .type = ICN_PARAM_TEXT,
  .choices = (const IcnChoice[]){ { "low-first", N_ ("Low first (XY)") },
                                  { "high-first", N_ ("High first (YX)") },
                                  { NULL, NULL } },
  .fallback = "low-first",
};

gboolean
icn_dor_set_by_letters (IcnValues *scenario, const char *text)
{
  g_autofree char *name = icn_text_fold_name (text);
  g_autoptr (GString) letters = g_string_new (name);

  g_string_replace (letters, "-", "", 0);
  if (!g_regex_match_simple (ORDERS_IN_LETTERS, letters->str, 0, 0))
    return FALSE;
  icn_values_set (scenario, icn_param_routing.key, "dor");
  icn_values_set (scenario, order.key,
                  g_str_has_prefix (letters->str, "xy") ? order.fallback : letters->str);
  return TRUE;
}

/* Reads letters or numbers, and returns whether they name each dimension once. */
static gboolean
parse_order (const char *text, guint n_dimensions, guint8 *dimensions)
{
  guint32 seen = 0;

  for (guint i = 0; i < n_dimensions; i++)
    {
      char *end = NULL;

      text += strspn (text, ", ");
      const gboolean letter = *text >= 'x' && *text <= 'z';
      const guint64 dimension =
          letter ? (guint64) (*text - 'x') : g_ascii_strtoull (text, &end, 10);
      if (end == text || dimension >= n_dimensions || (seen >> dimension & 1))
        return FALSE;
      text = letter ? text + 1 : end;
      seen |= 1U << dimension;
      dimensions[i] = (guint8) dimension;
    }
  return *text == '\0';
}

/* Reads an order such as yx, which works in any number of dimensions. Dimensions that the network
 * lacks are skipped, and dimensions that the text does not name come last. */
static gboolean
parse_letters (const char *text, guint n_dimensions, guint8 *dimensions)
{
  guint n_named = 0;

  if (!g_regex_match_simple (ORDERS_IN_LETTERS, text, 0, 0))
    return FALSE;
  for (guint d = 0; d < n_dimensions; d++)
    dimensions[d] = (guint8) d;
  for (; *text != '\0'; text++)
    if ((guint) (*text - 'x') < n_dimensions)
      dimensions[n_named++] = (guint8) (*text - 'x');
  return TRUE;
}

static gboolean
read_order (IcnRouting *self, const IcnValues *values, GError **error)
{
  const guint n_dimensions = self->network->lattice.n_dimensions;
  const guint choice = icn_values_get_choice (values, &order);
  g_autofree char *text = icn_text_fold_name (icn_values_get_text (values, &order));
  guint8 *dimensions = self->data = g_new (guint8, n_dimensions);

  for (guint d = 0; d < n_dimensions; d++)
    dimensions[d] = (guint8) (choice == 0 ? d : n_dimensions - 1 - d);
  if (choice != ICN_NONE || parse_letters (text, n_dimensions, dimensions)
      || parse_order (text, n_dimensions, dimensions))
    return TRUE;
  return icn_values_refuse (
      values, order.key, error,
      _ ("Give low-first, high-first, or each of the dimensions 0 to %u once (x, y and z stand for 0, 1 and 2)."),
      n_dimensions - 1);
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = icn_grid_measure_diameter (self->network->grid);
  if (icn_vc_policy_needs_datelines (self))
    self->own_vc_policy = ICN_VC_POLICY_DATELINE;
  return read_order (self, values, error);
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const IcnGrid *grid = self->network->grid;
  const guint32 *here = icn_grid_get_coordinates (grid, router);
  const guint32 *there =
      icn_grid_get_coordinates (grid, self->network->terminals[query->destination].exit_router);
  const guint8 *dimension = self->data;
  guint32 channels[2];

  while (here[*dimension] == there[*dimension])
    dimension++;

  const guint n_ways =
      icn_grid_find_ways (grid, router, *dimension, here[*dimension], there[*dimension], channels);
  for (guint i = 0; i < n_ways; i++)
    candidates[i] = (IcnCandidate){ .channel = channels[i] };
  return n_ways;
}

/* Returns the first dimension in the order, from @least up, in which two points differ. */
static guint
find_next_dimension (const IcnRouting *self, guint32 here, guint32 there, guint least)
{
  const IcnLattice *lattice = &self->network->lattice;
  const guint8 *dimension = self->data;

  while (*dimension < least
         || icn_lattice_get_coordinate (lattice, here, *dimension)
                == icn_lattice_get_coordinate (lattice, there, *dimension))
    dimension++;
  return *dimension;
}

static gboolean
fits_flattened (const IcnNetwork *network)
{
  return network->form == ICN_FORM_FLATTENED;
}

static gboolean
prepare_flattened (IcnRouting *self, const IcnValues *values, GError **error)
{
  self->max_hops = self->network->lattice.n_dimensions;
  return read_order (self, values, error);
}

static guint
route_flattened (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
                 IcnCandidate *candidates)
{
  const IcnLattice *lattice = &self->network->lattice;
  const guint32 target = self->network->terminals[query->destination].exit_router;
  const guint dimension = find_next_dimension (self, router, target, 0);
  const guint there = icn_lattice_get_coordinate (lattice, target, dimension);
  guint port = there - (there > icn_lattice_get_coordinate (lattice, router, dimension));

  for (guint d = 0; d < dimension; d++)
    port += lattice->sizes[d] - 1;
  candidates[0] = (IcnCandidate){ .channel = icn_network_get_output (self->network, router, port) };
  return 1;
}

static gboolean
fits_kns (const IcnNetwork *network)
{
  return network->form == ICN_FORM_KNS || network->form == ICN_FORM_KNS_FUSED;
}

static gboolean
prepare_kns (IcnRouting *self, const IcnValues *values, GError **error)
{
  for (guint d = icn_kns_get_first_dimension (self->network);
       d < self->network->lattice.n_dimensions; d++)
    self->max_hops += icn_kns_get_subnet (self->network, d).n_spines > 0 ? 4 : 2;
  return read_order (self, values, error);
}

/* A fused switch corrects dimension 0 in one step, so a packet uses the subnets of its
 * destination's column. Inside a fat tree it may use any spine. */
static guint
route_kns (const IcnRouting *self, guint32 router, const IcnRouteQuery *query,
           IcnCandidate *candidates)
{
  const IcnNetwork *network = self->network;
  const guint first = icn_kns_get_first_dimension (network);
  guint port = 0;
  guint n_ports = 1;

  if (network->routers[router].level == 0)
    {
      const guint width = icn_lattice_get_stride (&network->lattice, first);

      port = (find_next_dimension (self, router * width, query->destination, first) - first) * width
             + query->destination % width;
    }
  else
    {
      const IcnKnsSwitch place = icn_kns_locate_switch (network, router);
      const IcnSubnet subnet = icn_kns_get_subnet (network, place.dimension);
      const guint there =
          icn_lattice_get_coordinate (&network->lattice, query->destination, place.dimension);

      if (network->routers[router].level == 2)
        port = there / subnet.leaf_size;
      else if (there / subnet.leaf_size == place.index)
        port = there % subnet.leaf_size;
      else
        {
          n_ports = subnet.n_spines;
          port = network->routers[router].n_outputs - n_ports;
        }
    }
  for (guint i = 0; i < n_ports; i++)
    candidates[i] = (IcnCandidate){ .channel = icn_network_get_output (network, router, port + i) };
  return n_ports;
}

#define DIMENSION_ORDER                                                                            \
  .id = "dor", .title = N_ ("Dimension order"),                                                    \
  .summary = N_ ("One dimension after another: XY on a mesh, e-cube on a hypercube"),              \
  .needs = N_ ("It needs a line, ring, mesh, torus, hypercube, flattened butterfly or KNS."),      \
  .params = (const IcnParam *const[])                                                              \
  {                                                                                                \
    &order, NULL                                                                                   \
  }

static const IcnRoutingKind on_kns = {
  DIMENSION_ORDER,
  .fits = fits_kns,
  .prepare = prepare_kns,
  .route = route_kns,
};

static const IcnRoutingKind on_flattened = {
  DIMENSION_ORDER,          .elsewhere = &on_kns,
  .fits = fits_flattened,   .prepare = prepare_flattened,
  .route = route_flattened,
};

const IcnRoutingKind icn_routing_dor = {
  DIMENSION_ORDER, .elsewhere = &on_flattened, .fits = icn_grid_ways_is_grid, .prepare = prepare,
  .route = route,
};
