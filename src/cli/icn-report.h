/* The output of a command in both forms: lines and tables for people, and one JSON object. */
#pragma once

#include <json-glib/json-glib.h>

#include "figure/scene/icn-picture.h"
#include "session/rows/icn-rows.h"

typedef struct
{
  JsonObject *json;
  gboolean wants_json;
  gboolean silent; /* because a file goes to standard output instead */

  /* Private. */
  GString *text;
  GPtrArray *rows; /* GStrv, of the table that is not yet in text */
} IcnReport;

IcnReport *icn_report_new (void);
void icn_report_free (IcnReport *self);

/* Adds a row of cells. Consecutive rows are aligned as one table. */
void icn_report_add_row (IcnReport *self, const char *const *cells);
#define ICN_REPORT_ROW(self, ...)                                                                  \
  icn_report_add_row ((self), (const char *const[]){ __VA_ARGS__, NULL })

/* Adds a row of a name and one value. */
void icn_report_add_fact (IcnReport *self, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Starts a paragraph with @line, and so ends a table. With NULL the paragraph starts with a table.
 */
void icn_report_add_paragraph (IcnReport *self, const char *line);

/* Adds @rows as aligned text, and sets a JSON field for each row that has an id. */
void icn_report_add_rows (IcnReport *self, const IcnRows *rows);

/* The same, with the fields in @object, which is a part of the report's JSON. */
void icn_report_add_rows_in (IcnReport *self, JsonObject *object, const IcnRows *rows);

gboolean icn_report_print (IcnReport *self, GError **error);

/* A whole number is written as an integer, and a number that is not finite as null. */
void icn_json_set_number (JsonObject *object, const char *name, double number);
JsonNode *icn_json_new_number (double number);

/* Sets the name and the size of a figure. */
void icn_json_describe_figure (JsonObject *object, const IcnPicture *picture, const char *path);

/* These add a child to @parent, and return a borrowed pointer to it. */
JsonObject *icn_json_add_object (JsonObject *parent, const char *name);
JsonArray *icn_json_add_array (JsonObject *parent, const char *name);
JsonObject *icn_json_append_object (JsonArray *parent);

/* Returns an array of @numbers (guint32). */
JsonArray *icn_json_new_numbers (const GArray *numbers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnReport, icn_report_free)
