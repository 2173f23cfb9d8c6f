#include "session/panels/icn-verdict-summary.h"

#include "engine/verdict/icn-headline-words.h"
#include "figure/words/icn-verdict-words.h"

static const char *
name_details (gboolean free, gboolean loses_packets, gboolean in_doubt)
{
  if (!free)
    return _ ("Ways Out");
  if (loses_packets)
    return _ ("See Which");
  return in_doubt ? _ ("See Why") : _ ("See the Proof");
}

IcnVerdictSummary
icn_verdict_summarize (const IcnVerdict *verdict, const IcnSetup *setup)
{
  if (verdict == NULL)
    return (IcnVerdictSummary){ .title = g_strdup (_ ("No verdict")),
                                .gist =
                                    g_strdup (_ ("The file’s routing or network is not modelled.")),
                                .look = "doubtful",
                                .details_label = _ ("See Why"),
                                .details_target = "verdict" };

  IcnVerdictSummary summary = { .title = icn_headline_words_title (verdict, setup),
                                .gist = icn_verdict_words_gist (verdict),
                                .losses = icn_verdict_words_losses (verdict),
                                .look =
                                    verdict->kind == ICN_VERDICT_DEADLOCKS ? "risky" : "doubtful",
                                .has_witness = verdict->witness != NULL,
                                .details_target = "verdict" };
  const gboolean free = verdict->kind == ICN_VERDICT_FREE;
  const gboolean in_doubt = summary.losses != NULL || verdict->origin == ICN_ORIGIN_SUBSTITUTE
                            || icn_verdict_leaves_out_pinned_packets (verdict, setup);

  if (verdict->dependencies != NULL)
    summary.details_label = name_details (free, summary.losses != NULL, in_doubt);
  if (free && !in_doubt)
    {
      summary.look = "safe";
      summary.details_target = "proof";
    }
  return summary;
}

void
icn_verdict_summary_clear (IcnVerdictSummary *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->gist, g_free);
  g_clear_pointer (&self->losses, g_free);
}
