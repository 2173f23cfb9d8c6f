/* What multistage networks share: columns of k × k switches, joined by one-way lines. Line
 * k · s + p is port p of switch s of its stage. */
#pragma once

#include "engine/topology/icn-topology.h"

/* Returns the input line of @stage that @line feeds. That is an output line of the stage before, or
 * for stage 0 a terminal. */
typedef guint32 (*IcnStageWiring) (const IcnNetwork *network, guint stage, guint32 line);

/* Returns a finished network of arity^n_stages terminals that routes by destination tag. With one
 * stage, @wiring may be NULL. */
IcnNetwork *icn_stages_build_network (guint arity, guint n_stages, IcnStageWiring wiring,
                                      GError **error);
