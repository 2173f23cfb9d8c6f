engine_sources += files(
  'icn-booksim-gaps.c',
  'icn-booksim-grammar.c',
  'icn-booksim-keys.c',
  'icn-booksim.c',
  'icn-translate-hotspots.c',
  'icn-translate-load.c',
  'icn-translate-network.c',
  'icn-translate-pattern.c',
  'icn-translate-process.c',
  'icn-translate-router.c',
  'icn-translate-routing.c',
  'icn-translation.c',
)
