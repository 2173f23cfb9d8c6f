#include "engine/topology/icn-stages.h"

static const IcnParam arity = {
  .key = "arity",
  .label = N_ ("Arity"),
  .help = N_ ("The number of inputs, and of outputs, of each switch"),
  .type = ICN_PARAM_INTEGER,
  .min = 2,
  .max = 1024,
  .fallback = "2",
};

static const IcnParam stages = {
  .key = "stages",
  .label = N_ ("Stages"),
  .help = N_ ("The number of columns of switches"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_DIMENSIONS,
  .fallback = "3",
  .sets_size = TRUE,
};

/* Before stage s of n, digit n − s of the line's number changes places with digit 0. */
static guint32
swap_digits (const IcnNetwork *network, guint stage, guint32 line)
{
  const guint k = network->arity;
  guint weight = 1;

  if (stage == 0)
    return line;
  for (guint digit = stage; digit < network->n_levels; digit++)
    weight *= k;

  const guint low = line % k;
  const guint high = line / weight % k;
  return line - low - high * weight + high + low * weight;
}

static IcnNetwork *
build_butterfly (const IcnValues *values, GError **error)
{
  return icn_stages_build_network (icn_values_get_integer (values, &arity),
                                   icn_values_get_integer (values, &stages), swap_digits, error);
}

const IcnTopologyKind icn_topology_butterfly = {
  .id = "butterfly",
  .title = N_ ("Butterfly"),
  .summary = N_ ("The k-ary n-fly: one path from each input to each output"),
  .params = (const IcnParam *const[]){ &stages, &arity, NULL },
  .usual_routing = "dest-tag",
  .build = build_butterfly,
  .describe = icn_stages_describe,
};
