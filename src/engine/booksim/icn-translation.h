/* The state of a configuration that is being translated into a scenario. The first error is kept
 * and the translation continues with harmless values, so no step needs to check for errors.
 *
 * In these functions, @key is always a BookSim key, and @ours is a scenario key. */

#pragma once

#include "engine/base/icn-values.h"
#include "engine/booksim/icn-booksim-gaps.h"
#include "engine/booksim/icn-booksim-grammar.h"

typedef struct
{
  const char *path;
  const GArray *settings; /* IcnBooksimSetting */
  IcnValues *scenario;
  GError *error;

  /* BookSim numbers the terminals of some grids row by row across the chip, in square tiles. */
  guint tile_side; /* terminals along one side of a router's tile; 1 without tiles */
  guint n_tile_columns;

  guint n_vc_classes; /* the number of classes into which BookSim's routing divides the VCs */
} IcnTranslation;

/* Returns the last setting of @key, or NULL. */
const IcnBooksimSetting *icn_translation_find (const IcnTranslation *self, const char *key);

/* These functions read the value of @key, or BookSim's default if it is not set. */
const char *icn_translation_get_text (const IcnTranslation *self, const char *key);
gboolean icn_translation_is (const IcnTranslation *self, const char *key, const char *word);
guint icn_translation_get_integer (IcnTranslation *self, const char *key, guint min, guint max);
gboolean icn_translation_get_flag (IcnTranslation *self, const char *key);

/* Returns a copy of the value of @key for one traffic class. If the list is too short, its last
 * item applies. */
char *icn_translation_get_item (IcnTranslation *self, const char *key, guint class);

/* Parses @text, a part of the value of @key, as a number with the type and limits of @range. */
double icn_translation_parse (IcnTranslation *self, const char *key, const char *text,
                              IcnParam range);

#define ICN_WHOLE_RANGE(least, most)                                                               \
  ((IcnParam){ .type = ICN_PARAM_INTEGER, .min = (least), .max = (most) })
#define ICN_REAL_RANGE(least, most)                                                                \
  ((IcnParam){ .type = ICN_PARAM_REAL, .min = (least), .max = (most) })

/* These functions set the scenario key @ours, and record the line of @key as its origin. */
void icn_translation_set (IcnTranslation *self, const char *key, const char *ours,
                          const char *text);
void icn_translation_set_number (IcnTranslation *self, const char *key, const char *ours,
                                 double number);

/* Adds a note that begins by citing @key. The note is dropped when the value of @ours changes, so
 * @ours must already be set. If @ours is NULL, the note is permanent. */
void icn_translation_add_note (IcnTranslation *self, gboolean warns, const char *key,
                               const char *ours, const char *format, ...) G_GNUC_PRINTF (5, 6);

#define ICN_WARN(self, ...) icn_translation_add_note ((self), TRUE, __VA_ARGS__)
#define ICN_REMARK(self, ...) icn_translation_add_note ((self), FALSE, __VA_ARGS__)

/* Records that the value of @key is not modelled, so the results that depend on it are refused.
 * @modelled is the value of @key for which the scenario is exact. */
void icn_translation_add_gap (IcnTranslation *self, IcnGapKind kind, const char *key,
                              const char *modelled, const char *ours);

/* Like icn_translation_add_gap(), when no value of @key makes the scenario exact. The user accepts
 * the substitute by setting @ours. */
void icn_translation_add_stand_in (IcnTranslation *self, IcnGapKind kind, const char *key,
                                   const char *ours);

/* Fails with a message that begins with the file, line and name of @key. */
void icn_translation_refuse (IcnTranslation *self, const char *key, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The steps of a translation, in order. */
void icn_translate_router (IcnTranslation *self);
void icn_translate_network (IcnTranslation *self);
void icn_translate_routing (IcnTranslation *self);
void icn_translate_pattern (IcnTranslation *self);
void icn_translate_load (IcnTranslation *self);

/* A part of icn_translate_load(). Given the requested injection rate, returns the rate at which
 * BookSim actually creates packets. Both are in packets per terminal per cycle. */
double icn_translate_process (IcnTranslation *self, double packet_rate);
