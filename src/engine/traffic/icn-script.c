#include "engine/traffic/icn-script.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-labels.h"

#define MAX_PACKETS 1000000

/* Splits at each of @separators that is outside quotes and parentheses, and trims the pieces. */
static GPtrArray *
split (const char *text, const char *separators)
{
  GPtrArray *pieces = g_ptr_array_new_with_free_func (g_free);
  gboolean quoted = FALSE;
  gboolean enclosed = FALSE;

  for (const char *at = text;; at++)
    {
      if (*at == '\0' || (!quoted && !enclosed && strchr (separators, *at) != NULL))
        {
          g_ptr_array_add (pieces, g_strstrip (g_strndup (text, at - text)));
          if (*at == '\0')
            return pieces;
          text = at + 1;
        }
      else if (*at == '"')
        quoted = !quoted;
      else if (!quoted && (*at == '(' || *at == ')'))
        enclosed = *at == '(';
    }
}

/* A name from the user's file may have any character in it, and is left as it is. */
static GPtrArray *
split_list (const IcnNetwork *network, const char *text)
{
  g_autofree char *plain = network->names == NULL ? icn_text_simplify (text) : g_strdup (text);

  return split (plain, ",;");
}

static guint32
parse_node (const IcnNetwork *network, IcnNodeKind kind, const char *text, GError **error)
{
  /* An arrow, as in 0->5, leaves its point behind. */
  g_autofree char *bare = g_strdelimit (g_strdup (text + (text[0] == '>')), "\"", ' ');

  return icn_labels_parse (network, kind, bare, error);
}

/* Cuts "<sign>NUMBER" out of *@text, if it is there, leaving what stands before and after it. */
static gboolean
take_number (char **text, const char *sign, guint min, guint max, guint32 *number, GError **error)
{
  g_autoptr (GPtrArray) pieces = split (*text, sign);

  if (pieces->len == 1)
    return TRUE;

  const char *after = pieces->pdata[1];
  const gsize length = strcspn (after, "@/");
  g_autofree char *digits = g_strndup (after, length);
  const IcnParam range = { .type = ICN_PARAM_INTEGER, .min = min, .max = max };
  g_autofree char *normal = icn_param_normalize (&range, digits, error);
  if (normal == NULL)
    return FALSE;
  if (pieces->len > 2)
    {
      g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID, _ ("“%s” is given twice."), sign);
      return FALSE;
    }
  *number = (guint32) g_ascii_strtoull (normal, NULL, 10);
  g_free (*text);
  *text = g_strconcat (pieces->pdata[0], after + length, NULL);
  return TRUE;
}

static gboolean
refuse_hop (const IcnNetwork *network, guint32 from, guint32 to, GError **error)
{
  g_autofree char *here = icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, from);
  g_autofree char *there = icn_labels_format (network, ICN_LABELS_DECIMAL, ICN_NODE_ROUTER, to);

  g_set_error (
      error, ICN_ERROR, ICN_ERROR_INVALID,
      _ ("The routing does not take this packet from router %s to router %s. Name every router of a path that it allows, or none."),
      here, there);
  return FALSE;
}

static gboolean
check_path (const IcnRouting *routing, const IcnScriptedPacket *packet, const guint32 *routers,
            GError **error)
{
  g_autofree IcnCandidate *candidates = icn_routing_new_candidates (routing);
  IcnRouteQuery query = { .arrival = routing->network->terminals[packet->source].injection,
                          .destination = packet->destination };

  for (; routers[1] != ICN_NONE; routers++)
    {
      if (icn_routing_keep_towards (routing, routers[1], candidates,
                                    icn_routing_route (routing, &query, candidates))
          == 0)
        return refuse_hop (routing->network, routers[0], routers[1], error);
      query = icn_routing_follow (&candidates[0], packet->destination);
    }
  return TRUE;
}

static void
add_pin (GArray *pins, guint32 router)
{
  if (pins->len == 0 || g_array_index (pins, guint32, pins->len - 1) != router)
    g_array_append_val (pins, router);
}

/* The routers at the two ends may be named or left out. */
static gboolean
parse_pins (IcnTraffic *traffic, const IcnRouting *routing, const GPtrArray *nodes,
            IcnScriptedPacket *packet, GError **error)
{
  const IcnNetwork *network = traffic->network;

  packet->first_pin = traffic->pins->len;
  add_pin (traffic->pins, network->terminals[packet->source].entry_router);
  for (guint i = 1; i + 1 < nodes->len; i++)
    {
      const guint32 router = parse_node (network, ICN_NODE_ROUTER, nodes->pdata[i], error);

      if (router == ICN_NONE)
        return FALSE;
      add_pin (traffic->pins, router);
    }
  add_pin (traffic->pins, network->terminals[packet->destination].exit_router);
  add_pin (traffic->pins, ICN_NONE);
  return check_path (routing, packet, &g_array_index (traffic->pins, guint32, packet->first_pin),
                     error);
}

static gboolean
parse_packet (IcnTraffic *traffic, const IcnRouting *routing, const char *item, GError **error)
{
  IcnScriptedPacket packet = { .n_flits = traffic->packet_flits, .first_pin = ICN_NONE };
  g_autofree char *path = g_strdup (item);

  if (!take_number (&path, "@", 0, ICN_MAX_CYCLES, &packet.cycle, error)
      || !take_number (&path, "/", 1, ICN_MAX_FLITS, &packet.n_flits, error))
    return FALSE;

  g_autoptr (GPtrArray) nodes = split (path, "-");
  if (nodes->len < 2)
    {
      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                           _ ("A packet needs a source and a destination, as in 0-5."));
      return FALSE;
    }
  packet.source = parse_node (traffic->network, ICN_NODE_TERMINAL, nodes->pdata[0], error);
  if (packet.source == ICN_NONE)
    return FALSE;
  packet.destination =
      parse_node (traffic->network, ICN_NODE_TERMINAL, nodes->pdata[nodes->len - 1], error);
  if (packet.destination == ICN_NONE
      || (nodes->len > 2 && !parse_pins (traffic, routing, nodes, &packet, error)))
    return FALSE;

  traffic->max_packet_flits = MAX (traffic->max_packet_flits, packet.n_flits);
  g_array_append_val (traffic->script, packet);
  return TRUE;
}

gboolean
icn_script_parse (IcnTraffic *traffic, const IcnRouting *routing, const char *text, GError **error)
{
  g_autoptr (GPtrArray) items = split_list (traffic->network, text);

  if (items->len > MAX_PACKETS)
    {
      g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT,
                   _ ("There are more packets than the limit of %d."), MAX_PACKETS);
      return FALSE;
    }
  for (guint i = 0; i < items->len; i++)
    {
      const char *item = items->pdata[i];

      if (item[0] != '\0' && !parse_packet (traffic, routing, item, error))
        {
          g_autofree char *shown = icn_text_excerpt (item);

          if (traffic->network->names == NULL
              && g_regex_match_simple ("-.*\\d +\\d+ *-", item, 0, 0))
            {
              g_clear_error (error);
              g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                                   _ ("Put a comma between packets."));
            }
          g_prefix_error (error, "“%s”: ", shown);
          return FALSE;
        }
    }
  return TRUE;
}

GArray *
icn_script_parse_terminals (const IcnNetwork *network, const char *text, GError **error)
{
  g_autoptr (GPtrArray) items = split_list (network, text);
  g_autoptr (GArray) terminals = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < items->len; i++)
    {
      if (*(const char *) items->pdata[i] == '\0')
        continue;

      const guint32 terminal = parse_node (network, ICN_NODE_TERMINAL, items->pdata[i], error);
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
icn_script_spell_packet (const IcnNetwork *network, guint32 source, guint32 destination,
                         const GArray *routers, guint32 cycle, guint n_flits)
{
  GString *text = g_string_new (NULL);
  const guint implied = network->direct ? 1 : 0; /* routers at each end that the terminals name */

  append_node (text, network, ICN_NODE_TERMINAL, source);
  for (guint i = implied; routers != NULL && i + implied < routers->len; i++)
    append_node (text, network, ICN_NODE_ROUTER, g_array_index (routers, guint32, i));
  append_node (text, network, ICN_NODE_TERMINAL, destination);
  if (cycle > 0)
    g_string_append_printf (text, "@%u", cycle);
  if (n_flits > 0)
    g_string_append_printf (text, "/%u", n_flits);
  return g_string_free (text, FALSE);
}
