#include "engine/verdict/icn-headline-words.h"

#include "engine/base/icn-language.h"

static const char *
name_outcome (const IcnVerdict *verdict)
{
  static const char *const titles[] = { [ICN_VERDICT_FREE] = N_ ("Deadlock-free"),
                                        [ICN_VERDICT_RECOVERS] = N_ ("Recovers from deadlock"),
                                        [ICN_VERDICT_UNPROVEN] = N_ ("Unproven"),
                                        [ICN_VERDICT_DEADLOCKS] = N_ ("This routing deadlocks") };

  if (verdict->kind == ICN_VERDICT_FREE && verdict->strands_packets)
    return _ ("No deadlock, but packets are lost");
  return _ (titles[verdict->kind]);
}

/* Returns NULL for a routing that is simply the scenario's. */
static char *
name_routing (const IcnVerdict *verdict)
{
  const IcnRouting *routing = verdict->routing;

  if (verdict->origin == ICN_ORIGIN_SUBSTITUTE)
    /* Translators: it follows "Deadlock-free" in parentheses. */
    return g_strdup_printf (_ ("for the routing “%s”, not the fabric’s own tables"),
                            _ (routing->kind->title));
  if (verdict->origin == ICN_ORIGIN_FABRIC_TABLES)
    /* Translators: it follows "Deadlock-free" in parentheses. */
    return g_strdup_printf (
        ngettext ("for the fabric’s tables on %u virtual lane; its real lanes are unknown",
                  "for the fabric’s tables on %u virtual lanes; its real lanes are unknown",
                  routing->n_vcs),
        routing->n_vcs);
  return NULL;
}

/* Takes ownership of @title. */
static char *
qualify (char *title, const char *remark)
{
  if (remark == NULL)
    return title;

  g_autofree char *bare = title;

  /* Translators: a verdict, and what it is limited to. */
  return g_strdup_printf (_ ("%s (%s)"), bare, remark);
}

gboolean
icn_headline_words_is_qualified (const IcnVerdict *verdict, const IcnSetup *setup)
{
  return (verdict->kind == ICN_VERDICT_FREE && verdict->strands_packets)
         || verdict->origin != ICN_ORIGIN_SCENARIO
         || icn_verdict_leaves_out_pinned_packets (verdict, setup);
}

char *
icn_headline_words_title (const IcnVerdict *verdict, const IcnSetup *setup)
{
  g_autofree char *routing = name_routing (verdict);
  const char *pins = icn_verdict_leaves_out_pinned_packets (verdict, setup)
                         ? _ ("pinned packets are outside the proof")
                         : NULL;

  return qualify (qualify (g_strdup (name_outcome (verdict)), routing), pins);
}

static const char *
explain_origin (const IcnVerdict *verdict)
{
  if (verdict->origin == ICN_ORIGIN_SCENARIO)
    return NULL;
  if (verdict->origin == ICN_ORIGIN_SUBSTITUTE)
    return _ (
        "The fabric’s own forwarding tables are not in use, so this verdict says nothing about the real machine.");
  if (verdict->kind != ICN_VERDICT_FREE)
    return _ (
        "Forwarding tables do not say which virtual lanes packets use. If the subnet manager avoids deadlock with lanes, as LASH and DFSSSP do, the real fabric may be safe.");
  if (verdict->proof != NULL && verdict->proof->kind == ICN_PROOF_NO_CYCLE
      && verdict->routing->n_classes == 1)
    return _ (
        "Forwarding tables do not say which virtual lanes packets use, but this proof holds on any lanes.");
  return _ (
      "Forwarding tables do not say which virtual lanes packets use. This verdict relies on the scenario’s routers, which the real fabric may not have.");
}

static const char *
explain_pins (const IcnVerdict *verdict, const IcnSetup *setup)
{
  if (!icn_verdict_leaves_out_pinned_packets (verdict, setup))
    return NULL;
  if (verdict->relies_on_escapes)
    return _ (
        "This scenario has pinned packets, which are outside the proof: a packet whose path is pinned gives up its escape. A run of it may still deadlock.");
  return _ (
      "This scenario has pinned packets, which are outside the proof: a packet that starts across an absorbing turn holds the channels on both sides of it. A run of it may still deadlock.");
}

char *
icn_headline_words_explain (const IcnVerdict *verdict, const IcnSetup *setup)
{
  const guint n_lids = verdict->routing->n_lids;
  g_autofree char *lids =
      n_lids > 1 && verdict->dependencies != NULL
          ? g_strdup_printf (_ ("The routes to all %u LIDs of each host were checked."), n_lids)
          : NULL;

  return ICN_JOIN_SENTENCES (lids, explain_origin (verdict), explain_pins (verdict, setup));
}
