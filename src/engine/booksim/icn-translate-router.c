/* BookSim's input-queued router is the pipelined one. The defaults of the two agree, so a key of
 * the pipeline is set only where it differs. */

#include "engine/booksim/icn-booksim-keys.h"
#include "engine/booksim/icn-translation.h"

static guint
get_delay (IcnTranslation *self, const char *key)
{
  return icn_translation_get_integer (self, key, 0, ICN_MAX_DELAY_CYCLES);
}

static void
copy_number (IcnTranslation *self, const char *key, const char *ours, guint usual)
{
  const guint number = icn_translation_get_integer (self, key, 0, G_MAXINT32);

  if (number != usual)
    icn_translation_set_number (self, key, ours, number);
}

static void
translate_buffers (IcnTranslation *self)
{
  const guint n_vcs = icn_translation_get_integer (self, "num_vcs", 1, ICN_MAX_VCS);
  const double shared_flits =
      icn_translation_parse (self, "buf_size", icn_translation_get_text (self, "buf_size"),
                             ICN_WHOLE_RANGE (G_MININT32, G_MAXINT32));
  const guint share_flits = (guint) MAX (shared_flits, 0) / n_vcs;

  icn_translation_set_number (self, "num_vcs", "vcs", n_vcs);
  if (shared_flits > 0)
    icn_translation_set_number (self, "buf_size", "buffer", share_flits);
  else
    icn_translation_set_number (
        self, "vc_buf_size", "buffer",
        icn_translation_get_integer (self, "vc_buf_size", 1, ICN_MAX_FLITS));
  icn_translation_set (self, "wait_for_tail_credit", "vc-reuse",
                       icn_translation_get_flag (self, "wait_for_tail_credit") ? "empty" : "tail");
}

static void
translate_traversal (IcnTranslation *self)
{
  const guint allocation_cycles =
      icn_translation_get_integer (self, "sw_alloc_delay", 1, ICN_MAX_DELAY_CYCLES);
  const guint cycles = get_delay (self, "st_prepare_delay") + get_delay (self, "st_final_delay")
                       + allocation_cycles - 1;

  if (cycles > 1)
    icn_translation_set_number (self, "st_final_delay", "traversal-delay", cycles);
  if (cycles == 0)
    ICN_WARN (
        self, "st_final_delay", "traversal-delay",
        _ ("Crossing the switch takes at least one cycle here, so each router takes one more than in BookSim."));
  if (allocation_cycles > 1)
    ICN_WARN (
        self, "sw_alloc_delay", "traversal-delay",
        _ ("Switch allocation takes one cycle here, and the rest is added to the traversal. Throughput may be higher than BookSim’s."));
}

static void
note_long_stages (IcnTranslation *self)
{
  const char *key =
      get_delay (self, "routing_delay") > 1    ? "routing_delay"
      : get_delay (self, "vc_alloc_delay") > 1 ? "vc_alloc_delay"
      : get_delay (self, "st_prepare_delay") + get_delay (self, "st_final_delay") > 1
          ? (get_delay (self, "st_prepare_delay") > 0 ? "st_prepare_delay" : "st_final_delay")
          : NULL;

  if (key != NULL)
    ICN_WARN (
        self, key, icn_booksim_find_key (key)->ours,
        _ ("A stage of several cycles is pipelined here. In BookSim a flit also waits for those that are in the stage already, so its latency is higher."));
}

static void
translate_allocator (IcnTranslation *self, const char *key, const char *ours)
{
  g_auto (GStrv) arguments = NULL;
  g_autofree char *name = icn_booksim_split_call (icn_translation_get_text (self, key), &arguments);
  const gboolean input_first = g_str_equal (name, "separable_input_first");

  if (input_first || g_str_equal (name, "separable_output_first"))
    {
      icn_translation_set (self, key, ours, input_first ? "input-first" : "output-first");
      if (arguments[0] != NULL && !g_str_equal (arguments[0], "round_robin"))
        ICN_WARN (self, key, ours,
                  _ ("This arbiter is not modelled, and round-robin takes its place."));
    }
  else if (!g_str_equal (name, "islip")
           || (arguments[0] != NULL && !g_str_equal (arguments[0], "1")))
    ICN_WARN (self, key, ours,
              _ ("This allocator is not modelled, and iSLIP with one iteration takes its place."));
}

void
icn_translate_router (IcnTranslation *self)
{
  icn_translation_set (self, "router", "router", "pipelined");
  translate_buffers (self);
  copy_number (self, "routing_delay", "route-delay", 1);
  copy_number (self, "vc_alloc_delay", "allocation-delay", 1);
  translate_traversal (self);
  note_long_stages (self);
  copy_number (self, "credit_delay", "credit-delay", 0);
  copy_number (self, "input_speedup", "input-speedup", 1);
  if (icn_translation_get_flag (self, "speculative"))
    icn_translation_set (self, "speculative", "speculative", "true");
  translate_allocator (self, "vc_allocator", "vc-allocator");
  translate_allocator (self, "sw_allocator", "switch-allocator");
}
