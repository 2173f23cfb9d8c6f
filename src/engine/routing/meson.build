engine_sources += files(
  'icn-dest-tag.c',
  'icn-dor.c',
  'icn-minimal.c',
  'icn-nca.c',
  'icn-routing.c',
  'icn-up-down.c',
  'icn-vc-policy.c',
)
