/* The key "vary" as menus show it: which keys and values are offered, and which are chosen. */
#pragma once

#include "engine/scenario/keys/icn-variation.h"

/* Whether a menu should offer @key, which can be varied in the scenario of @setup. */
typedef gboolean (*IcnVaryFilter) (const IcnSetup *setup, const IcnKey *key);

/* The varied keys, by name. A key may have no values while it is being edited. */
typedef struct IcnVary IcnVary;

/* Reads the value of "vary". If @text is wrong, it sets @error and the result varies nothing. */
IcnVary *icn_vary_new (const char *text, GError **error);
void icn_vary_free (IcnVary *self);

/* Returns the value of "vary", without the keys that have no values. */
char *icn_vary_spell (const IcnVary *self);

/* Returns the borrowed name of varied key number @index, or NULL after the last. */
const char *icn_vary_get_key (const IcnVary *self, guint index);

/* Several variants may have a key of this name. Returns the key of the scenario or of a varied
 * topology. */
const IcnParam *icn_vary_find_param (const IcnVary *self, const IcnSetup *setup, const char *key);

/* Returns the keys (IcnKey) that could be added, group by group. They are those that have a meaning
 * in the scenario, and those of the topologies that are varied. */
GArray *icn_vary_list_keys (const IcnVary *self, const IcnSetup *setup, IcnVaryFilter filter);

/* Returns the values to offer for a varied @key: the suggested ones and the chosen ones. */
GStrv icn_vary_list_values (const IcnVary *self, const IcnSetup *setup, const char *key);
gboolean icn_vary_has_value (const IcnVary *self, const char *key, const char *text);

/* Returns a varied key's label and values, as in "Virtual channels: 1, 2, 4". */
char *icn_vary_describe (const IcnVary *self, const IcnSetup *setup, const char *key);

/* A new key starts with the value that it has in the scenario. */
void icn_vary_add_key (IcnVary *self, const IcnSetup *setup, const IcnParam *param);
void icn_vary_remove_key (IcnVary *self, const char *key);
void icn_vary_choose (IcnVary *self, const char *key, const char *text, gboolean chosen);

/* Chooses all the values in a @list that the user has typed, or none if one is wrong. */
gboolean icn_vary_choose_typed (IcnVary *self, const IcnSetup *setup, const char *key,
                                const char *list, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnVary, icn_vary_free)
