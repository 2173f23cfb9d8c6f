/* The one cache of what is worked out about a scenario. The window, the command line, figures,
 * tables and lessons all read from it, so they cannot disagree. Any thread may use it. */
#pragma once

#include "engine/scenario/icn-setup.h"

typedef struct IcnResults IcnResults;

/* One kind of result. icn-result-types.h has the usual ones, and any file may define another. */
typedef struct
{
  /* Works the result out, which may take seconds. Returns NULL if the scenario has no such result.
   * It may ask for other results, but must hold a reference to any that it keeps a pointer into. */
  gpointer (*find) (IcnResults *results, GCancellable *cancellable);
  GDestroyNotify free;
  IcnResultKinds kinds; /* there is no result while the setup refuses any of these */

  /* Optional: whether two scenarios are certain to have the same result. */
  gboolean (*is_unchanged) (const IcnSetup *earlier, const IcnSetup *later);
} IcnResultType;

/* Takes over those results of @earlier, which may be NULL, that also hold for @setup. */
IcnResults *icn_results_new (const IcnSetup *setup, IcnResults *earlier);
IcnResults *icn_results_ref (IcnResults *self);
void icn_results_unref (IcnResults *self);

const IcnSetup *icn_results_get_setup (const IcnResults *self);

/* Returns the result, which @self owns, and works it out on first use. It is NULL if there is none,
 * if the setup refuses it, or if the work is cancelled. */
gconstpointer icn_results_get (IcnResults *self, const IcnResultType *type,
                               GCancellable *cancellable);

/* Whether icn_results_get() would return at once. */
gboolean icn_results_is_known (IcnResults *self, const IcnResultType *type);

/* Returns the result if it is known, and otherwise NULL. It never waits. */
gconstpointer icn_results_peek (IcnResults *self, const IcnResultType *type);

/* Works out several results side by side. @types ends with NULL. */
void icn_results_prepare (IcnResults *self, const IcnResultType *const *types);

/* Whether @self has taken this result over from @earlier, finished or not. */
gboolean icn_results_share (IcnResults *self, IcnResults *earlier, const IcnResultType *type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnResults, icn_results_unref)
