#include "icn-test-variants.h"

#include "engine/routing/icn-vc-policy.h"
#include "icn-test-effort.h"

GStrv
icn_test_list_networks (void)
{
  g_autoptr (GStrvBuilder) networks = g_strv_builder_new ();
  const IcnTopologyKind *kind = NULL;

  for (guint i = 0; (kind = icn_topology_get_kind (i)) != NULL; i++)
    {
      g_autofree char *keys = g_strconcat ("topology=", kind->id, NULL);

      if (g_str_equal (kind->id, "dragonfly"))
        g_strv_builder_add (networks, "topology=dragonfly group-size=2 global-links=2 groups=4");
      if (g_str_equal (kind->id, "dragonfly"))
        g_strv_builder_add (
            networks, "topology=dragonfly group-size=3 global-links=3 groups=3 concentration=1");
      else if (g_str_equal (kind->id, "slim-fly"))
        g_strv_builder_add (networks, "topology=slim-fly q=3");
      else if (g_str_equal (kind->id, "drawn"))
        g_strv_builder_add (networks,
                            "topology=drawn links=A-B,B-C,B-C,C-D,D-A terminals=p@A,q@A,r@C,s@D");
      else if (!g_str_equal (kind->id, "file"))
        g_strv_builder_add (networks, keys);
    }
  g_strv_builder_add_many (
      networks, "topology=ring nodes=5 one-way=true", "topology=ring nodes=2 one-way=true",
      "topology=torus size=3x1x2x4", "topology=torus size=3x2 concentration=2",
      "topology=mesh size=3x2 concentration=2", "topology=kns size=5x2 subnet=fat-tree",
      "topology=fat-tree arity=3 levels=2", "topology=butterfly arity=3 stages=2",
      "topology=clos edge-switches=3 concentration=2 middle-switches=1",
      "topology=tree arity=3 levels=3", "topology=de-bruijn nodes=4 one-way=false",
      "topology=file file=irregular.edges", "topology=file file=parallel.edges",
      "topology=file file=one-way.graphml", "topology=file file=disconnected.edges", NULL);
  return g_strv_builder_end (networks);
}

const char *
icn_test_draw_choice (GRand *random, const IcnParam *param)
{
  guint n_choices = 1;

  while (icn_param_get_choice (param, n_choices).id != NULL)
    n_choices++;
  return icn_param_get_choice (param, icn_test_draw (random, 0, n_choices - 1)).id;
}

static void
draw_other_keys (GString *keys, GRand *random, const IcnSetup *setup, guint least_buffer)
{
  IcnVcPolicy policy = icn_test_draw (random, ICN_VC_POLICY_AUTO, ICN_VC_POLICY_OWN);

  if (!icn_setup_offers_choice (setup, &icn_param_vc_policy, policy))
    policy = ICN_VC_POLICY_AUTO;
  g_string_append_printf (
      keys, " vc-policy=%s vcs=%u", icn_param_get_choice (&icn_param_vc_policy, policy).id,
      icn_vc_policy_count_classes (policy, setup->routing) + icn_test_draw (random, 0, 2));
  g_string_append_printf (keys, " buffer=%u", least_buffer + icn_test_draw (random, 0, 4));
  g_string_append_printf (keys, " link-latency=%u", icn_test_draw (random, 1, 3));
  g_string_append_printf (keys, " selection=%s",
                          icn_test_draw_choice (random, &icn_param_selection));
  g_string_append_printf (keys, " vc-reuse=%s", icn_test_draw_choice (random, &icn_param_vc_reuse));
  g_string_append_printf (keys, " seed=%u", icn_test_draw (random, 0, 1000));
  for (const IcnParam *const *param = icn_pipeline_params; *param != NULL; param++)
    {
      if (icn_test_draw (random, 0, 3) > 0)
        continue;
      if ((*param)->type == ICN_PARAM_INTEGER)
        g_string_append_printf (keys, " %s=%u", (*param)->key,
                                icn_test_draw (random, (guint) (*param)->min, 3));
      else
        g_string_append_printf (
            keys, " %s=%s", (*param)->key,
            (*param)->type == ICN_PARAM_BOOLEAN ? "true" : icn_test_draw_choice (random, *param));
    }
}

static void
add_routers (GStrvBuilder *variants, GRand *random, const char *routed, guint max_flits)
{
  g_autoptr (IcnSetup) setup = icn_test_setup_new (routed);

  for (guint mode = 0; mode <= ICN_SWITCHING_STORE_AND_FORWARD; mode++)
    for (const IcnChoice *timing = icn_param_router.choices; timing->id != NULL; timing++)
      {
        g_autoptr (GString) keys = g_string_new (routed);

        g_string_append_printf (keys, " switching=%s router=%s",
                                icn_param_switching.choices[mode].id, timing->id);
        draw_other_keys (keys, random, setup, mode == ICN_SWITCHING_WORMHOLE ? 1 : max_flits);
        if (ICN_TEST_CASES (TRUE, icn_test_draw (random, 1, 2) == 1))
          g_strv_builder_add (variants, keys->str);
      }
}

GStrv
icn_test_list_variants (GRand *random, guint max_flits)
{
  g_autoptr (GStrvBuilder) variants = g_strv_builder_new ();
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (networks[n]);
      const IcnRoutingKind *kind = NULL;

      for (guint r = 0; (kind = icn_routing_get_kind (r)) != NULL; r++)
        {
          g_autofree char *routed = g_strconcat (networks[n], " routing=", kind->id, NULL);

          /* Shared buffers break these tests' rules for credits, and tables need a file. Both have
           * tests of their own. */
          if (icn_routing_kind_fits (kind, setup->network) && kind->recover == NULL
              && !g_str_equal (kind->id, "table"))
            add_routers (variants, random, routed, max_flits);
        }
    }
  return g_strv_builder_end (variants);
}

char *
icn_test_draw_packets (GRand *random, guint n_terminals, guint n_packets, guint n_cycles,
                       guint max_flits)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_packets; i++)
    {
      const guint source = icn_test_draw (random, 0, n_terminals - 1);
      const guint destination = icn_test_draw (random, 0, n_terminals - 1);
      const guint cycle = icn_test_draw (random, 0, n_cycles - 1);

      g_string_append_printf (text, "%s#%u-#%u@%u/%u", i > 0 ? "," : "", source, destination, cycle,
                              icn_test_draw (random, 1, max_flits));
    }
  return g_string_free (text, FALSE);
}
