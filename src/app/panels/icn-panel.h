/* A page of the right-hand pane. While it is on show it follows the workspace, a few times a second
 * at most. */
#pragma once

#include "app/panels/icn-cards.h"
#include "engine/scenario/icn-refusal.h"
#include "session/icn-workspace.h"

/* Called only once a document is open. */
typedef void (*IcnPanelFill) (IcnCards *cards, const IcnWorkspace *workspace);

#define ICN_TYPE_PANEL (icn_panel_get_type ())
G_DECLARE_FINAL_TYPE (IcnPanel, icn_panel, ICN, PANEL, AdwBin)

GtkWidget *icn_panel_new (IcnWorkspace *workspace, IcnPanelFill fill);

/* If @setup refuses any of @kinds, this adds the causes and the row that accepts the simpler model.
 * Returns whether it does. */
gboolean icn_panel_add_refusal (IcnCards *cards, const IcnSetup *setup, IcnResultKinds kinds);

/* The pages. */
void icn_inspect_fill (IcnCards *cards, const IcnWorkspace *workspace);
void icn_metrics_fill (IcnCards *cards, const IcnWorkspace *workspace);

void icn_verdict_fill (IcnCards *cards, const IcnWorkspace *workspace);

/* The parts of Inspect that are about a selected dependency, and the switch that fails @target. */
void icn_inspect_add_dependency (IcnCards *cards, const IcnWorkspace *workspace);
void icn_inspect_add_fault (IcnCards *cards, const IcnWorkspace *workspace, IcnTarget target);

/* What Inspect shows beside the Charts view. */
void icn_inspect_add_curves (IcnCards *cards, const IcnSweeper *sweeper);

/* All of Inspect, while the Permutation view is on show. */
void icn_inspect_add_bench (IcnCards *cards, const IcnWorkspace *workspace);

/* These add nothing without a workload. */
void icn_inspect_add_program (IcnCards *cards, const IcnMoment *moment, const IcnLayout *layout,
                              IcnTarget selection);
void icn_inspect_add_message (IcnCards *cards, const IcnMoment *moment, guint32 slot);

/* The optical node that @selection is, or is a client of; with no selection the first. */
void icn_inspect_add_optical (IcnCards *cards, const IcnMoment *moment, const IcnLayout *layout,
                              IcnTarget selection);
void icn_inspect_add_offload_time (IcnCards *cards, const IcnSim *sim);

/* The part of Inspect that is about a selected flit and its packet. */
void icn_inspect_add_packet (IcnCards *cards, IcnMoment *moment, IcnTarget flit);

/* Distances from a node, and embeddings: the switch for one @node, all the cards, and only those
 * whose marks are on the network. */
void icn_overlay_cards_add_node (IcnCards *cards, const IcnSetup *setup, guint32 node);
void icn_overlay_cards_add_all (IcnCards *cards, const IcnSetup *setup);
void icn_overlay_cards_add_shown (IcnCards *cards, const IcnSetup *setup);
