#include "engine/network/icn-notation.h"

#include <string.h>

#include "engine/base/icn-param.h"
#include "engine/base/icn-text.h"

GPtrArray *
icn_notation_split (const char *text, const char *separators)
{
  GPtrArray *pieces = g_ptr_array_new_with_free_func (g_free);
  gboolean quoted = FALSE;
  gboolean enclosed = FALSE;

  for (const char *at = text;; at++)
    {
      if (*at == '\0' || (!quoted && !enclosed && strchr (separators, *at) != NULL))
        {
          g_ptr_array_add (pieces, g_strstrip (g_strndup (text, at - text)));
          if (*at == '\0')
            return pieces;
          text = at + 1;
        }
      else if (*at == '"')
        quoted = !quoted;
      else if (!quoted && (*at == '(' || *at == ')'))
        enclosed = *at == '(';
    }
}

static gboolean
is_in_names (GStrv names, gunichar c)
{
  for (; names != NULL && *names != NULL; names++)
    if (g_utf8_strchr (*names, -1, c) != NULL)
      return TRUE;
  return FALSE;
}

/* A name from the user's file may have any character in it, so those characters stay as they are.
 */
static char *
simplify_around_names (const IcnNetwork *network, const char *text)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);
      gunichar simple = icn_text_simplify_character (c);

      if (simple != c && !g_hash_table_contains (known, GUINT_TO_POINTER (c)))
        {
          const gboolean stays =
              is_in_names (network->names, c) || is_in_names (network->terminal_names, c);

          g_hash_table_insert (known, GUINT_TO_POINTER (c), GUINT_TO_POINTER (stays ? c : simple));
        }
      if (simple != c)
        simple = GPOINTER_TO_UINT (g_hash_table_lookup (known, GUINT_TO_POINTER (c)));
      g_string_append_unichar (plain, simple);
    }
  return g_string_free (plain, FALSE);
}

GPtrArray *
icn_notation_split_list (const IcnNetwork *network, const char *text)
{
  g_autofree char *plain = simplify_around_names (network, text);

  return icn_notation_split (plain, ",;");
}

guint32
icn_notation_parse_node (const IcnNetwork *network, IcnNodeKind kind, const char *text,
                         GError **error)
{
  /* Splitting 0->5 at the hyphen leaves ">" before the second node. */
  g_autofree char *bare = g_strdelimit (g_strdup (text + (text[0] == '>')), "\"", ' ');

  return icn_labels_parse (network, kind, bare, error);
}

gboolean
icn_notation_take_number (char **text, const char *sign, guint min, guint max, guint32 *number,
                          GError **error)
{
  g_autoptr (GPtrArray) pieces = icn_notation_split (*text, sign);

  if (pieces->len == 1)
    return TRUE;

  const char *after = pieces->pdata[1];
  const gsize length = strcspn (after, "@/:~");
  g_autofree char *digits = g_strndup (after, length);
  const IcnParam range = { .type = ICN_PARAM_INTEGER, .min = min, .max = max };
  g_autofree char *normal = icn_param_normalize (&range, digits, error);
  if (normal == NULL)
    return FALSE;
  if (pieces->len > 2)
    return icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is given twice."), sign);
  *number = (guint32) g_ascii_strtoull (normal, NULL, 10);
  g_free (*text);
  *text = g_strconcat (pieces->pdata[0], after + length, NULL);
  return TRUE;
}

/* A one-way link in the opposite direction does not count as a parallel cable. */
guint
icn_notation_number_cable (const IcnNetwork *network, guint32 link)
{
  const IcnLink *cable = &network->links[link];
  guint n_cables = 0;
  guint number = 0;

  for (guint port = 0; port < network->routers[cable->from].n_outputs; port++)
    {
      const IcnChannel *channel =
          &network->channels[icn_network_get_output (network, cable->from, port)];

      n_cables += channel->to == cable->to;
      if (channel->link == link)
        number = n_cables;
    }
  return n_cables > 1 ? number : 0;
}

gboolean
icn_notation_blame (const char *item, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (item);

  g_prefix_error (error, "“%s”: ", shown);
  return FALSE;
}
