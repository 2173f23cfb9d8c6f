example_resources = gnome.compile_resources('icn-example-resources', 'examples/examples.gresource.xml',
  source_dir: 'examples', c_name: 'icn_examples',
)

lesson_resources = gnome.compile_resources('icn-lesson-resources', 'lessons/lessons.gresource.xml',
  source_dir: 'lessons', c_name: 'icn_lessons',
)

datadir = get_option('datadir')

install_subdir('lessons', install_dir: datadir / meson.project_name(), exclude_files: 'lessons.gresource.xml')

desktop_file = i18n.merge_file(
  input: '..' / app_id + '.desktop', output: app_id + '.desktop', type: 'desktop', po_dir: '../po',
  install: true, install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml', output: app_id + '.metainfo.xml', po_dir: '../po',
  install: true, install_dir: datadir / 'metainfo',
)
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml', output: app_id + '.xml', po_dir: '../po',
  install: true, install_dir: datadir / 'mime/packages',
)
install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

schema_dir = datadir / 'glib-2.0/schemas'
compiled_schema = gnome.compile_schemas(depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)

completion_dir = datadir / 'bash-completion/completions'
install_data('icn.bash', rename: 'icn', install_dir: completion_dir)
install_symlink('icn-explorer', pointing_to: 'icn', install_dir: completion_dir)

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true,
  update_desktop_database: true, update_mime_database: true,
)

test('desktop-file', find_program('desktop-file-validate'), args: desktop_file, suite: 'data')
test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.current_source_dir()], suite: 'data',
)
appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  # The project has no home page, which AppStream asks for since 1.0.
  leniency = appstreamcli.version().version_compare('>= 1.0') ? ['--override=url-homepage-missing=info'] : []
  test('metainfo', appstreamcli, args: ['validate', '--no-net', leniency, metainfo_file], suite: 'data')
endif
