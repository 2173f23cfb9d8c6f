/* The program: its command line, its shortcuts and its one window. Each launch is a process of its
 * own, so that two scenarios can stand side by side. */
#pragma once

#include <adwaita.h>

GApplication *icn_application_new (void);
