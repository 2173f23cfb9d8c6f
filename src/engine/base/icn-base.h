/* What every file of the program needs: GLib, gettext, the error domain and the limits. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

/* The index that stands for no router, channel, lane or packet. */
#define ICN_NONE G_MAXUINT32

#define ICN_MAX_TERMINALS 262144
#define ICN_MAX_ROUTERS 1048576
#define ICN_MAX_LINKS 4194304
#define ICN_MAX_DIMENSIONS 18
#define ICN_MAX_STAGES (2 * ICN_MAX_DIMENSIONS - 1)
#define ICN_MAX_VCS 64
#define ICN_MAX_FLITS 4096 /* in a packet, and in a buffer */
#define ICN_MAX_DELAY_CYCLES 1000
#define ICN_MAX_CYCLES 1000000000
#define ICN_MAX_FILE_MB 64
#define ICN_MAX_LINES (2 * ICN_MAX_LINKS)
#define ICN_MAX_KEY_LINES 32768 /* in a scenario, a lesson or a BookSim configuration */
#define ICN_MAX_FILE_NODES ICN_MAX_TERMINALS /* in an edge list, GraphML, GML or DOT */
#define ICN_MAX_MEMORY_MB 1024 /* for the state of one run, and for one routing's tables */
#define ICN_MB ((guint64) 1024 * 1024)

#define ICN_ERROR (icn_error_quark ())

typedef enum
{
  ICN_ERROR_INVALID,    /* a value or a file is wrong */
  ICN_ERROR_LIMIT,      /* the input is well formed, but exceeds a limit */
  ICN_ERROR_UNMODELLED, /* the result would be wrong, because something is not modelled */
  ICN_ERROR_OUTSIDE,    /* a file refers to one outside its folder, without permission */
} IcnError;

GQuark icn_error_quark (void);

/* Records that *@error is about @key, puts the key's name before its message, and returns FALSE. An
 * error of another domain becomes ICN_ERROR_INVALID, unless it is a cancellation. */
gboolean icn_error_blame (GError **error, const char *key);

/* Returns the key that was last blamed for @error (borrowed), or NULL. */
const char *icn_error_get_key (const GError *error);

/* Returns the message of @error (borrowed). If @key is to blame, the key's name and location are
 * left out. @key may be NULL. */
const char *icn_error_get_reason (const GError *error, const char *key);

/* The remedy is the name of a key that is not to blame, but whose change would help. It is a static
 * string, or NULL. Only an error in the domain ICN_ERROR can have a remedy. */
void icn_error_set_remedy (GError **error, const char *key);
const char *icn_error_get_remedy (const GError *error);

/* Sets *@error to a message in the domain ICN_ERROR. Returns FALSE. */
gboolean icn_refuse (GError **error, IcnError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Refuses an allocation of more than ICN_MAX_MEMORY_MB. @remedy is a sentence of advice. */
gboolean icn_check_memory (guint64 bytes, const char *remedy, GError **error);

/* Without the empty statement, GCC deletes a function that does nothing else. */
static inline void
icn_prefetch (gconstpointer address)
{
  __builtin_prefetch (address);
  __asm__ volatile("");
}
