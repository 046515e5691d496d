from attrs import evolve
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bldr_desktop.career.season.shop import selling_price
from bldr_desktop.career.season.state import Phase
from bldr_desktop.views.bldr.season.shop import ShopScene
from bldr_desktop.views.bldr.season.tokens import InfoCard
from tests.career.season.playing import PLAN, after, on_to
from tests.views.bldr.season.seasons import FIVE, WON, in_the_shop, show
from tests.views.driving import activate, dialog, press, settle

LEFT = Qt.MouseButton.LeftButton


def lift(source, target):
    """The point of the target, as the source sees it."""
    point = source.mapFromGlobal(target.mapToGlobal(target.rect().center()))
    QTest.mousePress(source, LEFT)
    QTest.mouseMove(source, source.rect().center() + QPoint(0, 40))
    QTest.mouseMove(source, point)
    return point


def drag(source, target):
    QTest.mouseRelease(source, LEFT, pos=lift(source, target))
    settle()


def key(app, *keys):
    for each in keys:
        QTest.keyClick(app.window.windowHandle(), each)
        settle()


def test_a_perk_dragged_to_the_belt_is_bought_and_one_dragged_to_the_keeper_is_sold(app):
    screen = show(app, in_the_shop())
    scene = screen.scene
    drag(scene.cards[1], scene.belt.plate)
    assert (screen.run.season.perk_ids[-1], screen.run.season.coins, scene.belt.coins) == ("roundabout", 6, 6)
    drag(scene.belt.slots[1], scene.keeper)
    assert "roundabout" not in screen.run.season.perk_ids
    assert screen.run.season.coins == 6 + selling_price("roundabout", PLAN)
    assert dialog() is None


def test_a_drop_anywhere_else_and_a_click_on_a_card_cost_nothing(app):
    screen = show(app, season := in_the_shop())
    drag(screen.scene.cards[1], screen.scene.keeper)
    drag(screen.scene.belt.slots[0], screen.scene.cards[0])
    QTest.mouseClick(screen.scene.cards[1], LEFT)
    assert (screen.run.season, dialog()) == (season, None)


def test_escape_puts_a_dragged_perk_back_and_stays_in_the_shop(app):
    screen = show(app, season := in_the_shop())
    point = lift(screen.scene.cards[1], screen.scene.belt.plate)
    key(app, Qt.Key.Key_Escape)
    QTest.mouseRelease(screen.scene.cards[1], LEFT, pos=point)
    assert (app.window.top, screen.run.season) == (screen, season)


def test_the_keeper_says_how_many_coins_are_missing(app):
    screen = show(app, season := in_the_shop(coins=2))
    screen.scene.buy_buttons[0].click()
    assert (screen.scene.keeper.accessibleName(), screen.run.season) == ("You are 7 coins short.", season)


def test_buying_with_a_full_belt_asks_which_perk_to_sell(app):
    screen = show(app, season := in_the_shop(perks=FIVE))
    screen.scene.buy_buttons[0].click()
    assert screen.run.season == season
    menu = QApplication.activePopupWidget()
    for each in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(menu, each)
    assert screen.run.season.perk_ids == (*season.perk_ids[1:], "magnet")


def test_with_a_full_belt_a_drop_on_a_perk_trades_it_in_but_only_if_that_pays_the_price(app):
    refund = selling_price("twins", PLAN)
    screen = show(app, season := in_the_shop(perks=FIVE, coins=7 - refund))
    drag(screen.scene.cards[0], screen.scene.belt.slots[2])
    assert screen.run.season == season
    drag(screen.scene.cards[2], screen.scene.belt.slots[2])
    assert set(screen.run.season.perk_ids) ^ set(season.perk_ids) == {"twins", "surveyor"}
    assert screen.run.season.coins == 1


def test_the_keyboard_reads_buys_and_sells(app):
    screen = show(app, in_the_shop())
    key(app, Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert screen.run.season.perk_ids[-1] == "magnet"
    for _ in range(12):
        if not screen.scene.belt.slots[1].hasFocus():
            key(app, Qt.Key.Key_Tab)
    card = screen.findChild(InfoCard)
    assert (card.isVisible(), card.info.title) == (True, "Magnet")
    key(app, Qt.Key.Key_Return)
    press(dialog(), f"Sell for {selling_price('magnet', PLAN)} coins")
    assert "magnet" not in screen.run.season.perk_ids


def test_a_hard_hat_is_bought_once(app):
    screen = show(app, in_the_shop(hat_price=9))
    screen.scene.hat_button.click()
    assert (screen.run.season.hats, screen.run.season.coins) == (3, 1)
    assert not screen.scene.hat_button.isVisible()


def test_a_reward_traded_into_a_full_belt_leads_to_the_shop(app):
    season = evolve(on_to(Phase.REWARD, after(WON, WON, WON)), perks=FIVE)
    screen = show(app, season)
    activate(app.window)
    drag(screen.scene.cards[0], screen.scene.belt.slots[0])
    assert screen.run.season.perk_ids == (*season.perk_ids[1:], season.offers[0].perk)
    assert isinstance(screen.scene, ShopScene)
