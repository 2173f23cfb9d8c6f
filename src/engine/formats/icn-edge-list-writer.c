/* Writes edge lists. Plain pairs of numbers are used if they describe the network completely.
 * Otherwise comments declare the nodes, and dictionaries give the links' attributes. */
#include <math.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/drawing/icn-drawing-keys.h"
#include "engine/formats/icn-edge-list-private.h"
#include "engine/formats/icn-listings.h"
#include "engine/formats/icn-writer.h"

/* Whether two parallel cables start at opposite ends, and so look like one cable listed twice. */
static gboolean
has_opposite_cables (const IcnDrawing *drawing)
{
  g_autoptr (GArray) listings = g_array_new (FALSE, FALSE, sizeof (IcnListing));

  for (guint32 l = 0; l < drawing->links->len; l++)
    g_array_append_vals (listings,
                         &(const IcnListing){ .link = *icn_drawing_get_link (drawing, l) }, 1);
  return icn_listings_have_pairs (listings);
}

/* Whether the links alone describe the network. The first link must start at node 0, or it could be
 * mistaken for the numbers of nodes and links. */
static gboolean
links_are_enough (const IcnDrawing *drawing)
{
  g_autofree gboolean *linked = g_new0 (gboolean, drawing->routers->len);
  gboolean enough =
      drawing->direct && drawing->links->len > 0 && icn_drawing_get_link (drawing, 0)->from == 0;

  for (guint32 l = 0; l < drawing->links->len; l++)
    linked[icn_drawing_get_link (drawing, l)->from] =
        linked[icn_drawing_get_link (drawing, l)->to] = TRUE;
  for (guint32 r = 0; enough && r < drawing->routers->len; r++)
    {
      g_autofree char *number = g_strdup_printf ("%u", r);

      enough = linked[r] && isnan (icn_drawing_get_site (drawing, r)->x)
               && g_str_equal (icn_drawing_get_name (drawing, r), number);
    }
  return enough && !has_opposite_cables (drawing);
}

/* A spreadsheet splits a declaration into cells, even inside a quoted name. If one of those cells
 * could be read as a formula, the whole line is written as a single cell. */
static void
declare (GString *text, const char *key, const char *value, char separator)
{
  g_autofree char *line = g_strconcat (ICN_EDGE_LIST_MARK, key, "=", value, NULL);

  if (separator != ' ' && g_regex_match_simple ("[,; ]\"*+[-=+@]", line, G_REGEX_RAW, 0))
    icn_text_append_cell (text, line);
  else
    g_string_append (text, line);
  g_string_append_c (text, '\n');
}

static void
declare_nodes (const IcnDrawing *drawing, GString *text, char separator)
{
  const char *const keys[] = { icn_param_routers.key, icn_param_terminals.key };
  g_autoptr (IcnValues) values = icn_values_new ();

  icn_drawing_write (drawing, values);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (icn_values_lookup (values, keys[i]) != NULL)
      declare (text, keys[i], icn_values_lookup (values, keys[i]), separator);
}

static void
write_name (GString *text, const char *name)
{
  gboolean plain = name[0] != '-';

  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    plain &= g_unichar_isalnum (g_utf8_get_char (c)) || strchr ("_.-/", *c) != NULL;
  if (plain && !g_str_has_prefix (name, "//"))
    g_string_append (text, name);
  else
    icn_text_append_cell (text, name);
}

static void
write_dictionary (GString *text, const IcnDrawnLink *link, char separator)
{
  const gboolean one_way = link->ways == ICN_ONE_WAY;
  const gboolean uneven = !one_way && link->latencies[0] != link->latencies[1];

  if (!one_way && !uneven && link->latencies[0] == 1)
    return;
  g_string_append_printf (text, "%c{'" ICN_ATTRIBUTE_LATENCY "': %u", separator,
                          link->latencies[0]);
  if (uneven)
    g_string_append_printf (text, ", '" ICN_ATTRIBUTE_LATENCY_BACK "': %u", link->latencies[1]);
  g_string_append (text, one_way ? ", '" ICN_ATTRIBUTE_ONE_WAY "': True}" : "}");
}

static void
write_rows (const IcnDrawing *drawing, GString *text, char separator)
{
  g_auto (GStrv) words = separator == ' ' ? icn_edge_list_make_words (drawing) : NULL;

  if (!links_are_enough (drawing))
    declare_nodes (drawing, text, separator);
  for (guint32 l = 0; l < drawing->links->len; l++)
    {
      const IcnDrawnLink *link = icn_drawing_get_link (drawing, l);

      write_name (text,
                  words != NULL ? words[link->from] : icn_drawing_get_name (drawing, link->from));
      write_name (g_string_append_c (text, separator),
                  words != NULL ? words[link->to] : icn_drawing_get_name (drawing, link->to));
      write_dictionary (text, link, separator);
      g_string_append_c (text, '\n');
    }
}

static void
write_with_spaces (const IcnDrawing *drawing, GString *text)
{
  write_rows (drawing, text, ' ');
}

static void
write_with_commas (const IcnDrawing *drawing, GString *text)
{
  write_rows (drawing, text, ',');
}

static void
write_with_tabs (const IcnDrawing *drawing, GString *text)
{
  write_rows (drawing, text, '\t');
}

const IcnWriter icn_writer_edges = { "edges", &icn_format_edge_list, .write = write_with_spaces };
const IcnWriter icn_writer_txt = { "txt", &icn_format_edge_list, .write = write_with_spaces };
const IcnWriter icn_writer_csv = { "csv", &icn_format_edge_list, .write = write_with_commas };
const IcnWriter icn_writer_tsv = { "tsv", &icn_format_edge_list, .write = write_with_tabs };
