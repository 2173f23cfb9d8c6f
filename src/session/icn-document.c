#include "session/icn-document.h"

#include "engine/base/icn-path.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/scenario/files/icn-scenario.h"
#include "session/icn-edit.h"
#include "session/icn-work.h"

struct _IcnDocument
{
  GObject parent_instance;
  IcnSetup *setup;
  IcnLayout *layout;
  IcnSetup *twin;
  IcnLayout *twin_layout;
  IcnViewState *view_state;
  guint step;
  char *path, *checksum;
  char *draft, *saved_draft;
  IcnValues *saved;       /* the scenario as it was opened or last saved */
  GQueue undos, redos;    /* IcnValues, with the nearest at the head */
  GQueue waiting;         /* IcnEdit */
  GCancellable *building; /* NULL when idle */
  IcnEditKind building_kind;
};

G_DEFINE_FINAL_TYPE (IcnDocument, icn_document, G_TYPE_OBJECT)

static void start_next_edit (IcnDocument *self);

static void
clear_history (GQueue *scenarios)
{
  g_queue_clear_full (scenarios, (GDestroyNotify) icn_values_free);
}

static void
set_text (char **field, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*field);
  *field = copy;
}

static IcnChange
compare (const IcnDocument *self, const IcnEdit *edit)
{
  if (edit->kind == ICN_EDIT_OPEN)
    return ICN_CHANGE_OPENED | ICN_CHANGE_NETWORK | ICN_CHANGE_PLACES | ICN_CHANGE_ROUTING
           | ICN_CHANGE_RUN | ICN_CHANGE_ROUTER | ICN_CHANGE_FAULTS | ICN_CHANGE_TWIN;

  IcnChange change = edit->kind == ICN_EDIT_DRAW ? ICN_CHANGE_DRAWN : 0;
  if (edit->setup->network != self->setup->network)
    change |= ICN_CHANGE_NETWORK;
  if (!icn_layout_serves (self->layout, edit->setup))
    change |= ICN_CHANGE_PLACES;
  if (edit->setup->routing != self->setup->routing)
    change |= ICN_CHANGE_ROUTING;
  if (!icn_setups_have_same_routers (self->setup, edit->setup))
    change |= ICN_CHANGE_ROUTER;
  if (!icn_setup_groups_equal (edit->setup->values, self->setup->values, ICN_GROUP_FAULTS,
                               ICN_GROUP_FAULTS))
    change |= ICN_CHANGE_FAULTS;
  if (!icn_setups_have_same_run (self->setup, edit->setup))
    change |= ICN_CHANGE_RUN;
  if (edit->twin == NULL || self->twin == NULL
          ? edit->twin != self->twin
          : !icn_setup_groups_equal (edit->twin->values, self->twin->values, ICN_GROUP_NETWORK,
                                     ICN_GROUP_PLACEMENT))
    change |= ICN_CHANGE_TWIN | ICN_CHANGE_RUN;
  return change;
}

static void
record (IcnDocument *self, IcnEdit *edit)
{
  if (edit->kind == ICN_EDIT_OPEN)
    {
      clear_history (&self->undos);
      clear_history (&self->redos);
      g_clear_pointer (&self->saved, icn_values_free);
      self->saved = edit->is_copy ? icn_values_new () : icn_values_copy (edit->setup->values);
      set_text (&self->path, edit->is_copy ? edit->text : edit->path);
      set_text (&self->checksum, edit->checksum);
      set_text (&self->draft, edit->draft);
      set_text (&self->saved_draft, edit->is_copy ? NULL : edit->draft);
      self->step = edit->step;
    }
  else if (edit->kind == ICN_EDIT_UNDO || edit->kind == ICN_EDIT_REDO)
    {
      const gboolean undo = edit->kind == ICN_EDIT_UNDO;

      icn_values_free (g_queue_pop_head (undo ? &self->undos : &self->redos));
      g_queue_push_head (undo ? &self->redos : &self->undos, icn_values_copy (self->setup->values));
    }
  else if (!icn_values_equal (edit->setup->values, self->setup->values, NULL))
    {
      clear_history (&self->redos);
      g_queue_push_head (&self->undos, icn_values_copy (self->setup->values));
    }
}

static void
apply (IcnDocument *self, IcnEdit *edit)
{
  const IcnChange change = compare (self, edit);
  /* Listeners may still point to these until they have handled the signal. */
  g_autoptr (IcnSetup) old_setup = self->setup;
  g_autoptr (IcnLayout) old_layout = self->layout;
  g_autoptr (IcnSetup) old_twin = self->twin;
  g_autoptr (IcnLayout) old_twin_layout = self->twin_layout;

  record (self, edit);
  self->setup = g_steal_pointer (&edit->setup);
  self->layout = g_steal_pointer (&edit->layout);
  self->twin = g_steal_pointer (&edit->twin);
  self->twin_layout = g_steal_pointer (&edit->twin_layout);
  if (change & ICN_CHANGE_NETWORK)
    {
      g_free (self->view_state);
      self->view_state =
          edit->view_keys != NULL ? g_memdup2 (&edit->view_state, sizeof edit->view_state) : NULL;
    }
  g_signal_emit_by_name (self, "changed", change);
  if (edit->reset_keys != NULL && edit->reset_keys[0] != NULL)
    g_signal_emit_by_name (self, "adapted", edit->reset_keys);
}

static void
build_in_thread (GTask *task, gpointer document, gpointer edit, GCancellable *cancellable)
{
  GError *error = NULL;

  if (icn_edit_build (edit, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_built (GObject *object, GAsyncResult *result, gpointer data)
{
  IcnDocument *self = ICN_DOCUMENT (object);
  IcnEdit *edit = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_task_get_cancellable (G_TASK (result)) != self->building)
    return;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    apply (self, edit);
  else
    {
      const char *key = edit->kind == ICN_EDIT_SET ? edit->key : NULL;

      g_signal_emit_by_name (self, "failed", key, error->message,
                             icn_error_get_reason (error, key));
    }
  g_clear_object (&self->building);
  start_next_edit (self);
}

/* Gives @edit the state that it starts from. Returns FALSE if it has nothing to do. */
static gboolean
prepare (IcnDocument *self, IcnEdit *edit)
{
  if (edit->kind == ICN_EDIT_OPEN)
    return TRUE;
  if (self->setup == NULL)
    return FALSE;
  if (edit->kind == ICN_EDIT_UNDO || edit->kind == ICN_EDIT_REDO)
    {
      const IcnValues *values =
          g_queue_peek_head (edit->kind == ICN_EDIT_UNDO ? &self->undos : &self->redos);

      if (values == NULL)
        return FALSE;
      edit->values = icn_values_copy (values);
    }
  edit->setup = icn_setup_ref (self->setup);
  edit->layout = icn_layout_copy (self->layout);
  return TRUE;
}

static void
start_next_edit (IcnDocument *self)
{
  while (self->building == NULL && !g_queue_is_empty (&self->waiting))
    {
      IcnEdit *edit = g_queue_pop_head (&self->waiting);

      if (!prepare (self, edit))
        {
          icn_edit_free (edit);
          continue;
        }
      self->building = g_cancellable_new ();
      self->building_kind = edit->kind;

      g_autoptr (GTask) task = g_task_new (self, self->building, on_built, NULL);
      icn_work_run (task, edit, (GDestroyNotify) icn_edit_free, build_in_thread);
    }
  g_signal_emit_by_name (self, "state-changed");
}

static void
drop_edits (IcnDocument *self)
{
  g_queue_clear_full (&self->waiting, (GDestroyNotify) icn_edit_free);
  g_cancellable_cancel (self->building);
  g_clear_object (&self->building);
}

/* Takes ownership of @edit. Opening a scenario cancels all earlier edits. */
static void
queue_edit (IcnDocument *self, IcnEdit *edit)
{
  if (edit->kind == ICN_EDIT_OPEN)
    drop_edits (self);
  g_queue_push_tail (&self->waiting, edit);
  start_next_edit (self);
}

void
icn_document_cancel (IcnDocument *self)
{
  drop_edits (self);
  g_signal_emit_by_name (self, "state-changed");
}

void
icn_document_open (IcnDocument *self, const char *const *words)
{
  IcnEdit *edit = icn_edit_new (ICN_EDIT_OPEN, NULL, NULL);

  edit->words = g_strdupv ((char **) words);
  queue_edit (self, edit);
}

void
icn_document_open_copy (IcnDocument *self, const char *copy, const char *origin,
                        const char *checksum)
{
  IcnEdit *edit = icn_edit_new (ICN_EDIT_OPEN, NULL, origin);

  edit->words = g_strdupv ((char *[]){ (char *) copy, NULL });
  edit->is_copy = TRUE;
  edit->checksum = g_strdup (checksum);
  queue_edit (self, edit);
}

void
icn_document_open_step (IcnDocument *self, const IcnValues *scenario, const IcnValues *view_keys,
                        guint step)
{
  IcnEdit *edit = icn_edit_new (ICN_EDIT_OPEN, NULL, NULL);

  edit->values = icn_values_copy (scenario);
  edit->view_keys = icn_values_copy (view_keys);
  edit->step = step;
  queue_edit (self, edit);
}

guint
icn_document_get_step (const IcnDocument *self)
{
  return self->step;
}

const IcnViewState *
icn_document_get_view_state (const IcnDocument *self)
{
  return self->view_state;
}

void
icn_document_set (IcnDocument *self, const char *key, const char *text)
{
  queue_edit (self, icn_edit_new (ICN_EDIT_SET, key, text));
}

void
icn_document_add_packet (IcnDocument *self, const char *item, guint32 cycle)
{
  IcnEdit *edit = icn_edit_new (ICN_EDIT_ADD_PACKET, icn_param_packets.key, item);

  edit->at_start = cycle == 0;
  queue_edit (self, edit);
}

void
icn_document_replace (IcnDocument *self, IcnValues *values)
{
  IcnEdit *edit = icn_edit_new (ICN_EDIT_REPLACE, icn_param_routing.key, NULL);

  edit->values = values;
  queue_edit (self, edit);
}

void
icn_document_set_placement (IcnDocument *self, const IcnPlacement *placement)
{
  IcnEdit *edit = icn_edit_new (ICN_EDIT_REPLACE, icn_param_moved_routers.key, NULL);

  edit->values = icn_values_copy (self->setup->values);
  icn_placement_store (placement, edit->values);
  queue_edit (self, edit);
}

void
icn_document_draw (IcnDocument *self, const IcnDrawing *drawing)
{
  IcnEdit *edit = icn_edit_new (ICN_EDIT_DRAW, icn_param_topology.key, icn_topology_drawn.id);

  edit->drawn = icn_values_new ();
  icn_drawing_write (drawing, edit->drawn);
  queue_edit (self, edit);
}

void
icn_document_set_network_file (IcnDocument *self, const char *path)
{
  queue_edit (self, icn_edit_new (ICN_EDIT_SET_FILE, "file", path));
}

void
icn_document_undo (IcnDocument *self)
{
  queue_edit (self, icn_edit_new (ICN_EDIT_UNDO, NULL, NULL));
}

void
icn_document_redo (IcnDocument *self)
{
  queue_edit (self, icn_edit_new (ICN_EDIT_REDO, NULL, NULL));
}

gboolean
icn_document_can_undo (const IcnDocument *self)
{
  return self->undos.length > 0;
}

gboolean
icn_document_can_redo (const IcnDocument *self)
{
  return self->redos.length > 0;
}

gboolean
icn_document_is_busy (const IcnDocument *self)
{
  return self->building != NULL;
}

gboolean
icn_document_is_opening (const IcnDocument *self)
{
  return self->building != NULL && self->building_kind == ICN_EDIT_OPEN;
}

gboolean
icn_document_shows_draft (const IcnDocument *self)
{
  return self->draft != NULL && self->setup->routing->kind == &icn_routing_script;
}

char *
icn_document_make_name (const IcnDocument *self)
{
  if (self->path != NULL && icn_values_lookup (self->setup->values, icn_param_title.key) == NULL
      && icn_scenario_is_scenario_path (self->path))
    return g_filename_display_basename (self->path);
  return icn_setup_make_title (self->setup);
}

void
icn_document_set_draft (IcnDocument *self, const char *draft)
{
  if (g_strcmp0 (draft, self->draft) == 0)
    return;
  set_text (&self->draft, draft);
  g_signal_emit_by_name (self, "state-changed");
}

const char *
icn_document_get_draft (const IcnDocument *self)
{
  return self->draft;
}

gboolean
icn_document_save_copy (const IcnDocument *self, const char *path, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (self->setup->values);

  if (self->draft != NULL && !icn_param_check_length (&icn_param_script_draft, self->draft, error))
    return icn_values_blame (values, icn_param_script_draft.key, error);
  icn_values_set (values, icn_param_script_draft.key, self->draft);
  return icn_scenario_save (values, path, error);
}

gboolean
icn_document_save (IcnDocument *self, const char *path, GError **error)
{
  if (!icn_document_save_copy (self, path, error))
    return FALSE;

  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *checksum = icn_path_make_checksum (absolute);

  set_text (&self->path, absolute);
  set_text (&self->checksum, checksum);
  set_text (&self->saved_draft, self->draft);
  icn_values_free (self->saved);
  self->saved = icn_values_copy (self->setup->values);
  g_signal_emit_by_name (self, "state-changed");
  return TRUE;
}

gboolean
icn_document_is_modified (const IcnDocument *self)
{
  return self->setup != NULL
         && (!icn_values_equal (self->saved, self->setup->values, NULL)
             || g_strcmp0 (self->saved_draft, self->draft) != 0);
}

const char *
icn_document_get_path (const IcnDocument *self)
{
  return self->path;
}

const char *
icn_document_get_checksum (const IcnDocument *self)
{
  return self->checksum;
}

const IcnSetup *
icn_document_get_setup (const IcnDocument *self)
{
  return self->setup;
}

const IcnLayout *
icn_document_get_layout (const IcnDocument *self)
{
  return self->layout;
}

const IcnSetup *
icn_document_get_twin (const IcnDocument *self)
{
  return self->twin;
}

const IcnLayout *
icn_document_get_twin_layout (const IcnDocument *self)
{
  return self->twin_layout;
}

static void
finalize (GObject *object)
{
  IcnDocument *self = ICN_DOCUMENT (object);

  drop_edits (self);
  clear_history (&self->undos);
  clear_history (&self->redos);
  g_clear_pointer (&self->layout, icn_layout_free);
  g_clear_pointer (&self->twin_layout, icn_layout_free);
  g_clear_pointer (&self->twin, icn_setup_unref);
  g_free (self->view_state);
  g_clear_pointer (&self->setup, icn_setup_unref);
  g_clear_pointer (&self->saved, icn_values_free);
  g_free (self->path);
  g_free (self->checksum);
  g_free (self->draft);
  g_free (self->saved_draft);
  G_OBJECT_CLASS (icn_document_parent_class)->finalize (object);
}

static void
icn_document_class_init (IcnDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "changed", 1, G_TYPE_UINT);
  ICN_SIGNAL_NEW (class, "failed", 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
  ICN_SIGNAL_NEW (class, "adapted", 1, G_TYPE_STRV);
  ICN_SIGNAL_NEW (class, "state-changed", 0);
}

static void
icn_document_init (IcnDocument *self)
{
}

IcnDocument *
icn_document_new (void)
{
  return g_object_new (ICN_TYPE_DOCUMENT, NULL);
}
