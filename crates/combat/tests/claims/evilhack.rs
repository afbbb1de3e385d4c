//! EvilHack's rules, with figures worked out from them, and the notes on what is left out.

use hitdice_combat::{NoteKind, Report};

use crate::{assert_close, attempt, figure};

const GAME: &str = "game=evilhack-0.9.3";
const SWORD: &str = "hero.skills.long sword=basic&weapon=long sword";

#[track_caller]
fn report(query: &str) -> Report {
    crate::report(&format!("{GAME}&{query}"))
}

#[track_caller]
fn hit(query: &str) -> (i32, i32, f64) {
    crate::hit(&format!("{GAME}&{query}"))
}

fn messages(query: &str, kind: NoteKind) -> String {
    let notes = report(query).notes.into_iter().filter(|note| note.kind == kind);
    notes.map(|note| note.message).collect::<Vec<_>>().join(" ")
}

#[test]
fn material_quality_and_property_each_add_to_the_dice() {
    assert_eq!(hit(&format!("{SWORD}&monster=wolf")), (1, 8, 4.5));
    assert_eq!(hit(&format!("{SWORD}&weapon.material=mithril&monster=wolf")), (3, 10, 6.5));
    assert_eq!(
        hit("hero.skills.long sword=basic&weapon=superior mithril long sword of fire&monster=wolf"),
        (8, 19, 13.5)
    );
}

#[test]
fn an_unskilled_weapon_hits_at_most_70_times_in_100() {
    let report = report("hero.level=30&weapon=long sword&monster=wolf");
    assert_close(report.swings[0].hit_chance, 0.7);
}

#[test]
fn a_monsters_level_improves_its_ac_and_a_negative_one_takes_a_die_off() {
    // An ice devil has AC -4, and one more point for being of level 11. Its d5 comes off a d12.
    let expected = (1..=12)
        .flat_map(|roll| (1..=5).map(move |die| f64::from((roll - die).max(1))))
        .sum::<f64>()
        / 60.0;
    assert_close(hit(&format!("{SWORD}&hero.level=20&monster=ice devil")).2, expected);
}

#[test]
fn a_heavy_second_weapon_spoils_both_swings_and_the_note_gives_its_weight() {
    let pair = "hero.level=20&hero.skills.two weapon combat=basic&offhand=long sword&monster=wolf";
    let query = format!("{SWORD}&{pair}");
    assert!(report(&query).swings.iter().all(|swing| swing.hit_chance == 0.0));
    assert!(messages(&query, NoteKind::Setup).contains("weighs 40, and you can handle 30"));
    assert!(report(&format!("{query}&offhand.material=mithril")).swings[1].hit_chance > 0.9);
}

#[test]
fn a_wizard_pays_less_for_force_bolt_and_so_casts_longer() {
    let query = "hero.hp=30&hero.power=5&hero.level=5&hero.intelligence=18&action=cast&spell=force bolt&monster=rothe&fight=on";
    let win = |role| report(&format!("{query}&hero.role={role}")).fight.unwrap().summary;
    assert_ne!(win("wizard"), win("healer"));
    let failure = |worn| {
        figure(
            &format!("{GAME}&{query}&hero.role=druid&hero.wisdom=18&hero.worn={worn}"),
            "failure-rate",
        )
    };
    assert_eq!(failure("orcish helm"), 1.0);
    assert!(failure("bone orcish helm") < 0.5);
}

#[test]
fn magic_resistance_from_gear_lets_half_a_missile_through_and_a_species_own_none() {
    let query =
        "hero.role=wizard&hero.level=2&hero.intelligence=12&action=cast&spell=magic missile";
    assert_eq!(hit(&format!("{query}&monster=human&monster.worn=cloak of magic resistance")).1, 6);
    assert_eq!(hit(&format!("{query}&monster=baby gray dragon")).1, 0);
}

#[test]
fn what_is_left_out_is_named_where_it_applies() {
    for (query, words) in [
        ("weapon=Grimtooth&monster=wolf", "disease"),
        ("weapon=The Sword of Annihilation&monster=Death", "Rider"),
        ("monster=soldier", "has a race"),
        ("monster=shambling horror", "every game"),
        ("monster=hill orc&monster.gear=generated", "generated with more"),
        ("monster=cockatrice", "passive attack"),
        ("action=fire&ammo=heavy iron ball&monster=wolf", "iron ball"),
        ("action=cast&spell=poison blast&monster=wolf", "gas"),
        ("action=cast&spell=power word kill&monster=wolf", "Only the chance"),
        (
            "hero.role=monk&hero.skills.martial arts=master&hero.encumbrance=burdened&monster=wolf",
            "kick",
        ),
        ("action=monster-melee&monster=wolf&hero.worn=red-scaled plate mail", "strikes back"),
        ("action=monster-melee&monster=elf&hero.worn=plate mail", "hates"),
        ("action=monster-melee&monster=elf&monster.weapon=dagger of frost", "property"),
        ("action=monster-melee&monster=soldier ant", "sting"),
    ] {
        assert!(messages(query, NoteKind::LeftOut).contains(words), "{query}");
        assert!(!report(query).exact, "{query}");
    }
    assert!(report(&format!("{SWORD}&monster=wolf")).exact);
}

#[test]
fn a_fight_is_exact_only_between_plain_fighters() {
    let fight = |query: &str| report(&format!("hero.level=8&hero.hp=50&fight=on&{query}")).fight;
    assert!(fight(&format!("{SWORD}&monster=owlbear")).unwrap().exact);
    for query in [
        "hero.race=vampire&monster=wolf",
        "weapon=cursed mace&monster=wolf",
        "weapon=inferior mace&monster=wolf",
        "weapon=Harbinger&monster=wolf",
        "monster=drow",
    ] {
        assert!(!fight(query).unwrap().exact, "{query}");
    }
    let query = "fight=on&monster=cockatrice";
    assert!(report(query).fight.is_none());
    assert!(messages(query, NoteKind::LeftOut).contains("Beware of its touch (petrify)"));
}

#[test]
fn an_item_that_cannot_be_is_refused_on_its_field() {
    for (query, field) in [
        ("weapon=Excalibur&weapon.properties=fire", "weapon.properties"),
        ("weapon=dagger of fire and frost", "weapon.properties"),
        ("hero.worn.0=red-scaled helmet", "hero.worn[0].scales"),
        ("hero.form=troll", "hero.form"),
        ("action=monster-fire", "action"),
    ] {
        assert_eq!(
            attempt(&format!("{GAME}&monster=wolf&{query}"))
                .unwrap_err()
                .field
                .replace(".0.", "[0]."),
            field
        );
    }
    assert!(
        messages("weapon=glass bullwhip&monster=wolf", NoteKind::Setup)
            .contains("no bullwhip is made of glass")
    );
}

#[test]
fn nethacks_names_for_an_item_in_a_material_are_understood() {
    assert_eq!(
        hit("weapon=silver saber&monster=vampire"),
        hit("weapon=saber&weapon.material=silver&monster=vampire")
    );
}
