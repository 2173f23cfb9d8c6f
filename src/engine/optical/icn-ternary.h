/* The arithmetic of a ternary optical processor, as reconstructed from the abstract of Zhang, Jin,
 * Song and Gao (2014). One step applies a truth table to all digits at once. */

#pragma once

#include "engine/optical/icn-trits.h"

/* The number of a truth table, or one of the ICN_OPERATION_… values below. */
typedef guint16 IcnOperation;

#define ICN_N_TRUTH_TABLES 19683 /* 3⁹ */
#define ICN_OPERATION_ADD ((IcnOperation) ICN_N_TRUTH_TABLES)
#define ICN_OPERATION_SUBTRACT ((IcnOperation) (ICN_N_TRUTH_TABLES + 1))
#define ICN_OPERATION_NONE ((IcnOperation) (ICN_N_TRUTH_TABLES + 2))

/* Reads "add", "subtract", the name of a table, or a table's nine outputs in the order (a, b) = (T,
 * T), (T, 0), (T, 1), (0, T), … (1, 1). Returns ICN_OPERATION_NONE on error. */
IcnOperation icn_operation_parse (const char *text, GError **error);

/* Returns a new string: "add", "subtract", or a table's nine outputs. */
char *icn_operation_spell (IcnOperation self);

IcnTrit icn_operation_look_up (IcnOperation table, IcnTrit a, IcnTrit b);

static inline gboolean
icn_operation_is_table (IcnOperation self)
{
  return self < ICN_N_TRUTH_TABLES;
}

/* Returns the number of steps that the operation takes, which does not depend on the width. */
static inline guint32
icn_operation_count_steps (IcnOperation self)
{
  return icn_operation_is_table (self) ? 1 : 3;
}

/* Returns the width of the result for operands of @n_digits. The operation occupies that many
 * digits of the processor. */
static inline guint32
icn_operation_count_digits (IcnOperation self, guint32 n_digits)
{
  return icn_operation_is_table (self) ? n_digits : n_digits + 1;
}

typedef enum
{
  ICN_TERNARY_A,
  ICN_TERNARY_B,
  ICN_TERNARY_ADDEND, /* b, negated in a subtraction */
  ICN_TERNARY_T1,     /* step 1: t[i + 1] = T (a[i], addend[i]) */
  ICN_TERNARY_W1,     /*         w[i] = W (a[i], addend[i]) */
  ICN_TERNARY_T2,     /* step 2: t′[i + 1] = T′ (t[i], w[i]) */
  ICN_TERNARY_W2,     /*         w′[i] = W′ (t[i], w[i]) */
  ICN_TERNARY_RESULT, /* step 3: T (t′[i], w′[i]) */
  ICN_TERNARY_N_ROWS,
} IcnTernaryRow;

/* One operation, with its intermediate rows. For a truth table, those rows are zero. */
typedef struct
{
  IcnOperation operation;
  guint32 width; /* the number of digits in each row */
  IcnTrit *rows[ICN_TERNARY_N_ROWS];
} IcnCalculation;

/* Returns a new calculation. The shorter operand gets leading zeros. Neither may be empty. */
IcnCalculation *icn_calculation_new (IcnOperation operation, const IcnTrit *a, guint32 a_digits,
                                     const IcnTrit *b, guint32 b_digits);
void icn_calculation_free (IcnCalculation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnCalculation, icn_calculation_free)
