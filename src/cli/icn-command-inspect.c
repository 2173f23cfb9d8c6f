/* icn inspect: what the Inspect panel says of one cycle of a run. */
#include "cli/icn-command.h"
#include "cli/icn-progress.h"
#include "figure/run/icn-clock.h"
#include "figure/views/icn-view-state.h"
#include "session/panels/icn-inspect.h"

/* These are keys of a view state, with the help that suits this command. */
static const IcnParam at_param = { .key = "at",
                                   .help = N_ ("The cycle to inspect"),
                                   .type = ICN_PARAM_INTEGER,
                                   .max = ICN_MAX_CYCLES,
                                   .fallback = "0" };
static const IcnParam node_param = { .key = "node",
                                     .help = N_ (
                                         "A router, whose buffers and waiting flits are listed"),
                                     .type = ICN_PARAM_TEXT };
static const IcnParam link_param = { .key = "link",
                                     .help = N_ (
                                         "A channel, named by the routers at its ends, as in 2-3"),
                                     .type = ICN_PARAM_TEXT };
static const IcnParam packet_param = { .key = "packet",
                                       .help = N_ ("A packet, named by its letter"),
                                       .type = ICN_PARAM_TEXT };

static gboolean
check_one_selection (const IcnValues *keys, GError **error)
{
  const char *const choices[] = { node_param.key, link_param.key, packet_param.key,
                                  icn_param_from.key };
  const char *given = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      if (icn_values_lookup (keys, choices[i]) == NULL)
        continue;
      if (given != NULL)
        return icn_values_refuse (
            keys, choices[i], error,
            _ ("Only one thing can be inspected at a time, but %s is also given."), given);
      given = choices[i];
    }
  return TRUE;
}

static IcnExit
run_inspect (const IcnCall *call, IcnReport *report, GError **error)
{
  const IcnSetup *setup = call->setup;
  const guint32 cycle = icn_values_get_integer (call->extras, &at_param);
  g_autoptr (IcnValues) keys = icn_values_copy (call->extras);
  IcnViewState state;

  /* A scenario with a permutation would otherwise be read for the Permutation view. */
  icn_values_set (keys, icn_param_view.key, "network");
  if (!check_one_selection (keys, error) || !icn_view_state_read (&state, setup, keys, error)
      || (state.destination != ICN_NONE
          && !icn_setup_check_results (setup, ICN_RESULT_PATHS, error)))
    return ICN_EXIT_WRONG_INPUT;

  g_autoptr (IcnClock) clock = icn_clock_new (setup, NULL);
  g_auto (IcnProgress) progress = icn_progress_begin ();

  while (!icn_clock_seek (clock, cycle, progress.due_us))
    icn_progress_show (icn_clock_get_cycle (clock), &progress);

  const guint32 reached = icn_clock_get_cycle (clock);
  const guint32 router =
      state.selection.kind == ICN_TARGET_NODE ? (guint32) state.selection.id : ICN_NONE;
  g_autoptr (IcnMoment) moment = icn_clock_new_moment (clock, setup, NULL);
  g_autoptr (IcnPaths) paths = state.destination != ICN_NONE
                                   ? icn_paths_new (icn_routing_get_at (setup->routing, cycle),
                                                    state.source, state.destination)
                                   : NULL;
  g_autoptr (IcnRows) rows = icn_rows_new (0);

  icn_rows_take_note (rows, icn_setup_make_title (setup));
  icn_rows_set_number (rows, "cycle", reached);
  icn_rows_take_note (
      rows, g_strdup_printf (reached < cycle ? _ ("The run ends in cycle %u, which is shown here.")
                                             : _ ("Cycle %u."),
                             reached));
  icn_rows_add_inspection (
      rows, &(IcnInspection){ .moment = moment,
                              .results = call->results,
                              .highlights = { .selection = state.selection, .paths = paths },
                              .router = router,
                              .terminal = setup->network->direct ? router : ICN_NONE });
  icn_report_add_rows (report, rows);
  return ICN_EXIT_DONE;
}

const IcnCommand icn_command_inspect = {
  .id = "inspect",
  .usage = N_ ("[FILE] [at=N] [node=R | link=A-B | packet=P | from=A to=B] [key=value ...]"),
  .summary = N_ ("Look inside a run at one cycle, and say why each flit waits"),
  .params = (const IcnParam *const[]){ &at_param, &node_param, &link_param, &packet_param,
                                       &icn_param_from, &icn_param_to, NULL },
  .results = ICN_RESULT_RUN,
  .run = run_inspect,
};
