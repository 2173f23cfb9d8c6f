#include "figure/files/icn-hidden-names.h"

#include <string.h>

#include "engine/base/icn-attachments.h"
#include "engine/base/icn-text.h"
#include "engine/drawing/icn-drawing-keys.h"
#include "engine/network/icn-labels.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/files/icn-references.h"
#include "engine/scenario/keys/icn-pairs.h"
#include "figure/views/icn-view-state.h"

#define MAX_CUTS 3
#define ITEM_SIGNS ",;\n"

typedef enum
{
  CUT_PLAIN,       /* at each sign outside quotes and parentheses */
  CUT_SUFFIX,      /* at the first such sign, which only numbers follow */
  CUT_UNLESS_NAME, /* not at all, if the whole is a name */
  CUT_ANYWHERE,    /* inside quotes and parentheses too */
} CutKind;

/* One way in which a key's value, or a piece of it, is cut into smaller pieces. */
typedef struct
{
  const char *signs;
  CutKind kind;
} Cut;

typedef struct
{
  Cut cuts[MAX_CUTS + 1];
  char letter; /* of the new names, for a key that lists the nodes; else 0 */
} Notation;

#define ITEMS                                                                                      \
  {                                                                                                \
    ITEM_SIGNS, CUT_PLAIN                                                                          \
  }
#define HOPS                                                                                       \
  {                                                                                                \
    "->", CUT_PLAIN                                                                                \
  }
#define NOTATION(...) (&(const Notation){ .cuts = { __VA_ARGS__ } })
#define DRAWN(first_letter, ...) (&(const Notation){ { __VA_ARGS__ }, (first_letter) })

/* A syntax that is not here names no nodes. */
static const Notation *const notations[ICN_N_SYNTAXES] = {
  [ICN_SYNTAX_NODE] = NOTATION ({ NULL, CUT_PLAIN }),
  [ICN_SYNTAX_LINK] = NOTATION ({ "-", CUT_PLAIN }),
  [ICN_SYNTAX_NODE_LIST] = NOTATION (ITEMS),
  [ICN_SYNTAX_NODE_SET] = NOTATION (ITEMS),
  [ICN_SYNTAX_NODE_RANGES] = NOTATION (ITEMS, { " \t", CUT_UNLESS_NAME }, { "-", CUT_UNLESS_NAME }),
  [ICN_SYNTAX_PATHS] = NOTATION (ITEMS, HOPS),
  [ICN_SYNTAX_PACKETS] = NOTATION (ITEMS, HOPS, { "@/:~*", CUT_SUFFIX }),
  [ICN_SYNTAX_FAILED_LINKS] = NOTATION (ITEMS, HOPS, { "@~", CUT_SUFFIX }),
  [ICN_SYNTAX_FAILED_ROUTERS] = NOTATION (ITEMS, { "@", CUT_SUFFIX }),
  [ICN_SYNTAX_PERMUTATION] = NOTATION ({ " ,;[]{}\"'()/@-=>:", CUT_ANYWHERE }),
  [ICN_SYNTAX_DRAWN_ROUTERS] = DRAWN ('R', ITEMS, { ":", CUT_SUFFIX }),
  [ICN_SYNTAX_DRAWN_TERMINALS] = DRAWN ('T', ITEMS, { ":/", CUT_SUFFIX }, { "@>", CUT_PLAIN }),
  [ICN_SYNTAX_DRAWN_LINKS] = DRAWN ('R', ITEMS, { "/", CUT_SUFFIX }, HOPS),
};

typedef enum
{
  PASS_COLLECT, /* the names in the keys that list the nodes */
  PASS_REPLACE,
} Pass;

typedef struct
{
  GPtrArray *routers, *terminals; /* the old names */
  GHashTable *exact, *folded;     /* by old name, the new one, which the first table owns */
  Pass pass;
  const Notation *notation; /* of the current value */
} Renamer;

/* Returns NULL unless @key, of a scenario or of a view, names nodes. */
static const Notation *
find_notation (const char *key)
{
  const IcnParam *param = icn_keys_find (key).param;

  if (param == NULL)
    param = icn_params_find (icn_view_list_params (), key);
  return param != NULL ? notations[param->syntax] : NULL;
}

gboolean
icn_hidden_names_may_be_in (const char *pairs)
{
  g_auto (GStrv) words = icn_pairs_split (pairs);

  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *key = g_strndup (*word, strcspn (*word, "="));

      if (find_notation (key) != NULL || g_str_equal (key, icn_param_table_text.key))
        return TRUE;
    }
  return FALSE;
}

/* Returns NULL if @piece is blank. */
static char *
read_name (const char *piece)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (piece));
  const gsize length = strlen (trimmed);
  const gboolean quoted = length >= 2 && trimmed[0] == '"' && trimmed[length - 1] == '"';
  g_autoptr (GString) name =
      quoted ? g_string_new_len (trimmed + 1, (gssize) length - 2) : g_string_new (trimmed);

  g_string_replace (name, "\"\"", "\"", 0);
  return icn_labels_clean_name (name->str, NULL);
}

static char *
fold (const char *name)
{
  g_autofree char *plain = icn_text_simplify (name);

  return g_utf8_casefold (plain, -1);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  const int order = icn_text_compare_naturally (first, second);

  return order != 0 ? order : strcmp (first, second);
}

/* The new names are in the same order as the old, since a routing may choose by that order. Where
 * all the @names are numbers up to @n_nodes, they are kept. */
static void
choose_names (const Renamer *self, GPtrArray *names, char letter, guint n_nodes)
{
  gboolean are_numbers = TRUE;

  for (guint i = 0; i < names->len; i++)
    are_numbers &= g_ascii_string_to_unsigned (names->pdata[i], 10, 0, n_nodes, NULL, NULL);
  g_ptr_array_sort (names, compare_names);
  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      char *neutral = are_numbers ? g_strdup (name) : g_strdup_printf ("%c%u", letter, i);
      g_autofree char *folded = fold (name);

      g_hash_table_insert (self->exact, g_strdup (name), neutral);
      if (!g_hash_table_contains (self->folded, folded))
        g_hash_table_insert (self->folded, g_steal_pointer (&folded), neutral);
    }
}

/* Appends the new name if @piece is the name of a node, and returns whether it is. */
static gboolean
append_name (Renamer *self, const char *piece, GString *text)
{
  g_autofree char *name = read_name (piece);

  if (name == NULL)
    return FALSE;
  if (self->pass == PASS_COLLECT)
    {
      if (!g_hash_table_contains (self->exact, name))
        g_ptr_array_add (self->notation->letter == 'R' ? self->routers : self->terminals,
                         g_strdup (name));
      g_hash_table_insert (self->exact, g_steal_pointer (&name), NULL);
      return TRUE;
    }
  if (self->notation->letter == 0 && name[0] == '#'
      && g_ascii_string_to_unsigned (name + 1, 10, 0, G_MAXUINT, NULL, NULL))
    return FALSE;

  g_autofree char *folded = fold (name);
  const char *neutral = g_hash_table_lookup (self->exact, name);
  if (neutral == NULL)
    neutral = g_hash_table_lookup (self->folded, folded);
  if (neutral != NULL)
    g_string_append_printf (text, "%s%s", piece[0] == ' ' ? " " : "", neutral);
  return neutral != NULL;
}

/* Returns the length of the first piece of @text. */
static gsize
measure_piece (const char *text, const Cut *cut)
{
  gboolean quoted = FALSE, enclosed = FALSE;
  gsize length = 0;

  for (; text[length] != '\0'; length++)
    if (strchr (cut->signs, text[length]) != NULL
        && (cut->kind == CUT_ANYWHERE || (!quoted && !enclosed)))
      break;
    else if (text[length] == '"')
      quoted = !quoted;
    else if (!quoted && (text[length] == '(' || text[length] == ')'))
      enclosed = text[length] == '(';
  return length;
}

/* Appends @value with every name in it replaced. A piece is split by @cut and then by each later
 * cut, so the recursion is shallow. */
static void
/* NOLINTNEXTLINE(misc-no-recursion) */
append_pieces (Renamer *self, const char *value, const Cut *cut, GString *text)
{
  if ((cut->signs == NULL || cut->kind == CUT_UNLESS_NAME) && append_name (self, value, text))
    return;
  if (cut->signs == NULL)
    {
      /* A piece that is not a name may contain typographic separators, such as an arrow. In that
       * case it is simplified and split again, once. */
      g_autofree char *plain = icn_text_simplify (value);

      if (g_str_equal (plain, value))
        g_string_append (text, value);
      else
        append_pieces (self, plain, self->notation->cuts, text);
      return;
    }
  while (*value != '\0')
    {
      g_autofree char *piece = g_strndup (value, measure_piece (value, cut));

      append_pieces (self, piece, cut + 1, text);
      value += strlen (piece);

      const gsize n_kept = cut->kind == CUT_SUFFIX ? strlen (value) : *value != '\0';
      g_string_append_len (text, value, (gssize) n_kept);
      value += n_kept;
    }
}

/* Returns NULL if the value stays as it is. */
static char *
rename_value (Renamer *self, const char *key, const char *value)
{
  self->notation = find_notation (key);
  if (self->notation == NULL || (self->pass == PASS_COLLECT && self->notation->letter == 0))
    return NULL;

  g_autofree char *plain =
      self->notation->letter != 0 ? icn_drawing_simplify_signs (value) : g_strdup (value);
  GString *text = g_string_new (NULL);

  append_pieces (self, plain, self->notation->cuts, text);
  return g_string_free (text, self->pass == PASS_COLLECT);
}

/* An attached network has a line for each key of a drawing. */
static char *
rename_attachments (Renamer *self, const char *attachments)
{
  g_auto (GStrv) lines = g_strsplit (attachments, "\n", -1);
  gboolean is_network = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) halves = g_strsplit (lines[i], "=", 2);

      if (lines[i][0] != '|')
        is_network = g_strcmp0 (lines[i + 1], "|" ICN_DRAWING_HEADING) == 0;
      if (!is_network || g_strv_length (halves) < 2)
        continue;

      g_autofree char *renamed = rename_value (self, halves[0] + 1, halves[1]);
      if (renamed == NULL)
        continue;
      g_free (lines[i]);
      lines[i] = g_strconcat (halves[0], "=", renamed, NULL);
    }
  return g_strjoinv ("\n", lines);
}

static char *
rename_key (const IcnParam *param, const char *text, gpointer data)
{
  Renamer *self = data;

  if (param == &icn_param_attachments)
    return rename_attachments (self, text);
  if (icn_param_find_choice (param, text) != ICN_NONE
      || (param == &icn_param_terminals && g_ascii_strcasecmp (text, "none") == 0))
    return NULL;
  return rename_value (self, param->key, text);
}

static void
rename_keys (Renamer *self, IcnValues *keys, const IcnParam *const *params)
{
  for (; *params != NULL; params++)
    {
      const char *text = icn_values_lookup (keys, (*params)->key);
      g_autofree char *renamed = text != NULL ? rename_value (self, (*params)->key, text) : NULL;

      if (renamed != NULL)
        icn_values_set (keys, (*params)->key, renamed);
    }
}

void
icn_hidden_names_replace (IcnValues *scenario, IcnValues *view_keys, guint n_nodes)
{
  g_autoptr (GHashTable) exact = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) routers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) terminals = g_ptr_array_new_with_free_func (g_free);
  Renamer self = { .routers = routers,
                   .terminals = terminals,
                   .exact = exact,
                   .folded = folded,
                   .pass = PASS_COLLECT };

  /* Routers come first, because the list of terminals names them too. */
  rename_keys (&self, scenario,
               (const IcnParam *const[]){ &icn_param_routers, &icn_param_links, NULL });
  icn_references_change_all (scenario, rename_key, &self);
  choose_names (&self, routers, 'R', n_nodes);
  choose_names (&self, terminals, 'T', n_nodes);
  self.pass = PASS_REPLACE;
  icn_references_change_all (scenario, rename_key, &self);
  if (view_keys != NULL)
    rename_keys (&self, view_keys, icn_view_list_params ());
}
