figure_sources = files(
  'layout/icn-layout.c',
  'layout/icn-spacing.c',
  'layout/icn-textbook.c',
  'layout/icn-wires.c',
  'network/icn-draw-deadlock.c',
  'network/icn-draw-flits.c',
  'network/icn-draw-highlights.c',
  'network/icn-draw-labels.c',
  'network/icn-draw-network.c',
  'network/icn-draw-overview.c',
  'network/icn-sheet.c',
  'network/icn-spots.c',
  'scene/icn-export.c',
  'scene/icn-paint-cairo.c',
  'scene/icn-paint-svg.c',
  'scene/icn-scene.c',
  'scene/icn-style.c',
  'views/icn-figure.c',
  'views/icn-flit-shape.c',
  'views/icn-moment.c',
  'views/icn-router-view.c',
  'views/icn-timeline-view.c',
  'views/icn-timeline.c',
  'words/icn-metric-words.c',
  'words/icn-run-words.c',
  'words/icn-words.c',
)

figure_lib = static_library('icn-figure', figure_sources,
  dependencies: [engine_dep, pangocairo_dep],
)

figure_dep = declare_dependency(link_with: figure_lib, dependencies: [engine_dep, pangocairo_dep])
