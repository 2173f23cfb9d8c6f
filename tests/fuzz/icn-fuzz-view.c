/* What becomes of the keys of a view. */
#include "figure/views/icn-subject.h"
#include "icn-fuzz.h"

#define FEW_CYCLES 24
#define DRAWN_ONE_IN 7

static void
respell (const IcnSetup *setup, const IcnShot *shot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnValues) keys = icn_shot_spell (shot, setup);
  IcnShot copy;

  for (const IcnParam *const *param = icn_shot_params; *param != NULL && error == NULL; param++)
    icn_values_check (keys, *param, &error);
  g_assert_no_error (error);
  icn_shot_read (&copy, setup, keys, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (copy.view, ==, shot->view);
  if (!icn_view_has_cycles (shot->view))
    return;
  g_assert_cmpuint (copy.source, ==, shot->source);
  g_assert_cmpuint (copy.destination, ==, shot->destination);
  g_assert_cmpuint (copy.selection.id, ==, shot->selection.id);
}

static void
draw_view (const IcnFuzzInput *input, const IcnSetup *setup, const IcnShot *shot,
           const IcnPrint *print)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnSubject) subject = icn_subject_new (setup, shot, input->cancellable, &error);

  if (!icn_fuzz_check (input, subject != NULL, &error))
    return;
  icn_subject_seek (subject, MIN (subject->shot.cycle, FEW_CYCLES), G_MAXINT64);

  const IcnFigureRequest request = icn_subject_make_request (subject, print);
  icn_picture_unref (icn_figure_draw (&request));
}

void
icn_fuzz_exercise_view (const IcnFuzzInput *input, const IcnSetup *setup, const IcnShot *shot,
                        const IcnPrint *print)
{
  respell (setup, shot);
  if (input->hash % DRAWN_ONE_IN == 0 && shot->view != ICN_VIEW_CHARTS
      && icn_fuzz_is_tiny (setup->network))
    draw_view (input, setup, shot, print);
}
