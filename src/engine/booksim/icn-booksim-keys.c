#include "engine/booksim/icn-booksim-keys.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define READ(name, fallback, ours)                                                                 \
  {                                                                                                \
    name, fallback, ours, ICN_GAP_NONE                                                             \
  }
#define UNMODELLED(name, fallback, gap)                                                            \
  {                                                                                                \
    name, fallback, NULL, gap                                                                      \
  }

static const IcnBooksimKey keys[] = {
  READ ("topology", "torus", "topology"),
  READ ("k", "8", "size"),
  READ ("n", "2", "size"),
  READ ("c", "1", "concentration"),
  READ ("x", "8", NULL),
  READ ("xr", "1", NULL),
  READ ("use_noc_latency", "1", "link-latency"),
  READ ("network_file", "", "file"),
  READ ("routing_function", "none", "routing"),
  UNMODELLED ("subnets", "1", ICN_GAP_SUBNETS),
  UNMODELLED ("link_failures", "0", ICN_GAP_FAILED_LINKS),

  READ ("num_vcs", "16", "vcs"),
  READ ("vc_buf_size", "8", "buffer"),
  READ ("buf_size", "-1", "buffer"),
  READ ("wait_for_tail_credit", "0", "vc-reuse"),
  READ ("routing_delay", "1", "route-delay"),
  READ ("vc_alloc_delay", "1", "allocation-delay"),
  READ ("sw_alloc_delay", "1", "traversal-delay"),
  READ ("st_prepare_delay", "0", "traversal-delay"),
  READ ("st_final_delay", "1", "traversal-delay"),
  READ ("credit_delay", "0", "credit-delay"),
  READ ("speculative", "0", "speculative"),
  READ ("input_speedup", "1", "input-speedup"),
  READ ("vc_allocator", "islip", "vc-allocator"),
  READ ("sw_allocator", "islip", "switch-allocator"),
  READ ("output_buffer_size", "-1", NULL),
  READ ("priority", "none", NULL),
  UNMODELLED ("router", "iq", ICN_GAP_ROUTER_TIMING),
  UNMODELLED ("internal_speedup", "1", ICN_GAP_ROUTER_TIMING),
  UNMODELLED ("output_speedup", "1", ICN_GAP_SWITCH_ARBITRATION),
  UNMODELLED ("hold_switch_for_packet", "0", ICN_GAP_SWITCH_HOLDING),
  UNMODELLED ("noq", "0", ICN_GAP_VC_CHOICE),
  UNMODELLED ("buffer_policy", "private", ICN_GAP_ARBITRATION),
  UNMODELLED ("vc_busy_when_full", "0", ICN_GAP_OCCUPIED_VCS),
  UNMODELLED ("vc_prioritize_empty", "0", ICN_GAP_VC_PRIORITY),
  UNMODELLED ("vc_shuffle_requests", "0", ICN_GAP_VC_ORDER),
  UNMODELLED ("spec_check_elig", "1", ICN_GAP_SPECULATION),
  UNMODELLED ("spec_check_cred", "1", ICN_GAP_SPECULATION),
  UNMODELLED ("spec_mask_by_reqs", "0", ICN_GAP_SPECULATION),
  UNMODELLED ("spec_sw_allocator", "prio", ICN_GAP_SPECULATION),

  READ ("classes", "1", NULL),
  READ ("traffic", "uniform", "traffic"),
  READ ("perm_seed", "0", "seed"),
  READ ("injection_rate", "0.1", "load"),
  READ ("injection_rate_uses_flits", "0", "load"),
  READ ("packet_size", "1", "packet-flits"),
  READ ("packet_size_rate", "1", "packet-mix"),
  READ ("injection_process", "bernoulli", "injection"),
  READ ("burst_alpha", "0.5", "pause-cycles"),
  READ ("burst_beta", "0.5", "burst-cycles"),
  READ ("burst_r1", "-1", NULL),
  READ ("use_read_write", "0", NULL),

  READ ("sim_type", "latency", "drain"),
  READ ("warmup_periods", "3", "warmup"),
  READ ("sample_period", "1000", "cycles"),
  READ ("max_samples", "10", "cycles"),
  READ ("seed", "0", "seed"),
  UNMODELLED ("include_queuing", "1", ICN_GAP_MEASUREMENT),
};

/* These keys are ignored. They control what is printed or when to stop, or BookSim itself never
 * reads them, or they matter only together with a key above that is not modelled. */
static const char *const ignored_names[] = {
  "acc_stopping_thres",
  "acc_warmup_thres",
  "active_packets_out",
  "alloc_iters",
  "arb_type",
  "batch_count",
  "batch_size",
  "channel_file",
  "channel_sweep",
  "channel_width",
  "class_priority",
  "deadlock_warn_timeout",
  "ejected_flits_out",
  "fail_seed",
  "feedback_aging_scale",
  "feedback_offset",
  "free_credits_out",
  "in_ports",
  "injected_flits_out",
  "latency_thres",
  "max_credits_out",
  "max_held_slots",
  "max_outstanding_requests",
  "measure_stats",
  "out_ports",
  "output_delay",
  "outstanding_credits_out",
  "pair_stats",
  "power_output_file",
  "print_activity",
  "print_csv_results",
  "private_buf_end_vc",
  "private_buf_size",
  "private_buf_start_vc",
  "private_bufs",
  "read_reply_begin_vc",
  "read_reply_end_vc",
  "read_reply_size",
  "read_reply_subnet",
  "read_request_begin_vc",
  "read_request_end_vc",
  "read_request_size",
  "read_request_subnet",
  "received_flits_out",
  "sent_flits_out",
  "sent_packets_out",
  "sim_count",
  "sim_power",
  "stats_out",
  "stopping_thres",
  "stored_flits_out",
  "tech_file",
  "used_credits_out",
  "vc_priority_donation",
  "vct",
  "viewer_trace",
  "warmup_thres",
  "watch_file",
  "watch_flits",
  "watch_out",
  "watch_packets",
  "watch_transactions",
  "write_fraction",
  "write_reply_begin_vc",
  "write_reply_end_vc",
  "write_reply_size",
  "write_reply_subnet",
  "write_request_begin_vc",
  "write_request_end_vc",
  "write_request_size",
  "write_request_subnet",
  "y",
  "yr",
  NULL,
};

const IcnBooksimKey *
icn_booksim_find_key (const char *name)
{
  static const IcnBooksimKey ignored = READ ("", "", NULL);
  g_autofree char *spelt = g_strdelimit (g_strdup (name), "-", '_');

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_str_equal (keys[i].name, spelt))
      return &keys[i];
  return g_strv_contains (ignored_names, spelt) ? &ignored : NULL;
}

gboolean
icn_booksim_is_own_value (const char *value)
{
  static const char *const words[] = {
    "anynet",
    "cmesh",
    "dragonflynew",
    "fattree",
    "flatfly",
    "fly",
    "mesh",
    "torus",
    "bad_dragon",
    "badperm_yarc",
    "bitcomp",
    "bitrev",
    "hotspot",
    "neighbor",
    "randperm",
    "shuffle",
    "taper64",
    "tornado",
    "transpose",
    "separable_input_first",
    "separable_output_first",
    NULL,
  };

  return strchr (value, '(') != NULL || g_strv_contains (words, value);
}

char *
icn_booksim_suggest_key (const char *name)
{
  const char *names[G_N_ELEMENTS (keys) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    names[i] = keys[i].name;
  return icn_text_suggest (name, names);
}

gboolean
icn_booksim_check_typed_key (const char *name, GError **error)
{
  g_autofree char *spelt = g_strdelimit (g_strdup (name), "-", '_');
  const IcnBooksimKey *key = icn_booksim_find_key (spelt);

  if (key == NULL)
    return TRUE;
  if (key->ours == NULL)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("There is no key “%s”. It is a BookSim key that has no equivalent here. “icn list keys” lists the keys."),
        spelt);
  if (g_str_equal (key->ours, "size"))
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("There is no key “%s”. It is a BookSim key. For a grid, use “size”, as in size=8x8. “icn list topologies” gives the keys of the other networks."),
        spelt);
  if (g_str_equal (key->ours, "load"))
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("There is no key “%s”. It is a BookSim key. Use “load”, which counts flits and not packets."),
        spelt);
  return icn_refuse (error, ICN_ERROR_INVALID,
                     _ ("There is no key “%s”. It is a BookSim key. Use “%s”."), spelt, key->ours);
}
