engine_sources += files(
  'icn-comparison.c',
  'icn-key-sweep.c',
  'icn-measure-table.c',
  'icn-peers.c',
  'icn-table-text.c',
)
