"""The colours of the building site."""

from typing import NamedTuple


class Paint(NamedTuple):
    """A flat colour with its one shade and one highlight."""

    base: str
    shade: str
    light: str


INK = "#2b2320"
CREAM = "#fff8ea"
WHITE = "#ffffff"
PLAN = "#4a8fd0"

ORANGE = Paint("#f2801e", "#d05f10", "#ffb066")
YELLOW = Paint("#ffc629", "#e89c0c", "#ffe88f")
CHARCOAL = Paint("#26262b", "#18181c", "#44444e")
SKY = Paint("#8fd3f4", "#5fb4e2", "#d9f2fd")
BLUEPRINT = Paint("#1f4e79", "#173b5d", "#3672a8")
GRASS = Paint("#6cbf5b", "#489c48", "#b0e394")
RED = Paint("#e5483a", "#b92f2c", "#ff8f7a")
BLUE = Paint("#3583d6", "#2461ad", "#86bdf5")
TEAL = Paint("#2bb5a8", "#188c86", "#8be3d6")
PURPLE = Paint("#9168cf", "#6d49a8", "#c6a9f2")
PINK = Paint("#f58fb0", "#d8648e", "#ffcadb")
STEEL = Paint("#a9b6c2", "#7d8c9c", "#e2e9ef")
IRON = Paint("#565b68", "#3d404b", "#9198a8")
WOOD = Paint("#dba463", "#b57a3d", "#f5d09b")
BRICK = Paint("#d9603b", "#ad4229", "#f59a72")
STONE = Paint("#f1dcb2", "#d4b682", "#fff4d9")
CHALK = Paint(CREAM, "#e3d8c3", WHITE)

FAIR = Paint("#ffd3ad", "#eeb085", "#ffe9d4")
TAN = Paint("#e3a56f", "#c5834f", "#f5c79c")
BROWN = Paint("#b9784a", "#995c35", "#d69c6e")
DEEP = Paint("#8d5a3a", "#70432a", "#b07a54")
