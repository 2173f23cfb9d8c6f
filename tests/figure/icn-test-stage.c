#include "icn-test-stage.h"

#define CLOSE_UP_SLOT_PIXELS 20
#define CLOSE_UP_MARGIN_PIXELS 600

IcnTestStage *
icn_test_stage_new (const char *format, ...)
{
  IcnTestStage *self = g_new0 (IcnTestStage, 1);
  g_autoptr (GError) error = NULL;
  va_list arguments;

  va_start (arguments, format);
  self->keys = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->setup = icn_test_setup_new (self->keys);
  self->layout = icn_layout_new (self->setup, NULL, &error);
  g_assert_no_error (error);
  self->history = icn_moment_new_history (self->setup);
  self->moment = icn_moment_new (self->setup, self->history);
  return self;
}

void
icn_test_stage_free (IcnTestStage *self)
{
  icn_moment_free (self->moment);
  icn_history_free (self->history);
  icn_layout_free (self->layout);
  icn_setup_unref (self->setup);
  g_free (self->keys);
  g_free (self);
}

void
icn_test_stage_seek (IcnTestStage *self, guint32 cycle)
{
  icn_moment_free (self->moment);
  icn_history_seek (self->history, cycle, G_MAXINT64);
  self->moment = icn_moment_new (self->setup, self->history);
}

IcnScaledLayout *
icn_test_stage_fit (const IcnTestStage *self)
{
  const IcnViewport viewport =
      icn_scaled_layout_fit (self->layout, ICN_TEST_WIDTH, ICN_TEST_HEIGHT);

  return icn_scaled_layout_new (self->layout, &viewport, 0);
}

IcnScaledLayout *
icn_test_stage_close_up (const IcnTestStage *self)
{
  const double scale = icn_scaled_layout_find_scale (self->layout, CLOSE_UP_SLOT_PIXELS);
  const IcnBox box = icn_box_grow (self->layout->bounds, CLOSE_UP_MARGIN_PIXELS / scale);
  const IcnViewport viewport = { scale * (box.right - box.left),
                                 scale * (box.bottom - box.top),
                                 scale,
                                 { -scale * box.left, -scale * box.top } };
  IcnScaledLayout *scaled = icn_scaled_layout_new (self->layout, &viewport, 0);

  g_assert_cmpint (scaled->detail, ==, ICN_DETAIL_CLOSE_UP);
  return scaled;
}

IcnScene *
icn_test_stage_draw_base (const IcnTestStage *self, const IcnScaledLayout *scaled)
{
  IcnScene *scene = icn_scene_new ();

  icn_draw_base (scaled, self->moment, &(IcnHighlights){ .link_load = FALSE }, scene);
  return scene;
}

IcnScene *
icn_test_stage_draw_traffic (const IcnTestStage *self, const IcnScaledLayout *scaled,
                             const IcnGlide *glide)
{
  IcnScene *scene = icn_scene_new ();

  icn_draw_traffic (scaled, self->moment, &(IcnHighlights){ .link_load = FALSE }, glide, scene);
  return scene;
}

gboolean
icn_test_is_flit (const IcnShape *shape)
{
  return (shape->kind == ICN_SHAPE_BOX || shape->kind == ICN_SHAPE_POLYGON)
         && shape->pen.target.kind == ICN_TARGET_FLIT;
}

gboolean
icn_test_line_meets_box (const IcnPoint *points, guint n_points, IcnBox box)
{
  for (guint i = 1; i < n_points; i++)
    {
      const guint n_steps = (guint) icn_point_distance (points[i - 1], points[i]) + 1;

      if (!icn_box_overlaps (icn_box_grow (icn_box_of_points (points + i - 1, 2), 1), box))
        continue;
      for (guint step = 0; step <= n_steps; step++)
        if (icn_box_contains (box,
                              icn_point_mix (points[i - 1], points[i], (double) step / n_steps)))
          return TRUE;
    }
  return FALSE;
}

guint
icn_test_count_texts (const IcnScene *scene, const char *text)
{
  guint count = 0;

  for (guint i = 0; i < scene->shapes->len; i++)
    count += icn_test_get_shape (scene, i)->kind == ICN_SHAPE_TEXT
             && g_str_equal (icn_test_get_shape (scene, i)->text, text);
  return count;
}

void
icn_test_assert_texts_apart (const IcnScene *scene, const char *keys)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);

      if (shape->kind != ICN_SHAPE_TEXT)
        continue;
      for (guint k = 0; k < texts->len; k++)
        {
          const IcnShape *other = texts->pdata[k];

          if (icn_box_overlaps (shape->box, other->box))
            g_error ("%s: “%s” overlaps “%s”", keys, shape->text, other->text);
        }
      g_ptr_array_add (texts, (gpointer) shape);
    }
}

void
icn_test_assert_inside (const IcnScene *scene, IcnBox page, const char *keys)
{
  const IcnBox allowed = icn_box_grow (page, 0.01);

  for (guint i = 0; i < scene->shapes->len; i++)
    {
      const IcnShape *shape = icn_test_get_shape (scene, i);
      const IcnBox box = shape->box;

      if (!icn_box_contains (allowed, (IcnPoint){ box.left, box.top })
          || !icn_box_contains (allowed, (IcnPoint){ box.right, box.bottom }))
        g_error ("%s: %s from (%g, %g) to (%g, %g) is off the page", keys,
                 shape->kind == ICN_SHAPE_TEXT ? shape->text : "a shape", box.left, box.top,
                 box.right, box.bottom);
    }
}
