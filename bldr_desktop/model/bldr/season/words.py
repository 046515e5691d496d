"""A season in the player's language. All of it is plain text."""

from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.goals import parse_goal
from bldr_desktop.career.season.code import season_code
from bldr_desktop.career.season.plan import Kit, Plan
from bldr_desktop.career.season.state import Boss, Contract, Earnings, Season, Terms
from bldr_desktop.model.bldr.goal_words import goal_text
from bldr_desktop.model.bldr.perk_words import perk_name, perk_text
from bldr_desktop.model.bldr.words import in_a_row, money_text, structure_name
from bldr_desktop.model.words.games import bot_level
from bldr_desktop.model.words.shipped import translated
from bldr_desktop.rivals import ladder
from bldr_desktop.rules.bldr.cards import Structure
from bldr_desktop.rules.bldr.game import BLDR
from bldr_desktop.rules.bldr.house_rules import read_house_rules
from bldr_desktop.rules.bldr.perks import Perk
from bldr_desktop.rules.bldr.perks.catalogue import PERKS

translate = QCoreApplication.translate


def coins_text(coins: int) -> str:
    return translate("Season", "%n coin(s)", "", coins)


def hats_text(hats: int) -> str:
    return translate("Season", "%n hard hat(s)", "", hats)


def tier_text(tier: int) -> str:
    return translate("Season", "Tier {number}").format(number=tier)


def building_name(building: str) -> str:
    return structure_name(Structure(building))


def level_text(rival: str) -> str:
    rivals = [each.id for each in ladder(BLDR.key)]
    text = translate("Bldr", "Level {number} of {count}")
    return text.format(number=rivals.index(rival) + 1, count=len(rivals))


def perk_line(perk: Perk) -> str:
    return f"{perk_name(perk)}: {perk_text(perk)}"


def perk_kind(perk: Perk, plan: Plan) -> str:
    """Its rarity, and whether it is used."""
    if perk.drawback:
        return translate("Season", "Drawback")
    rarity = {
        "common": translate("Season", "Common"),
        "uncommon": translate("Season", "Uncommon"),
        "rare": translate("Season", "Rare"),
    }.get(plan.rarities.get(perk.id, ""), translate("Season", "Bosses only"))
    return " · ".join((rarity, translate("Season", "Active"))) if perk.active else rarity


def boss_name(boss: Boss) -> str:
    return f"{bot_level(boss.rival)} · {translated(boss.terms.name)}"


def rule_text(terms: Terms) -> str:
    """A boss whose rule is a perk has no words of its own, so that they follow the perk's numbers."""
    if terms.line:
        return translated(terms.line)
    theirs = translate("Season", "Has the perk {perk}: “{sentence}”")
    lines = [perk_text(PERKS[perk]) for perk in terms.own_perks]
    lines += [
        theirs.format(perk=perk_name(perk), sentence=perk_text(PERKS[perk])) for perk in terms.rival_perks
    ]
    return " ".join(lines)


def prices_text(terms: Terms) -> str:
    prices = read_house_rules(terms.rules).prices
    return translate("Season", "Pieces cost {least} to {most}").format(least=min(prices), most=max(prices))


def bonus_text(contract: Contract) -> str:
    return goal_text(parse_goal(BLDR.key, contract.bonus))


def contract_text(contract: Contract) -> str:
    """All that its card shows, for a screen reader."""
    lines = [prices_text(contract.terms), translated(contract.terms.name), rule_text(contract.terms)]
    for rival, perks in zip(contract.rivals, contract.perks, strict=True):
        lines.append(in_a_row([bot_level(rival), level_text(rival), *map(perk_name, perks)]))
    if contract.bonus:
        pay = translate("Season", "Pays {coins}, and {bonus} more for the bonus goal: {goal}")
        lines.append(
            pay.format(coins=coins_text(contract.pay), bonus=contract.bonus_pay, goal=bonus_text(contract))
        )
    return "\n".join(filter(None, lines))


def kit_extras(kit: Kit, plan: Plan) -> str:
    slots = translate("Season", "room for %n perk(s)", "", plan.slots + kit.slots)
    return " · ".join((hats_text(plan.hats + kit.hats), coins_text(plan.coins + kit.coins), slots))


def earnings_text(earned: Earnings) -> str:
    """What a perk brought, or for a drawback what it cost."""
    amounts = (
        (earned.pieces, translate("Season", "%n piece(s)", "", abs(earned.pieces))),
        (earned.action_cards, translate("Season", "%n action card(s)", "", abs(earned.action_cards))),
        (earned.playing_cards, translate("Season", "%n playing card(s)", "", abs(earned.playing_cards))),
        (earned.millions, money_text(abs(earned.millions))),
        (earned.coins, coins_text(abs(earned.coins))),
    )
    gains = in_a_row(f"{'+' if amount > 0 else '−'}{text}" for amount, text in amounts if amount)
    times = translate("Season", "Worked %n time(s)", "", earned.times)
    return "\n".join(filter(None, (times, gains)))


def summary(season: Season, plan: Plan) -> str:
    kit = next((translated(kit.name) for kit in plan.kits if kit.id == season.kit), "")
    parts = (
        kit,
        tier_text(season.tier),
        translate("Season", "{won} of {total} contracts won").format(won=season.wins, total=season.stages),
        translate("Season", "%n coin(s) earned", "", season.takings),
        translate("Season", "assisted") if season.is_assisted else "",
    )
    return " · ".join(filter(None, parts))


def shared_season(season: Season, plan: Plan) -> str:
    games = "".join("■" if game.won else "□" for game in season.played)
    code = translate("Season", "Play it with the code {code}").format(code=season_code(season))
    return " · ".join(filter(None, (translate("Season", "BLDR season"), summary(season, plan), games, code)))
