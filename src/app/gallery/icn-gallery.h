/* The start page: the examples, the lessons, and the buttons that create a new network. */
#pragma once

#include <adwaita.h>

#define ICN_TYPE_GALLERY (icn_gallery_get_type ())
G_DECLARE_FINAL_TYPE (IcnGallery, icn_gallery, ICN, GALLERY, AdwBin)

void icn_gallery_show_lessons (IcnGallery *self);
