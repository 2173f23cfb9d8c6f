/* A scenario, or its network alone, made ready to be saved in another format. */
#pragma once

#include "engine/formats/icn-writer.h"
#include "figure/layout/icn-layout.h"

typedef struct
{
  /* One of these is NULL. */
  IcnValues *scenario;
  GString *text;

  GPtrArray *notes; /* sentences that say what the file does not hold; ends with NULL */
} IcnConversion;

/* Converts to the format that the extension of @path names. A scenario embeds the files that it
 * names. Files that the user has not approved are refused, unless @allows_outside is set. @layout
 * is the layout of @setup, or NULL to compute it when needed. May take seconds. */
IcnConversion *icn_conversion_new (const IcnSetup *setup, const IcnLayout *layout, const char *path,
                                   gboolean allows_outside, GError **error);
void icn_conversion_free (IcnConversion *self);

/* Saves atomically: a failure leaves the earlier file unchanged. */
gboolean icn_conversion_save (const IcnConversion *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnConversion, icn_conversion_free)
