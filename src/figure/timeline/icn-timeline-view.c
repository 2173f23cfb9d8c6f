/* The Timeline view: what each flit, or each rank of a program, did in each cycle. */
#include "figure/page/icn-figure.h"
#include "figure/run/icn-clock.h"
#include "figure/timeline/icn-timeline.h"

#define PADDING ICN_FIGURE_PADDING
#define USUAL_CYCLES 30
#define SPARE_COLUMNS 4 /* at least, so that a blank timeline does not tell when the run ends */

static guint32
choose_cycle (const IcnSetup *setup, const IcnSetup *twin, GCancellable *cancellable)
{
  const guint32 end = icn_clock_find_end (setup, twin, cancellable);

  return end != ICN_NONE ? end : USUAL_CYCLES;
}

static IcnTimeline *
new_timeline (const IcnFigureRequest *request)
{
  IcnTimeline *timeline = icn_timeline_new (request->moment, &request->highlights.selection);

  if (request->options.omissions & ICN_OMIT_ANSWER)
    timeline->least_columns = (timeline->n_cycles / SPARE_COLUMNS + 2) * SPARE_COLUMNS;
  return timeline;
}

static IcnViewport
fit (const IcnFigureRequest *request, double width, double height)
{
  g_autoptr (IcnTimeline) timeline = new_timeline (request);

  icn_timeline_wrap (timeline, width, height);
  return icn_timeline_fit (timeline, width, height);
}

static void
draw (const IcnFigureRequest *request, const IcnViewport *viewport, IcnScene *scene)
{
  g_autoptr (IcnTimeline) timeline = new_timeline (request);

  icn_timeline_wrap (timeline, viewport->width, viewport->height);
  icn_timeline_draw (timeline, viewport, &request->highlights.selection, scene);
}

/* A timeline grows from frame to frame, so an animation is scaled to its page only as a whole. The
 * two sides of a comparison are not scaled either, so that their cycles line up. They share a
 * legend. */
static IcnBox
draw_figure (const IcnFigureRequest *request, IcnScene *scene)
{
  g_autoptr (IcnTimeline) timeline = new_timeline (request);
  const IcnPoint room = request->options.room;
  const gboolean wraps = room.x > 0 && !request->moves && !request->is_half;
  const gboolean fills_width = wraps && room.y == 0;

  if (request->is_half && request->side == ICN_SIDE_FIRST)
    scene->omissions |= ICN_OMIT_LEGEND;
  if (wraps)
    icn_timeline_wrap (timeline, room.x, icn_figure_get_height (request, INFINITY));

  const IcnPoint size = icn_timeline_measure (timeline);
  const double scale = fills_width ? (room.x - 2 * PADDING) / size.x : 1;
  const IcnViewport whole = {
    scale * size.x + 2 * PADDING, scale * size.y + 2 * PADDING, scale, { PADDING, PADDING }
  };

  icn_timeline_draw (timeline, &whole, &request->highlights.selection, scene);
  return fills_width ? icn_figure_find_page (request, scene)
                     : icn_box_grow (icn_scene_measure_bounds (scene), PADDING);
}

const IcnViewKind icn_view_timeline = {
  .id = "timeline",
  .title = N_ ("Timeline"),
  .keeps_answer = TRUE,
  .hint = N_ ("Point at a cell to read it. Drag to see more."),
  .has_cycles = TRUE,
  .has_sides = TRUE,
  .stacks_sides = TRUE,
  .shows = ICN_RESULT_RUN,
  .choose_cycle = choose_cycle,
  .is_slow = icn_timeline_is_slow,
  .fit = fit,
  .draw = draw,
  .draw_figure = draw_figure,
};
