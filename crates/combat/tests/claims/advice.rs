//! What is called best is something that the hero can use, and no worse than what they do now.

use hitdice_combat::study::{self, Entry, Finding, Question, Study};
use hitdice_combat::{NoteKind, Report, games};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::outfits::{single_fight, won};
use crate::studies::{ask, single, study};

/// Each hero that can start a game, with what each artifact does to them in the real one.
const ACCESS: [(&str, &str); 2] = [
    ("nethack-3.6.7", include_str!("../cases/nethack-3.6.7-artifact-access.jsonl")),
    ("nethack-5.0.0", include_str!("../cases/nethack-5.0.0-artifact-access.jsonl")),
];

fn heroes() -> impl Iterator<Item = (String, Value)> {
    ACCESS.into_iter().flat_map(|(game, lines)| {
        lines.lines().map(move |line| {
            let hero: Value = serde_json::from_str(line).unwrap();
            let field = |key| format!("&hero.{key}={}", hero[key].as_str().unwrap());
            (format!("game={game}{}", ["role", "race", "alignment"].map(field).concat()), hero)
        })
    })
}

fn is_listed(hero: &Value, list: &str, name: &str) -> bool {
    hero[list].as_array().unwrap().iter().any(|it| it == name)
}

fn names(finding: &Finding) -> Vec<&str> {
    finding.rows.iter().map(|row| row.name.as_str()).collect()
}

fn badge<'a>(finding: &'a Finding, name: &str) -> Option<&'a str> {
    finding.rows.iter().find(|row| row.name == name).unwrap().badge.as_ref().map(|it| it.label)
}

fn starred(finding: &Finding) -> impl Iterator<Item = &Entry> {
    let rows = finding.rows.iter().zip(&finding.table.rows);
    rows.filter(|(_, shown)| shown.cells[0].is_best).map(|(row, _)| row)
}

#[test]
fn every_artifact_treats_every_hero_as_in_the_real_game() {
    const BADGES: [(&str, &str); 4] = [
        ("evades", "evades you"),
        ("cannot_wield", "cannot be wielded"),
        ("blasts", "blasts you"),
        ("may_blast", "may blast you"),
    ];
    for (query, hero) in heroes() {
        let query = format!("{query}&monster=newt&monster.hp=1&rank.usable=no");
        for row in ask(&query, Question::Rank).rows {
            let expected = BADGES.iter().find(|(list, _)| is_listed(&hero, list, &row.name));
            let found = row.badge.map(|badge| badge.label);
            assert_eq!(found, expected.map(|(_, label)| *label), "{}: {query}", row.name);
        }
    }
}

/// Whether a single result says that play does not allow what is in the hero's hands.
pub fn is_forbidden(report: &Report) -> bool {
    const SIGNS: [&str; 5] = ["you cannot", "needs both", "is off", "out of range", "it takes str"];
    let mut unusual = report.notes.iter().filter(|note| note.kind == NoteKind::Setup);
    unusual.any(|note| SIGNS.iter().any(|sign| note.message.contains(sign)))
}

fn actions(report: &Report) -> f64 {
    report.actions_to_kill.as_ref().and_then(|kills| kills.usual_mean()).unwrap_or(f64::INFINITY)
}

fn assert_the_best_keeps_its_promise(query: &str, question: Question, hero: Option<&Value>) {
    let now: Study = study(query);
    let finding = study::inquiry(&now).ask(question).finish().unwrap();
    let (before, first) = (single(&now), finding.rows.first().filter(|row| row.is_usable()));
    for best in starred(&finding).take(2).chain(first) {
        let mut loaded = now.clone();
        loaded.load(&best.load, false);
        let (after, what) = (single(&loaded), format!("{} for {query}", best.name));
        let promised = best.outlook.actions().unwrap_or(f64::INFINITY);
        assert!(
            promised == actions(&after) || (promised / actions(&after) - 1.0).abs() < 1e-6,
            "{what}"
        );
        assert!(
            is_forbidden(&before) || actions(&after) <= actions(&before) * (1.0 + 1e-6),
            "{what}"
        );
        assert!(question == Question::Next || !is_forbidden(&after), "{what}");
        let is_barred = |hero| {
            ["evades", "blasts", "cannot_wield"].iter().any(|it| is_listed(hero, it, &best.name))
        };
        assert!(!hero.is_some_and(is_barred), "{what}");
    }
}

#[test]
fn every_best_is_legal_is_no_worse_than_now_and_is_the_single_result() {
    let (mut rng, heroes) = (Pcg32::seed_from_u64(5), heroes().collect::<Vec<_>>());
    for round in 0..48 {
        let (vanilla, hero) = heroes.choose(&mut rng).unwrap();
        let mut pick = |options: &[&'static str]| *options.choose(&mut rng).unwrap();
        let (who, hero, slots): (String, _, &[_]) = match round % 8 {
            0 => ("game=dnethack-3.25".into(), None, &["weapons", "styles"]),
            1 => {
                let role = pick(&["yeoman", "priest", "monk", "rogue"]);
                (format!("game=slashem-0.0.8&hero.role={role}"), None, &["weapons", "offhands"])
            }
            _ => (vanilla.clone(), Some(hero), &["weapons", "weapons", "offhands", "missiles"]),
        };
        let slot = pick(slots);
        let gear = match slot {
            "missiles" => pick(&["action=fire&ammo=dart", "action=fire&weapon=bow&ammo=arrow"]),
            "weapons" => pick(&[
                "weapon=",
                "weapon=mace",
                "weapon=katana&offhand=dagger",
                "weapon=unicorn horn",
            ]),
            _ => pick(&["weapon=long sword", "weapon=dagger&weapon.enchantment=5"]),
        };
        let gear = if round % 8 == 0 { gear.trim_end_matches("&offhand=dagger") } else { gear };
        let shield =
            if round % 8 == 0 { "hero.worn.0=kite shield" } else { "hero.worn.0=small shield" };
        let query = [
            &who,
            gear,
            pick(&["hero.level=3", "hero.level=14&hero.strength=18"]),
            pick(&["monster=troll", "monster=vampire", "monster=hill orc", "monster=shade"]),
            pick(&["", "", shield]),
            pick(&["", "rank.caps=yes"]),
            pick(&["", "rank.plain=yes", "rank.usable=no"]),
        ];
        let query = format!("{}&monster.hp=20&rank={slot}", query.join("&"));
        assert_the_best_keeps_its_promise(&query, Question::Rank, hero);
        assert_the_best_keeps_its_promise(&query, Question::Next, None);
    }
    for game in
        games::ALL.iter().filter(|game| game.example.iter().all(|it| it.0 != "monster.name"))
    {
        let query =
            format!("game={}&attacker.level=20&attacker.weapon.type=whip&rank.caps=yes", game.id);
        assert_the_best_keeps_its_promise(&query, Question::Rank, None);
    }
}

#[test]
fn every_best_outfit_and_wish_is_legal_is_no_worse_than_now_and_is_the_single_result() {
    let (mut rng, heroes) = (Pcg32::seed_from_u64(6), heroes().collect::<Vec<_>>());
    for round in 0..16 {
        let (who, hero) = heroes.choose(&mut rng).unwrap();
        let mut pick = |options: &[&'static str]| *options.choose(&mut rng).unwrap();
        let query = [
            who.as_str(),
            "hero.level=7&hero.hp=35&monster.hp=25",
            pick(&[
                "weapon=",
                "weapon=mace",
                "weapon=katana&offhand=dagger",
                "weapon=cursed spear",
            ]),
            pick(&["", "hero.worn=small shield,ring mail", "hero.worn=cursed robe,+2 helmet"]),
            pick(&["", "hero.ac=1&hero.strength=18", "from_gear=on&hero.speed=fast"]),
            pick(&["monster=owlbear", "monster=soldier ant", "monster=hill orc"]),
            pick(&["carried=Stormbringer,axe;count:2", "carried=The Sceptre of Might,tsurugi"]),
            pick(&["wardrobe=elven shield,speed boots", "wardrobe=gauntlets of power,chain mail"]),
            pick(&[
                "",
                "jewels=ring of protection;enchantment:2;count:2,ring of poison resistance",
            ]),
            if round % 4 == 0 { "outfit=wishes" } else { "" },
        ];
        let (now, query) = (study(&query.join("&")), query.join("&"));
        let finding = study::inquiry(&now).ask(Question::Outfit).finish().unwrap();
        let (before, was_forbidden) = single_fight(&now.params(0));
        for row in finding.rows.iter().filter(|row| row.is_usable()).take(4) {
            let mut loaded = now.clone();
            loaded.load(&row.load, false);
            let (params, what) = (loaded.params(0), format!("{} for {query}", row.name));
            let (after, is_forbidden) = single_fight(&params);
            assert!((won(row) - after).abs() < 1e-7, "{what}");
            assert!(!is_forbidden && (was_forbidden || after >= before - 1e-7), "{what}");
            for (_, name) in row.load.changes.iter() {
                let lists = ["evades", "blasts", "cannot_wield"];
                assert!(!lists.iter().any(|list| is_listed(hero, list, name)), "{what}");
            }
            for cursed in
                ["spear", "robe"].into_iter().filter(|it| query.contains(&format!("cursed {it}")))
            {
                assert!(params.iter().any(|(_, name)| name == cursed), "{what}");
            }
        }
    }
}

#[test]
fn a_shield_keeps_out_what_needs_two_hands() {
    for (game, shield) in [("nethack-3.6.7", "small shield"), ("dnethack-3.25", "kite shield")] {
        let query = format!("game={game}&hero.worn.0={shield}&monster=newt&rank.plain=yes");
        assert!(!names(&ask(&query, Question::Rank)).contains(&"two-handed sword"));
        let all = ask(&format!("{query}&rank.usable=no"), Question::Rank);
        assert_eq!(badge(&all, "two-handed sword"), Some("needs both hands"));
    }
}

#[test]
fn a_role_that_cannot_use_two_weapons_is_told_to_use_one() {
    for role in ["priest", "wizard"] {
        let query = format!("hero.role={role}&weapon=mace&monster=troll&rank=offhands");
        let finding = ask(&query, Question::Rank);
        assert_eq!(names(&finding), ["one weapon"]);
        assert!(finding.remarks[0].ends_with("in this role."), "{:?}", finding.remarks);
        let all = ask(&format!("{query}&rank.usable=no"), Question::Rank);
        assert!(all.verdict.starts_with("One weapon is best"), "{}", all.verdict);
    }
}

#[test]
fn bare_hands_and_the_present_weapon_are_always_rows() {
    let monk = "hero.role=monk&hero.level=14&hero.skills.martial arts=grand master&monster=troll";
    let finding = ask(&format!("{monk}&weapon=sting&rank.plain=yes"), Question::Rank);
    assert!(finding.verdict.starts_with("Bare hands are best"), "{}", finding.verdict);
    assert!(finding.verdict.contains(" With Sting: "), "{}", finding.verdict);

    let finding = ask("weapon=The Tsurugi of Muramasa&monster=troll", Question::Rank);
    let last = finding.rows.last().unwrap();
    assert_eq!((last.name.as_str(), last.is_usable()), ("The Tsurugi of Muramasa", false));
    assert!(finding.verdict.ends_with("evades your grasp."), "{}", finding.verdict);
    assert!(
        names(&ask("game=mud&attacker.weapon.type=axe", Question::Rank)).contains(&"bare hands")
    );
}

#[test]
fn a_blast_is_in_the_past_for_the_weapon_in_hand() {
    let finding = ask("weapon=Excalibur&monster=troll", Question::Rank);
    assert!(finding.rows.iter().any(|row| row.name == "Excalibur" && row.is_usable()));
    assert!(!names(&finding).contains(&"Stormbringer"));
}

#[test]
fn a_weapon_that_cannot_be_paired_is_tried_alone() {
    let finding =
        ask("hero.role=samurai&weapon=katana&offhand=dagger&monster=troll", Question::Rank);
    assert!(["tsurugi (alone)", "mace", "katana"].iter().all(|it| names(&finding).contains(it)));
}

#[test]
fn the_caps_are_those_of_every_skill_in_use() {
    let samurai = "hero.role=samurai&hero.level=14&hero.strength=18&hero.dexterity=14\
                   &weapon=katana&monster=vampire lord&rank=offhands&rank.caps=yes";
    let finding = ask(samurai, Question::Rank);
    assert!(finding.verdict.starts_with("Silver spear is best"), "{}", finding.verdict);
    let alone = finding.rows.iter().find(|row| row.name == "one weapon").unwrap();
    assert_eq!(alone.load.changes.iter().filter(|(_, rank)| *rank == "expert").count(), 1);

    let is_it = |(question, _): &&(&str, &str)| question.contains("knightly style");
    let styles = ask(study::EXAMPLES.iter().find(is_it).unwrap().1, Question::Rank);
    assert_eq!(styles.rows[1].name, "eldritch: fireball");
}

#[test]
fn a_cap_never_lowers_a_rank() {
    let gifted = "hero.role=wizard&weapon=Fire Brand&hero.skills.long sword=basic&monster=troll";
    let [plain, capped] = ["", "&rank.caps=yes"].map(|caps| {
        let rows = ask(&format!("{gifted}{caps}"), Question::Rank).rows;
        rows.into_iter().find(|row| row.name == "Fire Brand").unwrap().outlook.mean_damage
    });
    assert_eq!(plain, capped);
}

#[test]
fn the_next_step_stays_within_the_races_limits() {
    let raises = |hero: &str, field: &str| {
        let rows =
            ask(&format!("{hero}&weapon=mace&monster=troll&monster.ac=0"), Question::Next).rows;
        rows.iter().any(|row| row.load.changes.get(field).is_some())
    };
    assert!(raises("hero.race=dwarf&hero.dexterity=18", "hero.dexterity"));
    assert!(!raises("hero.race=human&hero.dexterity=18", "hero.dexterity"));
    assert!(raises("hero.level=30&hero.strength=18", "hero.strength"));
    assert!(!raises("hero.level=30&hero.race=elf&hero.strength=18", "hero.strength"));
}

#[test]
fn a_defending_mud_player_is_told_to_parry() {
    for parry in [50, 51] {
        let query = format!(
            "game=rom-2.4&attacker.npc=yes&attacker.level=20&defender.level=20\
             &defender.weapon.type=sword&defender.skills.parry={parry}"
        );
        let rows = ask(&query, Question::Next).rows;
        let changes = || rows.iter().flat_map(|row| row.load.changes.iter());
        assert!(changes().any(|change| change == ("defender.skills.parry", "52")), "{rows:?}");
        assert!(changes().all(|(path, _)| path.starts_with("defender.")));
    }
}
