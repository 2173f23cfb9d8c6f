#include "engine/topology/icn-topology.h"

#include "engine/drawing/icn-drawing-keys.h"

extern const IcnTopologyKind icn_topology_line, icn_topology_ring, icn_topology_chordal_ring,
    icn_topology_complete, icn_topology_star, icn_topology_tree, icn_topology_mesh,
    icn_topology_torus, icn_topology_hypercube, icn_topology_fat_tree, icn_topology_bus,
    icn_topology_crossbar, icn_topology_omega, icn_topology_butterfly,
    icn_topology_flattened_butterfly, icn_topology_dragonfly, icn_topology_slim_fly,
    icn_topology_kns, icn_topology_kns_fused, icn_topology_nin;
extern const IcnTopologyKind icn_topology_baseline, icn_topology_indirect_cube, icn_topology_benes,
    icn_topology_clos;
extern const IcnTopologyKind icn_topology_chordal_ring_3, icn_topology_barrel_shifter,
    icn_topology_illiac, icn_topology_ccc, icn_topology_shuffle_exchange, icn_topology_de_bruijn;

static const IcnTopologyKind *const kinds[] = {
  &icn_topology_line,
  &icn_topology_ring,
  &icn_topology_chordal_ring,
  &icn_topology_chordal_ring_3,
  &icn_topology_barrel_shifter,
  &icn_topology_complete,
  &icn_topology_star,
  &icn_topology_tree,
  &icn_topology_mesh,
  &icn_topology_torus,
  &icn_topology_illiac,
  &icn_topology_hypercube,
  &icn_topology_ccc,
  &icn_topology_shuffle_exchange,
  &icn_topology_de_bruijn,
  &icn_topology_fat_tree,
  &icn_topology_bus,
  &icn_topology_crossbar,
  &icn_topology_omega,
  &icn_topology_butterfly,
  &icn_topology_baseline,
  &icn_topology_indirect_cube,
  &icn_topology_benes,
  &icn_topology_clos,
  &icn_topology_flattened_butterfly,
  &icn_topology_dragonfly,
  &icn_topology_slim_fly,
  &icn_topology_kns,
  &icn_topology_kns_fused,
  &icn_topology_nin,
  &icn_topology_drawn,
  &icn_topology_file,
};

const IcnTopologyKind *
icn_topology_get_kind (guint index)
{
  return index < G_N_ELEMENTS (kinds) ? kinds[index] : NULL;
}

static IcnChoice
get_choice (guint index)
{
  const IcnTopologyKind *kind = icn_topology_get_kind (index);

  return kind != NULL ? (IcnChoice){ kind->id, kind->title } : (IcnChoice){ NULL, NULL };
}

const IcnParam icn_param_topology = {
  .key = "topology",
  .label = N_ ("Topology"),
  .help = N_ ("The family of networks"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_choice,
  .fallback = "mesh",
};

const IcnParam icn_param_link_latency = {
  .key = "link-latency",
  .label = N_ ("Link latency"),
  .help = N_ (
      "The time that a flit spends on a link between two routers, or “placement” to use the delay of its cable. The default is 1, or the value in the network’s file"),
  .choices = (const IcnChoice[]){ { "placement", N_ ("From the cables") }, { NULL, NULL } },
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_DELAY_CYCLES,
  .advanced = TRUE,
};

const IcnParam icn_param_concentration = { ICN_CONCENTRATION_PARAM ("1") };

IcnLattice
icn_topology_get_lattice (const IcnValues *values, const IcnParam *param)
{
  g_autoptr (GArray) sizes = icn_values_copy_numbers (values, param);
  IcnLattice lattice = { .n_dimensions = sizes->len };

  for (guint d = 0; d < sizes->len; d++)
    lattice.sizes[d] = g_array_index (sizes, guint, d);
  return lattice;
}

const char *
icn_topology_find_name (const IcnValues *scenario)
{
  const gboolean is_given = icn_values_lookup (scenario, icn_param_topology.key) != NULL;

  if (!is_given && icn_values_lookup (scenario, icn_param_file.key) != NULL)
    return icn_topology_file.id;
  if (!is_given && icn_values_lookup (scenario, icn_param_links.key) != NULL)
    return icn_topology_drawn.id;
  return icn_values_get_text (scenario, &icn_param_topology);
}

const IcnTopologyKind *
icn_topology_find_kind (const IcnValues *values)
{
  return icn_topology_get_kind (icn_values_get_choice (values, &icn_param_topology));
}

gboolean
icn_topology_takes_cable_latencies (const IcnValues *values)
{
  return icn_values_get_choice (values, &icn_param_link_latency) != ICN_NONE;
}

static gboolean
set_latencies (const IcnTopologyKind *kind, IcnNetwork *network, IcnValues *values, GError **error)
{
  if (icn_topology_takes_cable_latencies (values))
    return TRUE;
  if (icn_values_get_text (values, &icn_param_link_latency) != NULL)
    icn_network_set_link_latency (network,
                                  icn_values_get_integer (values, &icn_param_link_latency));
  return kind->latency_param == NULL
         || (icn_values_check (values, kind->latency_param, error)
             && kind->vary_latencies (network, values, error));
}

IcnNetwork *
icn_topology_build (IcnValues *values, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (!icn_values_check (values, &icn_param_topology, error)
      || !icn_values_check (values, &icn_param_link_latency, error))
    return NULL;

  const IcnTopologyKind *kind = icn_topology_find_kind (values);
  for (const IcnParam *const *param = kind->params; *param != NULL; param++)
    if (!icn_values_check (values, *param, error))
      return NULL;

  g_autoptr (IcnNetwork) network = kind->build (values, &failure);
  if (network == NULL)
    {
      if (g_error_matches (failure, ICN_ERROR, ICN_ERROR_LIMIT) && kind->params[0] != NULL)
        icn_values_blame (values, kind->params[0]->key, &failure);
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  return set_latencies (kind, network, values, error) ? g_steal_pointer (&network) : NULL;
}

const IcnParam *
icn_topology_find_size_param (const IcnTopologyKind *kind)
{
  for (const IcnParam *const *param = kind->params; *param != NULL; param++)
    if ((*param)->sets_size)
      return *param;
  return NULL;
}
