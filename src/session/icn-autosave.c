#include "session/icn-autosave.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/scenario/files/icn-scenario.h"

#define DELAY_MS 1000
#define LOCK_SUFFIX ".lock"

typedef struct
{
  char *path; /* of the scenario; NULL for no copy */
  int lock;
} Copy;

struct _IcnAutosave
{
  GObject parent_instance;
  IcnDocument *document;
  Copy own, claimed;
  char *origin; /* the path and then the checksum, each ended by a zero byte */
  gsize origin_length;
  gboolean restoring;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (IcnAutosave, icn_autosave, G_TYPE_OBJECT)

static char *
make_folder_path (void)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, "unsaved", NULL);
}

static Copy
lock_copy (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *lock_path = g_strconcat (path, LOCK_SUFFIX, NULL);
  const int lock = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) == 0)
    return (Copy){ g_steal_pointer (&path), lock };
  if (lock >= 0)
    g_close (lock, NULL);
  return (Copy){ 0 };
}

static void
release_copy (Copy *copy, gboolean removes)
{
  if (copy->path == NULL)
    return;

  g_autofree char *path = g_steal_pointer (&copy->path);
  g_autofree char *lock_path = g_strconcat (path, LOCK_SUFFIX, NULL);
  if (removes)
    {
      g_unlink (path);
      g_unlink (lock_path);
    }
  g_close (copy->lock, NULL);
}

/* A failure is not reported here. The user's own save will fail in the same way, and report it. */
static gboolean
write_copy (IcnAutosave *self)
{
  g_autofree char *folder = make_folder_path ();
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, ".icn", NULL);
  const char *path = icn_document_get_path (self->document);
  const char *checksum = icn_document_get_checksum (self->document);
  g_autoptr (GString) origin = g_string_new (path);

  if (checksum != NULL)
    g_string_append (g_string_append_c (origin, '\0'), checksum);
  if (self->own.path == NULL && g_mkdir_with_parents (folder, 0700) == 0)
    self->own = lock_copy (folder, name);
  return self->own.path != NULL && ftruncate (self->own.lock, 0) == 0
         && pwrite (self->own.lock, origin->str, origin->len, 0) == (gssize) origin->len
         && icn_document_save_copy (self->document, self->own.path, NULL);
}

static void
on_due (gpointer autosave)
{
  ICN_AUTOSAVE (autosave)->timer_id = 0;
  write_copy (autosave);
}

/* Changes within a lesson's step are not autosaved. */
static void
on_state_changed (IcnAutosave *self)
{
  if (icn_document_is_busy (self->document))
    return;
  self->restoring = FALSE;
  if (!icn_document_is_modified (self->document) || icn_document_get_step (self->document) != 0)
    {
      g_clear_handle_id (&self->timer_id, g_source_remove);
      release_copy (&self->own, TRUE);
    }
  else if (self->timer_id == 0)
    self->timer_id = g_timeout_add_once (DELAY_MS, on_due, self);
}

static void
on_changed (IcnAutosave *self)
{
  if (self->restoring && icn_document_is_modified (self->document))
    release_copy (&self->claimed, write_copy (self));
  self->restoring = FALSE;
}

GDateTime *
icn_autosave_claim (IcnAutosave *self)
{
  g_autofree char *folder = make_folder_path ();
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  GStatBuf status;

  for (const char *name;
       self->claimed.path == NULL && entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (icn_scenario_is_scenario_path (name))
      self->claimed = lock_copy (folder, name);
  if (self->claimed.path == NULL || g_stat (self->claimed.path, &status) != 0)
    return NULL;

  g_autofree char *lock_path = g_strconcat (self->claimed.path, LOCK_SUFFIX, NULL);
  g_clear_pointer (&self->origin, g_free);
  g_file_get_contents (lock_path, &self->origin, &self->origin_length, NULL);
  return g_date_time_new_from_unix_local (status.st_mtime);
}

const char *
icn_autosave_get_origin (const IcnAutosave *self)
{
  return self->origin != NULL && self->origin[0] != '\0' ? self->origin : NULL;
}

void
icn_autosave_restore (IcnAutosave *self)
{
  const char *origin = icn_autosave_get_origin (self);
  const gboolean has_checksum = origin != NULL && strlen (origin) < self->origin_length;

  icn_document_open_copy (self->document, self->claimed.path, origin,
                          has_checksum ? origin + strlen (origin) + 1 : NULL);
  self->restoring = TRUE;
}

void
icn_autosave_discard (IcnAutosave *self)
{
  release_copy (&self->claimed, TRUE);
}

static void
dispose (GObject *object)
{
  IcnAutosave *self = ICN_AUTOSAVE (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  release_copy (&self->own, TRUE);
  release_copy (&self->claimed, FALSE);
  g_clear_pointer (&self->origin, g_free);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (icn_autosave_parent_class)->dispose (object);
}

static void
icn_autosave_class_init (IcnAutosaveClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
icn_autosave_init (IcnAutosave *self)
{
}

IcnAutosave *
icn_autosave_new (IcnDocument *document)
{
  IcnAutosave *self = g_object_new (ICN_TYPE_AUTOSAVE, NULL);

  self->document = g_object_ref (document);
  ICN_LISTEN (document, "changed", on_changed, self);
  ICN_LISTEN (document, "state-changed", on_state_changed, self);
  return self;
}
