#include "engine/routing/icn-sandbox.h"

#include <lauxlib.h>
#include <locale.h>
#include <lualib.h>
#include <stdlib.h>
#include <string.h>

#define CHUNK "lua"
#define STEPS_A_LOOK 200 /* at the limits */
#define MAX_LIST_LENGTH 1000000
#define MAX_MESSAGE_CHARACTERS 240

struct IcnSandbox
{
  lua_State *lua;
  locale_t locale; /* C's numbers, letters and order, with the user's messages; or NULL */
  char *name;
  const char *source; /* while it is being loaded */
  gsize bytes;
  guint steps;
  gint64 deadline_us;
  int line; /* of the latest return or error, or 0 */
};

/* Left out are the functions that can work for ever inside one instruction (patterns, rep and
 * move), and chance. The order of pairs() would otherwise differ from run to run. */
static const char prelude[] =
    "local function keep(from, names)\n"
    "  local kept = {}\n"
    "  for name in names:gmatch('%S+') do kept[name] = true end\n"
    "  for name in pairs(from) do if not kept[name] then from[name] = nil end end\n"
    "end\n"
    "local G, next, sort, type = _G, next, table.sort, type\n"
    "local function before(a, b)\n"
    "  if type(a) ~= type(b) then return type(a) < type(b) end\n"
    "  return (type(a) == 'number' or type(a) == 'string') and a < b\n"
    "end\n"
    "math.random, math.randomseed = nil, nil\n"
    "keep(table, 'concat insert pack remove sort unpack')\n"
    "local string, pairs = string, pairs\n"
    "local globals = {}\n"
    "for name in ('assert error ipairs math next select string table tonumber tostring type')"
    ":gmatch('%S+') do globals[name] = true end\n"
    "keep(string, 'byte char format len lower reverse sub upper')\n"
    "for name in pairs(G) do if not globals[name] then G[name] = nil end end\n"
    "G.print = function() end\n"
    "G.pairs = function(t)\n"
    "  local keys, i = {}, 0\n"
    "  for key in next, t do keys[#keys + 1] = key end\n"
    "  sort(keys, before)\n"
    "  return function() i = i + 1 return keys[i], t[keys[i]] end\n"
    "end\n";

static IcnSandbox *
get_sandbox (lua_State *lua)
{
  return *(IcnSandbox **) lua_getextraspace (lua);
}

static void *
allocate (void *data, void *block, size_t old_size, size_t size)
{
  IcnSandbox *self = data;
  const gsize others = self->bytes - (block != NULL ? old_size : 0);

  if (size > ICN_SANDBOX_MEMORY_MB * ICN_MB - others)
    return NULL;
  self->bytes = others + size;
  return g_realloc (block, size);
}

static void
check_clock (lua_State *lua)
{
  if (g_get_monotonic_time () > get_sandbox (lua)->deadline_us)
    luaL_error (
        lua,
        _ ("The script has run for %d seconds, which is the limit. Use a smaller network, or a simpler script."),
        ICN_SANDBOX_SECONDS);
}

static gboolean
note_line (lua_State *lua, lua_Debug *frame)
{
  lua_getinfo (lua, "Sl", frame);
  if (!g_str_equal (frame->source, "=" CHUNK))
    return FALSE;
  get_sandbox (lua)->line = frame->currentline;
  return TRUE;
}

static void
watch (lua_State *lua, lua_Debug *frame)
{
  IcnSandbox *self = get_sandbox (lua);

  if (frame->event != LUA_HOOKCOUNT)
    {
      note_line (lua, frame);
      return;
    }
  self->steps += STEPS_A_LOOK;
  if (self->steps > ICN_SANDBOX_CALL_STEPS)
    luaL_error (
        lua,
        _ ("The script is still running after %d steps, which is the limit. Is there a loop with no end?"),
        ICN_SANDBOX_CALL_STEPS);
  check_clock (lua);
}

/* A table with holes can claim any length, and the library would then walk all of it. */
static int
call_on_short_list (lua_State *lua)
{
  check_clock (lua);
  if (lua_istable (lua, 1) && lua_rawlen (lua, 1) > MAX_LIST_LENGTH)
    return luaL_error (lua, _ ("A list may have at most %d items."), MAX_LIST_LENGTH);
  return lua_tocfunction (lua, lua_upvalueindex (1)) (lua);
}

static int
open_libraries (lua_State *lua)
{
  static const luaL_Reg libraries[] = { { LUA_GNAME, luaopen_base },
                                        { LUA_MATHLIBNAME, luaopen_math },
                                        { LUA_STRLIBNAME, luaopen_string },
                                        { LUA_TABLIBNAME, luaopen_table } };
  static const char *const walkers[] = { "insert", "remove", "sort" };

  for (guint i = 0; i < G_N_ELEMENTS (libraries); i++)
    luaL_requiref (lua, libraries[i].name, libraries[i].func, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++)
    {
      lua_getfield (lua, -1, walkers[i]);
      lua_pushcclosure (lua, call_on_short_list, 1);
      lua_setfield (lua, -2, walkers[i]);
    }
  if (luaL_loadbufferx (lua, prelude, sizeof prelude - 1, "=pairs", "t") != LUA_OK)
    return lua_error (lua);
  lua_call (lua, 0, 0);
  return 0;
}

static int
run_source (lua_State *lua)
{
  const char *source = get_sandbox (lua)->source;

  if (luaL_loadbufferx (lua, source, strlen (source), "=" CHUNK, "t") != LUA_OK)
    return lua_error (lua);
  lua_call (lua, 0, 0);
  return 0;
}

static int
locate_error (lua_State *lua)
{
  lua_Debug frame;

  for (int level = 0; lua_getstack (lua, level, &frame); level++)
    if (note_line (lua, &frame))
      break;
  return 1;
}

static void
report (const IcnSandbox *self, int status, GError **error)
{
  const char *raw = lua_type (self->lua, -1) == LUA_TSTRING ? lua_tostring (self->lua, -1)
                                                            : _ ("The script raised an error.");
  int line = self->line;

  if (g_str_has_prefix (raw, CHUNK ":") && g_ascii_isdigit (raw[sizeof CHUNK]))
    {
      char *rest = NULL;

      line = (int) strtol (raw + sizeof CHUNK, &rest, 10);
      raw = rest + strspn (rest, ": ");
    }

  g_autofree char *valid = g_utf8_make_valid (raw, -1);
  g_autofree char *message =
      status == LUA_ERRMEM
          ? g_strdup_printf (_ ("The script needs more memory than the limit of %d MB."),
                             ICN_SANDBOX_MEMORY_MB)
          : g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), MAX_MESSAGE_CHARACTERS));

  for (char *c = message; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID, message);
  if (line > 0 && self->name != NULL)
    g_prefix_error (error, "%s:%d: ", self->name, line);
  else if (line > 0)
    g_prefix_error (error, _ ("Line %d: "), line);
  else if (self->name != NULL)
    g_prefix_error (error, "%s: ", self->name);
}

static int
run_protected (IcnSandbox *self, lua_CFunction function, gpointer data)
{
  self->steps = 0;
  self->line = 0;
  lua_settop (self->lua, 0);
  lua_pushcfunction (self->lua, locate_error);
  lua_pushcfunction (self->lua, function);
  lua_pushlightuserdata (self->lua, data);

  locale_t earlier = uselocale (self->locale);
  const int status = lua_pcall (self->lua, 1, 0, 1);

  uselocale (earlier);
  return status;
}

/* Watching every return is slow, so a call is made again for that only when its answer was wrong.
 */
gboolean
icn_sandbox_call (IcnSandbox *self, lua_CFunction function, gpointer data, GError **error)
{
  int status = run_protected (self, function, data);

  if (status == LUA_ERRRUN && self->line == 0)
    {
      lua_sethook (self->lua, watch, LUA_MASKCOUNT | LUA_MASKRET, STEPS_A_LOOK);
      status = run_protected (self, function, data);
    }

  if (status != LUA_OK)
    report (self, status, error);
  return status == LUA_OK;
}

/* Lua writes numbers and compares strings as the locale does, and a script must route alike in all.
 */
static locale_t
make_locale (void)
{
  locale_t users = duplocale (LC_GLOBAL_LOCALE);
  locale_t plain = users != NULL
                       ? newlocale (LC_NUMERIC_MASK | LC_COLLATE_MASK | LC_CTYPE_MASK, "C", users)
                       : NULL;

  return plain != NULL ? plain : users;
}

IcnSandbox *
icn_sandbox_new (const char *source, const char *name, lua_CFunction set_up, gpointer data,
                 GError **error)
{
  g_autoptr (IcnSandbox) self = g_new0 (IcnSandbox, 1);

  self->name = g_strdup (name);
  self->locale = make_locale ();
  self->source = source;
  self->deadline_us = g_get_monotonic_time () + (gint64) ICN_SANDBOX_SECONDS * G_USEC_PER_SEC;
  self->lua = lua_newstate (allocate, self);
  *(IcnSandbox **) lua_getextraspace (self->lua) = self;
  lua_sethook (self->lua, watch, LUA_MASKCOUNT, STEPS_A_LOOK);
  return icn_sandbox_call (self, open_libraries, NULL, error)
                 && icn_sandbox_call (self, set_up, data, error)
                 && icn_sandbox_call (self, run_source, NULL, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
icn_sandbox_free (IcnSandbox *self)
{
  lua_close (self->lua);
  g_clear_pointer (&self->locale, freelocale);
  g_free (self->name);
  g_free (self);
}
