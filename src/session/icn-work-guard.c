#include "session/icn-work-guard.h"

#include "engine/routing/icn-script-routing.h"

typedef struct
{
  IcnGuardedStep run; /* NULL if no step waits */
  gpointer data;
} Step;

struct _IcnWorkGuard
{
  GObject parent_instance;
  IcnDocument *document;
  IcnSweeper *sweeper;
  Step when_idle, when_left;
  IcnUnsaved question; /* the latest */
  gboolean closing;
};

G_DEFINE_FINAL_TYPE (IcnWorkGuard, icn_work_guard, G_TYPE_OBJECT)

/* The step may free the guard. */
static void
take_step (Step *waiting)
{
  const Step step = *waiting;

  waiting->run = NULL;
  if (step.run != NULL)
    step.run (step.data);
}

static void
on_state_changed (IcnWorkGuard *self)
{
  if (!icn_document_is_busy (self->document))
    take_step (&self->when_idle);
}

/* A refused script stays in the document as its draft, so it does not cancel the step. */
static void
on_failed (IcnWorkGuard *self, const char *key)
{
  if (g_strcmp0 (key, icn_param_script_text.key) != 0)
    self->when_idle.run = self->when_left.run = NULL;
}

void
icn_work_guard_when_idle (IcnWorkGuard *self, IcnGuardedStep step, gpointer data)
{
  self->when_idle = (Step){ step, data };
  on_state_changed (self);
}

void
icn_work_guard_settle (IcnWorkGuard *self, IcnGuardedStep step, gpointer data)
{
  self->when_idle.run = NULL;
  g_signal_emit_by_name (self, "settling");
  if (icn_document_is_opening (self->document))
    icn_document_cancel (self->document);
  icn_work_guard_when_idle (self, step, data);
}

static void
ask (IcnWorkGuard *self, IcnUnsaved question)
{
  self->question = question;
  g_signal_emit_by_name (self, "ask", question);
}

static void
check_curves (IcnWorkGuard *self)
{
  if (self->when_left.run != NULL && icn_sweeper_has_unsaved (self->sweeper))
    ask (self, ICN_UNSAVED_CURVES);
  else
    take_step (&self->when_left);
}

static void
check_scenario (gpointer guard)
{
  IcnWorkGuard *self = guard;

  if (icn_document_is_modified (self->document))
    ask (self, ICN_UNSAVED_SCENARIO);
  else
    check_curves (self);
}

static void
begin_leaving (IcnWorkGuard *self, Step step, gboolean closing)
{
  self->when_left = step;
  self->closing = closing;
  icn_work_guard_settle (self, check_scenario, self);
}

void
icn_work_guard_leave (IcnWorkGuard *self, IcnGuardedStep step, gpointer data)
{
  begin_leaving (self, (Step){ step, data }, FALSE);
}

void
icn_work_guard_close (IcnWorkGuard *self, IcnGuardedStep step, gpointer data)
{
  begin_leaving (self, (Step){ step, data }, TRUE);
}

gboolean
icn_work_guard_is_closing (const IcnWorkGuard *self)
{
  return self->closing;
}

void
icn_work_guard_answer (IcnWorkGuard *self, IcnUnsavedAnswer answer)
{
  if (answer == ICN_UNSAVED_CANCEL)
    self->when_left.run = NULL;
  else if (answer == ICN_UNSAVED_SAVE)
    g_signal_emit_by_name (self, "save", self->question);
  else if (self->question == ICN_UNSAVED_SCENARIO)
    check_curves (self);
  else
    {
      if (answer == ICN_UNSAVED_DISCARD)
        icn_sweeper_give_up (self->sweeper);
      take_step (&self->when_left);
    }
}

void
icn_work_guard_finish_saving (IcnWorkGuard *self, gboolean saved)
{
  if (saved)
    check_curves (self);
  else
    self->when_left.run = NULL;
}

static void
finalize (GObject *object)
{
  g_object_unref (ICN_WORK_GUARD (object)->document);
  g_object_unref (ICN_WORK_GUARD (object)->sweeper);
  G_OBJECT_CLASS (icn_work_guard_parent_class)->finalize (object);
}

static void
icn_work_guard_class_init (IcnWorkGuardClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  ICN_SIGNAL_NEW (class, "settling", 0);
  ICN_SIGNAL_NEW (class, "ask", 1, G_TYPE_UINT);
  ICN_SIGNAL_NEW (class, "save", 1, G_TYPE_UINT);
}

static void
icn_work_guard_init (IcnWorkGuard *self)
{
}

IcnWorkGuard *
icn_work_guard_new (IcnDocument *document, IcnSweeper *sweeper)
{
  IcnWorkGuard *self = g_object_new (ICN_TYPE_WORK_GUARD, NULL);

  self->document = g_object_ref (document);
  self->sweeper = g_object_ref (sweeper);
  ICN_LISTEN (document, "state-changed", on_state_changed, self);
  ICN_LISTEN (document, "failed", on_failed, self);
  return self;
}
