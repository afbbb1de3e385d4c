//! Going and coming back changes nothing.

use hitdice_combat::study::{self, Question};

use super::Visitor;
use crate::action::Action;

const DNETHACK: &str = "dnethack-3.25";

#[test]
fn a_choice_that_another_game_lacks_is_named_there_and_comes_back() {
    for (query, via, missing) in [
        (
            "?game=slashem-0.0.8&monster=troll&hero.role=ranger&hero.race=drow",
            "nethack-3.6.7",
            &["drow"][..],
        ),
        ("?game=slashem-0.0.8&monster=troll&hero.role=yeoman", DNETHACK, &["yeoman"]),
        ("?game=nethack-3.6.7&monster=troll&hero.level=3&action=fire&ammo=dart", "mud", &[]),
        ("?game=mud&attacker.level=9&defender.status=paralyzed", "rom-2.4", &["paralyzed"]),
    ] {
        let home = Visitor::at(query);
        let away = home.game(via);
        assert_eq!(away.0.study.not_offered().map(|(_, text)| text).collect::<Vec<_>>(), missing);
        let (game, report) = (hitdice_combat::games::bundled(away.0.game()), away.report());
        let matchup = hitdice_combat::page::Matchup::of(game, &away.0.params(), &report).unwrap();
        assert!(matchup.unused(&report).is_empty(), "{query}");
        let back = away.reload().game(home.0.game().id);
        assert_eq!(
            (back.0.study.hero(), back.report().summary),
            (home.0.study.hero(), home.report().summary)
        );
    }
}

#[test]
fn a_dnethack_knight_is_a_knight_in_nethack() {
    let knight = Visitor::at("?game=dnethack-3.25&monster=troll&hero.level=5");
    assert_eq!(knight.game("nethack-3.6.7").shows("hero.role"), "knight");
}

#[test]
fn what_is_suggested_goes_when_its_cause_does() {
    let monk = Visitor::at("?monster=troll&hero.role=monk");
    let applying = monk.edit("action", "apply");
    assert_eq!(applying.shows("weapon.name"), "halberd");
    assert_eq!(Visitor::at(&applying.link()).shows("weapon.name"), "halberd");
    assert_eq!(applying.edit("action", "melee").link(), monk.link());

    let knight = Visitor::at("?game=dnethack-3.25");
    let bashing = knight.edit("style.name", "shield bash");
    assert_eq!(bashing.shows("hero.worn.5.name"), "kite shield");
    assert_eq!(bashing.edit("style.name", "sacred").link(), knight.link());
    let loaded = Visitor::at("?game=dnethack-3.25&rank=styles").load("shield bash");
    assert_eq!(loaded.shows("hero.worn.5.name"), "kite shield");
    assert_eq!(loaded.edit("style.name", "sacred").shows("hero.worn.5.name"), "");
}

#[test]
fn a_wand_comes_back_from_another_action_or_game_and_a_charm_suggests_its_distance() {
    let zapping = Visitor::at("?monster=troll&hero.level=9&action=zap&wand=cursed+wand+of+sleep");
    let mut returns = vec![zapping.edit("action", "melee").edit("action", "zap")];
    for via in ["nethack-5.0.0", "slashem-0.0.8", DNETHACK, "mud"] {
        returns.push(zapping.game(via).reload().game("nethack-3.6.7"));
    }
    for back in returns {
        assert_eq!(back.report().summary, zapping.report().summary);
    }

    let charming = zapping.edit("action", "cast").edit("spell", "charm monster");
    assert_eq!(charming.shows("monster.distance"), "1");
    assert_eq!(charming.edit("spell", "sleep").shows("monster.distance"), "");
}

#[test]
fn a_link_gets_no_suggestion_that_it_did_not_ask_for() {
    let bashing = Visitor::at("?game=dnethack-3.25&style=shield+bash&monster=troll");
    assert_eq!(bashing.edit("hero.level", "9").shows("hero.worn.5.name"), "");
}

#[test]
fn a_suggestion_that_is_enchanted_becomes_the_players() {
    let archer =
        Visitor::at("?monster=troll").edit("weapon.name", "bow").edit("ammo.enchantment", "2");
    let later = archer.edit("action", "melee");
    assert_eq!(["ammo.name", "ammo.enchantment"].map(|it| later.shows(it)), ["arrow", "2"]);
}

#[test]
fn eldritch_remembers_its_spell() {
    let eldritch = Visitor::at("?game=dnethack-3.25").edit("style.name", "eldritch");
    assert_ne!(eldritch.shows("style.spell"), "cone of cold");
    let sacred = eldritch.edit("style.spell", "cone of cold").edit("style.name", "sacred");
    assert_eq!(sacred.shows("style.spell"), "");
    assert_eq!(sacred.edit("style.name", "eldritch").shows("style.spell"), "cone of cold");
}

#[test]
fn each_launcher_has_its_own_ammunition() {
    for game in ["nethack-3.6.7", DNETHACK] {
        let throwing = Visitor::at(&format!("?game={game}&monster=troll")).edit("action", "fire");
        assert_eq!(throwing.shows("ammo.name"), "dagger");
        let bow = throwing.edit("weapon.name", "bow");
        assert!(bow.shows("ammo.name").ends_with("arrow"));

        let crossbow = bow.edit("ammo.name", "+3 elven arrow").edit("weapon.name", "crossbow");
        assert_eq!(
            ["ammo.name", "ammo.enchantment"].map(|it| crossbow.shows(it)),
            ["crossbow bolt", ""]
        );
        let again = crossbow.edit("weapon.name", "yumi");
        assert_eq!(
            ["ammo.name", "ammo.enchantment"].map(|it| again.shows(it)),
            ["elven arrow", "3"]
        );
        assert_eq!(again.edit("weapon.name", "mace").shows("action"), "");
    }
}

#[test]
fn figures_that_are_given_for_one_target_belong_to_it() {
    let troll = Visitor::at("").edit("monster.name", "troll");
    let stepped = troll.edit("monster.hp", "20").edit("monster.ac", "9");
    let kills = |visitor: &Visitor| visitor.report().actions_to_kill.unwrap().mean;
    let demogorgon = stepped.edit("monster.name", "Demogorgon");
    assert_eq!(kills(&demogorgon), kills(&troll.edit("monster.name", "Demogorgon")));
    assert_eq!(kills(&demogorgon.reload().edit("monster.name", "troll")), kills(&stepped));
}

#[test]
fn a_soldiers_plate_mail_is_on_no_other_ranked_monster() {
    let ranked = |worn: &str| {
        let visitor =
            Visitor::at(&format!("?weapon=mace&monster=soldier&rank=monsters&rank.class=@{worn}"));
        (study::inquiry(&visitor.0.study).ask(Question::Rank).finish().unwrap(), visitor)
    };
    let ((naked, _), (armored, visitor)) = (ranked(""), ranked("&monster.worn=plate+mail"));
    for row in &armored.rows {
        let without = naked.rows.iter().find(|other| other.name == row.name).unwrap();
        assert_eq!(
            row.outlook.hit_chance < without.outlook.hit_chance,
            row.name == "soldier",
            "{}",
            row.name
        );
    }
    assert_eq!(visitor.load("nurse").shows("monster.worn.0.name"), "");
}

#[test]
fn each_choice_is_a_step_for_back_and_a_typed_number_is_one() {
    let start = Visitor::at("");
    let chosen = start
        .edit("hero.race", "dwarf")
        .edit("hero.race", "elf")
        .edit("action", "fire")
        .edit("action", "cast");
    assert_eq!(chosen.0.steps, 4);
    assert_eq!(start.edit("hero.level", "1").edit("hero.level", "14").0.steps, 1);
    let ask = |visitor: Visitor, text: &str| {
        visitor.act(Action::Ask { path: "rank".into(), text: text.into() })
    };
    assert_eq!(ask(ask(start, "monsters"), "offhands").0.steps, 2);
}

#[test]
fn a_sweeps_input_waits_while_its_field_is_out_of_the_form() {
    let sweeping = Visitor::at("?weapon=mace&monster=troll&sweep=weapon.erosion&sweep.from=1");
    for (away, back) in [
        (
            sweeping.edit("action", "monster-melee"),
            sweeping.edit("action", "monster-melee").edit("action", "melee"),
        ),
        (sweeping.game("rom-2.4"), sweeping.game("rom-2.4").game("nethack-3.6.7")),
    ] {
        assert_eq!(away.0.study.options.iter().count(), 0);
        assert_eq!(back.0.study.options, sweeping.0.study.options);
    }
}
