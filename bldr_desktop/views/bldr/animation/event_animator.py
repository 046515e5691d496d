"""Turns a move's events into motion and sound."""

from collections.abc import Sequence

from attrs import evolve
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF

from bldr_desktop.model.bldr import words
from bldr_desktop.model.bldr.assists.switches import Assist
from bldr_desktop.model.bldr.card_list import HandCard
from bldr_desktop.model.bldr.table_model import TableModel
from bldr_desktop.model.play.game_source import Frame
from bldr_desktop.rules.bldr import events
from bldr_desktop.rules.bldr.cards import POLICE_TO_STOP, Card, Cards, Deck
from bldr_desktop.rules.bldr.events import Event
from bldr_desktop.rules.bldr.moves import Buy
from bldr_desktop.views.bldr.animation.sprites import Script, Sprite
from bldr_desktop.views.bldr.board import Board
from bldr_desktop.views.bldr.panels.rival_panel import RivalPanel
from bldr_desktop.views.bldr.table.geometry import CARD_SHAPE, card_row, card_size, centred
from bldr_desktop.views.bldr.table.painter import TablePainter, site_square
from bldr_desktop.views.bldr.table.placement import Placement
from bldr_desktop.views.platform.sounds import Sound
from bldr_desktop.views.style.theme import Timing

GLANCE_MS = 70
"""All that a quick bot's draw, or the end of its turn, holds the game up for."""


class EventAnimator:
    """Builds a `Script` event by event; `now` is its length so far, in milliseconds."""

    def __init__(
        self,
        model: TableModel,
        paint: TablePainter,
        board: Board,
        frame: Frame,
        spent: Sequence[tuple[HandCard, Placement]],
        tempo: float,
    ) -> None:
        """`spent` says where the near seat's played cards lay. A `tempo` of 0 moves nothing."""
        self._model, self._paint, self._board, self._spent, self._tempo = model, paint, board, spent, tempo
        self.script = Script()
        self.now = 0
        self._is_quick = model.is_on(Assist.QUICK_BOTS) and frame.view.winner is None
        self._understood = 0
        """When a watcher has seen what the move was. With quick turns, the game goes on from then."""

    def ms(self, milliseconds: float) -> int:
        return round(self._paint.presentation.duration(round(milliseconds)) * self._tempo)

    def act_out(self, happened: Sequence[Event]) -> None:
        for event in happened:
            self._act(event)
        if not self._model.is_own_move and happened:
            self._understood = max(self._understood, self.ms(GLANCE_MS))
        self.script.length = max(self.now, self._understood) if self._is_quick else self.now
        self.script.wait = self._understood if self._is_quick else self.now
        if self._model.is_own_move:
            self.script.wait = self.now
        self.script.reveal = self.script.wait

    def deal(self) -> None:
        view = self._model.view
        self._sound(Sound.DEAL)
        for seat, holds in enumerate(view.seats):
            self.now = 0
            self._draw(seat, Deck.PLAYING, holds.playing_count)
        for drawn in view.opening:
            self._turn_up(drawn)
        self.script.length = self.script.wait = self.now

    def _turn_up(self, drawn: Sequence[tuple[int, Card]]) -> None:
        """The draw for who starts: a card over each structure, of which the highest then grows."""
        pile, highest = evolve(self._pile_pose(Deck.PLAYING), face=-1), max(card for _, card in drawn)
        start, shown = self.now, self.now + self.ms(Timing.FLIGHT)
        judged = shown + self.ms(Timing.SHOW)
        self.now = judged + self.ms(Timing.FLIGHT)
        for seat, card in drawn:
            up = Placement.of(centred(self._site(seat).center(), card_size(self._paint.px(62))))
            zoom = 1.3 if card == highest else 0.8
            last = evolve(up, width=up.width * zoom, height=up.height * zoom, opacity=float(card == highest))
            keys = ((start, pile), (shown, up), (judged, up), (self.now, last))
            self.script.sprites.append(Sprite(f"cards/{card}", keys, "cards/back-playing"))

    def _act(self, event: Event) -> None:
        names = self._model.names
        match event:
            case events.Drew(seat, deck, count):
                self._sound(Sound.DRAW)
                self._draw(seat, deck, count)
                if deck is Deck.PLAYING and self._model.is_deciding and self._model.is_on(Assist.AUTO_DRAW):
                    self._sound(Sound.TURN)
            case events.Reshuffled(deck):
                self._sound(Sound.SHUFFLE)
                self._fly_backs(deck, 5, self._discard_pose(deck), self._pile_pose(deck))
            case events.Exchanged(seat, cards, reading):
                self._sound(Sound.EXCHANGE)
                self._play_cards(seat, cards, words.reading_text(reading))
            case events.Built(seat, piece, money):
                if money:
                    self._sound(Sound.COINS)
                    self._play_cards(seat, money, words.move_text(Buy(piece, money), names))
                self._lower_piece(seat, piece)
            case events.Attacked(seat, attack):
                self._sound(Sound.DROP)
                self._play_cards(seat, (attack.card,), words.move_text(attack, names))
            case events.Blocked(seat, attack):
                self._sound(Sound.POLICE)
                self._police_arrive(seat)
                self._play_cards(seat, (Card.POLICE,) * POLICE_TO_STOP[attack.card], "")
            case events.Robbed(thief, victim, count):
                self._sound(Sound.ROB)
                self._rob(thief, victim, count)
            case events.Wrecked(owner, piece):
                self._wreck(owner, piece)
            case events.Discarded(seat, card):
                self._sound(Sound.DROP)
                self._play_cards(seat, (card,), "")
            case events.TurnBegan(seat) if (
                self._model.source.players[seat].played_by is None and self._model.autopilot.move is None
            ):
                self._sound(Sound.TURN)

    def _sound(self, sound: Sound) -> None:
        self.script.sounds.append((self.now, sound))

    def _add(
        self, picture: str, *keys: tuple[int, Placement], easing: QEasingCurve.Type | None = None
    ) -> None:
        sprite = Sprite(picture, keys)
        self.script.sprites.append(sprite if easing is None else evolve(sprite, easing=easing))

    def _pile_pose(self, deck: Deck) -> Placement:
        pile = self._board.draw_piles[deck]
        return Placement.of(self._board.on_table(pile, pile.card_rect()))

    def _discard_pose(self, deck: Deck) -> Placement:
        pile = self._board.discards[deck]
        return Placement.of(self._board.on_table(pile, pile.card_rect()))

    def _hand_pose(self, seat: int, deck: Deck) -> Placement:
        panel = self._board.panel_of(seat)
        if isinstance(panel, RivalPanel):
            centre = self._board.on_table(panel, panel.hand_rect(deck)).center()
            return Placement.of(centred(centre, card_size(self._paint.px(26))))
        tray = self._board.trays[deck]
        return Placement.of(self._board.on_table(tray, tray.slots(1)[0]))

    def _site(self, seat: int) -> QRectF:
        panel = self._board.panel_of(seat)
        return self._board.on_table(panel, site_square(panel.site_rect()))

    def _hand_over_to(self, seat: int, deck: Deck, count: int, origin: Placement) -> None:
        self._fly_backs(deck, count, origin, self._hand_pose(seat, deck))

    def _draw(self, seat: int, deck: Deck, count: int) -> None:
        dropped_at = self._board.draw_piles[deck].pull.dropped_at
        self._hand_over_to(
            seat, deck, count, Placement.of(dropped_at) if dropped_at else self._pile_pose(deck)
        )

    def _fly_backs(self, deck: Deck, count: int, origin: Placement, goal: Placement) -> None:
        for order in range(count):
            start = self.now + self.ms(Timing.STAGGER * order)
            self._add(f"cards/back-{deck}", (start, origin), (start + self.ms(Timing.FLIGHT), goal))
        self.now += self.ms(Timing.FLIGHT + Timing.STAGGER * count)

    def _play_cards(self, seat: int, cards: Cards, caption: str) -> None:
        """Your own go straight to the discards; anyone else's are first laid out for all to see."""
        deck, flight = cards[0].deck, self.ms(Timing.FLIGHT)
        discard, back = self._discard_pose(deck), f"cards/back-{deck}"
        if self._model.is_own_move and self._spent:
            routes = [(held.card, [(0, pose), (self.now, pose)]) for held, pose in self._spent]
        else:
            origin = evolve(self._hand_pose(seat, deck), face=-1)
            shown = self.now + (self.ms(Timing.SLIDE) if self._is_quick else flight)
            until = self._understood = shown + self.ms(Timing.SHOW * (1 if caption else 0.4))
            slots = self._showcase(len(cards), caption, shown, until)
            routes = [
                (card, [(self.now, origin), (shown, slot), (until, slot)])
                for card, slot in zip(cards, slots, strict=True)
            ]
            self.now = until
        for order, (card, keys) in enumerate(routes):
            keys.append((self.now + flight + self.ms(Timing.STAGGER * order / 2), discard))
            self.script.sprites.append(Sprite(f"cards/{card}", tuple(keys), back))
        self.now += flight

    def _showcase(self, count: int, caption: str, shown: int, until: int) -> list[Placement]:
        px, zones = self._paint.px, QRectF(self._paint.geometry.stage)
        plate = centred(zones.center(), QSizeF(px(max(280, 72 * count + 30)), px(156)))
        if caption:
            clear, solid = Placement.of(plate, opacity=0), Placement.of(plate)
            keys = ((self.now, clear), (shown, solid), (until, solid), (until + self.ms(Timing.NUDGE), clear))
            self.script.sprites.append(Sprite("", keys, caption=caption))
        area = plate.adjusted(px(12), px(42), -px(12), -px(12))
        return [Placement.of(slot) for slot in card_row(area, count, area.height() / CARD_SHAPE)]

    def _piece_picture(self, seat: int, piece: int) -> str:
        return f"structures/{self._model.view.setup.structures[seat]}-{piece}"

    def _dust(self, seat: int, height: float) -> None:
        site = self._site(seat)
        puff = Placement(site.center().x(), height, site.width() * 0.4, site.width() * 0.24, opacity=0.9)
        cloud = evolve(puff, width=puff.width * 2.4, height=puff.height * 2.4, opacity=0)
        end = self.now + self.ms(Timing.SHOW * 0.7)
        self._add("effects/dust", (self.now, puff), (end, cloud), easing=QEasingCurve.Type.OutQuad)
        self.now = end

    def _piece_height(self, seat: int, piece: int) -> float:
        panel = self._board.panel_of(seat)
        return self._board.on_table(panel).top() + panel.piece_height(piece)

    def _lower_piece(self, seat: int, piece: int) -> None:
        landed = Placement.of(self._site(seat))
        above, end = (
            evolve(landed, y=landed.y - landed.height * 0.5, opacity=0),
            self.now + self.ms(Timing.FLIGHT),
        )
        self._add(
            self._piece_picture(seat, piece),
            (self.now, above),
            (end, landed),
            easing=QEasingCurve.Type.InQuad,
        )
        self.now = end
        self._sound(Sound.BUILD)
        self._dust(seat, self._piece_height(seat, piece) + landed.height * 0.1)

    def _wreck(self, seat: int, piece: int) -> None:
        site, swing = self._site(seat), self.ms(Timing.SCENE * 0.45)
        standing, hit = Placement.of(site), self.now + swing
        fallen = evolve(
            standing,
            x=standing.x - site.width() * 0.3,
            y=standing.y + site.height() * 0.4,
            angle=-40,
            opacity=0,
        )
        keys = ((0, standing), (hit, standing), (hit + swing, fallen))
        self._add(self._piece_picture(seat, piece), *keys, easing=QEasingCurve.Type.InQuad)
        chain, height = site.height() * 1.3, self._piece_height(seat, piece)
        hanging = Placement(site.center().x() + site.width() * 0.2, height - chain * 0.88, chain / 4, chain)
        keys = (
            (self.now, evolve(hanging, angle=-60)),
            (hit, hanging),
            (hit + swing, evolve(hanging, angle=14, opacity=0)),
        )
        self.script.sprites.append(Sprite("effects/ball", keys, easing=QEasingCurve.Type.InQuad, hangs=True))
        self.now = self._understood = hit
        self._sound(Sound.WRECK)
        self._dust(seat, height)
        self.now = max(self.now, hit + swing)

    def _police_arrive(self, seat: int) -> None:
        site, px, third = self._site(seat), self._paint.px, self.ms(Timing.SCENE / 3)
        parked = Placement(site.center().x(), site.bottom() - px(30), px(130), px(65))
        away = [evolve(parked, x=parked.x + px(shift), opacity=0) for shift in (-200, 200)]
        start = self.now
        keys = (
            (start, away[0]),
            (start + third, parked),
            (start + 2 * third, parked),
            (start + 3 * third, away[1]),
        )
        self._add("effects/police-car", *keys)

    def _rob(self, thief: int, victim: int, count: int) -> None:
        side, walk = self._paint.px(84), self.ms(Timing.SCENE * 0.8)
        origin, goal = self._hand_pose(victim, Deck.ACTION), self._hand_pose(thief, Deck.ACTION)
        there = Placement.of(centred(origin.centre + QPointF(0, -side / 5), QSizeF(side, side)))
        home = evolve(there, x=goal.x, y=goal.y)
        start, grab = self.now, self.now + walk // 3
        keys = ((start, evolve(there, opacity=0)), (grab, there), (start + walk, home))
        gone = (start + walk + self.ms(Timing.NUDGE), evolve(home, opacity=0))
        self.script.sprites.append(Sprite("effects/robber", (*keys, gone), mirrored=home.x < there.x))
        self.now = self._understood = grab + walk // 6
        self._hand_over_to(thief, Deck.ACTION, count, origin)
        self.now = max(self.now, start + walk + self.ms(Timing.NUDGE))
