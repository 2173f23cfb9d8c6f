#include "figure/views/icn-view.h"

#include "engine/scenario/icn-refusal.h"

static const IcnViewKind *const kinds[] = {
#define ICN_VIEW(name) &(name),
#include "figure/views/icn-view-list.h"
#undef ICN_VIEW
};

const IcnViewKind *
icn_view_get (guint index)
{
  return index < G_N_ELEMENTS (kinds) ? kinds[index] : NULL;
}

IcnResultKinds
icn_view_get_result_kinds (const IcnViewKind *self)
{
  IcnResultKinds shown = self->shows;

  for (const IcnResultType *const *type = self->needs; type != NULL && *type != NULL; type++)
    shown |= (*type)->kinds;
  return shown;
}

gboolean
icn_view_fits (const IcnViewKind *self, const IcnSetup *setup, IcnTarget selection)
{
  return self->fits == NULL || self->fits (setup, selection);
}

char *
icn_view_explain_obstacle (const IcnViewKind *self, const IcnSetup *setup, IcnTarget selection)
{
  return icn_view_fits (self, setup, selection)
             ? icn_setup_explain_refusal (setup, icn_view_get_result_kinds (self))
             : g_strdup (_ (self->requirement));
}

const char *
icn_view_explain_waiting (const IcnViewKind *self)
{
  return self->waiting != NULL ? _ (self->waiting) : _ ("The results are being computed…");
}

gboolean
icn_figure_request_is_complete (const IcnFigureRequest *request)
{
  const IcnViewKind *view = request->state.view;

  for (const IcnResultType *const *type = view->needs; type != NULL && *type != NULL; type++)
    if (!icn_results_is_known (request->results, *type)
        || icn_setup_refuses (request->moment->setup, (*type)->kinds))
      return FALSE;
  return !view->needs_sweep || request->charts.curves->len > 0;
}

IcnFigureRequest
icn_figure_request_get_side (const IcnFigureRequest *request, IcnSide side)
{
  IcnFigureRequest own = *request;

  own.side = side;
  if (side == ICN_SIDE_TWIN)
    {
      own.moment = request->moment->twin;
      own.results = NULL;
      own.layout = request->twin_layout;
      own.glide = request->twin_glide;
      own.highlights = icn_highlights_for_twin (&request->highlights);
    }
  return own;
}
