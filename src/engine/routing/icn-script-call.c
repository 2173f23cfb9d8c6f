#include "engine/routing/icn-script-call.h"

#include <lauxlib.h>
#include <string.h>

#include "engine/network/icn-grid.h"

/* Their addresses are keys of Lua's registry. */
static const char nodes_key, came_key, route_key;

static const char heading_letters[] = ICN_HEADING_LETTERS;

static void
set_integer (lua_State *lua, const char *field, lua_Integer value)
{
  lua_pushinteger (lua, value);
  lua_setfield (lua, -2, field);
}

static void
set_list (lua_State *lua, const char *field, const guint32 *values, guint n_values)
{
  lua_createtable (lua, (int) n_values, 0);
  for (guint i = 0; i < n_values; i++)
    {
      lua_pushinteger (lua, values[i]);
      lua_rawseti (lua, -2, i + 1);
    }
  lua_setfield (lua, -2, field);
}

static void
push_node (lua_State *lua, const IcnRouting *routing, guint32 router)
{
  static const char *const axes[] = { "x", "y", "z" };
  const IcnNetwork *network = routing->network;
  const IcnGrid *grid = network->grid;

  lua_newtable (lua);
  set_integer (lua, "id", router);
  for (guint d = 0; grid != NULL && d < G_N_ELEMENTS (axes); d++)
    set_integer (lua, axes[d],
                 d < grid->n_dimensions ? icn_grid_get_coordinates (grid, router)[d] : 0);
  if (grid != NULL)
    set_list (lua, "coord", icn_grid_get_coordinates (grid, router), grid->n_dimensions);
  lua_newtable (lua);
  for (guint port = 0; port < network->routers[router].n_outputs; port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);

      if (network->channels[channel].to == ICN_NONE || icn_routing_has_failed (routing, channel))
        continue;
      lua_pushinteger (lua, network->channels[channel].to);
      lua_rawseti (lua, -2, (lua_Integer) lua_rawlen (lua, -2) + 1);
    }
  lua_setfield (lua, -2, "neighbors");
}

/* came.vc is looked up on demand: a script that never reads it need not be asked about every VC. */
static int
read_came (lua_State *lua)
{
  IcnScriptCall *self = lua_touserdata (lua, lua_upvalueindex (1));

  if (lua_type (lua, 2) != LUA_TSTRING || !g_str_equal (lua_tostring (lua, 2), "vc"))
    return 0;
  self->tells_vcs = TRUE;
  lua_pushinteger (lua, self->query.vc);
  return 1;
}

static int
set_up (lua_State *lua)
{
  IcnScriptCall *self = lua_touserdata (lua, 1);
  const IcnNetwork *network = self->routing->network;

  lua_newtable (lua);
  for (guint32 router = 0; router < network->n_routers; router++)
    {
      push_node (lua, self->routing, router);
      lua_rawseti (lua, -2, router);
    }
  lua_pushvalue (lua, -1);
  lua_rawsetp (lua, LUA_REGISTRYINDEX, &nodes_key);

  lua_newtable (lua);
  lua_insert (lua, -2);
  lua_setfield (lua, -2, "nodes");
  set_integer (lua, "routers", network->n_routers);
  if (network->grid != NULL)
    set_list (lua, "size", network->grid->sizes, network->grid->n_dimensions);
  lua_setglobal (lua, "network");

  lua_newtable (lua);
  lua_pushlightuserdata (lua, self);
  lua_pushcclosure (lua, read_came, 1);
  lua_setfield (lua, -2, "__index");
  lua_rawsetp (lua, LUA_REGISTRYINDEX, &came_key);
  return 0;
}

static int
find_route (lua_State *lua)
{
  IcnScriptCall *self = lua_touserdata (lua, 1);
  lua_Debug function;

  if (lua_getglobal (lua, "route") != LUA_TFUNCTION)
    return luaL_error (lua, "%s",
                       _ ("The script must define a global function route(here, dest, came)."));
  lua_pushvalue (lua, -1);
  lua_rawsetp (lua, LUA_REGISTRYINDEX, &route_key);
  lua_getinfo (lua, ">u", &function);
  self->takes_came = function.nparams > 2 || function.isvararg;
  return 0;
}

static void
push_came (lua_State *lua, const IcnScriptCall *self)
{
  const IcnChannel *arrival = &self->routing->network->channels[self->query.arrival];

  if (arrival->link == ICN_NONE || !self->takes_came)
    {
      lua_pushnil (lua);
      return;
    }
  lua_createtable (lua, 0, 2);
  set_integer (lua, "from", arrival->from);
  if (self->routing->network->grid != NULL && arrival->heading < strlen (heading_letters))
    {
      lua_pushlstring (lua, &heading_letters[arrival->heading], 1);
      lua_setfield (lua, -2, "heading");
    }
  lua_rawgetp (lua, LUA_REGISTRYINDEX, &came_key);
  lua_setmetatable (lua, -2);
}

static guint64
read_vc (lua_State *lua, IcnScriptCall *self)
{
  int is_whole = FALSE;
  const lua_Integer vc = lua_tointegerx (lua, -1, &is_whole);

  if (!is_whole || vc < 0 || vc >= ICN_MAX_VCS)
    luaL_error (lua, _ ("A VC is a whole number from 0 to %d, as in vcs = {0, 1}."),
                ICN_MAX_VCS - 1);
  self->n_vcs_named = MAX (self->n_vcs_named, (guint) vc + 1);
  lua_pop (lua, 1);
  return (guint64) 1 << (vc % ICN_MAX_VCS);
}

/* Pops the value of a hop's field "vcs". */
static guint64
read_vcs (lua_State *lua, IcnScriptCall *self)
{
  guint64 vcs = lua_isnil (lua, -1) ? G_MAXUINT64 : 0;

  if (vcs == 0)
    {
      self->tells_vcs = TRUE;
      if (!lua_istable (lua, -1))
        return read_vc (lua, self);
      for (lua_Integer i = 1; lua_rawgeti (lua, -1, i) != LUA_TNIL; i++)
        vcs |= read_vc (lua, self);
      lua_pop (lua, 1);
    }
  lua_pop (lua, 1);
  return vcs;
}

static void
add_channel (IcnScriptCall *self, guint32 channel, guint64 vcs)
{
  guint i = 0;

  if (vcs == 0 || icn_routing_has_failed (self->routing, channel))
    return;
  while (i < self->n_candidates && self->candidates[i].channel != channel)
    i++;
  if (i == self->n_candidates)
    self->candidates[self->n_candidates++] = (IcnCandidate){ .channel = channel };
  self->candidates[i].vcs |= vcs;
}

static guint32
read_direction (lua_State *lua, const IcnNetwork *network, guint32 router)
{
  const char *text = lua_tostring (lua, -1);
  const char *letter =
      strlen (text) == 1 ? strchr (heading_letters, g_ascii_toupper (text[0])) : NULL;
  const guint heading = letter != NULL ? (guint) (letter - heading_letters) : 0;
  guint32 channel = ICN_NONE;

  if (letter == NULL)
    luaL_error (lua, _ ("“%s” is not a direction. Give E, W, N, S, U or D, or a neighbour’s id."),
                text);
  if (network->grid != NULL && heading < 2 * network->grid->n_dimensions)
    {
      channel = icn_grid_get_channel (network->grid, router, heading);
      /* In a ring of two, both ways round are the one link. */
      if (channel == ICN_NONE && network->grid->ends == ICN_GRID_WRAPPED)
        channel = icn_grid_get_channel (network->grid, router, heading ^ 1);
    }
  if (channel == ICN_NONE)
    luaL_error (lua, _ ("No link leads in the direction %s."), text);
  return channel;
}

/* Pops a direction or a neighbour's id. */
static void
read_target (lua_State *lua, IcnScriptCall *self, guint64 vcs)
{
  const IcnNetwork *network = self->routing->network;
  const guint32 router = network->channels[self->query.arrival].to;
  gboolean found = lua_type (lua, -1) == LUA_TSTRING;
  int is_whole = FALSE;
  const lua_Integer next = found ? 0 : lua_tointegerx (lua, -1, &is_whole);

  if (found)
    add_channel (self, read_direction (lua, network, router), vcs);
  else if (!is_whole)
    luaL_error (
        lua, "%s",
        _ ("A hop is a direction, a neighbour’s id, or a table such as {to = \"E\", vcs = {0, 1}}."));
  for (guint port = 0; is_whole && port < network->routers[router].n_outputs; port++)
    {
      const guint32 channel = icn_network_get_output (network, router, port);

      if (network->channels[channel].link == ICN_NONE || network->channels[channel].to != next)
        continue;
      add_channel (self, channel, vcs);
      found = TRUE;
    }
  if (!found)
    luaL_error (lua, _ ("Router %s is not a neighbour."), lua_tostring (lua, -1));
  lua_pop (lua, 1);
}

/* A misspelt field would silently change the routing. Lua's order of fields varies from run to run,
 * so the message names the first in alphabetical order. */
static void
check_fields (lua_State *lua, const char *const *known)
{
  const char *unknown = NULL;

  for (lua_pushnil (lua); lua_next (lua, -2) != 0; lua_pop (lua, 1))
    {
      const char *field = lua_type (lua, -2) == LUA_TSTRING ? lua_tostring (lua, -2) : NULL;

      if (field != NULL && !g_strv_contains (known, field)
          && (unknown == NULL || strcmp (field, unknown) < 0))
        unknown = field;
    }
  if (unknown != NULL)
    luaL_error (lua,
                _ ("“%s” is not a field of a hop. A hop is written {to = \"E\", vcs = {0, 1}}."),
                unknown);
}

static void
read_hop (lua_State *lua, IcnScriptCall *self)
{
  if (!lua_istable (lua, -1))
    {
      read_target (lua, self, G_MAXUINT64);
      return;
    }
  check_fields (lua, (const char *const[]){ "to", "vcs", NULL });
  lua_getfield (lua, -1, "to");
  lua_getfield (lua, -2, "vcs");
  read_target (lua, self, read_vcs (lua, self));
  lua_pop (lua, 1);
}

static int
ask (lua_State *lua)
{
  IcnScriptCall *self = lua_touserdata (lua, 1);
  const IcnNetwork *network = self->routing->network;

  lua_rawgetp (lua, LUA_REGISTRYINDEX, &nodes_key);
  lua_rawgetp (lua, LUA_REGISTRYINDEX, &route_key);
  lua_rawgeti (lua, 2, network->channels[self->query.arrival].to);
  lua_rawgeti (lua, 2, network->terminals[self->query.destination].exit_router);
  push_came (lua, self);
  lua_call (lua, 3, 1);

  /* One hop may come without its list. */
  if (lua_isnil (lua, 3))
    return 0;
  if (!lua_istable (lua, 3) || lua_getfield (lua, 3, "to") != LUA_TNIL)
    {
      lua_settop (lua, 3);
      read_hop (lua, self);
      return 0;
    }
  lua_settop (lua, 3);
  check_fields (lua, (const char *const[]){ NULL });
  for (lua_Integer i = 1; lua_rawgeti (lua, 3, i) != LUA_TNIL; i++)
    read_hop (lua, self);
  return 0;
}

IcnScriptCall *
icn_script_call_new (const IcnRouting *routing, const char *source, const char *name,
                     GError **error)
{
  g_autoptr (IcnScriptCall) self = g_new0 (IcnScriptCall, 1);

  self->routing = routing;
  self->candidates = icn_routing_new_candidates (routing);
  self->sandbox = icn_sandbox_new (source, name, set_up, self, error);
  return self->sandbox != NULL && icn_sandbox_call (self->sandbox, find_route, self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
icn_script_call_free (IcnScriptCall *self)
{
  g_clear_pointer (&self->sandbox, icn_sandbox_free);
  g_free (self->candidates);
  g_free (self);
}

gboolean
icn_script_call_ask (IcnScriptCall *self, const IcnRouteQuery *query, GError **error)
{
  const IcnNetwork *network = self->routing->network;
  g_autoptr (GError) failure = NULL;

  self->query = *query;
  self->n_candidates = 0;
  if (icn_sandbox_call (self->sandbox, ask, self, &failure))
    return TRUE;
  return icn_refuse (error, ICN_ERROR_INVALID, _ ("%s (At router %u, for router %u.)"),
                     failure->message, network->channels[query->arrival].to,
                     network->terminals[query->destination].exit_router);
}
