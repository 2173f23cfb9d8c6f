/* A configuration on its way to becoming a scenario. The first error is kept and the work goes on
 * with harmless values, so that no step needs to check for one.
 *
 * @key is always BookSim's, and @ours a scenario's. */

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
  guint tile_side; /* the terminals along one side of a router's tile; else 1 */
  guint n_tile_columns;

  guint n_vc_classes; /* into which BookSim's routing divides the VCs that a packet may use */
} IcnTranslation;

/* Returns the last setting of @key, or NULL. */
const IcnBooksimSetting *icn_translation_find (const IcnTranslation *self, const char *key);

/* These give the value of @key, or else BookSim's default. */
const char *icn_translation_get_text (const IcnTranslation *self, const char *key);
gboolean icn_translation_is (const IcnTranslation *self, const char *key, const char *word);
guint icn_translation_get_integer (IcnTranslation *self, const char *key, guint min, guint max);
gboolean icn_translation_get_flag (IcnTranslation *self, const char *key);

/* Returns the value of @key for one traffic class. The last of a list serves the classes after it.
 */
char *icn_translation_get_item (IcnTranslation *self, const char *key, guint class);

/* Reads @text, which is some part of the value of @key, as a number of the type and range of
 * @range. */
double icn_translation_parse (IcnTranslation *self, const char *key, const char *text,
                              IcnParam range);

#define ICN_WHOLE_RANGE(least, most)                                                               \
  ((IcnParam){ .type = ICN_PARAM_INTEGER, .min = (least), .max = (most) })
#define ICN_REAL_RANGE(least, most)                                                                \
  ((IcnParam){ .type = ICN_PARAM_REAL, .min = (least), .max = (most) })

/* These set keys of the scenario, and record the line of @key as their origin. */
void icn_translation_set (IcnTranslation *self, const char *key, const char *ours,
                          const char *text);
void icn_translation_set_number (IcnTranslation *self, const char *key, const char *ours,
                                 double number);

/* Adds a note that begins by citing @key. It lasts as long as the value of @ours, which must be set
 * before; with NULL, for good. */
void icn_translation_add_note (IcnTranslation *self, gboolean warns, const char *key,
                               const char *ours, const char *format, ...) G_GNUC_PRINTF (5, 6);

#define ICN_WARN(self, ...) icn_translation_add_note ((self), TRUE, __VA_ARGS__)
#define ICN_REMARK(self, ...) icn_translation_add_note ((self), FALSE, __VA_ARGS__)

/* Records that the value of @key is not modelled, so the results that depend on it are refused.
 * @modelled is the value of @key for which the scenario is exact. */
void icn_translation_add_gap (IcnTranslation *self, IcnGapKind kind, const char *key,
                              const char *modelled, const char *ours);

/* The same where no value of @key gives the scenario. The user accepts it by setting @ours. */
void icn_translation_add_stand_in (IcnTranslation *self, IcnGapKind kind, const char *key,
                                   const char *ours);

/* Fails with a message that begins with the file, line and name of @key. */
void icn_translation_refuse (IcnTranslation *self, const char *key, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The steps, in the order in which they are taken. */
void icn_translate_router (IcnTranslation *self);
void icn_translate_network (IcnTranslation *self);
void icn_translate_routing (IcnTranslation *self);
void icn_translate_pattern (IcnTranslation *self);
void icn_translate_load (IcnTranslation *self);

/* A part of the last. Given the injection rate, in packets for each terminal and cycle, it returns
 * the rate at which BookSim really makes them. */
double icn_translate_process (IcnTranslation *self, double packet_rate);
