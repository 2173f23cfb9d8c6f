project('icn-explorer', 'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.example.IcnExplorer'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion', '-Wformat=2', '-Wmissing-prototypes', '-Wold-style-definition',
    '-Wpointer-arith', '-Wshadow', '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
    '-Wno-sign-conversion',
    '-Wno-unused-parameter', # Callbacks have the signature that their caller requires.
    '-ffp-contract=off', # The same seed gives the same run on every processor.
  ),
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DICN_APP_ID="@0@"'.format(app_id),
  '-DICN_VERSION="@0@"'.format(meson.project_version()),
  '-DICN_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

math_dep = cc.find_library('m')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
igraph_dep = dependency('igraph', version: '>= 0.10', include_type: 'system')
cgraph_dep = dependency('libcgraph', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
lua_dep = dependency('lua5.4', 'lua-5.4', 'lua', version: ['>= 5.4', '< 5.5'], include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
mpi_dep = dependency('ompi-c', required: get_option('mpi'), include_type: 'system')
source_view_dep = dependency('gtksourceview-5', include_type: 'system')

install_subdir('docs', strip_directory: true,
  install_dir: get_option('datadir') / 'doc' / meson.project_name(),
)

install_data('CHANGELOG.md', install_dir: get_option('datadir') / 'doc' / meson.project_name())

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
subdir('data/man')
if get_option('tests')
  subdir('tests')
endif
