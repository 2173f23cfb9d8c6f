engine_sources += files(
  'icn-graph-layout-common.c',
  'icn-graph-layout-distance.c',
  'icn-graph-layout-layered.c',
  'icn-graph-layout-tree.c',
  'icn-graph-layout.c',
)
