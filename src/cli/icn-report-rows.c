/* A panel's rows as text and as JSON. */
#include "cli/icn-report.h"

#include <string.h>

#include "figure/words/icn-words.h"

#define INDENT "  "

static JsonNode * /* NOLINTNEXTLINE(misc-no-recursion) */
convert (GVariant *data)
{
  if (data == NULL)
    return json_node_new (JSON_NODE_NULL);
  if (g_variant_is_of_type (data, G_VARIANT_TYPE_DOUBLE))
    return icn_json_new_number (g_variant_get_double (data));
  if (g_variant_is_of_type (data, G_VARIANT_TYPE_VARIANT))
    {
      g_autoptr (GVariant) content = g_variant_get_variant (data);

      return convert (content);
    }
  if (!g_variant_is_container (data))
    return json_gvariant_serialize (data);

  g_autoptr (JsonObject) object =
      g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT) ? json_object_new () : NULL;
  g_autoptr (JsonArray) array = json_array_new ();

  for (gsize i = 0; i < g_variant_n_children (data); i++)
    {
      g_autoptr (GVariant) child = NULL;
      const char *name = NULL;

      if (object != NULL)
        {
          g_variant_get_child (data, i, "{&sv}", &name, &child);
          json_object_set_member (object, name, convert (child));
          continue;
        }
      child = g_variant_get_child_value (data, i);
      json_array_add_element (array, convert (child));
    }
  return object != NULL ? json_node_init_object (json_node_alloc (), object)
                        : json_node_init_array (json_node_alloc (), array);
}

/* Makes the objects and the array on the way to @id, where they are missing. Takes @value. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
set_field (JsonObject *object, const char *id, JsonNode *value)
{
  const gsize length = strcspn (id, ".[");
  g_autofree char *name = g_strndup (id, length);
  const gboolean missing =
      !json_object_has_member (object, name) || json_object_get_null_member (object, name);

  if (id[length] == '.')
    set_field (missing ? icn_json_add_object (object, name)
                       : json_object_get_object_member (object, name),
               id + length + 1, value);
  else if (id[length] == '[')
    json_array_add_element (missing ? icn_json_add_array (object, name)
                                    : json_object_get_array_member (object, name),
                            value);
  else
    json_object_set_member (object, name, value);
}

/* The columns are the title, and those of the value, the subtitle and the detail that it has. */
static void
print_item (IcnReport *self, const IcnRow *row)
{
  g_autofree char *packet = icn_words_packet (row->badge_number);
  g_autoptr (GString) title = g_string_new (INDENT);
  g_auto (GStrv) lines = g_strsplit (row->subtitle != NULL ? row->subtitle : "", "\n", -1);

  if (row->badge == ICN_BADGE_PACKET)
    g_string_append_printf (title, "[%s] ", packet);
  else if (row->badge == ICN_BADGE_NUMBER)
    g_string_append_printf (title, "[%u] ", (guint) row->badge_number);
  g_string_append (title, row->title);

  const char *const texts[] = { title->str, row->value, lines[0], row->detail };
  const char *cells[G_N_ELEMENTS (texts) + 1] = { NULL };
  guint n_cells = 0;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL && texts[i][0] != '\0')
      cells[n_cells++] = texts[i];
  icn_report_add_row (self, cells);
  for (guint i = 1; lines[0] != NULL && lines[i] != NULL; i++)
    if (row->value != NULL)
      ICN_REPORT_ROW (self, "", "", lines[i]);
    else
      ICN_REPORT_ROW (self, "", lines[i]);
}

static void
print_cells (IcnReport *self, const IcnRow *row)
{
  g_auto (GStrv) cells = g_strdupv ((GStrv) row->cells);

  g_free (cells[0]);
  cells[0] = g_strconcat (INDENT, row->cells[0], NULL);
  icn_report_add_row (self, (const char *const *) cells);
}

void
icn_report_add_rows (IcnReport *self, const IcnRows *rows)
{
  icn_report_add_rows_in (self, self->json, rows);
}

void
icn_report_add_rows_in (IcnReport *self, JsonObject *object, const IcnRows *rows)
{
  IcnRowKind previous = ICN_ROW_FIELD; /* of the last row that was printed */
  const char *heading = NULL;          /* that is printed only if something stands under it */

  for (guint i = 0; i < icn_rows_count (rows); i++)
    {
      const IcnRow *row = icn_rows_get (rows, i);

      if (row->id != NULL && self->wants_json)
        set_field (object, row->id, convert (row->data));
      if (row->kind == ICN_ROW_HEADING)
        heading = row->title;
      if (row->kind == ICN_ROW_HEADING || row->kind == ICN_ROW_CONTROL || row->kind == ICN_ROW_SCENE
          || row->kind == ICN_ROW_FIELD)
        continue;
      if (heading != NULL || row->kind != previous)
        icn_report_add_paragraph (self, heading);
      heading = NULL;
      previous = row->kind;
      if (row->kind == ICN_ROW_NOTE)
        ICN_REPORT_ROW (self, row->title);
      else if (row->kind == ICN_ROW_CELLS)
        print_cells (self, row);
      else
        print_item (self, row);
    }
}
