engine_sources += files(
  'icn-adapt.c',
  'icn-divergence.c',
  'icn-growth.c',
  'icn-twin.c',
)
