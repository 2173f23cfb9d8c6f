/* The panels that stand beside the views. Each says what a workspace holds, as rows. */
#pragma once

#include "engine/scenario/icn-refusal.h"
#include "session/icn-workspace.h"
#include "session/rows/icn-data.h"
#include "session/rows/icn-rows.h"

typedef struct
{
  const char *id;
  const char *title; /* untranslated */

  /* It is called only once a document is open. */
  void (*fill) (IcnRows *rows, const IcnWorkspace *workspace);
} IcnPanelKind;

/* In the order of the window's tabs. It ends with NULL. */
extern const IcnPanelKind *const icn_panel_kinds[];

extern const IcnPanelKind icn_panel_inspect, icn_panel_metrics, icn_panel_verdict;

/* If @setup refuses any of @kinds, this adds the causes and the button that accepts the simpler
 * model. Returns whether it does. */
gboolean icn_rows_add_refusal (IcnRows *rows, const IcnSetup *setup, IcnResultKinds kinds);

/* The parts of Inspect that are about a selected dependency, and the switch that fails @target. */
void icn_inspect_add_dependency (IcnRows *rows, const IcnWorkspace *workspace);
void icn_inspect_add_fault (IcnRows *rows, const IcnWorkspace *workspace, IcnTarget target);

/* What Inspect shows beside the Charts view. */
void icn_inspect_add_curves (IcnRows *rows, const IcnSweeper *sweeper);

/* All of Inspect, while the Permutation view is on show. */
void icn_inspect_add_bench (IcnRows *rows, const IcnWorkspace *workspace);

/* These add nothing without a workload. */
void icn_inspect_add_program (IcnRows *rows, const IcnMoment *moment, const IcnLayout *layout,
                              IcnTarget selection);
void icn_inspect_add_message (IcnRows *rows, const IcnMoment *moment, guint32 slot);

/* The optical node that @selection is, or is a client of; with no selection the first. */
void icn_inspect_add_optical (IcnRows *rows, const IcnMoment *moment, const IcnLayout *layout,
                              IcnTarget selection);
void icn_inspect_add_offload_time (IcnRows *rows, const IcnSim *sim);

/* The part of Inspect that is about a selected flit and its packet. */
void icn_inspect_add_packet (IcnRows *rows, IcnMoment *moment, IcnTarget flit);

/* Distances from a node, and embeddings: the switch for one @node, all the rows, and only those
 * whose marks are on the network. */
void icn_overlay_rows_add_node (IcnRows *rows, const IcnSetup *setup, guint32 node);
void icn_overlay_rows_add_all (IcnRows *rows, const IcnSetup *setup);
void icn_overlay_rows_add_shown (IcnRows *rows, const IcnSetup *setup);
