//! One round of attacks serves a monster, a pet and a polymorphed hero.

use hitdice_combat::games;
use hitdice_combat::page::Catalog;

use crate::{assert_close, attempt, report};

#[test]
fn a_hug_is_made_when_both_claws_before_it_hit_whoever_the_owlbear_is() {
    for query in [
        "action=monster-melee&hero.ac=0&monster=owlbear",
        "hero.form=owlbear&monster=troll",
        "game=slashem-0.0.8&action=pet-melee&pet=owlbear&monster=troll",
    ] {
        let swings = report(query).swings;
        let [first, second, hug] = &swings[..] else { panic!("{query}") };
        assert!(first.hit_chance > 0.0 && first.hit_chance < 1.0, "{query}");
        assert_close(hug.chance, first.hit_chance * second.hit_chance);
        assert_close(hug.hit_chance, 1.0);
    }
}

#[test]
fn a_monsters_later_attacks_roll_a_bigger_die_and_a_forms_do_not() {
    let second_claw = |query| report(query).swings.remove(1).hits_when;
    assert_eq!(second_claw("action=monster-melee&monster=owlbear"), "a d21 is below the total");
    assert_eq!(second_claw("hero.form=owlbear&monster=troll"), "a d20 is below the total");
}

/// A theft, a seduction or Medusa's gaze ends the round, a second spell must wait after the first,
/// and the hug of the guardian naga needs a spit that never lands.
fn never_finishes_its_round(species: &serde_json::Value) -> bool {
    let attacks = species["attacks"].as_array().unwrap();
    let is_from_a_list = |it: &&serde_json::Value| it[2].as_str().unwrap().ends_with(" spell");
    attacks.iter().any(|it| it[2] == "steal item" || it[2] == "seduce")
        || attacks.iter().filter(is_from_a_list).count() > 1
        || ["Medusa", "guardian naga"].contains(&species["name"].as_str().unwrap())
}

#[test]
fn no_species_is_called_exact_if_one_of_its_attacks_is_not_made() {
    for id in ["nethack-3.6.7", "nethack-5.0.0", "slashem-0.0.8"] {
        let game = games::bundled(games::find(id).unwrap());
        let path = format!("{}/data/{id}/monsters.json", env!("CARGO_MANIFEST_DIR"));
        let table: Vec<serde_json::Value> =
            serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        assert_eq!(table.len(), game.choices(Catalog::Monsters).len());
        let (mut exact, mut never_made) = (0, Vec::new());
        for species in &table {
            let name = species["name"].as_str().unwrap();
            let query = format!("game={id}&action=monster-melee&hero.hp=1&monster={name}");
            let Some(report) = attempt(&query).ok().filter(|report| report.exact) else { continue };
            let made = report.swings.iter().filter(|swing| swing.chance > 0.0).count();
            // Breath, spit and passive attacks are no part of a round. A summons is one, but is not listed.
            let is_of_the_round = |attack: &&serde_json::Value| {
                !["breath", "spit", "passive", "explode on death"]
                    .contains(&attack[0].as_str().unwrap())
            };
            let listed =
                species["attacks"].as_array().into_iter().flatten().filter(is_of_the_round).count();
            let openings = ["its summons", "its shriek", "its psychic blast"];
            let extra = report
                .swings
                .iter()
                .filter(|swing| openings.contains(&swing.name.as_str()))
                .count();
            if made - extra != listed && !never_finishes_its_round(species) {
                never_made.push(name);
            }
            exact += 1;
        }
        assert_eq!(never_made, [""; 0], "{id}");
        assert!(exact > 100, "{id}: {exact}");
    }
}
