#include "engine/routing/icn-sandbox.h"

#include <lauxlib.h>
#include <locale.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/icn-language.h"
#include "engine/routing/icn-script-library.h"

#define CHUNK "lua"
#define STEPS_PER_CHECK 200 /* between two checks of the limits */
#define MAX_MESSAGE_CHARACTERS 240

struct IcnSandbox
{
  lua_State *lua;
  locale_t locale; /* C's numbers, letters and order, with the user's messages; or NULL */
  char *name;
  const char *source; /* while it is being loaded */
  gsize bytes;
  guint64 n_objects; /* tables and functions created so far */
  guint steps;
  gint64 deadline_us;
  int line; /* of the latest return or error, or 0 */
};

/* This header precedes each block of memory that Lua is given. */
typedef struct
{
  _Alignas(max_align_t) guint64 serial; /* of a table or a function */
} Header;

static IcnSandbox *
get_sandbox (lua_State *lua)
{
  return *(IcnSandbox **) lua_getextraspace (lua);
}

/* For a new block, Lua passes the type of its object as @old_size. */
static void *
allocate (void *data, void *block, size_t old_size, size_t size)
{
  IcnSandbox *self = data;
  const gsize others = self->bytes - (block != NULL ? old_size : 0);

  if (size > ICN_SANDBOX_MEMORY_MB * ICN_MB - others)
    return NULL;
  self->bytes = others + size;

  Header *header =
      g_realloc (block != NULL ? (Header *) block - 1 : NULL, size > 0 ? sizeof *header + size : 0);

  if (header == NULL)
    return NULL;
  if (block == NULL && (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION))
    header->serial = ++self->n_objects;
  return header + 1;
}

/* A C function with no upvalues is not an object. The only one that a script can get hold of is the
 * iterator of ipairs(). */
guint64
icn_sandbox_get_serial (lua_State *lua, int index)
{
  if (lua_iscfunction (lua, index))
    {
      if (lua_getupvalue (lua, index, 1) == NULL)
        return 0;
      lua_pop (lua, 1);
    }
  return ((const Header *) lua_topointer (lua, index))[-1].serial;
}

void
icn_sandbox_check_clock (lua_State *lua)
{
  if (g_get_monotonic_time () > get_sandbox (lua)->deadline_us
      || g_cancellable_is_cancelled (g_cancellable_get_current ()))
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
  self->steps += STEPS_PER_CHECK;
  if (self->steps > ICN_SANDBOX_CALL_STEPS)
    luaL_error (
        lua,
        _ ("The script is still running after %d steps, which is the limit. Is there a loop with no end?"),
        ICN_SANDBOX_CALL_STEPS);
  icn_sandbox_check_clock (lua);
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

  /* Lua shows the first byte of a character outside ASCII, as in "near '<\194>'". */
  g_autofree char *explained = ICN_JOIN_SENTENCES (
      message,
      status == LUA_ERRRUN && strstr (message, " near '<\\") != NULL ? _ (
          "(Lua does not allow this character outside a string or a comment. Look for a curly quote, a full-width mark or a no-break space.)")
                                                                     : NULL);

  icn_refuse (error, ICN_ERROR_INVALID, "%s", explained);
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

/* Watching every return is slow. So a call is repeated with that hook only if its answer was
 * wrong. */
gboolean
icn_sandbox_call (IcnSandbox *self, lua_CFunction function, gpointer data, GError **error)
{
  int status = run_protected (self, function, data);

  if (status == LUA_ERRRUN && self->line == 0)
    {
      lua_sethook (self->lua, watch, LUA_MASKCOUNT | LUA_MASKRET, STEPS_PER_CHECK);
      status = run_protected (self, function, data);
    }

  if (status != LUA_OK)
    report (self, status, error);
  return status == LUA_OK;
}

/* The locale affects how Lua writes numbers and compares strings, but it must not affect routes. */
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
  lua_sethook (self->lua, watch, LUA_MASKCOUNT, STEPS_PER_CHECK);
  return icn_sandbox_call (self, icn_script_library_open, NULL, error)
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
