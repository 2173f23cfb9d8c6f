#include "engine/permutation/icn-mapping.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-labels.h"

#define BLANKS " ,;[]{}\"'"
#define MARKS "()/@"
#define ARROW_PARTS "-=>:"
#define MAX_FUNCTIONS_BYTES 2000

typedef struct
{
  const IcnNetwork *network;
  GArray *connections;
  guint8 *has_source, *has_destination; /* by terminal */
} Reader;

/* Returns @text in lower case, with plain digits for subscripts, "^" before superscripts, ">" for
 * arrows, and without a name such as "π =". */
static char *
clean (const char *text)
{
  g_autoptr (GString) marked = g_string_new (NULL);
  g_autoptr (GRegex) name = g_regex_new ("^ *\\p{L}\\w*(\\(x\\))? *=(?![>=])", 0, 0, NULL);
  gboolean was_raised = FALSE;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);
      const gboolean raised = g_utf8_strchr ("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", -1, c) != NULL;

      if (raised && !was_raised)
        g_string_append_c (marked, '^');
      was_raised = raised;
      if (g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (
            marked, g_utf8_strchr ("→↦⇒⟶⟼➔➜", -1, c) != NULL ? '>' : g_unichar_tolower (c));
    }

  g_autofree char *level = g_utf8_normalize (marked->str, -1, G_NORMALIZE_NFKC);
  g_autofree char *plain = icn_text_simplify (level);

  return g_strstrip (g_regex_replace_literal (name, plain, -1, 0, "", 0, NULL));
}

/* Returns the words of @text, and the marks "(", ")", "/", "@" and ">" between them. */
static GStrv
split (const char *text)
{
  g_autoptr (GStrvBuilder) tokens = g_strv_builder_new ();

  while (*(text += strspn (text, BLANKS)) != '\0')
    {
      const gsize arrow = strspn (text, ARROW_PARTS);
      const gsize length = MAX (arrow > 0 ? arrow : strcspn (text, BLANKS MARKS ARROW_PARTS), 1);
      g_autofree char *word = g_strndup (text, length);

      g_strv_builder_add (tokens, arrow > 0 || g_str_equal (word, "to") ? ">"
                                  : g_str_equal (word, "via")           ? "@"
                                                                        : word);
      text += length;
    }
  return g_strv_builder_end (tokens);
}

static gboolean
is_mark (const char *token, char mark)
{
  return token != NULL && token[0] == mark;
}

static gboolean
is_word (const char *token)
{
  return token != NULL && strchr (MARKS ">", token[0]) == NULL;
}

/* With ten terminals or fewer, digits may be run together: "3012", or "(032)(14)". */
static GStrv
split_digits (GStrv tokens, guint n_terminals)
{
  g_autofree char *joined = g_strjoinv (" ", tokens);
  g_autoptr (GStrvBuilder) digits = g_strv_builder_new ();

  if (n_terminals > 10 || !g_regex_match_simple ("^(\\d+|(\\( \\d+ \\) ?)+)$", joined, 0, 0))
    return g_strdupv (tokens);
  for (const char *at = joined; *at != '\0'; at++)
    if (*at != ' ')
      g_strv_builder_add (digits, (const char[]){ *at, '\0' });
  return g_strv_builder_end (digits);
}

/* The terminals of a crossbar may be called P2 and M3. */
static guint32
find_terminal (const IcnNetwork *network, const char *word, GError **error)
{
  const gboolean lettered =
      network->names == NULL && strchr ("pm", word[0]) != NULL && g_ascii_isdigit (word[1]);

  return icn_labels_parse (network, ICN_NODE_TERMINAL, word + lettered, error);
}

/* Sets *@error to @sentence, in which %s stands for @token. Returns FALSE. */
static gboolean
refuse (GError **error, const char *sentence, const char *token)
{
  g_autofree char *shown = icn_text_excerpt (token);
  g_autoptr (GString) message = g_string_new (sentence);

  g_string_replace (message, "%s", shown, 1);
  return icn_refuse (error, ICN_ERROR_INVALID, "%s", message->str);
}

static void
add (Reader *self, guint32 source, guint32 destination)
{
  const IcnConnection connection = { source, destination, ICN_NONE };

  self->has_source[source] = self->has_destination[destination] = TRUE;
  g_array_append_val (self->connections, connection);
}

static gboolean
add_words (Reader *self, const char *from, const char *to, GError **error)
{
  const guint32 source = find_terminal (self->network, from, error);
  const guint32 destination =
      source != ICN_NONE ? find_terminal (self->network, to, error) : ICN_NONE;

  if (destination == ICN_NONE)
    return FALSE;
  if (self->has_source[source])
    return refuse (error, _ ("Input %s is repeated. To broadcast, set the switches by hand."),
                   from);
  if (self->has_destination[destination])
    return refuse (error, _ ("Output %s is repeated. Each output can have only one input."), to);
  add (self, source, destination);
  return TRUE;
}

static gboolean
read_list (Reader *self, GStrv tokens, GError **error)
{
  const guint n_terminals = self->network->n_terminals;
  const guint length = g_strv_length (tokens);
  g_autoptr (GString) message = g_string_new (NULL);
  const char *repeated = NULL;
  g_autoptr (GError) unknown = NULL;

  for (guint i = 0; i < length; i++)
    {
      const guint32 image =
          find_terminal (self->network, tokens[i], unknown == NULL ? &unknown : NULL);

      if (image != ICN_NONE && self->has_destination[image] && repeated == NULL)
        repeated = tokens[i];
      if (image != ICN_NONE)
        add (self, MIN (i, n_terminals - 1), image);
    }

  const guint8 *missing = memchr (self->has_destination, FALSE, n_terminals);
  g_autofree char *twice = repeated != NULL ? icn_text_excerpt (repeated) : NULL;
  g_autofree char *lacking = missing != NULL
                                 ? icn_labels_spell (self->network, ICN_NODE_TERMINAL,
                                                     (guint32) (missing - self->has_destination))
                                 : NULL;

  if (length != n_terminals)
    g_string_append_printf (message,
                            ngettext ("The list has %u value, but the network has %u terminals.",
                                      "The list has %u values, but the network has %u terminals.",
                                      length),
                            length, n_terminals);
  if (unknown != NULL)
    g_string_append_printf (message, " %s", unknown->message);
  if (twice != NULL)
    g_string_append_printf (g_string_append_c (message, ' '), _ ("The value %s is repeated."),
                            twice);
  if (lacking != NULL)
    g_string_append_printf (g_string_append_c (message, ' '), _ ("The value %s is missing."),
                            lacking);
  return message->len == 0 || icn_refuse (error, ICN_ERROR_INVALID, "%s", g_strchug (message->str));
}

static gint
compare_sources (gconstpointer a, gconstpointer b)
{
  return (int) ((const IcnConnection *) a)->source - (int) ((const IcnConnection *) b)->source;
}

/* A terminal that is in no cycle goes to itself. */
static gboolean
read_cycles (Reader *self, GStrv tokens, GError **error)
{
  g_autofree guint8 *named = g_new0 (guint8, self->network->n_terminals);

  for (; *tokens != NULL; tokens++)
    {
      if (!is_mark (*tokens, '('))
        return refuse (error, _ ("“%s” is outside the cycles. Write them as (0 7 6)(1 3)."),
                       *tokens);

      char *const *first = ++tokens;

      for (; is_word (*tokens); tokens++)
        {
          const guint32 terminal = find_terminal (self->network, *tokens, error);

          if (terminal == ICN_NONE)
            return FALSE;
          if (named[terminal])
            return refuse (
                error,
                _ ("The value %s is repeated. Each terminal can appear only once in the cycles."),
                *tokens);
          named[terminal] = TRUE;
        }
      if (!is_mark (*tokens, ')'))
        return refuse (error, _ ("A cycle is missing its “%s”."), ")");
      for (char *const *word = first; word < tokens; word++)
        add_words (self, *word, word + 1 < tokens ? word[1] : *first, NULL);
    }
  for (guint32 t = 0; t < self->network->n_terminals; t++)
    if (!named[t])
      add (self, t, t);
  g_array_sort (self->connections, compare_sources);
  return TRUE;
}

static gboolean
read_rows (Reader *self, GStrv tokens, GError **error)
{
  guint width = 0;

  while (!is_mark (tokens[width], '/'))
    width++;
  if (g_strv_length (tokens) != 2 * width + 1)
    return refuse (error, _ ("The rows before and after “%s” differ in length."), "/");
  for (guint i = 0; i < width; i++)
    if (!add_words (self, tokens[i], tokens[width + 1 + i], error))
      return FALSE;
  return TRUE;
}

/* Routes the latest connection through the middle switch @word, a name or a position in the
 * stage. */
static gboolean
read_via (Reader *self, const char *word, GError **error)
{
  const IcnNetwork *network = self->network;
  IcnConnection *latest =
      &g_array_index (self->connections, IcnConnection, self->connections->len - 1);

  if (!network->clos)
    return refuse (error, _ ("“via %s” needs a Clos network."), word);

  const guint n = network->stages[0].n_inputs;
  const guint32 router = icn_labels_parse (network, ICN_NODE_ROUTER, word, NULL);

  latest->via = word[0] == 's' ? router - network->stages[1].first_switch : router;
  if (latest->via >= network->stages[1].n_switches)
    return refuse (error, _ ("“%s” is not a middle switch."), word);
  for (const IcnConnection *other = (gpointer) self->connections->data; other < latest; other++)
    if (other->via == latest->via
        && (other->source / n == latest->source / n
            || other->destination / n == latest->destination / n))
      return refuse (
          error,
          _ ("Two connections via “%s” share an edge switch, which has only one line to that middle switch."),
          word);
  return TRUE;
}

static gboolean
read_connections (Reader *self, GStrv tokens, GError **error)
{
  while (*tokens != NULL)
    {
      if (is_mark (tokens[0], '>'))
        return refuse (
            error, _ ("An arrow or a minus sign has no input before it. Write connections as %s."),
            "11->5, 7->9");
      if (!is_word (tokens[0]) || !is_mark (tokens[1], '>') || !is_word (tokens[2]))
        return refuse (
            error, _ ("The connection at “%s” is incomplete. Write connections as 11->5, 7->9."),
            *tokens);
      if (!add_words (self, tokens[0], tokens[2], error))
        return FALSE;
      tokens += 3;
      if (!is_mark (tokens[0], '@') || !is_word (tokens[1]))
        continue;
      if (!read_via (self, tokens[1], error))
        return FALSE;
      tokens += 2;
    }
  return TRUE;
}

static GArray *
read_functions (Reader *self, const char *text, GError **error)
{
  const guint n_terminals = self->network->n_terminals;
  g_auto (GStrv) parts = g_strsplit_set (text, "_{}$\\", MAX_FUNCTIONS_BYTES);
  g_autofree char *bare = g_strjoinv ("", parts);
  g_autofree char *argument = NULL;

  if (strlen (text) > MAX_FUNCTIONS_BYTES)
    {
      g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT,
                   _ ("The functions are longer than the limit of %d characters."),
                   MAX_FUNCTIONS_BYTES);
      return NULL;
    }

  g_autoptr (GArray) functions = icn_functions_parse (bare, n_terminals, &argument, error);
  const guint32 first =
      functions != NULL && argument != NULL ? find_terminal (self->network, argument, error) : 0;

  if (functions == NULL || first == ICN_NONE)
    return NULL;
  for (guint32 source = first; source < (argument != NULL ? first + 1 : n_terminals); source++)
    {
      guint32 image = source;

      for (guint i = 0; i < functions->len; i++)
        image = icn_function_apply (&g_array_index (functions, IcnFunction, i), n_terminals, image);
      add (self, source, image);
    }
  return g_steal_pointer (&functions);
}

static gboolean
names_functions (const IcnNetwork *network, GStrv tokens)
{
  while (is_mark (*tokens, '('))
    tokens++;
  return is_word (*tokens)
         && g_unichar_isalpha (g_utf8_get_char (*tokens + strspn (*tokens, "$\\")))
         && find_terminal (network, *tokens, NULL) == ICN_NONE
         && !g_regex_match_simple ("^[pm]\\d+$", *tokens, 0, 0);
}

static gboolean
read_terminals (Reader *self, char *text, GStrv tokens, GError **error)
{
  const gboolean paired = g_strv_contains ((const char *const *) tokens, ">");

  if (paired || g_strv_contains ((const char *const *) tokens, "/"))
    {
      g_auto (GStrv) bare = split (g_strdelimit (text, "()", ' '));

      return paired ? read_connections (self, bare, error) : read_rows (self, bare, error);
    }

  g_auto (GStrv) words = split_digits (tokens, self->network->n_terminals);

  return strpbrk (text, "()") != NULL ? read_cycles (self, words, error)
                                      : read_list (self, words, error);
}

IcnMapping *
icn_mapping_parse (const IcnNetwork *network, const char *text, GError **error)
{
  g_autoptr (IcnMapping) self = g_new0 (IcnMapping, 1);
  g_autofree guint8 *marks = g_new0 (guint8, (gsize) 2 * network->n_terminals);
  g_autofree char *plain = clean (text);
  g_auto (GStrv) tokens = split (plain);

  self->connections = g_array_new (FALSE, FALSE, sizeof (IcnConnection));

  Reader reader = { network, self->connections, marks, marks + network->n_terminals };

  if (names_functions (network, tokens))
    {
      self->functions = read_functions (&reader, plain, error);
      if (self->functions == NULL)
        return NULL;
    }
  else if (tokens[0] != NULL && !read_terminals (&reader, plain, tokens, error))
    return NULL;
  return g_steal_pointer (&self);
}

guint
icn_mapping_count_listed (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = clean (valid);
  g_auto (GStrv) tokens = split (plain);

  return plain[strspn (plain, BLANKS G_CSET_DIGITS)] == '\0' ? g_strv_length (tokens) : 0;
}
