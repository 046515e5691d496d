"""A whole third game in one file: players add 1 or 2 to a count, and whoever reaches the target wins."""

from attrs import asdict, evolve, frozen
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QVBoxLayout

from bldr_desktop.registry import GameEntry, RulesFlag
from bldr_desktop.rules.game import Undo
from bldr_desktop.views.game_ui import GameUi
from bldr_desktop.views.options_form import OptionsForm
from bldr_desktop.views.table import TableView

ENTRY = GameEntry("Count", RulesFlag("count", "N", ""), lambda: RULES)
RATINGS = {"easy": 800, "normal": 1000, "expert": 1200}


@frozen
class Count:
    game_key = "count"

    target: int
    added: tuple[int, int] = (0, 0)
    turns: int = 0


class CountRules:
    key, rules_version, seat_counts, has_secrets, progress_unit = "count", 1, range(2, 3), False, "steps"
    parse_move = int

    def setup(self, players, options):
        return {"target": options.get("target", 8)}

    def start(self, setup, seed):
        return Count(setup["target"])

    def apply(self, state, move):
        added = tuple(count + move * (seat == self.turn(state)) for seat, count in enumerate(state.added))
        return evolve(state, added=added, turns=state.turns + 1), (move,)

    def turn(self, state):
        return state.turns % 2

    def winners(self, state):
        return (1 - self.turn(state),) if sum(state.added) >= state.target else ()

    def restore(self, setup, seed, snapshot):
        return Count(setup["target"], tuple(snapshot["added"]), snapshot["turns"])

    to_move = turn
    snapshot = staticmethod(asdict)
    seat_count = staticmethod(lambda state: 2)
    legal_moves = staticmethod(lambda state: (1, 2))
    round = staticmethod(lambda state: state.turns // 2 + 1)
    progress = staticmethod(lambda state: state.added)
    view = open_view = staticmethod(lambda state, seat: state)
    events_for = staticmethod(lambda events, seat: tuple(events))
    undo_kind = staticmethod(lambda state, move: Undo.ASSISTED)
    feats = staticmethod(lambda states, moves: (None, None))
    help_options = staticmethod(lambda levels: {})
    is_plainly_forced = staticmethod(lambda state: False)
    best_key = staticmethod(lambda setup: None)
    rules_key = staticmethod(lambda setup: "")


RULES = CountRules()


class AddsOne:
    def choose(self, view):
        return 1


def create(name, seed):
    return AddsOne()


class CountOptions(OptionsForm):
    def options(self):
        return {"target": 8}


class CountTable(TableView):
    def __init__(self, source):
        super().__init__()
        self.source = source
        add = QPushButton("Add two")
        add.clicked.connect(lambda: source.play(2, source.frame))
        QVBoxLayout(self).addWidget(add)
        source.frame_ready.connect(self._show)
        self._show()

    def _show(self):
        QTimer.singleShot(0, self, self.source.frame_shown)


class CountUi(GameUi):
    key, cover = "count", "icon"

    def blurb(self):
        return "Count to eight."

    def options_form(self, *_):
        return CountOptions()

    def table(self, source, presentation):
        return CountTable(source)

    def paint_thumbnail(self, painter, rect, view, *_):
        painter.drawText(rect, str(sum(view.added)))

    paint_result = paint_thumbnail

    def standing(self, progress):
        return f"{progress} steps"

    def feat_title(self):
        return "Best step"

    def keys(self):
        return []
