"""The table on which a card is made: build something, and save it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bldr_desktop.model.block_rush.decks import words
from bldr_desktop.model.block_rush.decks.card_draft import CardDraft
from bldr_desktop.model.block_rush.decks.own_decks import OwnDecks
from bldr_desktop.model.block_rush.words import block_name
from bldr_desktop.rules.block_rush.cards import Card
from bldr_desktop.rules.block_rush.flaws import Flaw
from bldr_desktop.rules.block_rush.game import BLOCK_RUSH
from bldr_desktop.rules.block_rush.named_deck import NamedDeck
from bldr_desktop.views.block_rush.decks.card_dialog import SaveCardDialog
from bldr_desktop.views.block_rush.table.layout import TableLayout
from bldr_desktop.views.dialogs.unsaved_work import may_leave
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.widgets.screen import Screen, Services


class StudioScreen(Screen):
    saved = Signal(object)
    """Carries the deck that took a card."""

    game_key = BLOCK_RUSH.key
    shows_table = True

    def __init__(self, services: Services, deck: NamedDeck | None, original: Card | None = None) -> None:
        """With an `original`, that card is laid out to be changed."""
        super().__init__(services.presentation)
        self._store = OwnDecks(services.autosave)
        self._deck, self._original = deck, original
        self._kept = original
        """The card that was saved last."""
        self.draft = CardDraft(original, self)
        self.draft.changed.connect(self._show_state)
        self.draft.moved.connect(self._show_motion)
        self.draft.build.picked.connect(self._show_state)

    def caption(self) -> str:
        return words.studio_title()

    def set_paused(self, paused: bool) -> None:
        if paused:
            self.cancel_drag()

    def cancel_drag(self) -> None:
        self.draft.build.put_back()

    def unsaved_work(self) -> str:
        card = self.draft.current_card()
        if not self.draft.poses or self._is_kept:
            return ""
        return (
            self.tr("This card is not saved.")
            if card
            else self.tr("This build is not a card yet, and would be lost.")
        )

    def can_save_work(self) -> bool:
        return self.draft.card is not None and self.draft.collapse is None

    def save_work(self) -> bool:
        dialog = self._save_dialog()
        return dialog is not None and dialog.exec() == SaveCardDialog.DialogCode.Accepted

    def leave(self) -> None:
        self.draft.clock.stop()

    def _build(self) -> QWidget:
        page = QWidget()
        self.board = board = TableLayout(self.presentation, page)
        board.dial.hide()
        self.undo = board.command(self.tr("Undo"), "Ctrl+Z", self.draft.undo, "undo")
        self.save = board.command(self.tr("Save card"), "S", self._save, "check")
        board.buttons[self.save].setProperty("role", "primary")
        self.back = board.command(self.tr("All decks"), "L", self._go_back, "library")
        board.area.attach(self.draft.build)
        board.area.clicked_idle.connect(self.draft.end_replay)
        board.attention_lost.connect(self.cancel_drag)
        self._show_state()
        self._show_motion()
        return page

    @property
    def _is_kept(self) -> bool:
        card, kept = self.draft.card, self._kept
        if card is None or kept is None:
            return False
        return set((card.in_grey() if kept.grey else card).slots) == set(kept.slots)

    def _save(self) -> None:
        if self.draft.replaying:
            self.draft.end_replay()
        elif dialog := self._save_dialog():
            if self._original:
                dialog.saved.connect(lambda: self.back_requested.emit())
            dialog.open()

    def _save_dialog(self) -> SaveCardDialog | None:
        """`None` if the blocks make no card. The table then shows why."""
        if card := self.draft.finish():
            dialog = SaveCardDialog(self, self.presentation, self._store, card, self._deck, self._original)
            dialog.saved.connect(self._after_saving)
            return dialog
        if self.draft.flaw:
            self.board.object_to(words.flaw_text(self.draft.flaw))
        return None

    def _after_saving(self, card: Card, deck: NamedDeck) -> None:
        self._deck, self._kept = deck, card
        self.presentation.sounds.play(Sound.MATCH)
        self.saved.emit(deck)
        self._show_state()

    def _go_back(self) -> None:
        if may_leave(self):
            self.back_requested.emit()

    def _show_state(self) -> None:
        board, draft = self.board, self.draft
        card = self._kept if self._is_kept else draft.card
        board.stand.show_card(card, card.points if card else 0)
        board.area.set_open(not draft.replaying)
        just_saved = self._is_kept and not self._original and not draft.build.held
        board.area.set_cheering(just_saved)
        board.area.show_guides(draft.guides())
        for action in (board.turn, board.clear):
            board.set_available(action, not draft.replaying)
        board.set_available(self.undo, draft.can_undo)
        if draft.replaying:
            board.rename(self.save, self.tr("Change it"), "pencil")
        else:
            board.rename(self.save, self.tr("Save card"), "check")
        board.say(self._prompt(just_saved))

    def _prompt(self, just_saved: bool) -> str:
        if collapse := self.draft.collapse:
            text = (
                self.tr("Built block by block, it falls when this one goes on: {block}.")
                if collapse.exact
                else self.tr("With the blocks a little off, it falls when this one goes on: {block}.")
            )
            return text.format(block=block_name(self.draft.culprit))
        if just_saved and self._deck:
            return self.tr("Saved in {deck}. Build another!").format(deck=self._deck.name)
        if self.draft.flaw not in (None, Flaw.BLOCK_COUNT):
            return words.flaw_text(self.draft.flaw)
        return self.tr("Build anything with 3 to 10 blocks, and save it as a card.")

    def _show_motion(self) -> None:
        self.board.area.show_scene(self.draft.scene())
