/* Reads a table in this program's format: rows of router, destination, next hop and optional VCs.
 * Rows that come from a fabric's tables also say which LID of the destination they are for. */
#include <string.h>

#include "engine/base/icn-param.h"
#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-lft.h"
#include "engine/formats/icn-table.h"
#include "engine/routing/icn-forwarding-cells.h"

#define MAX_ROWS (2 * ICN_MAX_LINKS)
#define MAX_TITLE_ROWS 10
#define MAX_WRITES 5e8 /* of a hop into an entry */

#define ROUTER_WORDS "router|switch|node|here|current|at"
#define DESTINATION_WORDS "dest(ination)?s?|dst|target"
#define NEXT_WORDS "next([ _-]?(hop|router|switch|node)s?)?|via"
#define HAS_WORD(words) "(?=[^\\r\\n]*\\b(" words ")\\b)"
#define SIGNATURE                                                                                  \
  "^[^\\w#/\\r\\n]*(?=\\w)" HAS_WORD (ROUTER_WORDS) HAS_WORD (DESTINATION_WORDS)                   \
      HAS_WORD (NEXT_WORDS) "[\\w\\h,;|\"'()-]*\\r?$"

typedef enum
{
  COLUMN_ROUTER,
  COLUMN_DESTINATION,
  COLUMN_NEXT,
  COLUMN_VCS,
  COLUMN_LID_OFFSET,
  N_COLUMNS
} Column;

typedef struct
{
  IcnForwarding *tables;
  const IcnTable *table;
  IcnCellReader *cells;
  guint columns[N_COLUMNS]; /* ICN_NONE for one that is not there */
  guint n_columns;
  guint32 *defaults;       /* by LID offset and router: the entry of its other destinations */
  guint lid_offset;        /* of the current row */
  GArray *runs, *channels; /* of the current row */
  double n_writes;
} Reader;

gboolean
icn_forwarding_is_table (const char *path)
{
  return icn_lft_is_dump (path) || icn_format_begins_like (path, SIGNATURE);
}

static Column
classify_heading (const char *text)
{
  static const char *const patterns[] = {
    [COLUMN_ROUTER] = "^(" ROUTER_WORDS ")\\b",
    [COLUMN_DESTINATION] = "^(" DESTINATION_WORDS ")\\b",
    [COLUMN_NEXT] = "^(" NEXT_WORDS ")\\b",
    [COLUMN_VCS] = "^(vcs?|vls?|virtual)\\b",
    [COLUMN_LID_OFFSET] = "^lid[ _-]?offset\\b",
  };
  Column column = 0;

  while (column < N_COLUMNS && !g_regex_match_simple (patterns[column], text, G_REGEX_CASELESS, 0))
    column++;
  return column;
}

/* Takes the order of the columns from @row, if it is a header. If cells are separated by spaces,
 * "next hop" is two cells but one column. */
static gboolean
read_header (Reader *self, guint row)
{
  const IcnRow *cells = icn_table_get_row (self->table, row);
  guint columns[N_COLUMNS + 1] = { ICN_NONE, ICN_NONE, ICN_NONE, ICN_NONE, ICN_NONE };
  guint n_columns = 0;

  for (guint i = 0; i < cells->n_cells; i++)
    {
      const char *text = icn_table_get_text (self->table, row, i);
      const Column column = classify_heading (text);

      if (cells->separator == ' '
          && g_regex_match_simple ("^(hops?|channels?)$", text, G_REGEX_CASELESS, 0))
        continue;
      columns[column] = MIN (columns[column], n_columns);
      n_columns++;
    }
  if (columns[COLUMN_ROUTER] == ICN_NONE || columns[COLUMN_DESTINATION] == ICN_NONE
      || columns[COLUMN_NEXT] == ICN_NONE)
    return FALSE;
  memcpy (self->columns, columns, sizeof self->columns);
  self->n_columns = n_columns;
  self->tables->of_fabric = columns[COLUMN_LID_OFFSET] != ICN_NONE;
  if (n_columns
      > (guint) (COLUMN_VCS + (columns[COLUMN_VCS] != ICN_NONE) + self->tables->of_fabric))
    g_ptr_array_add (
        self->tables->notes,
        g_strdup (
            _ ("Only the table’s columns of router, destination, next hop and VCs were read.")));
  return TRUE;
}

/* Whether @row has headings for routers and destinations, but no known heading for next hops. */
static gboolean
is_partial_header (const IcnTable *table, guint row)
{
  gboolean found[N_COLUMNS + 1] = { FALSE };

  for (guint i = 0; i < icn_table_get_row (table, row)->n_cells; i++)
    found[classify_heading (icn_table_get_text (table, row, i))] = TRUE;
  return found[COLUMN_ROUTER] && found[COLUMN_DESTINATION] && !found[COLUMN_NEXT];
}

/* Returns the first row after the titles and the header. */
static guint
skip_heading (Reader *self)
{
  guint row = 0;

  for (; row < MIN (self->table->rows->len, MAX_TITLE_ROWS); row++)
    if (read_header (self, row))
      return row + 1;
  for (row = 0; row < self->table->rows->len && icn_table_get_row (self->table, row)->n_cells == 1;)
    row++;
  return row;
}

/* Returns @entry with the hops of the current row added. A row without hops means "no route". */
static guint32
add_hops (Reader *self, guint32 entry, guint64 vcs)
{
  if (self->channels->len == 0)
    return entry == ICN_ENTRY_MISSING || entry == ICN_ENTRY_ARRIVED ? ICN_ENTRY_ASTRAY : entry;
  for (guint i = 0; i < self->channels->len && entry != ICN_ENTRY_ARRIVED && entry != ICN_NONE; i++)
    entry = icn_forwarding_extend (
        self->tables, entry, (IcnTableHop){ g_array_index (self->channels, guint32, i), vcs });
  return entry;
}

static gboolean
write_entries (Reader *self, guint32 router, gboolean others, guint64 vcs, GError **error)
{
  guint32 *usual = &self->defaults[self->lid_offset * self->tables->network->n_routers + router];
  guint32 before = ICN_NONE;
  guint32 after = others ? *usual = add_hops (self, *usual, vcs) : 0;

  for (guint i = 0; i < self->runs->len && after != ICN_NONE; i++)
    {
      const IcnTerminalRange run = g_array_index (self->runs, IcnTerminalRange, i);

      for (guint32 t = run.first; t <= run.last && after != ICN_NONE; t += run.step)
        {
          guint32 *entry = icn_forwarding_get_entry (
              self->tables, router, icn_forwarding_get_address (self->tables, t, self->lid_offset));

          self->n_writes += *entry != before ? self->channels->len + 1 : 1;
          if (*entry != before)
            after = add_hops (self, before = *entry, vcs);
          after = self->n_writes <= MAX_WRITES ? after : ICN_NONE;
          *entry = after;
        }
    }
  return after != ICN_NONE
         || icn_refuse (error, ICN_ERROR_LIMIT,
                        _ ("The table has too many choices of next hop to be stored."));
}

static gboolean
is_own_terminals (const Reader *self, guint32 router)
{
  for (guint i = 0; i < self->runs->len; i++)
    {
      const IcnTerminalRange run = g_array_index (self->runs, IcnTerminalRange, i);

      for (guint32 t = run.first; t <= run.last; t += run.step)
        if (self->tables->network->terminals[t].exit_router != router)
          return FALSE;
    }
  return self->runs->len > 0;
}

static gboolean
read_lid_offset (Reader *self, const char *text, GError **error)
{
  guint64 offset = 0;

  if (text[0] != '\0' && !g_ascii_string_to_unsigned (text, 10, 0, ICN_MAX_LIDS - 1, &offset, NULL))
    {
      g_autofree char *shown = icn_text_excerpt (text);

      return icn_refuse (error, ICN_ERROR_INVALID, _ ("“%s” is not a LID offset from 0 to %d."),
                         shown, ICN_MAX_LIDS - 1);
    }
  self->lid_offset = (guint) offset;
  return icn_forwarding_add_lids (self->tables, self->lid_offset + 1, error);
}

static gboolean
read_row (Reader *self, guint row, GError **error)
{
  const char *texts[N_COLUMNS];

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      texts[column] = icn_table_get_text (self->table, row, self->columns[column]);
      if (!icn_param_check_length (&icn_param_list_of_terminals, texts[column], error))
        return FALSE;
    }
  if (texts[COLUMN_ROUTER][0] == '\0' || texts[COLUMN_DESTINATION][0] == '\0'
      || icn_table_get_row (self->table, row)->n_cells > self->n_columns)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("A row needs a router, a destination, a next hop and optionally VCs, in the order of the header if there is one. Put a list in quotes."));

  const guint32 router = icn_cell_reader_find_router (self->cells, texts[COLUMN_ROUTER], error);
  const gboolean others = g_str_equal (texts[COLUMN_DESTINATION], ICN_CELL_OTHERS);
  const gboolean nowhere = g_ascii_strcasecmp (texts[COLUMN_NEXT], ICN_CELL_NONE) == 0;
  g_array_set_size (self->runs, 0);
  g_array_set_size (self->channels, 0);
  if (router == ICN_NONE || !read_lid_offset (self, texts[COLUMN_LID_OFFSET], error)
      || (!others
          && !icn_cell_reader_list_destinations (self->cells, texts[COLUMN_DESTINATION], self->runs,
                                                 error)))
    return FALSE;
  /* People fill a router's row for itself with "local", "-" or its own name. */
  if (!nowhere
      && (texts[COLUMN_NEXT][strspn (texts[COLUMN_NEXT], "-")] == '\0'
          || is_own_terminals (self, router)))
    return TRUE;
  if (!nowhere
      && !icn_cell_reader_list_channels (self->cells, router, texts[COLUMN_NEXT], self->channels,
                                         error))
    return FALSE;

  const guint64 vcs = icn_cell_parse_vcs (texts[COLUMN_VCS], error);
  if (vcs != ICN_ANY_VC)
    self->tables->n_vcs_named = MAX (self->tables->n_vcs_named, g_bit_storage (vcs));
  return vcs != 0 && write_entries (self, router, others, vcs, error);
}

static gboolean
repeats_header (const IcnTable *table, guint row, guint header)
{
  for (guint column = 0; column < COLUMN_VCS; column++)
    if (!g_str_equal (icn_table_get_text (table, row, column),
                      icn_table_get_text (table, header, column)))
      return FALSE;
  return TRUE;
}

gboolean
icn_forwarding_read_rows (IcnForwarding *self, const char *name, GStrv lines, GError **error)
{
  const IcnNetwork *network = self->network;
  g_autoptr (IcnTable) table = icn_table_new (name, lines, MAX_ROWS, FALSE, error);
  g_autoptr (IcnCellReader) cells = icn_cell_reader_new (network);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (IcnTerminalRange));
  g_autoptr (GArray) channels = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autofree guint32 *defaults = g_new0 (guint32, (gsize) ICN_MAX_LIDS * network->n_routers);
  Reader reader = { .tables = self,
                    .table = table,
                    .cells = cells,
                    .columns = { COLUMN_ROUTER, COLUMN_DESTINATION, COLUMN_NEXT, COLUMN_VCS,
                                 ICN_NONE },
                    .n_columns = COLUMN_VCS + 1,
                    .defaults = defaults,
                    .runs = runs,
                    .channels = channels };

  if (table == NULL)
    return FALSE;

  const guint first = skip_heading (&reader);
  for (guint row = first; row < table->rows->len; row++)
    if ((first == 0 || !repeats_header (table, row, first - 1)) && !read_row (&reader, row, error))
      {
        if (is_partial_header (table, row))
          {
            g_clear_error (error);
            icn_refuse (
                error, ICN_ERROR_INVALID,
                _ ("This header has no column “next”, for the neighbour that a packet goes to. Port numbers cannot be read."));
          }
        g_prefix_error (error, "%s:%u: ", name, icn_table_get_row (table, row)->line);
        return FALSE;
      }
  if (g_hash_table_size (self->longer) == 0 && network->n_links > 0)
    return icn_refuse_line (error, ICN_ERROR_INVALID, name, 0,
                            _ ("There is no row of router, destination and next hop."));
  for (guint32 address = 0; address < self->n_lids * network->n_terminals; address++)
    for (guint32 r = 0; r < network->n_routers; r++)
      if (*icn_forwarding_get_entry (self, r, address) == ICN_ENTRY_MISSING)
        *icn_forwarding_get_entry (self, r, address) =
            defaults[address / network->n_terminals * network->n_routers + r];
  return TRUE;
}
