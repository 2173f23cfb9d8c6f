/* The Verdict page: why the routing is safe or not, the ways out, and the pairs that have no route.
 */

#include "app/panels/icn-panel.h"
#include "figure/words/icn-headline-words.h"
#include "figure/words/icn-stray-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"

static void
add_sentence (IcnCards *cards, char *sentence)
{
  icn_cards_add_note (cards, sentence);
  g_free (sentence);
}

static void
add_remedies (IcnCards *cards, const GPtrArray *remedies)
{
  icn_cards_add_heading (cards, _ ("Ways out"));
  icn_cards_add_note (cards, remedies == NULL ? _ ("Trying each remedy…")
                             : remedies->len == 0
                                 ? _ ("None of the usual remedies is proven to help here.")
                                 : _ ("Each is proven deadlock-free here. Click one to apply it."));
  for (guint i = 0; remedies != NULL && i < remedies->len; i++)
    {
      const IcnRemedy *remedy = remedies->pdata[i];

      icn_cards_add_row (cards, &(IcnCardRow){ .title = remedy->title,
                                               .subtitle = remedy->price,
                                               .tooltip = remedy->changes,
                                               .action = "win.apply-remedy",
                                               .parameter = g_variant_new_uint32 (i) });
    }
}

static void
add_cycle (IcnCards *cards, const IcnSetup *setup, const GArray *cycle)
{
  icn_cards_add_heading (cards, _ ("The cycle"));
  for (guint i = 0; i < MIN (cycle->len, ICN_CARDS_MAX_ROWS); i++)
    {
      const IcnArc arc = { g_array_index (cycle, guint32, i),
                           g_array_index (cycle, guint32, (i + 1) % cycle->len) };
      g_autofree char *sentence = icn_verdict_words_dependency (setup, arc);

      icn_cards_add_row (
          cards, &(IcnCardRow){ .title = sentence,
                                .action = "win.select",
                                .parameter = g_variant_new ("(uut)", ICN_TARGET_DEPENDENCY, 0,
                                                            icn_dependency_to_target (arc).id) });
    }
  icn_cards_add_remainder (cards, cycle->len);
}

/* Takes @title. */
static void
add_pair_row (IcnCards *cards, char *title, IcnArc pair)
{
  icn_cards_add_row (cards,
                     &(IcnCardRow){ .title = title,
                                    .action = "win.choose-pair",
                                    .parameter = g_variant_new ("(uu)", pair.from, pair.to) });
  g_free (title);
}

static void
add_reach (IcnCards *cards, const IcnVerdict *verdict, const IcnSetup *setup)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);

  if (reach->dead_end != NULL || reach->loop != NULL)
    icn_cards_add_heading (cards, _ ("Routes that stray"));
  for (IcnStray stray = ICN_STRAY_DEAD_END; stray <= ICN_STRAY_LOOP; stray++)
    {
      IcnArc pair = { 0, 0 };
      char *sentence = icn_stray_words_count (verdict, setup, stray, &pair);

      if (sentence != NULL)
        add_pair_row (cards, sentence, pair);
    }
  if (reach->n_unreachable_pairs == 0)
    return;
  icn_cards_add_heading (cards, _ ("Lost pairs"));
  add_sentence (cards, icn_verdict_words_lost_pairs (verdict));

  /* One row for each source, which shows its first lost destination. */
  const GArray *pairs = reach->unreachable_pairs;
  guint n_listed = 0;

  for (guint n_rows = 0; n_listed < pairs->len && n_rows < ICN_CARDS_MAX_ROWS; n_rows++)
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
      add_pair_row (cards, g_strdup_printf (_ ("From %s to %s"), source, others->str), first);
    }
  if (n_listed < reach->n_unreachable_pairs)
    icn_cards_add_note (cards, _ ("The others are not listed."));
}

void
icn_verdict_fill (IcnCards *cards, const IcnWorkspace *workspace)
{
  const IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  const IcnVerdict *verdict = icn_analyzer_get_verdict (analyzer);
  const IcnSetup *setup = icn_workspace_get_setup (workspace);

  if (icn_panel_add_refusal (cards, setup, ICN_RESULT_VERDICT))
    return;
  if (verdict == NULL)
    {
      icn_cards_add_note (cards, _ ("Checking for deadlock…"));
      return;
    }

  g_autofree char *title = icn_headline_words_title (verdict, setup);

  icn_cards_add_heading (cards, title);
  add_sentence (cards, icn_verdict_words_reason (verdict, setup));
  add_sentence (cards, icn_verdict_words_absorbing (verdict));
  if (verdict->dependencies == NULL || icn_verdict_get_reach (verdict) == NULL)
    return;
  if (verdict->kind != ICN_VERDICT_FREE)
    add_remedies (cards, icn_analyzer_get_remedies (analyzer));
  add_reach (cards, verdict, setup);
  if (verdict->kind == ICN_VERDICT_FREE && verdict->strands_packets)
    add_remedies (cards, icn_analyzer_get_remedies (analyzer));
  if (icn_verdict_get_cycle (verdict) != NULL)
    add_cycle (cards, setup, icn_verdict_get_cycle (verdict));
  icn_cards_add_heading (cards, _ ("Dependency graph"));
  icn_cards_add_count (cards, _ ("Channels"), _ ("Router-to-router VCs in use"),
                       verdict->dependencies->n_channels);
  icn_cards_add_count (cards, _ ("Dependencies"),
                       _ ("Pairs of those, of which a packet in one can wait for the other"),
                       verdict->dependencies->n_dependencies);
}
