engine_sources += files(
  'icn-channel-load.c',
  'icn-dependencies.c',
  'icn-paths.c',
  'icn-route-graph.c',
)
