/* A scenario key, described once for the form, the help, validation and the tests. */
#pragma once

#include "engine/base/icn-aspects.h"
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
  ICN_PARAM_TEXT, /* checked by the code that uses it; any choices are suggestions */
} IcnParamType;

/* What a text value contains. Code uses this to find the files or nodes that the value names, and
 * to tell a trailing comment from the value. */
typedef enum
{
  ICN_SYNTAX_PLAIN,
  ICN_SYNTAX_PROSE,           /* sentences, which may hold any character */
  ICN_SYNTAX_FILE_TEXT,       /* the contents of a file, with any characters */
  ICN_SYNTAX_PAIRS,           /* routing=duato vcs=2 */
  ICN_SYNTAX_VARIATIONS,      /* routing=dor,o1turn vcs=2,4 */
  ICN_SYNTAX_COMPASS_TURNS,   /* turns between directions, which name no nodes */
  ICN_SYNTAX_NODE,            /* A */
  ICN_SYNTAX_LINK,            /* A-B */
  ICN_SYNTAX_NODE_LIST,       /* A, B, C */
  ICN_SYNTAX_NODE_SET,        /* the same, but a fully quoted value is one name */
  ICN_SYNTAX_NODE_RANGES,     /* A, C-F */
  ICN_SYNTAX_PATHS,           /* A-B-C, D-E-F */
  ICN_SYNTAX_PACKETS,         /* A-B, B-C@4 */
  ICN_SYNTAX_FAILED_LINKS,    /* A-B, B-C@40 */
  ICN_SYNTAX_FAILED_ROUTERS,  /* A, B@40 */
  ICN_SYNTAX_PERMUTATION,     /* (A B)(C D), or another of its notations */
  ICN_SYNTAX_DRAWN_ROUTERS,   /* A:0:0, B:1:0 */
  ICN_SYNTAX_DRAWN_TERMINALS, /* T@A, U@B */
  ICN_SYNTAX_DRAWN_LINKS,     /* A-B, B>C/2 */
  ICN_N_SYNTAXES,
} IcnSyntax;

typedef struct
{
  const char *id;
  const char *title;
} IcnChoice;

/* The label, help, unit and titles are untranslated, so pass them through gettext. */
typedef struct IcnParam
{
  const char *key;
  const char *label;
  const char *help;
  const char *unit;         /* or NULL */
  const char *fallback;     /* the default; NULL if it is "auto" and so depends on other keys */
  double min, max;          /* of a number, or of each number of a size or list */
  const IcnChoice *choices; /* ends with a NULL id; a number may be one of these words instead */
  IcnChoice (*get_choice) (guint index); /* in place of choices, for a registry of variants */
  const char *placeholder;           /* an example that the form shows in an empty list, or NULL */
  const struct IcnParam *text_param; /* for a path, the key that can hold its text; or NULL */
  /* If not NULL, the value is dropped when the network's shape or one of these keys is changed. */
  const struct IcnParam *const *tied_to;
  IcnParamType type;
  IcnSyntax syntax;
  IcnAspects aspect; /* overrides the aspect of the key's table entry; or 0 */
  guint max_items;   /* for a list of nodes or links, which may be long; else 0 */
  gboolean power_of_two;
  gboolean square;
  gboolean by_twos;    /* the value has the same parity as min */
  gboolean advanced;   /* the form shows it only among the advanced keys */
  gboolean hidden;     /* the form has no row for it */
  gboolean inert;      /* no measure depends on it, whatever its group */
  gboolean users_work; /* kept even when unused, since it is hard to recreate */
  gboolean sets_size;  /* raising this key gives the topology more terminals */
} IcnParam;

/* Returns choice number @index. The one after the last has a NULL id. */
IcnChoice icn_param_get_choice (const IcnParam *param, guint index);

/* Returns the index of the choice that @text names, or ICN_NONE. */
guint icn_param_find_choice (const IcnParam *param, const char *text);

/* In these two functions, @params is a NULL-terminated list, or NULL. */
gboolean icn_params_contain (const IcnParam *const *params, const IcnParam *param);

/* Returns the parameter that is named @key, or NULL. */
const IcnParam *icn_params_find (const IcnParam *const *params, const char *key);

IcnNumberKind icn_param_get_number_kind (const IcnParam *param);

/* Not a real key. It limits the length of any list in a file that may name each terminal once. */
extern const IcnParam icn_param_list_of_terminals;

/* Refuses a @text that is too long for @param. Costs one pass over the text. */
gboolean icn_param_check_length (const IcnParam *param, const char *text, GError **error);

/* Checks @text, and returns it in its one standard spelling. The error does not name the key. */
char *icn_param_normalize (const IcnParam *param, const char *text, GError **error);
