"""How a challenge of Block Rush differs from the printed game, in whole sentences."""

from PySide6.QtCore import QCoreApplication

from bldr_desktop.career.challenge import Challenge
from bldr_desktop.model.career.challenge_words import head_start_line
from bldr_desktop.model.words.formats import listed

translate = QCoreApplication.translate


def rule_changes(challenge: Challenge) -> list[str]:
    sorts = {
        "grey": translate("RuleChanges", "Only grey cards are dealt."),
        "coloured": translate("RuleChanges", "Only coloured cards are dealt."),
        "blue": translate("RuleChanges", "Only cards from the blue stack are dealt."),
        "red": translate("RuleChanges", "Only cards from the red stack are dealt."),
        "small": translate("RuleChanges", "Only small buildings are dealt."),
        "big": translate("RuleChanges", "Only big buildings are dealt."),
        "tall": translate("RuleChanges", "Only tall buildings are dealt."),
        "wide": translate("RuleChanges", "Only wide buildings are dealt."),
    }
    variants = {
        "novice": translate("RuleChanges", "Every card scores one point."),
        "expert": translate("RuleChanges", "You may reject a card, which gives a rival a point."),
    }
    rules = challenge.rules
    lines = [sorts[sort] for sort in rules.get("only", ())]
    if rules.get("variant") in variants:
        lines.append(variants[rules["variant"]])
    if faces := rules.get("die_seconds"):
        seconds = listed([str(face) for face in sorted(set(faces))])
        lines.append(translate("RuleChanges", "The die shows {seconds} seconds.").format(seconds=seconds))
    for seat, share in enumerate(challenge.head_start):
        if points := share.get("points"):
            lines.append(
                head_start_line(challenge, seat, translate("RuleChanges", "%n point(s)", "", points))
            )
    return lines
