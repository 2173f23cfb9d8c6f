/* The folder of the compiled settings schema: the build's, or in the installed program the
 * prefix's. */
#pragma once

extern const char icn_schema_dir[];
