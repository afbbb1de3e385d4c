use hitdice_combat::{NoteKind, Report};

use crate::{assert_close, attempt, figure, game_of, noted, params};

const GAME: &str = "game=slashem-0.0.8";
const SWORD: &str = "weapon=long sword&hero.skills.long sword=basic";

#[track_caller]
pub fn report(query: &str) -> Report {
    crate::report(&format!("{GAME}&{query}"))
}

#[track_caller]
pub fn hit(query: &str) -> (i32, i32, f64) {
    crate::hit(&format!("{GAME}&{query}"))
}

pub fn note(query: &str, field: &str, kind: NoteKind) -> String {
    let mut notes = report(query).notes.into_iter();
    let note = notes.find(|note| note.field == field && note.kind == kind);
    note.unwrap_or_else(|| panic!("{query} has no such note on {field}")).message
}

#[test]
fn a_weak_weapon_does_nothing_and_the_note_says_what_it_needs() {
    let query = format!("{SWORD}&monster=wraith");
    assert_eq!(hit(&query), (0, 0, 0.0));
    assert_eq!(
        note(&query, "weapon.enchantment", NoteKind::Setup),
        "The wraith is harmed only by +1 or better. Your +0 long sword counts as +0, so its hits \
         do nothing. It needs to be +1."
    );
    let enchanted = format!("{query}&weapon.enchantment=1");
    assert_eq!((hit(&enchanted), report(&enchanted).notes.len()), ((2, 9, 5.5), 0));
}

#[test]
fn an_artifact_counts_two_more_and_cannot_behead_while_too_weak() {
    let query = "weapon=Vorpal Blade&monster=vampire lord&monster.ac=30";
    let weak = report(query);
    assert_eq!((weak.instant_kill, weak.damage.max), (0.0, 0));
    assert!(note(query, "weapon.enchantment", NoteKind::Setup).ends_with("It needs to be +1."));
    assert_close(report(&format!("{query}&weapon.enchantment=1")).instant_kill, 0.1);
}

#[test]
fn silver_and_poison_get_past_a_want_of_enchantment() {
    assert_eq!(hit("weapon=silver saber&monster=vampire lord&hero.level=20"), (8, 8, 8.0));
    assert_eq!(hit(&format!("{SWORD}&weapon.poisoned=true&monster=wraith")), (1, 8, 4.5));
}

#[test]
fn a_launcher_lends_no_enchantment() {
    let query = "action=fire&weapon=bow&weapon.enchantment=5&ammo=arrow&monster=wraith";
    assert_eq!(hit(query).1, 0);
    assert!(note(query, "ammo.enchantment", NoteKind::Setup).contains("launcher's enchantment"));
}

#[test]
fn two_weapons_keep_their_skill_and_a_sleepers_bonus() {
    let query = format!(
        "{SWORD}&offhand=long sword&hero.skills.two-handed combat=skilled&monster=jackal\
         &monster.status=asleep"
    );
    // 1 + level 1 + AC 7 + 1 below level 3 + 2 asleep - 3, and 2 less off hand.
    let swings = report(&query).swings;
    assert_close(swings[0].hit_chance, 0.4);
    assert_close(swings[1].hit_chance, 0.3);
    assert_eq!(hit(&query), (1, 8, 4.5));
}

#[test]
fn an_elven_bow_enlarges_the_die_of_shots_one_time_in_three_unless_cursed() {
    let shots = |query| figure(&format!("{GAME}&action=fire&monster=jackal&{query}"), "shots");
    assert_close(shots("weapon=elven bow&ammo=arrow"), 1.0 + 0.5 / 3.0);
    assert_close(shots("weapon=elven bow&ammo=elven arrow"), 1.0 + 1.0 / 3.0);
    assert_close(shots("weapon=elven bow&weapon.beatitude=cursed&ammo=arrow"), 1.0);
    assert_close(shots("weapon=dark elven bow&ammo=dark elven arrow&hero.race=drow"), 1.0);
}

#[test]
fn an_armed_monster_aims_with_the_heros_skill() {
    let query = "action=monster-melee&monster=gnome&monster.weapon=mace&hero.ac=0";
    let chance = |rank| report(&format!("{query}&hero.skills.mace={rank}")).hit_chance;
    assert_close(chance("expert") - chance("unskilled"), 6.0 / 20.0);
}

#[test]
fn armor_absorbs_only_below_minus_10_and_never_more_than_10() {
    let query = "action=monster-melee&monster=warhorse&monster.level=127";
    let hit_at = |ac| hit(&format!("{query}&hero.ac={ac}"));
    assert_eq!([hit_at(-10), hit_at(-11)], [(1, 10, 5.5), (1, 9, 4.6)]);
    let minotaur = "action=monster-melee&monster=minotaur&monster.level=127&hero.ac=-100";
    // 3d10 less a d19 that stops at 10.
    let least_absorbed = report(minotaur).swings.remove(0).damage_on_hit.unwrap();
    assert_eq!(least_absorbed.max, 29);
    assert_close(*least_absorbed.pmf.last().unwrap(), 0.001 / 19.0);
}

#[test]
fn a_melee_total_above_127_overflows_before_the_weapon_is_added() {
    // 1, level 20, 99 of accuracy and the AC.
    let query = |ac| {
        format!(
            "{SWORD}&weapon.enchantment=5&hero.level=20&hero.increase_accuracy=99\
             &monster=jackal&monster.ac={ac}"
        )
    };
    let (at_127, at_128) = (report(&query(7)), report(&query(8)));
    assert_eq!((at_127.hit_chance, at_127.notes.len()), (1.0, 0));
    assert_eq!((at_128.hit_chance, at_128.exact), (0.0, true));
    assert!(note(&query(8), "hero.increase_accuracy", NoteKind::Setup).ends_with("it -128."));
    // A missile's total is kept whole.
    assert_eq!(report(&format!("{}&action=fire&ammo=dart", query(20))).hit_chance, 1.0);
}

#[test]
fn a_hero_has_the_resistances_of_role_race_and_level() {
    let struck = |weapon, hero| {
        report(&format!("action=monster-melee&monster=gnome&monster.weapon={weapon}&{hero}"))
    };
    // The gnome's d6 and a long sword's d8, doubled unless the cold is resisted.
    let most = |hero| struck("Frost Brand", hero).damage.max;
    assert_eq!(["hero.role=valkyrie", "hero.role=wizard"].map(most), [14, 28]);
    let mages = ["hero.role=flame mage&hero.level=13", "hero.role=flame mage&hero.level=12"];
    assert_eq!(mages.map(most), [14, 28]);
    let can_die = |hero| struck("Serpent's Tongue", hero).instant_kill > 0.0;
    assert_eq!(["hero.race=orc", "hero.race=human"].map(can_die), [false, true]);
}

#[test]
fn one_d2_counts_for_every_level_of_hit_points() {
    let hit_points = report("monster=jackal&monster.level=4").hit_points.unwrap();
    assert_eq!((hit_points.min, hit_points.max), (8, 40));
    assert_close(hit_points.pmf[0], 0.5 / 8_f64.powi(4));
}

#[test]
fn by_the_wikis_rules_silver_is_added_whole_after_doubling() {
    let query = "weapon=Grayswandir&weapon.enchantment=7&hero.skills.saber=basic&monster=vampire";
    assert_eq!([hit(query), hit(&format!("{query}&rules=wiki"))], [(18, 50, 34.0), (17, 50, 33.5)]);
    assert!(note(query, "rules", NoteKind::Differs).contains("By the wiki's rules the mean"));
}

#[test]
fn disrupter_halves_a_blessing_by_either_rules() {
    let query =
        "weapon=Disrupter&weapon.beatitude=blessed&hero.skills.mace=basic&monster=human zombie";
    // d6 + 1, half a d4 rounded up, and 30.
    assert_eq!([hit(query), hit(&format!("{query}&rules=wiki"))], [(33, 39, 36.0); 2]);
}

#[test]
fn what_is_left_out_is_named() {
    for (query, field, word) in [
        ("action=fire&weapon=pistol&ammo=bullet", "ammo.name", "Firearms"),
        ("action=fire&ammo=frag grenade", "ammo.name", "Grenades"),
        ("weapon=red lightsaber", "weapon.name", "Lightsabers"),
        ("action=fire&ammo=boomerang", "ammo.name", "boomerang"),
        ("action=fire&ammo=Houchou", "ammo.name", "thrown artifact"),
        ("action=apply&weapon=fishing pole", "weapon.name", "fishing pole"),
        ("action=fire&weapon=sling&offhand=sling&ammo=rock", "offhand.name", "off hand"),
        (
            "action=monster-fire&monster.weapon=rifle&monster.ammo=bullet",
            "monster.ammo.name",
            "Firearms",
        ),
        ("hero.riding=true", "hero.riding", "Riding"),
        ("hero.race=vampire", "hero.race", "vampire"),
        ("hero.race=lycanthrope", "hero.race", "lycanthrope"),
        ("hero.race=doppelganger", "hero.race", "doppelganger"),
        ("hero.race=drow", "hero.race", "sleep touch"),
        ("monster=valkyrie&monster.gear=generated", "monster.gear", "gear"),
        ("monster=long worm", "monster.name", "tail"),
        ("monster=leprechaun", "monster.name", "move away"),
        ("monster=chameleon", "monster.name", "shapeshifter"),
        ("monster=displacer beast", "monster.name", "displacement"),
        ("weapon=Magicbane&monster=clay golem", "monster.name", "Cancellation"),
        ("action=monster-melee&monster=gypsy", "monster.name", "intrinsics"),
        ("action=pet-melee&pet=soldier ant", "pet.name", "sting"),
    ] {
        let query = format!("monster=jackal&{query}");
        assert!(!report(&query).exact, "{query}");
        assert!(note(&query, field, NoteKind::LeftOut).contains(word), "{query}");
    }
}

#[test]
fn what_cannot_be_worked_out_at_all_is_an_error() {
    for (query, field) in [
        ("action=cast&spell=force bolt", "action"),
        ("action=monster-fire&monster=soldier&monster.gear=generated", "monster.gear"),
        ("hero.form=troll", "hero.form"),
        ("technique=berserk", "technique.name"),
        ("action=pet-melee", "pet.name"),
        ("action=pet-melee&pet=floating eye", "pet.name"),
    ] {
        let problem = attempt(&format!("{GAME}&monster=jackal&{query}")).unwrap_err();
        assert_eq!(problem.field, field, "{query}");
    }
}

#[test]
fn nethack_has_none_of_its_heroes_and_ignores_its_fields() {
    for (query, field) in [
        ("hero.role=yeoman", "hero.role"),
        ("hero.race=drow", "hero.race"),
        ("action=pet-melee", "action"),
    ] {
        let query = format!("monster=jackal&{query}");
        assert_eq!(attempt(&query).unwrap_err().field, field);
        let params = params(&query);
        let form = game_of(&params).form(&params);
        assert!(
            form.iter().flat_map(|section| section.controls()).any(|control| control.owns(field))
        );
    }
    let report = crate::report("monster=jackal&technique.name=kiii&pet.name=dog");
    assert_eq!(noted(&report, NoteKind::Ignored), ["pet", "technique"]);
}
