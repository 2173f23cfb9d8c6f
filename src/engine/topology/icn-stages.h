/* What multistage networks share: columns of switches, joined by one-way lines. Line k · s + p is
 * port p of switch s of its stage, where a switch has k ports on that side. */

#pragma once

#include "engine/base/icn-bits.h"
#include "engine/topology/icn-topology.h"

/* Returns the input line of @stage that @line feeds. @line is an output line of the previous stage,
 * or a terminal if @stage is 0. If @stage is one past the last, returns the terminal that @line
 * feeds. */
typedef guint32 (*IcnStageWiring) (const IcnNetwork *network, guint stage, guint32 line);

/* Which digit of the destination each stage reads. */
typedef enum
{
  ICN_TAG_HIGHEST_FIRST, /* any stages before the highest digit's read no digit */
  ICN_TAG_LOWEST_FIRST,
} IcnTagOrder;

/* Returns a finished network of @stages, of which only the three counts need be set. With one
 * stage, @wiring may be NULL. */
IcnNetwork *icn_stages_join (const IcnStage *stages, guint n_stages, IcnStageWiring wiring,
                             IcnTagOrder order, GError **error);

/* Builds a network with arity^n_stages terminals and switches of arity × arity. */
IcnNetwork *icn_stages_build_network (guint arity, guint n_stages, IcnStageWiring wiring,
                                      GError **error);

/* Builds a network of 2 × 2 switches. @n_terminals is a power of two. */
IcnNetwork *icn_stages_build_binary (guint n_terminals, guint n_stages, IcnStageWiring wiring,
                                     IcnTagOrder order, GError **error);

/* States the metrics of stages that have one path from each input to each output. The bisection is
 * left to the search where there are several stages of odd arity. Its sides are the upper and the
 * lower half of each stage, which a family with other wiring than the butterfly's must replace. */
void icn_stages_describe (const IcnNetwork *network, IcnFacts *facts);
