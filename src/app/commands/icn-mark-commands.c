/* The commands that select parts of the network, mark results on it, or act on the selection. */
#include "app/commands/icn-command-tables.h"

#include "app/pages/icn-page.h"

static IcnHighlights
get_highlights (const IcnShell *shell)
{
  return icn_workspace_get_highlights (icn_shell_get_workspace (shell));
}

/* A panel may lag behind the document, so the part that it names may no longer exist. */
static void
select_part (gpointer shell, GVariant *parameter)
{
  const IcnLayout *layout = icn_document_get_layout (icn_shell_get_document (shell));
  IcnTarget target = { 0 };

  g_variant_get (parameter, "(uut)", &target.kind, &target.flit, &target.id);
  const IcnArc dependency = icn_dependency_from_target (target);
  const gboolean is_dependency =
      target.kind == ICN_TARGET_DEPENDENCY
      && MAX (dependency.from, dependency.to)
             < layout->network->n_inputs * icn_shell_get_setup (shell)->routing->n_classes;

  if (is_dependency)
    icn_shell_show_page (shell, "dependencies");
  if (is_dependency || target.kind == ICN_TARGET_FLIT
      || (target.kind == ICN_TARGET_NODE && target.id < layout->n_nodes)
      || (target.kind == ICN_TARGET_CHANNEL && target.id < layout->network->n_channels))
    icn_workspace_select (icn_shell_get_workspace (shell), target);
}

static void
deselect (gpointer shell, GVariant *unused)
{
  IcnWorkspace *workspace = icn_shell_get_workspace (shell);

  icn_shell_focus_view (shell); /* The focus may be in a card that is about to be removed. */
  icn_bench_editor_click (icn_workspace_get_bench_editor (workspace), (IcnTarget){ 0 });
  icn_workspace_set_failing (workspace, FALSE);
  icn_workspace_select (workspace, (IcnTarget){ 0 });
}

static gboolean
has_path (gpointer shell)
{
  const IcnPaths *paths = get_highlights (shell).paths;

  return paths != NULL && paths->count > 0;
}

/* The choices form a cycle: each listed path, and then the path that the routing chooses. */
static void
change_path (gpointer shell, GVariant *steps)
{
  const IcnHighlights highlights = get_highlights (shell);
  const guint n_paths = highlights.paths->paths->len;
  const guint index =
      (MIN (highlights.chosen_path, n_paths) + n_paths + 1 + g_variant_get_int32 (steps))
      % (n_paths + 1);

  if (n_paths > 1)
    icn_workspace_choose_path (icn_shell_get_workspace (shell), index < n_paths ? index : ICN_NONE);
}

static void
choose_path (gpointer shell, GVariant *parameter)
{
  const guint index = g_variant_get_uint32 (parameter);

  icn_workspace_choose_path (icn_shell_get_workspace (shell),
                             index < get_highlights (shell).paths->paths->len ? index : ICN_NONE);
}

static void
send_packet (gpointer shell, GVariant *unused)
{
  icn_workspace_send_packet (icn_shell_get_workspace (shell));
}

static void
show_pair (IcnShell *shell, guint32 source, guint32 destination)
{
  if (MAX (source, destination) >= icn_shell_get_setup (shell)->network->n_terminals)
    return;
  icn_shell_show_page (shell, "network");
  icn_workspace_choose_pair (icn_shell_get_workspace (shell), source, destination);
}

/* The pair comes from the verdict, which assumes all the faults, so the run goes to the last
 * fault. */
static void
choose_pair (gpointer shell, GVariant *pair)
{
  const guint32 last_fault = icn_setup_get_last_routing (icn_shell_get_setup (shell))->first_cycle;
  guint32 source = 0;
  guint32 destination = 0;

  g_variant_get (pair, "(uu)", &source, &destination);
  if (icn_player_get_cycle (icn_shell_get_player (shell)) < last_fault)
    icn_player_seek (icn_shell_get_player (shell), last_fault);
  show_pair (shell, source, destination);
}

static gboolean
is_same_route (const GArray *channels, const GArray *resources, const IcnRouting *routing)
{
  gboolean same = channels->len == resources->len + 2;

  for (guint i = 0; same && i < resources->len; i++)
    same = routing->network->channels[g_array_index (channels, guint32, i + 1)].to
           == routing->network->channels[g_array_index (resources, guint32, i) / routing->n_classes]
                  .to;
  return same;
}

static void
choose_cause (gpointer shell, GVariant *unused)
{
  const IcnRoute *cause = get_highlights (shell).cause;

  if (cause == NULL)
    return;

  g_autoptr (GArray) resources = g_array_ref (cause->resources);

  show_pair (shell, cause->source, cause->destination);

  const GPtrArray *paths = get_highlights (shell).paths->paths;

  for (guint i = 0; i < paths->len; i++)
    if (is_same_route (paths->pdata[i], resources, icn_shell_get_setup (shell)->routing))
      icn_workspace_choose_path (icn_shell_get_workspace (shell), i);
}

static void
toggle_cut (gpointer shell, GVariant *unused)
{
  icn_workspace_set_shown (icn_shell_get_workspace (shell), ICN_SHOW_CUT,
                           get_highlights (shell).cut == NULL);
}

static void
toggle_load (gpointer shell, GVariant *unused)
{
  icn_workspace_set_shown (icn_shell_get_workspace (shell), ICN_SHOW_LOAD,
                           !get_highlights (shell).link_load);
}

static void
toggle_bnr (gpointer shell, GVariant *unused)
{
  icn_workspace_set_shown (icn_shell_get_workspace (shell), ICN_SHOW_BNR,
                           !get_highlights (shell).bnr);
}

/* The argument is true for the busiest channels, and false for the bottleneck. */
static void
toggle_bottleneck (gpointer shell, GVariant *argument)
{
  const IcnChannelLoad *marked = get_highlights (shell).bottleneck;
  IcnWorkspace *workspace = icn_shell_get_workspace (shell);

  if (g_variant_get_int32 (argument))
    icn_workspace_set_shown (workspace, ICN_SHOW_BUSIEST,
                             marked == NULL || marked->ranking == NULL);
  else
    icn_workspace_set_shown (workspace, ICN_SHOW_BOTTLENECK,
                             marked == NULL || marked->ranking != NULL);
  icn_shell_show_page (shell, "network");
}

static void
toggle_failing (gpointer shell, GVariant *unused)
{
  const gboolean failing = !icn_workspace_is_failing (icn_shell_get_workspace (shell));

  if (failing)
    icn_page_require (shell, ICN_PAGE_FAILS_PARTS);
  icn_workspace_set_failing (icn_shell_get_workspace (shell), failing);
}

static GVariant *
get_failing (gpointer shell)
{
  return g_variant_new_boolean (icn_workspace_is_failing (icn_shell_get_workspace (shell)));
}

static void
toggle_fault (gpointer shell, GVariant *unused)
{
  icn_workspace_toggle_fault (icn_shell_get_workspace (shell), get_highlights (shell).selection);
}

static void
toggle_absorbing (gpointer shell, GVariant *unused)
{
  icn_workspace_toggle_absorbing (icn_shell_get_workspace (shell));
}

static gboolean
has_witness (gpointer shell)
{
  const IcnVerdict *verdict =
      icn_analyzer_get_verdict (icn_workspace_get_analyzer (icn_shell_get_workspace (shell)));

  return verdict != NULL && verdict->witness != NULL;
}

static void
load_witness (gpointer shell, GVariant *unused)
{
  icn_page_require (shell, ICN_PAGE_SHOWS_TRAFFIC);
  icn_shell_show_panel (shell, "inspect");
  icn_workspace_load_witness (icn_shell_get_workspace (shell));
}

static void
apply_remedy (gpointer shell, GVariant *index)
{
  icn_page_require (shell, ICN_PAGE_SHOWS_TRAFFIC);
  icn_shell_show_panel (shell, "verdict");
  icn_workspace_apply_remedy (icn_shell_get_workspace (shell), g_variant_get_uint32 (index));
}

const IcnCommand icn_mark_commands[] = {
  { "select", select_part, .need = ICN_NEED_WORKSPACE, .parameter_type = "(uut)" },
  { "deselect", deselect, .need = ICN_NEED_WORKSPACE },
  { "previous-path", change_path, .need = ICN_NEED_WORKSPACE, .argument = -1,
    .is_enabled = has_path },
  { "next-path", change_path, .need = ICN_NEED_WORKSPACE, .argument = 1, .is_enabled = has_path },
  { "choose-path", choose_path, .need = ICN_NEED_WORKSPACE, .parameter_type = "u",
    .is_enabled = has_path },
  { "send", send_packet, .need = ICN_NEED_WORKSPACE, .is_enabled = has_path },
  { "choose-pair", choose_pair, .need = ICN_NEED_NETWORK, .parameter_type = "(uu)" },
  { "choose-cause", choose_cause, .need = ICN_NEED_NETWORK },
  { "show-cut", toggle_cut, .need = ICN_NEED_WORKSPACE },
  { "show-load", toggle_load, .need = ICN_NEED_WORKSPACE },
  { "show-bnr", toggle_bnr, .need = ICN_NEED_NETWORK },
  { "show-bottleneck", toggle_bottleneck, .need = ICN_NEED_NETWORK },
  { "show-busiest", toggle_bottleneck, .need = ICN_NEED_NETWORK, .argument = TRUE },
  { "failing", toggle_failing, .need = ICN_NEED_NETWORK, .get_state = get_failing },
  { "toggle-fault", toggle_fault, .need = ICN_NEED_NETWORK },
  { "toggle-absorbing", toggle_absorbing, .need = ICN_NEED_NETWORK },
  { "load-witness", load_witness, .need = ICN_NEED_NETWORK, .is_enabled = has_witness },
  { "apply-remedy", apply_remedy, .need = ICN_NEED_NETWORK, .parameter_type = "u" },
  { 0 },
};
