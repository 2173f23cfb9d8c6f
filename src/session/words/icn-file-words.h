/* The report on a user's files: what was read, assumed and left out. */
#pragma once

#include "engine/scenario/icn-setup.h"

/* Returns "4 routers, 8 terminals and 6 links". */
char *icn_file_words_count (const IcnNetwork *network);

/* Returns a sentence for each way in which the model differs from what a file asks for. */
GStrv icn_file_words_list_warnings (const IcnSetup *setup);

/* Returns the remarks that are not warnings. There are none unless a file from another program was
 * read. */
GStrv icn_file_words_list_notes (const IcnSetup *setup);
