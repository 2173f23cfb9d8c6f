executable('icn-explorer', app_main, schema_dir_source,
  c_args: '-DICN_SCHEMA_DIR="@0@"'.format(get_option('prefix') / schema_dir),
  link_with: app_lib, dependencies: [lesson_dep, adwaita_dep], install: true,
)
