#include "engine/topology/icn-strided.h"
#include "engine/topology/icn-topology.h"

static const IcnParam nodes = { ICN_NODES_PARAM (3, ICN_MAX_TERMINALS, "12") };

static const IcnParam chords = {
  .key = "chords",
  .label = N_ ("Chords"),
  .help = N_ ("Each node also links to the nodes this many places before and after it"),
  .type = ICN_PARAM_LIST,
  .min = 1,
  .max = ICN_MAX_TERMINALS - 1,
  .fallback = "3",
};

static IcnNetwork *
build_chordal_ring (const IcnValues *values, GError **error)
{
  const guint n = icn_values_get_integer (values, &nodes);
  g_autoptr (GArray) strides = icn_values_copy_numbers (values, &chords);

  g_array_append_vals (strides, &(const guint){ 1 }, 1);
  for (guint i = 0; i < strides->len; i++)
    if (g_array_index (strides, guint, i) > n)
      {
        icn_values_refuse (values, chords.key, error,
                           _ ("A chord of %u is longer than the ring of %u nodes."),
                           g_array_index (strides, guint, i), n);
        return NULL;
      }
  return icn_strided_build (n, &g_array_index (strides, guint, 0), strides->len, error);
}

const IcnTopologyKind icn_topology_chordal_ring = {
  .id = "chordal-ring",
  .title = N_ ("Chordal ring"),
  .summary = N_ ("A ring with shortcuts of fixed lengths"),
  .params = (const IcnParam *const[]){ &nodes, &chords, NULL },
  .usual_routing = "up-down",
  .build = build_chordal_ring,
  .describe = icn_strided_describe,
};
