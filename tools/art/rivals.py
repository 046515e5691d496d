"""Portraits of the rivals, each on a ground of its own colour so that they differ at a glance."""

from bldr_desktop.model.words.rivals import Expression
from tools.art.expressions import CALM, HAPPY, SAD, SHOCKED, SLY, eyes, ground, marks, mouth
from tools.art.palette import (
    BLUE,
    BRICK,
    BROWN,
    CHALK,
    DEEP,
    FAIR,
    GRASS,
    INK,
    IRON,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    STEEL,
    STONE,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Paint,
)
from tools.art.shapes import (
    arch,
    at,
    bar,
    both_sides,
    box,
    document,
    flat,
    join,
    line,
    oval,
    rect,
    shape,
    solid,
)
from tools.art.things import face, hard_hat, wheel


def _shoulders(paint: Paint) -> str:
    return shape("M20 86Q28 73 50 73T80 86A47 47 0 0 1 20 86Z", paint.base) + line(
        "M35 80V90M65 80V90", paint.light, 4
    )


def _cheeks(y: float, apart: float) -> str:
    return flat(oval(50 - apart, y, 5, 3.4) + oval(50 + apart, y, 5, 3.4), RED.base, 0.35)


def _hat(mood: Expression, x: float, y: float, paint: Paint, scale: float, turn: float = 0) -> str:
    """It jumps with a shock, and is pulled down for an attack."""
    drop, tilt = {SHOCKED: (-2, -8), SLY: (3, 14), SAD: (0, -4)}.get(mood, (0, 0))
    return at(x, y + drop, hard_hat(paint), scale=scale, turn=turn + tilt)


def _machine_face(mood: Expression, brows: str = "") -> str:
    if mood is CALM:
        return face(brows=brows)
    return at(-50, -50, _cheeks(60, 20), eyes(mood, 45, 13, 1.5), mouth(mood, 61, 1.15))


def _jaw(mood: Expression, y: float, scale: float) -> str:
    """An open mouth behind a rodent's teeth, or its lower lip."""
    return "" if mood is CALM else mouth(mood, y, scale)


def _teeth(y: float, width: float, height: float) -> str:
    return shape(rect(50 - width / 2, y, width, height, 2), WHITE, 2.2) + line(f"M50 {y}v{height}", INK, 1.6)


def _duckling(mood: Expression) -> str:
    open_beak = {CALM: "M40 69Q50 87 60 69Z", HAPPY: "M38 69Q50 94 62 69Z", SHOCKED: oval(50, 76, 6, 8)}
    beak = {
        SLY: "M36 70Q42 66 45 61Q50 58 55 61Q60 65 66 63Q65 74 50 73Q40 74 36 70Z",
        SAD: "M35 75Q41 66 45 61Q50 58 55 61Q59 66 65 75Q50 67 35 75Z",
    }
    return join(
        _shoulders(YELLOW),
        solid(oval(50, 56, 28, 27), YELLOW),
        eyes(mood, 54, 13, 1.14),
        _cheeks(65, 20),
        shape(
            open_beak.get(mood, "M42 70Q50 80 58 70Z"), ORANGE.shade if mood in (SLY, SAD) else RED.base, 2.6
        ),
        shape(
            beak.get(mood, "M35 68Q42 66 45 61Q50 58 55 61Q58 66 65 68Q64 74 50 73T35 68Z"), ORANGE.base, 2.6
        ),
        _hat(mood, 48, 26, RED, 0.66, -10),
    )


def _wheelbarrow(mood: Expression) -> str:
    return join(
        bar("M7 38L26 62L64 78M32 66L28 84", WOOD.base, 4, 3),
        at(38, 27, box(-14, -9, 28, 18, BRICK, 3), turn=-16),
        at(64, 24, box(-14, -10, 28, 20, BRICK, 3), turn=20),
        at(66, 80, wheel(13, YELLOW)),
        solid("M17 35H89L76 68Q75 73 68 73H32Q27 73 26 68Z", GRASS, "M25 66H77L72 73H30Z"),
        box(13, 30, 80, 8, GRASS, 4),
        at(52, 54, _machine_face(mood), scale=0.76),
    )


def _cement_mixer(mood: Expression) -> str:
    drum = "M-16 -32H16L31 -6Q37 30 0 31T-31 -6Z"
    return join(
        bar("M32 87L42 70M68 87L58 70M34 86H66", IRON.base, 4, 3),
        shape(oval(15, 60, 9) + "M6 60h18M15 51v18", RED.base, 3),
        at(
            53,
            48,
            flat(drum, CHALK.base),
            flat("M-16 -32H16L25 -16H-25ZM-24 24H24Q0 38 -24 24Z", ORANGE.base),
            shape(drum),
            shape(oval(0, -32, 18, 6), IRON.light),
            shape("M-12 -33Q-9 -44 0 -40Q9 -45 12 -33Q12 -18 6 -22Q4 -30 -12 -33Z", STEEL.base, 2.4),
            at(0, 4, _machine_face(mood), scale=0.84),
            turn=14,
        ),
    )


def _cow(mood: Expression) -> str:
    head = rect(26, 22, 48, 56, 22)
    petals = "".join(oval(x, y, 4.6) for x, y in ((0, -7), (7, -2), (4, 6), (-4, 6), (-7, -2)))
    return join(
        _shoulders(BLUE),
        both_sides(
            50,
            shape("M36 26Q22 24 27 9Q32 17 42 20Z", STONE.base, 3),
            shape("M28 34Q12 26 6 38Q14 52 28 45Z", PINK.base, 3),
        ),
        flat(head, WHITE),
        flat("M48 22Q26 22 26 46V56Q50 56 48 22Z", BROWN.light),
        shape(head),
        eyes(mood, 45),
        line("M35 42l-4 -2M65 42l4 -2", INK, 2),
        solid(rect(24, 55, 52, 29, 14), PINK, shine="M32 62l3 -1"),
        flat(oval(42, 65, 2.6, 3.4) + oval(58, 65, 2.6, 3.4), INK),
        mouth(mood, 73, 0.85),
        at(
            66,
            25,
            *(shape(f"M{petal}", WHITE, 2) for petal in petals.split("M")[1:]),
            shape(oval(0, 0, 4.4), YELLOW.base, 2),
        ),
    )


def _hare(mood: Expression) -> str:
    left, right = {SHOCKED: (-4, 4), SLY: (20, 48), SAD: (-82, 82)}.get(mood, (-14, 30))
    ear = shape("M-6 0Q-16 -26 0 -38Q16 -26 6 0Z", STONE.shade, 3) + flat(oval(0, -18, 3.6, 12), PINK.base)
    return join(
        _shoulders(RED),
        at(41, 42, ear, turn=left),
        at(60, 42, ear, turn=right),
        shape("M50 34Q72 34 74 58L81 64L75 67Q70 84 50 84T25 67L19 64L26 58Q28 34 50 34Z", STONE.shade),
        shape("M29 44Q50 35 71 44L73 50Q50 42 27 50Z", RED.base, 2.4),
        eyes(mood, 57, 12),
        _jaw(mood, 74, 1.1),
        _teeth(71, 10, 9 if mood is CALM else 5),
        shape("M50 65Q36 62 37 70Q41 77 50 71Q59 77 63 70Q64 62 50 65Z", WHITE, 2.2),
        shape("M46 63H54L50 68Z", PINK.base, 2),
        line("M31 69l-16 3M69 69l16 3", INK, 1.6),
    )


def _squirrel(mood: Expression) -> str:
    head = "M50 28Q70 28 73 50Q84 60 74 72Q66 80 50 80T26 72Q16 60 27 50Q30 28 50 28Z"
    acorn = shape("M-10 0Q-10 14 0 17Q10 14 10 0Z", WOOD.base, 2.6) + shape(
        "M-12 2Q-12 -8 0 -8T12 2ZM0 -8l2 -5", DEEP.base, 2.6
    )
    return join(
        solid("M62 84Q96 74 88 44Q100 34 92 18Q80 2 64 14Q52 26 64 40Z", BRICK, shine="M72 20q10 -6 14 6"),
        _shoulders(GRASS),
        at(
            -6,
            0,
            both_sides(
                50,
                shape("M29 42Q22 26 28 12Q42 20 44 32Z", ORANGE.base, 3),
                flat("M31 34L31 22L38 31Z", PINK.light),
            ),
            flat(head, ORANGE.base),
            flat("M23 60Q38 52 50 60Q62 52 77 60Q78 80 50 80T23 60Z", STONE.light),
            shape(head),
            eyes(mood, 49, 12, 1.1),
            _jaw(mood, 66, 1) or _teeth(66, 8, 7) + line("M41 64q5 5 9 -1q4 6 9 1", INK, 2.4),
            flat(oval(50, 59, 4.4, 3.2), INK),
            _cheeks(65, 19),
        ),
        at(72, 76, acorn, turn=14),
    )


def _giraffe(mood: Expression) -> str:
    return join(
        shape("M39 58L36 95Q50 99 64 95L61 58Z", YELLOW.base),
        flat(oval(45, 78, 5, 4) + oval(56, 85, 4.4) + oval(44, 90, 4, 3), BROWN.base),
        both_sides(
            50,
            bar("M43 24L40 12", YELLOW.base, 3, 2.6),
            shape(oval(39, 9, 5), BROWN.base, 2.8),
            shape("M33 30Q22 18 11 24Q16 40 33 39Z", YELLOW.base, 3),
        ),
        solid(oval(50, 41, 21, 22), YELLOW),
        flat(oval(50, 26, 5, 3.6) + oval(61, 29, 3, 2.4) + oval(39, 29, 3, 2.4), BROWN.base),
        eyes(mood, 39, 10),
        shape(oval(50, 60, 22, 13), FAIR.base),
        flat(oval(44, 55, 2.2) + oval(56, 55, 2.2), INK),
        mouth(mood, 61),
    )


def _bulldozer(mood: Expression) -> str:
    brow = {CALM: "M33 35l12 5", SLY: "M32 38l14 5", SAD: "M33 38l12 -5"}
    return join(
        bar("M82 58V26l6 -5", IRON.base, 4, 3),
        shape(arch(43, 6, 14, 14), RED.base, 3),
        both_sides(50, box(12, 54, 16, 30, IRON, 5)),
        solid(rect(22, 20, 56, 52, 9), ORANGE),
        shape(rect(28, 28, 44, 36, 6), SKY.light, 2.6),
        box(18, 16, 64, 9, ORANGE, 4),
        eyes(mood, 44, 10, brows=False),
        both_sides(50, line(brow.get(mood, "M33 34q6 -3 12 0"), INK, 4)),
        line("M42 57q9 4 17 -3", INK, 2.8) if mood is CALM else mouth(mood, 54, 0.85),
        solid(
            "M12 66H88L86 84L79 92L72 85L64 92L57 85L50 92L43 85L36 92L28 85L21 92L14 84Z",
            YELLOW,
            "M13 79H87L86 85H14Z",
            "M20 72h18",
        ),
    )


def _raccoon(mood: Expression) -> str:
    sidelong = join(
        flat("M30 49L45 51Q44 59 37 59T30 49ZM70 49L55 51Q56 59 63 59T70 49Z", WHITE),
        flat(oval(40, 53.5, 3.4) + oval(66, 53, 3.4), INK),
    )
    head = "M50 25Q74 25 78 48L89 62L78 64Q70 83 50 83T22 64L11 62L22 48Q26 25 50 25Z"
    return join(
        _shoulders(CHALK),
        line("M27 83H73M31 91H69", INK, 4),
        both_sides(
            50,
            shape("M24 42Q14 24 22 14Q38 16 42 29Z", STEEL.base, 3),
            flat("M26 33L24 21L35 28Z", IRON.shade),
        ),
        flat(head, STEEL.base),
        both_sides(
            50,
            flat("M22 48Q34 30 50 44V82Q30 82 22 64Z", WHITE),
            flat("M16 59Q28 38 50 47V55Q34 68 16 59Z", IRON.shade),
        ),
        shape(head),
        sidelong if mood is CALM else flat(oval(37, 53, 7.6) + oval(63, 53, 7.6), WHITE) + eyes(mood, 53, 13),
        flat(oval(50, 64, 5.4, 4), INK),
        line("M42 73q10 4 18 -3", INK, 2.4) if mood is CALM else mouth(mood, 71, 0.95),
    )


def _beaver(mood: Expression) -> str:
    return join(
        at(
            80,
            62,
            shape(oval(0, 0, 12, 24), DEEP.base, 3),
            line("M-8 -12L9 4M-9 0L7 15M8 -12L-9 4M9 0L-7 15", INK, 1.4),
            turn=22,
        ),
        _shoulders(RED),
        both_sides(50, shape(oval(21, 45, 7), BROWN.shade, 3)),
        solid("M50 26Q74 26 76 54Q82 82 50 82T24 54Q26 26 50 26Z", BROWN),
        eyes(mood, 50, 13),
        _jaw(mood, 71, 1.5),
        _teeth(68, 16, 17 if mood is CALM else 8),
        shape("M50 59Q32 56 33 66Q38 75 50 68Q62 75 67 66Q68 56 50 59Z", TAN.light, 2.4),
        flat(oval(50, 59, 7, 4.8), INK),
        _hat(mood, 50, 24, YELLOW, 0.6),
    )


def _tower_crane(mood: Expression) -> str:
    return join(
        bar("M34 70V91M54 70V94M34 78L54 90M54 78L34 90", YELLOW.base, 3, 2.4),
        line("M10 22L44 5L90 22M84 30V52", INK, 2.4),
        shape("M37 22L44 5L51 22Z", RED.base, 3),
        shape(rect(6, 20, 88, 11, 2), YELLOW.base, 3),
        line("M10 31" + "l6.6 -11l6.6 11" * 6, INK, 1.8),
        bar("M84 56v5a6 6 0 1 1 -7 7", STEEL.light, 2.6, 2.2),
        shape(oval(84, 52, 5), RED.base, 2.6),
        solid(rect(16, 31, 55, 46, 10), YELLOW),
        shape(rect(21, 36, 45, 36, 7), SKY.light, 2.4),
        at(43.5, 54, _machine_face(mood, "M-21 -20l14 2M21 -22q-7 -3 -14 1"), scale=0.68),
    )


def _owl(mood: Expression) -> str:
    raised = "M22 37Q32 27 44 35"
    brow = {HAPPY: raised, SHOCKED: raised, SLY: "M21 37L46 46", SAD: "M20 44Q34 42 44 34"}
    return join(
        shape("M19 85Q14 60 30 54H70Q86 60 81 85A47 47 0 0 1 19 85Z", DEEP.base),
        flat(oval(50, 81, 19, 14), STONE.base),
        line("M39 82q3.5 5 7 0M54 82q3.5 5 7 0M46 89q4 4 8 0", BROWN.base, 2.2),
        solid("M15 20L34 28H66L85 20Q84 32 81 38Q90 76 50 76T19 38Q16 32 15 20Z", BROWN),
        both_sides(50, shape(oval(36, 51, 14), YELLOW.base, 2.6), flat(oval(36, 51, 10), WHITE)),
        eyes(mood, 52, 13, 1.22, brows=False),
        both_sides(50, bar(brow.get(mood, "M21 35Q34 32 45 40"), WHITE, 3, 1.8)),
        shape("M44 63L50 79L56 63Z", RED.base, 2.4) if mood in (HAPPY, SHOCKED) else "",
        shape(f"M50 57L56 62L50 {68 if mood in (HAPPY, SHOCKED) else 73}L44 62Z", ORANGE.base, 2.4),
        _hat(mood, 50, 18, CHALK, 0.44),
    )


_PORTRAITS = {
    "puddle": (SKY.base, _duckling),
    "wheelie": (YELLOW.light, _wheelbarrow),
    "tumble": (TEAL.base, _cement_mixer),
    "daisy": (GRASS.light, _cow),
    "dash": (SKY.light, _hare),
    "nutmeg": (TEAL.light, _squirrel),
    "stretch": (PINK.base, _giraffe),
    "bruno": (BLUE.light, _bulldozer),
    "bandit": (PURPLE.base, _raccoon),
    "timber": (GRASS.base, _beaver),
    "hoist": (RED.light, _tower_crane),
    "sage": (BLUE.shade, _owl),
}


def rivals() -> dict[str, str]:
    return {
        name if mood is CALM else f"{name}-{mood}": document(
            100, 100, ground(mood, colour), draw(mood), marks(mood), pen=3.5
        )
        for name, (colour, draw) in _PORTRAITS.items()
        for mood in Expression
    }
