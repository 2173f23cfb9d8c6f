#include "engine/routing/icn-script-routing.h"

#include <string.h>

#include "engine/base/icn-attachments.h"
#include "engine/base/icn-list.h"
#include "engine/base/icn-text.h"
#include "engine/network/icn-grid.h"
#include "engine/routing/icn-dead-ends.h"
#include "engine/routing/icn-forwarding.h"
#include "engine/routing/icn-script-call.h"
#include "engine/routing/icn-vc-policy.h"

#define MAX_ENTRIES 32000000
#define MAX_HOPS_STORED 16000000
#define MAX_SCRIPT_KB 1024

const IcnParam icn_param_script = {
  .key = "script",
  .label = N_ ("Script"),
  .help = N_ ("A Lua file with a function route(here, dest, came)"),
  .type = ICN_PARAM_PATH,
  .fallback = "",
  .text_param = &icn_param_script_text,
  .users_work = TRUE,
};

const IcnParam icn_param_script_text = {
  .key = "script-text",
  .label = N_ ("Script text"),
  .help = N_ ("The Lua code itself, instead of a file. The window’s editor stores the script here"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .syntax = ICN_SYNTAX_FILE_TEXT,
  .hidden = TRUE,
  .users_work = TRUE,
};

const IcnParam icn_param_script_draft = {
  .key = "script-draft",
  .label = N_ ("Unfinished script"),
  .help = N_ (
      "Lua code that had an error when the window saved it. It returns to the editor, and is not run"),
  .type = ICN_PARAM_TEXT,
  .fallback = "",
  .hidden = TRUE,
  .inert = TRUE,
};

static const char grid_starter[] = "-- here, dest: {id, x, y, z, coord, neighbors}.\n"
                                   "-- came: {from, heading, vc}, or nil at the source.\n"
                                   "-- Return the allowed hops: a direction, a neighbour's id,\n"
                                   "-- or {to = either, vcs = {0, 1}}.\n"
                                   "function route(here, dest, came)\n"
                                   "  if dest.x > here.x then return {\"E\"} end\n"
                                   "  if dest.x < here.x then return {\"W\"} end\n"
                                   "  return {dest.y > here.y and \"N\" or \"S\"}\n"
                                   "end\n";

static const char any_starter[] =
    "-- here, dest: {id, neighbors}.  came: {from, vc}, or nil at the source.\n"
    "-- Return the allowed hops: a neighbour's id, or {to = id, vcs = {0, 1}}.\n"
    "function route(here, dest, came)\n"
    "  for _, next in ipairs(here.neighbors) do\n"
    "    if next == dest.id then return {next} end\n"
    "  end\n"
    "  return {here.neighbors[1]}\n"
    "end\n";

typedef struct
{
  guint n_vcs;      /* that the script distinguishes */
  guint32 *answers; /* by destination, arrival and VC: where in hops it begins; 0 if not asked */
  IcnList hops;     /* IcnTableHop; each answer ends with a hop that has no VCs */
} Table;

static void
free_table (gpointer data)
{
  g_free (((Table *) data)->answers);
  g_free (((Table *) data)->hops.items);
  g_free (data);
}

static guint32 *
find_answer (const IcnRouting *self, const IcnRouteQuery *query)
{
  const Table *table = self->data;
  const gboolean by_vc =
      table->n_vcs > 1 && self->network->channels[query->arrival].link != ICN_NONE;

  return &table->answers[((gsize) query->destination * self->network->n_inputs + query->arrival)
                             * table->n_vcs
                         + (by_vc ? query->vc : 0)];
}

char *
icn_script_routing_load (const IcnNetwork *network, const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &icn_param_script);
  const char *text = icn_values_get_text (values, &icn_param_script_text);
  const IcnGrid *grid = network->grid;

  if (path[0] == '\0' && text[0] != '\0')
    return g_strdup (text);
  if (path[0] == '\0')
    return g_strdup (grid != NULL && grid->n_dimensions <= 2 && grid->ends != ICN_GRID_ONE_WAY
                         ? grid_starter
                         : any_starter);
  return icn_attachments_is_reference (path)
             ? icn_attachments_load (values, path, ICN_MAX_FILE_MB, error)
             : icn_text_load (path, error);
}

typedef struct
{
  IcnRouting *routing;
  IcnScriptCall *call;
  GArray *unasked;    /* IcnRouteQuery */
  guint32 *by_router; /* the answers for this destination, if the script ignores "came" */
} Tabulation;

static gboolean
store_answer (const Tabulation *work, const IcnRouteQuery *query, GError **error)
{
  IcnRouting *routing = work->routing;
  Table *table = routing->data;
  guint32 *shared = &work->by_router[routing->network->channels[query->arrival].to];

  if (*shared != 0 && !work->call->takes_came)
    {
      *find_answer (routing, query) = *shared;
      return TRUE;
    }
  if (table->hops.length > MAX_HOPS_STORED)
    return icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("The script’s answers hold more than %d hops, which is the limit. Use a smaller network."),
        MAX_HOPS_STORED);
  if (!icn_script_call_ask (work->call, query, error))
    return FALSE;
  *shared = *find_answer (routing, query) = table->hops.length;
  routing->adaptive |= work->call->n_candidates > 1;
  for (guint i = 0; i < work->call->n_candidates; i++)
    {
      const IcnCandidate *candidate = &work->call->candidates[i];

      *(IcnTableHop *) icn_list_add (&table->hops, sizeof (IcnTableHop)) =
          (IcnTableHop){ candidate->channel, candidate->vcs };
      for (guint vc = 0; vc < table->n_vcs; vc++)
        if (candidate->vcs >> vc & 1)
          g_array_append_vals (
              work->unasked, &(IcnRouteQuery){ candidate->channel, vc, query->destination, 0 }, 1);
    }
  *(IcnTableHop *) icn_list_add (&table->hops, sizeof (IcnTableHop)) = (IcnTableHop){ 0, 0 };
  return TRUE;
}

/* Asks about every state that a packet for @destination can reach, and no other. */
static gboolean
tabulate_destination (const Tabulation *work, guint32 destination, GError **error)
{
  const IcnNetwork *network = work->routing->network;

  memset (work->by_router, 0, network->n_routers * sizeof *work->by_router);
  g_array_set_size (work->unasked, 0);
  for (guint32 source = 0; source < network->n_terminals; source++)
    g_array_append_vals (
        work->unasked, &(IcnRouteQuery){ network->terminals[source].injection, 0, destination, 0 },
        1);
  for (guint i = 0; i < work->unasked->len; i++)
    {
      const IcnRouteQuery query = g_array_index (work->unasked, IcnRouteQuery, i);

      if (network->channels[query.arrival].to != network->terminals[destination].exit_router
          && !icn_routing_has_failed (work->routing, query.arrival)
          && *find_answer (work->routing, &query) == 0 && !store_answer (work, &query, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
start_table (IcnRouting *self, guint n_vcs, GError **error)
{
  const double n_entries = (double) self->network->n_terminals * self->network->n_inputs * n_vcs;
  Table *table = self->data;

  if (n_entries > MAX_ENTRIES)
    return icn_refuse (
        error, ICN_ERROR_LIMIT,
        _ ("A script’s answers are kept in a table. Terminals × channels × VCs is %.0f here, and the limit is %d. Use a smaller network."),
        n_entries, MAX_ENTRIES);
  g_free (table->answers);
  table->n_vcs = n_vcs;
  table->answers = g_new0 (guint32, (gsize) n_entries);
  table->hops.length = 0;
  *(IcnTableHop *) icn_list_add (&table->hops, sizeof (IcnTableHop)) = (IcnTableHop){ 0, 0 };
  return TRUE;
}

/* It starts again whenever the script turns out to distinguish more VCs than the table does. */
static gboolean
tabulate (IcnRouting *self, IcnScriptCall *call, guint n_vcs_given, GError **error)
{
  g_autoptr (GArray) unasked = g_array_new (FALSE, FALSE, sizeof (IcnRouteQuery));
  g_autofree guint32 *by_router = g_new (guint32, self->network->n_routers);
  const Tabulation work = { self, call, unasked, by_router };
  const Table *table = self->data;

  for (guint32 destination = 0; destination < self->network->n_terminals;)
    {
      if (!tabulate_destination (&work, destination++, error))
        return FALSE;

      const guint n_vcs = call->tells_vcs ? MAX (n_vcs_given, call->n_vcs_named) : 1;

      if (n_vcs <= table->n_vcs)
        continue;
      if (!start_table (self, n_vcs, error))
        return FALSE;
      destination = 0;
    }
  return TRUE;
}

static IcnScriptCall *
start_script (const IcnRouting *self, const IcnValues *values, GError **error)
{
  const char *path = icn_values_get_text (values, &icn_param_script);
  g_autofree char *name = path[0] != '\0' ? g_filename_display_basename (path) : NULL;
  g_autofree char *source = icn_script_routing_load (self->network, values, error);

  if (source == NULL)
    return NULL;
  if (strlen (source) <= (gsize) MAX_SCRIPT_KB * 1024)
    return icn_script_call_new (self, source, name, error);
  icn_refuse (error, ICN_ERROR_LIMIT, _ ("The script is longer than the limit of %d KB."),
              MAX_SCRIPT_KB);
  return NULL;
}

static gboolean
prepare (IcnRouting *self, const IcnValues *values, GError **error)
{
  const guint n_vcs_given = icn_values_get_integer (values, &icn_param_vcs);
  const IcnParam *origin = icn_values_get_text (values, &icn_param_script)[0] != '\0'
                               ? &icn_param_script
                               : &icn_param_script_text;

  self->data = g_new0 (Table, 1);
  self->free_data = free_table;
  if (!start_table (self, 1, error))
    return icn_values_blame (values, icn_param_routing.key, error);

  g_autoptr (IcnScriptCall) call = start_script (self, values, error);

  if (call == NULL || !tabulate (self, call, n_vcs_given, error))
    return icn_values_blame (values, origin->key, error);
  if (n_vcs_given != 0 && call->n_vcs_named > n_vcs_given)
    return icn_values_refuse (
        values, icn_param_vcs.key, error,
        _ ("The script names VC %u, so it needs %u virtual channels, not %u."),
        call->n_vcs_named - 1, call->n_vcs_named, n_vcs_given);
  if (call->tells_vcs)
    {
      self->own_vc_policy = ICN_VC_POLICY_OWN;
      self->n_own_classes = ((const Table *) self->data)->n_vcs;
      self->adaptive |= self->n_own_classes > 1;
    }
  icn_dead_ends_survey (self);
  return TRUE;
}

static guint
route (const IcnRouting *self, guint32 router, const IcnRouteQuery *query, IcnCandidate *candidates)
{
  const Table *table = self->data;
  const guint64 known = G_MAXUINT64 >> (ICN_MAX_VCS - table->n_vcs);
  guint n_candidates = 0;

  for (const IcnTableHop *hop =
           (const IcnTableHop *) table->hops.items + *find_answer (self, query);
       hop->vcs != 0; hop++)
    candidates[n_candidates++] = (IcnCandidate){ .channel = hop->channel, .vcs = hop->vcs & known };
  return n_candidates;
}

const IcnRoutingKind icn_routing_script = {
  .id = "script",
  .title = N_ ("My own script"),
  .summary = N_ ("The hops that your own Lua function allows"),
  .params = (const IcnParam *const[]){ &icn_param_script, &icn_param_script_text,
                                       &icn_param_script_draft, NULL },
  .recomputes = TRUE,
  .prepare = prepare,
  .route = route,
};
