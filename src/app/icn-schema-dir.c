#include "app/icn-schema-dir.h"

const char icn_schema_dir[] = ICN_SCHEMA_DIR;
