/* BookSim's input-queued router corresponds to our pipelined router. Their defaults agree, so a
 * pipeline key is set only if its value differs from the default. */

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

/* Returns the key that makes switch traversal take several cycles. */
static const char *
find_long_traversal_key (IcnTranslation *self)
{
  if (get_delay (self, "sw_alloc_delay") > 1)
    return "sw_alloc_delay";
  return get_delay (self, "st_prepare_delay") > 0 ? "st_prepare_delay" : "st_final_delay";
}

static void
translate_traversal (IcnTranslation *self)
{
  const guint allocation_cycles =
      icn_translation_get_integer (self, "sw_alloc_delay", 1, ICN_MAX_DELAY_CYCLES);
  const guint cycles = get_delay (self, "st_prepare_delay") + get_delay (self, "st_final_delay")
                       + allocation_cycles - 1;

  if (cycles == 1 && allocation_cycles == 1)
    return;
  if (cycles == 0)
    {
      icn_translation_add_gap (self, ICN_GAP_ROUTER_TIMING, "st_final_delay", "1",
                               "traversal-delay");
      return;
    }
  icn_translation_set_number (self, "st_final_delay", "traversal-delay", cycles);
  icn_translation_add_stand_in (self, ICN_GAP_LONG_TRAVERSAL, find_long_traversal_key (self),
                                "traversal-delay");
}

static void
translate_stage (IcnTranslation *self, const char *key, const char *ours)
{
  copy_number (self, key, ours, 1);
  if (get_delay (self, key) > 1)
    icn_translation_add_stand_in (self, ICN_GAP_LONG_STAGE, key, ours);
}

static void
translate_allocator (IcnTranslation *self, const char *key, const char *ours, IcnGapKind gap)
{
  g_auto (GStrv) arguments = NULL;
  g_autofree char *name = icn_booksim_split_call (icn_translation_get_text (self, key), &arguments);
  const gboolean input_first = g_str_equal (name, "separable_input_first");

  if (input_first || g_str_equal (name, "separable_output_first"))
    {
      icn_translation_set (self, key, ours, input_first ? "input-first" : "output-first");
      if (arguments[0] != NULL && !g_str_equal (arguments[0], "round_robin"))
        icn_translation_add_gap (self, gap, key, name, ours);
    }
  else if (!g_str_equal (name, "islip"))
    icn_translation_add_gap (self, gap, key, "islip", ours);
  /* With one VC an input has one request, so a second iteration finds nothing. */
  else if (arguments[0] != NULL && !g_str_equal (arguments[0], "1"))
    icn_translation_add_gap (self, ICN_GAP_VC_ORDER, key, "islip", ours);
}

/* With one class, priority by class makes no difference. Without speedup, an output buffer is
 * emptied in every cycle, so any size above 0 is enough. */
static void
record_router_options (IcnTranslation *self)
{
  const double output_flits = icn_translation_parse (
      self, "output_buffer_size", icn_translation_get_text (self, "output_buffer_size"),
      ICN_WHOLE_RANGE (-1, G_MAXINT32));

  if (!icn_translation_is (self, "priority", "none")
      && !icn_translation_is (self, "priority", "class"))
    icn_translation_add_gap (self, ICN_GAP_PACKET_PRIORITY, "priority", "none", NULL);
  if (output_flits == 0)
    icn_translation_add_gap (self, ICN_GAP_ARBITRATION, "output_buffer_size", "-1", NULL);
}

void
icn_translate_router (IcnTranslation *self)
{
  icn_translation_set (self, "router", "router", "pipelined");
  translate_buffers (self);
  translate_stage (self, "routing_delay", "route-delay");
  translate_stage (self, "vc_alloc_delay", "allocation-delay");
  translate_traversal (self);
  copy_number (self, "credit_delay", "credit-delay", 0);
  copy_number (self, "input_speedup", "input-speedup", 1);
  if (icn_translation_get_flag (self, "speculative"))
    icn_translation_set (self, "speculative", "speculative", "true");
  translate_allocator (self, "vc_allocator", "vc-allocator", ICN_GAP_ARBITRATION);
  translate_allocator (self, "sw_allocator", "switch-allocator", ICN_GAP_SWITCH_ARBITRATION);
  record_router_options (self);
}
