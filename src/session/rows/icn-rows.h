/* What a panel says: a plain list of headings, notes, rows and drawings. The window shows it as
 * widgets, icn prints it as text or JSON, and tests read it. All text is plain, never markup. */
#pragma once

#include "figure/scene/icn-scene.h"
#include "session/rows/icn-data.h"

/* A list in the window has at most this many rows. */
#define ICN_MAX_LIST_ROWS 24

typedef enum
{
  ICN_ROW_ITEM,    /* a title, and perhaps a subtitle and a value */
  ICN_ROW_CONTROL, /* an item that is only a button or a switch, so icn leaves it out */
  ICN_ROW_HEADING, /* the title is its text */
  ICN_ROW_NOTE,    /* the title is its text */
  ICN_ROW_CELLS,   /* one line of a table; consecutive lines are aligned */
  ICN_ROW_BAR,     /* one bar of a histogram: a title, a value and a share */
  ICN_ROW_SCENE,   /* a drawing, which only the window shows */
  ICN_ROW_FIELD,   /* an id and its data, which only JSON shows */
} IcnRowKind;

typedef enum
{
  ICN_MARK_NONE,
  ICN_MARK_TICK,
  ICN_MARK_SWITCH_OFF,
  ICN_MARK_SWITCH_ON
} IcnMark;

typedef enum
{
  ICN_BADGE_NONE,
  ICN_BADGE_PACKET, /* the name and the colour of the packet with that serial number */
  ICN_BADGE_NUMBER, /* the number itself, in the colour of the path with that index */
} IcnBadge;

/* Any pointer may be NULL. */
typedef struct
{
  IcnRowKind kind;

  /* The name of its JSON field, which is never translated or changed; NULL if the row is only for
   * people. "a.b" is the field b of the object a, and "a[]" adds an element to the array a. */
  const char *id;
  GVariant *data; /* the field's value (see icn-data.h); without it the field is null */

  const char *title, *subtitle, *value, *tooltip;
  const char *detail; /* a last column in text, and the tooltip in the window */
  IcnBadge badge;
  guint64 badge_number;
  IcnMark mark;

  const char *action; /* activated by a click, such as "win.select" */
  GVariant *parameter;

  const char *const *cells; /* of ICN_ROW_CELLS; ends with NULL */
  guint strong_cell;        /* the index of a cell to emphasise, or 0 for none */
  double share;             /* of ICN_ROW_BAR: its length, from 0 to 1 */

  IcnScene *scene; /* of ICN_ROW_SCENE, drawn from (0, 0) */
  double scene_height;
} IcnRow;

typedef struct IcnRows IcnRows;

/* Drawings are @scene_width wide. A width of 0 means that the rows will be printed, as text or
 * JSON. */
IcnRows *icn_rows_new (double scene_width);
void icn_rows_free (IcnRows *self);

/* Printed rows have no drawings and cannot be clicked. They are built once, not in every frame. */
gboolean icn_rows_are_printed (const IcnRows *self);

/* Returns how many of a list's @n_items get a row: all of them, if the rows are printed. */
guint icn_rows_limit (const IcnRows *self, guint n_items);

double icn_rows_get_scene_width (const IcnRows *self);
guint icn_rows_count (const IcnRows *self);
const IcnRow *icn_rows_get (const IcnRows *self, guint index);

/* Copies the strings of @row, sinks its floating variants, and takes ownership of its scene. */
void icn_rows_add (IcnRows *self, const IcnRow *row);
/* The same, with the row's members as the arguments, as in ICN_ROWS_ADD (rows, .title = text). */
#define ICN_ROWS_ADD(self, ...) icn_rows_add ((self), &(IcnRow){ __VA_ARGS__ })

/* The rest are short forms of icn_rows_add(). An id or a subtitle may be NULL. */

void icn_rows_add_heading (IcnRows *self, const char *text);
/* The same, but it frees @text. */
void icn_rows_take_heading (IcnRows *self, char *text);

/* These do nothing if @text is NULL or empty. The second frees it. */
void icn_rows_add_note (IcnRows *self, const char *text);
void icn_rows_take_note (IcnRows *self, char *text);

/* The text shows up to @decimals decimals, and JSON has full precision. NAN is a dash in text, and
 * null in JSON. */
void icn_rows_add_number (IcnRows *self, const char *id, const char *title, const char *subtitle,
                          double number, int decimals);

#define icn_rows_add_count(self, id, title, subtitle, count)                                       \
  icn_rows_add_number (self, id, title, subtitle, (double) (count), 0)

/* Adds a number with one decimal. NAN is null in JSON, and has no row in the window or in text. */
void icn_rows_add_known (IcnRows *self, const char *id, const char *title, const char *subtitle,
                         double number);

/* The arguments after @action_name, if any, are more members of the row. */
#define ICN_ROWS_ADD_BUTTON(self, label, action_name, ...)                                         \
  ICN_ROWS_ADD (self, .kind = ICN_ROW_CONTROL, .title = (label), .action = (action_name),          \
                __VA_ARGS__)
void icn_rows_add_switch (IcnRows *self, const char *title, const char *subtitle,
                          const char *action, gboolean on);

/* Adds a row about a flit, which a click selects. */
void icn_rows_add_flit (IcnRows *self, guint64 serial, guint32 flit, const char *title,
                        const char *subtitle);

#define ICN_ROWS_ADD_CELLS(self, ...)                                                              \
  ICN_ROWS_ADD (self, .kind = ICN_ROW_CELLS, .cells = (const char *const[]){ __VA_ARGS__, NULL })

/* Takes ownership of @scene. */
void icn_rows_add_scene (IcnRows *self, IcnScene *scene, double height);

/* These add a field that only JSON shows. A NULL @data or @text is null. */
void icn_rows_add_field (IcnRows *self, const char *id, GVariant *data);
#define icn_rows_set_number(self, id, number)                                                      \
  icn_rows_add_field (self, id, icn_data_number (number))
#define icn_rows_set_string(self, id, text) icn_rows_add_field (self, id, icn_data_string (text))

/* Says how many of a list's @n_items are left out, if only @n_shown have a row. */
void icn_rows_add_more (IcnRows *self, guint n_items, guint n_shown);

/* Returns the floating parameter of the action "win.select". */
GVariant *icn_rows_wrap_target (IcnTarget target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnRows, icn_rows_free)
