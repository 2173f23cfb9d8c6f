#include "figure/words/icn-verdict-words.h"

#include "engine/routing/icn-vc-policy.h"
#include "figure/words/icn-words.h"

static char *
name_vcs (guint64 vcs)
{
  const guint first = (guint) __builtin_ctzll (vcs);
  const guint count = (guint) __builtin_popcountll (vcs);
  g_autoptr (GString) list = g_string_new (NULL);

  if (count > 1 && vcs >> first == G_MAXUINT64 >> (ICN_MAX_VCS - count))
    g_string_printf (list, "%u–%u", first, first + count - 1);
  else
    for (; vcs != 0; vcs &= vcs - 1)
      g_string_append_printf (list, "%s%d", list->len > 0 ? ", " : "", __builtin_ctzll (vcs));
  return g_strdup_printf (ngettext ("VC %s", "VCs %s", count), list->str);
}

/* Returns a name such as "0 → 1 (VCs 1–3)". */
static char *
name_resource (const IcnSetup *setup, guint32 resource)
{
  const IcnRouting *routing = setup->routing;
  g_autofree char *channel = icn_words_channel (setup, resource / routing->n_classes);
  g_autofree char *vcs = name_vcs (routing->class_vcs[resource % routing->n_classes]);

  return routing->n_classes == 1 ? g_steal_pointer (&channel)
                                 : g_strdup_printf ("%s (%s)", channel, vcs);
}

static char *
name_escapes (const IcnVerdict *verdict)
{
  guint64 vcs = 0;
  guint n_escapes = 0;

  for (guint class = 0; class < verdict->routing->n_classes; class ++)
    vcs |= verdict->proof->escape_classes >> class & 1 ? verdict->routing->class_vcs[class] : 0;
  for (guint32 resource = 0; resource < verdict->dependencies->n_resources; resource++)
    n_escapes += verdict->proof->order[resource] > 0;
  return vcs != 0 ? name_vcs (vcs)
                  : g_strdup_printf (ngettext ("%u channel", "%u channels", n_escapes), n_escapes);
}

static char *
sum_up_proof (const IcnVerdict *verdict)
{
  g_autofree char *escapes =
      verdict->proof->kind == ICN_PROOF_ESCAPES ? name_escapes (verdict) : NULL;

  switch (verdict->proof->kind)
    {
    case ICN_PROOF_ABSORBED:
      return g_strdup (_ ("Absorbing turns break every cycle of dependencies."));
    case ICN_PROOF_BUBBLES:
      return g_strdup (_ ("A bubble keeps each ring moving."));
    /* Translators: the string is "VC 0" or "12 channels". */
    case ICN_PROOF_ESCAPES:
      return g_strdup_printf (_ ("Every packet has an escape route through %s."), escapes);
    default:
      return g_strdup (_ ("The dependency graph has no cycle."));
    }
}

static char *
sum_up_risk (const IcnVerdict *verdict)
{
  const IcnWitness *witness = verdict->witness;
  if (verdict->kind == ICN_VERDICT_RECOVERS)
    return g_strdup (_ ("Packets can wait in a circle, until the token takes one out."));
  if (verdict->too_large && witness == NULL)
    return g_strdup (_ ("The network is too large for a proof."));
  if (witness == NULL)
    return g_strdup (
        _ ("There is a dependency cycle, but neither a proof nor a witness was found."));
  if (witness->kind == ICN_WITNESS_OVERLOAD)
    return g_strdup_printf (_ ("At full load, the network deadlocks in cycle %u."),
                            witness->deadlock_cycle);
  return g_strdup_printf (
      witness->kind == ICN_WITNESS_PREPARED
          ? ngettext ("%u packet causes a deadlock from a prepared state.",
                      "%u packets cause a deadlock from a prepared state.", witness->n_packets)
          : ngettext ("%u packet is enough to cause a deadlock.",
                      "%u packets are enough to cause a deadlock.", witness->n_packets),
      witness->n_packets);
}

char *
icn_verdict_words_gist (const IcnVerdict *verdict)
{
  const IcnRouting *routing = verdict->routing;
  const guint needed = icn_vc_policy_count_classes (routing->own_vc_policy, routing);

  if (icn_router_model_drops (&verdict->setup->config.router))
    return g_strdup (_ ("No packet ever waits."));
  if (verdict->proof != NULL)
    return sum_up_proof (verdict);

  g_autofree char *risk = sum_up_risk (verdict);
  if (routing->n_vcs >= needed || verdict->kind == ICN_VERDICT_RECOVERS)
    return g_steal_pointer (&risk);
  return g_strdup_printf (
      ngettext ("%s The routing’s VC rule needs %u virtual channels, but there is only %u.",
                "%s The routing’s VC rule needs %u virtual channels, but there are only %u.",
                routing->n_vcs),
      risk, needed, routing->n_vcs);
}

char *
icn_verdict_words_lost_pairs (const IcnVerdict *verdict)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);
  const gulong n_lost = reach != NULL ? reach->n_unreachable_pairs : 0;

  return n_lost == 0 ? NULL
                     : g_strdup_printf (ngettext ("%lu of %lu pairs has no route.",
                                                  "%lu of %lu pairs have no route.", n_lost),
                                        n_lost, (gulong) reach->n_pairs);
}

char *
icn_verdict_words_losses (const IcnVerdict *verdict)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);

  if (!verdict->strands_packets)
    return NULL;
  if (reach != NULL && reach->n_unreachable_pairs > 0)
    return icn_verdict_words_lost_pairs (verdict);
  if (reach != NULL && reach->loop != NULL)
    return g_strdup (_ ("Some routes loop."));
  if (reach != NULL && reach->dead_end == NULL && verdict->routing->warning == NULL)
    return g_strdup (_ ("Some routes do not arrive before the last fault."));
  return g_strdup (_ ("Some routes have a dead end."));
}

char *
icn_verdict_words_route (const IcnSetup *setup, const IcnRoute *route)
{
  g_autoptr (GArray) routers = icn_route_list_routers (route, setup->routing);
  g_autofree char *source = icn_words_terminal (setup, route->source);
  g_autofree char *destination = icn_words_terminal (setup, route->destination);
  g_autofree char *path = icn_words_path (setup, routers);

  return g_strdup_printf (_ ("A packet from %s to %s can take the route %s"), source, destination,
                          path);
}

gboolean
icn_verdict_words_is_absorbed (const IcnSetup *setup, IcnArc dependency)
{
  const IcnRouting *routing = icn_setup_get_last_routing (setup);

  return routing->absorbing != NULL
         && icn_digraph_has_arc (
             routing->absorbing,
             (IcnArc){ dependency.from / routing->n_classes, dependency.to / routing->n_classes });
}

char *
icn_verdict_words_dependency (const IcnSetup *setup, IcnArc dependency)
{
  g_autofree char *from = name_resource (setup, dependency.from);
  g_autofree char *to = name_resource (setup, dependency.to);

  return g_strdup_printf (icn_verdict_words_is_absorbed (setup, dependency)
                              ? _ ("A packet in %s goes through the store on its way to %s.")
                              : _ ("A packet in %s can wait for %s."),
                          from, to);
}
