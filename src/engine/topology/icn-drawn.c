#include "engine/drawing/icn-drawing-keys.h"
#include "engine/topology/icn-topology.h"

static IcnNetwork *
build_stand_in (void)
{
  IcnNetwork *network = icn_network_begin (2, 2, 1, NULL);

  network->unfinished = TRUE;
  icn_network_add_link (network, 0, 1, ICN_TWO_WAY);
  icn_network_attach_directly (network);
  return icn_network_finish (network);
}

static IcnNetwork *
build_drawn (const IcnValues *values, GError **error)
{
  g_autoptr (IcnDrawing) drawing = icn_drawing_read (values, error);

  if (drawing == NULL)
    return NULL;
  return icn_drawing_is_finished (drawing) ? icn_drawing_build (drawing, error) : build_stand_in ();
}

const IcnTopologyKind icn_topology_drawn = {
  .id = "drawn",
  .title = N_ ("Your own drawing"),
  .summary = N_ ("Routers, terminals and links that the scenario lists itself"),
  .params = icn_drawing_params,
  .usual_routing = "up-down",
  .build = build_drawn,
};
