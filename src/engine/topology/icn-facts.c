#include "engine/topology/icn-facts.h"

#include <string.h>

IcnFacts *
icn_facts_new (const IcnNetwork *network)
{
  IcnFacts *self = g_new0 (IcnFacts, 1);

  icn_facts_define (self, 'N', network->n_terminals);
  return self;
}

void
icn_facts_free (IcnFacts *self)
{
  for (guint id = 0; id < ICN_N_METRICS; id++)
    g_free (self->metrics[id].formula);
  for (guint i = 0; i < G_N_ELEMENTS (self->symbols); i++)
    g_free (self->symbols[i]);
  g_free (self->sides);
  g_free (self);
}

static void
take_symbol (IcnFacts *self, char symbol, char *text)
{
  g_assert (g_ascii_isalpha (symbol));
  g_free (self->symbols[(guint) symbol]);
  self->symbols[(guint) symbol] = text;
}

void
icn_facts_define (IcnFacts *self, char symbol, guint value)
{
  take_symbol (self, symbol, g_strdup_printf ("%u", value));
}

void
icn_facts_define_list (IcnFacts *self, char symbol, const guint *values, guint n_values)
{
  GString *text = g_string_new ("(");

  for (guint i = 0; i < n_values; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", values[i]);
  take_symbol (self, symbol, g_string_free (g_string_append_c (text, ')'), FALSE));
}

static char *
append_symbols (const IcnFacts *self, const char *formula)
{
  GString *text = g_string_new (formula);

  for (int symbol = 'A'; symbol <= 'z'; symbol++)
    if (self->symbols[symbol] != NULL && strchr (formula, symbol) != NULL)
      g_string_append_printf (text, "%c %c = %s", text->len == strlen (formula) ? ';' : ',', symbol,
                              self->symbols[symbol]);
  return g_string_free (text, FALSE);
}

void
icn_facts_state (IcnFacts *self, IcnMetricId id, double value, const char *formula)
{
  g_free (self->metrics[id].formula);
  self->metrics[id] = (IcnMetric){
    .value = value,
    .method = ICN_METHOD_FORMULA,
    .formula = formula != NULL ? append_symbols (self, formula) : NULL,
  };
}

void
icn_facts_state_connectivity (IcnFacts *self, double value, const char *formula)
{
  icn_facts_state (self, ICN_METRIC_LINK_CONNECTIVITY, value, formula);
  icn_facts_state (self, ICN_METRIC_NODE_CONNECTIVITY, value, formula);
}

void
icn_facts_state_cubic (IcnFacts *self, const IcnNetwork *network)
{
  icn_facts_state (self, ICN_METRIC_LINKS, 1.5 * network->n_routers, "3N/2");
  icn_facts_state (self, ICN_METRIC_DEGREE, 3, NULL);
  icn_facts_state_connectivity (self, 3, NULL);
  self->symmetric = TRUE;
}

void
icn_facts_halve_runs (IcnFacts *self, const IcnNetwork *network, guint run)
{
  self->sides = g_renew (guint8, self->sides, network->n_routers);
  for (guint32 r = 0; r < network->n_routers; r++)
    self->sides[r] = r % run >= (run + 1) / 2;
}
