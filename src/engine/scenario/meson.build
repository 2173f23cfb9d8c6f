engine_sources += files(
  'icn-adapt.c',
  'icn-keys.c',
  'icn-scenario.c',
  'icn-setup.c',
)
