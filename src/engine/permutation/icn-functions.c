#include "engine/permutation/icn-functions.h"

#include <string.h>

#include "engine/base/icn-bits.h"
#include "engine/base/icn-text.h"

#define SIGNED_NUMBER "([+-]?) *(\\d{1,9})(?!\\d)"

typedef struct
{
  const char *pattern;
  IcnFunctionKind kind;
  gboolean inverse, indexed;
} Name;

static const Name names[] = {
  { "identity|id", ICN_FUNCTION_IDENTITY, FALSE, FALSE },
  { "pm2?", ICN_FUNCTION_PM2, FALSE, TRUE },
  { "shift", ICN_FUNCTION_SHIFT, FALSE, TRUE },
  { "cube|(?:c|e|ε|exchange)(?=\\d)", ICN_FUNCTION_CUBE, FALSE, TRUE },
  { "exchange", ICN_FUNCTION_CUBE, FALSE, FALSE },
  { "(?:un|inv|inverse|reverse)[ -]?(?:perfect[ -]?)?shuffle|shuffle[ -]?inverse",
    ICN_FUNCTION_SHUFFLE, TRUE, FALSE },
  { "(?:perfect[ -]?)?shuffle|sigma|σ", ICN_FUNCTION_SHUFFLE, FALSE, FALSE },
  { "butterfly|beta|β", ICN_FUNCTION_BUTTERFLY, FALSE, FALSE },
  { "(?:bit[ -]?)?revers(?:al|e)|rho|ρ", ICN_FUNCTION_REVERSAL, FALSE, FALSE },
  { "(?:bit[ -]?)?complement", ICN_FUNCTION_COMPLEMENT, FALSE, FALSE },
};

static guint32
add (const IcnFunction *self, guint64 amount, guint n_terminals, guint32 address)
{
  const guint stride = (guint) (amount * self->n_times % n_terminals);

  return (address + (self->inverse ? n_terminals - stride : stride)) % n_terminals;
}

guint32
icn_function_apply (const IcnFunction *self, guint n_terminals, guint32 address)
{
  const guint n_bits = icn_bits_count (n_terminals);
  const gboolean odd = self->n_times % 2 == 1;

  switch (self->kind)
    {
    case ICN_FUNCTION_PM2:
      return add (self, (guint64) 1 << self->index, n_terminals, address);
    case ICN_FUNCTION_SHIFT:
      return add (self, self->index, n_terminals, address);
    case ICN_FUNCTION_CUBE:
      return odd ? address ^ 1U << self->index : address;
    case ICN_FUNCTION_SHUFFLE:
      for (guint i = 0; i < self->n_times % n_bits; i++)
        address = self->inverse ? icn_bits_unshuffle (address, n_bits)
                                : icn_bits_shuffle (address, n_bits);
      break;
    case ICN_FUNCTION_BUTTERFLY:
      return odd ? icn_bits_swap_ends (address, n_bits) : address;
    case ICN_FUNCTION_REVERSAL:
      return odd ? icn_bits_reverse (address, n_bits) : address;
    case ICN_FUNCTION_COMPLEMENT:
      return odd ? n_terminals - 1 - address : address;
    case ICN_FUNCTION_IDENTITY:
      break;
    }
  return address;
}

/* If @pattern matches at *@at, moves past it, and returns the match and its groups. */
static GStrv
take_groups (const char **at, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_ANCHORED, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, *at, 0, &match))
    return NULL;

  GStrv groups = g_match_info_fetch_all (match);

  *at += strlen (groups[0]);
  return groups;
}

static gboolean
take (const char **at, const char *pattern)
{
  g_auto (GStrv) groups = take_groups (at, pattern);

  return groups != NULL;
}

static const Name *
take_name (const char **at, GError **error)
{
  static const char *const usual[] = { "cube0",     "pm2+0",      "shuffle",
                                       "unshuffle", "butterfly",  "bit-reversal",
                                       "exchange",  "complement", "identity",
                                       NULL };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("(?:%s)(?![a-z])", names[i].pattern);

      if (take (at, pattern))
        return &names[i];
    }

  g_autofree char *word = g_strndup (*at, strcspn (*at, " (),;"));
  g_autofree char *shown = icn_text_excerpt (word[0] != '\0' ? word : *at);
  g_autofree char *hint = icn_text_suggest (shown, usual);

  /* Translators: the second string is empty, or " Did you mean …?" */
  g_set_error (
      error, ICN_ERROR, ICN_ERROR_INVALID,
      _ ("“%s” is not a function.%s The functions are cube0, cube1 …, pm2+0, pm2-0 …, shift+1 …, shuffle, unshuffle, exchange, butterfly, bit-reversal, complement and identity."),
      shown, hint);
  return NULL;
}

static gboolean
take_index (const char **at, IcnFunction *function, guint n_terminals, GError **error)
{
  g_auto (GStrv) groups = take_groups (at, " *(?|" SIGNED_NUMBER "|\\( *" SIGNED_NUMBER " *\\))");
  const guint n_bits = icn_bits_count (n_terminals);

  if (groups == NULL || (function->kind == ICN_FUNCTION_PM2 && groups[1][0] == '\0'))
    return icn_refuse (error, ICN_ERROR_INVALID,
                       function->kind == ICN_FUNCTION_CUBE
                           ? _ ("Say which bit the cube function flips, as in cube0.")
                       : function->kind == ICN_FUNCTION_PM2
                           ? _ ("PM2 needs a sign and a number, as in pm2+1 or pm2-0.")
                           : _ ("Say how far to shift, as in shift+3."));
  function->index = (guint) g_ascii_strtoull (groups[2], NULL, 10);
  function->inverse = groups[1][0] == '-';
  if (function->kind == ICN_FUNCTION_SHIFT || function->index < n_bits)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("There is no bit %u. The addresses of %u terminals have bits 0 to %u."),
                     function->index, n_terminals, n_bits - 1);
}

static gboolean
take_function (const char **at, IcnFunction *function, guint n_terminals, GError **error)
{
  const char *start = *at;
  const Name *name = take_name (at, error);

  if (name == NULL)
    return FALSE;

  g_autofree char *typed = g_strndup (start, *at - start);

  *function = (IcnFunction){ .kind = name->kind, .inverse = name->inverse, .n_times = 1 };
  if (name->kind >= ICN_FUNCTION_CUBE && (n_terminals & (n_terminals - 1)) != 0)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("“%s” works on address bits, so the number of terminals must be a power of two. There are %u."),
        typed, n_terminals);
  if (name->indexed && !take_index (at, function, n_terminals, error))
    return FALSE;
  if (!name->indexed && take (at, " *-?\\d"))
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("“%s” does not take a number. Add ^2 to apply it twice, ^-1 for its inverse, or (5) to apply it to one address."),
        typed);

  g_auto (GStrv) power = take_groups (at, " *\\^ *(?|" SIGNED_NUMBER "|\\(" SIGNED_NUMBER "\\))");

  if (power != NULL)
    {
      function->inverse ^= power[1][0] == '-';
      function->n_times = (guint) g_ascii_strtoull (power[2], NULL, 10);
    }
  return TRUE;
}

/* Skips the text between two functions, and returns whether it means "and then". */
static gboolean
take_separator (const char **at, char **argument)
{
  gboolean then = FALSE;

  for (const char *before = NULL; before != *at;)
    {
      before = *at;

      g_auto (GStrv) groups = take_groups (at, "\\( *(\\d+) *\\)[ )]*$");

      if (groups != NULL)
        *argument = g_strdup (groups[1]);
      then |= take (at, "(?:and +)?then\\b|,|;|-+>|>");
      take (at, " +|[()*.·∘◦○°]|(?:o|circ|after|x)\\b");
    }
  return then;
}

static gboolean
check_brackets (const char *text, GError **error)
{
  int depth = 0;

  for (; *text != '\0' && depth >= 0; text++)
    depth += (*text == '(') - (*text == ')');
  return depth == 0 || icn_refuse (error, ICN_ERROR_INVALID, _ ("The parentheses do not match."));
}

GArray *
icn_functions_parse (const char *text, guint n_terminals, char **argument, GError **error)
{
  g_autoptr (GArray) functions = g_array_new (FALSE, FALSE, sizeof (IcnFunction));
  const char *at = text + strspn (text, " (");
  gboolean left_first = FALSE;

  if (!check_brackets (text, error))
    return NULL;
  for (gboolean then = FALSE; *at != '\0'; then = take_separator (&at, argument))
    {
      IcnFunction function;

      if (functions->len == ICN_MAX_FUNCTIONS)
        {
          g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT,
                       _ ("There are more functions than the limit of %d."), ICN_MAX_FUNCTIONS);
          return NULL;
        }
      if (!take_function (&at, &function, n_terminals, error))
        return NULL;
      if (functions->len > 1 && then != left_first)
        {
          g_set_error_literal (
              error, ICN_ERROR, ICN_ERROR_INVALID,
              _ ("The order is unclear. Write either “f then g then h” or “h(g(f(x)))”, without mixing the two."));
          return NULL;
        }
      left_first = then;
      g_array_insert_val (functions, then ? functions->len : 0, function);
    }
  return g_steal_pointer (&functions);
}
