/* The textbook figures of indirect networks, whose switches are boxes with ports. */
#include "figure/layout/icn-layout-private.h"

#define SWITCH_GAP 0.3   /* between two switches, beyond the pitch of their ports */
#define SWITCH_DEPTH 0.6 /* half the size of a switch's box along its wires */
#define NAME_STRIP 0.2   /* along the top of an upright switch */
#define NAME_BAY 0.7     /* at the west end of a level switch */

static const IcnPoint east = { 1, 0 };
static const IcnPoint north = { 0, -1 };
static const IcnPoint south = { 0, 1 };

/* Returns the offset of port @index of @count from the middle of its side. */
static double
offset_port (guint index, guint count)
{
  return index - (count - 1) / 2.0;
}

/* Returns the middle of the ports of @router, in a column of @height. */
static double
place_switch (const IcnNetwork *network, guint32 router, double height)
{
  const IcnStage *stage = &network->stages[network->routers[router].level];

  return (router - stage->first_switch + 0.5) * height / stage->n_switches;
}

static guint
count_side_ports (const IcnStage *stage)
{
  return MAX (stage->n_inputs, stage->n_outputs);
}

static void
set_ports (IcnWire *wire, IcnPoint axis, IcnPoint from_port, IcnPoint to_port)
{
  wire->style = ICN_WIRE_PORTED;
  wire->axis = axis;
  wire->from_port = from_port;
  wire->to_port = to_port;
}

/* Its ports take up @width, and are half a bay east of its centre. */
static void
shape_level_switch (IcnNode *node, double width, double depth)
{
  const double half = (width + NAME_BAY) / 2;

  node->half_size = (IcnPoint){ half, depth };
  node->name_area = (IcnBox){ -half, -depth, -half + NAME_BAY + 0.2, depth };
}

/* Wires lead up. A switch's ports are its k down ones and its k up ones, in one order or the other.
 */
void
icn_switches_place_fat_tree (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const guint k = network->arity;
  const guint width = network->n_terminals / k;
  const double depth = 0.7 * SWITCH_DEPTH;
  const double gap = fmax (4, 0.5 * network->n_terminals / network->n_levels);

  self->port_gap = gap - 2 * depth;
  for (guint32 r = 0; r < network->n_routers; r++)
    {
      self->nodes[r].home =
          (IcnPoint){ (r % width) * (k + NAME_BAY + SWITCH_GAP), -gap * network->routers[r].level };
      shape_level_switch (&self->nodes[r], k, depth);
    }
  for (guint w = 0; w < self->n_wires; w++)
    {
      IcnWire *wire = &self->wires[w];
      const IcnPoint to_port = {
        NAME_BAY / 2 + offset_port (icn_network_find_input_port (network, wire->forward) % k, k),
        depth
      };

      if (w < network->n_links)
        set_ports (
            wire, north,
            (IcnPoint){
                NAME_BAY / 2
                    + offset_port (icn_network_find_input_port (network, wire->backward) % k, k),
                -depth },
            to_port);
      else
        {
          set_ports (wire, north, (IcnPoint){ 0, 0 }, to_port);
          self->nodes[wire->from].home =
              (IcnPoint){ self->nodes[wire->to].home.x + to_port.x, 2.7 };
        }
    }
}

/* Terminals stand in order, each level with the port that it would have if no wires crossed. */
static void
place_stage_terminals (IcnLayout *self, double gap, double height)
{
  const IcnNetwork *network = self->network;
  const guint k = network->stages[0].n_inputs;
  const guint32 first_exit = network->stages[network->n_levels - 1].first_switch;
  gboolean straight_in = TRUE;
  gboolean straight_out = TRUE;

  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      straight_in &= network->terminals[t].entry_router == t / k;
      straight_out &= network->terminals[t].exit_router == first_exit + t / k;
    }
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const double y = place_switch (network, t / k, height) + offset_port (t % k, k);

      self->nodes[icn_layout_get_source_node (self, t)].home =
          (IcnPoint){ straight_in ? -4 : -gap, y };
      self->nodes[icn_layout_get_sink_node (self, t)].home =
          (IcnPoint){ gap * (network->n_levels - 1) + (straight_out ? 2.2 : gap), y };
    }
}

static void
set_stage_ports (const IcnNetwork *network, IcnWire *wire)
{
  const IcnChannel *channel = &network->channels[wire->forward];
  IcnPoint from = { 0, 0 };
  IcnPoint to = { 0, 0 };

  if (channel->from != ICN_NONE)
    from = (IcnPoint){ SWITCH_DEPTH,
                       NAME_STRIP / 2
                           + offset_port (icn_network_find_output_port (network, wire->forward),
                                          network->routers[channel->from].n_outputs) };
  if (channel->to != ICN_NONE)
    to = (IcnPoint){ -SWITCH_DEPTH,
                     NAME_STRIP / 2
                         + offset_port (icn_network_find_input_port (network, wire->forward),
                                        network->routers[channel->to].n_inputs) };
  set_ports (wire, east, from, to);
}

/* Each stage's switches are spread over the height of the tallest stage. */
void
icn_switches_place_stages (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  double height = 0;
  guint n_lines = 0;

  for (const IcnStage *stage = network->stages; stage < network->stages + network->n_levels;
       stage++)
    {
      height =
          fmax (height, stage->n_switches * (count_side_ports (stage) + NAME_STRIP + SWITCH_GAP));
      n_lines = MAX (n_lines, stage->n_switches * stage->n_outputs);
    }

  const double gap = fmax (5.5, 1.5 * n_lines / network->n_levels);

  self->port_gap = gap - 2 * SWITCH_DEPTH;
  for (guint32 r = 0; r < network->n_routers; r++)
    {
      const guint level = network->routers[r].level;
      const double half = (count_side_ports (&network->stages[level]) + NAME_STRIP) / 2;

      self->nodes[r].home =
          (IcnPoint){ gap * level, place_switch (network, r, height) - NAME_STRIP / 2 };
      self->nodes[r].half_size = (IcnPoint){ SWITCH_DEPTH, half };
      self->nodes[r].name_area =
          (IcnBox){ -SWITCH_DEPTH, -half, SWITCH_DEPTH, -half + NAME_STRIP + 0.4 };
    }
  place_stage_terminals (self, gap, height);
  for (guint w = 0; w < self->n_wires; w++)
    set_stage_ports (network, &self->wires[w]);
}

/* Inputs are rows, from the left. Outputs are columns, and leave at the bottom. */
void
icn_switches_place_crossbar (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const double half = network->n_terminals / 2.0;

  self->crosspoints = TRUE;
  self->port_gap = 4.3;
  self->nodes[0].half_size = (IcnPoint){ half, half };
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const double offset = offset_port (t, network->n_terminals);

      self->nodes[icn_layout_get_source_node (self, t)].home = (IcnPoint){ -half - 3, offset };
      self->nodes[icn_layout_get_sink_node (self, t)].home = (IcnPoint){ offset, half + 1.3 };
      set_ports (&self->wires[self->wire_of_channel[network->terminals[t].injection]], east,
                 (IcnPoint){ 0, 0 }, (IcnPoint){ -half, offset });
      set_ports (&self->wires[self->wire_of_channel[network->terminals[t].ejection]], south,
                 (IcnPoint){ offset, half }, (IcnPoint){ 0, 0 });
    }
}

void
icn_switches_place_bus (IcnLayout *self)
{
  const guint n = self->network->n_terminals;
  const double pitch = 1.25;
  const double depth = 0.3;

  self->port_gap = 3.6;
  shape_level_switch (&self->nodes[0], pitch * n, depth);
  for (guint32 t = 0; t < n; t++)
    {
      const double x = NAME_BAY / 2 + pitch * offset_port (t, n);

      self->nodes[icn_layout_get_source_node (self, t)].home = (IcnPoint){ x, -2.5 };
      set_ports (&self->wires[t], south, (IcnPoint){ 0, 0 }, (IcnPoint){ x, -depth });
    }
}
