/* The finite field of q = pⁿ elements, where p is a prime. An element is a polynomial over the
 * integers modulo p, and its coefficients are the base-p digits of its number. */

#pragma once

#include "engine/base/icn-base.h"

#define ICN_MAX_FIELD_ORDER 256

typedef struct
{
  guint order, prime;
  guint8 powers[ICN_MAX_FIELD_ORDER]; /* of a primitive element, from 0 to order − 2 */
  guint8 logarithms[ICN_MAX_FIELD_ORDER];
} IcnFiniteField;

/* Returns FALSE unless @order is a power of a prime. */
gboolean icn_finite_field_init (IcnFiniteField *self, guint order);

guint icn_finite_field_add (const IcnFiniteField *self, guint a, guint b);
guint icn_finite_field_multiply (const IcnFiniteField *self, guint a, guint b);
