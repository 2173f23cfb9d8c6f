/* The scenarios of data/examples, which are compiled in. A file is named NN-ID.icn, where NN gives
 * its place in the gallery. */
#pragma once

#include "engine/base/icn-values.h"

/* Returns the ids, in the order of the gallery. */
GStrv icn_examples_list (void);

/* Returns an example with its title and description translated. */
IcnValues *icn_examples_open (const char *id, GError **error);

/* Whether some example has @text as its value of @param. */
gboolean icn_examples_have_value (const IcnParam *param, const char *text);
