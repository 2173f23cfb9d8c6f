#include "engine/scenario/files/icn-scenario-line.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/scenario/keys/icn-keys.h"

gboolean
icn_scenario_line_is_comment (const char *line)
{
  return line[0] == '#' || line[0] == ';';
}

gboolean
icn_scenario_line_is_group (const char *line)
{
  const char *rest = line[0] == '[' ? strchr (line, ']') : NULL;

  if (rest == NULL)
    return FALSE;
  rest += 1 + strspn (rest + 1, " \t");
  return rest[0] == '\0' || icn_scenario_line_is_comment (rest);
}

static gboolean
begins_with_key (const char *line, gsize length)
{
  g_autofree char *word = g_strndup (line, length);
  g_autofree char *name = icn_text_fold_name (word);

  return g_str_equal (name, ICN_FORMAT_KEY) || icn_keys_find (name).param != NULL;
}

gboolean
icn_scenario_line_is_prose (const char *typed)
{
  g_autofree char *line = icn_text_simplify_key (typed);

  return line[0] != '[' && strchr (line, '=') == NULL
         && !begins_with_key (line, strcspn (line, ": \t"));
}

/* A colon counts as an equals sign only if it follows the name of a key. */
static char *
replace_colon (const char *line)
{
  char *copy = g_strdup (line);
  const gsize length = strcspn (line, ":=");

  if (line[length] == ':' && begins_with_key (line, length))
    copy[length] = '=';
  return copy;
}

/* A semicolon before a digit separates two numbers, and does not start a comment. */
static void
strip_comment (char *text)
{
  for (char *c = text; *c != '\0'; c++)
    if (*c == '#' || (*c == ';' && !g_ascii_isdigit (c[1 + strspn (c + 1, " ")])))
      {
        *c = '\0';
        break;
      }
  g_strchomp (text);
}

/* "#4" is a node, and a name in quotes may hold anything. */
static void
strip_comment_after_nodes (char *text)
{
  char *quote = strrchr (text, '"');
  char *remark = strstr (quote != NULL ? quote : text, " # ");

  if (remark == NULL)
    return;
  *remark = '\0';
  g_strchomp (text);
}

static void
remove_quotes (char *text)
{
  const gsize length = strlen (text);

  if (length < 2 || strchr ("\"'", text[0]) == NULL
      || strchr (text + 1, text[0]) != text + length - 1)
    return;
  memmove (text, text + 1, length - 2);
  text[length - 2] = '\0';
}

/* Between single quotes every character is literal, and a single quote is doubled. Returns whether
 * @text was quoted in this way. */
static gboolean
remove_single_quotes (char *text)
{
  const char *end = text + 1;

  if (text[0] != '\'')
    return FALSE;
  while ((end = strchr (end, '\'')) != NULL && end[1] == '\'')
    end += 2;
  if (end == NULL || end[1] != '\0')
    return FALSE;
  for (const char *from = text + 1; from < end; from += *from == '\'' ? 2 : 1)
    *text++ = *from;
  *text = '\0';
  return TRUE;
}

/* Free text is left unchanged, and a path loses only the quotes around it. */
void
icn_scenario_line_tidy (const IcnParam *param, char *text)
{
  const IcnParamType type = param != NULL ? param->type : ICN_PARAM_INTEGER;
  const IcnSyntax syntax = param != NULL ? param->syntax : ICN_SYNTAX_PLAIN;

  if (syntax == ICN_SYNTAX_PROSE || syntax == ICN_SYNTAX_FILE_TEXT || remove_single_quotes (text))
    return;
  if (type == ICN_PARAM_TEXT)
    strip_comment_after_nodes (text);
  else if (type != ICN_PARAM_PATH)
    strip_comment (text);
  /* Quotes around a single node's name are kept, so that its commas do not split it. */
  if (syntax != ICN_SYNTAX_NODE_SET)
    remove_quotes (text);
}

/* Checks the length of a value that has no escapes or quotes without copying it, because parsing a
 * line makes several copies. */
static gboolean
check_plain_length (const char *line, GError **error)
{
  const gsize length = strcspn (line, ":=");
  g_autofree char *word = g_strndup (line, length);
  g_autofree char *name = icn_text_fold_name (word);
  const IcnParam *param = icn_keys_find (name).param;
  const char *text = line + length + strspn (line + length, ":= \t");

  if (param == NULL || strchr ("\"'", text[0]) != NULL || strchr (text, '\\') != NULL
      || icn_param_check_length (param, text, error))
    return TRUE;
  return icn_error_blame (error, name);
}

char *
icn_scenario_line_protect (const IcnParam *param, const char *text)
{
  g_autofree char *tidied = g_strdup (text);

  icn_scenario_line_tidy (param, tidied);
  if (g_str_equal (tidied, text))
    return g_steal_pointer (&tidied);

  GString *quoted = g_string_new (text);
  g_string_replace (quoted, "'", "''", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (quoted, '\''), '\''), FALSE);
}

/* GKeyFile would print a warning at the second invalid escape. */
static gboolean
has_only_known_escapes (const char *raw)
{
  for (const char *at = raw; (at = strchr (at, '\\')) != NULL; at += 2)
    if (at[1] == '\0' || strchr ("sntr\\", at[1]) == NULL)
      return FALSE;
  return TRUE;
}

/* GKeyFile does not report the line of a key or an error, so it is given one line at a time. Keys
 * are unique across groups, so nothing is lost. Without G_KEY_FILE_KEEP_TRANSLATIONS, it would drop
 * "key[de]" in some locales and not in others. */
gboolean
icn_scenario_line_split (const char *typed, char **key, char **text, GError **error)
{
  g_autofree char *line = icn_text_simplify_key (typed);

  if (!check_plain_length (line, error))
    return FALSE;

  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *pair = replace_colon (line);
  g_autofree char *data = g_strconcat ("[line]\n", pair, NULL);
  g_auto (GStrv) keys =
      g_key_file_load_from_data (file, data, (gsize) -1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL)
          ? g_key_file_get_keys (file, "line", NULL, NULL)
          : NULL;

  if (keys == NULL || keys[0] == NULL)
    {
      g_autofree char *shown = icn_text_excerpt (line);

      return icn_refuse (error, ICN_ERROR_INVALID,
                         _ ("“%s” is not key=value, a [group] or a # comment."), shown);
    }

  g_autofree char *raw = g_key_file_get_value (file, "line", keys[0], NULL);
  *key = icn_text_fold_name (keys[0]);
  *text = has_only_known_escapes (raw) ? g_key_file_get_string (file, "line", keys[0], NULL) : NULL;
  if (*text == NULL)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("%s: A backslash must be doubled. In a path, write a slash."), *key);
  icn_scenario_line_tidy (icn_keys_find (*key).param, *text);
  return TRUE;
}
