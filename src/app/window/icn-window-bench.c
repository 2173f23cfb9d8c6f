/* The window's commands on the permutation bench. */

#include "app/window/icn-window-private.h"

#include "engine/traffic/icn-script.h"

static IcnBenchEditor *
get_bench_editor (gpointer window)
{
  return icn_workspace_get_bench_editor (ICN_WINDOW (window)->workspace);
}

static const IcnSetup *
get_setup (gpointer window)
{
  return icn_document_get_setup (ICN_WINDOW (window)->document);
}

/* The focus goes to the view, so that the keys step through the result. */
static void
set_permutation (IcnWindow *self, const char *text)
{
  icn_window_show_workspace (self);
  icn_document_set (self->document, icn_param_permutation.key, text[0] != '\0' ? text : NULL);
}

static void
on_permute (GSimpleAction *action, GVariant *text, gpointer window)
{
  set_permutation (window, g_variant_get_string (text, NULL));
}

static void
on_permute_randomly (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const IcnNetwork *network = get_setup (window)->network;
  g_auto (GStrv) images = g_new0 (char *, network->n_terminals + 1);

  for (guint32 t = 0; t < network->n_terminals; t++)
    {
      const gint32 place = g_random_int_range (0, (gint32) t + 1);

      images[t] = images[place];
      images[place] = icn_labels_spell (network, ICN_NODE_TERMINAL, t);
    }

  g_autofree char *text = g_strjoinv (", ", images);

  set_permutation (window, text);
}

static void
on_free_switches (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_document_set (ICN_WINDOW (window)->document, icn_param_switches.key, NULL);
}

static void
on_use_omega (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  icn_document_set (ICN_WINDOW (window)->document, icn_param_topology.key, "omega");
}

/* A panel may be a moment behind the document, so the next three check what they are given. */
static void
on_rearrange (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const IcnNetwork *network = get_setup (window)->network;
  g_autofree char *text = network->clos ? icn_clos_spell_rearrangement (network) : NULL;

  if (text != NULL)
    icn_bench_editor_demonstrate (get_bench_editor (window), text);
}

static void
on_show_pass (GSimpleAction *action, GVariant *pass, gpointer window)
{
  icn_bench_editor_seek (get_bench_editor (window), g_variant_get_int32 (pass));
}

static void
on_choose_input (GSimpleAction *action, GVariant *input, gpointer window)
{
  if (g_variant_get_uint32 (input) < get_setup (window)->network->n_terminals)
    icn_bench_editor_click (
        get_bench_editor (window),
        (IcnTarget){ .kind = ICN_TARGET_INPUT, .id = g_variant_get_uint32 (input) });
}

static void
on_send_connections (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const IcnSetup *setup = get_setup (window);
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
  gtk_stack_set_visible_child_name (ICN_WINDOW (window)->views, "network");
  icn_workspace_watch (ICN_WINDOW (window)->workspace, values, ICN_RUN_FINISHED);
}

static const GActionEntry entries[] = {
  { .name = "permute", .parameter_type = "s", .activate = on_permute },
  { .name = "permute-randomly", .activate = on_permute_randomly },
  { .name = "free-switches", .activate = on_free_switches },
  { .name = "use-omega", .activate = on_use_omega },
  { .name = "rearrange", .activate = on_rearrange },
  { .name = "show-pass", .parameter_type = "i", .activate = on_show_pass },
  { .name = "choose-input", .parameter_type = "u", .activate = on_choose_input },
  { .name = "send-connections", .activate = on_send_connections },
};

static const char *
choose_hint (IcnWindow *self)
{
  const IcnNetwork *network = get_setup (self)->network;

  if (icn_workspace_is_failing (self->workspace))
    return _ ("Click a switch or a line to fail it, or to mend it.");
  if (icn_bench_editor_get_focus (get_bench_editor (self)).source != ICN_NONE)
    return _ ("Click an output to connect this input to it.");
  if (network->form == ICN_FORM_CROSSBAR)
    return _ ("Click a crosspoint to close or open it.");
  return icn_settings_fit (network) ? _ ("Click an input and an output; or a switch, or a stage.")
                                    : _ ("Click an input, then an output.");
}

void
icn_window_add_bench_actions (IcnWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
icn_window_update_bench_actions (IcnWindow *self, gboolean enabled)
{
  enabled = enabled && icn_bench_editor_is_shown (get_bench_editor (self));
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    icn_window_enable (self, entries[i].name, enabled);
  if (enabled)
    icn_send_bar_set_hint (ICN_SEND_BAR (adw_bin_get_child (self->send_slot)), choose_hint (self));
}

gboolean
icn_window_run_bench_command (IcnWindow *self, const char *name, int argument)
{
  IcnBenchEditor *bench_editor = get_bench_editor (self);

  if (!icn_bench_editor_is_shown (bench_editor))
    return FALSE;
  if (g_str_equal (name, "play"))
    icn_bench_editor_toggle_playing (bench_editor);
  else if (g_str_has_prefix (name, "step"))
    icn_bench_editor_seek (bench_editor,
                           (int) icn_bench_editor_get_focus (bench_editor).frame + argument);
  else if (g_str_equal (name, "restart"))
    icn_bench_editor_seek (bench_editor, 0);
  else
    {
      if (g_str_equal (name, "deselect"))
        icn_bench_editor_click (bench_editor, (IcnTarget){ 0 });
      return g_str_has_prefix (name, "run-to") || g_str_equal (name, "go-to-cycle")
             || g_str_equal (name, "type-pair");
    }
  return TRUE;
}

void
icn_window_follow_bench (IcnWindow *self)
{
  const gboolean shown = icn_window_get_view (self) == &icn_view_permutation;

  icn_bench_editor_set_shown (get_bench_editor (self), shown);
  if (!shown)
    return;
  icn_player_pause (self->player);
  icn_workspace_select (self->workspace, (IcnTarget){ 0 });
  gtk_stack_set_visible_child_name (self->panels, "inspect");
}
