#include "app/icn-object.h"

typedef struct
{
  gpointer *slot;
  GDestroyNotify destroy;
} Member;

static void
free_member (gpointer data)
{
  g_autofree Member *member = data;

  if (*member->slot != NULL)
    member->destroy (*member->slot);
}

void
icn_object_own (gpointer object, const char *name, gpointer *slot, GDestroyNotify destroy)
{
  g_object_set_data_full (object, name, g_memdup2 (&(Member){ slot, destroy }, sizeof (Member)),
                          free_member);
}
