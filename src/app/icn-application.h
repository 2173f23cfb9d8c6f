/* The program: its command line, its shortcuts and its one window. Each launch is a process of its
 * own, so that two scenarios can stand side by side. */
#pragma once

#include <adwaita.h>

#define ICN_TYPE_APPLICATION (icn_application_get_type ())
G_DECLARE_FINAL_TYPE (IcnApplication, icn_application, ICN, APPLICATION, AdwApplication)

GApplication *icn_application_new (void);
