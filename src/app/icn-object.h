/* Short forms for defining the GObject types of the window. They are for the main thread only. */
#pragma once

#include <gtk/gtk.h>

/* Defines a final type that has no class_init() or init(). Its constructor fills it in. */
#define ICN_DEFINE_TYPE(TypeName, type_name, PARENT)                                               \
  GType type_name##_get_type (void)                                                                \
  {                                                                                                \
    static GType type;                                                                             \
    if (type == 0)                                                                                 \
      type = g_type_register_static_simple ((PARENT), #TypeName, sizeof (TypeName##Class), NULL,   \
                                            sizeof (TypeName), NULL, G_TYPE_FLAG_FINAL);           \
    return type;                                                                                   \
  }

/* When @self is finalised, calls @destroy on the value that @member then has, unless it is NULL. */
#define ICN_OWN(self, member, destroy)                                                             \
  icn_object_own ((self), "icn-" #member, (gpointer *) &(self)->member, (GDestroyNotify) (destroy))
void icn_object_own (gpointer object, const char *name, gpointer *slot, GDestroyNotify destroy);

/* Gives @class the template in @file. The other arguments are members of @TypeName, and each is
 * bound to the template's object of the same name. There may be up to 16 of them. */
#define ICN_BIND_TEMPLATE(class, file, TypeName, ...)                                              \
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class),                           \
                                               ICN_RESOURCE_PATH "/" file);                        \
  ICN_RESCAN (                                                                                     \
      ICN_RESCAN (ICN_RESCAN (ICN_BIND_EACH (GTK_WIDGET_CLASS (class), TypeName, __VA_ARGS__))))

/* A macro cannot call itself, so each member leaves a call for the next scan to expand. */
#define ICN_BIND_EACH(class, TypeName, member, ...)                                                \
  gtk_widget_class_bind_template_child (class, TypeName, member)                                   \
      __VA_OPT__ (; ICN_BIND_NEXT ICN_NO_ARGUMENTS (class, TypeName, __VA_ARGS__))
#define ICN_BIND_NEXT() ICN_BIND_EACH
#define ICN_NO_ARGUMENTS ()
#define ICN_RESCAN(...) ICN_SCAN (ICN_SCAN (ICN_SCAN (ICN_SCAN (ICN_SCAN (__VA_ARGS__)))))
#define ICN_SCAN(...) __VA_ARGS__
