/* The typed value of a row, for JSON. It is a floating GVariant: a double, a boolean, a string, an
 * array, or a dictionary for an object. NULL and a number that is not finite both stand for null.
 */
#pragma once

#include <glib.h>

#define icn_data_number g_variant_new_double
#define icn_data_boolean g_variant_new_boolean

/* Returns a number, or null for ICN_NONE. */
GVariant *icn_data_index (guint32 index);

/* Returns NULL for NULL. */
GVariant *icn_data_string (const char *text);

/* Returns an array of @numbers (guint32), in which ICN_NONE is null. */
GVariant *icn_data_numbers (const GArray *numbers);

/* The start of an array, to which rows whose id ends in "[]" add. */
GVariant *icn_data_empty_array (void);

/* Takes a name and a value for each field, and then NULL. It sinks the values. */
GVariant *icn_data_object (const char *first_name, ...) G_GNUC_NULL_TERMINATED;
