# xgettext chooses its parser by extension, so scenarios and lessons are given to it as a desktop file.
example_strings = custom_target(
  output: 'examples.desktop', capture: true, build_always_stale: true, build_by_default: true,
  command: ['sh', '-c', 'cat "$0"/examples/*.icn "$0"/lessons/*.lesson', meson.project_source_root() / 'data'],
)

xgettext_args = [
  '--from-code=UTF-8', '--add-comments=Translators', '--directory=' + meson.current_build_dir(),
  '--keyword=_', '--keyword=N_', '--keyword=C_:1c,2', '--keyword=NC_:1c,2',
  '--keyword=title', '--keyword=description',
  '--keyword=text', '--keyword=question', '--keyword=explanation',
]
catalogues = i18n.gettext(meson.project_name(), args: xgettext_args)[0]
alias_target('catalogues', catalogues)
locale_dir = meson.current_build_dir()

test('strings', find_program('check-strings'), args: xgettext_args,
  workdir: meson.project_source_root(), depends: example_strings, suite: 'data',
)
