"""The fights of fights.json in icepool: `fights.py NAME ACTIONS` prints one, with its time.

Each is given its bonuses as numbers, and how many actions to follow. It is timed in each idiom that
suits it, in processor time, and counts with the quickest.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import NamedTuple

from icepool import Die, coin, d

# An instant kill, as damage that no hit points outlast.
KILL = 1_000
RUNS = 5


class Fight(NamedTuple):
    damage: Die
    hit_points: Die


def short_dagger_jackal() -> Fight:
    return Fight((d(20) < 12).if_else(d(4), 0), d(4))


def short_sword_orc() -> Fight:
    return Fight((d(20) < 16).if_else(d(8) + 1, 0), 2 @ d(8))


def short_mace_ant() -> Fight:
    return Fight((d(20) < 11).if_else(d(6) + 2, 0), 2 @ d(8))


def short_katana_wolf() -> Fight:
    return Fight((d(20) < 19).if_else(d(10) + 5, 0), 5 @ d(8))


def long_sword() -> Fight:
    return Fight((d(20) < 16).if_else(d(12) + 4, 0), 7 @ d(8))


def grayswandir() -> Fight:
    hit = 2 * (d(8) + 3 + (d(4) + d(20) + 1) // 2) + 2
    return Fight((d(20) < d(5) + 17).if_else(hit, 0), 12 @ d(8))


def two_weapons() -> Fight:
    katana = (d(20) < 23).if_else(d(12) + 7, 0)
    return Fight(katana + (d(20) < 20).if_else(d(8) + 5, 0), 15 @ d(8))


def volley() -> Fight:
    return Fight(d(5) @ (d(20) <= 16).if_else(d(6) + 5, 0), 15 @ d(4) + 60)


def vorpal_blade() -> Fight:
    def swing(face: int, bonus: int) -> Die | int:
        return KILL if face == 1 else d(12) + 1 if face < 8 + bonus else 0

    return Fight(d(20).map(swing, d(5)), 16 @ d(8))


def stormbringer() -> Fight:
    """Five hits always kill, so the levels that they drain need not be followed."""
    hit = d(6) + 5 + d(2) + d(8)
    return Fight((d(20) < d(5) + 18).if_else(hit, 0), 5 @ d(8))


def minotaur() -> Fight:
    blows = [(dice - d(8)).clip(min_outcome=1) for dice in (3 @ d(10), 3 @ d(10), 2 @ d(8))]

    def attacks(armor: int) -> Die:
        each = ((d(20 + n) < 25 - armor).if_else(blow, 0) for n, blow in enumerate(blows))
        return sum(each, Die([0]))

    return Fight(d(8).map(attacks), Die([90]))


def mud_round() -> Fight:
    def dealt(roll: int) -> int:
        damage = roll * 120 // 100 * 11 // 10 + 10
        return min(damage, 35 + (damage - 35) // 2)

    swing = (d(20) > 1).if_else((4 @ d(6)).map(dealt), 0)
    return Fight(swing + coin(39, 100).if_else(swing, 0), Die([400]))


def by_subtracting(fight: Fight, actions: int) -> list[float]:
    """The chance of being dead after each action. So are the other two."""
    left, dead = fight.hit_points, []
    for _ in range(actions):
        left = (left - fight.damage).clip(min_outcome=0)
        dead.append(float(left.probability(0)))
    return dead


def by_adding(fight: Fight, actions: int) -> list[float]:
    dealt: Die = Die([0])
    dead = []
    for _ in range(actions):
        dealt = (dealt + fight.damage).clip(max_outcome=fight.hit_points.max_outcome())
        dead.append(float((dealt >= fight.hit_points).probability(True)))
    return dead


def by_mapping(fight: Fight, actions: int) -> list[float]:
    def action(left: int, damage: int) -> int:
        return max(left - damage, 0)

    ends = fight.hit_points.map_and_time(action, fight.damage, time_limit=actions)
    return list(accumulate(float(ends.probability((0, n + 1))) for n in range(actions)))


FIGHTS = [
    short_dagger_jackal,
    short_sword_orc,
    short_mace_ant,
    short_katana_wolf,
    long_sword,
    grayswandir,
    two_weapons,
    volley,
    vorpal_blade,
    stormbringer,
    minotaur,
    mud_round,
]


def timed(
    make: Callable[[], Fight], idiom: Callable[[Fight, int], list[float]], actions: int
) -> float:
    start = time.process_time()
    idiom(make(), actions)
    return (time.process_time() - start) * 1e3


def main(name: str, actions: int) -> None:
    make = next(fight for fight in FIGHTS if fight.__name__ == name)
    idioms = [by_subtracting, by_adding, by_mapping]
    times = {it: statistics.median(timed(make, it, actions) for _ in range(RUNS)) for it in idioms}
    best, fight = min(times, key=lambda idiom: times[idiom]), make()
    damage = dict(zip(fight.damage.outcomes(), map(float, fight.damage.probabilities())))
    steps = enumerate(pairwise([0.0, *best(fight, actions)]), start=1)
    result = {
        "ms": times[best],
        "idiom": best.__name__,
        "instant_kill": damage.pop(KILL, 0.0),
        "damage": damage,
        "actions_to_kill": {action: after - before for action, (before, after) in steps},
    }
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
