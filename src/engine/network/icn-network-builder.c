#include "engine/network/icn-network-builder.h"

static gboolean
check_count (double count, int limit, const char *things, GError **error)
{
  if (count <= limit)
    return TRUE;
  /* Translators: the strings are "terminals", "routers" or "links". */
  return icn_refuse (error, ICN_ERROR_LIMIT,
                     _ ("The network would have %.10g %s, but the limit is %d. Make it smaller."),
                     count, things, limit);
}

gboolean
icn_network_check_terminals (double n_terminals, GError **error)
{
  return check_count (n_terminals, ICN_MAX_TERMINALS, _ ("terminals"), error);
}

IcnNetwork *
icn_network_begin (double n_routers, double n_terminals, double max_links, GError **error)
{
  if (!icn_network_check_terminals (n_terminals, error)
      || !check_count (n_routers, ICN_MAX_ROUTERS, _ ("routers"), error)
      || !check_count (max_links, ICN_MAX_LINKS, _ ("links"), error))
    return NULL;

  IcnNetwork *self = g_atomic_rc_box_new0 (IcnNetwork);
  self->n_routers = (guint) n_routers;
  self->n_terminals = (guint) n_terminals;
  self->routers = g_new0 (IcnRouter, self->n_routers);
  self->terminals = g_new0 (IcnTerminal, self->n_terminals);
  self->links = g_new (IcnLink, MAX (1, (gsize) max_links)); /* must not be NULL */
  return self;
}

void
icn_network_add_link (IcnNetwork *self, guint32 from, guint32 to, IcnWays ways)
{
  self->links[self->n_links++] =
      (IcnLink){ .from = from, .to = to, .backward = ways == ICN_ONE_WAY ? ICN_NONE : 0 };
  self->routers[from].n_outputs++;
  self->routers[to].n_inputs++;
  if (ways == ICN_ONE_WAY)
    self->has_one_way_links = TRUE;
  else
    {
      self->routers[to].n_outputs++;
      self->routers[from].n_inputs++;
    }
}

void
icn_network_attach (IcnNetwork *self, guint32 terminal, guint32 entry_router, guint32 exit_router)
{
  self->terminals[terminal] =
      (IcnTerminal){ .entry_router = entry_router, .exit_router = exit_router };
  self->routers[entry_router].n_inputs++;
  self->routers[exit_router].n_outputs++;
}

void
icn_network_attach_directly (IcnNetwork *self)
{
  self->direct = TRUE;
  for (guint32 node = 0; node < self->n_terminals; node++)
    icn_network_attach (self, node, node, node);
}

/* Takes the next port at each end. */
static guint32
add_channel (IcnNetwork *self, guint32 from, guint32 to, guint32 link, guint32 terminal)
{
  const guint32 channel = to == ICN_NONE
                              ? self->n_inputs + terminal
                              : self->routers[to].first_input + self->routers[to].n_inputs++;

  self->channels[channel] = (IcnChannel){
    .from = from, .to = to, .link = link, .terminal = terminal, .latency_cycles = 1
  };
  if (from != ICN_NONE)
    self->outputs[self->routers[from].first_output + self->routers[from].n_outputs++] = channel;
  return channel;
}

IcnNetwork *
icn_network_finish (IcnNetwork *self)
{
  guint n_outputs = 0;

  for (guint r = 0; r < self->n_routers; r++)
    {
      IcnRouter *router = &self->routers[r];

      router->first_input = self->n_inputs;
      router->first_output = n_outputs;
      self->n_inputs += router->n_inputs;
      n_outputs += router->n_outputs;
      self->max_outputs = MAX (self->max_outputs, router->n_outputs);
      router->n_inputs = router->n_outputs = 0;
      router->terminal = ICN_NONE;
    }
  self->n_channels = self->n_inputs + self->n_terminals;
  self->channels = g_new (IcnChannel, self->n_channels);
  self->outputs = g_new (guint32, n_outputs);

  for (guint32 l = 0; l < self->n_links; l++)
    {
      IcnLink *link = &self->links[l];

      link->forward = add_channel (self, link->from, link->to, l, ICN_NONE);
      if (link->backward != ICN_NONE)
        link->backward = add_channel (self, link->to, link->from, l, ICN_NONE);
    }
  for (guint32 t = 0; t < self->n_terminals; t++)
    {
      IcnTerminal *terminal = &self->terminals[t];

      terminal->injection = add_channel (self, ICN_NONE, terminal->entry_router, ICN_NONE, t);
      terminal->ejection = add_channel (self, terminal->exit_router, ICN_NONE, ICN_NONE, t);
      if (terminal->entry_router == terminal->exit_router
          && self->routers[terminal->entry_router].terminal == ICN_NONE)
        self->routers[terminal->entry_router].terminal = t;
    }
  return self;
}

void
icn_network_set_link_latency (IcnNetwork *self, guint latency_cycles)
{
  for (guint c = 0; c < self->n_channels; c++)
    if (self->channels[c].link != ICN_NONE)
      self->channels[c].latency_cycles = (guint16) latency_cycles;
}

void
icn_network_attach_evenly (IcnNetwork *self)
{
  self->concentration = self->n_terminals / self->n_routers;
  if (self->concentration == 1)
    icn_network_attach_directly (self);
  else
    for (guint32 t = 0; t < self->n_terminals; t++)
      icn_network_attach (self, t, t / self->concentration, t / self->concentration);
}
