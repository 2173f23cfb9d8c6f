/* A row of the form, which edits one key of the scenario. The widget is named after the key. */
#pragma once

#include <adwaita.h>

#include "session/icn-document.h"

#define ICN_TYPE_FIELD (icn_field_get_type ())
G_DECLARE_DERIVABLE_TYPE (IcnField, icn_field, ICN, FIELD, GtkBox)

struct _IcnFieldClass
{
  GtkBoxClass parent_class;

  /* Returns the row's widgets. */
  GtkWidget *(*build) (IcnField *self);

  /* Shows the document's value. @change says what has changed, and may be 0. */
  void (*show) (IcnField *self, const IcnSetup *setup, IcnChange change);

  /* Optional: called when the document has refused the field's value. */
  void (*refused) (IcnField *self);
};

/* Returns the kind of field that suits @param. */
IcnField *icn_field_new (IcnDocument *document, const IcnParam *param);

void icn_field_follow (IcnField *self, IcnChange change);

/* Shows @message and returns TRUE, if the field is visible and is the one for @key. */
gboolean icn_field_refuse (IcnField *self, const char *key, const char *message);

/* The rest is for the subclasses. */
GType icn_choice_field_get_type (void);
GType icn_text_field_get_type (void);
GType icn_turn_field_get_type (void);
IcnField *icn_field_new_of_type (GType type, IcnDocument *document, const IcnParam *param);

const IcnParam *icn_field_get_param (IcnField *self);
const IcnSetup *icn_field_get_setup (IcnField *self);

/* Returns the key's label, with its unit under it. */
GtkWidget *icn_field_make_title (IcnField *self);

/* Asks the document to set the key to @text, or to its default if @text is NULL. */
void icn_field_set (IcnField *self, const char *text);
void icn_field_clear_error (IcnField *self);
