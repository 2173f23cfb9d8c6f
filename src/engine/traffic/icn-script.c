#include "engine/traffic/icn-script.h"

#include <string.h>

#include "engine/network/icn-notation.h"

/* Cuts the marks off a node's name. */
static gboolean
take_marks (char **name, IcnWaypoint *waypoint, gboolean *holds_head, GError **error)
{
  *waypoint = (IcnWaypoint){ .vc = ICN_NONE };
  *holds_head = g_str_has_suffix (*name, "*");
  if (*holds_head)
    (*name)[strlen (*name) - 1] = '\0';
  return icn_notation_take_number (name, ":", 0, ICN_MAX_VCS - 1, &waypoint->vc, error)
         && icn_notation_take_number (name, "~", 1, ICN_MAX_LINKS, &waypoint->cable, error);
}

/* Reads all the nodes except the source. The routers at the two ends may be named or left out. Sets
 * *@pinned if the text gives more than the destination. */
static gboolean
parse_waypoints (const IcnNetwork *network, GPtrArray *nodes, IcnScriptedPacket *packet,
                 GArray *waypoints, gboolean *pinned, GError **error)
{
  guint32 router = network->terminals[packet->source].entry_router;

  for (guint i = 1; i < nodes->len; i++)
    {
      const gboolean last = i + 1 == nodes->len;
      gboolean holds_head = FALSE;
      IcnWaypoint waypoint;

      if (!take_marks ((char **) &nodes->pdata[i], &waypoint, &holds_head, error))
        return FALSE;

      const gboolean marked = holds_head || waypoint.vc != ICN_NONE || waypoint.cable != 0;
      const guint32 node = icn_notation_parse_node (
          network, last ? ICN_NODE_TERMINAL : ICN_NODE_ROUTER, nodes->pdata[i], error);

      if (node == ICN_NONE)
        return FALSE;
      packet->destination = node;
      waypoint.router = last ? network->terminals[node].exit_router : node;
      *pinned |= marked || !last;
      if (waypoint.router != router)
        g_array_append_val (waypoints, waypoint);
      else if (marked)
        return icn_refuse (error, ICN_ERROR_INVALID,
                           _ ("Only a router that a link leads to can have “:”, “~” or “*”."));
      if (holds_head && (packet->n_placed_hops > 0 || packet->cycle > 0))
        return icn_refuse (
            error, ICN_ERROR_INVALID,
            _ ("“*” marks the router where the head is in cycle 0, so it cannot appear twice, or together with “@”."));
      if (holds_head)
        packet->n_placed_hops = waypoints->len;
      router = waypoint.router;
    }
  g_array_append_vals (waypoints, &(IcnWaypoint){ ICN_NONE, ICN_NONE, 0 }, 1);
  return TRUE;
}

static gboolean
parse_packet (IcnTraffic *traffic, const IcnRouting *routing, const char *item, GError **error)
{
  IcnScriptedPacket packet = { .n_flits = traffic->packet_flits, .first_pin = ICN_NONE };
  g_autofree char *path = g_strdup (item);

  if (!icn_notation_take_number (&path, "@", 0, ICN_MAX_CYCLES, &packet.cycle, error)
      || !icn_notation_take_number (&path, "/", 1, ICN_MAX_FLITS, &packet.n_flits, error))
    return FALSE;

  g_autoptr (GPtrArray) nodes = icn_notation_split (path, "-");
  if (nodes->len < 2)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("A packet needs a source and a destination, as in 0-5."));
  packet.source =
      icn_notation_parse_node (traffic->network, ICN_NODE_TERMINAL, nodes->pdata[0], error);
  if (packet.source == ICN_NONE)
    return FALSE;
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (IcnWaypoint));
  gboolean pinned = FALSE;

  if (!parse_waypoints (traffic->network, nodes, &packet, waypoints, &pinned, error)
      || (pinned
          && !icn_pins_add (traffic, icn_routing_get_at (routing, packet.cycle), waypoints, &packet,
                            error)))
    return FALSE;

  traffic->max_packet_flits = MAX (traffic->max_packet_flits, packet.n_flits);
  g_array_append_val (traffic->script, packet);
  return TRUE;
}

gboolean
icn_script_parse (IcnTraffic *traffic, const IcnRouting *routing, const char *text, GError **error)
{
  g_autoptr (GPtrArray) items = icn_notation_split_list (traffic->network, text);

  for (guint i = 0; i < items->len; i++)
    {
      const char *item = items->pdata[i];

      if (item[0] != '\0' && !parse_packet (traffic, routing, item, error))
        {

          if (traffic->network->names == NULL
              && g_regex_match_simple ("-.*\\d +\\d+ *-", item, 0, 0))
            {
              g_clear_error (error);
              g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                                   _ ("Put a comma between packets."));
            }
          return icn_notation_blame (item, error);
        }
    }
  return TRUE;
}

GArray *
icn_script_parse_terminals (const IcnNetwork *network, const char *text, GError **error)
{
  g_autoptr (GPtrArray) items = icn_notation_split_list (network, text);
  g_autoptr (GArray) terminals = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < items->len; i++)
    {
      if (*(const char *) items->pdata[i] == '\0')
        continue;

      const guint32 terminal =
          icn_notation_parse_node (network, ICN_NODE_TERMINAL, items->pdata[i], error);
      if (terminal == ICN_NONE)
        return NULL;
      g_array_append_val (terminals, terminal);
    }
  return g_steal_pointer (&terminals);
}

static void
append_node (GString *text, const IcnNetwork *network, IcnNodeKind kind, guint32 node)
{
  g_autofree char *name = icn_labels_spell (network, kind, node);

  g_string_append_printf (text, "%s%s", text->len > 0 ? "-" : "", name);
}

char *
icn_script_spell_pinned (const IcnNetwork *network, const IcnScriptedPacket *packet,
                         const GArray *waypoints)
{
  GString *text = g_string_new (NULL);

  append_node (text, network, ICN_NODE_TERMINAL, packet->source);
  if (!network->direct && waypoints != NULL)
    append_node (text, network, ICN_NODE_ROUTER, network->terminals[packet->source].entry_router);
  for (guint i = 0; waypoints != NULL && i < waypoints->len; i++)
    {
      const IcnWaypoint *waypoint = &g_array_index (waypoints, IcnWaypoint, i);

      append_node (text, network, ICN_NODE_ROUTER, waypoint->router);
      if (waypoint->vc != ICN_NONE)
        g_string_append_printf (text, ":%u", waypoint->vc);
      if (waypoint->cable > 0)
        g_string_append_printf (text, "~%u", waypoint->cable);
      if (i + 1 == packet->n_placed_hops)
        g_string_append_c (text, '*');
    }
  /* In a direct network the last router names the terminal. With no hop, it is named twice. */
  if (network->direct && waypoints != NULL && waypoints->len == 0)
    append_node (text, network, ICN_NODE_ROUTER, packet->source);
  if (!network->direct || waypoints == NULL || waypoints->len == 0)
    append_node (text, network, ICN_NODE_TERMINAL, packet->destination);
  if (packet->cycle > 0)
    g_string_append_printf (text, "@%u", packet->cycle);
  if (packet->n_flits > 0)
    g_string_append_printf (text, "/%u", packet->n_flits);
  return g_string_free (text, FALSE);
}

char *
icn_script_spell_packet (const IcnNetwork *network, guint32 source, guint32 destination,
                         const GArray *routers, guint32 cycle, guint n_flits)
{
  g_autoptr (GArray) waypoints =
      routers != NULL ? g_array_new (FALSE, FALSE, sizeof (IcnWaypoint)) : NULL;

  for (guint i = 1; routers != NULL && i < routers->len; i++)
    g_array_append_vals (waypoints,
                         &(IcnWaypoint){ g_array_index (routers, guint32, i), ICN_NONE, 0 }, 1);
  /* "0-1" would leave the path to the routing, which may go a longer way. */
  if (network->direct && routers != NULL && routers->len == 2)
    g_array_append_vals (waypoints, &(IcnWaypoint){ destination, ICN_NONE, 0 }, 1);
  return icn_script_spell_pinned (
      network,
      &(IcnScriptedPacket){
          .source = source, .destination = destination, .cycle = cycle, .n_flits = n_flits },
      waypoints);
}
