/* The verdict on deadlock in brief, as the card under the form shows it. */
#pragma once

#include "engine/verdict/icn-verdict.h"

typedef struct
{
  char *title, *gist;
  char *losses;     /* a sentence on packets that never arrive, or NULL */
  const char *look; /* "safe", "doubtful" or "risky" */
  gboolean has_witness;

  /* The label of the button that leads to the details, or NULL if there are none. The button's
   * target is "proof" or "verdict". */
  const char *details_label, *details_target;
} IcnVerdictSummary;

/* @verdict is NULL if, and only if, @setup refuses to give one. */
IcnVerdictSummary icn_verdict_summarize (const IcnVerdict *verdict, const IcnSetup *setup);
void icn_verdict_summary_clear (IcnVerdictSummary *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnVerdictSummary, icn_verdict_summary_clear)
