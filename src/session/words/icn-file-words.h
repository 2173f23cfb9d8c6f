/* The report on a user's files: what was read, assumed and left out. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns "4 routers, 8 terminals and 6 links". */
char *icn_file_words_count (const IcnNetwork *network);

/* Returns the sentences on where the model is not the one that a file asks for. */
GStrv icn_file_words_list_warnings (const IcnSetup *setup);

/* Returns the other sentences. There are none if no other program's file was read. */
GStrv icn_file_words_list_notes (const IcnSetup *setup);
