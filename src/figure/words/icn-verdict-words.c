#include "figure/words/icn-verdict-words.h"

#include "engine/analysis/icn-absorbing.h"
#include "engine/base/icn-language.h"
#include "engine/routing/icn-vc-policy.h"
#include "engine/verdict/icn-headline-words.h"
#include "figure/words/icn-words.h"

const char *
icn_verdict_words_id (const IcnVerdict *verdict)
{
  static const char *const ids[] = { [ICN_VERDICT_FREE] = "free",
                                     [ICN_VERDICT_RECOVERS] = "recovers",
                                     [ICN_VERDICT_UNPROVEN] = "unproven",
                                     [ICN_VERDICT_DEADLOCKS] = "deadlocks" };

  return ids[verdict->kind];
}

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

char *
icn_verdict_words_resource (const IcnSetup *setup, guint32 resource)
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
      return g_strdup_printf (_ ("Every packet has an escape, by %s."), escapes);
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
    return g_strdup (_ ("There is a cycle, but neither a proof nor a witness."));
  if (witness->kind == ICN_WITNESS_OVERLOAD)
    return g_strdup_printf (_ ("Full load locks it in cycle %u."), witness->deadlock_cycle);
  return g_strdup_printf (witness->kind == ICN_WITNESS_PREPARED
                              ? ngettext ("%u packet locks it, from a prepared state.",
                                          "%u packets lock it, from a prepared state.",
                                          witness->n_packets)
                              : ngettext ("%u packet is enough to lock it.",
                                          "%u packets are enough to lock it.", witness->n_packets),
                          witness->n_packets);
}

char *
icn_verdict_words_gist (const IcnVerdict *verdict)
{
  const IcnRouting *routing = verdict->routing;
  const guint needed = icn_vc_policy_count_classes (routing->own_vc_policy, routing);

  if (routing->unbuffered)
    return g_strdup (_ ("No packet ever waits."));
  if (verdict->proof != NULL)
    return sum_up_proof (verdict);

  g_autofree char *risk = sum_up_risk (verdict);
  if (routing->n_vcs >= needed)
    return g_steal_pointer (&risk);
  return g_strdup_printf (
      ngettext ("%s The routing’s VC rule needs %u virtual channels, but there is only %u.",
                "%s The routing’s VC rule needs %u virtual channels, but there are only %u.",
                routing->n_vcs),
      risk, needed, routing->n_vcs);
}

static const char *
explain_proof (const IcnVerdict *verdict)
{
  switch (verdict->proof->kind)
    {
    case ICN_PROOF_ABSORBED:
      return _ (
          "A packet that takes one goes into the router’s store, which never blocks. At every other hop it waits only for a channel with a higher number.");
    case ICN_PROOF_BUBBLES:
      return _ (
          "No packet may fill a ring’s last room, so some packet in it can always go on. A packet leaves a ring only for a channel with a higher number.");
    case ICN_PROOF_ESCAPES:
      return icn_proof_get_hold (&verdict->setup->config.router) == ICN_HOLD_BUFFER
                 ? _ (
                     "The graph has cycles, but the escape channels can be numbered so that a packet in one may always take another with a higher number (Duato). A blocked packet lies in one buffer, so only direct dependencies count.")
                 : _ (
                     "The graph has cycles, but the escape channels can be numbered so that a packet that holds one may always take another with a higher number, even after adaptive hops (Duato, with indirect and cross dependencies).");
    default:
      return _ (
          "The channels can be numbered so that a packet only ever waits for a higher number (Dally and Seitz).");
    }
}

static char *
explain_witness (const IcnVerdict *verdict)
{
  const IcnWitness *witness = verdict->witness;
  const guint length = witness->cycle->len;
  g_autofree char *circle = g_strdup_printf (
      ngettext (
          "The simulator confirms it: from cycle %u, a packet waits for itself on %u channel.",
          "The simulator confirms it: from cycle %u, %u channels wait for each other in a circle.",
          length),
      witness->deadlock_cycle, length);

  return ICN_JOIN_SENTENCES (
      circle,
      witness->kind == ICN_WITNESS_PREPARED ? _ (
          "Each packet can reach its place, but no way was found to bring them all there together from an empty network.")
                                            : _ ("The witness starts from an empty network."));
}

static const char *
explain_doubt (const IcnVerdict *verdict)
{
  if (verdict->routing->unbuffered)
    return _ ("One that cannot go on is dropped, so even a cycle of dependencies is harmless.");
  if (verdict->kind == ICN_VERDICT_RECOVERS)
    return _ (
        "The token visits every router. Its holder is alone in the recovery lane, so nothing can stop it.");
  if (verdict->too_large)
    return _ ("A run still detects any deadlock exactly.");
  if (verdict->routing->adaptive
      && !icn_proof_can_use_escapes (verdict->routing, &verdict->setup->config.router))
    return _ (
        "Escape channels prove nothing while a VC is reused before it is empty, since a head may then queue behind another packet.");
  return _ (
      "A cycle alone does not convict a routing: the packets that would close it may never be there together.");
}

char *
icn_verdict_words_reason (const IcnVerdict *verdict, const IcnSetup *setup)
{
  g_autofree char *gist = icn_verdict_words_gist (verdict);
  g_autofree char *more =
      verdict->witness != NULL
          ? explain_witness (verdict)
          : g_strdup (verdict->proof != NULL ? explain_proof (verdict) : explain_doubt (verdict));
  g_autofree char *when = verdict->routing->first_cycle > 0
                              ? g_strdup_printf (_ ("This is with the faults up to cycle %u."),
                                                 verdict->routing->first_cycle)
                              : NULL;
  g_autofree char *limits = icn_headline_words_explain (verdict, setup);

  return ICN_JOIN_SENTENCES (gist, more, when, limits);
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

  return g_strdup_printf (_ ("A packet from %s for %s can go %s"), source, destination, path);
}

char *
icn_verdict_words_absorbing (const IcnVerdict *verdict)
{
  if (verdict->routing->absorbing == NULL)
    return NULL;

  g_autoptr (GArray) turns = icn_absorbing_list_turns (verdict->routing);
  const IcnTurns compass = icn_absorbing_find_compass_turns (verdict->routing->network, turns);
  g_autofree char *names = icn_turns_spell (compass);
  g_autofree char *count =
      compass != 0 ? g_strdup_printf (
          ngettext ("%u turn absorbs: %s.", "%u turns absorb: every %s.", turns->len), turns->len,
          names)
                   : g_strdup_printf (ngettext ("%u turn absorbs.", "%u turns absorb.", turns->len),
                                      turns->len);

  return g_strconcat (count, " ", _ ("Hybrid switching is reconstructed from an abstract."), NULL);
}

char *
icn_verdict_words_turn (const IcnSetup *setup, IcnArc dependency)
{
  static const char letters[] = ICN_HEADING_LETTERS;
  const IcnNetwork *network = setup->network;
  const guint from = network->channels[dependency.from / setup->routing->n_classes].heading;
  const guint to = network->channels[dependency.to / setup->routing->n_classes].heading;

  if (network->form != ICN_FORM_GRID || network->grid->n_dimensions > 3)
    return NULL;
  return from == to ? g_strdup (_ ("Straight on"))
                    : g_strdup_printf (_ ("The turn %c%c"), letters[from], letters[to]);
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
  g_autofree char *from = icn_verdict_words_resource (setup, dependency.from);
  g_autofree char *to = icn_verdict_words_resource (setup, dependency.to);

  return g_strdup_printf (icn_verdict_words_is_absorbed (setup, dependency)
                              ? _ ("A packet in %s goes through the store on its way to %s.")
                              : _ ("A packet in %s can wait for %s."),
                          from, to);
}
