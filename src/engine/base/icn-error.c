#include "engine/base/icn-base.h"

GQuark
icn_error_quark (void)
{
  return g_quark_from_static_string ("icn-error");
}

gboolean
icn_check_memory (guint64 bytes, const char *remedy, GError **error)
{
  if (bytes <= ICN_MAX_MEMORY_MB * ICN_MB)
    return TRUE;
  g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT,
               _ ("This needs about %.0f MB of memory, and the limit is %d MB. %s"),
               (double) bytes / ICN_MB, ICN_MAX_MEMORY_MB, remedy);
  return FALSE;
}
