engine_sources += files(
  'icn-grid.c',
  'icn-igraph.c',
  'icn-labels.c',
  'icn-network-builder.c',
  'icn-network.c',
)
