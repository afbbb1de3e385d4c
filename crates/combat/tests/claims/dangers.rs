//! The dangers of a place: who is met there, how each fight goes, and what would help most.

use std::collections::BTreeMap;
use std::task::Poll;

use hitdice_combat::games;
use hitdice_combat::report::Fight;
use hitdice_combat::study::{self, Danger, Finding, Question};
use hitdice_game::Census;
use serde::Deserialize;

use crate::studies::{ask, refusal, single, study};
use crate::{BOTH, assert_close, game_of, params, report};

const NOVICE: &str = "hero.level=3&hero.hp=30&hero.ac=6&hero.depth=3&weapon=long sword";

const COUNTED: [&str; 2] = [
    include_str!("../cases/nethack-3.6.7-encounters.jsonl"),
    include_str!("../cases/nethack-5.0.0-encounters.jsonl"),
];

const IGNORE_ELBERETH: [&str; 2] = [
    include_str!("../cases/nethack-3.6.7-ignores-elbereth.json"),
    include_str!("../cases/nethack-5.0.0-ignores-elbereth.json"),
];

fn dangers(query: &str) -> Finding {
    ask(query, Question::Dangers)
}

fn places(game: &str) -> Vec<&'static str> {
    let atlas = games::roster(game_of(&params(game))).atlas().unwrap();
    atlas.places().iter().map(|place| place.id).collect()
}

fn census(place: &str, query: &str) -> Census {
    let (params, place) = (params(query), places(query).iter().position(|it| *it == place));
    let game = game_of(&params);
    let schema = &game.listing.schema;
    let (scenario, _) = schema.check(&params.to_json(schema).unwrap()).unwrap();
    games::roster(game).atlas().unwrap().census(place.unwrap(), &scenario).unwrap()
}

fn chance_met(census: &Census, name: &str) -> f64 {
    census.inhabitants.iter().find(|it| it.name == name).map_or(0.0, |it| it.chance)
}

#[track_caller]
fn row<'a>(found: &'a Finding, name: &str) -> &'a Danger {
    found.dangers.iter().find(|danger| danger.name == name).unwrap()
}

fn lost(fight: &Fight) -> f64 {
    1.0 - fight.chance_of(Fight::WON) - fight.chance_of(Fight::UNDECIDED)
}

fn total(found: &Finding) -> f64 {
    found.dangers.iter().map(Danger::risk).sum()
}

#[test]
fn a_game_with_places_has_the_tab_and_one_without_says_why() {
    for listing in &games::ALL {
        let atlas = games::roster(games::bundled(listing)).atlas();
        assert!(atlas.is_none() || Question::Dangers.is_asked_in(listing), "{}", listing.id);
    }
    let refused = refusal("game=slashem-0.0.8&monster=newt", Question::Dangers);
    assert!(refused.message.starts_with("Dangers are not worked out in SLASH'EM"));
    assert!(refused.message.contains("how often each monster appears"));
    assert_eq!(refusal("dangers.place=moon", Question::Dangers).field, "dangers.place");
}

#[test]
fn the_chances_to_meet_agree_with_the_draws_that_were_counted() {
    #[derive(Deserialize)]
    struct Case {
        place: String,
        depth: i32,
        hero_level: i32,
        counts: BTreeMap<String, f64>,
    }
    for (game, cases) in BOTH.into_iter().zip(COUNTED) {
        for line in cases.lines() {
            let Case { place, depth, hero_level, counts } = serde_json::from_str(line).unwrap();
            let query = format!("{game}&hero.depth={depth}&hero.level={hero_level}");
            let (census, trials) = (census(&place, &query), counts.values().sum::<f64>());
            assert_eq!(census.depth, depth);
            assert_close(census.inhabitants.iter().map(|it| it.chance).sum(), 1.0);
            for name in counts.keys() {
                assert!(chance_met(&census, name) > 0.0, "{name} in {place}, {query}");
            }
            for species in &census.inhabitants {
                let (name, expected) = (species.name, species.chance * trials);
                let counted = counts.get(name).copied().unwrap_or(0.0);
                assert!(
                    (counted - expected).abs() < 4.5 * expected.sqrt() + 1.0,
                    "{name} in {place}, {query}: {counted} were counted, and not {expected}"
                );
            }
        }
    }
}

#[test]
fn every_place_has_inhabitants_for_every_role_and_they_mind_elbereth_as_in_the_game() {
    const ROLES: &str = "archeologist barbarian caveman healer knight monk priest ranger rogue \
                         samurai tourist valkyrie wizard";
    for (game, ignoring) in BOTH.into_iter().zip(IGNORE_ELBERETH) {
        let ignoring: Vec<&str> = serde_json::from_str(ignoring).unwrap();
        for (place, role) in
            places(game).into_iter().flat_map(|it| ROLES.split(' ').map(move |role| (it, role)))
        {
            let census =
                census(place, &format!("{game}&hero.role={role}&hero.level=20&hero.depth=25"));
            let listed: f64 = census.inhabitants.iter().map(|it| it.chance).sum();
            assert!((0.9..1.0 + 1e-9).contains(&listed), "{game} {place} {role}");
            let works = ["dungeon", "mines", "mines arrivals", "quest", "castle"].contains(&place);
            for it in &census.inhabitants {
                assert_eq!(
                    it.respects_elbereth,
                    works && !ignoring.contains(&it.name),
                    "{}",
                    it.name
                );
            }
        }
    }
}

#[test]
fn a_fixed_place_has_its_hostile_residents_at_its_own_depth() {
    let earth = census("earth", "hero.level=20");
    // 27 of the 62 are earth elementals, and the umber hulk is peaceful 49 times in 100.
    assert_close(chance_met(&earth, "earth elemental"), 27.0 / 61.51);
    assert_eq!(earth.depth, 59);
    let doubtful = earth.inhabitants.iter().filter(|it| it.left_out.is_some());
    assert_eq!(doubtful.map(|it| it.name).collect::<Vec<_>>(), ["earth elemental"]);

    let quest = census("quest", "hero.role=valkyrie");
    assert!(chance_met(&quest, "Lord Surtur") > 0.0 && chance_met(&quest, "Norn") == 0.0);
    assert_eq!([quest.depth, census("castle", "hero.depth=27").depth], [11, 27]);
}

#[test]
fn a_dwarf_meets_other_monsters_in_the_mines() {
    for game in BOTH {
        let mines = census("mines", &format!("{game}&{NOVICE}&hero.race=dwarf"));
        assert_eq!(["gnome", "dwarf"].map(|name| chance_met(&mines, name)), [0.0; 2]);
        assert!(chance_met(&mines, "jackal") > 0.0 && chance_met(&mines, "gnome zombie") > 0.0);
        assert_close(mines.inhabitants.iter().map(|it| it.chance).sum(), 1.0);
    }
}

#[test]
fn faster_goes_by_the_heros_own_speed_and_load() {
    let is_faster = |hero: &str, name: &str| {
        let census = census("dungeon", &format!("hero.depth=6&hero.level=4&{hero}"));
        census.inhabitants.iter().find(|it| it.name == name).unwrap().is_faster
    };
    // A jackal's speed is 12, and a killer bee's 18.
    assert!(!is_faster("", "jackal") && is_faster("hero.encumbrance=burdened", "jackal"));
    assert!(is_faster("hero.speed=fast", "killer bee"));
    assert!(!is_faster("hero.speed=very fast", "killer bee"));
}

#[test]
fn each_row_is_the_fight_with_that_monster_as_it_is_met() {
    for game in BOTH {
        let found = dangers(&format!("{game}&{NOVICE}"));
        assert!(found.dangers.is_sorted_by(|a, b| a.risk() >= b.risk()));
        for danger in &found.dangers {
            let met = "monster.gear=generated&monster.level_from_depth=yes&fight=yes";
            let fight = report(&format!("{game}&{NOVICE}&{met}&monster={}", danger.name)).fight;
            let fight = fight.unwrap();
            assert_close(danger.chance_lost.unwrap(), lost(&fight));
            assert_eq!((danger.exact, &danger.caveats), (fight.exact, &fight.caveats));
        }
        assert_eq!(row(&found, "floating eye").how, ["Its gaze freezes you for a long time"]);
        assert_eq!(row(&found, "jackal").how, ["Damage: bite"]);
        assert!(found.verdict.starts_with("In the main dungeon, at dungeon level 3, you lose "));
        assert!(found.verdict.contains(found.dangers[0].name), "{}", found.verdict);
    }
}

#[test]
fn a_row_loads_the_fight_that_it_shows_whatever_was_given_for_the_target() {
    let given = "monster=gnome&monster.hp=200&monster.gear=none&monster.weapon=katana&fight=yes";
    let study = study(&format!("{NOVICE}&hero.depth=1&{given}&dangers.place=mines"));
    let found = study::inquiry(&study).ask(Question::Dangers).finish().unwrap();
    for shown in &found.table.rows {
        let mut loaded = study.clone();
        loaded.load(&shown.load, false);
        assert_close(shown.cells[2].value.unwrap(), lost(&single(&loaded).fight.unwrap()));
    }
}

#[test]
fn the_relief_is_measured_and_no_other_does_better() {
    let hero = "hero.level=5&hero.hp=45&hero.ac=4&hero.depth=2&weapon=katana";
    let found = dangers(hero);
    let relief = found.relief.as_ref().unwrap();
    assert_close(relief.chance_lost_now, total(&found));
    let others = [
        ("poison resistance", "hero.resistances=poison"),
        ("a ring of free action", "hero.intrinsics=free action"),
        ("reflection", "hero.intrinsics=reflection"),
        ("the speed of speed boots", "hero.speed=very fast"),
        ("3 points of AC", "hero.ac=1"),
    ];
    assert!(others.iter().any(|(name, _)| *name == relief.name), "{}", relief.name);
    for (name, change) in others {
        let with_it = total(&dangers(&format!("{hero}&{change}")));
        assert!(relief.chance_lost <= with_it * 1.021, "{name}");
        assert!(name != relief.name || with_it <= relief.chance_lost + 1e-9);
    }
}

#[test]
fn a_hero_who_is_in_no_danger_gets_no_advice() {
    let found = dangers("hero.level=2&hero.hp=500&hero.ac=-10&weapon=katana");
    assert!(found.relief.is_none() && !found.verdict.contains("would cut"), "{}", found.verdict);
}

#[test]
fn an_action_without_a_whole_fight_gives_way_to_melee() {
    let archer = "hero.hp=12&weapon=bow&ammo=arrow";
    let (melee, fired) = (dangers(archer), dangers(&format!("{archer}&action=fire")));
    assert!(fired.verdict.ends_with("so these are fights in melee, with your bow."));
    assert_close(total(&fired), total(&melee));
    assert!(fired.dangers.iter().all(|it| !it.exact) && melee.dangers.iter().all(|it| it.exact));
    assert_eq!(fired.table.rows[0].load.changes.get("action"), Some("melee"));

    assert_eq!(dangers(&format!("{archer}&action=monster-breathe")).dangers, melee.dangers);
    let wizard = format!("{archer}&hero.role=wizard&hero.intelligence=18&action=cast");
    assert!(dangers(&format!("{wizard}&spell=force bolt")).dangers[0].exact);
    assert!(dangers(&format!("{wizard}&spell=light")).verdict.contains("for this spell"));
    assert_eq!(refusal("hero.form=troll", Question::Dangers).field, "hero.form");
}

#[test]
fn what_is_not_worked_out_is_listed_apart() {
    let found = dangers("hero.level=20&hero.hp=150&hero.ac=-20&weapon=Excalibur&dangers.place=air");
    let last = found.table.rows.last().unwrap();
    assert_eq!([&last.cells[0].text, &last.cells[3].text], ["air elemental", "?"]);
    assert!(found.verdict.contains("Not fully worked out: air elemental."), "{}", found.verdict);
    assert!(found.verdict.contains("Worse in play than here: "), "{}", found.verdict);
}

#[test]
fn the_first_rows_come_before_the_rest() {
    let (mut job, mut early) = (study::inquiry(&study(NOVICE)).ask(Question::Dangers), Vec::new());
    let found = loop {
        match job.step() {
            Poll::Ready(found) => break found.unwrap(),
            Poll::Pending => early.extend(job.take_first_rows()),
        }
    };
    assert!(early[0].verdict.contains(" 2 of ") && early[0].table.rows.len() == 2);
    assert!(early[0].dangers.iter().all(|danger| found.dangers.contains(danger)));
    assert_eq!(early.last().unwrap().dangers, found.dangers);
}

#[test]
fn a_place_is_a_set_of_targets_that_count_as_often_as_they_are_met() {
    let mines = census("mines", NOVICE);
    let mean = |figure: &dyn Fn(&str) -> f64| -> f64 {
        mines.inhabitants.iter().map(|it| it.chance * figure(it.name)).sum()
    };
    let compared = |target: &str| {
        ask(&format!("{NOVICE}&hero.luck=10&b.weapon=mace&{target}"), Question::Compare)
    };
    let alone = |name: &str| compared(&format!("monster={name}"));
    let actions = |found: &Finding| found.rows[0].outlook.mean_actions.unwrap();
    let at_once = |found: &Finding| {
        let plot = found.plot.as_ref().unwrap();
        let first = plot.values.iter().position(|it| it == "1");
        first.and_then(|place| plot.lines[0].heights[place]).unwrap_or(0.0)
    };
    let sooner = |found: &Finding| match &found.races[0] {
        race if race.first == found.rows[0].name => race.sooner,
        race => race.later,
    };
    let found = compared("targets=the Mines");
    for figure in [actions, at_once, sooner] {
        assert!((figure(&found) - mean(&|name| figure(&alone(name)))).abs() < 1e-5);
    }
    assert_eq!(compared("targets=mines,the Mines").rows, found.rows);
    assert!(found.remarks[0].starts_with("In the Mines, at dungeon level 3, each species counts"));

    let as_met = "monster.as_met=yes&monster.level_from_depth=yes&compare.of=win";
    let won = compared(&format!("targets=mines&{as_met}")).rows.remove(0).outlook.fight.unwrap();
    let lost =
        total(&dangers(&format!("{NOVICE}&hero.luck=10&dangers.place=mines&dangers.only=yes")));
    assert_close(1.0 - won.chance_won - won.outcomes.get(Fight::UNDECIDED).unwrap_or(&0.0), lost);

    let mixed = refusal(&format!("{NOVICE}&targets=orcs,mines"), Question::Compare);
    assert!(mixed.message.starts_with("A place goes only with other places."));
}

#[test]
fn a_rare_species_that_cannot_be_hit_does_not_make_the_worse_weapon_best_in_a_place() {
    // Only the enchanted tooth can hit a master mind flayer, which is very rare there.
    let query = format!("{NOVICE}&b.weapon=worm tooth&b.weapon.enchantment=2&targets=mines");
    let found = ask(&query.replace("long sword", "two-handed sword"), Question::Compare);
    let sword = &found.rows[0].outlook;
    assert_eq!([sword.endless.len(), found.rows[1].outlook.endless.len()], [1, 0]);
    assert!(sword.endless_chance.is_some_and(|chance| chance > 0.0 && chance < 1e-3));
    assert!(found.table.rows[0].cells[0].is_best, "{}", found.verdict);
}

#[test]
fn no_place_has_the_name_of_a_species_or_a_set() {
    for game in BOTH {
        let roster = games::roster(game_of(&params(game)));
        let species = roster.bestiary().into_iter().map(|beast| beast.name);
        let taken: Vec<_> = species.chain(roster.sets().iter().map(|(name, _)| *name)).collect();
        for place in roster.atlas().unwrap().places() {
            assert!(
                !taken.contains(&place.id)
                    && !taken.contains(&place.set)
                    && !place.set.contains(',')
            );
        }
    }
}
