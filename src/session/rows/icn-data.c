#include "session/rows/icn-data.h"

#include <math.h>

#include "engine/network/icn-network.h"

GVariant *
icn_data_index (guint32 index)
{
  return icn_data_number (index != ICN_NONE ? (double) index : NAN);
}

GVariant *
icn_data_string (const char *text)
{
  return text != NULL ? g_variant_new_take_string (g_utf8_make_valid (text, -1)) : NULL;
}

GVariant *
icn_data_numbers (const GArray *numbers)
{
  g_autofree double *values = g_new (double, numbers->len);

  for (guint i = 0; i < numbers->len; i++)
    {
      const guint32 number = g_array_index (numbers, guint32, i);

      values[i] = number != ICN_NONE ? (double) number : NAN;
    }
  return g_variant_new_fixed_array (G_VARIANT_TYPE_DOUBLE, values, numbers->len, sizeof (double));
}

GVariant *
icn_data_empty_array (void)
{
  return g_variant_new_array (G_VARIANT_TYPE_VARIANT, NULL, 0);
}

GVariant *
icn_data_object (const char *first_name, ...)
{
  GVariantBuilder builder;
  va_list arguments;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  va_start (arguments, first_name);
  for (const char *name = first_name; name != NULL; name = va_arg (arguments, const char *))
    {
      GVariant *value = va_arg (arguments, GVariant *);

      g_variant_builder_add (&builder, "{sv}", name, value != NULL ? value : icn_data_number (NAN));
    }
  va_end (arguments);
  return g_variant_builder_end (&builder);
}
