/* The keys that a sweep varies, as in "routing=dor,o1turn vcs=2,4". */
#pragma once

#include "engine/scenario/icn-setup.h"

#define ICN_MAX_CURVES 1000
#define ICN_MAX_LISTED_LOADS 1000

typedef struct
{
  const IcnParam *param;
  GStrv texts; /* an empty one stands for the key's default */
} IcnVariation;

/* Returns IcnVariation pointers. Values are separated by semicolons if there are any, and otherwise
 * by commas. They are checked only when a scenario is built with them. */
GPtrArray *icn_variations_parse (const char *text, GError **error);

/* Refuses a simplified @list of values for @param if its commas may be part of its numbers, as in
 * load=0,1,0,2 or port-price=1,500. */
gboolean icn_variation_check_commas (const IcnParam *param, const char *list, GError **error);

/* Whether a key can change what a sweep measures. */
gboolean icn_variation_suits (const IcnKey *key);

/* Returns values of a key that are worth trying, including its current value: the choices that
 * fit, or numbers on both sides of the current one. An empty value stands for the default. */
GStrv icn_variation_suggest (const IcnSetup *setup, const IcnParam *param);
