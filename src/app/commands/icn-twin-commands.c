/* The commands that run a second scenario, the twin, beside the first. */
#include "app/commands/icn-command-tables.h"

#include "app/dialogs/icn-chooser.h"
#include "app/pages/icn-page.h"
#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/files/icn-arguments.h"

static void
show_sides (IcnShell *shell)
{
  icn_page_require (shell, ICN_PAGE_HAS_SIDES);
  icn_shell_focus_view (shell);
}

static void
ask_for_twin (gpointer shell, GVariant *unused)
{
  show_sides (shell);
  icn_page_ask_for_twin (icn_page_get_current (shell));
}

/* @pairs gives the keys in which the twin differs. An empty string removes the twin. */
static void
set_twin (IcnShell *shell, const char *pairs)
{
  show_sides (shell);
  icn_document_set (icn_shell_get_document (shell), icn_param_versus.key,
                    pairs[0] != '\0' ? pairs : NULL);
}

static void
choose_difference (gpointer shell, GVariant *pairs)
{
  set_twin (shell, g_variant_get_string (pairs, NULL));
}

static void
set_twin_from_file (gpointer shell, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnArguments) other =
      icn_arguments_parse ((const char *const[]){ path, NULL }, NULL, &error);
  g_autofree char *pairs =
      other != NULL ? icn_twin_spell (icn_shell_get_setup (shell)->values, other->scenario) : NULL;

  if (pairs != NULL && pairs[0] != '\0')
    set_twin (shell, pairs);
  else
    icn_shell_report (
        shell, _ ("Could Not Open"),
        error != NULL ? error->message
                      : _ ("That scenario has the same network, routing and routers as this one."));
}

static void
choose_file (gpointer shell, GVariant *unused)
{
  icn_chooser_open (icn_shell_get_window (shell), ICN_FILES_SCENARIOS_AND_NETWORKS,
                    icn_document_get_path (icn_shell_get_document (shell)), set_twin_from_file,
                    shell);
}

static void
swap_sides (gpointer shell, GVariant *unused)
{
  IcnDocument *document = icn_shell_get_document (shell);

  show_sides (shell);
  if (icn_document_get_twin (document) != NULL)
    icn_document_replace (document, icn_twin_swap (icn_document_get_setup (document),
                                                   icn_document_get_twin (document)));
}

const IcnCommand icn_twin_commands[] = {
  { "side-by-side", ask_for_twin, .need = ICN_NEED_NETWORK },
  { "versus", choose_difference, .need = ICN_NEED_NETWORK, .parameter_type = "s" },
  { "versus-file", choose_file, .need = ICN_NEED_NETWORK },
  { "swap-sides", swap_sides, .need = ICN_NEED_NETWORK },
  { 0 },
};
