#include "session/words/icn-stray-words.h"

#include "engine/analysis/icn-strays.h"
#include "engine/routing/icn-table-routing.h"
#include "figure/words/icn-words.h"

static guint32
find_last_router (const IcnRoute *route, const IcnRouting *routing)
{
  g_autoptr (GArray) routers = icn_route_list_routers (route, routing);

  return g_array_index (routers, guint32, routers->len - 1);
}

static char *
describe_dead_end (const IcnSetup *setup, const IcnRouting *routing, const IcnRoute *route)
{
  const guint32 last = find_last_router (route, routing);
  char *hole = icn_table_routing_describe_hole (routing, last, route->destination);

  if (hole != NULL)
    return hole;

  g_autofree char *router = icn_words_router (setup, last);
  g_autofree char *destination = icn_words_terminal (setup, route->destination);

  return g_strdup_printf (
      _ ("Router “%s” has no next hop for destination “%s”, so packets that reach it with that destination are not delivered."),
      router, destination);
}

char *
icn_stray_words_warning (const IcnSetup *setup)
{
  for (const IcnRouting *routing = setup->routing; routing != NULL; routing = routing->next)
    {
      g_autoptr (IcnRoute) route =
          icn_strays_find_in_traffic (routing, setup->traffic, ICN_STRAY_DEAD_END);

      if (route != NULL)
        return describe_dead_end (setup, routing, route);
    }
  return setup->routing != NULL ? g_strdup (setup->routing->warning) : NULL;
}

char *
icn_stray_words_no_route (const IcnSetup *setup, const IcnPacket *packet)
{
  const IcnRouting *routing = icn_routing_get_at (setup->routing, packet->created_cycle);

  if (!routing->strays)
    return g_strdup (_ ("No route"));

  g_autoptr (IcnRouteGraph) graph = icn_route_graph_new (routing);
  const IcnArc pair = { packet->source, packet->destination };
  g_autoptr (IcnRoute) route = icn_strays_find (graph, pair, ICN_STRAY_DEAD_END);
  const gboolean ends = route != NULL;

  if (!ends)
    route = icn_strays_find (graph, pair, ICN_STRAY_LOOP);
  if (route == NULL)
    return g_strdup (_ ("No route"));

  g_autofree char *router = icn_words_router (setup, find_last_router (route, routing));

  return g_strdup_printf (ends ? _ ("No route: a dead end at router %s")
                               : _ ("No route: a loop through router %s"),
                          router);
}
