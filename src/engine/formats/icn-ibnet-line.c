#include "engine/formats/icn-ibnet-line.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define BLANKS " \t"
#define GUID_DIGITS 16
#define MAX_UNICAST_LID 0xbfff
#define MAX_LMC 7

/* The nominal rates of one lane. A set of speeds in ibsim has a bit for each of the first seven. */
static const struct
{
  const char *name;
  double gbps;
} speeds[] = { { "SDR", 2.5 }, { "DDR", 5 },   { "QDR", 10 },  { "FDR", 14 },       { "EDR", 25 },
               { "HDR", 50 },  { "NDR", 100 }, { "XDR", 200 }, { "FDR10", 10.3125 } };

#define N_BASIC_SPEEDS 3 /* the speeds of ibsim's option "s"; the next four belong to "e" */

static char *
skip_blanks (char *text)
{
  return text + strspn (text, BLANKS);
}

/* Each take_… function moves *@at past what it reads, or leaves *@at unchanged if it fails. */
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

/* Reads "[3]", optionally followed by a chassis's "[ext 12]" and by "(2c9030004e939)". */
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
  guint lmc = 0;

  if (take_word (at, "lid") && take_number (at, &lid) && lid <= MAX_UNICAST_LID)
    plug->lid = (guint16) lid;
  if (take_word (at, "lmc") && take_number (at, &lmc) && lmc <= MAX_LMC)
    plug->lmc = (guint8) lmc;
}

/* Reads "4xEDR". Returns 0 for anything else. */
static double
parse_rate (char *text)
{
  guint n_lanes = 0;

  if (!take_number (&text, &n_lanes) || g_ascii_tolower (*text++) != 'x')
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (g_ascii_strcasecmp (text, speeds[i].name) == 0)
      return n_lanes * speeds[i].gbps;
  return 0;
}

/* Each of ibsim's options is a set of bits: "w" for widths, "s" for speeds and "e" for extended
 * speeds. A port runs at the highest rate that they allow. */
static void
read_options (char *text, IcnIbnetLine *line)
{
  static const char letters[] = "wse";
  static const guint widths[] = { 1, 4, 8, 12, 2 };
  guint64 sets[] = { 2, 1, 0 };
  guint n_lanes = 0;

  for (const char *letter = NULL; *(text = skip_blanks (text)) != '\0'
                                  && (letter = strchr (letters, *text++)) != NULL
                                  && take_word (&text, "=");)
    {
      sets[letter - letters] = g_ascii_strtoull (text, &text, 0);
      line->has_options = TRUE;
    }
  if (!line->has_options)
    return;
  for (guint bit = 0; bit < G_N_ELEMENTS (widths); bit++)
    if (sets[0] >> bit & 1)
      n_lanes = MAX (n_lanes, widths[bit]);

  /* ibsim treats "s=0" as QDR. */
  const guint64 allowed = (sets[1] != 0 ? sets[1] & 7 : 4) | (sets[2] & 15) << N_BASIC_SPEEDS;

  line->cable.gbps = n_lanes * speeds[g_bit_storage (allowed) - 1].gbps;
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
  if (!line->has_options)
    line->cable.gbps = parse_rate (last);
}

/* If the far port is not given, ibsim assumes port 1. */
static gboolean
parse_port (char *text, IcnIbnetLine *line)
{
  line->kind = ICN_IBNET_PORT;
  line->cable.ends[1].port = 1;
  if (!take_plug (&text, &line->cable.ends[0]) || !take_id (&text, line)
      || (*skip_blanks (text) == '[' && !take_plug (&text, &line->cable.ends[1])))
    return FALSE;
  read_options (text, line);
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

/* Whether @text is a word, a number and something in quotes. */
static gboolean
looks_like_node (char *text)
{
  guint number = 0;

  text += strcspn (text, BLANKS);
  return take_number (&text, &number) && take_word (&text, "\"");
}

static IcnIbnetKind
take_node_type (char **at)
{
  if (take_word (at, "switch"))
    return ICN_IBNET_SWITCH;
  if (take_word (at, "ca") || take_word (at, "hca"))
    return ICN_IBNET_ADAPTER;
  return take_word (at, "rt") ? ICN_IBNET_GATEWAY : ICN_IBNET_NOTHING;
}

gboolean
icn_ibnet_line_parse (char *text, IcnIbnetLine *line, GError **error)
{
  char start[256];
  const char *problem = NULL;

  text = skip_blanks (text);
  g_strlcpy (start, text, sizeof start);
  *line = (IcnIbnetLine){ .kind = take_node_type (&text) };
  if (line->kind != ICN_IBNET_NOTHING)
    problem =
        parse_node (text, line)
            ? NULL
            : _ (
                "“%s” is not a valid node. Write its type, its number of ports and its name in quotes.");
  else if (text[0] == '[' && text[1 + strspn (text + 1, G_CSET_DIGITS BLANKS)] != '@'
           && (strchr (text, '"') != NULL || g_ascii_isdigit (text[1]))
           && strchr (text, '$') == NULL)
    problem = parse_port (text, line)
                  ? NULL
                  : _ ("“%s” is not a valid cable. Write a cable as in [1] \"name\"[2].");
  else if (text[0] == '@' || take_word (&text, "include") || take_word (&text, "module"))
    problem = _ (
        "“%s”: ibsim’s includes, modules and aliases cannot be read. Run ibnetdiscover on the simulated fabric, and open its output.");
  else if (take_word (&text, "devid") && take_word (&text, "="))
    line->device_id = (guint) g_ascii_strtoull (text, NULL, 16);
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
  return icn_refuse (error, ICN_ERROR_INVALID, "%s", message->str);
}
