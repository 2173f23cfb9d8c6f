#include "engine/network/icn-kns.h"

IcnSubnet
icn_kns_plan_subnet (guint size, guint n_levels)
{
  guint arity = 2;

  while (arity * arity < size)
    arity++;
  return n_levels == 1 || size <= arity ? (IcnSubnet){ size, 1, 0 }
                                        : (IcnSubnet){ arity, (size + arity - 1) / arity, arity };
}

IcnKnsSwitch
icn_kns_locate_switch (const IcnNetwork *network, guint32 router)
{
  guint number = router - network->terminals[network->n_terminals - 1].entry_router - 1;

  for (guint d = icn_kns_get_first_dimension (network);; d++)
    {
      const IcnSubnet subnet = icn_kns_get_subnet (network, d);
      const guint size = network->lattice.sizes[d];
      const guint stride = icn_lattice_get_stride (&network->lattice, d);
      const guint line = number / (subnet.n_leaves + subnet.n_spines);
      const guint index = number % (subnet.n_leaves + subnet.n_spines);

      if (line < network->n_terminals / size)
        return (IcnKnsSwitch){ d, line / stride * stride * size + line % stride,
                               index < subnet.n_leaves ? index : index - subnet.n_leaves };
      number -= network->n_terminals / size * (subnet.n_leaves + subnet.n_spines);
    }
}
