"""The whole fight of duels.js in icepool: it prints the result, with its time.

A level 5 Rogue with 40 hit points fights a wolf. The state is the two sides' hit points, and each
move maps it once. The fights that have ended are kept as they are.
"""

import json
import statistics
import sys
import time
from itertools import pairwise

from icepool import Die, d

HIT_POINTS = 40
TURNS = 19
HEALS_EVERY = 7
RUNS = 5

State = tuple[int, int]


def swing(state: State, damage: int) -> State:
    hero, wolf = state
    return (hero, max(wolf - damage, 0)) if hero else state


def bite(state: State, damage: int) -> State:
    hero, wolf = state
    return (max(hero - damage, 0), wolf) if wolf else state


def heal(state: State) -> State:
    hero, wolf = state
    return (min(hero + 1, HIT_POINTS), wolf) if hero and wolf else state


def fight() -> dict[str, object]:
    sword = (d(20) < 11).if_else(d(6) + 1, 0)
    teeth = (d(20) < 19).if_else(2 @ d(4), 0)
    states: Die = (5 @ d(8)).map(lambda wolf: (HIT_POINTS, wolf))
    ended = [0.0]
    for turn in range(1, TURNS + 1):
        states = states.map(swing, sword, star=False).map(bite, teeth, star=False)
        if (turn + 1) % HEALS_EVERY == 0:
            states = states.map(heal, star=False)
        ended.append(float(states.map(lambda state: 0 in state, star=False).probability(True)))
    left = states.map(lambda state: 0 if state[1] else state[0], star=False)
    won = 1 - float(left.probability(0))
    return {
        "won": won,
        "hp_left": {hero: float(left.probability(hero)) / won for hero in left.outcomes() if hero},
        "turns": {turn: b - a for turn, (a, b) in enumerate(pairwise(ended), start=1)},
    }


def timed() -> float:
    start = time.perf_counter()
    fight()
    return (time.perf_counter() - start) * 1e3


if __name__ == "__main__":
    json.dump({"ms": statistics.median(timed() for _ in range(RUNS)), **fight()}, sys.stdout)
