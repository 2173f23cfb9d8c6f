/* The panels beside the views. Each describes the workspace as a list of rows. */
#pragma once

#include "engine/scenario/icn-refusal.h"
#include "session/icn-workspace.h"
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

/* If @setup refuses any of @kinds, adds the causes and a button that accepts the simpler model, and
 * returns TRUE. */
gboolean icn_rows_add_refusal (IcnRows *rows, const IcnSetup *setup, IcnResultKinds kinds);

/* What Inspect shows beside the Charts view. */
void icn_inspect_add_curves (IcnRows *rows, const IcnSweeper *sweeper);

/* icn prints the following parts too, so none of them needs a workspace. */

/* The measures of the network. It waits for them if they are not known yet. */
void icn_rows_add_network (IcnRows *rows, IcnResults *results);
void icn_rows_add_route_counts (IcnRows *rows, const IcnSetup *setup, const IcnChannelLoad *counts);

/* These add the measures of @sim so far. The first covers packets, with ids that start with
 * @prefix. The second covers links and stores. */
void icn_rows_add_run (IcnRows *rows, const char *prefix, IcnResults *results, const IcnSim *sim,
                       gboolean counts_all_packets);
void icn_rows_add_usage (IcnRows *rows, IcnResults *results, const IcnSim *sim);

/* The setup must not refuse the verdict. This waits for the verdict if it is not known yet.
 * @remedies is NULL if they have not been found. */
void icn_rows_add_verdict (IcnRows *rows, IcnResults *results, const GPtrArray *remedies);

/* The conflicts, the passes and the connections of the permutation bench. */
void icn_rows_add_bench (IcnRows *rows, const IcnSetup *setup, IcnBenchFocus focus);

/* The paths of @highlights, which must not be NULL. */
void icn_rows_add_paths (IcnRows *rows, const IcnSetup *setup, const IcnHighlights *highlights);

/* The packets of a deadlock that formed in @cycle. */
void icn_rows_add_deadlock (IcnRows *rows, const IcnSetup *setup, const IcnSim *sim,
                            const IcnDeadlock *deadlock, guint32 cycle);

/* The progress of a workload, and how its time is spent. The setup must have a workload. */
void icn_rows_add_program (IcnRows *rows, const IcnSetup *setup, const IcnSim *sim);
void icn_rows_add_program_times (IcnRows *rows, const IcnSim *sim);

/* Distances from a node, and embeddings. The first adds the switch for one @node, the second adds
 * all rows, and the third adds only the rows whose marks are drawn on the network. */
void icn_overlay_rows_add_node (IcnRows *rows, const IcnSetup *setup, guint32 node);
void icn_overlay_rows_add_all (IcnRows *rows, const IcnSetup *setup);
void icn_overlay_rows_add_shown (IcnRows *rows, const IcnSetup *setup);
