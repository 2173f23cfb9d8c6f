/* The kinds of workload, the keys that they share, and the ranks' terminals. */

#include "engine/base/icn-random.h"
#include "engine/base/icn-text.h"
#include "engine/network/icn-notation.h"
#include "engine/workload/icn-offload.h"
#include "engine/workload/icn-trace.h"

extern const IcnWorkloadKind icn_workload_stencil;

/* These kinds are listed after the collectives. */
static const IcnWorkloadKind *const kinds[] = {
  &icn_workload_stencil,
  &icn_workload_offload,
  &icn_workload_trace,
};

const IcnWorkloadKind *
icn_workload_get_kind (guint index)
{
  if (index < ICN_N_COLLECTIVES)
    return &icn_workload_collectives[index];
  return index - ICN_N_COLLECTIVES < G_N_ELEMENTS (kinds) ? kinds[index - ICN_N_COLLECTIVES] : NULL;
}

static IcnChoice
get_choice (guint index)
{
  if (index == 0)
    return (IcnChoice){ "none", N_ ("No program") };

  const IcnWorkloadKind *kind = icn_workload_get_kind (index - 1);

  return kind != NULL ? (IcnChoice){ kind->id, kind->title } : (IcnChoice){ NULL, NULL };
}

const IcnParam icn_param_workload = {
  .key = "workload",
  .label = N_ ("Program"),
  .help = N_ ("A parallel program whose messages replace the traffic pattern"),
  .type = ICN_PARAM_CHOICE,
  .get_choice = get_choice,
  .fallback = "none",
};

const IcnParam icn_param_ranks = {
  .key = "ranks",
  .label = N_ ("Ranks"),
  .help = N_ ("The number of processes in the program. The default is one per terminal"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_TERMINALS,
};

const IcnParam icn_param_rank_map = {
  .key = "rank-map",
  .label = N_ ("Ranks’ places"),
  .help = N_ ("The terminal of each rank: in-order, random, or a list such as 0,5,8-11"),
  .type = ICN_PARAM_TEXT,
  .max_items = ICN_MAX_TERMINALS,
  .choices = (const IcnChoice[]){ { "in-order", N_ ("In order") },
                                  { "random", N_ ("At random") },
                                  { NULL, NULL } },
  .fallback = "in-order",
  .syntax = ICN_SYNTAX_NODE_RANGES,
};

const IcnParam icn_param_message_bytes = {
  .key = "message-bytes",
  .label = N_ ("Message"),
  .help = N_ (
      "The size of the data in a broadcast or reduction. Otherwise, the size of the block that one rank sends to another"),
  .unit = N_ ("bytes"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = ICN_MAX_MESSAGE_BYTES,
  .fallback = "64",
};

const IcnParam icn_param_iterations = {
  .key = "iterations",
  .label = N_ ("Iterations"),
  .help = N_ ("How many times each rank computes and then communicates"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = 1000000,
  .fallback = "1",
  .advanced = TRUE,
};

const IcnParam icn_param_compute_cycles = {
  .key = "compute-cycles",
  .label = N_ ("Computation"),
  .help = N_ ("How long each rank computes in each iteration"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = ICN_MAX_CYCLES,
  .fallback = "0",
  .advanced = TRUE,
};

const IcnWorkloadKind *
icn_workload_find_kind (const IcnValues *values)
{
  const guint choice = icn_values_get_choice (values, &icn_param_workload);

  if (icn_values_lookup (values, icn_param_workload.key) == NULL
      && (icn_values_lookup (values, icn_param_trace.key) != NULL
          || icn_values_lookup (values, icn_param_trace_text.key) != NULL))
    return &icn_workload_trace;
  return choice > 0 ? icn_workload_get_kind (choice - 1) : NULL;
}

/* Reads a terminal, or a range of them such as 4-7. */
static gboolean
read_range (const IcnNetwork *network, const char *item, guint32 *range, GError **error)
{
  g_autoptr (GPtrArray) ends = icn_notation_split (item, "-");
  const gboolean is_range =
      ends->len == 2
      && icn_notation_parse_node (network, ICN_NODE_TERMINAL, item, NULL) == ICN_NONE;

  for (guint i = 0; i < 2; i++)
    {
      range[i] = icn_notation_parse_node (network, ICN_NODE_TERMINAL,
                                          is_range ? ends->pdata[i] : item, error);
      if (range[i] == ICN_NONE)
        return FALSE;
    }
  return TRUE;
}

static gboolean
take_terminal (IcnWorkload *self, guint32 terminal, guint8 *taken, guint *n_listed, GError **error)
{
  if (taken[terminal]++ == 0)
    {
      self->terminals[(*n_listed)++] = terminal;
      return TRUE;
    }
  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("This terminal is listed twice, but a terminal can hold only one rank."));
}

/* Fills the workload's terminals, and counts them in *@n_listed. */
static gboolean
read_list (IcnWorkload *self, const char *text, guint *n_listed, GError **error)
{
  g_autoptr (GPtrArray) items = icn_notation_split_list (self->network, text);
  g_autofree guint8 *taken = g_new0 (guint8, self->network->n_terminals);

  /* A list with no commas may have spaces instead. */
  if (items->len == 1
      && icn_notation_parse_node (self->network, ICN_NODE_TERMINAL, text, NULL) == ICN_NONE)
    {
      g_ptr_array_unref (items);
      items = icn_notation_split (text, " \t");
    }
  for (guint i = 0; i < items->len; i++)
    {
      const char *item = items->pdata[i];

      guint32 range[2] = { 0 };

      if (item[0] == '\0')
        continue;
      if (!read_range (self->network, item, range, error))
        return FALSE;

      const int step = range[0] <= range[1] ? 1 : -1;

      for (guint32 t = range[0]; t != range[1] + step; t += step)
        if (!take_terminal (self, t, taken, n_listed, error))
          return icn_notation_blame (item, error);
    }
  return TRUE;
}

gboolean
icn_workload_place_ranks (IcnWorkload *self, guint n_ranks, const IcnValues *values, GError **error)
{
  const guint n_terminals = self->network->n_terminals;
  const guint choice = icn_values_get_choice (values, &icn_param_rank_map);
  const guint wanted = n_ranks > 0 ? n_ranks : icn_values_get_integer (values, &icn_param_ranks);
  guint n_places = choice != ICN_NONE ? n_terminals : 0;

  self->terminals = g_new (guint32, n_terminals);
  for (guint32 t = 0; t < n_places; t++)
    {
      const guint32 other =
          choice == 0 ? t : icn_random_below (icn_random_bits (~self->seed, t), t + 1);

      self->terminals[t] = t;
      self->terminals[t] = self->terminals[other];
      self->terminals[other] = t;
    }
  if (choice == ICN_NONE
      && !read_list (self, icn_values_get_text (values, &icn_param_rank_map), &n_places, error))
    return icn_values_blame (values, icn_param_rank_map.key, error);
  self->n_places = n_places;
  self->n_ranks = wanted > 0 ? wanted : MAX (n_places, 1);
  if (self->n_ranks > n_terminals)
    return icn_values_refuse (
        values, n_ranks > 0 ? icn_param_workload.key : icn_param_ranks.key, error,
        _ ("There are %u ranks, but the network has only %u terminals. Make the network larger."),
        self->n_ranks, n_terminals);
  return self->n_ranks <= n_places
         || icn_values_refuse (values, icn_param_rank_map.key, error,
                               _ ("There are %u ranks, but the list names only %u terminals."),
                               self->n_ranks, n_places);
}
