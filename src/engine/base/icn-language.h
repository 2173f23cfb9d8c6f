/* The user's language: finding its messages, and joining its sentences. */
#pragma once

#include "engine/base/icn-base.h"

/* Sets the locale and the text domain. The messages are those installed, or those in the folder
 * that the variable ICN_LOCALE_DIR names. */
void icn_language_init (void);

/* Returns what goes between @text and a sentence after it: a space, or nothing if @text is empty
 * or ends in a full-width mark, which has its own. */
const char *icn_language_get_gap (const char *text);

/* Appends that gap to @text, and returns @text. */
GString *icn_language_append_gap (GString *text);

/* Returns @count @sentences as one text. Those that are NULL or empty are left out. */
char *icn_language_join (const char *const *sentences, gsize count);
#define ICN_JOIN_SENTENCES(...)                                                                    \
  icn_language_join ((const char *const[]){ __VA_ARGS__ },                                         \
                     sizeof ((const char *const[]){ __VA_ARGS__ }) / sizeof (const char *))

/* Returns @title, ended as a sentence, and then @sentences, which may be empty. */
char *icn_language_lead (const char *title, const char *sentences);
