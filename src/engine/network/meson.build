engine_sources += files(
  'icn-arcs.c',
  'icn-graph-layout-common.c',
  'icn-graph-layout-distance.c',
  'icn-graph-layout-layered.c',
  'icn-graph-layout-tree.c',
  'icn-graph-layout.c',
  'icn-grid.c',
  'icn-igraph.c',
  'icn-labels.c',
  'icn-network-builder.c',
  'icn-network.c',
)
