/* The Charts view in the window, where a click on a point opens its run. */
#include "app/canvas/icn-canvas-private.h"

#include "engine/base/icn-language.h"
#include "engine/scenario/icn-refusal.h"

static void
draw_invitation (IcnCanvas *canvas, IcnScene *scene)
{
  const IcnSetup *setup = icn_workspace_get_setup (canvas->workspace);
  g_autofree char *text = ICN_JOIN_SENTENCES (
      _ (setup->experiment->purpose),
      _ ("Then change the scenario and sweep again, or vary a key, to compare curves."));
  g_autofree char *refusal = icn_setup_explain_refusal (setup, ICN_RESULT_LOADED_RUN);
  const IcnPoint centre = icn_box_centre (icn_viewport_get_page (&canvas->viewport));

  icn_scene_add_text (scene, (IcnPoint){ centre.x, centre.y - 40 }, _ ("No Curves Yet"),
                      &(IcnFont){ .size = 22, .ink = ICN_INK_TEXT, .bold = TRUE });
  icn_canvas_add_message (canvas, refusal != NULL ? refusal : text, ICN_INK_DIM_TEXT, scene);
}

static void
click (IcnCanvas *canvas, IcnTarget target)
{
  const IcnCharts charts = icn_sweeper_get_charts (icn_workspace_get_sweeper (canvas->workspace));
  guint curve = 0;
  const IcnReading *reading = icn_charts_find_reading (&charts, target, &curve);

  if (reading != NULL)
    gtk_widget_activate_action (GTK_WIDGET (canvas), "win.watch-run", "(ud)", curve,
                                reading->numbers[ICN_COLUMN_X]);
}

static void
start (IcnCanvas *canvas)
{
  ICN_LISTEN (icn_workspace_get_sweeper (canvas->workspace), "changed", icn_canvas_drop_scene,
              canvas);
}

const IcnCanvasBehaviour icn_canvas_charts = {
  .view = &icn_view_charts,
  .start = start,
  .draw_waiting = draw_invitation,
  .click = click,
};
