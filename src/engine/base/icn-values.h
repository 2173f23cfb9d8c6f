/* A map from keys to text values, which records where each was written. It holds a scenario. */
#pragma once

#include "engine/base/icn-param.h"

typedef struct IcnValues IcnValues;

IcnValues *icn_values_new (void);
IcnValues *icn_values_copy (const IcnValues *self);
void icn_values_free (IcnValues *self);

/* Sets @key, or removes it if @text is NULL. */
void icn_values_set (IcnValues *self, const char *key, const char *text);

/* Like icn_values_set() for a key that is already set, but keeps its origin and notes. */
void icn_values_rewrite (IcnValues *self, const char *key, const char *text);
/* Records where a key that is set came from ("file.icn:12"), and the comment above it there. */
void icn_values_annotate (IcnValues *self, const char *key, const char *origin,
                          const char *comment);

/* A sentence that explains how the values were derived from another program's file. */
typedef struct
{
  char *key; /* setting this key removes the note; NULL for a permanent note */
  char *text;
  gboolean warns; /* the model differs from the one that the file asks for */
} IcnNote;

void icn_values_add_note (IcnValues *self, const char *key, const char *text, gboolean warns);

/* Returns note number @index, or NULL after the last. */
const IcnNote *icn_values_get_note (const IcnValues *self, guint index);

/* Records the @paths that the scenario's file names outside its own folder, and that the user has
 * not approved. Such a file is read, but is not copied into anything that may be shared. */
void icn_values_set_unapproved (IcnValues *self, const char *const *paths);
gboolean icn_values_is_unapproved (const IcnValues *self, const char *path);

/* The version of the file format that the values were written for, or 0 for the current one. */
void icn_values_set_old_format (IcnValues *self, guint format);
guint icn_values_get_old_format (const IcnValues *self);

/* Returns NULL where the key is not set. */
const char *icn_values_lookup (const IcnValues *self, const char *key);
const char *icn_values_get_origin (const IcnValues *self, const char *key);
const char *icn_values_get_comment (const IcnValues *self, const char *key);

/* Returns key number @index in the order of setting, or NULL after the last. */
const char *icn_values_get_key (const IcnValues *self, guint index);

/* Whether both set the same keys to the same text. The keys in @ignored are not compared. It is a
 * NULL-terminated list, or NULL. */
gboolean icn_values_equal (const IcnValues *a, const IcnValues *b, const char *const *ignored);

/* Checks the value of @param, if it is set, and rewrites it in the standard spelling. The value
 * "auto" removes a key that has no fixed default. */
gboolean icn_values_check (IcnValues *self, const IcnParam *param, GError **error);

/* These give the value of a checked key, or else its default. */
const char *icn_values_get_text (const IcnValues *self, const IcnParam *param);
guint icn_values_get_integer (const IcnValues *self, const IcnParam *param);
double icn_values_get_real (const IcnValues *self, const IcnParam *param);
gboolean icn_values_get_boolean (const IcnValues *self, const IcnParam *param);
guint icn_values_get_choice (const IcnValues *self, const IcnParam *param);

/* Returns the numbers (guint) of a size or list. */
GArray *icn_values_copy_numbers (const IcnValues *self, const IcnParam *param);

/* Like icn_error_blame(), but the message also gives the file and line where @key was set. */
gboolean icn_values_blame (const IcnValues *self, const char *key, GError **error);

/* Sets *@error to a message about @key, with its location and name. Returns FALSE. */
gboolean icn_values_refuse (const IcnValues *self, const char *key, GError **error,
                            const char *format, ...) G_GNUC_PRINTF (4, 5);

/* Sets @pairs such as "routing=dor vcs=auto", where "auto" removes a key. The text is not checked,
 * so it must come from the program and not from the user. */
void icn_values_set_pairs (IcnValues *self, const char *pairs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnValues, icn_values_free)
