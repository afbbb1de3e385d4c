use crate::{BOTH, assert_close, attempt, hit, report};

const ELVENKING: &str = "hero.form=Elvenking&hero.strength=18&weapon=long sword&hero.skills.long sword=basic&monster=jackal";

#[test]
fn a_forms_weapon_attacks_do_the_weapons_damage_alone() {
    for game in BOTH {
        let query = format!("{game}&{ELVENKING}");
        assert_eq!((report(&query).swings.len(), hit(&query)), (2, (1, 8, 4.5)));
    }
}

#[test]
fn by_the_wikis_rules_they_add_the_forms_dice_and_each_reading_gives_the_others_mean() {
    for game in BOTH {
        let [by_game, by_wiki] =
            ["game", "wiki"].map(|rules| format!("{game}&{ELVENKING}&rules={rules}"));
        assert_eq!(hit(&by_wiki), (3, 16, 9.5));
        let note = |query: &str| {
            report(query).notes.into_iter().find(|note| note.field == "rules").unwrap().message
        };
        assert!(note(&by_game).ends_with("By the wiki's rules the mean damage is 19."));
        assert!(note(&by_wiki).ends_with("By the game's rules the mean damage is 9."));
    }
}

#[test]
fn by_the_wikis_rules_silver_is_added_whole_after_doubling() {
    let query = "weapon=Grayswandir&weapon.enchantment=7&hero.skills.saber=basic&monster=vampire";
    assert_eq!([hit(query), hit(&format!("{query}&rules=wiki"))], [(18, 50, 34.0), (17, 50, 33.5)]);
}

#[test]
fn weapon_attacks_alternate_with_the_off_hand() {
    let names: Vec<_> = report(&format!("{ELVENKING}&offhand=dagger"))
        .swings
        .into_iter()
        .map(|swing| swing.name)
        .collect();
    assert_eq!(names, ["long sword", "dagger (off hand)"]);
}

#[test]
fn a_hug_needs_both_claws_to_hit() {
    let swings = report("hero.form=owlbear&monster=troll").swings;
    assert_close(swings[2].chance, swings[0].hit_chance * swings[1].hit_chance);
}

#[test]
fn a_forms_element_is_resisted_and_its_touch_can_kill() {
    assert_eq!(hit("hero.form=fire elemental&monster=troll"), (3, 18, 10.5));
    assert_eq!(hit("hero.form=fire elemental&monster=fire ant"), (0, 0, 0.0));
    let cockatrice = report("hero.form=cockatrice&monster=troll");
    assert_close(cockatrice.instant_kill, cockatrice.swings[1].hit_chance);
}

#[test]
fn a_form_says_what_is_missing_of_it() {
    assert!(!report("hero.form=purple worm&monster=troll").exact);
    assert_eq!(attempt("hero.form=floating eye&monster=troll").unwrap_err().field, "hero.form");
}
