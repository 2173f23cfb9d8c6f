#include "engine/base/icn-base.h"

typedef struct
{
  char *key, *reason; /* NULL until a key is blamed */
  const char *remedy;
} IcnErrorPrivate;

static void
icn_error_private_init (IcnErrorPrivate *self)
{
  *self = (IcnErrorPrivate){ 0 };
}

static void
icn_error_private_copy (const IcnErrorPrivate *self, IcnErrorPrivate *copy)
{
  *copy = (IcnErrorPrivate){ g_strdup (self->key), g_strdup (self->reason), self->remedy };
}

static void
icn_error_private_clear (IcnErrorPrivate *self)
{
  g_free (self->key);
  g_free (self->reason);
}

G_DEFINE_EXTENDED_ERROR (IcnError, icn_error)

gboolean
icn_error_blame (GError **error, const char *key)
{
  if (error == NULL || *error == NULL || g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;
  if ((*error)->domain != ICN_ERROR)
    {
      g_autoptr (GError) foreign = g_steal_pointer (error);

      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID, foreign->message);
    }

  IcnErrorPrivate *self = icn_error_get_private (*error);
  icn_error_private_clear (self);
  self->key = g_strdup (key);
  self->reason = g_strdup ((*error)->message);
  g_prefix_error (error, "%s: ", key);
  return FALSE;
}

const char *
icn_error_get_key (const GError *error)
{
  return error->domain == ICN_ERROR ? icn_error_get_private (error)->key : NULL;
}

const char *
icn_error_get_reason (const GError *error, const char *key)
{
  return key != NULL && g_strcmp0 (key, icn_error_get_key (error)) == 0
             ? icn_error_get_private (error)->reason
             : error->message;
}

void
icn_error_set_remedy (GError **error, const char *key)
{
  if (error != NULL)
    icn_error_get_private (*error)->remedy = key;
}

const char *
icn_error_get_remedy (const GError *error)
{
  return error->domain == ICN_ERROR ? icn_error_get_private (error)->remedy : NULL;
}

gboolean
icn_refuse (GError **error, IcnError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (ICN_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
icn_check_memory (guint64 bytes, const char *remedy, GError **error)
{
  if (bytes <= ICN_MAX_MEMORY_MB * ICN_MB)
    return TRUE;
  return icn_refuse (error, ICN_ERROR_LIMIT,
                     _ ("This needs about %.0f MB of memory, but the limit is %d MB. %s"),
                     (double) bytes / ICN_MB, ICN_MAX_MEMORY_MB, remedy);
}
