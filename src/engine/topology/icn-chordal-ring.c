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
  /* The strides s and n − s are the same links, and the stride n / 2 meets itself. */
  g_autofree guint *links_by_stride = g_new0 (guint, n / 2 + 1);
  double n_links = 0;

  g_array_append_vals (strides, &(const guint){ 1 }, 1);
  for (guint i = 0; i < strides->len; i++)
    {
      const guint stride = g_array_index (strides, guint, i);

      if (stride > n)
        {
          icn_values_refuse (values, chords.key, error,
                             _ ("A chord of %u is longer than the ring of %u nodes."), stride, n);
          return NULL;
        }
      links_by_stride[MIN (stride, n - stride)] = 2 * stride == n ? n / 2 : n;
    }
  for (guint stride = 1; stride <= n / 2; stride++)
    n_links += links_by_stride[stride];

  IcnNetwork *network = icn_network_begin (n, n, n_links, error);
  if (network == NULL)
    return NULL;
  network->form = ICN_FORM_CIRCLE;
  for (guint stride = 1; stride <= n / 2; stride++)
    for (guint32 node = 0; node < links_by_stride[stride]; node++)
      icn_network_add_link (network, node, (node + stride) % n, ICN_TWO_WAY);
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}

const IcnTopologyKind icn_topology_chordal_ring = {
  .id = "chordal-ring",
  .title = N_ ("Chordal ring"),
  .summary = N_ ("A ring with short cuts of fixed strides"),
  .params = (const IcnParam *const[]){ &nodes, &chords, NULL },
  .usual_routing = "up-down",
  .build = build_chordal_ring,
};
