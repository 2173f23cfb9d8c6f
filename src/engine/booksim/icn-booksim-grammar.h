/* The grammar of BookSim's configurations: "key = value;", with arguments in parentheses and lists
 * in braces. */

#pragma once

#include "engine/base/icn-base.h"

typedef struct
{
  char *key; /* in lower case */
  char *value;
  guint line;     /* 0 for a command-line argument */
  gboolean ended; /* it ends in a semicolon, which one dialect leaves out */
} IcnBooksimSetting;

/* Returns a new array with an IcnBooksimSetting for each assignment, in the order of the file.
 * Returns NULL with an error that names the file and the line. */
GArray *icn_booksim_read_settings (const char *path, GError **error);

/* Appends @word, a "key=value" argument from the command line. */
gboolean icn_booksim_add_setting (GArray *settings, const char *word, GError **error);

/* Returns a new string of the form "key = value (line N)". */
char *icn_booksim_cite_setting (const IcnBooksimSetting *setting);

/* Returns a new list of the items: "{a,{b,c}}" gives "a" and "{b,c}". Text that is not a list is
 * one item, and empty text has none. As in BookSim, a list that directly follows another is
 * lost. */
GStrv icn_booksim_split_list (const char *text);

/* Returns a copy of the name in "name(arguments)". Sets *@arguments to the result of
 * icn_booksim_split_list() for the text in parentheses. */
char *icn_booksim_split_call (const char *text, GStrv *arguments);
