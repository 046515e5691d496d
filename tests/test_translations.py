import ast
import re
from functools import cache
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QObject, QTranslator

from bldr_desktop.views.platform.languages import MODEL_TRANSLATED, Languages
from tools.translations.__main__ import main
from tools.translations.catalogue import ENGLISH, Catalogue, Key, read_messages, read_origin
from tools.translations.checks import faults

PROJECT = Catalogue.of_project()
SOURCE = """
class Tray(QObject):
    def words(self, count):
        return self.tr("Hello, {name}!"), self.tr("%n card(s)", "", count), self.tr("&Quit")
"""
BOOK = ('**Run:** "three" in a row…',)
GERMAN = {
    "Hello, {name}!": ["Hallo, {name}!"],
    "%n card(s)": ["%n Karte", "%n Karten"],
    "&Quit": ["&Beenden"],
    BOOK[0]: ["**Reihe:** drei nacheinander"],
}


def fill(catalogue, code, translations):
    tree = ElementTree.parse(catalogue.source_file(code))
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        for form, text in zip([*translation] or [translation], translations[message[0].text], strict=True):
            form.text = text
    tree.write(catalogue.source_file(code), encoding="utf-8")


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="module")
def tiny_files(tmp_path_factory):
    root = tmp_path_factory.mktemp("tiny")
    (root / "tray.py").write_text(SOURCE)
    catalogue = Catalogue(root / "translations", root, BOOK)
    catalogue.update(["de"])
    fill(catalogue, "de", GERMAN)
    fill(catalogue, "en", {"%n card(s)": ["%n card", "%n cards"]})
    catalogue.update()
    return {file.relative_to(root): file.read_bytes() for file in root.rglob("*.*")}


@pytest.fixture
def tiny(tiny_files, tmp_path):
    """A project of four strings, fully translated into German."""
    root = tmp_path / "遊び é"
    for name, content in tiny_files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return Catalogue(root / "translations", root, BOOK)


def test_the_shipped_translations_are_complete_and_up_to_date():
    assert faults(PROJECT) == []


@pytest.mark.parametrize("code", MODEL_TRANSLATED)
def test_a_model_translation_says_so(code):
    assert "Model-translated" in read_origin(PROJECT.source_file(code))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Hallo, {name}!", " ", "empty"),
        ("%n Karten", "", "empty"),
        ("<translation>Hallo", '<translation type="unfinished">Hallo', "marked unfinished"),
        ("Hallo, {name}", "Hallo, {Name}", "{placeholders} differ"),
        ("Hallo, {name}", "Hallo", "{placeholders} differ"),
        ("Hallo, {name}", "Hallo, {name} {", "{placeholders} differ"),
        ("Hallo, {name}", "Hallo, {name:d}", "{placeholders} differ"),
        ("%n Karten", "Karten", "%n differ"),
        ("%n Karten", "%n Karte(s)", 'still has "(s)"'),
        ("**Reihe:**", "**Reihe:*", "Markdown marks differ"),
        ("nacheinander", "![](cards/7)", "pictures differ"),
        ("nacheinander", "&lt;br&gt;", "HTML tags differ"),
        ("&amp;Beenden", "Beenden", "accelerators differ"),
        ("<numerusform>%n Karten</numerusform>", "", "needs 2 plural forms, not 1"),
    ],
)
def test_a_faulty_translation_is_named(tiny, old, new, fault):
    edit(tiny.source_file("de"), old, new)
    tiny.compiled_file("de").write_bytes(tiny.compile("de"))
    (found,) = faults(tiny)
    assert found.startswith("bldr_desktop_de.ts: ")
    assert fault in found


def test_a_changed_source_fails_until_it_is_updated_and_translated(tiny, capsys):
    edit(tiny.package / "tray.py", "&Quit", "&Leave")
    assert main(["check"], tiny) == 1
    assert re.search("'&Leave': missing.*\n.*'&Quit': no longer in the source", capsys.readouterr().err)
    assert main(["update"], tiny) == 0
    assert faults(tiny) == ["bldr_desktop_de.ts: Tray: '&Leave': empty"]
    assert not re.search("Quit|<location", tiny.source_file("de").read_text(encoding="utf-8"))


def test_a_new_line_of_a_rule_book_is_missed(tiny):
    (found,) = faults(Catalogue(tiny.folder, tiny.package, (*BOOK, "Winning")))
    assert "RuleBook: 'Winning': missing" in found


def test_compiled_files_that_are_stale_lost_or_left_over_fail_until_updated(tiny):
    edit(tiny.source_file("de"), "Hallo", "Servus")
    tiny.compiled_file("en").rename(tiny.compiled_file("it"))
    assert [fault.split(";")[0] for fault in faults(tiny)] == [
        "bldr_desktop_de.qm: stale",
        "bldr_desktop_en.qm: stale",
        "bldr_desktop_it.qm: has no .ts file",
    ]
    tiny.update()
    assert main(["check"], tiny) == 0


def test_a_new_language_gets_every_string_and_its_own_number_of_plural_forms(tiny):
    assert main(["update", "pl"], tiny) == 0
    messages = read_messages(tiny.source_file("pl"))
    assert {key.source for key in messages} == set(GERMAN)
    assert len(messages[Key("Tray", "%n card(s)", is_plural=True)].forms) == 3


def test_an_update_keeps_the_note_on_who_translated(tiny):
    edit(tiny.source_file("de"), '"en">', '"en"><extra-origin>Tom &amp; Jo</extra-origin>')
    tiny.update()
    assert read_origin(tiny.source_file("de")) == "Tom & Jo"


@pytest.mark.parametrize("code", ["german", "../de", "xx", "pt-br"])
def test_a_bad_language_code_is_refused(tiny, capsys, code):
    assert main(["update", code], tiny) == 1
    assert "not a language code" in capsys.readouterr().err
    assert tiny.codes() == ["de", "en"]


@pytest.mark.parametrize("command", ["check", "update"])
def test_a_broken_file_is_named_and_left_alone(tiny, capsys, command):
    edit(tiny.source_file("de"), "Hallo", "Tom & Jo")
    assert main([command], tiny) == 1
    assert re.match(r"bldr_desktop_de.ts: .* line \d+", capsys.readouterr().err)
    assert "Tom & Jo" in tiny.source_file("de").read_text(encoding="utf-8")


@cache
def source_trees():
    return [ast.parse(file.read_bytes()) for file in PROJECT.package.rglob("*.py")]


def lookups(node, owner=None):
    """The key that each call below the node asks Qt for, or the call's text if that cannot be told."""
    if isinstance(node, ast.ClassDef):
        owner = node.name
    if isinstance(node, ast.Call):
        callee = ast.unparse(node.func)
        is_tr = callee.rpartition(".")[2] == "tr"
        if is_tr or re.fullmatch(r"(Q\w*Application\.)?translate|QT_TRANSLATE_NOOP", callee):
            arguments = [ast.Constant(owner)] * is_tr + node.args
            words = [getattr(argument, "value", None) for argument in arguments[:3]]
            is_plain = all(isinstance(word, str) for word in words) and not node.keywords
            if is_plain and (not is_tr or callee == "self.tr"):
                yield Key(*words, is_plural=len(arguments) > 3)
            else:
                yield ast.unparse(node)
    for child in ast.iter_child_nodes(node):
        yield from lookups(child, owner)


def test_a_plural_is_found_whatever_gives_its_count(tiny):
    (tiny.package / "more.py").write_text(
        'translate("More", "%n coin(s)", "", coins)\n'
        'QCoreApplication.translate("More", "Tom’s %n \\"lot(s)\\"", "", len(lots)).upper()\n',
        encoding="utf-8",
    )
    found = {key for key in tiny.blanks()["de"] if key.context == "More"}
    assert found == {Key("More", text, is_plural=True) for text in ("%n coin(s)", 'Tom’s %n "lot(s)"')}


def test_every_lookup_in_the_source_is_extracted_under_its_own_context():
    asked = {key for tree in source_trees() for key in lookups(tree)}
    books = {Key("RuleBook", string) for string in PROJECT.book_strings}
    data = {Key("Shipped", string) for string in PROJECT.data_strings}
    extracted = set(PROJECT.blanks()["de"])
    assert extracted - asked == books | data
    # These two look up what is marked elsewhere: the names of cards, and the rule books.
    assert asked - extracted == {
        "QCoreApplication.translate('BuildingCard', str(english))",
        "QCoreApplication.translate(CONTEXT, passage.text)",
    }
    assert [key for key in extracted if key.is_plural != ("%n" in key.source)] == []


def test_a_subclass_finds_the_strings_of_its_base_class(qapp, tiny):
    class Tray(QObject):
        pass

    class WideTray(Tray):
        pass

    translator = QTranslator()
    assert translator.load(str(tiny.compiled_file("de")))
    qapp.installTranslator(translator)
    words = WideTray().tr("&Quit")
    qapp.removeTranslator(translator)
    assert words == "&Beenden"


def test_no_class_with_subclasses_asks_self_tr_for_a_plural():
    """PySide takes "2 card(s)" for the subclass's own translation, and never asks the base class."""
    nodes = (node for tree in source_trees() for node in ast.walk(tree))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    bases = {re.sub(r".*\.|\[.*", "", ast.unparse(base)) for node in classes for base in node.bases}
    keys = (key for node in classes if node.name in bases for key in lookups(node))
    assert [key for key in keys if key.is_plural and key.context in bases] == []


@pytest.mark.parametrize("code", PROJECT.codes())
def test_the_app_finds_every_translation(preferences, code):
    preferences.change(language=code)
    languages = Languages(preferences)
    try:
        for key, (forms, _) in read_messages(PROJECT.source_file(code)).items():
            for count in (0, 1, 2) if key.is_plural else (-1,):
                shown = QCoreApplication.translate(key.context, key.source, key.disambiguation, count)
                assert shown in [form.replace("%n", str(count)) for form in forms]
    finally:
        languages.close()


@pytest.mark.parametrize("code", sorted(set(PROJECT.codes()) - {ENGLISH}))
def test_accelerators_are_unique(code):
    """Among those that are live together: the menu bar, one menu, or one dialog."""
    messages = read_messages(PROJECT.source_file(code))
    tree = ast.parse((PROJECT.package / "views" / "window" / "menus.py").read_bytes())
    groups = [set(lookups(node, "Menus")) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for context in {key.context for key in messages} - {"Menus"}:
        groups.append({key for key in messages if key.context == context})
    for group in groups:
        texts = [messages[key].forms[0] for key in group if "&" in key.source]
        letters = [text.partition("&")[2][:1].lower() for text in texts]
        assert len(set(letters)) == len(letters), texts
