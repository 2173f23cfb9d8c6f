#include "session/icn-transport.h"

static void
toggle_run (IcnWorkspace *workspace)
{
  IcnPlayer *player = icn_workspace_get_player (workspace);

  if (icn_player_is_playing (player))
    icn_player_pause (player);
  else
    icn_player_play (player);
}

static void
step_run (IcnWorkspace *workspace, int n_steps)
{
  icn_player_step (icn_workspace_get_player (workspace), n_steps);
}

static void
restart_run (IcnWorkspace *workspace)
{
  icn_player_seek (icn_workspace_get_player (workspace), 0);
}

static void
run_to (IcnWorkspace *workspace, IcnGoal goal)
{
  icn_player_run_to (icn_workspace_get_player (workspace), goal);
}

const IcnTransport icn_transport_run = { toggle_run, step_run, restart_run, run_to };

static void
toggle_bench (IcnWorkspace *workspace)
{
  icn_bench_editor_toggle_playing (icn_workspace_get_bench_editor (workspace));
}

static void
step_bench (IcnWorkspace *workspace, int n_steps)
{
  IcnBenchEditor *editor = icn_workspace_get_bench_editor (workspace);

  icn_bench_editor_seek (editor, (int) icn_bench_editor_get_focus (editor).frame + n_steps);
}

static void
restart_bench (IcnWorkspace *workspace)
{
  icn_bench_editor_seek (icn_workspace_get_bench_editor (workspace), 0);
}

const IcnTransport icn_transport_bench = { toggle_bench, step_bench, restart_bench, NULL };
