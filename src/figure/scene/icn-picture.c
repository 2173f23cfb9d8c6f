#include "figure/scene/icn-picture.h"

static void
clear_frame (gpointer frame)
{
  icn_scene_free (((IcnFrame *) frame)->scene);
}

IcnPicture *
icn_picture_new (const char *title, IcnStyle style)
{
  IcnPicture *self = g_atomic_rc_box_new (IcnPicture);

  *self = (IcnPicture){ .frames = g_array_new (FALSE, FALSE, sizeof (IcnFrame)),
                        .page = ICN_EMPTY_BOX,
                        .scale = 1,
                        .style = style,
                        .title = g_strdup (title) };
  g_array_set_clear_func (self->frames, clear_frame);
  return self;
}

IcnPicture *
icn_picture_ref (const IcnPicture *self)
{
  return g_atomic_rc_box_acquire ((IcnPicture *) self);
}

static void
clear_picture (gpointer data)
{
  const IcnPicture *self = data;

  g_array_unref (self->frames);
  g_free (self->title);
}

void
icn_picture_unref (IcnPicture *self)
{
  g_atomic_rc_box_release_full (self, clear_picture);
}

void
icn_picture_add_frame (IcnPicture *self, IcnFrame frame)
{
  g_array_append_val (self->frames, frame);
}
