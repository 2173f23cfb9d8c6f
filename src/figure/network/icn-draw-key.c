/* The key of the Network view, in the lower left corner of what can be seen of the drawing. */
#include "engine/base/icn-language.h"
#include "figure/network/icn-draw.h"
#include "figure/words/icn-overlay-words.h"

#define LINE_PIXELS ICN_KEY_LINE_PIXELS
#define MAX_LINES 6
#define STEP_PIXELS 12
#define EDGE_PIXELS 12

static const IcnFont font = { .size = 12, .ink = ICN_INK_DIM_TEXT, .align = ICN_ALIGN_LEFT };

/* Text, and after it perhaps a scale of colours from 0 to a number. */
typedef struct
{
  const char *text;
  const char *most;           /* NULL with no scale */
  const IcnHopMap *distances; /* that the scale is of; NULL for loads */
} Line;

static guint
count_steps (const Line *line)
{
  return line->distances != NULL
             ? MIN (icn_hop_map_get_farthest (line->distances) + 1, ICN_N_LOAD_STEPS)
             : ICN_N_LOAD_STEPS;
}

static double
measure_line (const Line *line)
{
  return icn_text_measure_width (line->text, &font)
         + (line->most != NULL
                ? count_steps (line) * STEP_PIXELS + 25 + icn_text_measure_width (line->most, &font)
                : 0);
}

static void
draw_line (IcnPoint start, const Line *line, IcnScene *scene)
{
  const double left = start.x + icn_text_measure_width (line->text, &font) + 20;
  const guint n_steps = count_steps (line);

  icn_scene_add_box (scene,
                     (IcnBox){ start.x - 6, start.y - LINE_PIXELS / 2.0,
                               start.x + measure_line (line) + 6, start.y + LINE_PIXELS / 2.0 },
                     5, ICN_FILL (ICN_INK_PAPER));
  icn_scene_add_text (scene, start, line->text, &font);
  if (line->most == NULL)
    return;
  icn_scene_add_text (scene, (IcnPoint){ left - 12, start.y }, "0", &font);
  icn_scene_add_text (scene, (IcnPoint){ left + n_steps * STEP_PIXELS + 5, start.y }, line->most,
                      &font);
  for (guint i = 0; i < n_steps; i++)
    icn_scene_add_box (
        scene,
        (IcnBox){ left + i * STEP_PIXELS, start.y - 5, left + (i + 1) * STEP_PIXELS, start.y + 5 },
        0,
        ICN_FILL (line->distances == NULL       ? ICN_INK_LOAD + i
                  : n_steps == ICN_N_LOAD_STEPS ? ICN_INK_HOPS + i
                                                : icn_draw_choose_hop_ink (line->distances, i)));
}

static const char *
explain_program (const IcnWorkload *workload)
{
  if (workload != NULL && workload->n_rounds > 0)
    return _ ("Curved arrows are this round’s messages; dashed ones are not sent yet.");
  if (workload != NULL && workload->n_servers > 0)
    return _ ("An optical node’s dots are its ports, and + counts the clients that wait for one.");
  return NULL;
}

static char *
explain_embedding (const IcnEmbedding *embedding)
{
  g_autofree char *name = icn_overlay_words_embedding (embedding);

  return g_strdup_printf (_ ("%s: dilation %u, congestion %u."), name, embedding->dilation,
                          embedding->congestion);
}

/* Returns an empty text if the drawing leaves nothing out. */
static char *
explain_overview (IcnOverviewKey key)
{
  g_autofree char *squares =
      g_strdup_printf (ngettext ("A square stands for up to %u node.",
                                 "A square stands for up to %u nodes.", key.most_nodes),
                       key.most_nodes);

  return ICN_JOIN_SENTENCES (key.most_nodes > 1 ? squares : "",
                             key.hooks ? _ ("Opposite hooks are the ends of a wrap-around link.")
                                       : "",
                             key.pools ? _ ("Tinted buffers are shared.") : "",
                             key.recovery_lane ? _ ("Green is the recovery lane.") : "");
}

/* A line that is too long for the page, as on a thumbnail, is left out. */
void
icn_draw_key (const IcnScaledLayout *scaled, const IcnSetup *setup, IcnOverviewKey overview,
              const IcnSim *loaded, IcnScene *scene)
{
  const IcnHopMap *distances = setup->distances;
  const IcnEmbedding *embedding = setup->embedding;
  g_autofree char *note = explain_overview (overview);
  g_autofree char *source = distances != NULL ? icn_overlay_words_distances (setup) : NULL;
  g_autofree char *hops = g_strconcat (source, ":", NULL);
  g_autofree char *farthest =
      distances != NULL ? g_strdup_printf ("%u", icn_hop_map_get_farthest (distances)) : NULL;
  g_autofree char *guest = embedding != NULL ? explain_embedding (embedding) : NULL;
  const Line wanted[MAX_LINES] = {
    { loaded != NULL ? _ ("Link load, flits per cycle:") : NULL, "1", NULL },
    { hops, farthest, distances },
    { .text = explain_program (setup->traffic->workload) },
    { .text = guest },
    { .text = embedding == NULL ? NULL
              : embedding->dilation > 1
                  ? _ ("Tags name its nodes. Its links of more than one hop are dashed.")
                  : _ ("Tags name its nodes, and thick lines are its links.") },
    { .text = note[0] != '\0' ? note : NULL },
  };
  const double room = scaled->viewport.width - 2 * EDGE_PIXELS;
  Line lines[MAX_LINES];
  guint n_lines = 0;
  double width = 0;

  for (const Line *line = wanted; line < wanted + MAX_LINES; line++)
    if (line->text != NULL && measure_line (line) <= room)
      {
        lines[n_lines++] = *line;
        width = fmax (width, measure_line (line));
      }
  if (n_lines == 0)
    return;

  const IcnBox drawn = icn_scene_measure_bounds (scene);
  const double queue_slots = scaled->layout->squared                 ? 1.3
                             : scaled->detail == ICN_DETAIL_CLOSE_UP ? ICN_SHOWN_QUEUE_FLITS + 2
                                                                     : 2.4;
  const IcnPoint start = { fmax (fmin (drawn.left, EDGE_PIXELS + room - width), EDGE_PIXELS),
                           fmin (drawn.bottom + queue_slots * scaled->slot + 20,
                                 scaled->viewport.height - EDGE_PIXELS
                                     - (n_lines - 1) * LINE_PIXELS) };

  for (guint i = 0; i < n_lines; i++)
    draw_line ((IcnPoint){ start.x, start.y + i * LINE_PIXELS }, &lines[i], scene);
}
