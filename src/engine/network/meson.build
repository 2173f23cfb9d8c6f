engine_sources += files(
  'icn-arcs.c',
  'icn-faults.c',
  'icn-grid.c',
  'icn-igraph.c',
  'icn-kns.c',
  'icn-labels.c',
  'icn-network-builder.c',
  'icn-network.c',
  'icn-notation.c',
  'icn-unmodelled.c',
)
