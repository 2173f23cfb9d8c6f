/* The part of Lua's standard library that a script may use. Nothing in it depends on chance, on the
 * clock or on addresses, so a script gives the same answers in every run. */

#pragma once

#include <lua.h>

/* Sets the globals of a sandbox's Lua state. Call it through icn_sandbox_call(). */
int icn_script_library_open (lua_State *lua);
