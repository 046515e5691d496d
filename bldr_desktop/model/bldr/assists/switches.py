"""The chores that the table does for the player, each of which is a setting."""

from enum import StrEnum

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


class Assist(StrEnum):
    """The values are keys in users' settings."""

    AUTO_DRAW = "bldr_auto_draw"
    AUTO_PASS = "bldr_auto_pass"
    HOLD = "bldr_hold"
    QUICK_BOTS = "bldr_quick_bots"
    OFFERS = "bldr_offers"
    RECAP = "bldr_recap"
    AT_ONCE = "bldr_play_on_drop"


def assist_label(assist: Assist) -> str:
    return {
        Assist.AUTO_DRAW: translate("Bldr", "Draw for me"),
        Assist.AUTO_PASS: translate("Bldr", "End my turn when I have no other move"),
        Assist.HOLD: translate("Bldr", "Offer to hold until something happens"),
        Assist.QUICK_BOTS: translate("Bldr", "Keep the bots’ turns short"),
        Assist.OFFERS: translate("Bldr", "Show what I can exchange and buy"),
        Assist.AT_ONCE: translate("Bldr", "Exchange and buy on the drop, without confirming"),
        Assist.RECAP: translate("Bldr", "Recap what happened"),
    }[assist]
