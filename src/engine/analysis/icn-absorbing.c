#include "engine/analysis/icn-absorbing.h"

#include "engine/analysis/icn-dependencies.h"
#include "engine/analysis/icn-feedback.h"

#include "engine/network/icn-notation.h"

#define STRAIGHT_COST 4 /* a turn costs 1, because fewer packets turn */
#define NO_STORE_COST 1e6

const IcnParam icn_param_absorbing_turns = {
  .key = "absorbing-turns",
  .label = N_ ("Absorbing turns"),
  .help = N_ (
      "The turns at which a packet enters the router’s store: auto, none, turns such as NW,SW, or three routers, such as 0-1-4 for the turn at router 1"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_ROUTERS,
  .choices =
      (const IcnChoice[]){ { "auto", N_ ("Automatic") }, { "none", N_ ("None") }, { NULL, NULL } },
  .fallback = "auto",
  .syntax = ICN_SYNTAX_PATHS,
};

static gboolean
is_flat (const IcnNetwork *network)
{
  return network->grid != NULL && network->grid->n_dimensions == 2;
}

static void
add_compass_turns (const IcnNetwork *network, IcnTurns compass, GArray *turns)
{
  for (guint32 channel = 0; channel < network->n_inputs; channel++)
    for (guint heading = 0; heading <= ICN_SOUTH && network->channels[channel].link != ICN_NONE;
         heading++)
      {
        const IcnArc turn = { channel, icn_grid_get_channel (
                                           network->grid, network->channels[channel].to, heading) };

        if (turn.to != ICN_NONE
            && icn_turns_include (compass, network->channels[channel].heading, heading))
          g_array_append_val (turns, turn);
      }
}

static gboolean
parse_routers (const IcnNetwork *network, const GPtrArray *names, GArray *turns, GError **error)
{
  const guint n_before = turns->len;
  guint32 routers[3];

  for (guint i = 0; i < 3; i++)
    {
      routers[i] = icn_notation_parse_node (network, ICN_NODE_ROUTER, names->pdata[i], error);
      if (routers[i] == ICN_NONE)
        return FALSE;
    }

  const IcnRouter *corner = &network->routers[routers[1]];

  for (guint32 input = corner->first_input; input < corner->first_input + corner->n_inputs; input++)
    for (guint port = 0; port < corner->n_outputs && network->channels[input].from == routers[0];
         port++)
      if (network->channels[icn_network_get_output (network, routers[1], port)].to == routers[2])
        g_array_append_vals (
            turns, &(IcnArc){ input, icn_network_get_output (network, routers[1], port) }, 1);
  if (turns->len > n_before && corner->terminal != ICN_NONE)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_INVALID,
                     turns->len == n_before
                         ? _ ("No links lead through these three routers.")
                         : _ ("A store belongs to a terminal, and this router has none."));
}

static gboolean
parse_item (const IcnNetwork *network, const char *item, GArray *turns, GError **error)
{
  g_autoptr (GPtrArray) names = icn_notation_split (item, "-");
  IcnTurns compass = 0;

  if (names->len == 3)
    return parse_routers (network, names, turns, error) || icn_notation_blame (item, error);
  if (names->len == 1 && is_flat (network))
    {
      if (!icn_turns_parse (item, &compass, error))
        return FALSE;
      add_compass_turns (network, compass, turns);
      return TRUE;
    }
  if (item[0] == '\0' || g_ascii_strcasecmp (item, "none") == 0)
    return TRUE;
  icn_refuse (
      error, ICN_ERROR_INVALID,
      _ ("Name a turn by three routers, as in 0-1-4. Letters such as NW need a grid of two dimensions."));
  return icn_notation_blame (item, error);
}

/* Returns the turns (IcnArc between channels) of the dependencies that lie on cycles. */
static GArray *
list_cyclic_turns (const IcnDependencies *dependencies)
{
  const guint n_classes = dependencies->routing->n_classes;
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint i = 0; i < dependencies->arcs->len; i++)
    {
      const IcnArc *arc = &g_array_index (dependencies->arcs, IcnArc, i);

      if (icn_digraph_is_on_cycle (dependencies->graph, arc->from)
          && icn_digraph_is_on_cycle (dependencies->graph, arc->to))
        g_array_append_vals (turns, &(IcnArc){ arc->from / n_classes, arc->to / n_classes }, 1);
    }
  return turns;
}

/* Returns whether absorbing packets at the @compass turns breaks every cycle of the @cyclic
 * turns. */
static gboolean
breaks_cycles (const IcnNetwork *network, const GArray *cyclic, IcnTurns compass)
{
  g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint i = 0; i < cyclic->len; i++)
    {
      const IcnArc *turn = &g_array_index (cyclic, IcnArc, i);

      if (!icn_turns_include (compass, network->channels[turn->from].heading,
                              network->channels[turn->to].heading))
        g_array_append_vals (left, turn, 1);
    }

  g_autoptr (IcnDigraph) graph = icn_digraph_new (network->n_inputs, left);
  g_autofree guint32 *depths = icn_digraph_measure_depths (graph);

  return depths != NULL;
}

static gboolean
add_feedback_turns (const IcnNetwork *network, const GArray *cyclic, GArray *turns, GError **error)
{
  g_autofree double *costs = g_new (double, cyclic->len);

  for (guint i = 0; i < cyclic->len; i++)
    {
      const IcnChannel *from = &network->channels[g_array_index (cyclic, IcnArc, i).from];
      const gboolean straight =
          network->grid != NULL
          && from->heading == network->channels[g_array_index (cyclic, IcnArc, i).to].heading;

      costs[i] = network->routers[from->to].terminal == ICN_NONE ? NO_STORE_COST
                 : straight                                      ? STRAIGHT_COST
                                                                 : 1;
    }

  g_autoptr (GArray) chosen = icn_feedback_find_arcs (network->n_inputs, cyclic, costs, error);

  for (guint i = 0; chosen != NULL && i < chosen->len; i++)
    if (network->routers[network->channels[g_array_index (chosen, IcnArc, i).from].to].terminal
        != ICN_NONE)
      g_array_append_val (turns, g_array_index (chosen, IcnArc, i));
  return chosen != NULL;
}

/* On a mesh the turns to the west are tried first, since they are easy to see. */
static gboolean
choose_turns (const IcnRouting *routing, GArray *turns, GError **error)
{
  static const char *const simple[] = { "none", "NW", "SW", "NW,SW" };
  const IcnNetwork *network = routing->network;
  g_autoptr (IcnDependencies) dependencies =
      icn_dependencies_new (routing, ICN_USUAL_ROUTE_WORK, NULL);

  if (dependencies == NULL)
    return icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("The network is too large for its turns to be chosen automatically. List the turns yourself."));

  g_autoptr (GArray) cyclic = list_cyclic_turns (dependencies);

  for (guint i = 0; i < G_N_ELEMENTS (simple) && is_flat (network); i++)
    {
      IcnTurns compass = 0;

      if (!icn_turns_parse (simple[i], &compass, NULL) || !breaks_cycles (network, cyclic, compass))
        continue;
      add_compass_turns (network, compass, turns);
      return TRUE;
    }
  return cyclic->len == 0 || add_feedback_turns (network, cyclic, turns, error);
}

gboolean
icn_absorbing_apply (IcnRouting *routing, IcnValues *values, GError **error)
{
  if (!icn_values_check (values, &icn_param_absorbing_turns, error))
    return FALSE;

  const char *text = icn_values_get_text (values, &icn_param_absorbing_turns);
  const gboolean automatic = g_ascii_strcasecmp (text, "auto") == 0;
  g_autoptr (GPtrArray) items = icn_notation_split_list (routing->network, automatic ? "" : text);
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint i = 0; i < items->len; i++)
    if (!parse_item (routing->network, items->pdata[i], turns, error))
      return icn_values_blame (values, icn_param_absorbing_turns.key, error);
  for (IcnRouting *period = routing; period != NULL; period = period->next)
    {
      if (automatic && (period == routing || period->kind->recomputes))
        {
          g_array_set_size (turns, 0);
          if (!choose_turns (period, turns, error))
            return icn_values_blame (values, icn_param_absorbing_turns.key, error);
        }
      period->absorbing = icn_digraph_new (routing->network->n_channels, turns);
    }
  return TRUE;
}

GArray *
icn_absorbing_list_turns (const IcnRouting *routing)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint32 channel = 0; routing->absorbing != NULL && channel < routing->network->n_inputs;
       channel++)
    {
      const guint32 *heads = NULL;
      const guint n_heads = icn_digraph_get_heads (routing->absorbing, channel, &heads);

      for (guint i = 0; i < n_heads; i++)
        {
          guint first = 0;

          while (heads[first] != heads[i])
            first++;
          if (first == i)
            g_array_append_vals (turns, &(IcnArc){ channel, heads[i] }, 1);
        }
    }
  return turns;
}

IcnTurns
icn_absorbing_find_compass_turns (const IcnNetwork *network, const GArray *turns)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (IcnArc));
  IcnTurns compass = 0;

  for (guint i = 0; i < turns->len && is_flat (network); i++)
    {
      const IcnArc *turn = &g_array_index (turns, IcnArc, i);
      guint bit = 0;

      while (bit < ICN_N_TURNS
             && !icn_turns_include ((IcnTurns) (1U << bit), network->channels[turn->from].heading,
                                    network->channels[turn->to].heading))
        bit++;
      if (bit == ICN_N_TURNS)
        return 0;
      compass |= (IcnTurns) (1U << bit);
    }
  if (compass != 0)
    add_compass_turns (network, compass, all);
  return all->len == turns->len ? compass : 0;
}

char *
icn_absorbing_spell (const IcnNetwork *network, const GArray *turns)
{
  const IcnTurns compass = icn_absorbing_find_compass_turns (network, turns);

  if (compass != 0 || turns->len == 0)
    return icn_turns_spell (compass);

  GString *text = g_string_new (NULL);

  for (guint i = 0; i < turns->len; i++)
    {
      const IcnArc *turn = &g_array_index (turns, IcnArc, i);
      const guint32 routers[] = { network->channels[turn->from].from,
                                  network->channels[turn->from].to,
                                  network->channels[turn->to].to };

      for (guint k = 0; k < 3; k++)
        {
          g_autofree char *name = icn_labels_spell (network, ICN_NODE_ROUTER, routers[k]);

          g_string_append_printf (text, "%s%s", k > 0 ? "-" : i > 0 ? ", " : "", name);
        }
    }
  return g_string_free (text, FALSE);
}

/* The key names a turn by its routers, so the turns between parallel cables are toggled
 * together. */
char *
icn_absorbing_spell_toggled (const IcnRouting *routing, IcnArc turn)
{
  const IcnChannel *channels = routing->network->channels;
  g_autoptr (GArray) turns = icn_absorbing_list_turns (routing);
  const guint n_turns = turns->len;

  for (guint i = n_turns; i-- > 0;)
    {
      const IcnArc other = g_array_index (turns, IcnArc, i);

      if (channels[other.from].from == channels[turn.from].from
          && channels[other.to].from == channels[turn.to].from
          && channels[other.to].to == channels[turn.to].to)
        g_array_remove_index (turns, i);
    }
  if (turns->len == n_turns)
    g_array_append_val (turns, turn);
  return icn_absorbing_spell (routing->network, turns);
}
