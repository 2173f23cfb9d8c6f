#include "session/panels/icn-panels.h"

const IcnPanelKind *const icn_panel_kinds[] = { &icn_panel_inspect, &icn_panel_metrics,
                                                &icn_panel_verdict, NULL };

gboolean
icn_rows_add_refusal (IcnRows *rows, const IcnSetup *setup, IcnResultKinds kinds)
{
  g_autofree char *explanation = icn_setup_explain_refusal (setup, kinds);

  if (explanation == NULL)
    return FALSE;
  icn_rows_add_heading (rows, _ ("Not modelled"));
  icn_rows_add_note (rows, explanation);
  icn_rows_add_button (rows, _ ("Use the Simpler Model"), NULL, "win.simplify");
  return TRUE;
}
