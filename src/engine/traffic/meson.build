engine_sources += files(
  'icn-bit-patterns.c',
  'icn-injection.c',
  'icn-number-patterns.c',
  'icn-packet-mix.c',
  'icn-pins.c',
  'icn-random-patterns.c',
  'icn-script.c',
  'icn-shift-patterns.c',
  'icn-traffic.c',
)
