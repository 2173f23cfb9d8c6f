#include "figure/words/icn-bench-words.h"

#include "engine/base/icn-language.h"
#include "figure/words/icn-words.h"

char *
icn_bench_words_connection (const IcnSetup *setup, guint32 connection)
{
  const IcnConnection *ends = icn_bench_get_connection (setup->bench, connection);
  g_autofree char *source = icn_words_terminal (setup, ends->source);
  g_autofree char *destination = icn_words_terminal (setup, ends->destination);

  return g_strdup_printf ("%s\u00a0→\u00a0%s", source, destination);
}

/* Appends @number in the @digits of a subscript or a superscript. */
static void
append_small (GString *text, guint number, const char *digits)
{
  g_autofree char *plain = g_strdup_printf ("%u", number);

  for (const char *digit = plain; *digit != '\0'; digit++)
    g_string_append_unichar (text,
                             g_utf8_get_char (g_utf8_offset_to_pointer (digits, *digit - '0')));
}

char *
icn_bench_words_function (const IcnFunction *function)
{
  static const char *const names[] = {
    [ICN_FUNCTION_IDENTITY] = N_ ("Identity"),     [ICN_FUNCTION_PM2] = N_ ("PM2"),
    [ICN_FUNCTION_SHIFT] = N_ ("Shift"),           [ICN_FUNCTION_CUBE] = N_ ("Cube"),
    [ICN_FUNCTION_SHUFFLE] = N_ ("Shuffle"),       [ICN_FUNCTION_BUTTERFLY] = N_ ("Butterfly"),
    [ICN_FUNCTION_REVERSAL] = N_ ("Bit reversal"), [ICN_FUNCTION_COMPLEMENT] = N_ ("Complement"),
  };
  const gboolean adds = function->kind == ICN_FUNCTION_PM2 || function->kind == ICN_FUNCTION_SHIFT;
  GString *text = g_string_new (function->kind == ICN_FUNCTION_SHUFFLE && function->inverse
                                    ? _ ("Unshuffle")
                                    : _ (names[function->kind]));

  if (adds)
    g_string_append (text, function->inverse ? "₋" : "₊");
  if (adds || function->kind == ICN_FUNCTION_CUBE)
    append_small (text, function->index, "₀₁₂₃₄₅₆₇₈₉");
  if (function->n_times != 1)
    append_small (text, function->n_times, "⁰¹²³⁴⁵⁶⁷⁸⁹");
  return g_string_free (text, FALSE);
}

char *
icn_bench_words_functions (const IcnBench *bench)
{
  const GArray *functions = bench->mapping->functions;
  g_autoptr (GString) order = g_string_new (NULL);
  g_autoptr (GString) formula = g_string_new ("x");

  if (functions == NULL || bench->settings != NULL)
    return NULL;
  for (guint i = 0; i < functions->len; i++)
    {
      g_autofree char *name = icn_bench_words_function (&g_array_index (functions, IcnFunction, i));

      /* Translators: this stands between functions, as in "Shuffle, then Cube₀". */
      g_string_append (g_string_append (order, i > 0 ? _ (", then ") : ""), name);
      g_string_append_c (g_string_prepend (g_string_prepend_c (formula, '('), name), ')');
    }
  return functions->len > 1
             ? g_strdup_printf (_ ("First %s: x goes to %s."), order->str, formula->str)
             : g_strdup_printf (_ ("Input x goes to %s."), formula->str);
}

char *
icn_bench_words_title (const IcnBench *bench)
{
  const guint n_conflicts = bench->conflicts->len;

  if (bench->settings != NULL)
    return g_strdup (_ ("Switches set by hand"));
  if (bench->connections->len == 0)
    return g_strdup (_ ("No connections yet"));
  if (!bench->routed)
    return g_strdup (_ ("The mapping"));
  if (n_conflicts > 0)
    return g_strdup_printf (ngettext ("Blocked: %u conflict", "Blocked: %u conflicts", n_conflicts),
                            n_conflicts);
  return g_strdup (icn_bench_is_blocked (bench) ? _ ("Blocked by a fault") : _ ("Not blocked"));
}

static void
append_passes (GString *text, const IcnBench *bench)
{
  const guint n_made = bench->connections->len - bench->n_lost;
  const guint n_rearranged = icn_bench_count_rearrangements (bench);

  if (bench->n_passes == 1)
    g_string_append_printf (
        text, ngettext ("One pass makes %u connection.", "One pass makes %u connections.", n_made),
        n_made);
  else if (bench->n_passes > bench->least_passes)
    g_string_append_printf (
        text, _ ("This split has %u passes. Fewer may be enough: the proven lower bound is %u."),
        bench->n_passes, bench->least_passes);
  else if (bench->n_passes > 1)
    g_string_append_printf (text, _ ("%u passes are needed, which is proven to be the minimum."),
                            bench->n_passes);
  if (n_rearranged > 0)
    g_string_append_printf (icn_language_append_gap (text),
                            ngettext ("Making them in this order takes %u rearrangement.",
                                      "Making them in this order takes %u rearrangements.",
                                      n_rearranged),
                            n_rearranged);
}

static void
append_settings (GString *text, const IcnBench *bench)
{
  g_autofree char *control = icn_settings_spell_control (bench->network, bench->settings);
  const guint n_wanted = bench->mapping->connections->len;

  if (control != NULL)
    g_string_append_printf (text, _ ("The stage control is %s."), control);
  if (n_wanted > 0)
    g_string_append_printf (icn_language_append_gap (text),
                            ngettext ("They make %u of the %u connection asked for.",
                                      "They make %u of the %u connections asked for.", n_wanted),
                            icn_bench_count_met (bench), n_wanted);
}

char *
icn_bench_words_summary (const IcnBench *bench)
{
  GString *text = g_string_new (NULL);

  if (bench->settings != NULL)
    append_settings (text, bench);
  else if (!bench->routed)
    g_string_append (text, _ ("Paths and conflicts need a crossbar or a multistage network."));
  else
    append_passes (text, bench);
  if (bench->n_lost > 0)
    g_string_append_printf (icn_language_append_gap (text),
                            ngettext ("Faults leave %u connection with no path.",
                                      "Faults leave %u connections with no path.", bench->n_lost),
                            bench->n_lost);
  return g_string_free (text, FALSE);
}

char *
icn_bench_words_switch (const IcnSetup *setup, guint32 router)
{
  g_autofree char *name = icn_words_router (setup, router);

  return g_strdup_printf (_ ("Stage %u, switch %s"), setup->network->routers[router].level, name);
}

const char *
icn_bench_words_state (IcnSwitchState state)
{
  static const char *const names[] = { N_ ("Straight"),        N_ ("Crossed"),
                                       N_ ("Upper broadcast"), N_ ("Lower broadcast"),
                                       N_ ("Not used"),        N_ ("In conflict") };

  return _ (names[state]);
}

const char *
icn_bench_words_clos_title (IcnClosClass class)
{
  static const char *const names[] = { N_ ("Blocking"), N_ ("Rearrangeable"),
                                       N_ ("Strictly non-blocking") };

  return _ (names[class]);
}
