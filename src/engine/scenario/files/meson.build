engine_sources += files(
  'icn-arguments.c',
  'icn-commas.c',
  'icn-companions.c',
  'icn-examples.c',
  'icn-migration.c',
  'icn-references.c',
  'icn-scenario-line.c',
  'icn-scenario.c',
  'icn-svg-scenario.c',
)
