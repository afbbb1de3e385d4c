//! The visitor's own hero is kept, and is never replaced unasked.

use super::{Visitor, screen};
use crate::action::Action;
use crate::link;
use crate::owner::Whose;

const SHARED: &str = "?version=1&game=nethack-3.6.7&hero.role=wizard&weapon=Magicbane&monster=newt";

fn brunna() -> Visitor {
    Visitor::at("").paste(&screen("nethack-3.6.7/01"))
}

/// A kept hero of version 1. It must open in every release.
const KEPT: &str = "version=1&game=nethack-3.6.7&hero.role=monk&hero.level=9&hero.worn.0.name=robe";

#[test]
fn a_link_without_a_hero_meets_a_kept_hero_of_version_1() {
    let kept = [link::hero(KEPT).unwrap()];
    for query in ["?MONSTER=Vampire_Lord", "?weapon=mace&weapon.enchantment=+7", ""] {
        let visitor = Visitor::with_heroes(query, &kept);
        assert_eq!(
            ["hero.role", "hero.level", "hero.worn.0.name"].map(|it| visitor.shows(it)),
            ["monk", "9", "robe"]
        );
        assert_eq!(visitor.0.owner.whose, Whose::Own);
    }
    let knight = Visitor::with_heroes("?game=dnethack-3.25&monster=troll", &kept);
    assert_eq!(["hero.role", "hero.level"].map(|it| knight.shows(it)), ["monk", "9"]);
    assert_eq!(link::hero("version=2&hero.level=9"), None);
}

#[test]
fn a_shared_link_is_the_same_for_everyone_and_its_hero_is_not_theirs() {
    for query in ["?monster=newt", "?monster=newt&hero.level=2"] {
        let sent = link::read(query);
        let link = link::complete(&sent.study, &sent.view);
        let seen = brunna().open(&link);
        assert_eq!((&seen.0.study, seen.0.owner.whose), (&link::read(&link).study, Whose::Link));
    }
}

#[test]
fn a_link_that_names_only_a_monster_meets_the_whole_hero() {
    let met = brunna().open("?monster=minotaur");
    assert_eq!(met.0.study.hero(), brunna().0.study.hero());
    let edited = met.edit("hero.level", "20").open("?monster=newt").0.study.hero();
    assert_eq!(edited, brunna().0.study.hero().with([("hero.level", "20")]));
}

#[test]
fn a_links_weapon_is_only_tried() {
    let trying = brunna().open("?monster=minotaur&weapon=mace").edit("hero.level", "20");
    assert_eq!(["weapon.name", "weapon.enchantment"].map(|it| trying.shows(it)), ["mace", ""]);
    let own = trying.reload().edit("hero.luck", "2").open("?monster=newt");
    assert_eq!(
        ["weapon.name", "hero.level", "hero.luck"].map(|it| own.shows(it)),
        ["Excalibur", "20", "2"]
    );
}

#[test]
fn a_paste_is_kept_wherever_the_visitor_came_from() {
    let example = Visitor::at("")
        .act(Action::Follow(link::example(hitdice_combat::study::EXAMPLES[2].1).into()));
    for visitor in [example, Visitor::at(SHARED), Visitor::at("?game=mud").game("nethack-3.6.7")] {
        let later = visitor.paste(&screen("nethack-3.6.7/01")).open("?monster=newt");
        assert_eq!(later.shows("weapon.name"), "Excalibur");
    }
    let both = brunna().paste(&screen("nethack-5.0.0/01"));
    assert_eq!(both.open("?game=nethack-5.0.0&monster=newt").shows("hero.role"), "knight");
    assert_eq!(both.open("?monster=newt").shows("hero.role"), "valkyrie");
}

#[test]
fn edits_are_kept_after_a_change_of_game_and_a_reload() {
    let moved = brunna().game("nethack-5.0.0").reload().edit("hero.level", "21");
    assert_eq!(moved.open("?game=nethack-5.0.0&monster=newt").shows("hero.level"), "21");
}

#[test]
fn a_hero_who_visits_a_game_does_not_replace_the_one_who_is_kept_for_it() {
    let knight = Visitor::at("").paste(&screen("nethack-5.0.0/01"));
    let visiting =
        knight.game("nethack-3.6.7").paste(&screen("nethack-3.6.7/01")).game("nethack-5.0.0");
    assert_eq!(visiting.0.owner.whose, Whose::Visiting);
    let later = visiting.edit("hero.level", "2").open("?game=nethack-5.0.0&monster=newt");
    assert_eq!(later.0.study.hero(), knight.0.study.hero());
}

#[test]
fn a_shared_links_hero_is_adopted_only_when_that_is_asked_for() {
    let edited = Visitor::at(SHARED).edit("hero.level", "5").reload().edit("hero.level", "6");
    assert_eq!(edited.0.owner.heroes, []);
    let adopted = edited.act(Action::Adopt);
    assert_eq!(adopted.open("?monster=newt").shows("weapon.name"), "Magicbane");
    assert_eq!(adopted.act(Action::Undo).0.owner.heroes, []);
}

#[test]
fn an_example_is_made_ones_own_by_editing_only_if_one_has_no_hero() {
    let example = || Action::Follow(link::example(hitdice_combat::study::EXAMPLES[2].1).into());
    assert_eq!(
        Visitor::at("").edit("hero.level", "5").open("?monster=newt").shows("hero.level"),
        "5"
    );
    assert_eq!(
        brunna().act(example()).edit("hero.level", "5").0.owner.heroes,
        brunna().0.owner.heroes
    );
}

#[test]
fn a_row_at_caps_is_not_written_into_the_kept_hero() {
    let trying = brunna().open("?monster=troll&rank=weapons&rank.caps=true").load("war hammer");
    assert_eq!(trying.shows("hero.skills.hammer"), "expert");
    let own = trying.edit("hero.level", "20").open("?monster=newt").0.study.hero();
    assert_eq!(own, brunna().0.study.hero().with([("hero.level", "20")]));
}

#[test]
fn leaving_by_back_loses_no_hero_and_an_edit_after_back_keeps_what_is_shown() {
    let back_to =
        |now: &Visitor, earlier: &Visitor| now.act(Action::Open((*earlier.0).clone().into()));
    let first = brunna();
    for earlier in [Visitor::at(SHARED), Visitor::at("?weapon=mace&monster=newt")] {
        let pasted = earlier.paste(&screen("nethack-3.6.7/01"));
        assert_eq!(back_to(&pasted, &earlier).0.owner.heroes, first.0.owner.heroes);
    }
    let corrected = back_to(&first.edit("hero.level", "3"), &first).edit("hero.luck", "2");
    assert_eq!(corrected.0.owner.heroes, first.edit("hero.luck", "2").0.owner.heroes);
}

#[test]
fn a_screen_that_is_pasted_while_a_weapon_is_tried_updates_the_real_hero() {
    let pasted = brunna()
        .open("?monster=newt&weapon=mace")
        .paste("Dlvl:12 $:0 HP:38(84) Pw:2(2) AC:2 Xp:15/20 T:900");
    assert_eq!(["weapon.name", "hero.level"].map(|it| pasted.shows(it)), ["Excalibur", "15"]);
}

#[test]
fn a_status_line_updates_the_kept_hero_even_while_someone_else_is_shown() {
    let status = "Brunna the Fighter St:18/50 Dx:14 Co:18 In:9 Wi:10 Ch:8 Lawful\nDlvl:12 $:0 HP:38(84) Pw:2(2) AC:2 Xp:9/20 T:900";
    let pasted = brunna().open(SHARED).paste(status);
    assert_eq!(
        ["weapon.name", "hero.role", "hero.hp"].map(|it| pasted.shows(it)),
        ["Excalibur", "valkyrie", "38"]
    );
}

#[test]
fn one_item_that_is_pasted_in_a_mud_goes_to_the_kept_hero() {
    let pasted = brunna().game("mud").paste("Z - a +2 war hammer");
    assert_eq!(pasted.open("?monster=newt").shows("weapon.name"), "Excalibur");
    assert_eq!(
        Visitor::at("?game=nethack-5.0.0").paste("a - a katana (weapon in hand)").0.game().id,
        "nethack-5.0.0"
    );
}

#[test]
fn edits_in_another_game_are_kept_while_a_weapon_is_being_tried() {
    let trying = brunna().open("?monster=minotaur&weapon=mace");
    let moved = trying.game("nethack-5.0.0").edit("hero.level", "21");
    assert_eq!(moved.open("?game=nethack-5.0.0&monster=newt").shows("hero.level"), "21");
    assert_eq!(moved.open("?monster=newt").0.study.hero(), brunna().0.study.hero());
}
