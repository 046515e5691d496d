from random import Random

import pytest

from bldr_desktop.physics.geometry import Box, fits
from bldr_desktop.physics.hand import Hand
from bldr_desktop.physics.standing import settle
from bldr_desktop.physics.world import PhysicsWorld
from bldr_desktop.rules.block_rush.blocks import COLOURS, Colour, Pose

RED, BLUE, WHITE = Colour.RED, Colour.BLUE, Colour.WHITE


def holding(blocks, x, y, upright=False):
    world = PhysicsWorld()
    world.lay_out(map(Pose.parse, blocks.split()))
    hand = Hand(world)
    hand.take(WHITE, Box(x, y, upright))
    return world, hand


def wait(hand, seconds):
    for _ in range(round(seconds * 60)):
        hand.advance(1 / 60)


def place(world, colour):
    return pytest.approx(tuple(world.bodies[colour].position), abs=0.05)


def test_a_block_snaps_to_the_grid_and_lands_on_its_shadow():
    world, hand = holding("R:0,50,0", 0.62, 9)
    assert hand.landing() == (0.5, 1.5, False)
    hand.set_down()
    settle(world)
    assert place(world, WHITE) == (0.5, 1.5)


def test_a_block_slips_past_a_corner_that_it_only_just_catches():
    world, hand = holding("R:15,150,900", 1, 9, upright=True)
    hand.set_down()
    settle(world)
    assert (place(world, WHITE), place(world, RED)) == ((1.15, 1.5), (0.15, 1.5))


def test_a_jerk_of_the_hand_stops_at_a_block_and_does_not_move_it():
    world, hand = holding("R:0,150,900", -6, 0.5)
    hand.move_to(7, 0.5)
    wait(hand, 0.1)
    assert (place(world, WHITE), place(world, RED)) == ((-2, 0.5), (0, 1.5))


def test_the_hand_never_presses_down_on_an_overhang():
    world, hand = holding("R:0,150,900 B:0,350,0", 1, 9, upright=True)
    hand.move_to(1, 0)
    wait(hand, 1)
    assert place(world, BLUE) == (0, 3.5)


def test_a_careless_hand_knocks_the_tower_over():
    world, hand = holding("R:0,150,900 B:0,450,900", -6, 2.5)
    hand.move_to(2, 2.5)
    wait(hand, 2)
    assert world.bodies[BLUE].position.y < 4


def test_a_block_that_is_off_balance_topples():
    world, hand = holding("R:0,150,900", 1, 9)
    hand.set_down()
    settle(world)
    assert world.bodies[WHITE].position.y < 3


def test_a_block_that_falls_off_the_table_returns_to_the_tray():
    world, hand = holding("", 9, 5, upright=True)
    hand.set_down()
    wait(hand, 1)
    assert not world.bodies


def test_turning_on_the_table_lifts_the_block_clear():
    _, hand = holding("", 0, 0.5)
    hand.turn()
    assert hand.landing() == (0, 1.5, True)


def test_a_turn_waits_until_there_is_room():
    _, hand = holding("R:-100,150,900 B:100,150,900", 0, 1.5, upright=True)
    hand.turn()
    assert hand.landing().upright
    hand.move_to(0, 6)
    wait(hand, 0.05)
    assert not hand.landing().upright


def test_a_block_can_be_pulled_out_from_under_others():
    world, hand = holding("R:0,50,0 B:0,150,0 G:0,250,0", 6, 9)
    hand.put_back()
    hand.lift(RED)
    hand.move_to(5, 0.5)
    wait(hand, 1)
    assert (place(world, RED), place(world, BLUE)) == ((5, 0.5), (0, 0.5))


@pytest.mark.parametrize("seed", range(6))
def test_a_wild_hand_passes_through_nothing_and_flings_nothing(seed):
    luck = Random(seed)
    world, hand = holding(
        " ".join(f"{c.value}:{i * 150 - 300},150,900" for i, c in enumerate(COLOURS[:5])), 0, 9
    )
    for _ in range(40):
        hand.move_to(luck.uniform(-7, 7), luck.uniform(0, 5))
        if luck.random() < 0.3:
            hand.turn()
        for _ in range(luck.randrange(1, 20)):
            hand.advance(1 / 60)
            others = [body for colour, body in world.bodies.items() if colour is not WHITE]
            assert max((abs(body.velocity.x) for body in others), default=0) < 15
            (held,) = world.bodies[WHITE].shapes
            for body in others:
                assert all(shape.point_query(held.body.position).distance > 0.35 for shape in body.shapes)


def test_a_block_from_the_tray_never_appears_inside_another():
    world, hand = holding("R:0,150,900", 0, 1)
    assert fits(hand.grip.level, world.obstacles(WHITE))


@pytest.mark.parametrize("depth", [0.2, 0.39, 0.5, 0.7])
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("height", [0.5, 9])
def test_a_block_let_go_a_little_way_into_its_neighbour_slides_flush(depth, side, upright, height):
    flush = side * (1 if upright else 2)
    world, hand = holding("R:0,150,900", flush - side * depth, 9, upright)
    hand.move_to(flush - side * depth, height)
    hand.set_down()
    settle(world)
    assert (place(world, WHITE), place(world, RED)) == ((flush, 1.5 if upright else 0.5), (0, 1.5))


def test_a_beam_that_just_reaches_two_posts_stays_on_them():
    _, hand = holding("R:-150,150,900 B:150,150,900", 0.1, 9)
    assert hand.landing() == (0, 3.5, False)


@pytest.mark.parametrize(("x", "landing"), [(3.1, (2, 1.5, True)), (1, (2, 1.5, True)), (4, (4, 0.5, False))])
def test_a_block_let_go_near_its_target_takes_its_place(x, landing):
    _, hand = holding("", x, 4)
    hand.target = Box(2, 1.5, True)
    assert hand.landing() == pytest.approx(landing)


@pytest.mark.parametrize(("blocks", "target"), [("R:0,50,0", Box(0, 0.5, False)), ("", Box(0, 3.5, False))])
def test_a_target_that_is_taken_or_in_mid_air_draws_no_block(blocks, target):
    _, hand = holding(blocks, 0.5, 9)
    hand.target = target
    assert hand.landing().x == 0.5
