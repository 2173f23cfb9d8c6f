#include "engine/base/icn-finite-field.h"

guint
icn_finite_field_add (const IcnFiniteField *self, guint a, guint b)
{
  guint sum = 0;

  for (guint weight = 1; weight < self->order; weight *= self->prime)
    sum += (a / weight + b / weight) % self->prime * weight;
  return sum;
}

guint
icn_finite_field_multiply (const IcnFiniteField *self, guint a, guint b)
{
  return a == 0 || b == 0 ? 0
                          : self->powers[((guint) self->logarithms[a] + self->logarithms[b])
                                         % (self->order - 1)];
}

/* Lists the powers of x, given that xⁿ is the element @top. Returns whether the powers include
 * every non-zero element. */
static gboolean
list_powers (IcnFiniteField *self, guint top)
{
  guint power = 1;

  for (guint exponent = 0; exponent < self->order - 1; exponent++)
    {
      if (exponent > 0 && power <= 1)
        return FALSE;
      self->powers[exponent] = (guint8) power;
      self->logarithms[power] = (guint8) exponent;

      const guint carry = power * self->prime / self->order;
      power = power * self->prime % self->order;
      for (guint i = 0; i < carry; i++)
        power = icn_finite_field_add (self, power, top);
    }
  return power == 1;
}

gboolean
icn_finite_field_init (IcnFiniteField *self, guint order)
{
  guint rest = order;

  *self = (IcnFiniteField){ .order = order, .prime = 2 };
  if (order < 2 || order > ICN_MAX_FIELD_ORDER)
    return FALSE;
  while (order % self->prime != 0)
    self->prime++;
  while (rest % self->prime == 0)
    rest /= self->prime;
  for (guint top = 1; rest == 1 && top < order; top++)
    if (list_powers (self, top))
      return TRUE;
  return FALSE;
}
