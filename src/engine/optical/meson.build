engine_sources += files(
  'icn-optical-server.c',
  'icn-ternary.c',
  'icn-trits.c',
)
