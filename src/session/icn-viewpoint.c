#include "session/icn-viewpoint.h"

#include "engine/analysis/icn-bnr.h"

static IcnShow
choose_show (const IcnHighlights *highlights, const IcnNetwork *network)
{
  if (highlights->bottleneck != NULL)
    return highlights->bottleneck->ranking != NULL ? ICN_SHOW_BUSIEST : ICN_SHOW_BOTTLENECK;
  if (highlights->cut != NULL)
    return ICN_SHOW_CUT;
  if (highlights->bnr && highlights->paths != NULL && icn_bnr_exists (network))
    return ICN_SHOW_BNR;
  return highlights->link_load ? ICN_SHOW_LOAD : ICN_SHOW_NOTHING;
}

IcnViewState
icn_viewpoint_take (const IcnWorkspace *workspace, IcnView view)
{
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const IcnBenchFocus focus =
      icn_bench_editor_get_focus (icn_workspace_get_bench_editor (workspace));
  const IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (workspace));
  const IcnPaths *paths = view != ICN_VIEW_PERMUTATION ? highlights.paths : NULL;

  return (IcnViewState){
    .view = view,
    .cycle = icn_player_get_cycle (icn_workspace_get_player (workspace)),
    .last_cycle = ICN_NONE,
    .source = paths != NULL                  ? paths->source
              : view == ICN_VIEW_PERMUTATION ? focus.source
                                             : ICN_NONE,
    .destination = paths != NULL ? paths->destination : ICN_NONE,
    .path = highlights.chosen_path,
    .selection = paths == NULL || view == ICN_VIEW_ROUTER ? highlights.selection : (IcnTarget){ 0 },
    .show = choose_show (&highlights, icn_workspace_get_setup (workspace)->network),
    .frame = focus.frame,
    .chart = charts.kind,
    .theory = charts.theory,
    .logarithmic = charts.logarithmic,
  };
}

static void
restore_charts (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  IcnSweeper *sweeper = icn_workspace_get_sweeper (workspace);

  icn_sweeper_set_charts (sweeper, &(IcnCharts){ NULL, view_state->chart, ICN_NONE,
                                                 icn_workspace_get_setup (workspace)->traffic->load,
                                                 view_state->theory, view_state->logarithmic });
  icn_sweeper_start_preview (sweeper);
}

static void
restore_bench (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  IcnBenchEditor *bench_editor = icn_workspace_get_bench_editor (workspace);

  icn_bench_editor_click (bench_editor, (IcnTarget){ 0 });
  if (view_state->source != ICN_NONE)
    icn_bench_editor_click (bench_editor,
                            (IcnTarget){ .kind = ICN_TARGET_INPUT, .id = view_state->source });
  icn_bench_editor_seek (bench_editor, (int) view_state->frame);
}

void
icn_viewpoint_restore (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  IcnPlayer *player = icn_workspace_get_player (workspace);

  if (view_state->view == ICN_VIEW_CHARTS)
    restore_charts (workspace, view_state);
  if (view_state->view == ICN_VIEW_PERMUTATION)
    restore_bench (workspace, view_state);
  if (!icn_view_has_cycles (view_state->view))
    return;
  icn_player_seek (player, view_state->cycle);
  icn_workspace_show (workspace, view_state);
}

const IcnSetup *
icn_viewpoint_find_setup (const IcnWorkspace *workspace, IcnView view)
{
  return view == ICN_VIEW_CHARTS
             ? icn_sweeper_get_sole_setup (icn_workspace_get_sweeper (workspace))
             : icn_workspace_get_setup (workspace);
}

IcnPicture *
icn_viewpoint_draw (const IcnWorkspace *workspace, IcnView view, const IcnViewport *viewport,
                    const IcnPrint *print)
{
  const IcnDocument *document = icn_workspace_get_document (workspace);
  const IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  const IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (workspace));
  const IcnFigureRequest request = {
    .view = view,
    .moment = icn_workspace_get_moment (workspace),
    .layouts = { icn_document_get_layout (document), icn_document_get_twin_layout (document) },
    .verdict = icn_analyzer_get_verdict (analyzer),
    .chart = icn_analyzer_get_dependency_layout (analyzer),
    .charts = &charts,
    .focus = icn_bench_editor_get_focus (icn_workspace_get_bench_editor (workspace)),
    .highlights = icn_workspace_get_highlights (workspace),
    .viewport = viewport,
    .print = *print,
  };

  if ((view == ICN_VIEW_CHARTS && charts.curves->len == 0)
      || (view == ICN_VIEW_DEPENDENCIES && request.verdict == NULL)
      || (view == ICN_VIEW_DEPENDENCY_GRAPH && request.chart == NULL))
    return NULL;
  return icn_figure_draw (&request);
}
