/* The Verdict panel: whether the routing can deadlock, the remedies, and the pairs with no
 * route. */

#include "engine/analysis/icn-absorbing.h"
#include "engine/analysis/icn-strays.h"
#include "engine/base/icn-language.h"
#include "engine/verdict/icn-headline-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"
#include "session/panels/icn-panels.h"
#include "session/rows/icn-measure-rows.h"

static const char *
explain_proof (const IcnVerdict *verdict)
{
  switch (verdict->proof->kind)
    {
    case ICN_PROOF_ABSORBED:
      return _ (
          "A packet that takes an absorbing turn goes into the router’s store, which never blocks. At every other hop, it waits only for a channel with a higher number.");
    case ICN_PROOF_BUBBLES:
      return _ (
          "No packet may fill the last free space in a ring, so some packet in the ring can always move. A packet leaves a ring only for a channel with a higher number.");
    case ICN_PROOF_ESCAPES:
      return icn_proof_get_hold (&verdict->setup->config.router) == ICN_HOLD_BUFFER
                 ? _ (
                     "The dependency graph has cycles. But the escape channels can be numbered so that a packet in one escape channel can always take another with a higher number (Duato’s theorem). A blocked packet fits in one buffer, so only direct dependencies count.")
                 : _ (
                     "The dependency graph has cycles. But the escape channels can be numbered so that a packet that holds one escape channel can always take another with a higher number, even after adaptive hops (Duato’s theorem, with indirect and cross dependencies).");
    default:
      return _ (
          "The channels can be numbered so that a packet waits only for a channel with a higher number (the theorem of Dally and Seitz).");
    }
}

static char *
explain_witness (const IcnVerdict *verdict)
{
  const IcnWitness *witness = verdict->witness;
  const guint length = witness->cycle->len;
  g_autofree char *circle = g_strdup_printf (
      ngettext (
          "The simulator confirms the deadlock: from cycle %u, a packet waits for itself on %u channel.",
          "The simulator confirms the deadlock: from cycle %u, %u channels wait for each other in a circle.",
          length),
      witness->deadlock_cycle, length);

  return ICN_JOIN_SENTENCES (
      circle,
      witness->kind == ICN_WITNESS_PREPARED
          ? _ (
              "Each packet can reach its place in the deadlock, but no traffic was found that brings them all there at the same time from an empty network.")
          : _ ("The witness (the traffic that causes the deadlock) starts from an empty network."));
}

static const char *
explain_doubt (const IcnVerdict *verdict)
{
  if (icn_router_model_drops (&verdict->setup->config.router))
    return _ (
        "A packet that cannot move on is dropped, so even a cycle of dependencies is harmless.");
  if (verdict->kind == ICN_VERDICT_RECOVERS)
    return _ (
        "The packet that holds the token is alone in the recovery lane, so nothing can block it, and any finite traffic drains. The token restarts at that packet’s destination, so under endless overload it may never reach some routers.");
  if (verdict->too_large)
    return _ ("A simulation still detects every deadlock that happens in it.");
  if (verdict->routing->adaptive
      && !icn_proof_can_use_escapes (verdict->routing, &verdict->setup->config.router))
    return _ (
        "Escape channels cannot prove freedom from deadlock if a VC is reused before it is empty, because a head flit may then wait behind another packet.");
  return _ (
      "A cycle of dependencies does not prove that the routing can deadlock: the packets that would form it may never be in place at the same time.");
}

static char *
explain_verdict (const IcnVerdict *verdict, const IcnSetup *setup)
{
  g_autofree char *gist = icn_verdict_words_gist (verdict);
  g_autofree char *more =
      verdict->witness != NULL
          ? explain_witness (verdict)
          : g_strdup (verdict->proof != NULL ? explain_proof (verdict) : explain_doubt (verdict));
  g_autofree char *when =
      verdict->routing->first_cycle > 0 ? g_strdup_printf (
          _ ("This verdict includes the faults up to cycle %u."), verdict->routing->first_cycle)
                                        : NULL;
  g_autofree char *limits = icn_headline_words_explain (verdict, setup);

  return ICN_JOIN_SENTENCES (gist, more, when, limits);
}

/* Returns NULL if no turn can absorb. */
static char *
describe_absorbing (const IcnVerdict *verdict)
{
  if (verdict->routing->absorbing == NULL)
    return NULL;

  g_autoptr (GArray) turns = icn_absorbing_list_turns (verdict->routing);
  const IcnTurns compass = icn_absorbing_find_compass_turns (verdict->routing->network, turns);
  g_autofree char *names = icn_turns_spell (compass);
  g_autofree char *count =
      compass != 0
          ? g_strdup_printf (ngettext ("Packets are absorbed at %u turn: %s.",
                                       "Packets are absorbed at %u turns: every %s.", turns->len),
                             turns->len, names)
          : g_strdup_printf (ngettext ("Packets are absorbed at %u turn.",
                                       "Packets are absorbed at %u turns.", turns->len),
                             turns->len);

  return g_strconcat (count, " ", _ ("Hybrid switching is reconstructed from an abstract."), NULL);
}

/* Says how many pairs have a route with the fault @stray, and gives an example, from the traffic of
 * @setup if possible. Sets @pair to the example's terminals. Returns NULL if there is no such
 * route. */
static char *
count_strays (const IcnVerdict *verdict, const IcnSetup *setup, IcnStray stray, IcnArc *pair)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);
  const gboolean loops = stray == ICN_STRAY_LOOP;

  const IcnRoute *example = loops ? reach->loop : reach->dead_end;

  if (example == NULL)
    return NULL;

  g_autoptr (IcnRoute) met =
      icn_strays_find_in_traffic (icn_setup_get_last_routing (setup), setup->traffic, stray);

  if (met != NULL)
    example = met;
  *pair = (IcnArc){ example->source, example->destination };

  g_autofree char *route = icn_verdict_words_route (setup, example);

  if (loops)
    return g_strdup_printf (
        ngettext ("%lu pair has a route that loops. %s, and then repeats the loop.",
                  "%lu pairs have a route that loops. %s, and then repeats the loop.",
                  reach->n_looping_pairs),
        (gulong) reach->n_looping_pairs, route);
  /* Translators: the string is "A packet from 0 for 8 can go 0 → 1". */
  return g_strdup_printf (
      ngettext ("%lu pair has a route with a dead end. %s, and then cannot continue.",
                "%lu pairs have a route with a dead end. %s, and then cannot continue.",
                reach->n_dead_end_pairs),
      (gulong) reach->n_dead_end_pairs, route);
}

/* @remedies is NULL while they are being looked for. */
static void
add_remedies (IcnRows *rows, const GPtrArray *remedies)
{
  const gboolean printed = icn_rows_are_printed (rows);

  icn_rows_add_heading (rows, _ ("Ways out"));
  if (remedies == NULL)
    {
      icn_rows_add_note (
          rows, printed ? _ ("Add “ways-out=true” to list the changes that are proven to help.")
                        : _ ("Trying each remedy…"));
      return;
    }
  if (remedies->len == 0)
    icn_rows_add_note (rows, _ ("None of the usual remedies is proven to help here."));
  else
    icn_rows_add_note (
        rows,
        printed
            ? _ ("Each of these changes is proven deadlock-free on this network.")
            : _ (
                "Each of these changes is proven deadlock-free on this network. Click one to apply it."));
  icn_rows_add_field (rows, "ways_out", icn_data_empty_array ());
  for (guint i = 0; i < remedies->len; i++)
    {
      const IcnRemedy *remedy = remedies->pdata[i];
      GVariant *data = icn_data_object ("title", icn_data_string (remedy->title), "keys",
                                        icn_data_string (remedy->changes), NULL);

      ICN_ROWS_ADD (rows, .id = "ways_out[]", .data = data, .title = remedy->title,
                    .subtitle = remedy->price, .detail = remedy->changes,
                    .action = "win.apply-remedy", .parameter = g_variant_new_uint32 (i));
    }
}

static void
add_cycle (IcnRows *rows, const IcnSetup *setup, const GArray *cycle)
{
  icn_rows_add_heading (rows, _ ("The cycle of dependencies"));
  for (guint i = 0; i < MIN (cycle->len, ICN_MAX_LIST_ROWS); i++)
    {
      const IcnArc arc = { g_array_index (cycle, guint32, i),
                           g_array_index (cycle, guint32, (i + 1) % cycle->len) };
      g_autofree char *sentence = icn_verdict_words_dependency (setup, arc);

      ICN_ROWS_ADD (rows, .title = sentence, .action = "win.select",
                    .parameter = icn_rows_wrap_target (icn_dependency_to_target (arc)));
    }
  icn_rows_add_more (rows, cycle->len, ICN_MAX_LIST_ROWS);
}

/* Takes ownership of @title. */
static void
add_pair_row (IcnRows *rows, char *title, IcnArc pair)
{
  ICN_ROWS_ADD (rows, .title = title, .action = "win.choose-pair",
                .parameter = g_variant_new ("(uu)", pair.from, pair.to));
  g_free (title);
}

static void
add_reach (IcnRows *rows, const IcnVerdict *verdict, const IcnSetup *setup)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);

  if (reach->dead_end != NULL || reach->loop != NULL)
    icn_rows_add_heading (rows, _ ("Dead ends and loops"));
  else if (reach->n_unreachable_pairs == 0)
    icn_rows_take_note (rows, icn_verdict_words_losses (verdict));
  for (IcnStray stray = ICN_STRAY_DEAD_END; stray <= ICN_STRAY_LOOP; stray++)
    {
      IcnArc pair = { 0, 0 };
      char *sentence = count_strays (verdict, setup, stray, &pair);

      if (sentence != NULL)
        add_pair_row (rows, sentence, pair);
    }
  if (reach->n_unreachable_pairs == 0)
    return;
  icn_rows_add_heading (rows, _ ("Pairs with no route"));
  icn_rows_take_note (rows, icn_verdict_words_lost_pairs (verdict));

  /* Each source has one row. A click on it shows the first destination that has no route. */
  const GArray *pairs = reach->unreachable_pairs;
  guint n_listed = 0;

  for (guint n_rows = 0; n_listed < pairs->len && n_rows < ICN_MAX_LIST_ROWS; n_rows++)
    {
      const IcnArc first = g_array_index (pairs, IcnArc, n_listed);
      g_autofree char *source = icn_words_terminal (setup, first.from);
      g_autoptr (GString) others = g_string_new (NULL);

      for (; n_listed < pairs->len && g_array_index (pairs, IcnArc, n_listed).from == first.from;
           n_listed++)
        {
          g_autofree char *destination =
              icn_words_terminal (setup, g_array_index (pairs, IcnArc, n_listed).to);

          g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "", destination);
        }
      add_pair_row (rows, g_strdup_printf (_ ("From %s to %s"), source, others->str), first);
    }
  if (n_listed < reach->n_unreachable_pairs)
    icn_rows_add_note (rows, _ ("The other pairs are not listed."));
}

void
icn_rows_add_verdict (IcnRows *rows, IcnResults *results, const GPtrArray *remedies)
{
  const IcnSetup *setup = icn_results_get_setup (results);
  const IcnVerdict *verdict = icn_results_get (results, &icn_result_verdict, NULL);
  const IcnMeasureQuery query = { .results = results, .focus = ICN_NO_FOCUS };
  g_autofree char *headline = icn_headline_words_title (verdict, setup);
  g_autofree char *reason = explain_verdict (verdict, setup);

  icn_rows_set_string (rows, "verdict", icn_measure_find ("verdict")->words[verdict->kind].id);
  icn_rows_set_string (rows, "headline", headline);
  icn_rows_set_string (rows, "reason", reason);
  icn_rows_add_heading (rows, headline);
  icn_rows_add_note (rows, reason);
  icn_rows_take_note (rows, describe_absorbing (verdict));
  if (verdict->kind != ICN_VERDICT_FREE && (verdict->dependencies != NULL || remedies != NULL))
    add_remedies (rows, remedies);
  if (icn_verdict_get_reach (verdict) != NULL)
    add_reach (rows, verdict, setup);
  else
    icn_rows_take_note (rows, icn_verdict_words_losses (verdict));
  if (verdict->kind == ICN_VERDICT_FREE && verdict->strands_packets)
    add_remedies (rows, remedies);
  if (icn_verdict_get_cycle (verdict) != NULL)
    add_cycle (rows, setup, icn_verdict_get_cycle (verdict));
  if (verdict->dependencies == NULL && !icn_rows_are_printed (rows))
    return;
  icn_rows_add_heading (rows, _ ("Dependency graph"));
  icn_rows_add_measure (rows, "", icn_measure_find ("channels"), &query);
  icn_rows_add_measure (rows, "", icn_measure_find ("dependencies"), &query);
}

static void
fill (IcnRows *rows, const IcnWorkspace *workspace)
{
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  const IcnVerdict *verdict = icn_analyzer_get_verdict (analyzer);

  if (icn_rows_add_refusal (rows, icn_workspace_get_setup (workspace), ICN_RESULT_VERDICT))
    return;
  if (verdict == NULL)
    icn_rows_add_note (rows, _ ("Checking for deadlock…"));
  else
    icn_rows_add_verdict (rows, icn_analyzer_get_results (analyzer),
                          verdict->dependencies != NULL ? icn_analyzer_get_remedies (analyzer)
                                                        : NULL);
}

const IcnPanelKind icn_panel_verdict = { .id = "verdict", .title = N_ ("Verdict"), .fill = fill };
