/* Dimension order: one coordinate is put right before the next is touched. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-grid.h"
#include "engine/routing/icn-vc-policy.h"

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

static gboolean
fits (const IcnNetwork *network)
{
  return network->grid != NULL;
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

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const IcnGrid *grid = self->network->grid;
  const guint choice = icn_values_get_choice (values, &order);
  g_autofree char *text = icn_text_fold_name (icn_values_get_text (values, &order));
  guint8 *dimensions = self->data = g_new (guint8, grid->n_dimensions);

  self->max_hops = icn_grid_measure_diameter (grid);
  for (guint d = 0; d < grid->n_dimensions; d++)
    dimensions[d] = (guint8) (choice == 0 ? d : grid->n_dimensions - 1 - d);
  if (icn_vc_policy_needs_datelines (self))
    self->own_vc_policy = ICN_VC_POLICY_DATELINE;
  if (choice != ICN_NONE || parse_order (text, grid->n_dimensions, dimensions))
    return TRUE;
  return icn_values_refuse (
      values, order.key, error,
      _ ("Give low-first, high-first, or each of the dimensions 0 to %u once (x, y and z stand for 0, 1 and 2)."),
      grid->n_dimensions - 1);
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

const IcnRoutingKind icn_routing_dor = {
  .id = "dor",
  .title = N_ ("Dimension order"),
  .summary = N_ ("One dimension after another: XY on a mesh, e-cube on a hypercube"),
  .needs = N_ ("It needs a line, ring, mesh, torus or hypercube."),
  .params = (const IcnParam *const[]){ &order, NULL },
  .fits = fits,
  .prepare = prepare,
  .route = route,
};
