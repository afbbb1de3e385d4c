//! dNetHack's ground rules, its forks, and what it leaves out.

use hitdice_combat::page::Catalog;
use hitdice_combat::{NoteKind, Report, games};

use crate::{assert_close, attempt, game_of, noted, params};

/// A Knight of level 14 who never misses, with Basic in the long sword, and `rest` laid over that.
pub fn knight(rest: &str) -> String {
    let game = if rest.contains("game=") { "" } else { "game=dnethack-3.25&" };
    format!(
        "{game}hero.alignment=lawful&hero.level=14&hero.increase_accuracy=60\
         &hero.skills.long sword=basic&weapon=long sword&monster=jackal&{rest}"
    )
}

#[track_caller]
pub fn report(rest: &str) -> Report {
    crate::report(&knight(rest))
}

#[track_caller]
pub fn hit(rest: &str) -> (i32, i32, f64) {
    crate::hit(&knight(rest))
}

/// The mean of the first swing's accuracy.
pub fn accuracy(rest: &str) -> f64 {
    report(rest).swings[0].to_hit.last().unwrap().mean
}

#[track_caller]
pub fn figure(report: &Report, id: &str) -> f64 {
    report.figures.iter().find(|figure| figure.id == id).unwrap().value
}

#[test]
fn size_and_material_each_add_two_sides_a_step() {
    assert_eq!(hit(""), (1, 8, 4.5));
    assert_eq!(hit("weapon.size=large&weapon.material=obsidian"), (1, 12, 6.5));
    assert_eq!(hit("weapon.size=tiny&weapon.material=leather"), (1, 2, 1.5));
}

#[test]
fn a_lone_flat_point_becomes_a_die_except_in_notnotdnethack() {
    let mace = "weapon=mace&hero.skills.mace=basic&weapon.size=large";
    assert_eq!(hit(mace), (2, 14, 8.0));
    assert_eq!(hit(&format!("game=notnotdnethack&{mace}")), (2, 13, 7.5));
}

#[test]
fn strength_counts_one_and_a_half_times_until_a_shield_takes_the_hand() {
    assert_eq!(hit("hero.strength=18/75").0, 1 + 7);
    assert_eq!(hit("hero.strength=18/75&hero.worn=buckler").0, 1 + 5);
}

#[test]
fn armor_reduces_damage_only_where_it_covers() {
    // Gauntlets have 4 DR, on the arms alone.
    let report = report("monster=soldier&monster.worn=gauntlets&weapon.enchantment=5");
    assert_close(report.damage.mean.unwrap(), 9.5 - 4.0 / 7.0);
}

#[test]
fn vorpal_blade_explodes_and_its_cut_is_damage_not_death() {
    let report = report("weapon=Vorpal Blade&monster=soldier");
    // Each of two d8 is rolled 8/7 times for 5.5. One swing in 20 adds 20 times that and 8d20.
    let base = 2.0 * 5.5 * 8.0 / 7.0;
    assert_close(report.damage.mean.unwrap(), base + 1.0 + (20.0 * base + 84.0) / 20.0);
    assert_eq!(report.instant_kill, 0.0);
}

#[test]
fn an_expert_grazes_with_what_would_have_missed() {
    let report = report("hero.skills.long sword=expert&hero.increase_accuracy=0&monster.ac=-19");
    // Accuracy is 14 + 1 - 19 + 5 = 1: only the 1 hits, and every other roll grazes for 1 + 5.
    assert_eq!(report.hit_chance, 1.0);
    assert_close(report.damage.mean.unwrap(), 0.05 * 9.5 + 0.95 * 6.0);
}

#[test]
fn a_soft_artifact_is_quartered_by_thick_skin_where_a_plain_whip_does_nothing() {
    let whip = "monster=mumak&weapon.enchantment=40&weapon=";
    assert_eq!(hit(&format!("{whip}bullwhip")).1, 0);
    assert!(hit(&format!("{whip}The Trusty Adventurer's Whip")).0 > 0);
}

#[test]
fn a_polearm_on_foot_fails_in_the_forks_but_not_when_applied() {
    let glaive = "weapon=glaive&hero.skills.polearms=basic&weapon.enchantment=5";
    assert_eq!(hit(glaive).0, 7);
    for game in ["notdnethack", "notnotdnethack"] {
        assert_eq!(hit(&format!("game={game}&{glaive}")), (1, 1, 1.0));
        assert_eq!(hit(&format!("game={game}&{glaive}&action=apply")).0, 7);
    }
}

#[test]
fn belthronding_rolls_its_volley_in_dnethack_and_not_in_the_forks() {
    let shots = |game| {
        let archer = "hero.role=ranger&hero.race=elf&hero.skills.bow=expert&hero.level=30";
        let query = format!("game={game}&{archer}&action=fire&weapon=Belthronding&ammo=arrow");
        let report = report(&query);
        (figure(&report, "shots").round(), report.swings.len())
    };
    // Seven counts: 3 for skill, 2 for the Ranger, 1 for the bow and 1 for the elf, from 3 up.
    assert_eq!([shots("dnethack-3.25"), shots("notdnethack")], [(6.0, 9), (7.0, 7)]);
}

#[test]
fn a_monsters_round_is_a_peril_and_names_what_it_leaves_out() {
    let round = report("action=monster-melee");
    assert!(round.peril && round.exact);
    let lich = report("action=monster-melee&monster=lich");
    assert!(!lich.exact && lich.notes.iter().any(|note| note.message.contains("spell")));
    let eye = attempt(&knight("action=monster-melee&monster=floating eye")).unwrap_err();
    assert_eq!(eye.field, "monster.name");
}

#[test]
fn what_is_outside_the_rules_is_named_and_not_exact() {
    assert!(report("weapon=Excalibur").exact);
    for (rest, field) in [
        ("weapon=Ansermee", "weapon.name"),
        ("weapon.material=mercurial", "weapon.material"),
        ("offhand=dagger&offhand.beatitude=cursed", "offhand.beatitude"),
        ("hero.carrying=Air Crystal", "hero.carrying"),
        ("hero.worn=straitjacket", "hero.worn.0.name"),
        ("weapon=lightsaber&weapon.powered=false", "weapon.powered"),
        ("weapon=vibroblade&weapon.size=large", "weapon.size"),
        ("weapon.properties=arcing,forge-hot", "weapon.properties"),
        ("weapon=Magicbane&style=shield bash&hero.worn=buckler", "weapon.name"),
        ("game=notdnethack&hero.race=salamander", "hero.race"),
        ("hero.form=troll", "hero.form"),
        ("monster=jabberwock", "monster.name"),
        ("monster.weapon=dagger", "monster.weapon"),
        ("monster.gear=generated", "monster.gear"),
        ("monster.worn=speed boots", "monster.worn.0.name"),
        ("style=sacred&weapon.poisoned=true", "weapon.poisoned"),
        ("action=fire&weapon=pistol&ammo=bullet&monster.status=asleep", "monster.status"),
        ("action=fire&weapon=bow&ammo=arrow&ammo.beatitude=cursed", "ammo.beatitude"),
    ] {
        let report = report(rest);
        assert_eq!((noted(&report, NoteKind::LeftOut), report.exact), (vec![field], false));
    }
}

#[test]
fn a_shot_that_may_fall_short_is_not_exact() {
    // Half of strength 10, and 1 for the bow.
    let at = |distance| {
        report(&format!("action=fire&weapon=bow&ammo=arrow&monster.distance={distance}"))
    };
    assert!(at(6).exact);
    assert_eq!(noted(&at(7), NoteKind::LeftOut), ["monster.distance"]);
}

#[test]
fn pickers_list_every_record_with_the_exact_ones_first() {
    for (id, monsters) in [("dnethack-3.25", 1142), ("notdnethack", 1239), ("notnotdnethack", 1199)]
    {
        let game = games::bundled(games::find(id).unwrap());
        assert_eq!(game.choices(Catalog::Monsters).len(), monsters);
        for catalog in [
            Catalog::Monsters,
            Catalog::Weapons,
            Catalog::Ammunition,
            Catalog::Armor,
            Catalog::Shields,
        ] {
            let choices = game.choices(catalog);
            let marks: Vec<_> = choices.iter().map(|one| one.facts.contains("not exact")).collect();
            assert!(marks.is_sorted() && !marks[0] && marks[marks.len() - 1], "{id} {catalog:?}");
        }
    }
}

#[test]
fn every_weapon_is_as_exact_as_its_picker_says() {
    for id in ["dnethack-3.25", "notdnethack", "notnotdnethack"] {
        for weapon in games::bundled(games::find(id).unwrap()).choices(Catalog::Weapons) {
            let report = report(&format!("game={id}&weapon={}", weapon.name));
            let is_named = noted(&report, NoteKind::LeftOut).contains(&"weapon.name");
            assert_eq!(is_named, weapon.facts.contains("not exact"), "{id} {}", weapon.name);
        }
    }
}

#[test]
fn choosing_a_bow_fires_its_own_arrows() {
    let mut params = params(&knight(""));
    game_of(&params).edit(&mut params, "weapon.name", "elven bow");
    let params = params.with(game_of(&params).suggestions(&params).iter());
    assert_eq!(
        ["action", "ammo.name"].map(|path| params.get(path)),
        ["fire", "elven arrow"].map(Some)
    );
}
