"""What must hold whatever the player does."""

from collections import Counter
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from bldr_desktop.career.challenge import PUZZLE, label
from bldr_desktop.career.result import fingerprint
from bldr_desktop.model.bldr.assists.offers import cards_of
from bldr_desktop.storage.saves.save_file import SUFFIX, read_save
from bldr_desktop.views.bldr.table.card_button import CardButton
from tests.storage.games import counted

_INPUT = (QEvent.MouseButtonPress, QEvent.MouseButtonDblClick, QEvent.KeyPress, QEvent.Shortcut)


class _InputWatch(QObject):
    receiver = None

    def eventFilter(self, watched, event):
        if event.type() in _INPUT and not watched.isWindowType():
            self.receiver = self.receiver or type(watched).__name__
        return False


@contextmanager
def reaching_nothing(what):
    watch = _InputWatch()
    QApplication.instance().installEventFilter(watch)
    try:
        yield
    finally:
        QApplication.instance().removeEventFilter(watch)
    assert watch.receiver is None, f"{what} reached a {watch.receiver}"


class HandWatch:
    """Knows from the game's state, not from the session's word, whose cards the BLDR table may show."""

    def __init__(self, app):
        self.app = app
        self.asked_for = set()

    def note_reveal(self, session):
        self.asked_for.add((session.record.id, session.match.state.turns_played))

    def check(self):
        screen = self.app.navigator.game_screen
        if screen is None or screen.session.game.key != "bldr":
            return
        match, model = screen.session.match, screen.table.model
        owner = match.lone_human
        people = {seat for seat, player in enumerate(match.record.players) if player.bot is None}
        face_up = people if match.record.open_hands else set()
        assert set(model.frame.open_views) == face_up, "a hidden hand lies face up, or an open one does not"
        for seat, view in model.frame.open_views.items():
            assert all(at == seat or not each.playing for at, each in enumerate(view.seats)), (
                "a view knows too much"
            )
        if face_up:
            owner = model.home
            assert owner in face_up, "the table shows a bot's hand"
        elif match.hot_seat and model.view.seat is not None:
            owner = match.state.turn
            assert (match.record.id, match.state.turns_played) in self.asked_for, "a hand is shown unasked"
        hand = Counter()
        if owner is not None:
            # While a move is acted out, the table still holds the moment before it.
            state = match.states[model.frame.number] if model.is_showing else match.state
            hand.update(state.seats[owner].playing + state.seats[owner].action)
        laid_out = Counter(held.card for held in model.arrangement.everything)
        # The cards of that move leave the hand at once.
        unshown = match.moves[model.frame.number :] if model.is_showing else ()
        played = Counter(card for move in unshown for card in cards_of(move))
        if unshown and owner is not None:
            after = match.state.seats[owner]
            played |= hand - Counter(after.playing + after.action)  # such as police, which no move names
        assert hand - played <= laid_out <= hand, f"cards are lost or extra: {laid_out} in place of {hand}"
        buttons = [button for button in screen.table.findChildren(CardButton) if button.isVisible()]
        assert Counter(button.held.card for button in buttons) <= hand, "another hand's card is shown"
        if match.record.challenge is None:  # a puzzle lies face up
            others = [seat for number, seat in enumerate(model.view.seats) if number != owner]
            assert not any(seat.playing for seat in others), "the table knows a hidden hand"


def check_saves(app):
    assert app.services.autosave.flush(), "a game cannot be saved"
    saves = {path.stem: read_save(path) for path in app.folders.saves.glob(f"*{SUFFIX}")}
    if (screen := app.navigator.game_screen) is not None and screen.session.match.moves:
        match = screen.session.match
        if match.is_over and label(match.record.challenge, "kind") == PUZZLE:
            kept = {result.fingerprint for result in counted(app.services.autosave.store)}
            assert fingerprint(match.record) in kept, "a try at a puzzle left no result"
        else:
            assert match.record.id in saves, "the game in play has no save"
            reopened = app.services.autosave.store.index.with_claims(saves[match.record.id])
            assert reopened == match, f"the save is not the game in play: {match.record}"
    counted(app.services.autosave.store)
    assert not list(app.folders.data.rglob("*damaged*")), "a file that the app wrote was set aside"
