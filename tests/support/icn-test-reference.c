#include "icn-test-reference.h"

#include <string.h>

/* A flit, or a credit. It is queued at the far end at once, and cannot be seen before it is due. */
typedef struct
{
  guint packet, flit, due;
} Item;

typedef struct
{
  GQueue flits, returning;
  guint credits;
  gboolean held;

  /* Of the packet at the front. */
  enum
  {
    IDLE,
    ROUTED,
    ACTIVE
  } stage;
  guint not_before, output;
  guint speculation; /* 1 + the output that it bids for by speculation in this cycle, or 0 */

  guint grant_pointer, accept_pointer;
} Vc;

typedef enum
{
  NO_REQUEST,
  SPECULATIVE,
  PLAIN
} Request;

typedef struct
{
  guint grant_pointer;
  guint accept_pointers[ICN_MAX_VCS],
      vc_pointers[ICN_MAX_VCS]; /* of each of its inputs to the switch */
  GQueue packets;               /* these three for a source */
  guint next_flit, vc;
} Port;

typedef struct
{
  const IcnNetwork *network;
  const IcnRouting *routing;
  const IcnRouterModel *rules;
  const IcnScriptedPacket *packets;
  guint n_vcs, now;
  Vc *vcs; /* by channel × VCs + VC */
  Port *ports;
  guint32 *arrived;
} Model;

static void
push (GQueue *queue, Item item)
{
  g_queue_push_tail (queue, g_memdup2 (&item, sizeof item));
}

static const Item *
peek (const Model *m, GQueue *queue, guint index)
{
  const Item *item = g_queue_peek_nth (queue, index);

  return item != NULL && item->due <= m->now ? item : NULL;
}

static void
send (Model *m, guint vc, guint packet, guint flit)
{
  const IcnChannel *channel = &m->network->channels[vc / m->n_vcs];
  guint delay = channel->link == ICN_NONE && m->network->direct ? 0 : channel->latency_cycles;

  if (m->rules->timing == ICN_TIMING_PIPELINED)
    delay = channel->from == ICN_NONE ? 2 : m->rules->switch_cycles + channel->latency_cycles;
  push (&m->vcs[vc].flits, (Item){ packet, flit, m->now + delay });
  m->vcs[vc].credits--;
  m->vcs[vc].held = flit + 1 < m->packets[packet].n_flits;
}

static Item
take (Model *m, guint vc)
{
  const IcnChannel *channel = &m->network->channels[vc / m->n_vcs];
  g_autofree Item *item = g_queue_pop_head (&m->vcs[vc].flits);
  guint delay = channel->latency_cycles;

  if (m->rules->timing == ICN_TIMING_PIPELINED)
    delay = channel->from == ICN_NONE ? 2 : 1 + delay + m->rules->credit_cycles;
  push (&m->vcs[vc].returning, (Item){ .due = m->now + delay });
  return *item;
}

static gboolean
admits (const Model *m, guint vc, guint packet)
{
  const Vc *next = &m->vcs[vc];

  return !next->held
         && (m->rules->vc_reuse == ICN_VC_REUSE_TAIL || next->credits == m->rules->buffer_flits)
         && (m->rules->switching == ICN_SWITCHING_WORMHOLE
             || next->credits >= m->packets[packet].n_flits);
}

static void
inject (Model *m, guint channel)
{
  Port *source = &m->ports[channel];
  const Item *item = peek (m, &source->packets, 0);

  for (guint i = 1; item != NULL && i <= m->n_vcs; i++)
    {
      const guint vc = source->next_flit > 0 ? source->vc : (source->vc + i) % m->n_vcs;
      const guint lane = channel * m->n_vcs + vc;

      if (m->vcs[lane].credits == 0 || (source->next_flit == 0 && !admits (m, lane, item->packet)))
        continue;
      source->vc = vc;
      send (m, lane, item->packet, source->next_flit);
      source->next_flit = (source->next_flit + 1) % m->packets[item->packet].n_flits;
      if (source->next_flit == 0)
        g_free (g_queue_pop_head (&source->packets));
      return;
    }
}

/* Strikes out all but one of a row or column of requests: the first of the strongest from @pointer
 * on. */
static void
arbitrate (Request *line, guint length, gsize stride, guint pointer)
{
  guint best = pointer;

  for (guint k = 1; k < length; k++)
    if (line[(pointer + k) % length * stride] > line[best * stride])
      best = (pointer + k) % length;
  for (guint k = 0; k < length; k++)
    if (k != best)
      line[k * stride] = NO_REQUEST;
}

/* Fills @partners with the output of each input, or ICN_NONE. */
static void
match (IcnAllocator allocator, guint n_inputs, guint n_outputs, Request *requests,
       guint **grant_pointers, guint **accept_pointers, guint *partners)
{
  for (guint cell = 0; cell < n_inputs * n_outputs; cell++)
    if (allocator == ICN_ALLOCATOR_ISLIP && requests[cell] == SPECULATIVE)
      requests[cell] = PLAIN;
  for (gsize in = 0; in < n_inputs && allocator == ICN_ALLOCATOR_INPUT_FIRST; in++)
    arbitrate (&requests[in * n_outputs], n_outputs, 1, *accept_pointers[in]);
  for (guint out = 0; out < n_outputs; out++)
    arbitrate (&requests[out], n_inputs, n_outputs, *grant_pointers[out]);
  for (guint in = 0; in < n_inputs; in++)
    {
      arbitrate (&requests[(gsize) in * n_outputs], n_outputs, 1, *accept_pointers[in]);
      partners[in] = ICN_NONE;
      for (guint out = 0; out < n_outputs; out++)
        if (requests[in * n_outputs + out] != NO_REQUEST)
          {
            partners[in] = out;
            *grant_pointers[out] = (in + 1) % n_inputs;
            *accept_pointers[in] = (out + 1) % n_outputs;
          }
    }
}

/* Fills one row of the requests: the free VCs of the best way that the head at @lane may take. */
static void
request_vcs (Model *m, guint lane, const guint32 *outputs, guint n_outputs, Request *row)
{
  Vc *vc = &m->vcs[lane];
  const Item *head = peek (m, &vc->flits, 0);

  vc->speculation = 0;
  if (head != NULL && vc->stage == IDLE)
    {
      vc->stage = ROUTED;
      vc->not_before = m->now + m->rules->route_cycles;
    }
  if (head == NULL || vc->stage != ROUTED || m->now < vc->not_before)
    return;

  const IcnScriptedPacket *packet = &m->packets[head->packet];
  const IcnRouteQuery query = { lane / m->n_vcs, lane % m->n_vcs, packet->destination, 0 };
  const gboolean at_an_end = m->network->channels[query.arrival].from == ICN_NONE
                             || m->network->channels[query.arrival].to == packet->destination;
  if (m->rules->switching == ICN_SWITCHING_STORE_AND_FORWARD && !(m->network->direct && at_an_end)
      && peek (m, &vc->flits, packet->n_flits - 1) == NULL)
    return;

  g_autofree IcnCandidate *ways = icn_routing_new_candidates (m->routing);
  const guint n_ways = icn_routing_route (m->routing, &query, ways);
  g_assert_true (m->routing->n_states == 1 && (m->routing->adaptive || n_ways == 1));
  for (guint i = 0, best = 0; i < n_ways; i++)
    {
      guint64 open = 0;
      guint rating = 1;
      guint credits = 0;

      for (guint v = 0; v < m->n_vcs; v++)
        if ((ways[i].vcs >> v & 1) && admits (m, ways[i].channel * m->n_vcs + v, head->packet))
          {
            open |= (guint64) 1 << v;
            credits += m->vcs[ways[i].channel * m->n_vcs + v].credits;
          }
      if (m->routing->selection == ICN_SELECTION_CREDITS)
        rating += credits;
      if (open == 0 || rating <= best)
        continue;
      best = rating;
      vc->speculation = m->rules->speculative && credits > 0 ? 1 + ways[i].channel : 0;
      for (guint out = 0; out < n_outputs * m->n_vcs; out++)
        row[out] = outputs[out / m->n_vcs] == ways[i].channel && (open >> out % m->n_vcs & 1)
                       ? PLAIN
                       : NO_REQUEST;
    }
}

static void
allocate_vcs (Model *m, const IcnRouter *router, const guint32 *outputs)
{
  const guint n_in = router->n_inputs * m->n_vcs;
  const guint n_out = router->n_outputs * m->n_vcs;
  const guint first = router->first_input * m->n_vcs;
  g_autofree Request *requests = g_new0 (Request, (gsize) n_in * n_out);
  g_autofree guint **pointers = g_new0 (guint *, n_in + n_out);
  g_autofree guint *partners = g_new0 (guint, n_in);

  for (guint out = 0; out < n_out; out++)
    pointers[n_in + out] =
        &m->vcs[outputs[out / m->n_vcs] * m->n_vcs + out % m->n_vcs].grant_pointer;
  for (guint in = 0; in < n_in; in++)
    {
      pointers[in] = &m->vcs[first + in].accept_pointer;
      request_vcs (m, first + in, outputs, router->n_outputs, &requests[(gsize) in * n_out]);
    }
  match (m->rules->vc_allocator, n_in, n_out, requests, pointers + n_in, pointers, partners);
  for (guint in = 0; in < n_in; in++)
    if (partners[in] != ICN_NONE)
      {
        Vc *vc = &m->vcs[first + in];

        vc->stage = ACTIVE;
        vc->not_before = m->now + (m->rules->speculative ? 1 : m->rules->allocation_cycles);
        vc->output = outputs[partners[in] / m->n_vcs] * m->n_vcs + partners[in] % m->n_vcs;
        m->vcs[vc->output].held = TRUE;
      }
}

static Request
request_switch (Model *m, guint lane, guint output)
{
  Vc *vc = &m->vcs[lane];

  if (vc->speculation > 0)
    return m->network->shared_medium || vc->speculation == 1 + output ? SPECULATIVE : NO_REQUEST;
  return vc->stage == ACTIVE && m->now >= vc->not_before && peek (m, &vc->flits, 0) != NULL
                 && m->vcs[vc->output].credits > 0
                 && (m->network->shared_medium || vc->output / m->n_vcs == output)
             ? PLAIN
             : NO_REQUEST;
}

/* Returns the lane that bids for @output at the switch's input number @part of @channel, or
 * ICN_NONE. */
static guint
pick_vc (Model *m, guint channel, guint part, guint output)
{
  for (Request wanted = PLAIN; wanted != NO_REQUEST; wanted--)
    for (guint k = 0; k < m->n_vcs; k++)
      {
        const guint vc = (m->ports[channel].vc_pointers[part] + k) % m->n_vcs;

        if (vc % m->rules->input_speedup == part
            && request_switch (m, channel * m->n_vcs + vc, output) == wanted)
          return channel * m->n_vcs + vc;
      }
  return ICN_NONE;
}

static void
allocate_switch (Model *m, const IcnRouter *router, const guint32 *outputs)
{
  const guint speedup = m->rules->input_speedup;
  const guint n_in = router->n_inputs * speedup;
  const guint n_out = m->network->shared_medium ? 1 : router->n_outputs;
  g_autofree Request *requests = g_new0 (Request, (gsize) n_in * n_out);
  g_autofree guint **pointers = g_new0 (guint *, n_in + n_out);
  g_autofree guint *partners = g_new0 (guint, n_in);

  for (guint out = 0; out < n_out; out++)
    pointers[n_in + out] = &m->ports[outputs[out]].grant_pointer;
  for (guint in = 0; in < n_in; in++)
    {
      pointers[in] = &m->ports[router->first_input + in / speedup].accept_pointers[in % speedup];
      for (guint out = 0; out < n_out; out++)
        {
          const guint lane =
              pick_vc (m, router->first_input + in / speedup, in % speedup, outputs[out]);

          requests[in * n_out + out] =
              lane != ICN_NONE ? request_switch (m, lane, outputs[out]) : NO_REQUEST;
        }
    }
  match (m->rules->switch_allocator, n_in, n_out, requests, pointers + n_in, pointers, partners);
  for (guint in = 0; in < n_in; in++)
    if (partners[in] != ICN_NONE)
      {
        const guint channel = router->first_input + in / speedup;
        const guint lane = pick_vc (m, channel, in % speedup, outputs[partners[in]]);

        m->ports[channel].vc_pointers[in % speedup] = (lane + 1) % m->n_vcs;
        if (m->vcs[lane].stage != ACTIVE || m->vcs[m->vcs[lane].output].credits == 0)
          continue;

        const Item item = take (m, lane);

        send (m, m->vcs[lane].output, item.packet, item.flit);
        if (item.flit + 1 == m->packets[item.packet].n_flits)
          m->vcs[lane].stage = IDLE;
      }
}

static gint
compare_channels (gconstpointer a, gconstpointer b)
{
  return (gint) (*(const guint32 *) a - *(const guint32 *) b);
}

static void
run_cycle (Model *m)
{
  const IcnNetwork *network = m->network;

  for (guint lane = 0; lane < network->n_channels * m->n_vcs; lane++)
    for (; peek (m, &m->vcs[lane].returning, 0) != NULL; m->vcs[lane].credits++)
      g_free (g_queue_pop_head (&m->vcs[lane].returning));
  for (guint t = 0; t < network->n_terminals; t++)
    inject (m, network->terminals[t].injection);
  for (guint r = 0; r < network->n_routers; r++)
    {
      const IcnRouter *router = &network->routers[r];
      g_autofree guint32 *outputs =
          g_memdup2 (&network->outputs[router->first_output], router->n_outputs * sizeof (guint32));

      qsort (outputs, router->n_outputs, sizeof *outputs, compare_channels);
      allocate_vcs (m, router, outputs);
      allocate_switch (m, router, outputs);
    }
  for (guint lane = network->n_inputs * m->n_vcs; lane < network->n_channels * m->n_vcs; lane++)
    if (peek (m, &m->vcs[lane].flits, 0) != NULL)
      {
        const Item item = take (m, lane);

        if (item.flit + 1 == m->packets[item.packet].n_flits)
          m->arrived[item.packet] = m->now;
      }
}

guint32 *
icn_test_run_reference (const IcnSimConfig *config, guint n_cycles)
{
  const IcnNetwork *network = config->network;
  const GArray *script = config->traffic->script;
  const guint n_vcs = config->routing->n_vcs;
  g_autofree Vc *vcs = g_new0 (Vc, (gsize) network->n_channels * n_vcs);
  g_autofree Port *ports = g_new0 (Port, network->n_channels);
  g_autofree IcnCandidate *scratch = icn_routing_new_candidates (config->routing);
  Model m = { network,
              config->routing,
              &config->router,
              &g_array_index (script, IcnScriptedPacket, 0),
              n_vcs,
              0,
              vcs,
              ports,
              g_new (guint32, script->len) };

  memset (m.arrived, 0xff, script->len * sizeof *m.arrived);
  for (guint lane = 0; lane < network->n_channels * n_vcs; lane++)
    {
      vcs[lane].credits = config->router.buffer_flits;
      ports[lane / n_vcs].vc = n_vcs - 1;
    }
  for (; m.now < n_cycles; m.now++)
    {
      for (guint i = 0; i < script->len; i++)
        if (m.packets[i].cycle == m.now
            && icn_routing_reaches (m.routing, m.packets[i].source, m.packets[i].destination,
                                    scratch))
          push (&ports[network->terminals[m.packets[i].source].injection].packets,
                (Item){ .packet = i });
      run_cycle (&m);
    }
  for (guint lane = 0; lane < network->n_channels * n_vcs; lane++)
    {
      g_queue_clear_full (&vcs[lane].flits, g_free);
      g_queue_clear_full (&vcs[lane].returning, g_free);
      g_queue_clear_full (&ports[lane / n_vcs].packets, g_free);
    }
  return m.arrived;
}
