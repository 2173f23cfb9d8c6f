/* Text files, and help with mistyped names. */
#pragma once

#include "engine/base/icn-base.h"

/* Returns the bytes of a file, with a NUL after them. Refuses one past ICN_MAX_FILE_MB. */
GBytes *icn_text_load_bytes (const char *path, GError **error);

/* Returns a UTF-8 file of up to @limit_mb, with "\n" for each line end and no byte-order mark. */
char *icn_text_load_within (const char *path, int limit_mb, GError **error);

/* Returns the lines of @text, without their line ends. Refuses more than @max_lines, in the @name
 * of their file. */
GStrv icn_text_split_lines (const char *text, const char *name, int max_lines, GError **error);

/* Returns up to @max_lines of a UTF-8 file, without a byte-order mark. */
GStrv icn_text_load_few_lines (const char *path, int max_lines, GError **error);

/* The same, with ICN_MAX_LINES. */
GStrv icn_text_load_lines (const char *path, GError **error);

/* Returns those lines as one text, with "\n" between them. */
char *icn_text_load (const char *path, GError **error);

/* Returns the line, from 1, where the regular expression @pattern first matches the bytes of @text
 * in any letter case; or 0. */
guint icn_text_find_line (const char *text, const char *pattern);

/* Refuses to write @n_bytes that would be too many to read back. */
gboolean icn_text_check_size (gsize n_bytes, GError **error);

/* The same for @text, which is refused too if it is not UTF-8. */
gboolean icn_text_check_readable (const char *text, GError **error);

/* Replaces the file that @path leads to in one step: a failure leaves the earlier file whole. A
 * pipe or a device is written to, and stays what it is. */
gboolean icn_text_save (const char *path, const char *contents, gsize length, GError **error);

/* Returns @text with ASCII for the dashes, arrows, spaces, full-width characters and Chinese
 * punctuation that word processors and input methods put in. */
char *icn_text_simplify (const char *text);
gunichar icn_text_simplify_character (gunichar c);

/* Returns @pair with its key and the "=" or ":" after it simplified, and its value as it is. Text
 * that does not begin with a key stays as it is. */
char *icn_text_simplify_key (const char *pair);

/* Returns a name as it is compared: simplified, trimmed, in lower case, with hyphens for
 * underscores. */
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

/* As strcmp(), but in any case, and runs of digits compare as numbers. No locale changes it. */
int icn_text_compare_naturally (const char *a, const char *b);

/* As strcmp(), for sorting a GPtrArray of strings. */
int icn_text_compare_items (gconstpointer a, gconstpointer b);
