//! The fields that a whole fight reads: whose they are, and what the form makes of them.

use hitdice_combat::page::{Control, Widget};
use hitdice_combat::study::keys;
use hitdice_combat::{InGame, Params, Scenario, games};
use serde_json::json;

use super::Visitor;
use crate::action::Action;

const TOUGH: [(&str, &str); 6] = [
    ("hero.hp", "41"),
    ("hero.hp_max", "62"),
    ("hero.speed", "very fast"),
    ("hero.resistances", "sleep"),
    ("hero.intrinsics", "reflection,free action"),
    ("hero.magic_cancellation", "2"),
];

fn tough() -> Visitor {
    let visitor = Visitor::at("?monster=troll");
    TOUGH.iter().fold(visitor, |visitor, (path, text)| visitor.edit(path, text))
}

#[track_caller]
fn assert_is_tough(visitor: &Visitor) {
    TOUGH.iter().for_each(|(path, text)| assert_eq!(visitor.shows(path), *text, "{path}"));
}

fn control(visitor: &Visitor, path: &str) -> Option<Control> {
    let form = games::bundled(visitor.0.game()).form(&visitor.0.params());
    form.iter().flat_map(|section| section.controls()).find(|it| it.path == path).cloned()
}

/// Each box that is ticked for the player, and what gives it.
fn given(visitor: &Visitor, path: &str) -> Vec<String> {
    let Widget::Checks(options) = control(visitor, path).unwrap().widget else { panic!("{path}") };
    assert!(options.iter().all(|option| !option.chosen));
    options.iter().filter_map(|it| Some(format!("{} {}", it.value, it.given_by?))).collect()
}

#[test]
fn they_belong_to_the_hero_and_the_settings_of_the_fight_do_not() {
    let visitor = tough().edit("fight.first", "monster");
    assert_is_tough(&Visitor::at(&visitor.link()));
    assert_is_tough(&visitor.reload());
    let later = visitor.open("?monster=newt");
    assert_is_tough(&later);
    assert_eq!(later.shows("fight.first"), "");
}

#[test]
fn they_wait_while_the_game_has_no_such_fields() {
    let ask = Action::Ask { path: keys::RANKED_BY.to_owned(), text: "win".to_owned() };
    let home = tough().edit("fight.max_turns", "7").act(ask);
    let away = home.game("rom-2.4");
    for path in ["hero.speed", "hero.intrinsics"] {
        assert_eq!((away.shows(path), control(&away, path)), (String::new(), None));
    }
    let back = away.game("nethack-3.6.7");
    assert_is_tough(&back);
    assert_eq!(back.shows("fight.max_turns"), "7");
    assert_eq!(back.0.study.options.filled(keys::RANKED_BY), Some("win"));
    assert_is_tough(&home.game("nethack-5.0.0"));
    assert_is_tough(&home.game("slashem-0.0.8"));
}

#[test]
fn every_action_has_their_controls() {
    for action in ["melee", "fire", "cast", "monster-melee", "monster-breathe"] {
        let visitor = tough().edit("action", action);
        let others = ["hero.ac", "hero.constitution", "fight.first"];
        for path in TOUGH.iter().map(|(path, _)| *path).chain(others) {
            assert!(control(&visitor, path).is_some(), "{action} lacks {path}");
        }
    }
}

#[test]
fn pasted_hit_points_take_the_old_maximum_away() {
    let healed = tough().paste("Dlvl:9 $:0 HP:80(80) Pw:9(9) AC:2 Xp:9/3000 T:4000");
    assert_eq!(healed.shows("hero.hp"), "80");
    assert_ne!(healed.shows("hero.hp_max"), "62");
    assert_eq!(healed.shows("hero.speed"), "very fast");
    assert_is_tough(&tough().paste("a - a +2 mace"));
}

#[test]
fn a_hurt_heros_screen_gives_the_maximum_that_they_heal_towards() {
    for screen in [
        "Dlvl:9 $:0 HP:38(84) Pw:9(20) AC:2 Xp:9/3000 T:4000",
        "Dlvl:9 $:0 HP:[38 / 84] Pw:9/20 AC:2 Xp:9",
        "Hitpoints : 38 (84)",
        "You have 38 out of 84 hit points.",
    ] {
        let hurt = tough().paste(screen);
        assert_eq!([hurt.shows("hero.hp"), hurt.shows("hero.hp_max")], ["38", "84"], "{screen}");
    }
    let dead = tough().paste("Dlvl:9 $:0 HP:0(84) Pw:9(20) AC:2 Xp:9/3000 T:4000");
    assert_eq!(dead.shows("hero.hp"), "84");
    assert_ne!(dead.shows("hero.hp_max"), "62");
}

#[test]
fn what_role_race_and_gear_give_is_ticked_and_never_stored() {
    let query = "?monster=troll&hero.role=valkyrie&hero.race=orc&hero.level=7&weapon=Fire+Brand";
    let visitor = Visitor::at(&format!("{query}&hero.worn=shield+of+reflection"));
    assert_eq!(given(&visitor, "hero.resistances"), ["poison race", "fire gear", "cold role"]);
    assert_eq!(given(&visitor, "hero.intrinsics"), ["reflection gear"]);
    let Widget::Select(speeds) = control(&visitor, "hero.speed").unwrap().widget else { panic!() };
    assert_eq!((speeds[0].label.as_str(), speeds[0].chosen), ("Fast (role)", true));

    let changed = visitor.edit("hero.role", "wizard").edit("weapon.name", "mace");
    assert_eq!(given(&changed, "hero.resistances"), ["poison race"]);
    assert!(!changed.link().contains("resistances") && !changed.link().contains("speed"));
}

#[test]
fn a_link_can_ask_for_a_fight_with_no_settings() {
    let fight = |query: &str| {
        let visitor = Visitor::at(&format!("?monster=newt&{query}"));
        assert_eq!(visitor.0.unread, []);
        Visitor::at(&visitor.link()).0.params().scenario().map(|it| it["fight"].clone())
    };
    assert_eq!((fight("fight=yes"), fight("Fight")), (Ok(json!({})), Ok(json!({}))));
    assert_eq!(fight("fight.first=monster&fight=on"), Ok(json!({ "first": "monster" })));
    assert_eq!(fight("fight=no"), Ok(json!(null)));
    assert_eq!(fight("fight=maybe").unwrap_err().field, "fight");

    let scenario = Scenario::from(json!({ "game": "nethack-3.6.7", "fight": {} }));
    assert_eq!(Params::of(&scenario).unwrap().scenario(), Ok(scenario));
}
