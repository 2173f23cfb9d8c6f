engine_sources += files(
  'icn-aspects.c',
  'icn-keys.c',
  'icn-pairs.c',
  'icn-setup-keys.c',
  'icn-variation.c',
)
