import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QFileDialog

from bldr_desktop.match.seat_access import SeatAccess
from bldr_desktop.model.bldr.arrangement import CardArrangement
from bldr_desktop.storage.saves.save_file import write_save
from bldr_desktop.views.platform.leftover_input import LeftoverInputFilter
from bldr_desktop.views.platform.sounds import Sounds
from tests.views.driving import dialog, played_until, press
from tests.views.random_input.checks import check_saves
from tests.views.random_input.run import Run, run


@pytest.fixture(autouse=True)
def silence(qapp, monkeypatch):
    monkeypatch.setattr(Sounds, "play", lambda *_: None)


@pytest.mark.parametrize("seed", [0, 2, 4, 6, 8])
def test_random_input_breaks_nothing(seed, scratch_home):
    faults, screens = run(scratch_home, seed, 500)
    assert faults == []
    assert screens.total() == 500


def test_a_lost_card_would_be_noticed(scratch_home, monkeypatch):
    follow = CardArrangement.follow
    monkeypatch.setattr(
        CardArrangement, "follow", lambda self, owner, cards, rules: follow(self, owner, cards[1:], rules)
    )
    faults, _ = run(scratch_home, 2, 250)
    assert "cards are lost" in "".join(faults)


def test_input_that_was_meant_for_the_last_screen_would_be_noticed(scratch_home, monkeypatch):
    monkeypatch.setattr(LeftoverInputFilter, "eventFilter", lambda *_: False)
    faults, _ = run(scratch_home, 2, 250)
    assert " reached a " in "".join(faults)


def test_a_bots_hand_among_the_open_ones_would_be_noticed(scratch_home, monkeypatch):
    monkeypatch.setattr(
        SeatAccess, "open_seats", property(lambda self: range(len(self.match.record.players)))
    )
    faults, _ = run(scratch_home, 7, 250)
    assert "a hidden hand lies face up" in "".join(faults)


def test_a_claimed_seat_which_only_the_record_holds_is_no_fault_of_the_save(app, tmp_path):
    write_save(
        tmp_path / "mailed.bldr", played_until(lambda match: len(match.moves) > 5 and match.to_move == 0)
    )
    app.navigator.open_save(tmp_path / "mailed.bldr")
    press(dialog(), "Ada")
    assert app.navigator.game_screen.session.players[0].profile == app.services.profiles.current.id
    check_saves(app)


def test_no_input_is_sent_while_a_real_file_dialog_is_open(app, tmp_path):
    # Qt would note the dialog's folder in the user's own settings.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    files = QFileDialog(app.window, directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    files.open()
    this = Run(app, seed=0, events=1)
    this.step()
    files.reject()
    assert "a file dialog has no stand-in" in "".join(this.faults)
    assert this.player.acts_begun == 0
