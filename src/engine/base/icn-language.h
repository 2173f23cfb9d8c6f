/* The user's language: finding its messages, and joining its sentences. */
#pragma once

#include "engine/base/icn-base.h"

/* Sets the text domain, and the locale for everything except numbers. Translations come from the
 * folder named by the environment variable ICN_LOCALE_DIR, or else from the installed ones. */
void icn_language_init (void);

/* Appends the space that separates @text from the next sentence, and returns @text. No space is
 * needed if @text is empty or ends in a full-width punctuation mark. */
GString *icn_language_append_gap (GString *text);

/* Joins @count @sentences into one text, leaving out any that are NULL or empty. */
char *icn_language_join (const char *const *sentences, gsize count);
#define ICN_JOIN_SENTENCES(...)                                                                    \
  icn_language_join ((const char *const[]){ __VA_ARGS__ },                                         \
                     sizeof ((const char *const[]){ __VA_ARGS__ }) / sizeof (const char *))

/* Returns @title with a full stop, followed by @sentences, which may be empty. */
char *icn_language_lead (const char *title, const char *sentences);
