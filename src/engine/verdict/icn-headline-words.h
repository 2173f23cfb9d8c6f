/* The headline of a verdict on deadlock, which also says what the verdict is about and what it
 * leaves out. @setup is the verdict's own scenario, or one that differs only in its traffic. */

#pragma once

#include "engine/verdict/icn-verdict.h"

/* "Deadlock-free (pinned packets are outside the proof)" */
char *icn_headline_words_title (const IcnVerdict *verdict, const IcnSetup *setup);

/* Explains in whole sentences what the title has in parentheses. Returns "" if it has none. */
char *icn_headline_words_explain (const IcnVerdict *verdict, const IcnSetup *setup);

/* Whether the title says more than the kind of the verdict. */
gboolean icn_headline_words_is_qualified (const IcnVerdict *verdict, const IcnSetup *setup);
