/* Numbers as people type them: 0.3, 0,3, 30%, 3/10, 2^20, 64 KiB. */
#pragma once

#include "engine/base/icn-base.h"

/* A regular expression for a number such as 1,500, whose comma may group thousands or be a decimal
 * comma. Its two groups are the digits before and after the comma. */
#define ICN_AMBIGUOUS_NUMBER "(?<![\\d.,])([1-9]\\d{0,2}),(\\d{3})(?!\\d|[.,]\\d)"

/* Matches a list such as 1,024. Its comma could separate two numbers, but nobody would pad the
 * second number with zeros. */
#define ICN_PADDED_THOUSANDS "\\d,0\\d\\d(?!\\d)"

/* Matches the end of 7@1,500, which could mean cycle 1500, or cycle 1 followed by router 500. */
#define ICN_AMBIGUOUS_CYCLE "([@＠][1-9]\\d{0,2})[,，](\\d{3})(?= *([,，;]|$))"

typedef enum
{
  ICN_NUMBER_WHOLE,
  ICN_NUMBER_REAL,
  ICN_NUMBER_SHARE, /* at most 1, so that a comma in it is always a decimal comma */
} IcnNumberKind;

/* Returns the number in @text, converted to @unit, which is untranslated and may be NULL. Returns
 * NAN with an error if @text is not a number of this @kind, or can be read in two ways. */
double icn_number_parse (const char *text, IcnNumberKind kind, const char *unit, GError **error);

/* Refuses a @text that matches ICN_AMBIGUOUS_NUMBER. @text comes from icn_text_simplify(). */
gboolean icn_number_check_comma (const char *text, GError **error);

/* Sets an error that shows the two readings of @text, and returns FALSE. */
gboolean icn_number_refuse_readings (const char *text, const char *one, const char *other,
                                     GError **error);

/* Sets an error that says that @text seems to have a thousands separator, and returns FALSE. */
gboolean icn_number_refuse_grouping (const char *text, GError **error);
