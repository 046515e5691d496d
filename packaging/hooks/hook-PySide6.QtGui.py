# Plug-ins are chosen here, before PyInstaller follows them to GTK, QML and the rest.
from contents import is_wanted_plug_in
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, _binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _binaries if is_wanted_plug_in(source)]
