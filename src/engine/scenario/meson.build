engine_sources += example_resources
engine_sources += files(
  'icn-kept-unmodelled.c',
  'icn-refusal.c',
  'icn-setup.c',
)

subdir('keys')
subdir('files')
subdir('editing')
