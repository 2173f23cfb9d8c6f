/* Links and routers that fail, from the start or from a later cycle on. */

#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

/* The different cycles in which something may fail. Each has a routing of its own. */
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

/* Returns each IcnFault of the two keys, by cycle. A part that is named twice fails the first time.
 */
GArray *icn_faults_parse (const IcnNetwork *network, IcnValues *values, GError **error);

/* Returns the fault of a link or a router, or NULL. */
const IcnFault *icn_faults_find (const GArray *faults, IcnFaultKind kind, guint32 id);

/* Returns the value of the key for the faults of @kind, or NULL if there are none. */
char *icn_faults_spell (const IcnNetwork *network, const GArray *faults, IcnFaultKind kind);

/* The same, with the part of @fault mended if it has failed by its cycle, and otherwise failing
 * then. */
char *icn_faults_spell_toggled (const IcnNetwork *network, const GArray *faults, IcnFault fault);

/* Returns whether each channel, and after them each router, is out of use in @cycle; or NULL if
 * nothing has failed by then. */
guint8 *icn_faults_mark_channels (const IcnNetwork *network, const GArray *faults, guint32 cycle);

static inline const IcnParam *
icn_fault_kind_get_param (IcnFaultKind kind)
{
  return kind == ICN_FAULT_LINK ? &icn_param_failed_links : &icn_param_failed_routers;
}
