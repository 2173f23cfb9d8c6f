engine_sources += files(
  'icn-key-table.c',
  'icn-keys.c',
  'icn-pairs.c',
  'icn-setup-keys.c',
  'icn-variation.c',
)
