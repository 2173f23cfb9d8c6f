/* The round of a workload that is under way: an arrow for each of its messages, from sender to
 * receiver, whatever route the packets take. */

#include "figure/network/icn-draw.h"
#include "figure/words/icn-program-words.h"

#define MAX_ARROWS 512
#define N_ARC_POINTS 17

/* An arrow curves to its right, so that the two messages of an exchange stay apart. */
static void
draw_arrow (const IcnScaledLayout *scaled, guint32 sender, guint32 receiver, const IcnPen *pen,
            IcnScene *scene)
{
  const IcnPoint from =
      icn_scaled_layout_locate (scaled, icn_layout_get_source_node (scaled->layout, sender));
  const IcnPoint to =
      icn_scaled_layout_locate (scaled, icn_layout_get_sink_node (scaled->layout, receiver));
  const IcnPoint along = icn_point_direction (from, to);
  const IcnPoint right = icn_point_right (along);
  const double length = icn_point_distance (from, to);
  const double head = CLAMP (0.45 * scaled->node_radius, 5, 12);
  const double rim = fmin (1.25 * scaled->node_radius, length / 4);
  const IcnPoint leaving =
      icn_point_direction (from, icn_point_move (icn_point_move (from, along, 1), right, 0.75));
  const IcnPoint arriving = icn_point_move (leaving, right, -2 * icn_point_dot (leaving, right));
  const IcnPoint tip = icn_point_move (to, arriving, -rim);
  IcnPoint points[N_ARC_POINTS];

  icn_point_trace_curve (
      icn_point_move (from, leaving, rim), leaving, icn_point_move (tip, arriving, -0.7 * head),
      arriving, fmin (length / 4, 2.2 * scaled->node_radius + length / 20), points, N_ARC_POINTS);
  icn_scene_add_line (scene, points, N_ARC_POINTS, pen);
  icn_scene_add_arrowhead (scene, tip, arriving, head, pen->stroke);
}

void
icn_draw_round (const IcnScaledLayout *scaled, const IcnSim *sim, IcnScene *scene)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;
  const guint32 round = workload != NULL ? icn_sim_get_ranks_tally (sim)->round : ICN_NONE;

  if (workload == NULL || round >= workload->n_rounds)
    return;

  const guint32 first = icn_workload_find_round (workload, round);
  const guint32 end = icn_workload_find_round (workload, round + 1);

  for (guint32 m = first; m < end && end - first <= MAX_ARROWS; m++)
    {
      const IcnMessage *message = icn_workload_get_message (workload, m);
      const IcnMessageState *state = icn_sim_get_message (sim, m);

      if (state->ready_cycle == ICN_NONE)
        draw_arrow (scaled, workload->terminals[message->from], workload->terminals[message->to],
                    &(IcnPen){ .stroke = ICN_INK_STORE,
                               .width = CLAMP (0.11 * scaled->node_radius, 1, 2.5),
                               .dashed = state->sent_cycle == ICN_NONE },
                    scene);
    }
}
