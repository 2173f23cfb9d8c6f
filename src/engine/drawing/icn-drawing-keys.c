#include "engine/drawing/icn-drawing-keys.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/network/icn-notation.h"

#define NO_TERMINALS "none"
#define DRAWING_PARAM .type = ICN_PARAM_TEXT, .fallback = "", .advanced = TRUE

const IcnParam icn_param_routers = {
  .key = "routers",
  .label = N_ ("Routers"),
  .help = N_ (
      "The routers of a drawn network, as a list of NAME[:X:Y], such as A:0:0, B:1:0. By default, the routers that the links name"),
  DRAWING_PARAM,
  .max_items = ICN_MAX_ROUTERS,
  .syntax = ICN_SYNTAX_DRAWN_ROUTERS,
};

const IcnParam icn_param_terminals = {
  .key = "terminals",
  .label = N_ ("Terminals"),
  .help = N_ (
      "The terminals of a drawn network, as a list of NAME@ROUTER[/LATENCY][:X:Y]. By default, each router is also a terminal"),
  DRAWING_PARAM,
  .max_items = ICN_MAX_TERMINALS,
  .syntax = ICN_SYNTAX_DRAWN_TERMINALS,
};

const IcnParam icn_param_links = {
  .key = "links",
  .label = N_ ("Links"),
  .help = N_ (
      "The links of a drawn network, as a list of FROM-TO[/LATENCY]. Write FROM>TO for a one-way link"),
  DRAWING_PARAM,
  .max_items = ICN_MAX_LINKS,
  .syntax = ICN_SYNTAX_DRAWN_LINKS,
};

static const IcnParam real_cluster = {
  .key = "real-cluster",
  .label = N_ ("A real cluster"),
  .help = N_ (
      "Whether the drawing was made from a real cluster. If so, the deadlock verdict notes that it does not apply to the cluster’s own forwarding tables"),
  .type = ICN_PARAM_BOOLEAN,
  .fallback = "false",
  .advanced = TRUE,
};

const IcnParam *const icn_drawing_params[] = { &icn_param_routers, &icn_param_terminals,
                                               &icn_param_links, &real_cluster, NULL };

static const IcnParam latency = { .type = ICN_PARAM_INTEGER,
                                  .min = 1,
                                  .max = ICN_MAX_DELAY_CYCLES };
static const IcnParam coordinate = { .type = ICN_PARAM_REAL,
                                     .min = -ICN_MAX_COORDINATE,
                                     .max = ICN_MAX_COORDINATE };

typedef struct
{
  IcnDrawing *drawing;
  GHashTable *routers, *terminals; /* from a name to its index plus 1 */
  gboolean lists_routers;
} Reader;

/* Inside quotes, a quote is written twice. */
static char *
read_name (const char *text, GError **error)
{
  const gsize length = strlen (text);
  const gboolean quoted = length >= 2 && text[0] == '"' && text[length - 1] == '"';
  g_autoptr (GString) name =
      quoted ? g_string_new_len (text + 1, (gssize) length - 2) : g_string_new (text);

  g_string_replace (name, "\"\"", "\"", 0);
  if (!quoted && strpbrk (text, "\"@/>:") != NULL)
    icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("A name that contains any of the characters \" @ / > : must be in double quotes."));
  else
    return icn_labels_clean_name (name->str, error);
  return NULL;
}

static gboolean
read_number (const IcnParam *range, const char *text, double *number, GError **error)
{
  g_autofree char *normal = icn_param_normalize (range, text, error);

  *number = normal != NULL ? g_ascii_strtod (normal, NULL) : 0;
  return normal != NULL;
}

static gboolean
read_latency (const char *text, guint *cycles, GError **error)
{
  double number = 0;
  const gboolean valid = read_number (&latency, text, &number, error);

  *cycles = (guint) number;
  return valid;
}

/* Returns the text before the first colon, and reads up to @n_sites positions from the rest. */
static char *
take_sites (const char *item, IcnSite *sites, guint n_sites, GError **error)
{
  g_autoptr (GPtrArray) parts = icn_notation_split (item, ":");

  if (parts->len % 2 == 0 || parts->len > 1 + 2 * n_sites)
    {
      icn_refuse (error, ICN_ERROR_INVALID, _ ("Write a position as two numbers, as in A:0:1.5."));
      return NULL;
    }
  for (gsize i = 0; i < n_sites; i++)
    {
      sites[i] = (IcnSite){ NAN, NAN };
      if (2 * i + 1 < parts->len
          && !(read_number (&coordinate, parts->pdata[2 * i + 1], &sites[i].x, error)
               && read_number (&coordinate, parts->pdata[2 * i + 2], &sites[i].y, error)))
        return NULL;
    }
  return g_strdup (parts->pdata[0]);
}

static gboolean
claim_name (GHashTable *names, char *name, GError **error)
{
  return (!g_hash_table_contains (names, name)
          && g_hash_table_insert (names, name, GUINT_TO_POINTER (g_hash_table_size (names) + 1)))
         || icn_refuse (error, ICN_ERROR_INVALID, _ ("This name is already in the list."));
}

static gboolean
read_router (Reader *reader, const char *item, GError **error)
{
  if (reader->drawing->direct && reader->drawing->routers->len == ICN_MAX_TERMINALS)
    return icn_refuse (error, ICN_ERROR_INVALID, _ ("There are more nodes than the limit of %d."),
                       ICN_MAX_TERMINALS);

  IcnDrawnRouter router = { 0 };
  g_autofree char *head = take_sites (item, &router.site, 1, error);

  router.name = head != NULL ? read_name (head, error) : NULL;
  g_array_append_val (reader->drawing->routers, router);
  return router.name != NULL && claim_name (reader->routers, router.name, error);
}

static gboolean
find_router (Reader *reader, const char *text, guint32 *router, GError **error)
{
  g_autofree char *name = read_name (text, error);

  if (name == NULL
      || (!reader->lists_routers && !g_hash_table_contains (reader->routers, name)
          && !read_router (reader, text, error)))
    return FALSE;
  *router = GPOINTER_TO_UINT (g_hash_table_lookup (reader->routers, name)) - 1;
  if (*router != ICN_NONE)
    return TRUE;

  g_autofree gpointer *names = g_hash_table_get_keys_as_array (reader->routers, NULL);
  g_autofree char *hint = icn_text_suggest (name, (const char *const *) names);
  g_autofree char *shown = icn_text_excerpt (name);

  /* Translators: the second string is empty, or " Did you mean …?" */
  return icn_refuse (error, ICN_ERROR_INVALID, _ ("The key “routers” does not list “%s”.%s"), shown,
                     hint);
}

static gboolean
read_terminal (Reader *reader, const char *item, GError **error)
{
  IcnDrawnTerminal terminal = { .latency_cycles = 1 };
  g_autofree char *head = take_sites (item, terminal.sites, 2, error);

  if (head == NULL)
    return FALSE;

  g_autoptr (GPtrArray) timed = icn_notation_split (head, "/");
  g_autoptr (GPtrArray) parts = icn_notation_split (timed->pdata[0], "@");
  g_autoptr (GPtrArray) ends = icn_notation_split (parts->pdata[parts->len - 1], ">");

  if (timed->len > 2 || parts->len != 2 || ends->len > 2)
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("Write a terminal as NAME@ROUTER, as in host1@A."));
  if ((timed->len == 2 && !read_latency (timed->pdata[1], &terminal.latency_cycles, error))
      || !find_router (reader, ends->pdata[0], &terminal.entry_router, error)
      || !find_router (reader, ends->pdata[ends->len - 1], &terminal.exit_router, error))
    return FALSE;
  terminal.name = read_name (parts->pdata[0], error);
  g_array_append_val (reader->drawing->terminals, terminal);
  return terminal.name != NULL && claim_name (reader->terminals, terminal.name, error);
}

static gboolean
read_link (Reader *reader, const char *item, GError **error)
{
  g_autoptr (GPtrArray) timed = icn_notation_split (item, "/");
  g_autoptr (GPtrArray) latencies =
      icn_notation_split (timed->len == 2 ? timed->pdata[1] : "1", ":");
  g_autoptr (GPtrArray) two_way = icn_notation_split (timed->pdata[0], "-");
  g_autoptr (GPtrArray) ends = icn_notation_split (timed->pdata[0], "->");
  IcnDrawnLink link = { .ways = two_way->len == ends->len ? ICN_TWO_WAY : ICN_ONE_WAY };

  /* In A->B and A--B, two signs stand for one. */
  if (ends->len == 3 && *(const char *) ends->pdata[1] == '\0')
    g_ptr_array_remove_index (ends, 1);
  if (timed->len > 2 || latencies->len > 2 || ends->len != 2
      || g_str_has_suffix (ends->pdata[0], "<"))
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("Write a link as A-B, or as A>B if it is one-way. A name with a hyphen must be in double quotes."));
  if (!read_latency (latencies->pdata[0], &link.latencies[0], error)
      || !read_latency (latencies->pdata[latencies->len - 1], &link.latencies[1], error)
      || !find_router (reader, ends->pdata[0], &link.from, error)
      || !find_router (reader, ends->pdata[1], &link.to, error))
    return FALSE;
  g_array_append_val (reader->drawing->links, link);
  return link.from != link.to
         || icn_refuse (error, ICN_ERROR_INVALID, _ ("A link needs two different routers."));
}

char *
icn_drawing_simplify_signs (const char *text)
{
  static const char *const arrows[][2] = { { "→", ">" },    { "←", "<-" },  { "↔", "-" },
                                           { "<-->", "-" }, { "<->", "-" }, { "<=>", "-" },
                                           { "-->", ">" },  { "=>", ">" } };
  g_auto (GStrv) pieces = g_strsplit (text, "\"", -1);

  for (guint i = 0; pieces[i] != NULL; i++)
    if (i % 2 == 0)
      {
        g_autoptr (GString) typed = g_string_new (g_strdelimit (pieces[i], "\n", ','));

        for (guint a = 0; a < G_N_ELEMENTS (arrows); a++)
          g_string_replace (typed, arrows[a][0], arrows[a][1], 0);
        g_free (pieces[i]);
        pieces[i] = icn_text_simplify (typed->str);
      }
  return g_strjoinv ("\"", pieces);
}

static gboolean
read_list (Reader *reader, const IcnValues *values, const IcnParam *param,
           gboolean (*read_item) (Reader *reader, const char *item, GError **error), GError **error)
{
  g_autofree char *text = icn_drawing_simplify_signs (icn_values_get_text (values, param));
  g_autoptr (GPtrArray) items = icn_notation_split (text, ",;");

  for (guint i = 0; i < items->len; i++)
    if (*(const char *) items->pdata[i] != '\0' && !read_item (reader, items->pdata[i], error)
        && !icn_notation_blame (items->pdata[i], error))
      return icn_values_blame (values, param->key, error);
  return TRUE;
}

IcnDrawing *
icn_drawing_read (const IcnValues *values, GError **error)
{
  g_autoptr (IcnDrawing) self = icn_drawing_new ();
  g_autoptr (GHashTable) routers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) terminals = g_hash_table_new (g_str_hash, g_str_equal);
  const char *listed = icn_values_get_text (values, &icn_param_terminals);
  Reader reader = { self, routers, terminals,
                    icn_values_get_text (values, &icn_param_routers)[0] != '\0' };

  self->direct = listed[0] == '\0';
  self->real_cluster = icn_values_get_boolean (values, &real_cluster);
  return read_list (&reader, values, &icn_param_routers, read_router, error)
                 && read_list (&reader, values, &icn_param_links, read_link, error)
                 && (g_ascii_strcasecmp (listed, NO_TERMINALS) == 0
                     || read_list (&reader, values, &icn_param_terminals, read_terminal, error))
             ? g_steal_pointer (&self)
             : NULL;
}

/* Writes @sign before the name, unless @text is still empty. */
static void
write_name (GString *text, const char *sign, const char *name)
{
  const char *quote =
      name[strspn (name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_.")] != '\0' ? "\"" : "";
  g_autoptr (GString) inside = g_string_new (name);

  g_string_replace (inside, "\"", "\"\"", 0);
  g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? sign : "", quote, inside->str, quote);
}

static void
write_site (GString *text, IcnSite site)
{
  const double numbers[] = { site.x, site.y };
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* Adding 0 turns −0 into 0. */
  for (guint i = 0; i < G_N_ELEMENTS (numbers) && !isnan (site.x); i++)
    g_string_append_printf (
        text, ":%s",
        g_ascii_formatd (digits, sizeof digits, "%.10g",
                         round (1000 * CLAMP (numbers[i], -ICN_MAX_COORDINATE, ICN_MAX_COORDINATE))
                                 / 1000
                             + 0.0));
}

static void
write_terminals (const IcnDrawing *self, GString *text)
{
  const gboolean separate_ends = icn_drawing_has_separate_ends (self);

  for (guint32 t = 0; t < self->terminals->len; t++)
    {
      const IcnDrawnTerminal *terminal = icn_drawing_get_terminal (self, t);

      write_name (text, ", ", terminal->name);
      write_name (text, "@", icn_drawing_get_name (self, terminal->entry_router));
      if (terminal->exit_router != terminal->entry_router)
        write_name (text, ">", icn_drawing_get_name (self, terminal->exit_router));
      if (terminal->latency_cycles > 1)
        g_string_append_printf (text, "/%u", terminal->latency_cycles);
      write_site (text, terminal->sites[0]);
      if (separate_ends && !isnan (terminal->sites[0].x))
        write_site (text, terminal->sites[1]);
    }
  if (!self->direct && self->terminals->len == 0)
    g_string_append (text, NO_TERMINALS);
}

void
icn_drawing_write (const IcnDrawing *self, IcnValues *values)
{
  g_autoptr (GString) routers = g_string_new (NULL);
  g_autoptr (GString) terminals = g_string_new (NULL);
  g_autoptr (GString) links = g_string_new (NULL);

  for (guint32 r = 0; r < self->routers->len; r++)
    {
      write_name (routers, ", ", icn_drawing_get_name (self, r));
      write_site (routers, *icn_drawing_get_site (self, r));
    }
  write_terminals (self, terminals);
  for (guint32 l = 0; l < self->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (self, l);
      const gboolean uneven = link->ways == ICN_TWO_WAY && link->latencies[0] != link->latencies[1];

      write_name (links, ", ", icn_drawing_get_name (self, link->from));
      write_name (links, link->ways == ICN_ONE_WAY ? ">" : "-",
                  icn_drawing_get_name (self, link->to));
      if (uneven || link->latencies[0] > 1)
        g_string_append_printf (links, "/%u", link->latencies[0]);
      if (uneven)
        g_string_append_printf (links, ":%u", link->latencies[1]);
    }
  icn_values_set (values, icn_param_routers.key, routers->len > 0 ? routers->str : NULL);
  icn_values_set (values, icn_param_terminals.key, terminals->len > 0 ? terminals->str : NULL);
  icn_values_set (values, icn_param_links.key, links->len > 0 ? links->str : NULL);
  icn_values_set (values, real_cluster.key, self->real_cluster ? "true" : NULL);
}

char *
icn_drawing_spell (const IcnDrawing *self)
{
  g_autoptr (IcnValues) values = icn_values_new ();
  GString *text = g_string_new (ICN_DRAWING_HEADING);
  const char *key = NULL;

  icn_drawing_write (self, values);
  for (guint i = 0; (key = icn_values_get_key (values, i)) != NULL; i++)
    g_string_append_printf (text, "\n%s=%s", key, icn_values_lookup (values, key));
  return g_string_free (text, FALSE);
}

void
icn_drawing_split_text (const char *text, IcnValues *values)
{
  for (const IcnParam *const *param = icn_drawing_params; *param != NULL; param++)
    {
      g_autofree char *start = g_strconcat ("\n", (*param)->key, "=", NULL);
      const char *line = strstr (text, start);
      g_autofree char *value =
          line != NULL ? g_strndup (line + strlen (start), strcspn (line + strlen (start), "\n"))
                       : NULL;

      icn_values_set (values, (*param)->key, value);
    }
}
