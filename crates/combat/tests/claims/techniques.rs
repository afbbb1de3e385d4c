use hitdice_combat::NoteKind;
use hitdice_combat::report::Block;

use crate::assert_close;
use crate::slashem::{hit, note, report};

const SAMURAI: &str = "hero.role=samurai&hero.strength=18&weapon=long sword&hero.skills.long sword=expert&monster=jackal";
const RANGER: &str =
    "hero.role=ranger&action=fire&hero.skills.bow=basic&hero.increase_damage=1&monster=jackal";
const CAVEMAN: &str = "hero.role=caveman&action=pet-melee&pet=dog&monster=jackal";

/// The rows of the technique's table.
fn fates(query: &str) -> Vec<String> {
    let panel = report(query).panels.into_iter().find(|panel| panel.id == "technique").unwrap();
    let rows = panel.blocks.into_iter().flat_map(|block| match block {
        Block::Table { rows, .. } => rows,
        _ => Vec::new(),
    });
    rows.map(|row| row.cells.join(": ")).collect()
}

#[test]
fn kiii_doubles_strength_and_not_skill() {
    let kiii = format!("{SAMURAI}&technique=kiii");
    // 2 × (d8 + 2), and 2 for skill unless the d8 is a 1.
    assert_eq!([hit(SAMURAI), hit(&kiii)], [(3, 12, 8.25), (6, 22, 14.75)]);
    assert_close(report(&kiii).hit_chance - report(SAMURAI).hit_chance, 0.2);
    assert_eq!(
        fates(&kiii),
        ["Dice against the small: doubled", "Strength: doubled", "Weapon skill: left alone"]
    );
}

#[test]
fn a_flurry_doubles_for_a_drow_and_adds_2_for_an_elf() {
    let drow = format!("{RANGER}&hero.race=drow&weapon=dark elven bow&ammo=dark elven arrow");
    let elf = format!("{RANGER}&hero.race=elf&weapon=elven bow&ammo=elven arrow");
    let flurry = |query| format!("{query}&technique=missile flurry");
    // Both arrows are a d7, and the ring comes after.
    assert_eq!([hit(&drow), hit(&flurry(&drow))], [(4, 10, 7.0), (7, 19, 13.0)]);
    assert_eq!([hit(&elf), hit(&flurry(&elf))], [(3, 9, 6.0), (5, 11, 8.0)]);
    assert_eq!(fates(&flurry(&drow)).last().unwrap(), "Increase damage: left alone");
    assert_eq!(fates(&flurry(&elf)), [""; 0]);
}

#[test]
fn a_flurry_adds_one_arrow_and_no_bolt() {
    let more = |arms| {
        let shots =
            |technique| report(&format!("{RANGER}&{arms}&technique={technique}")).figures[0].value;
        shots("missile flurry") - shots("")
    };
    assert_close(more("weapon=bow&ammo=arrow"), 1.0);
    assert_close(more("weapon=crossbow&ammo=crossbow bolt"), 0.0);
}

#[test]
fn a_roar_doubles_a_pets_hits_and_not_its_aim() {
    let roar = format!("{CAVEMAN}&technique=primal roar");
    assert_eq!([hit(CAVEMAN), hit(&roar)], [(1, 6, 3.5), (2, 12, 7.0)]);
    assert_close(report(&roar).hit_chance, report(CAVEMAN).hit_chance);
}

#[test]
fn a_pet_can_be_too_weak() {
    let query = format!("{CAVEMAN}&monster=wraith");
    assert_eq!(hit(&query).1, 0);
    assert!(note(&query, "pet.name", NoteKind::Setup).contains("harmed only by +1"));
    assert_eq!(hit(&format!("{query}&pet=soldier&pet.weapon=mace&pet.weapon.enchantment=1")).0, 4);
}

#[test]
fn the_same_attack_without_the_technique_stands_beside_it() {
    let archer = format!("{RANGER}&weapon=bow&ammo=arrow");
    for (query, technique) in
        [(SAMURAI, "kiii"), (&archer, "missile flurry"), (CAVEMAN, "primal roar")]
    {
        let (plain, with) = (report(query), report(&format!("{query}&technique={technique}")));
        assert!(plain.beside.is_empty() && with.damage.mean > plain.damage.mean);
        assert_eq!(with.beside[0].label, format!("without {technique}"));
        assert_eq!(with.beside[0].mean_damage, plain.damage.mean);
        assert_eq!(with.beside[0].mean_actions, plain.actions_to_kill.unwrap().mean);
    }
}

#[test]
fn a_technique_that_the_role_lacks_or_that_does_nothing_has_a_note() {
    let why = |query| note(query, "technique.name", NoteKind::Setup);
    assert_eq!(why("technique=kiii&monster=jackal"), "In play the Valkyrie does not learn kiii.");
    assert!(
        why("hero.role=caveman&technique=primal roar&monster=jackal")
            .contains("only on a pet's melee")
    );
}
