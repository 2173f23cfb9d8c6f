/* A network from a file becomes a drawing when it is embedded in a scenario or edited. A drawing
 * cannot say what was not modelled in the file, so a key keeps that, with a line for each cause:
 *
 *   ID (RESULT RESULT ...) REASON */
#pragma once

#include "engine/base/icn-values.h"
#include "engine/network/icn-network.h"

extern const IcnParam icn_param_unmodelled_network;

/* Sets the key to what is not modelled in @network, if there is anything. */
void icn_kept_unmodelled_write (const IcnNetwork *network, IcnValues *scenario);

/* Adds to *@list an IcnUnmodelled for each line of the key. */
gboolean icn_kept_unmodelled_read (IcnValues *scenario, GPtrArray **list, GError **error);
