/* A scenario from a command line: [FILE | example=ID] [key=value ...]. */
#pragma once

#include "engine/base/icn-values.h"

typedef struct
{
  IcnValues *scenario;
  IcnValues *extras;   /* the command's own keys, checked; a figure adds its view keys */
  char *path;          /* FILE, or NULL */
  gboolean is_booksim; /* FILE is a BookSim configuration, so BookSim's keys may follow it too */
  gboolean allows_outside; /* the words include allow-outside=true */
} IcnArguments;

/* @extra_params is a NULL-terminated list of the command's own keys, or NULL. A later key overrides
 * an earlier one. Sets ICN_ERROR_OUTSIDE for a figure that names files outside its folder, unless
 * the arguments allow that or name the files again. */
IcnArguments *icn_arguments_parse (const char *const *typed, const IcnParam *const *extra_params,
                                   GError **error);
void icn_arguments_free (IcnArguments *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnArguments, icn_arguments_free)
