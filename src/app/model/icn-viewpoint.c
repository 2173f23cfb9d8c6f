#include "app/model/icn-viewpoint.h"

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

IcnShot
icn_viewpoint_take (const IcnWorkspace *workspace, IcnView view)
{
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const IcnBenchFocus focus = icn_patcher_get_focus (icn_workspace_get_patcher (workspace));
  const IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (workspace));
  const IcnPaths *paths = view != ICN_VIEW_PERMUTATION ? highlights.paths : NULL;

  return (IcnShot){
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
restore_charts (IcnWorkspace *workspace, const IcnShot *shot)
{
  IcnSweeper *sweeper = icn_workspace_get_sweeper (workspace);

  icn_sweeper_set_charts (sweeper, &(IcnCharts){ NULL, shot->chart, ICN_NONE,
                                                 icn_workspace_get_setup (workspace)->traffic->load,
                                                 shot->theory, shot->logarithmic });
  icn_sweeper_start_preview (sweeper);
}

static void
restore_bench (IcnWorkspace *workspace, const IcnShot *shot)
{
  IcnPatcher *patcher = icn_workspace_get_patcher (workspace);

  icn_patcher_click (patcher, (IcnTarget){ 0 });
  if (shot->source != ICN_NONE)
    icn_patcher_click (patcher, (IcnTarget){ .kind = ICN_TARGET_INPUT, .id = shot->source });
  icn_patcher_seek (patcher, (int) shot->frame);
}

void
icn_viewpoint_restore (IcnWorkspace *workspace, const IcnShot *shot)
{
  IcnPlayer *player = icn_workspace_get_player (workspace);

  if (shot->view == ICN_VIEW_CHARTS)
    restore_charts (workspace, shot);
  if (shot->view == ICN_VIEW_PERMUTATION)
    restore_bench (workspace, shot);
  if (!icn_view_has_cycles (shot->view))
    return;
  icn_player_seek (player, shot->cycle);
  icn_workspace_show (workspace, shot);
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
  const IcnStudy *study = icn_workspace_get_study (workspace);
  const IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (workspace));
  const IcnFigureRequest request = {
    .view = view,
    .moment = icn_workspace_get_moment (workspace),
    .layouts = { icn_document_get_layout (document), icn_document_get_twin_layout (document) },
    .verdict = icn_study_get_verdict (study),
    .chart = icn_study_get_chart (study),
    .charts = &charts,
    .focus = icn_patcher_get_focus (icn_workspace_get_patcher (workspace)),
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
