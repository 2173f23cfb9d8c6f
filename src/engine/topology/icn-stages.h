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

/* States the metrics of stages that have one path from each input to each output. The bisection is
 * left to the search where there are several stages of odd arity. Its sides are the upper and the
 * lower half of each stage, which a family with other wiring than the butterfly's must replace. */
void icn_stages_describe (const IcnNetwork *network, IcnFacts *facts);
