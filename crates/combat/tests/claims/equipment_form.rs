//! The Hero and Equipment panels.

use std::collections::BTreeSet;

use hitdice_combat::games;
use hitdice_combat::page::{Catalog, Form, Section, UNLIKE_THE_GEAR, Widget};

use crate::{game_of, params};

const ARMOR: [&str; 7] = ["Suit", "Cloak", "Helm", "Gloves", "Boots", "Shield", "Shirt"];

fn form(query: &str) -> Form {
    let params = params(query);
    game_of(&params).form(&params)
}

fn section(query: &str, title: &str) -> Section {
    form(query).into_iter().find(|section| section.title == title).unwrap()
}

/// The label and the text of each slot that holds something.
fn filled(query: &str) -> Vec<String> {
    let rows = section(query, Section::EQUIPMENT).rows;
    let pickers = rows.iter().map(|row| &row[0]).filter(|it| it.path.ends_with(".name"));
    pickers.filter(|it| it.is_set()).map(|it| format!("{}: {}", it.label, it.text)).collect()
}

fn remarks(query: &str) -> String {
    let equipment = section(query, Section::EQUIPMENT);
    let remarks = equipment.controls().filter(|control| control.widget == Widget::Remark);
    remarks.map(|remark| remark.label.as_str()).collect::<Vec<_>>().join(" ")
}

/// A query for each action of each roguelike.
fn every_action() -> Vec<String> {
    let mut queries = Vec::new();
    for game in games::ALL.iter().filter(|game| games::Family::of(game) != games::Family::Mud) {
        let form = form(&format!("game={}", game.id));
        let action =
            form.iter().flat_map(Section::controls).find(|it| it.path == "action").unwrap();
        let (Widget::Segments(options) | Widget::Select(options)) = &action.widget else {
            panic!()
        };
        let query = |action| format!("game={}&action={action}&monster=troll", game.id);
        queries.extend(options.iter().map(|option| query(&option.value)));
    }
    queries
}

#[test]
fn every_action_has_three_rows_for_the_hero_and_one_for_each_slot() {
    for query in every_action() {
        let hero = form(&query).remove(0);
        assert!(hero.rows.len() == 3 && hero.rows.iter().all(|row| row.len() <= 3), "{query}");
        let health = [&hero.rows[1][0], hero.rows[1].last().unwrap()].map(|it| it.path.as_str());
        assert_eq!(health, ["hero.hp", "hero.ac"]);
        for path in ["hero.strength", "hero.luck", "hero.increase_damage", "hero.encumbrance"] {
            assert!(hero.has(path), "{query}: {path}");
        }

        let equipment = section(&query, Section::EQUIPMENT);
        let jewelry = ["Left ring", "Right ring", "Amulet", "Eyes"];
        let slots = ARMOR.iter().chain(jewelry.iter().filter(|_| !query.contains("dnethack")));
        assert!(
            slots.enumerate().all(|(row, slot)| equipment.rows[row][0].label.starts_with(slot))
        );
        assert!(equipment.more.is_empty());
    }
}

#[test]
fn no_two_controls_have_one_path() {
    let busy = "weapon=long sword&offhand=dagger&hero.riding=on&hero.skills.riding=basic\
                &hero.skills.long sword=basic&hero.worn=+1 elven shield,orcish helm,orcish helm";
    for query in every_action() {
        let styles =
            if query.contains("dnethack") { "style=shield bash&second_style=eldritch" } else { "" };
        for query in [format!("{query}&{busy}&{styles}"), query] {
            let (form, mut seen) = (form(&query), BTreeSet::new());
            for control in form.iter().flat_map(Section::controls) {
                assert!(seen.insert(&control.path), "{query}: {}", control.path);
            }
        }
    }
}

#[test]
fn artifact_rings_the_mask_and_properties_have_controls_without_more_rows_for_others() {
    let labels = |more: &str| -> Vec<Vec<String>> {
        let rows = section(&format!("game=dnethack-3.25&{more}"), Section::EQUIPMENT).rows;
        rows.into_iter().map(|row| row.into_iter().map(|it| it.label).collect()).collect()
    };
    let plain = labels("");
    assert_eq!((plain.len(), &plain[6][1][..]), (8, "Artifact ring or mask"));
    let adorned = labels("hero.worn=War-mask of Durin,Narya,Vilya");
    assert_eq!([7, 8, 9].map(|row| &adorned[row][0]), ["Ring", "Other ring", "Mask"]);
    assert_eq!(adorned[6], ["Shirt"]);

    let last = |more| labels(more)[3].pop().unwrap();
    assert_eq!(last("hero.worn=gauntlets&weapon=axe"), "Enchantment");
    assert_eq!(last("hero.worn=gauntlets"), "Properties");
    assert_eq!(last("hero.worn=flaming holy gauntlets&weapon=axe"), "Properties");
}

#[test]
fn a_slot_offers_only_what_fits_it() {
    let game = game_of(&params(""));
    let amulets = game.choices(Catalog::Slot("amulet"));
    let eye = amulets.iter().find(|it| it.name == "The Eye of the Aethiopica").unwrap();
    assert_eq!((eye.glyph.symbol, eye.facts.as_str()), ('"', "magic resistance · ESP"));
    assert!(game.choices(Catalog::Slot("ring")).iter().all(|it| it.name.starts_with("ring of")));
    assert_eq!(game.choices(Catalog::Slot("shirt")).len(), 2);
}

#[test]
fn pieces_find_their_slots_in_any_order_and_the_rest_still_show() {
    let worn = "hero.worn=speed boots,ring of warning,helmet,fedora,gdsm,ring of hunger,\
                ring of stealth,Orb of Fate&hero.worn.31=tutu";
    assert_eq!(
        filled(worn),
        [
            "Suit: gdsm",
            "Helm: helmet",
            "Boots: speed boots",
            "Left ring: ring of warning",
            "Right ring: ring of hunger",
            "Also worn: fedora",
            "Also worn: ring of stealth",
            "Also worn: Orb of Fate",
            "Also worn: tutu",
        ]
    );
    assert_eq!(filled("hero.worn.8=ring of hunger"), ["Right ring: ring of hunger"]);
    assert_eq!(filled("hero.worn.1=tutu"), ["Cloak: tutu"]);
}

#[test]
fn a_full_list_shows_every_piece() {
    assert_eq!(filled(&format!("hero.worn={}", ["fedora"; 32].join(","))).len(), 32);
}

#[test]
fn a_piece_that_is_taken_off_leaves_its_enchantment_to_no_other() {
    let mut params = params("hero.worn=+3 helmet");
    game_of(&params).edit(&mut params, "hero.worn.0.name", "");
    assert!(!params.has_within("hero.worn"));
}

#[test]
fn a_row_has_only_the_details_that_count_or_are_given() {
    let details = |worn: &str| {
        let equipment = section(&format!("weapon=mace&hero.worn={worn}"), Section::EQUIPMENT);
        let keys = equipment.controls().filter_map(|it| it.path.strip_prefix("hero.worn.0."));
        keys.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(details("ring of free action"), "name");
    assert_eq!(details("ring of protection"), "name enchantment");
    assert_eq!(details("gdsm"), "name enchantment");
    assert_eq!(details("helmet"), "name enchantment erosion");
    assert_eq!(details("cursed gdsm"), "name enchantment beatitude");
}

#[test]
fn remarks_say_what_the_gear_adds_up_to_and_what_is_not_counted() {
    let worn =
        "hero.ac=-3&hero.worn=+2 gdsm,speed boots,+1 ring of protection,amulet of life saving";
    assert_eq!(
        remarks(worn),
        "With this gear: AC -3, magic cancellation 1, magic resistance, very fast. \
         Not counted in a fight: amulet of life saving."
    );
    assert!(remarks("hero.worn=+3 helm of brilliance").contains("nothing is added for helm of"));
    let knight = remarks("game=dnethack-3.25&hero.worn=crystal helm");
    assert!(
        knight.contains("Rings of protection")
            && knight.contains("special about your crystal helm")
    );
}

#[test]
fn a_figure_that_is_not_the_gears_is_named() {
    let differs = |query| section(query, Section::EQUIPMENT).has(UNLIKE_THE_GEAR);
    assert!(!differs("hero.worn=helmet&hero.ac=9") && !differs("hero.ac=-5"));
    assert!(remarks("hero.worn=helmet&hero.ac=5").contains("gives AC 9, but 5 is used, as typed"));
    assert!(
        remarks("hero.worn=helmet").contains("gives AC 9, but 10 is used, since none was given")
    );
}
