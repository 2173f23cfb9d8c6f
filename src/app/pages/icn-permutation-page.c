/* The Permutation page, with the commands on the permutation bench. */
#include "app/pages/icn-page.h"

#include "app/bars/icn-bench-bar.h"
#include "app/icn-widgets.h"
#include "engine/traffic/icn-script.h"

static IcnBenchEditor *
get_editor (const IcnPage *page)
{
  return icn_workspace_get_bench_editor (icn_page_get_workspace (page));
}

static const IcnSetup *
get_setup (const IcnPage *page)
{
  return icn_workspace_get_setup (icn_page_get_workspace (page));
}

static void
set_key (const IcnPage *page, const IcnParam *param, const char *text)
{
  icn_document_set (icn_workspace_get_document (icn_page_get_workspace (page)), param->key, text);
}

/* The focus goes to the view, so that the keys step through the result. */
static void
set_permutation (const IcnPage *page, const char *text)
{
  icn_shell_focus_view (icn_page_get_shell (page));
  set_key (page, &icn_param_permutation, text[0] != '\0' ? text : NULL);
}

static void
permute (gpointer page, GVariant *text)
{
  set_permutation (page, g_variant_get_string (text, NULL));
}

static void
permute_randomly (gpointer page, GVariant *unused)
{
  const IcnNetwork *network = get_setup (page)->network;
  g_auto (GStrv) images = g_new0 (char *, network->n_terminals + 1);

  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const gint32 place = g_random_int_range (0, (gint32) t + 1);

      images[t] = images[place];
      images[place] = icn_labels_spell (network, ICN_NODE_TERMINAL, t);
    }

  g_autofree char *text = g_strjoinv (", ", images);

  set_permutation (page, text);
}

static void
free_switches (gpointer page, GVariant *unused)
{
  set_key (page, &icn_param_switches, NULL);
}

static void
use_omega (gpointer page, GVariant *unused)
{
  set_key (page, &icn_param_topology, "omega");
}

/* A panel may lag behind the document, so the next three commands check their input. */
static void
rearrange (gpointer page, GVariant *unused)
{
  const IcnNetwork *network = get_setup (page)->network;
  g_autofree char *text = network->clos ? icn_clos_spell_rearrangement (network) : NULL;

  if (text != NULL)
    icn_bench_editor_demonstrate (get_editor (page), text);
}

static void
show_pass (gpointer page, GVariant *pass)
{
  icn_bench_editor_seek (get_editor (page), g_variant_get_int32 (pass));
}

static void
choose_input (gpointer page, GVariant *input)
{
  if (g_variant_get_uint32 (input) < get_setup (page)->network->n_terminals)
    icn_bench_editor_click (get_editor (page), (IcnTarget){ .kind = ICN_TARGET_INPUT,
                                                            .id = g_variant_get_uint32 (input) });
}

static void
send_connections (gpointer page, GVariant *unused)
{
  const IcnSetup *setup = get_setup (page);
  IcnValues *values = icn_values_copy (setup->values);
  g_autoptr (GString) packets = g_string_new (NULL);

  for (guint32 c = 0; c < setup->bench->connections->len; c++)
    {
      const IcnConnection *ends = icn_bench_get_connection (setup->bench, c);
      g_autofree char *item =
          icn_script_spell_packet (setup->network, ends->source, ends->destination, NULL, 0, 0);

      g_string_append_printf (packets, "%s%s", c > 0 ? ", " : "", item);
    }
  icn_values_set (values, icn_param_traffic.key, "none");
  icn_values_set (values, icn_param_packets.key, packets->str);
  icn_shell_show_page (icn_page_get_shell (page), icn_view_network.id);
  icn_workspace_watch (icn_page_get_workspace (page), values, ICN_RUN_FINISHED);
}

static const IcnCommand commands[] = {
  { "permute", permute, .need = ICN_NEED_WORKSPACE, .parameter_type = "s",
    .is_enabled = icn_page_is_shown },
  { "permute-randomly", permute_randomly, .need = ICN_NEED_WORKSPACE,
    .is_enabled = icn_page_is_shown },
  { "free-switches", free_switches, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown },
  { "use-omega", use_omega, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown },
  { "rearrange", rearrange, .need = ICN_NEED_WORKSPACE, .is_enabled = icn_page_is_shown },
  { "show-pass", show_pass, .need = ICN_NEED_WORKSPACE, .parameter_type = "i",
    .is_enabled = icn_page_is_shown },
  { "choose-input", choose_input, .need = ICN_NEED_WORKSPACE, .parameter_type = "u",
    .is_enabled = icn_page_is_shown },
  { "send-connections", send_connections, .need = ICN_NEED_WORKSPACE,
    .is_enabled = icn_page_is_shown },
  { 0 },
};

static GtkWidget *
make_toolbar (IcnPage *page)
{
  GtkWidget *bench_bar = icn_bench_bar_new (icn_page_get_workspace (page));

  ICN_LISTEN (icn_page_get_shell (page), "refused", icn_bench_bar_refuse, bench_bar);
  return ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, bench_bar, icn_page_make_view_bar (page));
}

static GtkWidget *
make_footer (IcnPage *page)
{
  return icn_step_bar_new (icn_page_get_workspace (page));
}

static void
set_shown (IcnPage *page, gboolean shown)
{
  icn_bench_editor_set_shown (get_editor (page), shown);
  if (!shown)
    return;
  icn_workspace_set_failing (icn_page_get_workspace (page), FALSE);
  icn_workspace_select (icn_page_get_workspace (page), (IcnTarget){ 0 });
}

static const char *
choose_hint (const IcnPage *page)
{
  const IcnNetwork *network = get_setup (page)->network;

  if (icn_workspace_is_failing (icn_page_get_workspace (page)))
    return _ ("Click a switch or a line to fail it or to repair it.");
  if (icn_bench_editor_get_focus (get_editor (page)).source != ICN_NONE)
    return _ ("Click an output to connect this input to it.");
  if (network->form == ICN_FORM_CROSSBAR)
    return _ ("Click a crosspoint to close or open it.");
  return icn_settings_fit (network)
             ? _ ("Click an input and then an output, or click a switch or a stage.")
             : _ ("Click an input, then an output.");
}

static const IcnViewKind *
suggest_view (const IcnSetup *setup)
{
  return setup->bench->connections->len > 0 ? &icn_view_permutation : NULL;
}

const IcnPageKind icn_page_permutation = {
  .view = &icn_view_permutation,
  .traits = ICN_PAGE_FAILS_PARTS,
  .commands = commands,
  .transport = &icn_transport_bench,
  .panel = "inspect",
  .make_toolbar = make_toolbar,
  .make_footer = make_footer,
  .set_shown = set_shown,
  .choose_hint = choose_hint,
  .suggest_view = suggest_view,
};
