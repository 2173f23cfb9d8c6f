/* Opening a trace as a scenario. */

#include <math.h>
#include <string.h>

#include "engine/formats/icn-format.h"
#include "engine/workload/icn-trace.h"

#define HEAD_BYTES 65536
#define DEFAULT_TERMINALS 16
#define LEAST_SCALE 1e-6

gboolean
icn_trace_is_trace (const char *path)
{
  g_autofree char *extension = icn_format_get_extension (path);

  return g_str_equal (extension, "trace") || icn_format_begins_like (path, ICN_TRACE_SIGNATURE);
}

/* Returns the number of ranks, or 0 if the file does not give it. */
static double
peek_ranks (const char *path)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  g_autoptr (GRegex) regex = g_regex_new ("(?im)^\\h*ranks\\h+(\\d{1,6})\\b", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (file == NULL || g_mapped_file_get_length (file) == 0
      || !g_regex_match_full (regex, g_mapped_file_get_contents (file),
                              (gssize) MIN (g_mapped_file_get_length (file), HEAD_BYTES), 0, 0,
                              &match, NULL))
    return 0;

  g_autofree char *count = g_match_info_fetch (match, 1);

  return fmin (g_ascii_strtod (count, NULL), ICN_MAX_TERMINALS);
}

void
icn_trace_add_to_scenario (const char *path, IcnValues *scenario)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  const double n_ranks = icn_values_get_key (scenario, 0) == NULL ? peek_ranks (path) : 0;

  if (n_ranks > DEFAULT_TERMINALS)
    {
      const double width = ceil (sqrt (n_ranks));
      g_autofree char *size = g_strdup_printf ("%.0fx%.0f", width, ceil (n_ranks / width));

      icn_values_set (scenario, "size", size);
    }
  icn_values_set (scenario, icn_param_workload.key, icn_workload_trace.id);
  icn_values_set (scenario, icn_param_trace.key, absolute);
}

gboolean
icn_trace_shorten (IcnValues *scenario, const GError *failure)
{
  const char *key = icn_param_compute_scale.key;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_strcmp0 (icn_error_get_remedy (failure), key) != 0
      || !icn_values_check (scenario, &icn_param_compute_scale, NULL)
      || icn_values_get_real (scenario, &icn_param_compute_scale) < LEAST_SCALE)
    return FALSE;
  icn_values_set (scenario, key,
                  g_ascii_formatd (text, sizeof text, "%g",
                                   icn_values_get_real (scenario, &icn_param_compute_scale) / 10));

  g_autofree char *note = g_strdup_printf (
      _ ("The recording is longer than the limit for a run, so its computation time is multiplied by %s."),
      text);

  icn_values_add_note (scenario, key, note, TRUE);
  return TRUE;
}
