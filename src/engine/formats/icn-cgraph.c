#include "engine/formats/icn-cgraph.h"

#include <string.h>

#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"

/* cgraph needs seconds to create millions of edges, so a first pass only counts the edges beyond
 * this number. */
#define FEW_EDGES 65536

/* This state is global because cgraph's callbacks take no user data. */
static struct
{
  GMutex lock;
  GString *messages;
  const char *unread;
  guint line; /* the line that was read last */
  gboolean ended_line;
  guint quote_line;   /* the line of the last quotation mark */
  guint message_line; /* the line of the first error or warning */
  guint graph_line;   /* the line where the current graph began, or 0 */
  guint n_nodes, n_edges;
  guint max_created; /* edges beyond this number are counted but not created */
} bridge;

static int
record_message (char *text)
{
  if (bridge.messages->len == 0)
    bridge.message_line = bridge.line;
  g_string_append (bridge.messages, text);
  return 0;
}

/* Gives the parser at most one line, so that its position is always known. Also stops at the space
 * after a closing brace, because newer versions discard buffered input when a graph ends. */
static int
read_more (void *channel, char *buffer, int capacity)
{
  int length = 0;

  if (*bridge.unread == '\0' || bridge.n_nodes > ICN_MAX_FILE_NODES
      || bridge.n_edges > ICN_MAX_LINKS)
    return 0;
  bridge.line += (guint) bridge.ended_line;
  for (bridge.ended_line = FALSE; length < capacity && !bridge.ended_line && *bridge.unread != '\0';
       length++)
    {
      const int before = length > 0 ? buffer[length - 1] : '\n';

      buffer[length] = *bridge.unread++;
      bridge.ended_line = buffer[length] == '\n';
      if (buffer[length] == '"' && before != '\\')
        bridge.quote_line = bridge.line;
      if (before == '}' && g_ascii_isspace (buffer[length]))
        return length + 1;
    }
  return length;
}

/* A short line such as {a b c} -- {d e f} creates many edges. To limit them, this function returns
 * no id, and cgraph then leaves the edge out. */
static long
make_id (void *state, int kind, char *name, IDTYPE *id, int creates)
{
  if (kind == AGRAPH && bridge.graph_line == 0)
    bridge.graph_line = bridge.line;
  bridge.n_nodes += kind == AGNODE && creates;
  if (kind == AGEDGE && creates
      && (bridge.n_edges > ICN_MAX_LINKS || ++bridge.n_edges > bridge.max_created))
    return 0;
  return AgIdDisc.map (state, kind, name, id, creates);
}

/* Each version of cgraph counts lines differently, so our line number replaces cgraph's. */
static gboolean
relay_message (const char *path, GError **error)
{
  const char *words = bridge.messages->str + strcspn (bridge.messages->str, " ");
  const gboolean in_quotes =
      g_regex_match_simple ("^.*scanning a quoted string", words, G_REGEX_RAW, 0);
  g_autoptr (GRegex) place = g_regex_new ("line \\d+", G_REGEX_RAW, 0, NULL);
  g_autofree char *line =
      g_strdup_printf ("line %u", in_quotes ? bridge.quote_line : bridge.message_line);
  g_autofree char *message = g_regex_replace_literal (place, words, -1, 0, line, 0, NULL);

  return icn_format_relay_error (path, &icn_format_dot, message, error);
}

/* A warning is treated as an error, because it means that a name was split in two. */
static gboolean
check_outcome (const char *path, const Agraph_t *graph, guint second_line, GError **error)
{
  if (bridge.n_nodes > ICN_MAX_FILE_NODES)
    return icn_refuse_line (error, ICN_ERROR_LIMIT, path, bridge.line,
                            _ ("There are more nodes than the limit of %d."), ICN_MAX_FILE_NODES);
  if (bridge.n_edges > ICN_MAX_LINKS)
    return icn_refuse_line (error, ICN_ERROR_LIMIT, path, bridge.line,
                            _ ("There are more edges than the limit of %d."), ICN_MAX_LINKS);
  if (strstr (bridge.messages->str, " near '-'") != NULL)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, bridge.line,
        _ ("Write an edge as -- or ->, and put a name that contains a hyphen in double quotes."));
  if (g_regex_match_simple (" near '-[->]'", bridge.messages->str, 0, 0))
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, bridge.line,
        _ ("An edge goes between two nodes. Write it as -- in a “graph” and as -> in a “digraph”."));
  if (g_regex_match_simple ("syntax error in line \\d+\\s*$", bridge.messages->str, 0, 0))
    return icn_refuse_line (error, ICN_ERROR_INVALID, path, bridge.line,
                            _ ("The file ends before its last “}”. It may have been cut short."));
  if (bridge.messages->len > 0)
    return relay_message (path, error);
  if (second_line > 0)
    return icn_refuse_line (error, ICN_ERROR_INVALID, path, second_line,
                            _ ("A second graph begins here. Keep only one graph in each file."));
  return graph != NULL
         || icn_refuse_line (error, ICN_ERROR_INVALID, path, 0,
                             _ ("There is no “graph {” or “digraph {” in this file."));
}

/* Returns the first graph, or NULL. Sets *@second_line to the line where a second graph begins. */
static Agraph_t *
parse (const char *text, guint max_created, guint *second_line)
{
  static Agiodisc_t input = { .afread = read_more };
  static Agiddisc_t ids;
  static Agdisc_t discipline = { .id = &ids, .io = &input };

  ids = AgIdDisc;
  ids.map = make_id;
  bridge.max_created = max_created;
  bridge.unread = text;
  bridge.line = bridge.n_nodes = bridge.n_edges = 0;
  bridge.ended_line = TRUE;
  agseterrf (record_message);

  Agraph_t *graph = agread (&bridge, &discipline);

  /* The parser must reach the end, or it would begin the next file with the rest of this one. */
  for (Agraph_t *more = graph; more != NULL;)
    {
      bridge.graph_line = 0;
      more = agread (&bridge, &discipline);
      if (more != NULL)
        agclose (more);
      if (more != NULL && *second_line == 0)
        *second_line = bridge.graph_line;
    }
  return graph;
}

IcnCgraph *
icn_cgraph_read (const char *path, const char *text, GError **error)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  guint second_line = 0;

  g_mutex_lock (&bridge.lock);
  bridge.messages = messages;

  Agraph_t *graph = parse (text, FEW_EDGES, &second_line);
  const gboolean valid = check_outcome (path, graph, second_line, error);

  if (valid && bridge.n_edges > FEW_EDGES)
    {
      agclose (graph);
      graph = parse (text, ICN_MAX_LINKS, &second_line);
    }
  if (valid)
    return graph;
  icn_cgraph_free (graph);
  return NULL;
}

void
icn_cgraph_free (IcnCgraph *graph)
{
  if (graph != NULL)
    agclose (graph);
  bridge.messages = NULL;
  g_mutex_unlock (&bridge.lock);
}
