#include "session/panels/icn-panels.h"

const IcnPanelKind *const icn_panel_kinds[] = { &icn_panel_inspect, &icn_panel_metrics,
                                                &icn_panel_verdict, NULL };

gboolean
icn_rows_add_refusal (IcnRows *rows, const IcnSetup *setup, IcnResultKinds kinds)
{
  g_autoptr (GError) refusal = NULL;

  if (icn_setup_check_results (setup, kinds, &refusal))
    return FALSE;
  icn_rows_add_heading (rows, _ ("Not modelled"));
  icn_rows_set_string (rows, "refused", refusal->message);
  icn_rows_take_note (rows, icn_rows_are_printed (rows) ? g_strdup (refusal->message)
                                                        : icn_setup_explain_refusal (setup, kinds));
  ICN_ROWS_ADD_BUTTON (rows, _ ("Use the Simpler Model"), "win.simplify");
  return TRUE;
}
