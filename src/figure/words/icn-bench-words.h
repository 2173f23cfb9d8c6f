/* The permutation bench in words. */

#pragma once

#include "engine/permutation/icn-bench-frame.h"
#include "engine/scenario/icn-setup.h"

/* "11 → 5" */
char *icn_bench_words_connection (const IcnSetup *setup, guint32 connection);

/* "Cube₃" or "PM2₋₀" */
char *icn_bench_words_function (const IcnFunction *function);

/* A sentence on the order in which the functions act; NULL if none do. */
char *icn_bench_words_functions (const IcnBench *bench);

/* "Blocked: 3 conflicts", and the sentences that go with it. */
char *icn_bench_words_title (const IcnBench *bench);
char *icn_bench_words_summary (const IcnBench *bench);

/* "Stage 0, switch S0" */
char *icn_bench_words_switch (const IcnSetup *setup, guint32 router);

const char *icn_bench_words_state (IcnSwitchState state);

/* "Rearrangeable" */
const char *icn_bench_words_clos_title (IcnClosClass class);

/* "Pass 1 of 2" or "Step 3 of 17", and sentences on what frame @index shows. */
char *icn_bench_words_frame_title (const IcnBench *bench, guint index);
char *icn_bench_words_frame (const IcnSetup *setup, guint index);

/* Both of those, and under frame 0 the functions and a Clos network's class. */
char *icn_bench_words_caption (const IcnSetup *setup, guint index);
