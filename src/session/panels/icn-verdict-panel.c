/* The Verdict page: why the routing is safe or not, the ways out, and the pairs that have no route.
 */

#include "engine/verdict/icn-headline-words.h"
#include "figure/words/icn-stray-words.h"
#include "figure/words/icn-verdict-words.h"
#include "figure/words/icn-words.h"
#include "session/panels/icn-panels.h"

static void
add_sentence (IcnRows *rows, char *sentence)
{
  icn_rows_add_note (rows, sentence);
  g_free (sentence);
}

static void
add_remedies (IcnRows *rows, const GPtrArray *remedies)
{
  icn_rows_add_heading (rows, _ ("Ways out"));
  icn_rows_add_note (rows, remedies == NULL ? _ ("Trying each remedy…")
                           : remedies->len == 0
                               ? _ ("None of the usual remedies is proven to help here.")
                               : _ ("Each is proven deadlock-free here. Click one to apply it."));
  for (guint i = 0; remedies != NULL && i < remedies->len; i++)
    {
      const IcnRemedy *remedy = remedies->pdata[i];

      icn_rows_add (rows, &(IcnRow){ .title = remedy->title,
                                     .subtitle = remedy->price,
                                     .tooltip = remedy->changes,
                                     .action = "win.apply-remedy",
                                     .parameter = g_variant_new_uint32 (i) });
    }
}

static void
add_cycle (IcnRows *rows, const IcnSetup *setup, const GArray *cycle)
{
  icn_rows_add_heading (rows, _ ("The cycle"));
  for (guint i = 0; i < MIN (cycle->len, ICN_MAX_LIST_ROWS); i++)
    {
      const IcnArc arc = { g_array_index (cycle, guint32, i),
                           g_array_index (cycle, guint32, (i + 1) % cycle->len) };
      g_autofree char *sentence = icn_verdict_words_dependency (setup, arc);

      icn_rows_add (rows,
                    &(IcnRow){ .title = sentence,
                               .action = "win.select",
                               .parameter = g_variant_new ("(uut)", ICN_TARGET_DEPENDENCY, 0,
                                                           icn_dependency_to_target (arc).id) });
    }
  icn_rows_add_more (rows, cycle->len, ICN_MAX_LIST_ROWS);
}

/* Takes @title. */
static void
add_pair_row (IcnRows *rows, char *title, IcnArc pair)
{
  icn_rows_add (rows, &(IcnRow){ .title = title,
                                 .action = "win.choose-pair",
                                 .parameter = g_variant_new ("(uu)", pair.from, pair.to) });
  g_free (title);
}

static void
add_reach (IcnRows *rows, const IcnVerdict *verdict, const IcnSetup *setup)
{
  const IcnDependencies *reach = icn_verdict_get_reach (verdict);

  if (reach->dead_end != NULL || reach->loop != NULL)
    icn_rows_add_heading (rows, _ ("Routes that stray"));
  for (IcnStray stray = ICN_STRAY_DEAD_END; stray <= ICN_STRAY_LOOP; stray++)
    {
      IcnArc pair = { 0, 0 };
      char *sentence = icn_stray_words_count (verdict, setup, stray, &pair);

      if (sentence != NULL)
        add_pair_row (rows, sentence, pair);
    }
  if (reach->n_unreachable_pairs == 0)
    return;
  icn_rows_add_heading (rows, _ ("Lost pairs"));
  add_sentence (rows, icn_verdict_words_lost_pairs (verdict));

  /* One row for each source, which shows its first lost destination. */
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
    icn_rows_add_note (rows, _ ("The others are not listed."));
}

static void
fill (IcnRows *rows, const IcnWorkspace *workspace)
{
  IcnAnalyzer *analyzer = icn_workspace_get_analyzer (workspace);
  const IcnVerdict *verdict = icn_analyzer_get_verdict (analyzer);
  const IcnSetup *setup = icn_workspace_get_setup (workspace);

  if (icn_rows_add_refusal (rows, setup, ICN_RESULT_VERDICT))
    return;
  if (verdict == NULL)
    {
      icn_rows_add_note (rows, _ ("Checking for deadlock…"));
      return;
    }

  g_autofree char *title = icn_headline_words_title (verdict, setup);

  icn_rows_add_heading (rows, title);
  add_sentence (rows, icn_verdict_words_reason (verdict, setup));
  add_sentence (rows, icn_verdict_words_absorbing (verdict));
  if (verdict->dependencies == NULL || icn_verdict_get_reach (verdict) == NULL)
    return;
  if (verdict->kind != ICN_VERDICT_FREE)
    add_remedies (rows, icn_analyzer_get_remedies (analyzer));
  add_reach (rows, verdict, setup);
  if (verdict->kind == ICN_VERDICT_FREE && verdict->strands_packets)
    add_remedies (rows, icn_analyzer_get_remedies (analyzer));
  if (icn_verdict_get_cycle (verdict) != NULL)
    add_cycle (rows, setup, icn_verdict_get_cycle (verdict));
  icn_rows_add_heading (rows, _ ("Dependency graph"));
  icn_rows_add_count (rows, NULL, _ ("Channels"), _ ("Router-to-router VCs in use"),
                      verdict->dependencies->n_channels);
  icn_rows_add_count (rows, NULL, _ ("Dependencies"),
                      _ ("Pairs of those, of which a packet in one can wait for the other"),
                      verdict->dependencies->n_dependencies);
}

const IcnPanelKind icn_panel_verdict = { .id = "verdict", .title = N_ ("Verdict"), .fill = fill };
