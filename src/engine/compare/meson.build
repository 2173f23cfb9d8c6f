engine_sources += files(
  'icn-comparison.c',
  'icn-peers.c',
)
