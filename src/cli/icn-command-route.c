/* icn route: every path that the routing allows between two terminals. */
#include "cli/icn-command.h"
#include "figure/views/icn-view-state.h"
#include "session/panels/icn-panels.h"

static IcnExit
run_route (const IcnCall *call, IcnReport *report, GError **error)
{
  const guint32 source = icn_view_state_find_node (call->setup, call->extras, &icn_param_from,
                                                   ICN_NODE_TERMINAL, error);
  const guint32 destination =
      source != ICN_NONE ? icn_view_state_find_node (call->setup, call->extras, &icn_param_to,
                                                     ICN_NODE_TERMINAL, error)
                         : ICN_NONE;

  if (destination == ICN_NONE)
    return ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnPaths) paths =
      icn_paths_new (icn_setup_get_last_routing (call->setup), source, destination);
  g_autoptr (IcnRows) rows = icn_rows_new (0);

  icn_rows_add_paths (rows, call->setup, &(IcnHighlights){ .paths = paths });
  icn_report_add_rows (report, rows);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_route = {
  .id = "route",
  .usage = N_ ("[FILE] from=A to=B [key=value ...]"),
  .summary = N_ ("List every path that the routing allows between two terminals"),
  .params = (const IcnParam *const[]){ &icn_param_from, &icn_param_to, NULL },
  .results = ICN_RESULT_PATHS,
  .run = run_route,
};
