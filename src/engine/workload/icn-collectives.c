#include "engine/workload/icn-collectives.h"

const IcnParam icn_param_algorithm = {
  .key = "algorithm",
  .label = N_ ("Method"),
  .help = N_ ("The algorithm that carries out the collective operation"),
  .type = ICN_PARAM_CHOICE,
  .choices = (const IcnChoice[]){ { "auto", N_ ("Automatic") },
                                  { "linear", N_ ("Linear") },
                                  { "binomial", N_ ("Binomial tree") },
                                  { "recursive-doubling", N_ ("Recursive doubling") },
                                  { "ring", N_ ("Ring") },
                                  { "pairwise", N_ ("Pairwise exchange") },
                                  { "row-column", N_ ("NIN’s rows and columns") },
                                  { NULL, NULL } },
  .fallback = "auto",
};

static const IcnParam root = {
  .key = "root",
  .label = N_ ("Root"),
  .help = N_ ("The rank at which the tree of messages starts or ends"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = ICN_MAX_TERMINALS - 1,
  .fallback = "0",
  .advanced = TRUE,
};

gboolean
icn_collective_has_root (IcnCollectiveKind kind)
{
  return kind == ICN_BROADCAST || kind == ICN_REDUCE || kind == ICN_SCATTER || kind == ICN_GATHER;
}

static gboolean
fits (const IcnCollective *self, IcnAlgorithm algorithm)
{
  switch (algorithm)
    {
    case ICN_ALGORITHM_BINOMIAL:
      return self->kind != ICN_ALL_TO_ALL;
    case ICN_ALGORITHM_RECURSIVE_DOUBLING:
      return self->kind != ICN_ALL_TO_ALL || (self->n_members & (self->n_members - 1)) == 0;
    case ICN_ALGORITHM_PAIRWISE:
      return self->kind == ICN_ALL_TO_ALL || self->kind == ICN_ALL_GATHER;
    case ICN_ALGORITHM_ROW_COLUMN:
      return self->kind != ICN_ALL_TO_ALL && self->nin != NULL;
    default:
      return TRUE;
    }
}

static IcnAlgorithm
resolve (const IcnCollective *self)
{
  if (self->algorithm != ICN_ALGORITHM_AUTO)
    return self->algorithm;
  if (self->kind == ICN_ALL_TO_ALL)
    return ICN_ALGORITHM_PAIRWISE;
  return icn_collective_has_root (self->kind) ? ICN_ALGORITHM_BINOMIAL
                                              : ICN_ALGORITHM_RECURSIVE_DOUBLING;
}

static gboolean
uses_tree (const IcnCollective *self)
{
  if (self->algorithm == ICN_ALGORITHM_RING)
    return icn_collective_has_root (self->kind) || self->kind == ICN_BARRIER;
  return icn_collective_has_root (self->kind)
         || (self->kind != ICN_ALL_TO_ALL && self->algorithm != ICN_ALGORITHM_RECURSIVE_DOUBLING
             && self->algorithm != ICN_ALGORITHM_PAIRWISE);
}

static void
refuse_algorithm (const IcnCollective *self, GError **error)
{
  g_autoptr (GString) others = g_string_new (NULL);

  for (IcnAlgorithm other = ICN_ALGORITHM_LINEAR; other <= ICN_ALGORITHM_ROW_COLUMN; other++)
    if (fits (self, other))
      g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "",
                              icn_param_algorithm.choices[other].id);
  g_set_error (
      error, ICN_ERROR, ICN_ERROR_INVALID,
      self->algorithm == ICN_ALGORITHM_ROW_COLUMN && self->kind != ICN_ALL_TO_ALL ? _ (
          "“%s” needs a NIN with a rank at every terminal, in order. For %s here, choose from: %s.")
      : self->algorithm == ICN_ALGORITHM_RECURSIVE_DOUBLING
          ? _ ("“%s” needs the number of ranks to be a power of two for %s. Choose from: %s.")
          : _ ("“%s” is not an algorithm for %s. Choose from: %s."),
      icn_param_algorithm.choices[self->algorithm].id, icn_workload_collectives[self->kind].id,
      others->str);
}

IcnSchedule *
icn_collective_schedule (const IcnCollective *self, GError **error)
{
  IcnCollective resolved = *self;

  resolved.algorithm = resolve (self);
  resolved.bytes = self->kind == ICN_BARRIER ? 0 : self->bytes;

  const double n_pairs = (double) self->n_members * (self->n_members - 1);

  if (!fits (self, resolved.algorithm))
    {
      refuse_algorithm (&resolved, error);
      return NULL;
    }
  if (!uses_tree (&resolved) && resolved.algorithm != ICN_ALGORITHM_RECURSIVE_DOUBLING
      && n_pairs > ICN_MAX_MESSAGES)
    {
      g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT,
                   _ ("With %u ranks, this needs at least %.10g messages, but the limit is %d."),
                   self->n_members, n_pairs, ICN_MAX_MESSAGES);
      return NULL;
    }

  IcnSchedule *schedule = icn_schedule_new (self->n_members);

  (uses_tree (&resolved) ? icn_trees_schedule : icn_exchanges_schedule) (&resolved, schedule);
  return schedule;
}

static IcnCollective
describe (const IcnWorkload *workload)
{
  gboolean in_order = workload->network->form == ICN_FORM_NIN
                      && workload->n_ranks == workload->network->n_terminals;

  for (guint32 rank = 0; in_order && rank < workload->n_ranks; rank++)
    in_order = workload->terminals[rank] == rank;
  return (IcnCollective){ .kind = workload->kind->variant,
                          .n_members = workload->n_ranks,
                          .nin = in_order ? workload->network : NULL };
}

gboolean
icn_collective_offers (const IcnWorkload *workload, IcnAlgorithm algorithm)
{
  const IcnCollective collective = describe (workload);

  return fits (&collective, algorithm);
}

static gboolean
build (IcnWorkload *self, const IcnValues *values, GError **error)
{
  if (!icn_workload_place_ranks (self, 0, values, error))
    return FALSE;

  IcnCollective collective = describe (self);

  collective.algorithm = icn_values_get_choice (values, &icn_param_algorithm);
  collective.root = icn_values_get_integer (values, &root);
  collective.bytes = icn_values_get_integer (values, &icn_param_message_bytes);
  self->algorithm = icn_param_algorithm.choices[resolve (&collective)].id;
  if (collective.root >= self->n_ranks)
    return icn_values_refuse (values, root.key, error,
                              _ ("There is no rank %u. Ranks are numbered from 0 to %u."),
                              collective.root, self->n_ranks - 1);

  g_autoptr (IcnSchedule) schedule = icn_collective_schedule (&collective, error);

  if (schedule == NULL)
    return icn_values_blame (values,
                             collective.algorithm != ICN_ALGORITHM_AUTO ? icn_param_algorithm.key
                                                                        : icn_param_workload.key,
                             error);
  return icn_schedule_repeat_in (schedule, self, values, error);
}

static const IcnParam *const params[] = { &icn_param_algorithm,
                                          &icn_param_message_bytes,
                                          &icn_param_ranks,
                                          &icn_param_rank_map,
                                          &root,
                                          &icn_param_iterations,
                                          &icn_param_compute_cycles,
                                          NULL };

const IcnWorkloadKind icn_workload_collectives[ICN_N_COLLECTIVES] = {
  { "broadcast", N_ ("Broadcast"), N_ ("The root’s data goes to every rank"), params, ICN_BROADCAST,
    build, NULL, NULL },
  { "reduce", N_ ("Reduce"), N_ ("The root gets the sum of all the ranks’ data"), params,
    ICN_REDUCE, build, NULL, NULL },
  { "all-reduce", N_ ("All-reduce"), N_ ("Every rank gets the sum of all the ranks’ data"), params,
    ICN_ALL_REDUCE, build, NULL, NULL },
  { "scatter", N_ ("Scatter"), N_ ("The root sends a different block to each rank"), params,
    ICN_SCATTER, build, NULL, NULL },
  { "gather", N_ ("Gather"), N_ ("The root gets a block from each rank"), params, ICN_GATHER, build,
    NULL, NULL },
  { "all-gather", N_ ("All-gather"), N_ ("Every rank gets a block from each rank"), params,
    ICN_ALL_GATHER, build, NULL, NULL },
  { "all-to-all", N_ ("All-to-all"), N_ ("Every rank sends a different block to each rank"), params,
    ICN_ALL_TO_ALL, build, NULL, NULL },
  { "barrier", N_ ("Barrier"), N_ ("No rank continues until all ranks have arrived"), params,
    ICN_BARRIER, build, NULL, NULL },
};
