/* Calls the function route(here, dest, came) of a routing script. */

#pragma once

#include "engine/routing/icn-routing.h"
#include "engine/routing/icn-sandbox.h"

typedef struct
{
  const IcnRouting *routing;
  IcnSandbox *sandbox;
  gboolean takes_came; /* its answers may depend on how the packet came */
  gboolean tells_vcs;  /* it has read a VC or named one, in some answer so far */
  guint n_vcs_named;   /* one more than the highest */

  /* The latest query and its answer, with one candidate per channel. If the script names no VC, all
   * bits of vcs are set. Failed channels are left out. */
  IcnRouteQuery query;
  IcnCandidate *candidates;
  guint n_candidates;
} IcnScriptCall;

/* @name is the script's file, or NULL. */
IcnScriptCall *icn_script_call_new (const IcnRouting *routing, const char *source, const char *name,
                                    GError **error);
void icn_script_call_free (IcnScriptCall *self);
gboolean icn_script_call_ask (IcnScriptCall *self, const IcnRouteQuery *query, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnScriptCall, icn_script_call_free)
