/* The table behind icn-keys.h. */
#pragma once

#include "engine/scenario/keys/icn-keys.h"

/* Returns a new array with an IcnKey for each key, in the order of a saved file. */
GArray *icn_key_table_expand (void);
