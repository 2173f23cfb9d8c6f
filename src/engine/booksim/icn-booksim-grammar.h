/* The grammar of BookSim's configurations: "key = value;", with arguments in parentheses and lists
 * in braces. */

#pragma once

#include "engine/base/icn-base.h"

typedef struct
{
  char *key; /* in lower case */
  char *value;
  guint line;     /* 0 for a word of the command line */
  gboolean ended; /* by a semicolon, which one dialect leaves out */
} IcnBooksimSetting;

/* Returns the IcnBooksimSetting of each assignment, in the order of the file. An error names the
 * file and the line. */
GArray *icn_booksim_read_settings (const char *path, GError **error);

/* Appends a "key=value" @word of the command line. */
gboolean icn_booksim_add_setting (GArray *settings, const char *word, GError **error);

/* Returns "key = value (line N)". */
char *icn_booksim_cite_setting (const IcnBooksimSetting *setting);

/* Returns the items of "{a,{b,c}}", which are "a" and "{b,c}". Any other text is one item, and none
 * if it is empty. As in BookSim, a list that stands after another is lost. */
GStrv icn_booksim_split_list (const char *text);

/* Returns the name of "name(arguments)", and in *@arguments what icn_booksim_split_list() makes of
 * the rest. */
char *icn_booksim_split_call (const char *text, GStrv *arguments);
