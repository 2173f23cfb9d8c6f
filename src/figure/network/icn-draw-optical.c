/* Optical nodes on the network: a frame round each, and a tag with a light for each port. */
#include "engine/sim/icn-service.h"
#include "figure/network/icn-draw.h"

static void
draw_node (const IcnScaledLayout *scaled, guint32 node, gboolean is_router,
           const IcnOpticalNode *state, IcnScene *scene)
{
  const IcnTarget target = { .kind = ICN_TARGET_NODE, .id = node };
  const IcnBox box = icn_scaled_layout_get_node_box (scaled, node);
  const IcnFont font = { .size = CLAMP (0.45 * scaled->node_radius, 9, 12),
                         .ink = ICN_INK_TEXT,
                         .bold = TRUE };
  const double pitch = 0.6 * font.size;
  const guint n_waiting = state->books.n_tickets - state->books.n_admitted;
  g_autofree char *name =
      n_waiting > 0 ? g_strdup_printf (_ ("Optical +%u"), n_waiting) : g_strdup (_ ("Optical"));
  const double half =
      fmax (pitch * ICN_OPTICAL_PORTS, icn_text_measure_width (name, &font)) / 2 + 4;
  /* At a router's corner it hides no buffer of a grid. Terminals stand close in a row. */
  const IcnPoint centre = { is_router ? box.right + half - 1 : icn_box_centre (box).x,
                            box.top - 1.1 * font.size - (is_router ? 1 : 3) };

  icn_scene_add_box (scene, icn_box_grow (box, 3), 5, ICN_STROKE (ICN_INK_STORE, 2));
  icn_scene_add_box (
      scene, icn_box_around (centre, half, 1.1 * font.size), 4,
      &(IcnPen){ .fill = ICN_INK_PAPER, .stroke = ICN_INK_STORE, .width = 1.2, .target = target });
  icn_scene_add_text (scene, (IcnPoint){ centre.x, centre.y - 0.42 * font.size }, name, &font);
  for (guint p = 0; p < ICN_OPTICAL_PORTS; p++)
    icn_scene_add_box (
        scene,
        icn_box_around ((IcnPoint){ centre.x + (p + 0.5 - ICN_OPTICAL_PORTS / 2.0) * pitch,
                                    centre.y + 0.55 * font.size },
                        0.36 * pitch, 0.36 * pitch),
        0.36 * pitch,
        ICN_OUTLINE (state->books.ports[p].state != ICN_OPTICAL_PORT_FREE ? ICN_INK_STORE
                                                                          : ICN_INK_NONE,
                     ICN_INK_STORE, 0.8));
}

void
icn_draw_optical_nodes (const IcnScaledLayout *scaled, const IcnSim *sim, IcnScene *scene)
{
  const IcnWorkload *workload = icn_sim_get_config (sim)->traffic->workload;

  for (guint32 rank = 0; workload != NULL && rank < workload->n_servers; rank++)
    draw_node (scaled, icn_layout_get_sink_node (scaled->layout, workload->terminals[rank]),
               workload->network->direct
                   && workload->network->n_terminals == workload->network->n_routers,
               icn_sim_get_optical_node (sim, rank), scene);
}
