/* The registry of views, in the order of the window's tabs. The first is the default. Whoever
 * includes this file defines ICN_VIEW(). */
ICN_VIEW (icn_view_network)
ICN_VIEW (icn_view_timeline)
ICN_VIEW (icn_view_dependencies)
ICN_VIEW (icn_view_dependency_graph)
ICN_VIEW (icn_view_floor)
ICN_VIEW (icn_view_charts)
ICN_VIEW (icn_view_permutation)
ICN_VIEW (icn_view_router)
ICN_VIEW (icn_view_measures)
