/* The results that a setup refuses to give, because its files describe something that is not
 * modelled. The key "simplify" accepts the simpler model, and the results are then given. */
#pragma once

#include "engine/scenario/icn-setup.h"

extern const IcnParam icn_param_simplify;

/* Fills in the setup's lists of what is not modelled. Only icn-setup.c calls it. */
gboolean icn_refusal_gather (IcnSetup *setup, GError **error);

/* Whether any of the results @kinds would be wrong. */
static inline gboolean
icn_setup_refuses (const IcnSetup *self, IcnResultKinds kinds)
{
  return (self->refused & kinds) != 0;
}

/* Returns the sentences that say why @kinds are refused, or NULL if none is. This is for the
 * window, which has a button for the simpler model. */
char *icn_setup_explain_refusal (const IcnSetup *self, IcnResultKinds kinds);

/* Fails if any of @kinds is refused. The error gives the causes, and the arguments that select the
 * simpler model. */
gboolean icn_setup_check_results (const IcnSetup *self, IcnResultKinds kinds, GError **error);

/* Returns the value of "simplify" with which nothing is refused. */
char *icn_setup_spell_simplify (const IcnSetup *self);
