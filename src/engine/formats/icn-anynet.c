/* Reads BookSim's anynet files. A line begins with "router R" or "node N". Its neighbours follow,
 * as any number of "router R [latency]" and "node N [latency]". */

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-anynet-private.h"
#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"

#define SEPARATORS " \t,;"

typedef enum
{
  PART_NONE,
  PART_ROUTER,
  PART_NODE
} PartKind;

typedef struct
{
  PartKind kind;
  guint32 number;
} Part;

typedef struct
{
  IcnAnynet *file;
  guint32 line;
  const char *word; /* the next word to read; NULL at the end of the line */
  char *rest;
  guint32 first_loop_line; /* the line of the first self-loop, or 0 */
  GHashTable *nodes;       /* the set of node numbers read so far */
} Reader;

static void
start_line (Reader *self, char *text)
{
  char *slashes = strstr (text, "//");

  if (slashes != NULL)
    *slashes = '\0';
  text[strcspn (text, "#")] = '\0';
  self->word = strtok_r (text, SEPARATORS, &self->rest);
}

static void
skip_word (Reader *self)
{
  self->word = strtok_r (NULL, SEPARATORS, &self->rest);
}

static PartKind
find_kind (const char *word)
{
  return g_ascii_strcasecmp (word, "router") == 0 ? PART_ROUTER
         : g_ascii_strcasecmp (word, "node") == 0 ? PART_NODE
                                                  : PART_NONE;
}

static gboolean
refuse_word (const Reader *self, const char *expected, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (self->word);

  /* Translators: the second string is a sentence that says what was expected. */
  return icn_refuse_line (error, ICN_ERROR_INVALID, self->file->path, self->line,
                          _ ("“%s” is not understood. %s"), shown, expected);
}

static gboolean
read_part (Reader *self, Part *part, GError **error)
{
  guint64 number = 0;

  part->kind = find_kind (self->word);
  if (part->kind == PART_NONE)
    return refuse_word (
        self, _ ("Write “router” or “node” here, as in “router 0 node 0 router 1”."), error);
  skip_word (self);
  if (self->word == NULL)
    return icn_refuse_line (error, ICN_ERROR_INVALID, self->file->path, self->line,
                            _ ("The line ends where a number should be."));
  if (!g_ascii_string_to_unsigned (self->word, 10, 0, G_MAXINT32, &number, NULL))
    return refuse_word (
        self, _ ("The number of a router or node must be a whole number from 0 to 2147483647."),
        error);
  skip_word (self);
  part->number = (guint32) number;
  if (part->kind == PART_ROUTER)
    g_array_append_val (self->file->routers, part->number);
  else
    g_hash_table_add (self->nodes, GUINT_TO_POINTER (part->number));
  return g_hash_table_size (self->nodes) <= ICN_MAX_TERMINALS
         || icn_refuse_line (error, ICN_ERROR_LIMIT, self->file->path, self->line,
                             _ ("There are more nodes than the limit of %d."), ICN_MAX_TERMINALS);
}

static gboolean
read_latency (Reader *self, guint16 *cycles, GError **error)
{
  guint64 number = 1;

  if (self->word != NULL && !g_ascii_isalpha (self->word[0]))
    {
      if (!g_ascii_string_to_unsigned (self->word, 10, 1, ICN_MAX_DELAY_CYCLES, &number, NULL))
        {
          g_autofree char *expected = g_strdup_printf (
              _ ("A latency is a whole number of cycles, from 1 to %d."), ICN_MAX_DELAY_CYCLES);

          return refuse_word (self, expected, error);
        }
      skip_word (self);
    }
  *cycles = (guint16) number;
  return TRUE;
}

static void
add_entry (const Reader *self, GArray *entries, Part from, Part to, guint16 cycles)
{
  g_array_append_vals (entries,
                       &(const IcnAnynetEntry){ from.number, to.number, self->line, cycles }, 1);
}

static gboolean
read_link (Reader *self, Part head, GError **error)
{
  Part other = { PART_NONE, 0 };
  guint16 cycles = 0;

  if (!read_part (self, &other, error) || !read_latency (self, &cycles, error))
    return FALSE;
  if (head.kind == PART_NODE && other.kind == PART_NODE)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, self->file->path, self->line,
        _ ("Node %u is linked to node %u, but a node can be linked only to a router."), head.number,
        other.number);
  if (head.kind == PART_NODE)
    add_entry (self, self->file->terminals, head, other, cycles);
  else if (other.kind == PART_NODE)
    add_entry (self, self->file->terminals, other, head, cycles);
  else if (head.number != other.number)
    {
      add_entry (self, self->file->channels, head, other, cycles);
      add_entry (self, self->file->channels, other, head, 0);
    }
  else if (self->first_loop_line == 0)
    self->first_loop_line = self->line;
  return TRUE;
}

static gboolean
read_line (Reader *self, GError **error)
{
  Part head = { PART_NONE, 0 };

  if (!read_part (self, &head, error))
    return FALSE;
  /* Another line may give this node its router. */
  if (head.kind == PART_NODE && self->word == NULL)
    add_entry (self, self->file->terminals, head, (Part){ PART_ROUTER, ICN_NONE }, 0);
  while (self->word != NULL)
    if (!read_link (self, head, error))
      return FALSE;
  return TRUE;
}

/* Returns the number of lines above the first that names a router or a node. */
static guint
measure_heading (GStrv lines)
{
  g_autoptr (GRegex) part =
      g_regex_new ("\\b(router|node)\\W*\\d|^\\W*(router|node)\\b", G_REGEX_CASELESS, 0, NULL);
  guint n_lines = 0;

  while (lines[n_lines] != NULL && !g_regex_match (part, lines[n_lines], 0, NULL))
    n_lines++;
  return n_lines;
}

static gboolean
read_lines (IcnAnynet *file, GStrv lines, GError **error)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  Reader reader = { .file = file, .nodes = nodes };

  for (guint i = measure_heading (lines); lines[i] != NULL; i++)
    {
      g_autofree char *text = icn_text_simplify (lines[i]);

      reader.line = i + 1;
      start_line (&reader, text);
      if (reader.word != NULL && !read_line (&reader, error))
        return FALSE;
    }
  if (reader.first_loop_line > 0)
    g_ptr_array_add (
        file->notes,
        g_strdup_printf (_ ("Links from a router to itself were dropped, the first on line %u."),
                         reader.first_loop_line));
  return TRUE;
}

static IcnNetwork *
read_anynet (const char *path, IcnReadMode mode, GError **error)
{
  g_auto (GStrv) lines = icn_text_load_lines (path, error);
  g_autoptr (GArray) routers = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) channels = g_array_new (FALSE, FALSE, sizeof (IcnAnynetEntry));
  g_autoptr (GArray) terminals = g_array_new (FALSE, FALSE, sizeof (IcnAnynetEntry));
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  IcnAnynet file = { path, routers, channels, terminals, notes };

  return lines != NULL && read_lines (&file, lines, error) ? icn_anynet_build (&file, error) : NULL;
}

const IcnFormat icn_format_anynet = {
  .id = "anynet",
  .title = N_ ("BookSim anynet"),
  .extensions = (const char *const[]){ "anynet", NULL },
  .read = read_anynet,
  .signature = "^[^\\w#/\\r\\n]*(router\\h+\\d+\\h+(router|node)|node\\h+\\d+\\h+router)\\h+\\d+",
};
