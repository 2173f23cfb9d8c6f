#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/layout/icn-graph-layout.h"
#include "engine/network/icn-grid.h"
#include "figure/layout/icn-layout-private.h"

#define MAX_LINK_FLITS 4
#define MAX_NODES_BY_SPRINGS 300

guint32
icn_layout_get_router (const IcnLayout *self, guint32 node)
{
  return node < self->network->n_routers ? node : ICN_NONE;
}

guint32
icn_layout_get_terminal (const IcnLayout *self, guint32 node)
{
  const IcnNetwork *network = self->network;

  if (network->direct)
    return node;
  return node < network->n_routers ? ICN_NONE : (node - network->n_routers) % network->n_terminals;
}

guint32
icn_layout_get_source_node (const IcnLayout *self, guint32 terminal)
{
  return self->network->direct ? terminal : self->network->n_routers + terminal;
}

guint32
icn_layout_get_sink_node (const IcnLayout *self, guint32 terminal)
{
  return icn_layout_get_source_node (self, terminal)
         + (self->separate_ends ? self->network->n_terminals : 0);
}

gboolean
icn_layout_has_flat_loops (const IcnLayout *self)
{
  return self->squared
         && (self->network->grid == NULL || self->network->grid->ends != ICN_GRID_OPEN);
}

char *
icn_layout_label_node (const IcnLayout *self, IcnLabels labels, guint32 node)
{
  const guint32 terminal = icn_layout_get_terminal (self, node);

  return terminal != ICN_NONE
             ? icn_labels_format (self->network, labels, ICN_NODE_TERMINAL, terminal)
             : icn_labels_format (self->network, labels, ICN_NODE_ROUTER, node);
}

IcnBox
icn_layout_find_node_bounds (const IcnLayout *self)
{
  IcnBox bounds = ICN_EMPTY_BOX;

  for (guint node = 0; node < self->n_nodes; node++)
    bounds = icn_box_join (bounds,
                           icn_box_around (self->nodes[node].centre, self->nodes[node].half_size.x,
                                           self->nodes[node].half_size.y));
  return bounds;
}

static void
add_wire (IcnLayout *self, guint32 from, guint32 to, guint32 forward, guint32 backward)
{
  self->wire_of_channel[forward] = self->n_wires;
  if (backward != ICN_NONE)
    self->wire_of_channel[backward] = self->n_wires;
  self->wires[self->n_wires++] =
      (IcnWire){ .from = from, .to = to, .forward = forward, .backward = backward };
}

static void
add_nodes_and_wires (IcnLayout *self)
{
  const IcnNetwork *network = self->network;

  self->separate_ends = network->form == ICN_FORM_STAGES || network->form == ICN_FORM_CROSSBAR
                        || icn_network_has_separate_ends (network);
  self->n_nodes =
      MAX (network->n_routers, icn_layout_get_sink_node (self, network->n_terminals - 1) + 1);
  self->nodes = g_new0 (IcnNode, self->n_nodes);
  self->wires = g_new0 (IcnWire, network->n_links + self->n_nodes - network->n_routers + 1);
  self->wire_of_channel = g_new (guint32, network->n_channels);
  memset (self->wire_of_channel, 0xff, network->n_channels * sizeof *self->wire_of_channel);
  for (guint l = 0; l < network->n_links; l++)
    add_wire (self, network->links[l].from, network->links[l].to, network->links[l].forward,
              network->links[l].backward);
  for (guint32 t = 0; t < network->n_terminals && !network->direct; t++)
    {
      const IcnTerminal *terminal = &network->terminals[t];

      add_wire (self, icn_layout_get_source_node (self, t), terminal->entry_router,
                terminal->injection, self->separate_ends ? ICN_NONE : terminal->ejection);
      if (self->separate_ends)
        add_wire (self, terminal->exit_router, icn_layout_get_sink_node (self, t),
                  terminal->ejection, ICN_NONE);
    }
}

/* Chooses the best layout algorithm that is still quick, for a network with no standard drawing. */
static IcnGraphLayout
choose_algorithm (guint n_nodes)
{
  if (n_nodes <= MAX_NODES_BY_SPRINGS)
    return ICN_GRAPH_LAYOUT_KAMADA_KAWAI;
  return n_nodes <= 8192 ? ICN_GRAPH_LAYOUT_FRUCHTERMAN_REINGOLD : ICN_GRAPH_LAYOUT_TREE;
}

static gboolean
place_by_algorithm (IcnLayout *self, IcnGraphLayout algorithm, GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint w = 0; w < self->n_wires; w++)
    g_array_append_vals (edges, &(IcnArc){ self->wires[w].from, self->wires[w].to }, 1);

  g_autofree double *coordinates =
      icn_graph_layout_compute (algorithm, self->n_nodes, edges, cancellable, error);
  if (coordinates == NULL)
    return FALSE;
  icn_spacing_place (self, coordinates, FALSE);
  if (algorithm == ICN_GRAPH_LAYOUT_TREE || algorithm == ICN_GRAPH_LAYOUT_LAYERED)
    icn_spacing_part_rows (self);
  else if (algorithm != ICN_GRAPH_LAYOUT_CIRCLE)
    icn_spacing_clear_wires (self);
  return TRUE;
}

/* A large cluster's switches are laid out alone, and each has its hosts in a circle round it. */
static gboolean
place_switches_first (IcnLayout *self, GCancellable *cancellable, GError **error)
{
  const IcnNetwork *network = self->network;
  g_autofree guint *n_hosts = g_new0 (guint, network->n_routers);
  g_autofree guint *n_placed = g_new0 (guint, network->n_routers);
  IcnLayout switches = *self;
  double radius = 1.2;

  switches.n_nodes = network->n_routers;
  switches.n_wires = network->n_links;
  if (!place_by_algorithm (&switches, choose_algorithm (switches.n_nodes), cancellable, error))
    return FALSE;
  for (guint32 t = 0; t < network->n_terminals; t++)
    radius = fmax (radius, ++n_hosts[network->terminals[t].entry_router] / (2 * G_PI));
  for (guint32 r = 0; r < network->n_routers; r++)
    self->nodes[r].home = icn_point_scale (self->nodes[r].home, 2.2 * radius + 2);
  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const guint32 r = network->terminals[t].entry_router;

      self->nodes[network->n_routers + t].home = icn_point_move (
          self->nodes[r].home, icn_point_at_angle (2 * G_PI * (n_placed[r]++ + 0.5) / n_hosts[r]),
          radius);
    }
  return TRUE;
}

static gboolean
place_nodes (IcnLayout *self, gboolean drawn, GCancellable *cancellable, GError **error)
{
  const IcnNetwork *network = self->network;

  if (self->choice != ICN_LAYOUT_AUTO)
    return place_by_algorithm (self, self->choice - 1, cancellable, error);
  if (icn_textbook_place (self) || (network->coordinates == NULL && icn_levels_place (self)))
    return TRUE;
  if (network->coordinates == NULL && network->n_hosts > 0 && self->n_nodes > MAX_NODES_BY_SPRINGS)
    return place_switches_first (self, cancellable, error);
  if (network->coordinates == NULL)
    return place_by_algorithm (self, choose_algorithm (self->n_nodes), cancellable, error);

  g_autofree double *coordinates =
      g_memdup2 (network->coordinates, 2 * sizeof (double) * self->n_nodes);
  for (gsize node = 0; node < self->n_nodes; node++)
    coordinates[2 * node + 1] *= -1;
  icn_spacing_place (self, coordinates, drawn);
  return TRUE;
}

IcnLayout *
icn_layout_new (const IcnSetup *setup, GCancellable *cancellable, GError **error)
{
  g_autoptr (IcnLayout) self = g_new0 (IcnLayout, 1);

  self->network = icn_network_ref (setup->network);
  self->choice = icn_values_get_choice (setup->values, &icn_param_layout);
  add_nodes_and_wires (self);
  if (!place_nodes (self, setup->topology == &icn_topology_drawn, cancellable, error))
    {
      icn_values_blame (setup->values, icn_param_layout.key, error);
      return NULL;
    }
  return icn_layout_arrange (self, setup, error) ? g_steal_pointer (&self) : NULL;
}

IcnLayout *
icn_layout_copy (const IcnLayout *self)
{
  IcnLayout *copy = g_memdup2 (self, sizeof *self);

  icn_network_ref (copy->network);
  copy->nodes = g_memdup2 (self->nodes, self->n_nodes * sizeof (IcnNode));
  copy->wires = g_memdup2 (self->wires, self->n_wires * sizeof (IcnWire));
  copy->wire_of_channel =
      g_memdup2 (self->wire_of_channel, self->network->n_channels * sizeof (guint32));
  return copy;
}

void
icn_layout_free (IcnLayout *self)
{
  icn_network_unref (self->network);
  g_free (self->nodes);
  g_free (self->wires);
  g_free (self->wire_of_channel);
  g_free (self);
}

gboolean
icn_layout_serves (const IcnLayout *self, const IcnSetup *setup)
{
  return self->network == setup->network
         && self->choice == icn_values_get_choice (setup->values, &icn_param_layout);
}

static gboolean
apply_position (IcnLayout *self, const char *item)
{
  g_auto (GStrv) parts = g_strsplit (item, ":", 4);
  double numbers[2] = { 0, 0 };
  guint64 node = 0;

  if (g_strv_length (parts) != 3
      || !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 0, self->n_nodes - 1, &node, NULL))
    return FALSE;
  for (guint i = 0; i < 2; i++)
    {
      char *end = NULL;

      numbers[i] = g_ascii_strtod (g_strstrip (parts[i + 1]), &end);
      if (end == parts[i + 1] || *end != '\0' || !(fabs (numbers[i]) <= ICN_MAX_COORDINATE))
        return FALSE;
    }
  self->nodes[node].centre = (IcnPoint){ numbers[0], numbers[1] };
  return TRUE;
}

/* Returns how many flits can be on @channel between two cycles. */
static guint
count_flits_in_flight (const IcnSetup *setup, guint32 channel)
{
  const guint delay_cycles =
      icn_router_model_get_flit_delay (&setup->config.router, setup->network, channel);

  return delay_cycles > 0 ? delay_cycles - 1 : 0;
}

gboolean
icn_layout_arrange (IcnLayout *self, const IcnSetup *setup, GError **error)
{
  g_autofree char *plain =
      icn_text_simplify (icn_values_get_text (setup->values, &icn_param_positions));
  g_auto (GStrv) items = g_strsplit_set (plain, ",;", -1);

  for (guint node = 0; node < self->n_nodes; node++)
    self->nodes[node].centre = self->nodes[node].home;
  for (guint i = 0; items[i] != NULL; i++)
    if (g_strstrip (items[i])[0] != '\0' && !apply_position (self, items[i]))
      {
        g_autofree char *shown = icn_text_excerpt (items[i]);

        return icn_values_refuse (
            setup->values, icn_param_positions.key, error,
            _ ("“%s” is not of the form NODE:X:Y, where NODE is from 0 to %u."), shown,
            self->n_nodes - 1);
      }
  /* A bare setup has no buffers or flits to make room for. */
  if (setup->routing == NULL)
    return TRUE;
  self->n_vcs = setup->routing->n_vcs;
  /* If routers drop packets, an input holds only one flit. */
  self->n_slots = icn_router_model_drops (&setup->config.router)
                      ? 1
                      : MIN (setup->config.router.buffer_flits, ICN_MAX_SHOWN_SLOTS);
  self->n_exit_flits = self->network->direct
                           ? count_flits_in_flight (setup, self->network->terminals[0].ejection)
                           : 0;
  /* Except on a flat grid, a node's store lies along its exit. */
  if (self->network->direct && !self->squared && setup->routing->absorbing != NULL)
    self->n_exit_flits = MAX (self->n_exit_flits, ICN_SHOWN_QUEUE_FLITS + 1);
  self->n_key_lines = (setup->distances != NULL) + 2 * (setup->embedding != NULL)
                      + (setup->traffic->workload != NULL);
  self->n_link_flits = 0;
  for (guint l = 0; l < self->network->n_links; l++)
    {
      const guint n_flits = count_flits_in_flight (setup, self->network->links[l].forward);

      self->n_link_flits = CLAMP (n_flits, self->n_link_flits, MAX_LINK_FLITS);
    }

  g_autofree char *name = icn_layout_label_node (self, setup->labels, self->n_nodes - 1);
  self->name_length = (guint) g_utf8_strlen (name, -1);
  icn_bends_choose (self);
  icn_room_measure (self);
  return TRUE;
}

void
icn_layout_move_node (IcnLayout *self, guint32 node, IcnPoint centre)
{
  self->nodes[node].centre =
      (IcnPoint){ CLAMP (centre.x, -ICN_MAX_COORDINATE, ICN_MAX_COORDINATE),
                  CLAMP (centre.y, -ICN_MAX_COORDINATE, ICN_MAX_COORDINATE) };
}

IcnDrawing *
icn_layout_make_drawing (const IcnLayout *self, const IcnSetup *setup)
{
  const gboolean drawn = setup->topology == &icn_topology_drawn;
  const gboolean cabled = icn_topology_takes_cable_latencies (setup->values);
  IcnDrawing *drawing = drawn && (self->network->unfinished || cabled)
                            ? icn_drawing_read (setup->values, NULL)
                            : icn_drawing_new_from_network (self->network);
  const gboolean keeps_sites =
      self->network->unfinished
      || (drawn && self->network->coordinates != NULL && self->choice == ICN_LAYOUT_AUTO
          && icn_values_get_text (setup->values, &icn_param_positions)[0] == '\0');

  /* Stages stand far apart to make room for their buffers, which a drawing lacks. */
  const double squeeze =
      self->network->form == ICN_FORM_STAGES && self->choice == ICN_LAYOUT_AUTO ? 0.5 : 1;

  for (guint32 l = 0; cabled && !drawn && l < drawing->links->len; l++)
    icn_drawing_get_link (drawing, l)->latencies[0] =
        icn_drawing_get_link (drawing, l)->latencies[1] = 1;
  for (guint32 node = 0, n_nodes = icn_drawing_count_nodes (drawing); node < n_nodes; node++)
    {
      IcnSite *site = icn_drawing_get_site (drawing, node);

      if (!keeps_sites)
        *site = (IcnSite){ squeeze * self->nodes[node].centre.x, -self->nodes[node].centre.y };
      else if (isnan (site->x))
        *site = (IcnSite){ node, 0 };
    }
  return drawing;
}

char *
icn_layout_spell_positions (const IcnLayout *self)
{
  GString *text = g_string_new (NULL);

  for (guint node = 0; node < self->n_nodes; node++)
    {
      const IcnPoint centre = self->nodes[node].centre;
      char x[G_ASCII_DTOSTR_BUF_SIZE];
      char y[G_ASCII_DTOSTR_BUF_SIZE];

      if (icn_point_distance (centre, self->nodes[node].home) > 0.01)
        g_string_append_printf (text, "%s%u:%s:%s", text->len > 0 ? ", " : "", node,
                                g_ascii_formatd (x, sizeof x, "%.3f", centre.x),
                                g_ascii_formatd (y, sizeof y, "%.3f", centre.y));
    }
  return g_string_free (text, text->len == 0);
}
