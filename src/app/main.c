#include <locale.h>

#include "app/icn-application.h"
#include "engine/base/icn-base.h"

int
main (int argc, char **argv)
{
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, ICN_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  g_autoptr (GApplication) application = icn_application_new ();
  return g_application_run (application, argc, argv);
}
