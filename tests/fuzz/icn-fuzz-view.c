/* What becomes of the keys of a view. */
#include "figure/page/icn-figure-data.h"
#include "icn-fuzz.h"

#define FEW_CYCLES 24
#define DRAWN_ONE_IN 7

static void
respell (const IcnSetup *setup, const IcnViewState *view_state)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) keys = icn_view_state_spell (view_state, setup);
  IcnViewState copy;

  for (const IcnParam *const *param = icn_view_list_params (); *param != NULL && error == NULL;
       param++)
    icn_values_check (keys, *param, &error);
  g_assert_no_error (error);
  icn_view_state_read (&copy, setup, keys, &error);
  g_assert_no_error (error);
  g_assert_true (copy.view == view_state->view);
  if (!view_state->view->has_cycles)
    return;
  g_assert_cmpuint (copy.source, ==, view_state->source);
  g_assert_cmpuint (copy.destination, ==, view_state->destination);
  g_assert_cmpuint (copy.selection.id, ==, view_state->selection.id);
}

static void
draw_view (const IcnFuzzInput *input, const IcnSetup *setup, const IcnViewState *view_state,
           const IcnPageOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnFigureData) figure_data =
      icn_figure_data_new (setup, view_state, input->cancellable, &error);

  if (!icn_fuzz_check (input, figure_data != NULL, &error))
    return;
  icn_figure_data_seek (figure_data, MIN (figure_data->view_state.cycle, FEW_CYCLES), G_MAXINT64);

  const IcnFigureRequest request = icn_figure_data_make_request (figure_data, options);
  icn_picture_unref (icn_figure_draw (&request));
}

void
icn_fuzz_exercise_view (const IcnFuzzInput *input, const IcnSetup *setup,
                        const IcnViewState *view_state, const IcnPageOptions *options)
{
  respell (setup, view_state);
  if (input->hash % DRAWN_ONE_IN == 0 && !view_state->view->needs_sweep
      && icn_fuzz_is_tiny (setup->network))
    draw_view (input, setup, view_state, options);
}
