/* A Lua state for untrusted code. It has no access to files, processes or modules, cannot load
 * code, and has nothing that could catch an error or escape the limits on time and memory. */

#pragma once

#include <lua.h>

#include "engine/base/icn-base.h"

#define ICN_SANDBOX_MEMORY_MB 32
#define ICN_SANDBOX_SECONDS 10
#define ICN_SANDBOX_CALL_STEPS 20000000 /* Lua's instructions, in one icn_sandbox_call() */

typedef struct IcnSandbox IcnSandbox;

/* Runs the top level of @source. @name is the file for messages, or NULL. @set_up is called first,
 * as by icn_sandbox_call(), to add globals. */
IcnSandbox *icn_sandbox_new (const char *source, const char *name, lua_CFunction set_up,
                             gpointer data, GError **error);
void icn_sandbox_free (IcnSandbox *self);

/* Calls @function with @data as its one argument. Lua's errors jump out of it, so it must own
 * nothing. The message begins with the script's line: the one that was running, or else the one
 * from which it last returned. */
gboolean icn_sandbox_call (IcnSandbox *self, lua_CFunction function, gpointer data, GError **error);

/* For a C function that a script calls: raises a Lua error if the script's time is up, or if the
 * thread's current GCancellable has been cancelled. */
void icn_sandbox_check_clock (lua_State *lua);

/* Returns the serial number of the table or function at stack @index. Objects are numbered in order
 * of creation, so the number, unlike the address, is the same in every run. */
guint64 icn_sandbox_get_serial (lua_State *lua, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnSandbox, icn_sandbox_free)
