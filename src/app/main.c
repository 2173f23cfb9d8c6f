#include "app/icn-application.h"
#include "engine/base/icn-language.h"

int
main (int argc, char **argv)
{
  icn_language_init ();
  gtk_disable_setlocale (); /* Numbers use a decimal point in every language. */

  g_autoptr (GApplication) application = icn_application_new ();
  return g_application_run (application, argc, argv);
}
