/* The folder of the compiled settings schema. It is in the build folder, or under the prefix once
 * the program is installed. */
#pragma once

extern const char icn_schema_dir[];
