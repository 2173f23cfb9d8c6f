#include "engine/routing/icn-script-library.h"

#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

#include "engine/routing/icn-sandbox.h"

#define MAX_LIST_LENGTH 1000000

/* In a list with more items, Lua's sort may choose its pivots by the clock. */
#define MAX_STEADY_SORT 128

/* Whether the value at stack index @a goes before the one at @b. Both indices are absolute. */
typedef gboolean (*Precedes) (lua_State *lua, int a, int b);

/* Keys are ordered by the names of their types, and then by value. Tables and functions have no
 * value, so they are in order of creation. */
static gboolean
key_precedes (lua_State *lua, int a, int b)
{
  const int type = lua_type (lua, a);

  if (type != lua_type (lua, b))
    return strcmp (luaL_typename (lua, a), luaL_typename (lua, b)) < 0;
  if (type == LUA_TBOOLEAN)
    return lua_toboolean (lua, a) < lua_toboolean (lua, b);
  if (type == LUA_TNUMBER || type == LUA_TSTRING)
    return lua_compare (lua, a, b, LUA_OPLT);
  return icn_sandbox_get_serial (lua, a) < icn_sandbox_get_serial (lua, b);
}

/* The order of table.sort(), whose second argument may be a function. */
static gboolean
item_precedes (lua_State *lua, int a, int b)
{
  if (lua_isnil (lua, 2))
    return lua_compare (lua, a, b, LUA_OPLT);
  lua_pushvalue (lua, 2);
  lua_pushvalue (lua, a);
  lua_pushvalue (lua, b);
  lua_call (lua, 2, 1);

  const gboolean precedes = lua_toboolean (lua, -1);

  lua_pop (lua, 1);
  return precedes;
}

/* A stable merge sort of the first @length items of the table at stack index @list. */
static void
merge_sort (lua_State *lua, int list, lua_Integer length, Precedes precedes)
{
  lua_createtable (lua, (int) length, 0);

  const int copy = lua_gettop (lua);

  for (lua_Integer width = 1; width < length; width *= 2)
    for (lua_Integer first = 1; first + width <= length; first += 2 * width)
      {
        const lua_Integer last = MIN (first + 2 * width - 1, length);

        for (lua_Integer i = 0; i < width; i++)
          {
            lua_rawgeti (lua, list, first + i);
            lua_rawseti (lua, copy, i + 1);
          }
        for (lua_Integer left = 1, right = first + width, to = first; left <= width; to++)
          {
            if (to % MAX_STEADY_SORT == 0)
              icn_sandbox_check_clock (lua);
            lua_rawgeti (lua, copy, left);
            lua_rawgeti (lua, list, right);
            if (right <= last && precedes (lua, copy + 2, copy + 1))
              right++;
            else
              {
                lua_pop (lua, 1);
                left++;
              }
            lua_rawseti (lua, list, to);
            lua_settop (lua, copy);
          }
      }
  lua_pop (lua, 1);
}

/* Each function of the library has Lua's own function of the same name as its upvalue. */
static int
call_original (lua_State *lua)
{
  return lua_tocfunction (lua, lua_upvalueindex (1)) (lua);
}

/* Finds the least key after the given one. Costs O(keys). */
static int
find_next (lua_State *lua)
{
  enum
  {
    TABLE = 1,
    PREVIOUS,
    BEST,
    KEY
  };

  luaL_checktype (lua, TABLE, LUA_TTABLE);
  icn_sandbox_check_clock (lua);
  lua_settop (lua, PREVIOUS);
  lua_settop (lua, KEY);
  for (; lua_next (lua, TABLE) != 0; lua_pop (lua, 1))
    if ((lua_isnil (lua, PREVIOUS) || key_precedes (lua, PREVIOUS, KEY))
        && (lua_isnil (lua, BEST) || key_precedes (lua, KEY, BEST)))
      lua_copy (lua, KEY, BEST);
  if (lua_isnil (lua, BEST))
    return 1;
  lua_pushvalue (lua, BEST);
  lua_rawget (lua, TABLE);
  return 2;
}

/* Its upvalues are the table, the sorted keys, and how many of those it has passed. A field that
 * the loop has cleared in the meantime is skipped. */
static int
step_pairs (lua_State *lua)
{
  for (lua_Integer i = lua_tointeger (lua, lua_upvalueindex (3)) + 1;
       lua_rawgeti (lua, lua_upvalueindex (2), i) != LUA_TNIL; i++)
    {
      lua_pushinteger (lua, i);
      lua_replace (lua, lua_upvalueindex (3));
      lua_pushvalue (lua, -1);
      if (lua_rawget (lua, lua_upvalueindex (1)) != LUA_TNIL)
        return 2;
      lua_pop (lua, 2);
    }
  return 1;
}

static int
begin_pairs (lua_State *lua)
{
  lua_Integer n_keys = 0;

  luaL_checktype (lua, 1, LUA_TTABLE);
  icn_sandbox_check_clock (lua);
  lua_settop (lua, 1);
  lua_newtable (lua);
  for (lua_pushnil (lua); lua_next (lua, 1) != 0; lua_rawseti (lua, 2, ++n_keys))
    lua_copy (lua, -2, -1);
  merge_sort (lua, 2, n_keys, key_precedes);
  lua_pushinteger (lua, 0);
  lua_pushcclosure (lua, step_pairs, 3);
  return 1;
}

/* Replaces a table or a function by a text with its serial number, in place of its address. */
static void
hide_address (lua_State *lua, int index)
{
  if (!lua_istable (lua, index) && !lua_isfunction (lua, index))
    return;
  lua_pushfstring (lua, "%s: %I", luaL_typename (lua, index),
                   (lua_Integer) icn_sandbox_get_serial (lua, index));
  lua_replace (lua, index);
}

static int
convert_to_string (lua_State *lua)
{
  hide_address (lua, 1);
  return call_original (lua);
}

/* "%p" would write an address, so it is read as "%s". */
static int
format_string (lua_State *lua)
{
  const int n_arguments = lua_gettop (lua);
  size_t length = 0;
  const char *given = luaL_checklstring (lua, 1, &length);
  char *format = memcpy (lua_newuserdatauv (lua, length + 1, 0), given, length + 1);
  int argument = 1;

  for (size_t i = 0; i < length && argument < n_arguments; i++)
    {
      if (format[i] != '%' || format[++i] == '%')
        continue;
      i += strspn (format + i, "-+ #." G_CSET_DIGITS);
      argument++;
      if (format[i] == 'p')
        format[i] = 's';
      if (format[i] == 's')
        hide_address (lua, argument);
    }
  lua_pushlstring (lua, format, length);
  lua_replace (lua, 1);
  lua_settop (lua, n_arguments);
  return call_original (lua);
}

/* A table with holes can claim any length, and the library would then walk all of it. */
static lua_Integer
measure_list (lua_State *lua)
{
  luaL_checktype (lua, 1, LUA_TTABLE);
  icn_sandbox_check_clock (lua);
  if (lua_rawlen (lua, 1) > MAX_LIST_LENGTH)
    luaL_error (lua, _ ("A list may have at most %d items."), MAX_LIST_LENGTH);
  return (lua_Integer) lua_rawlen (lua, 1);
}

static int
call_on_short_list (lua_State *lua)
{
  measure_list (lua);
  return call_original (lua);
}

static int
sort_list (lua_State *lua)
{
  const lua_Integer length = measure_list (lua);

  if (length <= MAX_STEADY_SORT)
    return call_original (lua);
  lua_settop (lua, 2);
  merge_sort (lua, 1, length, item_precedes);
  return 0;
}

static int
do_nothing (lua_State *lua)
{
  return 0;
}

/* Random numbers are left out. So are the functions that can run for ever inside one instruction:
 * pattern matching, rep and move. */
static const struct
{
  const char *name;
  lua_CFunction open;
  const char *const *kept;
} libraries[] = {
  { LUA_MATHLIBNAME, luaopen_math,
    (const char *const[]){
        "abs",        "acos",  "asin",       "atan",      "atan2", "ceil",  "cos", "cosh",  "deg",
        "exp",        "floor", "fmod",       "frexp",     "huge",  "ldexp", "log", "log10", "max",
        "maxinteger", "min",   "mininteger", "modf",      "pi",    "pow",   "rad", "sin",   "sinh",
        "sqrt",       "tan",   "tanh",       "tointeger", "type",  "ult",   NULL } },
  { LUA_STRLIBNAME, luaopen_string,
    (const char *const[]){ "byte", "char", "format", "len", "lower", "reverse", "sub", "upper",
                           NULL } },
  { LUA_TABLIBNAME, luaopen_table,
    (const char *const[]){ "concat", "insert", "pack", "remove", "sort", "unpack", NULL } },
  { LUA_GNAME, luaopen_base,
    (const char *const[]){ "assert", "error", "ipairs", "math", "next", "pairs", "print", "select",
                           "string", "table", "tonumber", "tostring", "type", NULL } },
};

static lua_CFunction
find_replacement (const char *name)
{
  static const luaL_Reg replacements[] = {
    { "format", format_string }, { "insert", call_on_short_list },
    { "next", find_next },       { "pairs", begin_pairs },
    { "print", do_nothing },     { "remove", call_on_short_list },
    { "sort", sort_list },       { "tostring", convert_to_string },
  };

  for (guint i = 0; i < G_N_ELEMENTS (replacements); i++)
    if (g_str_equal (name, replacements[i].name))
      return replacements[i].func;
  return call_original;
}

/* Every function that is kept becomes a closure, which gives it a serial number. */
static void
restrict_library (lua_State *lua, const char *const *kept)
{
  const int library = lua_gettop (lua);

  for (lua_pushnil (lua); lua_next (lua, library) != 0; lua_pop (lua, 1))
    if (!g_strv_contains (kept, lua_tostring (lua, -2)))
      {
        lua_pushnil (lua);
        lua_setfield (lua, library, lua_tostring (lua, -3));
      }
  for (; *kept != NULL; kept++)
    {
      if (lua_getfield (lua, library, *kept) == LUA_TFUNCTION)
        lua_pushcclosure (lua, find_replacement (*kept), 1);
      lua_setfield (lua, library, *kept);
    }
}

int
icn_script_library_open (lua_State *lua)
{
  for (guint i = 0; i < G_N_ELEMENTS (libraries); i++)
    {
      luaL_requiref (lua, libraries[i].name, libraries[i].open, TRUE);
      restrict_library (lua, libraries[i].kept);
    }
  return 0;
}
