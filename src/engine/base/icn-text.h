/* Reads and writes text files, normalises typed text, and suggests corrections to names. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns the bytes of a file, followed by a NUL. Refuses a file larger than ICN_MAX_FILE_MB. */
GBytes *icn_text_load_bytes (const char *path, GError **error);

/* Returns a UTF-8 file of up to @limit_mb, with "\n" for each line end and no byte-order mark. */
char *icn_text_load_within (const char *path, int limit_mb, GError **error);

/* Returns the lines of @text, without their line ends. Refuses more than @max_lines, with an error
 * that gives @name as the file's name. */
GStrv icn_text_split_lines (const char *text, const char *name, int max_lines, GError **error);

/* Returns the lines of a UTF-8 file, without a byte-order mark. Refuses more than @max_lines. */
GStrv icn_text_load_few_lines (const char *path, int max_lines, GError **error);

/* The same, with ICN_MAX_LINES. */
GStrv icn_text_load_lines (const char *path, GError **error);

/* Returns those lines as one text, with "\n" between them. */
char *icn_text_load (const char *path, GError **error);

/* Returns the number of the first line where the regular expression @pattern matches the bytes of
 * @text, ignoring case. Lines are numbered from 1, and 0 means that there is no match. */
guint icn_text_find_line (const char *text, const char *pattern);

/* Refuses a file of @n_bytes if it would be too large to read back. */
gboolean icn_text_check_size (gsize n_bytes, GError **error);

/* Refuses a @text that is too large to read back, or is not UTF-8. */
gboolean icn_text_check_readable (const char *text, GError **error);

/* Replaces the file that @path leads to atomically, so a failure leaves the old file intact. A pipe
 * or a device is written to directly, and is not replaced. */
gboolean icn_text_save (const char *path, const char *contents, gsize length, GError **error);

/* Word processors and input methods insert special dashes, arrows, spaces, full-width characters
 * and Chinese punctuation. Returns @text with those replaced by ASCII. */
char *icn_text_simplify (const char *text);
gunichar icn_text_simplify_character (gunichar c);

/* Returns @pair with its key and the following "=" or ":" simplified. The value is unchanged, and
 * so is text that does not begin with a key. */
char *icn_text_simplify_key (const char *pair);

/* Returns @name in the form used for comparing: simplified, trimmed, in lower case, and with
 * hyphens in place of underscores. */
char *icn_text_fold_name (const char *name);

/* Returns " Did you mean “NAME”?" with the nearest of @names, to follow a sentence. Returns "" if
 * more than half of @typed would have to change. */
char *icn_text_suggest (const char *typed, const char *const *names);

/* Returns @text cut to a length that suits a message, as valid UTF-8 with its control characters
 * made visible. */
char *icn_text_excerpt (const char *text);

/* Appends @text as one quoted cell of a CSV file, which no spreadsheet takes for a formula. */
void icn_text_append_cell (GString *row, const char *text);

/* Appends one line of @text, escaped, with spaces for the characters that XML cannot hold. */
void icn_text_append_xml (GString *xml, const char *text);

/* Like strcmp(), but ignores case and compares runs of digits as numbers, in any locale. */
int icn_text_compare_naturally (const char *a, const char *b);

/* As strcmp(), for sorting a GPtrArray of strings. */
int icn_text_compare_items (gconstpointer a, gconstpointer b);
