from random import Random

import pytest

from netlecture.core.selection import Place, chosen_places
from netlecture.errors import InputError
from netlecture.render.cutting import Join, Kind, Move, as_highlight, as_loop, loop_around

FPS = 30
CUES = {"open": [], "squash": ["all", "cut"], "bend": ["left"], "end": []}


def moves_of(*described):
    return [
        Move(number, Place(step), kind, round(seconds * FPS))
        for number, (step, kind, seconds) in enumerate(described)
    ]


def shown(cut):
    return [(getattr(take, "number", take), frames) for take, frames in cut.in_whole_frames()]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("squash@cut..bend", "squash@cut bend@ bend@left"),
        (" 1, 3 .. ", "open@ bend@ bend@left end@"),
        ("..squash@all,end", "open@ squash@ squash@all end@"),
    ],
)
def test_steps_and_cues_are_chosen_by_lists_and_ranges(typed, meant):
    assert " ".join(map("@".join, chosen_places(typed, CUES))) == meant


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("sqash", "no step 'sqash'; did you mean 'squash'"),
        ("squash@cutt", "has no cue 'cutt'; did you mean 'cut'"),
        ("open@go", "it has none"),
        ("bend..squash", "write squash..bend"),
        ("1..3,3", "once each"),
        ("1,,2", "empty item"),
        ("0", "the steps are 1 to 4"),
    ],
)
def test_a_bad_choice_names_its_cause(typed, message):
    with pytest.raises(InputError, match=message):
        chosen_places(typed, CUES)


def test_a_loop_keeps_the_motion_and_drops_the_waiting_and_the_question():
    moves = moves_of(
        ("a", Kind.CLEARING, 0.3),
        ("a", Kind.REST, 4),
        ("a", Kind.MOTION, 2),
        ("a", Kind.REST, 5),
        ("a", Kind.ASIDE, 3),
        ("a", Kind.REST, 5),
        ("a", Kind.MOTION, 3),
        ("a", Kind.REST, 9),
    )
    opening, first, rest, second, *ending = shown(as_loop(moves, [Place("a")], FPS))
    assert (opening[0], first, second) == (Join.OPENING, (2, 60), (6, 90))
    assert rest[1] < FPS / 2
    assert [join for join, _ in ending] == [Join.CLOSING, Join.FADE_OUT, Join.FADE_IN]


@pytest.mark.parametrize(("between", "fades"), [(Kind.MOTION, 2), (Kind.REST, 1)])
def test_a_loop_fades_past_motion_that_it_leaves_out(between, fades):
    moves = moves_of(("a", Kind.MOTION, 2), ("b", between, 2), ("c", Kind.MOTION, 2))
    takes = [take for take, _ in shown(as_loop(moves, [Place("a"), Place("c")], FPS))]
    assert takes.count(Join.FADE_OUT) == fades and 1 not in takes


@pytest.mark.parametrize("seed", range(40))
def test_any_lesson_has_a_highlight_of_8_to_25_seconds_that_ends_on_its_key_move(seed):
    random = Random(seed)
    steps = sorted(random.choices("abcdef", k=random.randint(1, 40)))
    moves = moves_of(*((s, random.choice(list(Kind)), random.uniform(0.1, 12)) for s in steps))
    moves.append(Move(len(moves), Place("key"), Kind.MOTION, random.randint(5, 900)))
    takes = shown(as_highlight(loop_around("key", moves, FPS), FPS))
    assert 8 * FPS <= sum(frames for _, frames in takes) <= 25 * FPS
    numbers = [take for take, _ in takes if isinstance(take, int)]
    assert numbers == sorted(numbers) and numbers[-1] == len(moves) - 1
