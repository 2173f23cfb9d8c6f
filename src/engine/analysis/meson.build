engine_sources += files(
  'icn-absorbing.c',
  'icn-bnr.c',
  'icn-channel-load.c',
  'icn-clearance.c',
  'icn-dependencies.c',
  'icn-feedback.c',
  'icn-patel.c',
  'icn-paths.c',
  'icn-route.c',
  'icn-state-space.c',
  'icn-strays.c',
)
