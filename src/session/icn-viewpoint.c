#include "session/icn-viewpoint.h"

#include <string.h>

static void
take_charts (const IcnWorkspace *workspace, IcnViewState *view_state)
{
  const IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (workspace));

  view_state->chart = charts.kind;
  view_state->theory = charts.theory;
  view_state->logarithmic = charts.logarithmic;
}

static void
restore_charts (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  IcnSweeper *sweeper = icn_workspace_get_sweeper (workspace);

  icn_sweeper_set_charts (sweeper,
                          &(IcnCharts){ NULL, view_state->chart, ICN_NONE,
                                        icn_workspace_get_setup (workspace)->traffic->load,
                                        view_state->theory, view_state->logarithmic, NULL });
  icn_sweeper_start_preview (sweeper);
}

static void
restore_scale (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (workspace));

  charts.logarithmic = view_state->logarithmic;
  icn_sweeper_set_charts (icn_workspace_get_sweeper (workspace), &charts);
}

static void
take_bench (const IcnWorkspace *workspace, IcnViewState *view_state)
{
  const IcnBenchFocus focus =
      icn_bench_editor_get_focus (icn_workspace_get_bench_editor (workspace));

  view_state->source = focus.source;
  icn_view_state_set (view_state, &icn_param_step, focus.frame);
}

static void
restore_bench (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  IcnBenchEditor *bench_editor = icn_workspace_get_bench_editor (workspace);

  icn_bench_editor_click (bench_editor, (IcnTarget){ 0 });
  if (view_state->source != ICN_NONE)
    icn_bench_editor_click (bench_editor,
                            (IcnTarget){ .kind = ICN_TARGET_INPUT, .id = view_state->source });
  icn_bench_editor_seek (bench_editor, (int) icn_view_state_get (view_state, &icn_param_step));
}

static void
take_marks (const IcnWorkspace *workspace, IcnViewState *view_state)
{
  const IcnHighlights highlights = icn_workspace_get_highlights (workspace);
  const IcnSetup *setup = icn_workspace_get_setup (workspace);

  view_state->path = highlights.chosen_path;
  view_state->show = icn_highlights_find_show (&highlights, setup);
  if (highlights.paths != NULL)
    {
      view_state->source = highlights.paths->source;
      view_state->destination = highlights.paths->destination;
    }
  /* The selected end of a pair is not recorded, unless the view needs a selection. */
  if (highlights.paths == NULL || !icn_view_fits (view_state->view, setup, (IcnTarget){ 0 }))
    view_state->selection = highlights.selection;
}

static void
restore_marks (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  if (view_state->view->has_cycles)
    icn_player_seek (icn_workspace_get_player (workspace), view_state->cycle);
  icn_workspace_show (workspace, view_state);
}

/* The part of the workspace that holds a view's state. */
typedef struct
{
  const IcnViewKind *view;
  void (*take) (const IcnWorkspace *workspace, IcnViewState *view_state);
  void (*restore) (IcnWorkspace *workspace, const IcnViewState *view_state);
} Holder;

static const Holder holders[] = {
  { &icn_view_charts, take_charts, restore_charts },
  { &icn_view_measures, take_charts, restore_scale },
  { &icn_view_permutation, take_bench, restore_bench },
  { NULL, take_marks, restore_marks }, /* for any other view */
};

static const Holder *
find_holder (const IcnViewKind *view)
{
  const Holder *holder = holders;

  while (holder->view != NULL && holder->view != view)
    holder++;
  return holder;
}

IcnViewState
icn_viewpoint_take (const IcnWorkspace *workspace, const IcnViewKind *view)
{
  const IcnViewState *opened = icn_document_get_view_state (icn_workspace_get_document (workspace));
  IcnViewState view_state = icn_view_state_make (view);

  if (opened != NULL && opened->view == view)
    memcpy (view_state.values, opened->values, sizeof view_state.values);
  view_state.cycle = icn_player_get_cycle (icn_workspace_get_player (workspace));
  find_holder (view)->take (workspace, &view_state);
  return view_state;
}

void
icn_viewpoint_restore (IcnWorkspace *workspace, const IcnViewState *view_state)
{
  find_holder (view_state->view)->restore (workspace, view_state);
}

void
icn_viewpoint_play_range (IcnWorkspace *workspace)
{
  const IcnViewState *view_state =
      icn_document_get_view_state (icn_workspace_get_document (workspace));

  if (view_state == NULL || view_state->last_cycle == ICN_NONE)
    return;
  icn_player_seek (icn_workspace_get_player (workspace), view_state->cycle);
  icn_player_play_until (icn_workspace_get_player (workspace), view_state->last_cycle);
}

void
icn_viewpoint_mark_answer (IcnWorkspace *workspace)
{
  const IcnQuestion *question = icn_tutor_get_state (icn_workspace_get_tutor (workspace)).question;
  const gboolean is_link = question->kind == ICN_QUESTION_LINK;

  if ((is_link || question->kind == ICN_QUESTION_ROUTER) && question->right->len == 1
      && icn_workspace_get_highlights (workspace).paths == NULL
      && icn_setup_groups_equal (question->setup->values,
                                 icn_workspace_get_setup (workspace)->values, ICN_GROUP_NETWORK,
                                 ICN_GROUP_NETWORK))
    icn_workspace_select (workspace,
                          (IcnTarget){ .kind = is_link ? ICN_TARGET_CHANNEL : ICN_TARGET_NODE,
                                       .id = g_array_index (question->right, guint32, 0) });
}

const IcnSetup *
icn_viewpoint_find_setup (const IcnWorkspace *workspace, const IcnViewKind *view)
{
  return view->needs_sweep ? icn_sweeper_get_sole_setup (icn_workspace_get_sweeper (workspace))
                           : icn_workspace_get_setup (workspace);
}

IcnFigureRequest
icn_viewpoint_make_request (const IcnWorkspace *workspace, const IcnViewKind *view)
{
  const IcnDocument *document = icn_workspace_get_document (workspace);
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  IcnFigureRequest request = {
    .state = icn_viewpoint_take (workspace, view),
    .moment = icn_workspace_get_moment (workspace),
    .results = icn_analyzer_get_results (analyzer),
    .highlights = icn_workspace_get_highlights (workspace),
    .layout = icn_document_get_layout (document),
    .twin_layout = icn_document_get_twin_layout (document),
  };

  for (const IcnResultType *const *type = view->needs; type != NULL && *type != NULL; type++)
    icn_analyzer_is_ready (analyzer, *type);
  if (view->needs_sweep)
    request.charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (workspace));
  return request;
}

IcnPicture *
icn_viewpoint_draw (const IcnWorkspace *workspace, const IcnViewKind *view,
                    const IcnViewport *viewport, const IcnPageOptions *options)
{
  IcnFigureRequest request = icn_viewpoint_make_request (workspace, view);

  request.viewport = viewport;
  request.options = *options;
  return icn_figure_request_is_complete (&request) ? icn_figure_draw (&request) : NULL;
}
