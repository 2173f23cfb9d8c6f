#include "engine/network/icn-unmodelled.h"

static void
free_unmodelled (gpointer data)
{
  IcnUnmodelled *self = data;

  g_free (self->id);
  g_free (self->reason);
  g_free (self->step);
  g_free (self);
}

void
icn_unmodelled_add (GPtrArray **list, const char *id, IcnResultKinds wrong, const char *reason,
                    const char *step)
{
  IcnUnmodelled *self = g_new (IcnUnmodelled, 1);

  *self = (IcnUnmodelled){ g_strdup (id), wrong, g_strdup (reason), g_strdup (step) };
  if (*list == NULL)
    *list = g_ptr_array_new_with_free_func (free_unmodelled);
  g_ptr_array_add (*list, self);
}
