/* Every key of a scenario. An IcnParam holds the plain facts about a key, and its entry in
 * icn-key-table.c adds its group and whatever depends on the rest of the scenario. */
#pragma once

#include "engine/base/icn-values.h"

typedef struct IcnSetup IcnSetup;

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

/* The condition under which a key applies. If all three members are NULL, it always applies. */
typedef struct
{
  const IcnParam *param; /* the deciding key, which is named if this key is idle */
  const char *value;     /* the effective value that the deciding key must have */
  gboolean (*test) (const IcnSetup *setup, const IcnParam *own);
} IcnCondition;

typedef struct
{
  const IcnParam *param;
  IcnGroup group;
  IcnAspects aspect; /* what the key affects; in the table, 0 means its group's aspect */
  IcnCondition needs;

  /* Optional: whether choice number @index fits the scenario. */
  gboolean (*offers) (const IcnSetup *setup, guint index);

  /* Optional: returns the effective value, or NULL if that is the key's text or its default. */
  char *(*resolve) (const IcnSetup *setup, const IcnParam *param);

  int form_rank;           /* in its group of the form, -1 puts it first and 1 puts it last */
  gboolean shapes_routing; /* it is a router key that icn_routing_new() reads */
  gboolean sweeps_down;    /* the values suggested for a sweep halve instead of doubling */
} IcnKey;

/* The choices of the key "layout". Those after ICN_LAYOUT_AUTO are igraph's, in the order of
 * IcnGraphLayout. */
#define ICN_LAYOUT_AUTO 0

extern const IcnParam icn_param_title, icn_param_description;
extern const IcnParam icn_param_warmup, icn_param_cycles, icn_param_drain;
extern const IcnParam icn_param_vary, icn_param_measures;
extern const IcnParam icn_param_layout, icn_param_labels, icn_param_positions, icn_param_versus;

/* Returns the group's name in a file, and its title. */
IcnChoice icn_keys_get_group (IcnGroup group);

/* Returns a borrowed array with an IcnKey for each key of every variant, in the order of a saved
 * file. Variants may share a name, and a key that several variants have is listed for each of
 * them. */
const GArray *icn_keys_list_all (void);

/* Returns the first key of that name, or one with a NULL param. */
IcnKey icn_keys_find (const char *name);

/* Returns a borrowed pointer to the key of @param, or NULL if no scenario has that key. */
const IcnKey *icn_keys_get (const IcnParam *param);

/* Sets an error that says that there is no key @name, and suggests the nearest one. @others lists
 * more valid names, and may be NULL. */
void icn_keys_refuse (const char *name, const char *const *others, GError **error);

/* Returns the id of the routing that runs the user's own work in @scenario, such as a script, or
 * NULL if there is none. */
const char *icn_keys_find_implied_routing (const IcnValues *scenario);
