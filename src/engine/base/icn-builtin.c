#include "engine/base/icn-builtin.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "/builtin/"

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GStrv
list_files (GResource *resource)
{
  GStrv names = g_resource_enumerate_children (resource, FOLDER, 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

static char *
make_id (const char *file)
{
  const char *id = strchr (file, '-') + 1;

  return g_strndup (id, strcspn (id, "."));
}

GStrv
icn_builtin_list (GResource *resource)
{
  GStrv names = list_files (resource);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *file = names[i];

      names[i] = make_id (file);
    }
  return names;
}

GStrv
icn_builtin_read (GResource *resource, const char *id, char **file)
{
  g_auto (GStrv) names = list_files (resource);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *own_id = make_id (names[i]);

      if (!g_str_equal (own_id, id))
        continue;

      g_autofree char *path = g_strconcat (FOLDER, names[i], NULL);
      g_autoptr (GBytes) bytes = g_resource_lookup_data (resource, path, 0, NULL);
      *file = g_strdup (names[i]);
      return g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
    }
  return NULL;
}
