#include "engine/tables/icn-table-text.h"

#include <math.h>

#include "engine/base/icn-language.h"
#include "engine/base/icn-text.h"

/* Returns a dash if the row does not have the key. */
static char *
format_key (const IcnTableRow *row, const IcnParam *param)
{
  const char *text = icn_values_lookup (row->keys, param->key);

  if (text == NULL || text[0] == '\0')
    return g_strdup (text == NULL ? "—" : _ ("none"));

  const guint choice = icn_param_find_choice (param, text);
  if (choice != ICN_NONE && icn_param_get_choice (param, choice).title != NULL)
    return g_strdup (_ (icn_param_get_choice (param, choice).title));
  return icn_text_excerpt (text);
}

char *
icn_measure_table_name_row (const IcnMeasureTable *self, const IcnTableRow *row,
                            const gboolean *left_out)
{
  if (self->keys->len == 0)
    return icn_setup_make_title (row->setup);

  GString *name = g_string_new (NULL);
  for (guint i = 0; i < self->keys->len; i++)
    {
      const IcnParam *param = self->keys->pdata[i];
      g_autofree char *value = format_key (row, param);

      if ((left_out != NULL && left_out[i]) || icn_values_lookup (row->keys, param->key) == NULL)
        continue;
      if (name->len > 0)
        g_string_append (name, " · ");
      if (param->type != ICN_PARAM_CHOICE)
        g_string_append_printf (name, "%s ", _ (param->label));
      g_string_append (name, value);
    }
  return g_string_free (name, FALSE);
}

char *
icn_measurement_make_note (const IcnMeasurement *self)
{
  const gboolean explains = isnan (self->number) || self->is_upper_bound;

  if (!explains || self->explanation == NULL)
    return g_strdup (self->caveat);

  /* Translators: this makes a sentence of a phrase. */
  g_autofree char *sentence = g_strdup_printf (C_ ("sentence", "%s."), self->explanation);
  return ICN_JOIN_SENTENCES (sentence, self->caveat);
}

/* Takes ownership of @note, which may be NULL. */
static void
add_note (GPtrArray *notes, char *note)
{
  if (note != NULL && !g_ptr_array_find_with_equal_func (notes, note, g_str_equal, NULL))
    g_ptr_array_add (notes, note);
  else
    g_free (note);
}

GPtrArray *
icn_measure_table_list_notes (const IcnMeasureTable *self)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);

  for (guint r = 0; r < self->rows->len; r++)
    {
      const IcnTableRow *row = self->rows->pdata[r];
      const IcnMeasurement *cells = icn_table_row_get_cells (row);

      add_note (notes, g_strdup (row->problem));
      for (guint c = 0; cells != NULL && c < self->measures->len; c++)
        add_note (notes, icn_measurement_make_note (&cells[c]));
    }
  return notes;
}

static gboolean
has_sizing (const IcnMeasureTable *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (icn_measure_table_get_row (self, i)->sizing != NULL)
      return TRUE;
  return FALSE;
}

GStrv
icn_measure_table_list_headings (const IcnMeasureTable *self, gboolean with_sizing)
{
  GPtrArray *headings = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < self->keys->len; i++)
    {
      const IcnParam *key = self->keys->pdata[i];

      g_ptr_array_add (headings, icn_heading_with_unit (key->label, key->unit));
    }
  if (self->keys->len == 0 || (with_sizing && has_sizing (self)))
    g_ptr_array_add (headings, g_strdup (_ ("Network")));
  for (guint i = 0; i < self->measures->len; i++)
    g_ptr_array_add (headings, icn_measure_make_heading (self->measures->pdata[i]));
  return (GStrv) g_ptr_array_free (headings, FALSE);
}

static char *
refer_to_note (const char *value, const char *note, GPtrArray *notes)
{
  guint index = 0;

  if (note == NULL || !g_ptr_array_find_with_equal_func (notes, note, g_str_equal, &index))
    return g_strdup (value);
  return g_strdup_printf ("%s [%u]", value, index + 1);
}

GStrv
icn_measure_table_list_cells (const IcnMeasureTable *self, const IcnTableRow *row,
                              gboolean with_sizing, GPtrArray *notes)
{
  const IcnMeasurement *cells = icn_table_row_get_cells (row);
  GPtrArray *texts = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < self->keys->len; i++)
    g_ptr_array_add (texts, format_key (row, self->keys->pdata[i]));
  if (self->keys->len == 0)
    g_ptr_array_add (texts, icn_setup_make_title (row->setup));
  else if (with_sizing && has_sizing (self))
    g_ptr_array_add (texts, g_strdup (row->sizing != NULL ? row->sizing : ""));
  if (row->problem != NULL)
    g_ptr_array_add (texts, refer_to_note ("—", row->problem, notes));
  for (guint i = 0; cells != NULL && i < self->measures->len; i++)
    {
      g_autofree char *value = icn_measure_format (self->measures->pdata[i], &cells[i]);
      g_autofree char *note = icn_measurement_make_note (&cells[i]);

      g_ptr_array_add (texts, refer_to_note (value, note, notes));
    }
  return (GStrv) g_ptr_array_free (texts, FALSE);
}

char *
icn_measure_table_make_footnotes (const IcnMeasureTable *self, const GPtrArray *notes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, "[%u] %s\n", i + 1, (const char *) notes->pdata[i]);
  if (self->method != NULL)
    g_string_append (text, self->method);
  return g_strchomp (g_string_free (text, FALSE));
}

/* What is undefined leaves its cell empty. */
static void
append_value (GString *csv, const IcnMeasure *measure, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (isfinite (number))
    g_string_append (csv, measure->kind == ICN_MEASURE_WORD
                              ? measure->words[(guint) number].id
                              : g_ascii_formatd (digits, sizeof digits, "%.10g", number));
  g_string_append_c (csv, ',');
}

static void
append_text (GString *csv, const char *text, char separator)
{
  if (text != NULL && text[0] != '\0')
    icn_text_append_cell (csv, text);
  g_string_append_c (csv, separator);
}

static void
append_row (GString *csv, const IcnMeasureTable *self, const IcnTableRow *row, gboolean sized)
{
  const IcnMeasurement *cells = icn_table_row_get_cells (row);
  g_autoptr (GString) notes = g_string_new (row->problem);

  for (guint i = 0; i < self->keys->len; i++)
    append_text (csv, icn_values_lookup (row->keys, ((const IcnParam *) self->keys->pdata[i])->key),
                 ',');
  if (sized)
    append_text (csv, row->sizing, ',');
  for (guint i = 0; i < self->measures->len; i++)
    {
      const IcnMeasure *measure = self->measures->pdata[i];
      g_autofree char *note = cells != NULL ? icn_measurement_make_note (&cells[i]) : NULL;

      append_value (csv, measure, cells != NULL ? cells[i].number : NAN);
      if (note != NULL)
        g_string_append_printf (notes, "%s%s: %s", notes->len > 0 ? " | " : "", measure->id, note);
    }
  append_text (csv, notes->str, '\n');
}

gboolean
icn_measure_table_save (const IcnMeasureTable *self, const char *path, GError **error)
{
  const gboolean sized = has_sizing (self);
  g_autoptr (GString) csv = g_string_new (NULL);

  for (guint i = 0; i < self->keys->len; i++)
    g_string_append_printf (csv, "%s,", ((const IcnParam *) self->keys->pdata[i])->key);
  if (sized)
    g_string_append (csv, "network,");
  for (guint i = 0; i < self->measures->len; i++)
    g_string_append_printf (csv, "%s,", ((const IcnMeasure *) self->measures->pdata[i])->id);
  g_string_append (csv, "notes\n");
  for (guint i = 0; i < self->rows->len; i++)
    append_row (csv, self, self->rows->pdata[i], sized);
  return icn_text_save (path, csv->str, csv->len, error);
}
