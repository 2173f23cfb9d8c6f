/* The parts of the Inspect page that change the design: a dependency's turn, and a part's failing.
 */

#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"
#include "session/panels/icn-panels.h"

void
icn_inspect_add_dependency (IcnRows *rows, const IcnWorkspace *workspace)
{
  const IcnSetup *setup = icn_workspace_get_setup (workspace);
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const IcnArc arc = icn_dependency_from_target (highlights.selection);
  const guint32 router = setup->network->channels[arc.to / setup->routing->n_classes].from;
  g_autofree char *name = icn_words_router (setup, router);
  g_autofree char *heading = g_strdup_printf (_ ("A dependency at router %s"), name);
  g_autofree char *sentence = icn_verdict_words_dependency (setup, arc);
  g_autofree char *turn = icn_verdict_words_turn (setup, arc);
  g_autofree char *route = icn_verdict_words_route (setup, highlights.cause);

  icn_rows_add_heading (rows, heading);
  icn_rows_add (rows, &(IcnRow){ .title = sentence, .subtitle = turn });
  if (setup->routing->absorbing != NULL && setup->network->routers[router].terminal != ICN_NONE)
    icn_rows_add_switch (rows, _ ("Absorb at this turn"), NULL, "win.toggle-absorbing",
                         icn_verdict_words_is_absorbed (setup, arc));
  icn_rows_add_heading (rows, _ ("A packet that causes it"));
  icn_rows_add (rows,
                &(IcnRow){ .title = route,
                           .subtitle = _ ("Click to choose this path on the network, and send one"),
                           .action = "win.choose-cause" });
}

void
icn_inspect_add_fault (IcnRows *rows, const IcnWorkspace *workspace, IcnTarget target)
{
  IcnFault now;

  if (!icn_workspace_find_part (workspace, target, &now))
    return;

  const IcnFault *fault =
      icn_faults_find (icn_workspace_get_setup (workspace)->faults, now.kind, now.id);
  const gboolean failed = fault != NULL && fault->cycle <= now.cycle;
  g_autofree char *when =
      fault == NULL ? NULL
                    : g_strdup_printf (failed ? _ ("Since cycle %u") : _ ("It fails in cycle %u"),
                                       fault->cycle);

  icn_rows_add_switch (rows,
                       now.kind == ICN_FAULT_LINK ? _ ("Fail this link") : _ ("Fail this router"),
                       when, "win.toggle-fault", failed);
}
