#include "engine/workload/icn-trace-line.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-param.h"
#include "engine/base/icn-text.h"

#define BLANKS " \t"

/* Each field is a letter: Bytes, Communicator, Many words, Number, request (Q), Rank, time (S), Tag
 * or Word. A field in lower case is optional. */
static const struct
{
  const char *word, *fields, *usage;
} verbs[] = {
  [ICN_BROADCAST] = { "broadcast", "RBc", "ROOT BYTES [COMM]" },
  [ICN_REDUCE] = { "reduce", "RBc", "ROOT BYTES [COMM]" },
  [ICN_ALL_REDUCE] = { "all-reduce", "Bc", "BYTES [COMM]" },
  [ICN_SCATTER] = { "scatter", "RBc", "ROOT BYTES [COMM]" },
  [ICN_GATHER] = { "gather", "RBc", "ROOT BYTES [COMM]" },
  [ICN_ALL_GATHER] = { "all-gather", "Bc", "BYTES [COMM]" },
  [ICN_ALL_TO_ALL] = { "all-to-all", "Bc", "BYTES [COMM]" },
  [ICN_BARRIER] = { "barrier", "c", "[COMM]" },
  [ICN_TRACE_SCAN] = { "scan", "Bc", "BYTES [COMM]" },
  [ICN_TRACE_COMPUTE] = { "compute", "S", "NANOSECONDS" },
  [ICN_TRACE_SEND] = { "send", "RBtc", "RANK BYTES [TAG [COMM]]" },
  [ICN_TRACE_SSEND] = { "ssend", "RBtc", "RANK BYTES [TAG [COMM]]" },
  [ICN_TRACE_PROBE] = { "probe", "RBtc", "RANK BYTES [TAG [COMM]]" },
  [ICN_TRACE_RECV] = { "recv", "RBtc", "RANK BYTES [TAG [COMM]]" },
  [ICN_TRACE_IRECV] = { "irecv", "QRBtc", "REQUEST RANK BYTES [TAG [COMM]]" },
  [ICN_TRACE_START] = { "start", "QM", "REQUEST LINE" },
  [ICN_TRACE_WAIT] = { "wait", "Q", "REQUEST" },
  [ICN_TRACE_COMM] = { "comm", "CNM", "COMM COPY RANKS" },
  [ICN_TRACE_THREADS] = { "threads", "N", "COUNT" },
  [ICN_TRACE_UNMODELLED] = { "unmodelled", "WN", "CALL COUNT" },
  [ICN_TRACE_END] = { "end", "", "" },
  [ICN_TRACE_RANK] = { "rank", "R", "RANK" },
  [ICN_TRACE_RANKS] = { "ranks", "N", "COUNT" },
  [ICN_TRACE_HEADER] = { "icn-trace", "N", "VERSION" },
};

const char *
icn_trace_line_get_word (guint32 verb)
{
  return verbs[verb].word;
}

/* Returns "" after the last word. */
static char *
cut_word (char **rest)
{
  char *word = *rest + strspn (*rest, BLANKS);
  char *end = word + strcspn (word, BLANKS);

  *rest = *end != '\0' ? end + 1 : end;
  *end = '\0';
  return word;
}

static gboolean
parse_integer (const char *word, gint64 min, gint64 max, gint64 *value, GError **error)
{
  if (g_ascii_string_to_signed (word, 10, min, max, value, NULL))
    return TRUE;

  g_autofree char *shown = icn_text_excerpt (word);

  return icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is not a whole number from %.0f to %.0f."),
                     shown, (double) min, (double) max);
}

static gboolean
parse_rank (const char *word, guint32 n_ranks, guint32 *rank, GError **error)
{
  gint64 value = 0;

  if (g_ascii_string_to_signed (word, 10, 0, (gint64) n_ranks - 1, &value, NULL))
    {
      *rank = (guint32) value;
      return TRUE;
    }

  g_autofree char *shown = icn_text_excerpt (word);

  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("There is no rank “%s”. Ranks are numbered from 0 to %u."), shown,
                     n_ranks - 1);
}

static gboolean
parse_time (const char *word, double *ns, GError **error)
{
  char *end = NULL;

  *ns = g_ascii_strtod (word, &end);
  if (*end == '\0' && isfinite (*ns) && *ns >= 0)
    return TRUE;

  g_autofree char *shown = icn_text_excerpt (word);

  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("“%s” is not a number of nanoseconds, such as 1500 or 2.5e6."), shown);
}

static gint64
get_maximum (char field)
{
  if (field == 'B')
    return ICN_MAX_MESSAGE_BYTES;
  return field == 'N' ? (gint64) 1e15 : G_MAXINT32;
}

static gboolean
parse_field (IcnTraceLine *self, char field, const char *word, guint32 n_ranks, GError **error)
{
  gint64 value = 0;

  if (field == 'W' || field == 'M')
    {
      self->text = word;
      return TRUE;
    }
  if (field == 'R')
    return parse_rank (word, n_ranks, &self->rank, error);
  if (field == 'S')
    return parse_time (word, &self->ns, error);
  if (!parse_integer (word, field == 'T' ? -1 : 0, get_maximum (field), &value, error))
    return FALSE;
  switch (field)
    {
    case 'N':
      self->number = value;
      break;
    case 'T':
      self->tag = (gint32) value;
      break;
    case 'B':
      self->bytes = (guint32) value;
      break;
    case 'C':
      self->comm = (guint32) value;
      break;
    default:
      self->request = (guint32) value;
    }
  return TRUE;
}

static gboolean
refuse_word (const char *word, GError **error)
{
  const char *words[G_N_ELEMENTS (verbs) + 1] = { NULL };
  g_autofree char *shown = icn_text_excerpt (word);

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    words[i] = verbs[i].word;

  g_autofree char *hint = icn_text_suggest (shown, words);

  /* Translators: the second string is empty, or " Did you mean …?" */
  return icn_refuse (error, ICN_ERROR_INVALID, _ ("A line of a trace cannot start with “%s”.%s"),
                     shown, hint);
}

static gboolean
parse_words (IcnTraceLine *self, char *text, guint32 n_ranks, GError **error)
{
  const char *word = cut_word (&text);

  *self = (IcnTraceLine){ .verb = word[0] == '\0' ? ICN_TRACE_BLANK : 0 };
  if (word[0] == '\0')
    return TRUE;
  while (g_ascii_tolower (word[0]) != verbs[self->verb].word[0]
         || g_ascii_strcasecmp (word, verbs[self->verb].word) != 0)
    if (++self->verb == G_N_ELEMENTS (verbs))
      return refuse_word (word, error);

  const char *field = verbs[self->verb].fields;

  for (; *field != '\0' && text[strspn (text, BLANKS)] != '\0'; field++)
    {
      char *value = *field == 'M' ? text : cut_word (&text);

      text += *field == 'M' ? strlen (text) : 0;
      if (!parse_field (self, g_ascii_toupper (*field), value, n_ranks, error))
        return FALSE;
    }
  if (!g_ascii_isupper (*field) && cut_word (&text)[0] == '\0')
    return TRUE;
  return icn_refuse (error, ICN_ERROR_INVALID, _ ("This line should have the form “%s%s%s”."),
                     verbs[self->verb].word, verbs[self->verb].usage[0] != '\0' ? " " : "",
                     verbs[self->verb].usage);
}

gboolean
icn_trace_line_parse (IcnTraceLine *self, char *text, guint32 n_ranks, GError **error)
{
  text[strcspn (text, "#")] = '\0';
  if (!parse_words (self, text, n_ranks, error))
    return FALSE;
  if (self->verb != ICN_TRACE_IRECV && self->verb != ICN_TRACE_START)
    return TRUE;

  const guint32 request = self->request;

  if (self->verb == ICN_TRACE_IRECV)
    self->verb = ICN_TRACE_RECV;
  else if (!parse_words (self, text + (self->text - text), n_ranks, error))
    return FALSE;
  self->is_started = TRUE;
  self->request = request;
  if (self->verb <= ICN_TRACE_RECV)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("Only a send, a receive or a collective can follow “start REQUEST”."));
}

GArray *
icn_trace_line_parse_members (const char *text, guint32 n_ranks, GError **error)
{
  if (!icn_param_check_length (&icn_param_list_of_terminals, text, error))
    return NULL;

  g_auto (GStrv) items = g_strsplit_set (text, "," BLANKS, -1);
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; items[i] != NULL; i++)
    {
      g_auto (GStrv) ends = g_strsplit (items[i], "-", 2);
      guint32 first = 0, last = 0;

      if (ends[0] == NULL)
        continue;
      if (!parse_rank (ends[0], n_ranks, &first, error)
          || !parse_rank (ends[ends[1] != NULL], n_ranks, &last, error))
        return NULL;
      for (guint32 k = 0; k <= MAX (first, last) - MIN (first, last); k++)
        {
          const guint32 rank = first <= last ? first + k : first - k;

          if (!g_hash_table_add (seen, GUINT_TO_POINTER (rank)))
            {
              g_set_error (error, ICN_ERROR, ICN_ERROR_INVALID,
                           _ ("The communicator lists rank %u twice."), rank);
              return NULL;
            }
          g_array_append_val (members, rank);
        }
    }
  return g_steal_pointer (&members);
}
