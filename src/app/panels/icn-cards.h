/* A column of headings, rows, notes and drawings. Its owner describes all of it afresh between
 * icn_cards_begin() and icn_cards_end(), and widgets are reused. All text is plain. */
#pragma once

#include <adwaita.h>

#include "figure/scene/icn-scene.h"

typedef enum
{
  ICN_MARK_NONE,
  ICN_MARK_TICK,
  ICN_MARK_SWITCH_OFF,
  ICN_MARK_SWITCH_ON
} IcnMark;

/* Only the title is needed. */
typedef struct
{
  const char *title, *subtitle, *value, *tooltip;
  const guint64 *packet;    /* the serial number for a badge */
  gboolean badge_is_number; /* and not the packet's name */
  IcnMark mark;
  const char *action;  /* that a click activates */
  GVariant *parameter; /* floating */
} IcnCardRow;

#define ICN_TYPE_CARDS (icn_cards_get_type ())
G_DECLARE_FINAL_TYPE (IcnCards, icn_cards, ICN, CARDS, GtkBox)

IcnCards *icn_cards_new (void);
void icn_cards_begin (IcnCards *self);
void icn_cards_end (IcnCards *self);

void icn_cards_add_heading (IcnCards *self, const char *text);
void icn_cards_add_row (IcnCards *self, const IcnCardRow *row);

/* Does nothing with NULL. */
void icn_cards_add_note (IcnCards *self, const char *text);

/* Takes @scene, which was drawn from (0, 0) and icn_cards_get_scene_width() wide. */
void icn_cards_add_scene (IcnCards *self, IcnScene *scene, double height);
double icn_cards_get_scene_width (IcnCards *self);

/* Short forms for rows. @subtitle may be NULL. */
void icn_cards_add_count (IcnCards *self, const char *title, const char *subtitle, guint64 count);
void icn_cards_add_number (IcnCards *self, const char *title, const char *subtitle, double number,
                           int decimals);
void icn_cards_add_switch (IcnCards *self, const char *title, const char *subtitle,
                           const char *action, gboolean on);

/* A list has so many rows at most. This says how many of its @n_items have none. */
#define ICN_CARDS_MAX_ROWS 24
void icn_cards_add_remainder (IcnCards *self, guint n_items);
/* The same for a list that was cut to @n_rows. */
void icn_cards_add_more (IcnCards *self, guint n_items, guint n_rows);

/* Adds a row about a flit, which a click selects. */
void icn_cards_add_flit (IcnCards *self, guint64 serial, guint32 flit, const char *title,
                         const char *subtitle);
