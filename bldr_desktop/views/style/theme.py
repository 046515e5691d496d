"""Every colour, size and timing. Text colours keep a contrast of 4.5:1 on the ground they are named for."""

from enum import IntEnum

from attrs import frozen


@frozen
class Theme:
    name: str
    window: str
    panel: str
    field: str
    """Behind lists and typed text."""
    text: str
    muted: str
    """Quieter text on `window`, `panel` and `field`; so are `link`, `good`, `pending` and `bad`."""
    link: str
    good: str
    pending: str
    bad: str
    line: str
    outline: str
    button: str
    hover: str
    disabled: str
    accent: str
    on_accent: str
    highlight: str
    on_highlight: str
    focus: str
    table: str
    table_edge: str
    on_table: str
    focus_on_table: str
    profiles: tuple[str, ...]
    """Eight for people to choose from: orange, blue, green, purple, red, teal, pink and gold. On `panel`."""
    shadow: str = "#000000"

    @property
    def is_dark(self) -> bool:
        return self.name != "light"


LIGHT = Theme(
    name="light",
    window="#f6ead0",
    panel="#fff8ea",
    field="#ffffff",
    text="#2b2320",
    muted="#655850",
    link="#14558f",
    good="#1c6b2d",
    pending="#7a5200",
    bad="#b3261e",
    line="#d9c7a3",
    outline="#2b2320",
    button="#fffdf6",
    hover="#efe3ca",
    disabled="#8a7f72",
    accent="#ff9a33",
    on_accent="#2b2320",
    highlight="#ffc629",
    on_highlight="#2b2320",
    focus="#0b5cc4",
    table="#2a6fa8",
    table_edge="#1b4a75",
    on_table="#ffffff",
    focus_on_table="#ffffff",
    profiles=("#b84d00", "#0f63a8", "#2f7522", "#7a45b5", "#b92626", "#0b7370", "#b52f78", "#7d6400"),
)
DARK = Theme(
    name="dark",
    window="#171d26",
    panel="#252f3d",
    field="#121720",
    text="#f6efe2",
    muted="#b6bfcb",
    link="#8fd3f4",
    good="#86dd8f",
    pending="#ffd15c",
    bad="#ff9d91",
    line="#46546a",
    outline="#8593a8",
    button="#344155",
    hover="#44556f",
    disabled="#8d939c",
    accent="#ff9a33",
    on_accent="#221a16",
    highlight="#ffc629",
    on_highlight="#221a16",
    focus="#8fd3f4",
    table="#16304c",
    table_edge="#0b1828",
    on_table="#f6efe2",
    focus_on_table="#8fd3f4",
    profiles=("#ffa04d", "#6dbdff", "#8cd96f", "#c6a9f2", "#ff8a80", "#52d9cd", "#ffa3cf", "#f2d649"),
)
CONTRAST = Theme(
    name="contrast",
    window="#000000",
    panel="#000000",
    field="#000000",
    text="#ffffff",
    muted="#ffffff",
    link="#5ff0ff",
    good="#6dff7c",
    pending="#ffee33",
    bad="#ff9c9c",
    line="#ffffff",
    outline="#ffffff",
    button="#000000",
    hover="#333333",
    disabled="#8d939c",
    accent="#ffee33",
    on_accent="#000000",
    highlight="#ffee33",
    on_highlight="#000000",
    focus="#1ae5ff",
    table="#000000",
    table_edge="#000000",
    on_table="#ffffff",
    focus_on_table="#1ae5ff",
    profiles=("#ffb14d", "#5fd0ff", "#8cff6d", "#cfb0ff", "#ff8a8a", "#4dffe8", "#ffb0e0", "#ffee33"),
)
THEMES = {theme.name: theme for theme in (LIGHT, DARK, CONTRAST)}

RADIUS = 10
GAP = 10
SMALLEST_WINDOW = (1024, 560)
"""Leaves room for a title bar on a 1024x600 screen."""


class Timing(IntEnum):
    """Milliseconds at normal speed; `Presentation.duration` scales them."""

    STAGGER = 60
    NUDGE = 130
    SLIDE = 240
    FLIGHT = 380
    SHOW = 750
    SCENE = 1200
    CELEBRATION = 2600


NOTICE_MS = 4500
BOT_TEMPO = {"slow": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
"""Scales how long a bot's move is shown, by the setting `bot_pace`."""
