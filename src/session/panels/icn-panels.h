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

/* What Inspect shows beside the Charts view. */
void icn_inspect_add_curves (IcnRows *rows, const IcnSweeper *sweeper);

/* The rest are the parts that icn prints too, so none of them needs a workspace. */

/* The measures of the network. It waits for them if they are not known yet. */
void icn_rows_add_network (IcnRows *rows, IcnResults *results);
void icn_rows_add_route_counts (IcnRows *rows, const IcnSetup *setup, const IcnChannelLoad *counts);

/* The measures of @sim as it stands: those of its packets, whose ids start with @prefix, and those
 * of its links and stores. */
void icn_rows_add_run (IcnRows *rows, const char *prefix, IcnResults *results, const IcnSim *sim,
                       gboolean counts_all_packets);
void icn_rows_add_usage (IcnRows *rows, IcnResults *results, const IcnSim *sim);

/* The setup must not refuse the verdict, which this waits for if it is not known yet. @remedies is
 * NULL if they have not been found. */
void icn_rows_add_verdict (IcnRows *rows, IcnResults *results, const GPtrArray *remedies);

/* The conflicts, the passes and the connections of the permutation bench. */
void icn_rows_add_bench (IcnRows *rows, const IcnSetup *setup, IcnBenchFocus focus);

/* The paths of @highlights, which must have some. */
void icn_rows_add_paths (IcnRows *rows, const IcnSetup *setup, const IcnHighlights *highlights);

/* The packets of a deadlock that formed in @cycle. */
void icn_rows_add_deadlock (IcnRows *rows, const IcnSetup *setup, const IcnSim *sim,
                            const IcnDeadlock *deadlock, guint32 cycle);

/* How far a workload has got, and what its time is spent on. The setup must have one. */
void icn_rows_add_program (IcnRows *rows, const IcnSetup *setup, const IcnSim *sim);
void icn_rows_add_program_times (IcnRows *rows, const IcnSim *sim);

/* Distances from a node, and embeddings: the switch for one @node, all the rows, and only those
 * whose marks are on the network. */
void icn_overlay_rows_add_node (IcnRows *rows, const IcnSetup *setup, guint32 node);
void icn_overlay_rows_add_all (IcnRows *rows, const IcnSetup *setup);
void icn_overlay_rows_add_shown (IcnRows *rows, const IcnSetup *setup);
