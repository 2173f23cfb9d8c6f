/* The names under which files give the latency of a link. */
#pragma once

#include "engine/base/icn-base.h"

/* In order of preference, where a file has several. */
typedef enum
{
  ICN_LATENCY_NAME_NONE,
  ICN_LATENCY_NAME_TIME,    /* "latency_ms", which cannot be turned into cycles */
  ICN_LATENCY_NAME_NO_UNIT, /* "latency", "Link delay" */
  ICN_LATENCY_NAME_CYCLES,  /* "latency_cycles", "Delay (cycles)" */
} IcnLatencyName;

/* @name is the UTF-8 heading of a column, or the name of an attribute. */
IcnLatencyName icn_latency_name_classify (const char *name);

/* @word is in lower case, as in "ns" or "milliseconds". */
gboolean icn_is_time_unit (const char *word);

/* Returns a new string of the letters and digits in @name, with ASCII letters in lower case. */
char *icn_attribute_fold_name (const char *name);
