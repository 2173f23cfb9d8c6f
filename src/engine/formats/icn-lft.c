#include "engine/formats/icn-lft.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"

#define BLANKS " \t"
#define CHUNK_BYTES 65536
#define MAX_TABLES 16384 /* so that the tables stay within the limit on memory */
#define SIGNATURE "^(?:\xef\xbb\xbf)?\\h*unicast[\\h\xc2\xa0]+lids[\\h\xc2\xa0]+\\["
#define HEADING SIGNATURE ".*?\\bguid\\h+0x([0-9a-f]{1,16})\\b\\h*(?:\\(('?)(.*)\\2\\))?"
#define BOILERPLATE                                                                                \
  "^(?:\xef\xbb\xbf)?\\W*(lid\\h+out\\b|port\\h+info\\b|\\d+\\h+(valid\\h+)?lids\\h+dumped|$)|^#"

typedef struct
{
  IcnLftDump *dump;
  const char *path;
  GRegex *heading, *boilerplate;
  guint line;
  gboolean in_multicast;
} Reader;

static void
clear_table (gpointer table)
{
  g_free (((IcnLft *) table)->name);
  g_byte_array_unref (((IcnLft *) table)->ports);
}

void
icn_lft_dump_free (IcnLftDump *self)
{
  g_array_unref (self->tables);
  g_free (self->guids);
  g_free (self);
}

static GInputStream *
unpack (const char *path, GInputStream *stream)
{
  if (!g_str_has_suffix (path, ".gz"))
    return g_object_ref (stream);

  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  return g_converter_input_stream_new (stream, G_CONVERTER (gzip));
}

gboolean
icn_lft_is_dump (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) packed =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_file_read (file, NULL, NULL) : NULL;
  g_autoptr (GInputStream) stream = packed != NULL ? unpack (path, G_INPUT_STREAM (packed)) : NULL;
  g_autofree char *start = g_malloc0 (CHUNK_BYTES + 1);

  if (stream != NULL)
    g_input_stream_read_all (stream, start, CHUNK_BYTES, NULL, NULL, NULL);
  return g_regex_match_simple (SIGNATURE, start, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW,
                               0);
}

static gboolean
refuse_text (const Reader *self, const char *text, gboolean is_row, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (text);

  return icn_refuse_line (
      error, ICN_ERROR_INVALID, self->path, self->line,
      is_row ? _ (
          "“%s” is not a valid row. A row has a hexadecimal LID up to 0xbfff and a decimal port up to 255.")
             : _ ("“%s” does not give the switch’s GUID."),
      shown);
}

static gboolean
read_row (const Reader *self, char *text, GError **error)
{
  GArray *tables = self->dump->tables;
  char *at = text + strlen ("0x");
  guint lid = 0;
  guint port = 0;

  if (tables->len == 0)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, self->path, self->line,
        _ ("This row comes before any “Unicast lids” heading. Is the start of the file missing?"));
  for (; g_ascii_isxdigit (*at) && lid < ICN_LFT_N_LIDS; at++)
    lid = 16 * lid + g_ascii_xdigit_value (*at);

  const char *const digits = at += strspn (at, BLANKS);
  for (; g_ascii_isdigit (*at) && port <= ICN_LFT_NO_PORT; at++)
    port = 10 * port + (*at - '0');
  if (at == digits || g_ascii_isalnum (*at) || lid >= ICN_LFT_N_LIDS || port > ICN_LFT_NO_PORT)
    return refuse_text (self, text, TRUE, error);

  GByteArray *ports = g_array_index (tables, IcnLft, tables->len - 1).ports;
  const guint length = ports->len;
  if (lid >= length)
    memset (g_byte_array_set_size (ports, MIN (2 * lid + 1, ICN_LFT_N_LIDS))->data + length,
            ICN_LFT_NO_PORT, MIN (2 * lid + 1, ICN_LFT_N_LIDS) - length);
  if (ports->data[lid] != ICN_LFT_NO_PORT && ports->data[lid] != port)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, self->path, self->line,
        _ ("This table already forwards LID 0x%04x to port %u. Is a heading missing?"), lid,
        ports->data[lid]);
  ports->data[lid] = (guint8) port;

  at = self->dump->guids[lid] == 0 ? strpbrk (at, "xX") : NULL;
  if (at != NULL && at[-1] == '0')
    self->dump->guids[lid] = g_ascii_strtoull (at + 1, NULL, 16);
  return TRUE;
}

static gboolean
read_line (Reader *self, char *text, GError **error)
{
  IcnLftDump *dump = self->dump;

  g_autofree char *plain = g_str_is_ascii (text) ? NULL : icn_text_simplify (text);

  self->line++;
  text = plain != NULL ? plain : text;
  text += strspn (text, BLANKS);
  if (text[0] == '0' && g_ascii_tolower (text[1]) == 'x')
    return self->in_multicast || read_row (self, text, error);

  g_autoptr (GMatchInfo) match = NULL;
  if (g_regex_match (self->heading, text, 0, &match))
    {
      g_autofree char *guid = g_match_info_fetch (match, 1);
      g_autofree char *name = g_match_info_fetch (match, 3);

      if (dump->tables->len == MAX_TABLES)
        return icn_refuse_line (error, ICN_ERROR_LIMIT, self->path, self->line,
                                _ ("There are more tables than the limit of %d."), MAX_TABLES);
      g_array_append_vals (dump->tables,
                           &(IcnLft){ self->line, g_ascii_strtoull (guid, NULL, 16),
                                      g_utf8_make_valid (name != NULL ? name : "", -1),
                                      g_byte_array_new () },
                           1);
      self->in_multicast = FALSE;
    }
  else if (g_ascii_strncasecmp (text, "unicast", strlen ("unicast")) == 0)
    return refuse_text (self, text, FALSE, error);
  else if (g_ascii_strncasecmp (text, "multicast", strlen ("multicast")) == 0)
    dump->has_multicast = self->in_multicast = TRUE;
  else if (!self->in_multicast && !g_regex_match (self->boilerplate, text, 0, NULL)
           && dump->n_foreign_lines++ == 0)
    dump->first_foreign_line = self->line;
  return TRUE;
}

/* Reads in chunks, because the tables of a large fabric have too many lines to hold at once. */
static gboolean
read_stream (Reader *self, GInputStream *stream, GError **error)
{
  g_autofree char *chunk = g_malloc (CHUNK_BYTES + 1);
  gsize length = 0;

  for (guint64 total = 0; total <= ICN_LFT_MAX_UNPACKED_MB * ICN_MB;)
    {
      gsize n_read = 0;
      char *text = chunk;

      if (!g_input_stream_read_all (stream, chunk + length, CHUNK_BYTES - length, &n_read, NULL,
                                    error))
        {
          g_prefix_error (error, "%s: ", self->path);
          return FALSE;
        }
      total += n_read;
      length += n_read;
      chunk[length] = '\0';
      /* A line ending in the last byte of a chunk may be the first half of a CRLF. */
      for (char *end; (end = text + strcspn (text, "\r\n"))[0] != '\0'
                      && (end[1] != '\0' || length < CHUNK_BYTES);)
        {
          char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);

          *end = '\0';
          if (!read_line (self, text, error))
            return FALSE;
          text = next;
        }

      const gsize rest = chunk + length - text;
      if (rest == CHUNK_BYTES || strlen (text) != rest)
        return icn_refuse_line (error, ICN_ERROR_INVALID, self->path, self->line + 1,
                                _ ("This is not UTF-8 text. Save the file as UTF-8."));
      if (length < CHUNK_BYTES)
        return read_line (self, text, error);
      memmove (chunk, text, rest);
      length = rest;
    }
  return icn_refuse_line (error, ICN_ERROR_LIMIT, self->path, 0,
                          _ ("After decompression, the file is larger than the limit of %d MB."),
                          ICN_LFT_MAX_UNPACKED_MB);
}

IcnLftDump *
icn_lft_dump_read (const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = icn_text_load_bytes (path, &failure);

  if (g_error_matches (failure, ICN_ERROR, ICN_ERROR_LIMIT))
    {
      icn_refuse_line (
          error, ICN_ERROR_LIMIT, path, 0,
          _ ("The file is larger than the limit of %d MB. Make a smaller one with “dump_fts -n | gzip > tables.gz”."),
          ICN_MAX_FILE_MB);
      return NULL;
    }
  if (bytes == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  g_autoptr (GInputStream) packed = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = unpack (path, packed);
  g_autoptr (GRegex) heading =
      g_regex_new (HEADING, G_REGEX_DOTALL | G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) boilerplate =
      g_regex_new (BOILERPLATE, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (IcnLftDump) dump = g_new0 (IcnLftDump, 1);
  Reader self = { .dump = dump, .path = path, .heading = heading, .boilerplate = boilerplate };

  dump->tables = g_array_new (FALSE, FALSE, sizeof (IcnLft));
  g_array_set_clear_func (dump->tables, clear_table);
  dump->guids = g_new0 (guint64, ICN_LFT_N_LIDS);
  return read_stream (&self, stream, error) ? g_steal_pointer (&dump) : NULL;
}
