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

/* Returns an empty array. Rows whose id ends in "[]" add elements to it. */
GVariant *icn_data_empty_array (void);

/* The arguments are a name and a value for each field, and then NULL. The values are sunk. */
GVariant *icn_data_object (const char *first_name, ...) G_GNUC_NULL_TERMINATED;
