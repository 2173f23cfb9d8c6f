/* The kind of field that suits each key. */
#include "app/form/icn-field.h"

static GType
choose_type (const IcnParam *param)
{
  if (param->type == ICN_PARAM_CHOICE || param->type == ICN_PARAM_BOOLEAN
      || param->type == ICN_PARAM_PATH)
    return icn_choice_field_get_type ();
  return param->syntax == ICN_SYNTAX_COMPASS_TURNS ? icn_turn_field_get_type ()
                                                   : icn_text_field_get_type ();
}

IcnField *
icn_field_new (IcnDocument *document, const IcnParam *param)
{
  return icn_field_new_of_type (choose_type (param), document, param);
}
