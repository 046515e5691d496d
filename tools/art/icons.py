"""One-colour icons on a grid of 24, for the app to tint."""

from tools.art.shapes import document, oval, polar, polygon, rect, shape, star

_BLACK = "#000000"
_SPEAKER = "M3 9.5H6.5L11.5 5V19L6.5 14.5H3Z"
_HEART = "M12 20.5C5 15.5 2.5 12 2.5 8.7a5 5 0 0 1 9.5 -2a5 5 0 0 1 9.5 2C21.5 12 19 15.5 12 20.5Z"
_TRAY = "M4 15V18Q4 20 6 20H18Q20 20 20 18V15"
_GEAR = polygon(
    polar(12, 12, radius, 45 * tooth + offset)
    for tooth in range(8)
    for radius, offset in ((7.2, -14), (9.8, -8), (9.8, 8), (7.2, 14))
)

# What is stroked, and what is also filled.
_ICONS = {
    "undo": ("M8.5 4.5L4 9L8.5 13.5M4 9H14.5a5.5 5.5 0 0 1 0 11H9", ""),
    "redo": ("M15.5 4.5L20 9L15.5 13.5M20 9H9.5a5.5 5.5 0 0 0 0 11H15", ""),
    "hint": (
        "M9 17.5C9 14 5.5 13 5.5 9a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17.5Z"
        "M10 21.5H14M9.5 9q0 -2.5 2.5 -2.5",
        "",
    ),
    "tracker": (
        rect(3, 3, 7, 7, 1.5) + rect(14, 14, 7, 7, 1.5) + rect(14, 3, 7, 7, 1.5),
        rect(3, 14, 7, 7, 1.5),
    ),
    "sort": ("M3 6H7M3 12H10M3 18H12M18 4V20M14.5 16.5L18 20L21.5 16.5", ""),
    "star": ("", star(12, 12.8, 9.5, 4.6)),
    "lock": (rect(5, 10.5, 14, 10.5, 2.5) + "M8 10.5V7a4 4 0 0 1 8 0V10.5M12 14.5V17", ""),
    "calendar": (rect(3.5, 5, 17, 16, 2.5) + "M3.5 10H20.5M8 3V6.5M16 3V6.5", rect(13.5, 14.5, 3, 2.5)),
    "menu": ("M4 6H20M4 12H20M4 18H20", ""),
    "home": ("M3 11.5L12 3.5L21 11.5M5.5 10V20.5H10V14.5H14V20.5H18.5V10", ""),
    "close": ("M6 6L18 18M18 6L6 18", ""),
    "check": ("M4 13L9.5 18.5L20 6", ""),
    "cross": (oval(12, 12, 9.5) + "M8.5 8.5l7 7M15.5 8.5l-7 7", ""),
    "warning": ("M12 3L22 20.5H2ZM12 10V14", oval(12, 17.3, 0.2)),
    "play": ("", "M7 4.5L19.5 12L7 19.5Z"),
    "pause": ("", rect(6.5, 5, 3, 14) + rect(14.5, 5, 3, 14)),
    "skip": ("", "M3 6.5L11 12L3 17.5ZM13.5 6.5L21.5 12L13.5 17.5Z"),
    "previous": ("M15 5L8 12L15 19", ""),
    "next": ("M9 5L16 12L9 19", ""),
    "first": ("M5.5 5V19", "M19 5.5L9.5 12L19 18.5Z"),
    "last": ("M18.5 5V19", "M5 5.5L14.5 12L5 18.5Z"),
    "back": ("M20 12H4M10.5 5.5L4 12L10.5 18.5", ""),
    "book": ("M12 6.5Q8 3.5 2.5 5V18.5Q8 17 12 20Q16 17 21.5 18.5V5Q16 3.5 12 6.5V20", ""),
    "settings": (_GEAR + oval(12, 12, 3), ""),
    "library": ("M3 18V6Q3 4 5 4H9L11.5 7H19Q21 7 21 9V18Q21 20 19 20H5Q3 20 3 18ZM3 11H21", ""),
    "statistics": ("", rect(4, 13, 2.5, 7) + rect(10.75, 4, 2.5, 16) + rect(17.5, 9, 2.5, 11)),
    "log": (rect(4.5, 3, 15, 18, 2.5) + "M8.5 8H15.5M8.5 12H15.5M8.5 16H12.5", ""),
    "plus": ("M12 5V19M5 12H19", ""),
    "trash": ("M4 6.5H20M9 6V3.5H15V6M6 7L7 20.5H17L18 7M10.2 11V16.5M13.8 11V16.5", ""),
    "copy": (rect(9, 9, 12, 12, 2) + "M5 15Q3 15 3 13V5Q3 3 5 3H13Q15 3 15 5", ""),
    "pencil": ("M3.5 20.5L4.5 15.5L16.5 3.5L20.5 7.5L8.5 19.5ZM13.5 6.5L17.5 10.5", ""),
    "export": (_TRAY + "M12 15V3.5M7.5 8L12 3.5L16.5 8", ""),
    "import": (_TRAY + "M12 3.5V15M7.5 10.5L12 15L16.5 10.5", ""),
    "eye": ("M2 12C6.5 3.5 17.5 3.5 22 12C17.5 20.5 6.5 20.5 2 12Z", oval(12, 12, 2.2)),
    "mute": ("M16 9.5l5 5M21 9.5l-5 5", _SPEAKER),
    "keyboard": (
        rect(2, 5, 20, 14, 2.5)
        + "M8 15.5H16"
        + "".join(f"M{x} {y}h0.1" for x in (6, 10, 14, 18) for y in (9, 12)),
        "",
    ),
    "heart": (_HEART, ""),
    "heart-full": ("", _HEART),
    "flag": ("M5 21V3.5", "M5 4.5Q9 2.5 12 4.5T19.5 4.5V13Q15 15 12 13T5 13Z"),
    "clock": (oval(12, 12, 9.5) + "M12 6.5V12L15.5 14.5", ""),
    "rotate": ("M20 13A8 8 0 1 1 17.5 6.5L20 9M20 3.5V9H14.5", ""),
}


def icons() -> dict[str, str]:
    return {
        name: document(
            24, 24, shape(lines) if lines else "", shape(body, _BLACK) if body else "", ink=_BLACK, pen=2
        )
        for name, (lines, body) in _ICONS.items()
    }
