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

/* A table needs a file, and has tests of its own. */
static GStrv
list_routed_networks (gboolean with_options)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  g_auto (GStrv) networks = icn_test_list_networks ();

  for (guint n = 0; networks[n] != NULL; n++)
    {
      g_autoptr (IcnSetup) setup = icn_test_setup_new (networks[n]);
      const IcnRoutingKind *kind = NULL;

      for (guint r = 0; (kind = icn_routing_get_kind (r)) != NULL; r++)
        {
          g_autofree char *routed = g_strconcat (networks[n], " routing=", kind->id, NULL);

          if (icn_routing_kind_fits (kind, setup->network) && !g_str_equal (kind->id, "table")
              && (with_options || !kind->relies_on_recovery))
            g_strv_builder_add (list, routed);
        }
    }
  return g_strv_builder_end (list);
}

GStrv
icn_test_list_variants (GRand *random, guint max_flits)
{
  g_autoptr (GStrvBuilder) variants = g_strv_builder_new ();
  g_auto (GStrv) routed = list_routed_networks (FALSE);

  for (guint i = 0; routed[i] != NULL; i++)
    add_routers (variants, random, routed[i], max_flits);
  return g_strv_builder_end (variants);
}

/* The options are drawn with the rest of the router until they fit. */
static char *
draw_router_with_options (GRand *random, const char *routed, guint max_flits)
{
  static const char *const options[] = { "recovery=true buffer-sharing=none",
                                         "recovery=false buffer-sharing=shared",
                                         "recovery=true buffer-sharing=shared" };
  const char *option = options[icn_test_draw (random, 0, G_N_ELEMENTS (options) - 1)];
  g_autoptr (IcnSetup) bare = icn_test_setup_new_printf ("%s %s", routed, option);

  for (;;)
    {
      g_autoptr (GString) keys = g_string_new (NULL);
      const IcnSwitching mode = icn_test_draw (random, 0, ICN_SWITCHING_STORE_AND_FORWARD);

      g_string_printf (keys, "%s %s switching=%s", routed, option,
                       icn_param_switching.choices[mode].id);
      g_string_append_printf (keys, " router=%s", icn_test_draw_choice (random, &icn_param_router));
      g_string_append_printf (keys, " recovery-timeout=%u", icn_test_draw (random, 1, 6));
      g_string_append_printf (keys, " injection-limit=%u", icn_test_draw (random, 1, 4) * 25);
      draw_other_keys (keys, random, bare, mode == ICN_SWITCHING_WORMHOLE ? 1 : max_flits);

      g_autoptr (IcnValues) values = icn_test_values_new (keys->str);
      g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);

      if (setup != NULL)
        return g_string_free (g_steal_pointer (&keys), FALSE);
    }
}

GStrv
icn_test_list_option_variants (GRand *random, guint max_flits)
{
  g_autoptr (GStrvBuilder) variants = g_strv_builder_new ();
  g_auto (GStrv) routed = list_routed_networks (TRUE);

  for (guint i = 0; routed[i] != NULL; i++)
    {
      g_autofree char *keys = draw_router_with_options (random, routed[i], max_flits);

      g_strv_builder_add (variants, keys);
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

void
icn_test_check_slots (const IcnSimConfig *config, const guint *slots)
{
  const IcnRouting *routing = config->routing;

  for (guint32 channel = 0; channel < config->network->n_channels; channel++)
    for (guint vc = 0; vc < routing->n_vcs; vc++)
      {
        const gboolean shares =
            config->router.pool_vcs > 0 && config->network->channels[channel].link != ICN_NONE;
        guint n_found = 0;
        guint n_expected = 0;

        for (guint other = 0; other < routing->n_vcs; other++)
          if (other == vc || (shares && routing->class_of_vc[other] == routing->class_of_vc[vc]))
            {
              n_found += slots[icn_lane_of (routing->n_vcs, channel, other)];
              n_expected += config->router.buffer_flits;
            }
        g_assert_cmpuint (n_found, ==, n_expected);
      }
}
