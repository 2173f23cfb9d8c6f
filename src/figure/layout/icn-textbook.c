/* Each form of network as its textbook figure has it. */
#include "engine/network/icn-grid.h"
#include "figure/layout/icn-layout-private.h"

#define SWITCH_GAP 0.4   /* between two switches, beyond the pitch of their ports */
#define SWITCH_DEPTH 0.6 /* half the size of a switch's box along its wires */

static const IcnPoint east = { 1, 0 };
static const IcnPoint north = { 0, -1 };
static const IcnPoint south = { 0, 1 };

/* Finds the step on the page for each dimension. The third recedes, with all its layers inside one
 * cell of the first two, so that no link runs through a node. Each further one puts copies of all
 * that side by side, across and up in turn. Dimensions of size 1 take no room. */
static guint
project_dimensions (const IcnGrid *grid, IcnPoint *steps)
{
  guint shown[ICN_MAX_DIMENSIONS];
  guint n_shown = 0;
  IcnPoint extent = { 0, 0 };

  for (guint d = 0; d < grid->n_dimensions; d++)
    {
      steps[d] = (IcnPoint){ 0, 0 };
      if (grid->sizes[d] > 1)
        shown[n_shown++] = d;
    }

  const double cell = n_shown > 2 ? 0.8 * (grid->sizes[shown[2]] + 1) : 1;
  for (guint i = 0; i < n_shown; i++)
    {
      IcnPoint *step = &steps[shown[i]];

      if (i < 3)
        *step = (const IcnPoint[]){ { cell, 0 }, { 0, -cell }, { 0.8, -0.6 } }[i];
      else
        *step = i % 2 == 1 ? (IcnPoint){ extent.x + 1.6, 0 } : (IcnPoint){ 0, -extent.y - 1.6 };
      extent.x += step->x * (grid->sizes[shown[i]] - 1);
      extent.y -= step->y * (grid->sizes[shown[i]] - 1);
    }
  return n_shown;
}

static void
place_grid (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  IcnPoint steps[ICN_MAX_DIMENSIONS];

  self->squared = project_dimensions (network->grid, steps) <= 2;
  for (guint32 r = 0; r < network->n_routers; r++)
    for (guint d = 0; d < network->grid->n_dimensions; d++)
      self->nodes[r].home = icn_point_move (self->nodes[r].home, steps[d],
                                            icn_grid_get_coordinates (network->grid, r)[d]);
  for (guint w = 0; w < self->n_wires; w++)
    if (network->channels[self->wires[w].forward].wraps)
      self->wires[w].style = ICN_WIRE_LOOP;
}

/* Clockwise from the top. */
static void
place_on_circle (IcnLayout *self, guint32 first, double least_radius)
{
  const guint count = self->n_nodes - first;
  const double radius = fmax (least_radius, 0.5 / sin (G_PI / MAX (count, 2)));

  for (guint i = 0; i < count; i++)
    self->nodes[first + i].home = icn_point_move (
        (IcnPoint){ 0, 0 }, icn_point_at_angle (2 * G_PI * i / count - G_PI_2), radius);
}

static void
place_tree (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const double width = pow (network->arity, network->n_levels - 1);
  const double gap = fmax (1.1, 0.5 * width / network->n_levels);
  guint32 node = 0;

  for (guint depth = 0, count = 1; depth < network->n_levels; depth++, count *= network->arity)
    for (guint i = 0; i < count; i++)
      self->nodes[node++].home = (IcnPoint){ (i + 0.5) * width / count, depth * gap };
}

/* Returns the offset of port @index of @count from the middle of its side. */
static double
offset_port (guint index, guint count)
{
  return index - (count - 1) / 2.0;
}

/* Returns the middle of switch @index of a row or column of switches with @arity ports a side. */
static double
place_switch (guint index, guint arity)
{
  return index * (arity + SWITCH_GAP);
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

/* Wires lead up. A switch's ports are its k down ones and its k up ones, in one order or the other.
 */
static void
place_fat_tree (IcnLayout *self)
{
  const IcnNetwork *network = self->network;
  const guint k = network->arity;
  const guint width = network->n_terminals / k;
  const double depth = 0.7 * SWITCH_DEPTH;
  const double gap = fmax (3.6, 0.5 * network->n_terminals / network->n_levels);

  self->port_gap = gap - 2 * depth;
  for (guint32 r = 0; r < network->n_routers; r++)
    {
      self->nodes[r].home =
          (IcnPoint){ place_switch (r % width, k), -gap * network->routers[r].level };
      self->nodes[r].half_size = (IcnPoint){ k / 2.0, depth };
    }
  for (guint w = 0; w < self->n_wires; w++)
    {
      IcnWire *wire = &self->wires[w];
      const IcnPoint to_port = { offset_port (find_input_port (network, wire->forward) % k, k),
                                 depth };

      if (w < network->n_links)
        set_ports (
            wire, north,
            (IcnPoint){ offset_port (find_input_port (network, wire->backward) % k, k), -depth },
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
static void
place_stages (IcnLayout *self)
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
      self->nodes[r].home =
          (IcnPoint){ gap * network->routers[r].level, place_switch (r % height, k) };
      self->nodes[r].half_size = (IcnPoint){ SWITCH_DEPTH, k / 2.0 };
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

      set_ports (wire, east,
                 channel->from == ICN_NONE ? (IcnPoint){ 0, 0 }
                                           : (IcnPoint){ SWITCH_DEPTH, offset_port (line % k, k) },
                 channel->to == ICN_NONE
                     ? (IcnPoint){ 0, 0 }
                     : (IcnPoint){ -SWITCH_DEPTH,
                                   offset_port (find_input_port (network, wire->forward), k) });
    }
}

/* Inputs are rows, from the left. Outputs are columns, and leave at the bottom. */
static void
place_crossbar (IcnLayout *self)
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

static void
place_bus (IcnLayout *self)
{
  const guint n = self->network->n_terminals;
  const double pitch = 1.25;
  const double depth = 0.2;

  self->port_gap = 3.6;
  self->nodes[0].half_size = (IcnPoint){ pitch * n / 2, depth };
  for (guint32 t = 0; t < n; t++)
    {
      const double x = pitch * offset_port (t, n);

      self->nodes[icn_layout_get_source_node (self, t)].home = (IcnPoint){ x, -2.5 };
      set_ports (&self->wires[t], south, (IcnPoint){ 0, 0 }, (IcnPoint){ x, -depth });
    }
}

gboolean
icn_textbook_place (IcnLayout *self)
{
  switch (self->network->form)
    {
    case ICN_FORM_FREE:
      return FALSE;
    case ICN_FORM_GRID:
      place_grid (self);
      break;
    case ICN_FORM_CIRCLE:
      place_on_circle (self, 0, 0);
      break;
    case ICN_FORM_STAR:
      place_on_circle (self, 1, 1.2);
      break;
    case ICN_FORM_TREE:
      place_tree (self);
      break;
    case ICN_FORM_FAT_TREE:
      place_fat_tree (self);
      break;
    case ICN_FORM_BUS:
      place_bus (self);
      break;
    case ICN_FORM_CROSSBAR:
      place_crossbar (self);
      break;
    case ICN_FORM_STAGES:
      place_stages (self);
      break;
    }
  return TRUE;
}
