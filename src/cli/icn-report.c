#include "cli/icn-report.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>

#define COLUMN_GAP 2

IcnReport *
icn_report_new (void)
{
  IcnReport *self = g_new0 (IcnReport, 1);

  self->json = json_object_new ();
  self->text = g_string_new (NULL);
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  return self;
}

void
icn_report_free (IcnReport *self)
{
  json_object_unref (self->json);
  g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->rows);
  g_free (self);
}

void
icn_report_add_row (IcnReport *self, const char *const *cells)
{
  g_ptr_array_add (self->rows, g_strdupv ((GStrv) cells));
}

void
icn_report_add_fact (IcnReport *self, const char *name, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *value = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ICN_REPORT_ROW (self, name, value);
}

static guint
measure_columns (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

/* The last cell of a row does not widen its column. */
static void
end_table (IcnReport *self)
{
  guint n_columns = 0;

  for (guint r = 0; r < self->rows->len; r++)
    n_columns = MAX (n_columns, g_strv_length (self->rows->pdata[r]));

  g_autofree guint *widths = g_new0 (guint, n_columns + 1);
  for (guint r = 0; r < self->rows->len; r++)
    {
      const char *const *cells = self->rows->pdata[r];

      for (guint c = 0; cells[c + 1] != NULL; c++)
        widths[c] = MAX (widths[c], measure_columns (cells[c]));
    }
  for (guint r = 0; r < self->rows->len; r++)
    {
      const char *const *cells = self->rows->pdata[r];
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint c = 0; cells[c] != NULL; c++)
        g_string_append_printf (
            line, "%s%*s", cells[c],
            cells[c + 1] != NULL ? (int) (widths[c] + COLUMN_GAP - measure_columns (cells[c])) : 0,
            "");
      g_string_append_printf (self->text, "%s\n", g_strchomp (line->str));
    }
  g_ptr_array_set_size (self->rows, 0);
}

void
icn_report_add_paragraph (IcnReport *self, const char *line)
{
  end_table (self);
  if (self->text->len > 0 && !g_str_has_suffix (self->text->str, "\n\n"))
    g_string_append_c (self->text, '\n');
  if (line != NULL)
    g_string_append_printf (self->text, "%s\n", line);
}

gboolean
icn_report_print (IcnReport *self, GError **error)
{
  end_table (self);
  if (self->wants_json)
    {
      g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), self->json);
      g_autofree char *json = json_to_string (root, TRUE);

      g_string_printf (self->text, "%s\n", json);
    }
  if (fputs (self->text->str, stdout) != EOF && fflush (stdout) == 0)
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The output could not be written: %s"),
               g_strerror (errno));
  return FALSE;
}

JsonNode *
icn_json_new_number (double number)
{
  if (!isfinite (number))
    return json_node_new (JSON_NODE_NULL);
  if (number == floor (number) && fabs (number) <= 0x1p53)
    return json_node_init_int (json_node_alloc (), (gint64) number);
  return json_node_init_double (json_node_alloc (), number);
}

void
icn_json_set_number (JsonObject *object, const char *name, double number)
{
  json_object_set_member (object, name, icn_json_new_number (number));
}

JsonObject *
icn_json_add_object (JsonObject *parent, const char *name)
{
  JsonObject *child = json_object_new ();

  json_object_set_object_member (parent, name, child);
  return child;
}

JsonArray *
icn_json_add_array (JsonObject *parent, const char *name)
{
  JsonArray *child = json_array_new ();

  json_object_set_array_member (parent, name, child);
  return child;
}

JsonObject *
icn_json_append_object (JsonArray *parent)
{
  JsonObject *child = json_object_new ();

  json_array_add_object_element (parent, child);
  return child;
}

JsonArray *
icn_json_new_numbers (const GArray *numbers)
{
  JsonArray *array = json_array_sized_new (numbers->len);

  for (guint i = 0; i < numbers->len; i++)
    json_array_add_int_element (array, g_array_index (numbers, guint32, i));
  return array;
}

void
icn_json_describe_figure (JsonObject *object, const IcnPicture *picture, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  json_object_set_string_member (object, "file", name);
  icn_json_set_number (object, "width", round (icn_picture_measure (picture).x));
  icn_json_set_number (object, "height", round (icn_picture_measure (picture).y));
}
