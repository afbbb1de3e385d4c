//! Holds the race against a duel that follows every pair of hit points.

use hitdice_dice::duel::{self, Budget, Method, Wanted};
use hitdice_dice::{Mark, Pmf, pace};
use hitdice_format::scenario::Params;
use hitdice_game::{Listing, concrete};

use super::rounds::Rounds;
use super::solve;
use super::terms::Terms;
use crate::game::Mud;
use crate::rom;
use crate::setup::MudSetup;

const FILES: [&str; 5] =
    ["classes.json", "skills.json", "learning.json", "attributes.json", "sources.json"];

static ROM: Listing = Listing::new(("rom-2.4", ""), &FILES, rom::GAME, &[]);

fn terms(query: &str) -> Terms {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../combat/data/rom-2.4/");
    let texts = FILES.map(|file| std::fs::read_to_string([folder, file].concat()).unwrap());
    let rules = ROM.rules(rom::load, &texts.each_ref().map(String::as_str)).unwrap();
    let game = concrete::<Mud>(rules).unwrap();
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let scenario = ROM.checked(&Params::default().with(pairs)).unwrap();
    Terms::read(&MudSetup::read(game.edition, &game.tables, &scenario).unwrap(), &scenario)
}

#[track_caller]
fn assert_alike(one: &Pmf, other: &Pmf, query: &str) {
    for (value, _) in one.iter().chain(other.iter()) {
        assert!((one.at(value) - other.at(value)).abs() < 1e-9, "at {value} in {query}");
    }
}

fn by_mark(chances: &[(Mark, f64)]) -> Pmf {
    chances.iter().map(|&(mark, chance)| (mark.into(), chance)).collect()
}

#[test]
fn following_each_side_alone_gives_what_following_both_together_does() {
    const THIEF: &str = "attacker.class=thief&attacker.level=14&attacker.hp=30\
        &attacker.weapon.type=dagger&attacker.skills.dagger=60&attacker.skills.dodge=70\
        &attacker.skills.backstab=50&attacker.skills.second attack=80&fight.max_turns=14";
    const MOB: &str = "defender.npc=true&defender.level=16&defender.hit_dice=2d6+20\
        &defender.flags=parry,kick&defender.damage_type=random&attacker.resist=slash";
    const PLAYER: &str =
        "defender.level=14&defender.hp=15&defender.status=haste&defender.damroll=20";
    const RIVAL: &str = "attacker.npc=true&attacker.hit_dice=3d8+4&attacker.flags=kick";
    for parts in [
        [MOB, "action=backstab&defender.position=resting"].as_slice(),
        &[MOB, "defender.special=spec_cast_mage&fight.first=defender"],
        &[
            MOB,
            "defender.special=spec_cast_cleric&attacker.status=sanctuary&attacker.alignment=-400",
        ],
        &[MOB, "defender.special=spec_breath_any&defender.level=3&fight.opening=none"],
        &[MOB, "defender.special=spec_cast_undead&defender.level=21&fight.opening=none"],
        // Here the mob is safe at first, and one side has all but surely fallen before the last round.
        &[
            MOB,
            "defender.special=spec_cast_mage&defender.hit_dice=2d6+70&defender.level=7&attacker.damroll=9&fight.max_turns=90",
        ],
        &[MOB, "defender.special=spec_poison&fight.opening=defender"],
        &[PLAYER, "fight.first=defender"],
        &[PLAYER, RIVAL, "action=backstab&attacker.level=3"],
        &[
            PLAYER,
            RIVAL,
            "attacker.weapon.type=none&attacker.damage_type=random&defender.resist=bash",
        ],
    ] {
        let query = format!("{THIEF}&{}", parts.join("&"));
        let terms = terms(&query);
        let (apart, _) = pace::finish(solve::verdict(&terms, Wanted::Everything)).unwrap();
        let (rounds, budget) = (Rounds::whole(&terms), &mut Budget::default());
        let lineup = rounds.lineup();
        let mut together =
            pace::finish(duel::solve(&rounds, &lineup, Method::Together, budget)).unwrap();
        together.won.shift(terms.setup.attacker.dies_at());
        assert!(together.died > 1e-3 && together.won.total() > 1e-3, "{query}");
        assert_alike(&apart.won, &together.won, &query);
        assert_alike(&apart.deaths, &together.deaths, &query);
        assert_alike(&apart.turns, &together.turns, &query);
        assert_alike(&by_mark(&apart.endings), &by_mark(&together.endings), &query);
        assert!((apart.undecided - together.undecided).abs() < 1e-9, "{query}");

        let rounds = Rounds::for_effects(&terms);
        let lineup = rounds.lineup();
        let effects =
            pace::finish(duel::solve(&rounds, &lineup, Method::Together, budget)).unwrap();
        assert_eq!(effects.marks.is_empty(), terms.special().is_none(), "{query}");
        assert_alike(&by_mark(&apart.marks), &by_mark(&effects.marks), &query);
    }
}

#[test]
fn a_win_that_needs_the_lowest_hit_points_and_the_best_blows_is_not_impossible() {
    let terms = terms(
        "attacker.level=30&attacker.hp=500&attacker.skills.sword=100&attacker.weapon.type=sword\
         &attacker.weapon.dice=2d10&defender.npc=true&defender.level=5&defender.hit_dice=60d10\
         &fight.max_turns=4",
    );
    let won = pace::finish(solve::verdict(&terms, Wanted::Endings)).unwrap().0.won.total();
    assert!(won > 0.0 && won < 1e-30, "{won}");
}
