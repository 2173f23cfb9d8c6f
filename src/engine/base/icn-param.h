/* A scenario key, described once for the form, the help, validation and the tests. */
#pragma once

#include "engine/base/icn-number.h"

typedef enum
{
  ICN_PARAM_INTEGER,
  ICN_PARAM_REAL,
  ICN_PARAM_BOOLEAN,
  ICN_PARAM_CHOICE,
  ICN_PARAM_SIZE, /* whole numbers, as in 8x8x4 */
  ICN_PARAM_LIST, /* whole numbers, as in 3,5 */
  ICN_PARAM_PATH,
  ICN_PARAM_TEXT, /* whoever uses it checks it; its choices, if any, are suggestions */
} IcnParamType;

typedef struct
{
  const char *id;
  const char *title;
} IcnChoice;

/* Words for people are untranslated here: pass them through gettext. */
typedef struct
{
  const char *key;
  const char *label;
  const char *help;
  const char *unit;     /* or NULL */
  const char *fallback; /* the default; NULL if it follows from other keys, which "auto" asks for */
  double min, max;      /* of a number, or of each number of a size or list */
  const IcnChoice *choices; /* ends with a NULL id; a number may be one of these words instead */
  IcnChoice (*get_choice) (guint index); /* in place of choices, for a registry of variants */
  IcnParamType type;
  guint max_items; /* of a text that lists nodes, links or the like, and so may be long; else 0 */
  gboolean power_of_two;
  gboolean square;
  gboolean by_twos;  /* it is even or odd, as min is */
  gboolean advanced; /* the form folds it away */
} IcnParam;

/* Returns choice number @index. The one after the last has a NULL id. */
IcnChoice icn_param_get_choice (const IcnParam *param, guint index);

/* Returns the index of the choice that @text names, or ICN_NONE. */
guint icn_param_find_choice (const IcnParam *param, const char *text);

/* @params ends with NULL, or is NULL. */
gboolean icn_params_contain (const IcnParam *const *params, const IcnParam *param);

IcnNumberKind icn_param_get_number_kind (const IcnParam *param);

/* No key, but the length of any list in a file that may name each terminal once. */
extern const IcnParam icn_param_list_of_terminals;

/* Refuses a @text that is too long for @param, with no more work than one look at it. */
gboolean icn_param_check_length (const IcnParam *param, const char *text, GError **error);

/* Checks @text, and returns it in its one standard spelling. The error does not name the key. */
char *icn_param_normalize (const IcnParam *param, const char *text, GError **error);
