/* A scenario, or its network alone, made ready to be saved in another format. */
#pragma once

#include "engine/formats/icn-writer.h"
#include "figure/layout/icn-layout.h"

typedef struct
{
  /* One of these is NULL. */
  IcnValues *scenario;
  GString *text;

  GPtrArray *notes; /* sentences on what the file does not hold; ends with NULL */
} IcnConversion;

/* Converts to the format that the extension of @path names. A scenario takes in the files that it
 * names; those that the user has not approved are refused, unless it @allows_outside. @layout is
 * that of @setup, or NULL to have it made if it is needed. May take seconds. */
IcnConversion *icn_conversion_new (const IcnSetup *setup, const IcnLayout *layout, const char *path,
                                   gboolean allows_outside, GError **error);
void icn_conversion_free (IcnConversion *self);

/* Saves in one step: a failure leaves the earlier file whole. */
gboolean icn_conversion_save (const IcnConversion *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnConversion, icn_conversion_free)
