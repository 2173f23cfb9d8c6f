#include "session/rows/icn-rows.h"

#include <math.h>

#include "engine/base/icn-number-words.h"

struct IcnRows
{
  GArray *rows;          /* IcnRow */
  GStringChunk *strings; /* of the rows, apart from their cells */
  double scene_width;
};

static void
clear_row (gpointer data)
{
  IcnRow *row = data;

  g_clear_pointer (&row->data, g_variant_unref);
  g_clear_pointer (&row->parameter, g_variant_unref);
  g_clear_pointer (&row->scene, icn_scene_free);
  g_strfreev ((GStrv) row->cells);
}

IcnRows *
icn_rows_new (double scene_width)
{
  IcnRows *self = g_new (IcnRows, 1);

  *self = (IcnRows){ .rows = g_array_new (FALSE, FALSE, sizeof (IcnRow)),
                     .strings = g_string_chunk_new (1024),
                     .scene_width = scene_width };
  g_array_set_clear_func (self->rows, clear_row);
  return self;
}

void
icn_rows_free (IcnRows *self)
{
  g_array_unref (self->rows);
  g_string_chunk_free (self->strings);
  g_free (self);
}

gboolean
icn_rows_are_printed (const IcnRows *self)
{
  return self->scene_width == 0;
}

guint
icn_rows_limit (const IcnRows *self, guint n_items)
{
  return icn_rows_are_printed (self) ? n_items : MIN (n_items, ICN_MAX_LIST_ROWS);
}

double
icn_rows_get_scene_width (const IcnRows *self)
{
  return self->scene_width;
}

guint
icn_rows_count (const IcnRows *self)
{
  return self->rows->len;
}

const IcnRow *
icn_rows_get (const IcnRows *self, guint index)
{
  return &g_array_index (self->rows, IcnRow, index);
}

void
icn_rows_add (IcnRows *self, const IcnRow *row)
{
  IcnRow copy = *row;
  const char **const texts[] = { &copy.id,      &copy.title,  &copy.subtitle, &copy.value,
                                 &copy.tooltip, &copy.detail, &copy.action };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] != NULL)
      *texts[i] = g_string_chunk_insert (self->strings, *texts[i]);
  copy.cells = (const char *const *) g_strdupv ((GStrv) row->cells);
  if (row->data != NULL)
    g_variant_ref_sink (row->data);
  if (row->parameter != NULL)
    g_variant_ref_sink (row->parameter);
  g_array_append_val (self->rows, copy);
}

void
icn_rows_add_heading (IcnRows *self, const char *text)
{
  ICN_ROWS_ADD (self, .kind = ICN_ROW_HEADING, .title = text);
}

void
icn_rows_take_heading (IcnRows *self, char *text)
{
  icn_rows_add_heading (self, text);
  g_free (text);
}

void
icn_rows_add_note (IcnRows *self, const char *text)
{
  if (text != NULL && text[0] != '\0')
    ICN_ROWS_ADD (self, .kind = ICN_ROW_NOTE, .title = text);
}

void
icn_rows_take_note (IcnRows *self, char *text)
{
  icn_rows_add_note (self, text);
  g_free (text);
}

void
icn_rows_add_number (IcnRows *self, const char *id, const char *title, const char *subtitle,
                     double number, int decimals)
{
  g_autofree char *value = icn_number_words_decimal (number, decimals);

  ICN_ROWS_ADD (self, .id = id, .data = icn_data_number (number), .title = title,
                .subtitle = subtitle, .value = value);
}

void
icn_rows_add_known (IcnRows *self, const char *id, const char *title, const char *subtitle,
                    double number)
{
  if (isnan (number))
    icn_rows_add_field (self, id, NULL);
  else
    icn_rows_add_number (self, id, title, subtitle, number, 1);
}

void
icn_rows_add_switch (IcnRows *self, const char *title, const char *subtitle, const char *action,
                     gboolean on)
{
  ICN_ROWS_ADD (self, .kind = ICN_ROW_CONTROL, .title = title, .subtitle = subtitle,
                .mark = on ? ICN_MARK_SWITCH_ON : ICN_MARK_SWITCH_OFF, .action = action);
}

void
icn_rows_add_flit (IcnRows *self, guint64 serial, guint32 flit, const char *title,
                   const char *subtitle)
{
  const IcnTarget target = { ICN_TARGET_FLIT, flit, serial };

  ICN_ROWS_ADD (self, .title = title, .subtitle = subtitle, .badge = ICN_BADGE_PACKET,
                .badge_number = serial, .action = "win.select",
                .parameter = icn_rows_wrap_target (target));
}

void
icn_rows_add_scene (IcnRows *self, IcnScene *scene, double height)
{
  ICN_ROWS_ADD (self, .kind = ICN_ROW_SCENE, .scene = scene, .scene_height = height);
}

void
icn_rows_add_field (IcnRows *self, const char *id, GVariant *data)
{
  ICN_ROWS_ADD (self, .kind = ICN_ROW_FIELD, .id = id, .data = data);
}

void
icn_rows_add_more (IcnRows *self, guint n_items, guint n_shown)
{
  if (n_items > n_shown)
    icn_rows_take_note (
        self, g_strdup_printf (ngettext ("And %u more.", "And %u more.", n_items - n_shown),
                               n_items - n_shown));
}

GVariant *
icn_rows_wrap_target (IcnTarget target)
{
  return g_variant_new ("(uut)", target.kind, target.flit, target.id);
}
