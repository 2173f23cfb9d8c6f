/* The program's English phrases that more than one test expects. A * stands for any text. */
#pragma once

#define PHRASE_DEADLOCK_SINCE(cycle) "Deadlock since cycle " cycle
#define PHRASE_DEADLOCKS "This routing deadlocks"
#define PHRASE_DEADLOCK_FREE "Deadlock-free"
#define PHRASE_CYCLE(cycle) "Cycle " cycle
#define PHRASE_ARRIVED(cycles) "Arrived after " cycles " cycles, in cycle " cycles
#define PHRASE_NO_OTHER_ARRIVAL "No other packet arrives before the run ends."
#define PHRASE_MEASURING_OVER "The measured cycles are over*"
#define PHRASE_PACKET(name, from, to) "Packet " name ": " from " → " to
#define PHRASE_ROUTER(name) "Router " name
#define PHRASE_PATH_OF(pair, number, count) pair ": path " number " of " count
#define PHRASE_NO_ROUTE(count, pairs) count " of " pairs " pairs have no route."
#define PHRASE_SCRIPT_ERROR(line) "Line " line ": "
#define PHRASE_SWEEPING "Sweeping…"

#define PHRASE_METRICS_TAB "Metrics"
#define PHRASE_CHARTS_TAB "Charts"
#define PHRASE_PLACEMENT_TAB "Placement"

#define PHRASE_OVERWRITE "Overwrite the Changed File?"
#define PHRASE_SAVED(name) "Saved “" name "”"
#define PHRASE_EXPORTED(name) "Exported “" name "”"
#define PHRASE_EXPORT_BUTTON "Export…"
#define PHRASE_SAVE_CHANGES "Save Changes?"

#define PHRASE_STEP(number, count) "Step " number " of " count
#define PHRASE_CHECK_BUTTON "Check"
#define PHRASE_RIGHT(answer) "✓ Right: " answer
#define PHRASE_WRONG(answer) "“" answer "” is not right*"
#define PHRASE_NOT_YET "Not yet."
#define PHRASE_ANSWER(answer) "The answer: " answer
#define PHRASE_LESSON_MENU "Lesson Menu"
#define PHRASE_MOVE_STEP_LATER "Move This Step Later"
