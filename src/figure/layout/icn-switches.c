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

/* Returns the middle of the ports of switch @index of a column, with @arity ports a side. */
static double
place_switch (guint index, guint arity)
{
  return index * (arity + NAME_STRIP + SWITCH_GAP);
}

static guint
find_input_port (const IcnNetwork *network, guint32 channel)
{
  return channel - network->routers[network->channels[channel].to].first_input;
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
        NAME_BAY / 2 + offset_port (find_input_port (network, wire->forward) % k, k), depth
      };

      if (w < network->n_links)
        set_ports (wire, north,
                   (IcnPoint){ NAME_BAY / 2
                                   + offset_port (find_input_port (network, wire->backward) % k, k),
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

/* Wires come in the order of the lines that they leave by, stage after stage. */
void
icn_switches_place_stages (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const guint k = network->arity;
  const guint height = network->n_terminals / k;
  const double gap = fmax (5.5, 1.5 * network->n_terminals / network->n_levels);
  const double last_x = gap * (network->n_levels - 1);
  gboolean straight_in = TRUE;

  self->port_gap = gap - 2 * SWITCH_DEPTH;
  for (guint32 r = 0; r < network->n_routers; r++)
    {
      self->nodes[r].home = (IcnPoint){ gap * network->routers[r].level,
                                        place_switch (r % height, k) - NAME_STRIP / 2 };
      self->nodes[r].half_size = (IcnPoint){ SWITCH_DEPTH, k / 2.0 + NAME_STRIP / 2 };
      self->nodes[r].name_area = (IcnBox){ -SWITCH_DEPTH, -(k / 2.0) - NAME_STRIP / 2, SWITCH_DEPTH,
                                           -(k / 2.0) + NAME_STRIP / 2 + 0.4 };
    }
  for (guint32 t = 0; t < network->n_terminals; t++)
    straight_in &= network->terminals[t].entry_router == t / k;
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const double y = place_switch (t / k, k) + offset_port (t % k, k);

      self->nodes[icn_layout_get_source_node (self, t)].home =
          (IcnPoint){ straight_in ? -4 : -gap, y };
      self->nodes[icn_layout_get_sink_node (self, t)].home = (IcnPoint){ last_x + 2.2, y };
    }
  for (guint w = 0; w < self->n_wires; w++)
    {
      IcnWire *wire = &self->wires[w];
      const IcnChannel *channel = &network->channels[wire->forward];
      const guint line = channel->link != ICN_NONE ? channel->link : channel->terminal;

      set_ports (
          wire, east,
          channel->from == ICN_NONE
              ? (IcnPoint){ 0, 0 }
              : (IcnPoint){ SWITCH_DEPTH, NAME_STRIP / 2 + offset_port (line % k, k) },
          channel->to == ICN_NONE
              ? (IcnPoint){ 0, 0 }
              : (IcnPoint){ -SWITCH_DEPTH,
                            NAME_STRIP / 2
                                + offset_port (find_input_port (network, wire->forward), k) });
    }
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
