#include "engine/formats/icn-ibnet-line.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define BLANKS " \t"
#define GUID_DIGITS 16
#define MAX_UNICAST_LID 0xbfff

static char *
skip_blanks (char *text)
{
  return text + strspn (text, BLANKS);
}

/* Each take_… function moves *@at past what it reads, and leaves it alone if that is not there. */
static gboolean
take_word (char **at, const char *word)
{
  char *text = skip_blanks (*at);
  const gsize length = strlen (word);

  if (g_ascii_strncasecmp (text, word, length) != 0
      || (g_ascii_isalpha (word[0]) && g_ascii_isalpha (text[length])))
    return FALSE;
  *at = text + length;
  return TRUE;
}

static gboolean
take_number (char **at, guint *number)
{
  char *text = skip_blanks (*at);

  if (!g_ascii_isdigit (*text))
    return FALSE;

  const guint64 value = g_ascii_strtoull (text, at, 10);
  *number = (guint) MIN (value, G_MAXUINT);
  return TRUE;
}

/* "[3]", then perhaps a chassis's "[ext 12]" and "(2c9030004e939)". */
static gboolean
take_plug (char **at, IcnPlug *plug)
{
  char *text = *at;

  if (!take_word (&text, "[") || !take_number (&text, &plug->port) || !take_word (&text, "]"))
    return FALSE;
  if (take_word (&text, "[ext"))
    text += strspn (text, G_CSET_DIGITS BLANKS "]");
  if (take_word (&text, "("))
    {
      plug->guid = g_ascii_strtoull (text, &text, 16);
      if (!take_word (&text, ")"))
        return FALSE;
    }
  *at = text;
  return TRUE;
}

static gboolean
take_id (char **at, IcnIbnetLine *line)
{
  char *id = *at;
  char *end = take_word (&id, "\"") ? strchr (id, '"') : NULL;

  if (end == NULL)
    return FALSE;
  *end = '\0';
  *at = end + 1;
  line->id = g_strstrip (id);
  if (strlen (id) == 2 + GUID_DIGITS && id[1] == '-'
      && g_ascii_string_to_unsigned (id + 2, 16, 0, G_MAXUINT64, &line->guid, NULL))
    for (guint i = 0; id[i] != '\0'; i++)
      id[i] = (char) (i == 0 ? g_ascii_toupper (id[i]) : g_ascii_tolower (id[i]));
  return id[0] != '\0';
}

static void
take_lid (char **at, IcnPlug *plug)
{
  guint lid = 0;

  if (take_word (at, "lid") && take_number (at, &lid) && lid <= MAX_UNICAST_LID)
    plug->lid = (guint16) lid;
}

/* A description may itself hold quotation marks. */
static void
read_comment (char *text, IcnIbnetLine *line)
{
  text = strchr (text, '#');
  if (text == NULL)
    return;

  char *first = strchr (++text, '"');
  char *last = strrchr (text, '"');
  take_lid (&text, &line->cable.ends[0]);
  if (first == last)
    return;
  *last++ = '\0';
  line->description = first + 1;
  take_lid (&last, &line->cable.ends[1]);
  last = skip_blanks (last);
  last[strcspn (last, BLANKS)] = '\0';
  if (g_ascii_isdigit (last[0]) && strpbrk (last, "xX") != NULL)
    line->rate = last;
}

/* ibsim takes a far port that is not given to be port 1. */
static gboolean
parse_port (char *text, IcnIbnetLine *line)
{
  line->kind = ICN_IBNET_PORT;
  line->cable.ends[1].port = 1;
  if (!take_plug (&text, &line->cable.ends[0]) || !take_id (&text, line)
      || (*skip_blanks (text) == '[' && !take_plug (&text, &line->cable.ends[1])))
    return FALSE;
  read_comment (text, line);
  return TRUE;
}

static gboolean
parse_node (char *text, IcnIbnetLine *line)
{
  if (!take_number (&text, &line->n_ports) || !take_id (&text, line))
    return FALSE;
  read_comment (text, line);
  return TRUE;
}

static gboolean
is_setting_or_heading (char *text)
{
  char *after = skip_blanks (text + strspn (text, G_CSET_a_2_z G_CSET_A_2_Z));

  return text[0] == '\0' || text[0] == '#' || *after == '=' || *after == '+'
         || take_word (&text, "chassis") || take_word (&text, "non-chassis")
         || take_word (&text, "hostname");
}

/* Whether it is a word, a number and something in quotes. */
static gboolean
looks_like_node (char *text)
{
  guint number = 0;

  text += strcspn (text, BLANKS);
  return take_number (&text, &number) && take_word (&text, "\"");
}

gboolean
icn_ibnet_line_parse (char *text, IcnIbnetLine *line, GError **error)
{
  char start[256];
  const char *problem = NULL;

  text = skip_blanks (text);
  g_strlcpy (start, text, sizeof start);
  *line = (IcnIbnetLine){ .kind = take_word (&text, "switch") ? ICN_IBNET_SWITCH
                                  : take_word (&text, "ca") || take_word (&text, "hca")
                                      ? ICN_IBNET_ADAPTER
                                  : take_word (&text, "rt") ? ICN_IBNET_GATEWAY
                                                            : ICN_IBNET_NOTHING };
  if (line->kind != ICN_IBNET_NOTHING)
    problem = parse_node (text, line)
                  ? NULL
                  : _ ("“%s” is not a node’s type, its number of ports and its name in quotes.");
  else if (text[0] == '[' && text[1 + strspn (text + 1, G_CSET_DIGITS BLANKS)] != '@'
           && (strchr (text, '"') != NULL || g_ascii_isdigit (text[1]))
           && strchr (text, '$') == NULL)
    problem = parse_port (text, line) ? NULL : _ ("“%s” is not a cable, as in [1] \"name\"[2].");
  else if (text[0] == '@' || take_word (&text, "include") || take_word (&text, "module"))
    problem = _ (
        "“%s”: ibsim’s includes, modules and aliases are not read. Run ibnetdiscover on the simulated fabric, and open what it prints.");
  else if (is_setting_or_heading (text))
    return TRUE;
  else if (looks_like_node (text))
    problem = _ ("“%s” does not begin with Switch, Ca, Hca or Rt.");
  else
    line->kind = ICN_IBNET_FOREIGN;
  if (problem == NULL)
    return TRUE;

  g_autofree char *shown = icn_text_excerpt (g_strdelimit (start, "\t", ' '));
  g_autoptr (GString) message = g_string_new (problem);
  g_string_replace (message, "%s", shown, 1);
  g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID, message->str);
  return FALSE;
}
