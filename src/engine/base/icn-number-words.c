#include "engine/base/icn-number-words.h"

#include <math.h>

char *
icn_number_words_decimal (double number, int decimals)
{
  if (isnan (number))
    return g_strdup ("—");
  if (fabs (number) >= 1e15)
    return g_strdup_printf ("%.3g", number);
  /* Rounding errors can make a sum of fractions miss a whole number slightly. */
  return g_strdup_printf ("%.*f", fabs (number - round (number)) < 1e-9 ? 0 : decimals, number);
}

char *
icn_number_words_share (double share)
{
  if (share > 0.99 && share < 1)
    return g_strdup_printf ("%.1f%%", fmin (100 * share, 99.9));
  return g_strdup_printf (share < 0.1 ? "%.2g%%" : "%.0f%%", 100 * share);
}

char *
icn_number_words_interval (double value, double half_width, int decimals)
{
  if (!isfinite (value))
    return icn_number_words_decimal (NAN, 0);
  return isnan (half_width)
             ? g_strdup_printf ("%.*f", decimals, value)
             : g_strdup_printf ("%.*f ± %.*f", decimals, value, decimals, half_width);
}
