/* Links and routers that fail, from the start or from a later cycle on. */

#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

/* The most different cycles in which faults may occur. Each of them starts a new routing. */
#define ICN_MAX_FAULT_CYCLES 32

typedef enum
{
  ICN_FAULT_LINK,
  ICN_FAULT_ROUTER,
} IcnFaultKind;

typedef struct
{
  IcnFaultKind kind;
  guint32 id; /* of the link or the router */
  guint32 cycle;
} IcnFault;

extern const IcnParam icn_param_failed_links, icn_param_failed_routers;

/* Returns the faults (IcnFault) that the two keys list, sorted by cycle. A link or router that is
 * listed twice fails in the earlier cycle. */
GArray *icn_faults_parse (const IcnNetwork *network, IcnValues *values, GError **error);

/* Returns the fault of a link or a router, or NULL. */
const IcnFault *icn_faults_find (const GArray *faults, IcnFaultKind kind, guint32 id);

/* Returns the value of the key for the faults of @kind, or NULL if there are none. */
char *icn_faults_spell (const IcnNetwork *network, const GArray *faults, IcnFaultKind kind);

/* The same, after toggling the link or router of @fault. It is repaired if it has failed by the
 * cycle of @fault, and otherwise it fails in that cycle. */
char *icn_faults_spell_toggled (const IcnNetwork *network, const GArray *faults, IcnFault fault);

/* Returns a flag for each channel, followed by one for each router, that says whether it has failed
 * by @cycle. Returns NULL if nothing has. */
guint8 *icn_faults_mark_channels (const IcnNetwork *network, const GArray *faults, guint32 cycle);

static inline const IcnParam *
icn_fault_kind_get_param (IcnFaultKind kind)
{
  return kind == ICN_FAULT_LINK ? &icn_param_failed_links : &icn_param_failed_routers;
}
