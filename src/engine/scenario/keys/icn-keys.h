/* Every key of a scenario, and the group of the file that it is saved in. */
#pragma once

#include "engine/base/icn-param.h"

typedef enum
{
  ICN_GROUP_SCENARIO,
  ICN_GROUP_NETWORK,
  ICN_GROUP_ROUTING,
  ICN_GROUP_ROUTER,
  ICN_GROUP_TRAFFIC,
  ICN_GROUP_FAULTS,
  ICN_GROUP_RUN,
  ICN_GROUP_PLACEMENT,
  ICN_GROUP_PERMUTATION,
  ICN_GROUP_VIEW,
  ICN_N_GROUPS,
} IcnGroup;

typedef struct
{
  const IcnParam *param;
  IcnGroup group;
} IcnKey;

/* The choices of the key "layout". Those after ICN_LAYOUT_AUTO are igraph's, in the order of
 * IcnGraphLayout. */
#define ICN_LAYOUT_AUTO 0

extern const IcnParam icn_param_title, icn_param_description;
extern const IcnParam icn_param_warmup, icn_param_cycles, icn_param_drain, icn_param_vary;
extern const IcnParam icn_param_layout, icn_param_labels, icn_param_positions, icn_param_versus;

/* Returns the group's name in a file, and its title. */
IcnChoice icn_keys_get_group (IcnGroup group);

/* Returns an IcnKey for each key of every variant, group by group. Variants may share a name. */
GArray *icn_keys_list_all (void);

/* Returns some key of that name, or one with a NULL param. */
IcnKey icn_keys_find (const char *name);

/* Says that there is no key @name, and which is nearest to it. @others, if not NULL, are more names
 * that would have been right. */
void icn_keys_refuse (const char *name, const char *const *others, GError **error);

/* Helpers for whoever lists keys. @params ends with NULL, and may be NULL. */
void icn_keys_append (GArray *keys, IcnGroup group, const IcnParam *const *params);
#define ICN_KEYS_APPEND(keys, group, ...)                                                          \
  icn_keys_append ((keys), (group), (const IcnParam *const[]){ __VA_ARGS__, NULL })
