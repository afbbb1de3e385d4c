//! What the gear gives is derived each time, and what the player says wins.

use hitdice_combat::games;
use hitdice_combat::page::{unlike_the_gear, with_what_gear_gives};

use super::{Visitor, screen};
use crate::action::Action;

const SUIT: &str = "hero.worn.0.name";

fn unlike(visitor: &Visitor) -> Option<String> {
    unlike_the_gear(games::bundled(visitor.0.game()), &visitor.0.study.hero())
}

fn worn(visitor: &Visitor) -> Vec<String> {
    let names = (0..32).map(|place| visitor.shows(&format!("hero.worn.{place}.name")));
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn armor_gives_an_ac_that_is_never_stored_and_comes_back_from_the_link() {
    let bare = Visitor::at("?monster=troll&hero.level=5");
    let dressed = bare.edit(SUIT, "+2 gdsm").edit("hero.worn.5.name", "small shield");
    assert_eq!(dressed.shows("hero.ac"), "-2");
    assert!(!dressed.link().contains("hero.ac"));
    assert_eq!(Visitor::at(&dressed.link()).shows("hero.ac"), "-2");
    assert_eq!(dressed.edit("hero.protection", "3").reload().shows("hero.ac"), "-5");
    assert_eq!(dressed.edit(SUIT, "").edit("hero.worn.5.name", "").link(), bare.link());
}

#[test]
fn a_typed_ac_wins_until_it_is_emptied() {
    let typed = Visitor::at("?monster=troll").edit(SUIT, "plate mail").edit("hero.ac", "-4");
    let better = typed.edit("hero.worn.0.enchantment", "1");
    assert_eq!(better.shows("hero.ac"), "-4");
    assert!(unlike(&better).unwrap().contains("AC 2, but -4"));
    let emptied = better.edit("hero.ac", "-").edit("hero.ac", "");
    assert_eq!((emptied.shows("hero.ac"), unlike(&emptied)), ("2".into(), None));
}

#[test]
fn a_link_with_gear_and_no_ac_keeps_its_answer_until_the_gear_is_asked_for() {
    let old = Visitor::at("?action=monster-melee&monster=troll&hero.worn=plate+mail");
    assert_eq!(old.edit("hero.level", "9").edit("monster.name", "ogre").shows("hero.ac"), "");
    assert_eq!(old.edit("from_gear", "").shows("hero.ac"), "3");
    assert_eq!(old.edit("hero.worn.0.enchantment", "1").shows("hero.ac"), "2");
}

#[test]
fn the_gears_ac_outlasts_other_suggestions_and_a_links_weapon() {
    let own = Visitor::at("?monster=troll").edit(SUIT, "plate mail");
    assert_eq!(
        own.edit("action", "fire").edit("ammo.name", "").edit("ammo.name", "dart").shows("hero.ac"),
        "3"
    );
    assert_eq!(own.open("?monster=newt&weapon=mace").shows("hero.ac"), "3");
}

#[test]
fn each_game_works_out_its_own_ac() {
    let nimble = Visitor::at("?monster=troll&hero.dexterity=18").edit(SUIT, "leather armor");
    let ac = |game| nimble.game(game).shows("hero.ac");
    assert_eq!(["nethack-5.0.0", "slashem-0.0.8", "dnethack-3.25"].map(ac), ["8", "4", "7"]);
}

#[test]
fn each_set_up_has_the_ac_of_its_own_gear() {
    let both = Visitor::at("?monster=troll").act(Action::Duplicate).edit(SUIT, "plate mail");
    let both = both.act(Action::EditAlone(true)).edit(SUIT, "ring mail");
    assert_eq!([both.act(Action::Select(0)), both].map(|it| it.shows("hero.ac")), ["3", "7"]);
}

#[test]
fn a_piece_that_set_ups_enchant_differently_comes_off_in_all_of_them() {
    let link = "?monster=troll&hero.worn=helmet&a.hero.worn.0.enchantment=2\
                &b.hero.worn.0.enchantment=5";
    let bare = Visitor::at(link).edit(SUIT, "");
    assert_eq!(bare.act(Action::Select(1)).mean_damage(), bare.mean_damage());
}

#[test]
fn pasted_rings_land_in_their_slots_and_count_once() {
    let left = "a - a +2 ring of increase damage (on left hand)";
    let pasted = Visitor::at("?monster=troll").paste(&format!(
        "{left}\nb - an uncursed amulet of reflection (being worn)\nc - a +4 ring of protection"
    ));
    assert_eq!(worn(&pasted), ["ring of increase damage", "amulet of reflection"]);
    assert_eq!(pasted.shows("hero.increase_damage"), "2");
    assert_eq!(with_what_gear_gives(&pasted.0.study.hero()).get("hero.increase_damage"), Some("2"));
    assert_eq!(pasted.paste(left).shows("hero.increase_damage"), "2");
    assert_eq!(pasted.edit(SUIT, "").shows("hero.increase_damage"), "");

    let more = pasted.paste("d - a +3 ring of protection (on right hand)");
    assert_eq!([more.shows("hero.increase_damage"), more.shows("hero.ac")], ["2", "7"]);
    let other = more.paste("e - an amulet of ESP named The Eye of the Aethiopica (being worn)");
    assert_eq!(worn(&other)[1..], ["The Eye of the Aethiopica", "ring of protection"]);
}

#[test]
fn a_total_that_has_eaten_rings_in_it_is_kept() {
    let text =
        "a - a +2 ring of increase damage (on left hand)\nYou had a large damage bonus (+9).";
    assert_eq!(Visitor::at("?monster=troll").paste(text).shows("hero.increase_damage"), "9");
}

#[test]
fn a_pasted_ac_wins_and_protection_accounts_for_the_difference() {
    let text = "Dlvl:9 $:0 HP:50(50) Pw:3(3) AC:0 Xp:9/3000 T:1\na - a +0 plate mail (being worn)";
    let pasted = Visitor::at("?monster=troll").paste(text);
    let remark = unlike(&pasted).unwrap();
    assert!(remark.contains("AC 3, but 0") && remark.contains("Protection may be"), "{remark}");
    assert_eq!(unlike(&pasted.edit("hero.protection", "3")), None);
}

#[test]
fn the_gear_of_real_screens_gives_the_ac_on_their_status_lines() {
    for game in ["nethack-3.6.7", "nethack-5.0.0"] {
        for number in 1..=4 {
            let pasted = Visitor::at("?monster=troll").paste(&screen(&format!("{game}/0{number}")));
            assert_eq!(unlike(&pasted), None, "{game}/0{number}: {:?}", worn(&pasted));
        }
    }
}
