/* The Permutation view in the window, where a click sets a switch or makes a connection. */
#include "app/canvas/icn-canvas-private.h"

static IcnLayerKey
get_base_key (IcnCanvas *canvas, const IcnFigureRequest *request)
{
  return (IcnLayerKey){ { (guint64) icn_view_state_get (&request->state, &icn_param_step),
                          request->state.source, request->options.omissions } };
}

static IcnTarget
pick (IcnCanvas *canvas, IcnPoint point)
{
  const IcnTarget target = icn_layer_pick (canvas->base, &canvas->viewport, point);

  return target.kind != ICN_TARGET_CHANNEL || icn_workspace_is_failing (canvas->workspace)
             ? target
             : (IcnTarget){ 0 };
}

static void
click (IcnCanvas *canvas, IcnTarget target)
{
  IcnTutor *tutor = icn_workspace_get_tutor (canvas->workspace);

  if (icn_tutor_wants_click (tutor))
    icn_tutor_click (tutor, target);
  else if (icn_workspace_is_failing (canvas->workspace))
    icn_workspace_toggle_fault (canvas->workspace, target);
  else
    icn_bench_editor_click (icn_workspace_get_bench_editor (canvas->workspace), target);
}

const IcnCanvasBehaviour icn_canvas_permutation = {
  .view = &icn_view_permutation,
  .get_base_key = get_base_key,
  .pick = pick,
  .click = click,
};
