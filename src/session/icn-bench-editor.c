#include "session/icn-bench-editor.h"

#include "engine/permutation/icn-bench-frame.h"

#define FRAME_MS 2200

struct _IcnBenchEditor
{
  GObject parent_instance;
  IcnDocument *document;
  IcnBenchFocus focus;
  gboolean shown, play_when_changed;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (IcnBenchEditor, icn_bench_editor, G_TYPE_OBJECT)

static const IcnBench *
get_bench (const IcnBenchEditor *self)
{
  return icn_document_get_setup (self->document)->bench;
}

/* There are no frames until a document is open. */
static guint
count_frames (const IcnBenchEditor *self)
{
  return icn_document_get_setup (self->document) != NULL ? icn_bench_count_frames (get_bench (self))
                                                         : 0;
}

void
icn_bench_editor_seek (IcnBenchEditor *self, int frame)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->focus.frame = MIN ((guint) MAX (frame, 0), count_frames (self));
  g_signal_emit_by_name (self, "changed");
}

static void
advance (gpointer data)
{
  IcnBenchEditor *self = data;
  const guint last = count_frames (self);

  self->focus.frame = self->focus.frame < last ? self->focus.frame + 1 : MIN (last, 1);
  self->timer_id = self->focus.frame < last ? g_timeout_add_once (FRAME_MS, advance, self) : 0;
  g_signal_emit_by_name (self, "changed");
}

void
icn_bench_editor_toggle_playing (IcnBenchEditor *self)
{
  if (self->timer_id != 0)
    icn_bench_editor_seek (self, (int) self->focus.frame);
  else
    advance (self);
}

gboolean
icn_bench_editor_is_playing (const IcnBenchEditor *self)
{
  return self->timer_id != 0;
}

void
icn_bench_editor_demonstrate (IcnBenchEditor *self, const char *permutation)
{
  self->play_when_changed = TRUE;
  icn_document_set (self->document, icn_param_permutation.key, permutation);
}

void
icn_bench_editor_set_shown (IcnBenchEditor *self, gboolean shown)
{
  self->shown = shown;
  icn_bench_editor_seek (self, (int) self->focus.frame);
}

gboolean
icn_bench_editor_is_shown (const IcnBenchEditor *self)
{
  return self->shown;
}

IcnBenchFocus
icn_bench_editor_get_focus (const IcnBenchEditor *self)
{
  return self->focus;
}

static void
toggle_connection (IcnBenchEditor *self, guint32 source, guint32 destination)
{
  const IcnBench *bench = get_bench (self);
  g_autofree char *text =
      icn_mapping_spell_toggled (bench->network, bench->mapping->connections, source, destination);

  icn_document_set (self->document, icn_param_permutation.key, text[0] != '\0' ? text : NULL);
}

/* The other switches keep the state that is shown. Those with no single state become straight. */
static void
set_switches (IcnBenchEditor *self, IcnTarget target)
{
  const IcnNetwork *network = get_bench (self)->network;
  g_autoptr (IcnBenchFrame) frame = icn_bench_frame_new (get_bench (self), self->focus.frame);
  guint8 *states = frame->states;

  for (guint32 r = 0; r < network->n_routers; r++)
    if (states[r] >= ICN_N_SWITCH_SETTINGS)
      states[r] = ICN_SWITCH_STRAIGHT;
  if (target.kind == ICN_TARGET_NODE)
    states[target.id] = (guint8) ((states[target.id] + 1) % ICN_N_SWITCH_SETTINGS);
  else
    {
      const IcnStage *stage = &network->stages[target.id];
      gboolean crossed = TRUE;

      for (guint i = 0; i < stage->n_switches; i++)
        crossed &= states[stage->first_switch + i] == ICN_SWITCH_CROSSED;
      memset (&states[stage->first_switch], crossed ? ICN_SWITCH_STRAIGHT : ICN_SWITCH_CROSSED,
              stage->n_switches);
    }

  g_autofree char *control = icn_settings_spell_control (network, states);
  g_autofree char *switches = icn_settings_spell (network, states);

  icn_document_set (self->document,
                    control != NULL ? icn_param_stage_control.key : icn_param_switches.key,
                    control != NULL ? control : switches);
}

void
icn_bench_editor_click (IcnBenchEditor *self, IcnTarget target)
{
  const guint32 source = self->focus.source;

  self->focus.source =
      target.kind == ICN_TARGET_INPUT && target.id != source ? (guint32) target.id : ICN_NONE;
  if (target.kind == ICN_TARGET_OUTPUT && source != ICN_NONE)
    toggle_connection (self, source, (guint32) target.id);
  else if (target.kind == ICN_TARGET_CROSSPOINT)
    toggle_connection (self, (guint32) (target.id >> 32), (guint32) target.id);
  else if ((target.kind == ICN_TARGET_NODE || target.kind == ICN_TARGET_STAGE)
           && icn_settings_fit (get_bench (self)->network))
    set_switches (self, target);
  g_signal_emit_by_name (self, "changed");
}

/* This emits nothing, because the workspace handles the change next and updates the views. */
static void
on_document_changed (IcnBenchEditor *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->focus = (IcnBenchFocus){ 0, ICN_NONE };
  if (self->play_when_changed && count_frames (self) > 1)
    {
      self->focus.frame = 1;
      self->timer_id = g_timeout_add_once (FRAME_MS, advance, self);
    }
  self->play_when_changed = FALSE;
}

static void
finalize (GObject *object)
{
  g_clear_handle_id (&ICN_BENCH_EDITOR (object)->timer_id, g_source_remove);
  g_object_unref (ICN_BENCH_EDITOR (object)->document);
  G_OBJECT_CLASS (icn_bench_editor_parent_class)->finalize (object);
}

static void
icn_bench_editor_class_init (IcnBenchEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "changed", 0);
}

static void
icn_bench_editor_init (IcnBenchEditor *self)
{
  self->focus.source = ICN_NONE;
}

IcnBenchEditor *
icn_bench_editor_new (IcnDocument *document)
{
  IcnBenchEditor *self = g_object_new (ICN_TYPE_BENCH_EDITOR, NULL);

  self->document = g_object_ref (document);
  ICN_LISTEN (document, "changed", on_document_changed, self);
  return self;
}
