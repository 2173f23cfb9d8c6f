#include "app/form/icn-field.h"

#include "app/icn-widgets.h"

typedef struct
{
  IcnDocument *document; /* borrowed */
  const IcnParam *param;
  GtkLabel *error_label;
} IcnFieldPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (IcnField, icn_field, GTK_TYPE_BOX)

#define PRIVATE(self) ((IcnFieldPrivate *) icn_field_get_instance_private (self))

const IcnParam *
icn_field_get_param (IcnField *self)
{
  return PRIVATE (self)->param;
}

const IcnSetup *
icn_field_get_setup (IcnField *self)
{
  return icn_document_get_setup (PRIVATE (self)->document);
}

GtkWidget *
icn_field_make_title (IcnField *self)
{
  const IcnParam *param = PRIVATE (self)->param;
  GtkLabel *label = icn_label_new (_ (param->label), NULL);
  GtkWidget *box =
      ICN_BOX_NEW (GTK_ORIENTATION_VERTICAL, 0, label,
                   param->unit != NULL ? icn_label_new (_ (param->unit), "unit") : NULL);

  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD);
  g_object_set (box, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "tooltip-text", _ (param->help),
                NULL);
  return box;
}

void
icn_field_clear_error (IcnField *self)
{
  icn_label_show (PRIVATE (self)->error_label, NULL);
}

void
icn_field_set (IcnField *self, const char *text)
{
  icn_field_clear_error (self);
  icn_document_set (PRIVATE (self)->document, PRIVATE (self)->param->key, text);
}

void
icn_field_follow (IcnField *self, IcnChange change)
{
  ICN_FIELD_GET_CLASS (self)->show (self, icn_field_get_setup (self), change);
}

gboolean
icn_field_refuse (IcnField *self, const char *key, const char *message)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !g_str_equal (PRIVATE (self)->param->key, key))
    return FALSE;
  icn_label_show (PRIVATE (self)->error_label, message);
  if (ICN_FIELD_GET_CLASS (self)->refused != NULL)
    ICN_FIELD_GET_CLASS (self)->refused (self);
  return TRUE;
}

static void
icn_field_class_init (IcnFieldClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "field");
}

static void
icn_field_init (IcnField *self)
{
}

IcnField *
icn_field_new_of_type (GType type, IcnDocument *document, const IcnParam *param)
{
  IcnField *self =
      g_object_new (type, "orientation", GTK_ORIENTATION_VERTICAL, "name", param->key, NULL);

  *PRIVATE (self) = (IcnFieldPrivate){ document, param, icn_label_new (NULL, "error") };
  gtk_box_append (GTK_BOX (self), ICN_FIELD_GET_CLASS (self)->build (self));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (PRIVATE (self)->error_label));
  icn_field_clear_error (self);
  return self;
}
