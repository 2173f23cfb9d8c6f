#include "icn-test-tables.h"

#include "icn-test-variants.h"

void
icn_test_write_random_network (GRand *random, const char *path)
{
  const guint n_nodes = icn_test_draw (random, 4, 8);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint node = 1; node < n_nodes; node++)
    g_string_append_printf (
        text, "%u %u\n", g_rand_boolean (random) ? node - 1 : icn_test_draw (random, 0, node - 1),
        node);
  for (guint i = icn_test_draw (random, 1, 4); i > 0; i--)
    {
      const guint from = icn_test_draw (random, 0, n_nodes - 1);

      g_string_append_printf (text, "%u %u\n", from,
                              (from + icn_test_draw (random, 1, n_nodes - 1)) % n_nodes);
    }
  g_assert_true (
      g_file_set_contents_full (path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
append_hop (GString *text, GRand *random, guint32 next, guint least_vc, guint n_vcs)
{
  if (n_vcs == 1)
    g_string_append_printf (text, "%u,", next);
  else
    g_string_append_printf (text, "{to=%u,vcs={%u,%u}},", next,
                            icn_test_draw (random, least_vc, n_vcs - 1),
                            icn_test_draw (random, least_vc, n_vcs - 1));
}

static void
append_entry (GString *text, GRand *random, const IcnSetup *setup, IcnTableKind kind, guint n_vcs,
              IcnArc pair, const guint32 *hops)
{
  const IcnNetwork *network = setup->network;
  const guint n_ports = network->routers[pair.from].n_outputs;
  const guint first_port = icn_test_draw (random, 0, n_ports - 1);
  g_autofree IcnCandidate *usual = icn_routing_new_candidates (setup->routing);
  guint n_hops = 0;

  for (guint i = 0; i < n_ports; i++)
    {
      const guint32 next =
          network->channels[icn_network_get_output (network, pair.from, (first_port + i) % n_ports)]
              .to;
      const gboolean closer = next != ICN_NONE && hops[next] < hops[pair.from];
      const double chance = kind == ICN_TABLE_WILD ? (closer ? 0.85 : 0.1)
                            : !closer              ? 0
                            : n_hops == 0          ? 1
                                                   : 0.6;

      if (next == ICN_NONE || g_rand_double (random) >= chance)
        continue;
      append_hop (text, random, next, kind == ICN_TABLE_ESCAPING, n_vcs);
      n_hops++;
    }
  if (kind == ICN_TABLE_ESCAPING
      && icn_routing_route (
             setup->routing,
             &(IcnRouteQuery){ network->terminals[pair.from].injection, 0, pair.to, 0 }, usual)
             > 0)
    g_string_append_printf (text, "{to=%u,vcs=0},", network->channels[usual[0].channel].to);
}

char *
icn_test_draw_table (GRand *random, const IcnSetup *setup, IcnTableKind kind, guint n_vcs)
{
  const guint n_nodes = setup->network->n_routers;
  g_autofree guint32 *hops = g_new (guint32, 2 * (gsize) n_nodes);
  /* One table in three has other rows for packets that came on an odd VC. */
  const guint n_layers = n_vcs > 1 && icn_test_draw (random, 0, 2) == 0 ? 2 : 1;
  GString *text = g_string_new ("rows = {");

  for (guint i = 0; i < n_layers * n_nodes; i++)
    {
      icn_network_measure_hops_to (setup->network, NULL, i % n_nodes, hops, hops + n_nodes);
      g_string_append_c (text, '{');
      for (guint32 router = 0; router < n_nodes; router++)
        {
          g_string_append_c (text, '{');
          if (router != i % n_nodes)
            append_entry (text, random, setup, kind, n_vcs, (IcnArc){ router, i % n_nodes }, hops);
          g_string_append (text, "},");
        }
      g_string_append (text, "},");
    }
  g_string_append_printf (
      text,
      "} function route(here, dest, came) return rows[dest.id + 1 + %s * %u][here.id + 1] end",
      n_layers > 1 ? "(came and came.vc % 2 or 0)" : "0", n_nodes);
  return g_string_free (text, FALSE);
}
