/* The bar under the view: play, step, scrub, run to, and the speed. It also drives the player from
 * the frame clock. */
#pragma once

#include <adwaita.h>

#include "session/icn-workspace.h"

#define ICN_TYPE_TRANSPORT (icn_transport_get_type ())
G_DECLARE_FINAL_TYPE (IcnTransport, icn_transport, ICN, TRANSPORT, GtkBox)

GtkWidget *icn_transport_new (IcnWorkspace *workspace);

/* Opens the field in which a cycle is typed. */
void icn_transport_ask_for_cycle (IcnTransport *self);
