"""The app's languages: whichever have a compiled translation among the shipped files."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from bldr_desktop.model.preferences import Preferences
from bldr_desktop.model.words.formats import use_language
from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.platform.typeface import in_place_of_typeface

ENGLISH = "en"
MODEL_TRANSLATED = ("de", "es", "fr", "ja", "pt_BR", "zh_CN")
_PREFIX = "bldr_desktop_"
# Qt names these after a country, such as "American English".
_OWN_NAMES = {"en": "English", "es": "Español", "pt_BR": "Português (Brasil)"}
# Chinese and Japanese draw the same characters differently, and Qt's fallback goes by the system's language.
_HAN_FONTS = {
    "ja": ("Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans"),
    "zh_CN": ("Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"),
}


def translation_file(code: str) -> Path:
    return shipped_path("translations", "compiled", f"{_PREFIX}{code}.qm")


def qt_translation_file(code: str) -> Path:
    return Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), f"qtbase_{code}.qm")


def available() -> list[str]:
    files = translation_file(ENGLISH).parent.glob(f"{_PREFIX}*.qm")
    return [ENGLISH, *sorted({file.stem.removeprefix(_PREFIX) for file in files} - {ENGLISH})]


def own_name(code: str) -> str:
    name = _OWN_NAMES.get(code) or QLocale(code).nativeLanguageName() or code
    return name[0].upper() + name[1:]


def best_match(wanted: list[str], codes: list[str]) -> str:
    """The first of the wanted languages that we have, for its own country if we can."""
    for tag in wanted:
        locale = QLocale(tag)
        written_alike = [
            code
            for code in codes
            if (QLocale(code).language(), QLocale(code).script()) == (locale.language(), locale.script())
        ]
        if written_alike:
            return locale.name() if locale.name() in written_alike else written_alike[0]
    return ENGLISH


class Translation(QTranslator):
    """Empty if its file is missing or damaged."""

    def __init__(self, file: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        # Given a path, Qt maps the file, and the app dies if a translator compiles over it.
        with suppress(OSError):
            self._content = file.read_bytes()
            self.load(self._content)


class Languages(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._translators: list[QTranslator] = []
        self._usual_font: QFont | None = None
        self.code = ""
        self._setting: str | None = None
        self._follow_setting()
        preferences.changed.connect(self._follow_setting)

    def close(self) -> None:
        while self._translators:
            translator = self._translators.pop()
            QCoreApplication.removeTranslator(translator)
            translator.deleteLater()
        use_language(ENGLISH)
        if self._usual_font is not None:
            _set_font(self._usual_font)
            self._usual_font = None

    def _follow_setting(self) -> None:
        setting = self._preferences.current.language
        if setting == self._setting:
            return
        self._setting, codes = setting, available()
        wanted = [setting.strip(), *QLocale.system().uiLanguages()]
        code = setting if setting in codes else best_match(wanted, codes)
        if code != self.code:
            self.code = code
            self._install(code)
            self.changed.emit()

    def _install(self, code: str) -> None:
        self.close()
        # The last one installed is asked first, so English gives the plurals that a translation lacks.
        files = [translation_file(ENGLISH)]
        if code != ENGLISH:
            files += [qt_translation_file(code), translation_file(code)]
        for file in files:
            translator = Translation(file, self)
            if not translator.isEmpty():
                QCoreApplication.installTranslator(translator)
            self._translators.append(translator)
        use_language(code)
        if QLocale(code).language() != QLocale.system().language():
            self._prefer_fonts(_HAN_FONTS.get(code, ()))

    def _prefer_fonts(self, wanted: Sequence[str]) -> None:
        if found := [family for family in wanted if QFontDatabase.hasFamily(family)]:
            self._usual_font = QApplication.font()
            # Not as a fallback: Qt would keep the first fallback through later changes of language.
            _set_font(in_place_of_typeface(self._usual_font, found))


def _set_font(font: QFont) -> None:
    QApplication.setFont(font)
    application = QApplication.instance()
    if isinstance(application, QApplication) and (sheet := application.styleSheet()):
        application.setStyleSheet(sheet)  # widgets under a style sheet keep their font until it is set again
