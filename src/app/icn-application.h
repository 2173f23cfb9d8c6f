/* The program, with its command line and its one window. Each launch is a separate process, so two
 * scenarios can be open side by side. */
#pragma once

#include <adwaita.h>

GApplication *icn_application_new (void);
