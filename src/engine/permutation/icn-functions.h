/* The interconnection functions of the textbooks, and compositions of them. */

#pragma once

#include "engine/base/icn-base.h"

#define ICN_MAX_FUNCTIONS 32

typedef enum
{
  ICN_FUNCTION_IDENTITY,
  ICN_FUNCTION_PM2,   /* adds or subtracts 2^index */
  ICN_FUNCTION_SHIFT, /* adds or subtracts index */
  ICN_FUNCTION_CUBE,  /* flips bit index; this and the rest need a power of two */
  ICN_FUNCTION_SHUFFLE,
  ICN_FUNCTION_BUTTERFLY,
  ICN_FUNCTION_REVERSAL,
  ICN_FUNCTION_COMPLEMENT,
} IcnFunctionKind;

typedef struct
{
  IcnFunctionKind kind;
  guint index;
  gboolean inverse; /* the function subtracts, or rotates to the right */
  guint n_times;
} IcnFunction;

guint32 icn_function_apply (const IcnFunction *self, guint n_terminals, guint32 address);

/* Returns a new array of the IcnFunction values in @text, in the order in which they act, or NULL
 * on error. g acts first in "f(g(x))", "f ∘ g" and "f g"; f acts first in "f then g" and "f, g".
 * @text is in lower case, with no subscripts. If the functions are applied to one address, as in
 * "f(13)", *@argument is set to a copy of that address. */
GArray *icn_functions_parse (const char *text, guint n_terminals, char **argument, GError **error);
