//! dNetHack's form, which has a field only where the role, weapon or style reads it.

use hitdice_combat::page::{Control, Widget};
use hitdice_combat::{InGame, script};

use crate::dnethack::knight;
use crate::{attempt, game_of, params};

fn controls(rest: &str) -> Vec<Control> {
    let params = params(&knight(rest));
    let form = game_of(&params).form(&params);
    form.iter().flat_map(|section| section.controls().cloned()).collect()
}

fn has(rest: &str, path: &str) -> bool {
    controls(rest).iter().any(|control| control.path == path)
}

#[test]
fn a_field_appears_only_when_something_reads_it() {
    for (path, reader) in [
        ("hero.in_line", "hero.role=samurai"),
        ("hero.two_weapon", "hero.role=monk"),
        ("hero.fire_breath", "hero.race=half-dragon"),
        ("hero.gender", "hero.role=noble&hero.race=drow"),
        ("hero.charisma", "hero.role=madman"),
        ("hero.charisma", "weapon=Nighthorn"),
        ("hero.stealth", "hero.role=rogue&monster.status=asleep"),
        ("hero.skills.riding", "hero.riding=true"),
        ("hero.skills.two weapon combat", "offhand=dagger"),
        ("hero.skills.healing spells", "hero.role=healer&weapon=scalpel"),
        ("hero.intelligence", "weapon=blade of mercy"),
        ("weapon.heads", "weapon=viperwhip"),
        ("weapon.powered", "weapon=vibroblade"),
        ("monster.just_attacked", "weapon=partisan&hero.skills.polearms=expert"),
    ] {
        assert!(has(reader, path), "{path} with {reader}");
        assert!(!has("", path), "{path} for a plain Knight");
    }
    assert!(has("", "style.name") && !has("hero.role=tourist", "style.name"));
}

#[test]
fn a_field_that_a_link_has_set_can_always_be_cleared() {
    for field in ["hero.in_line=true", "weapon.heads=3", "weapon.powered=false", "style.name=runic"]
    {
        let (path, _) = field.split_once('=').unwrap();
        assert!(has(&format!("hero.role=tourist&{field}"), path), "{field}");
    }
}

#[test]
fn a_style_that_is_off_names_one_lack_and_a_weapon_that_would_do() {
    let states = |rest| {
        let remarks = controls(rest).into_iter().filter(|it| it.widget == Widget::Remark);
        remarks.map(|it| it.label).collect::<Vec<_>>()
    };
    for (rest, state) in [
        ("weapon=mace&hero.worn=buckler", "Half-sword needs a long sword."),
        ("hero.worn=buckler", "Half-sword needs you to take off your shield."),
        ("weapon=mace", "Great weapon needs a weapon for both hands, such as a two-handed sword."),
        ("style=runic", "Runic is on."),
        ("hero.level=13", "Sacred needs level 14, or Naberius."),
    ] {
        assert!(states(rest).contains(&state.to_owned()), "{state} in {:?}", states(rest));
    }
}

#[test]
fn the_menu_of_properties_adds_or_removes_one() {
    let all = controls("weapon.properties=flaming,holy");
    let menu = all.into_iter().find(|it| it.path == "weapon.properties").unwrap();
    let Widget::Select(options) = menu.widget else { panic!() };
    let value = |label| &options.iter().find(|it| it.label == label).unwrap().value;
    assert_eq!((&*options[0].label, options[0].chosen), ("Flaming, holy", true));
    assert_eq!([value("Remove flaming"), value("Add vorpal")], ["holy", "flaming,holy,vorpal"]);
}

#[test]
fn a_launcher_brings_missiles_that_it_can_fire() {
    for (launcher, missile) in [
        ("weapon=shotgun", "shotgun shell"),
        ("weapon=yumi", "ya"),
        ("weapon=sling", "rock"),
        ("weapon=crossbow&weapon.size=small", "crossbow bolt"),
    ] {
        let said = params(&knight(&format!("action=fire&{launcher}")));
        let all = said.with(game_of(&said).suggestions(&said).iter());
        let report = hitdice_combat::calculate(&all.scenario().unwrap()).unwrap();
        assert!(report.summary.contains(&format!("{missile}, fired from")), "{}", report.summary);
    }
}

#[test]
fn scripts_get_names_of_styles_that_a_scenario_takes() {
    let names = script::names("dnethack-3.25").unwrap();
    assert_eq!((names.style_names.len(), names.style_spells.len()), (6, 9));
    for name in &names.style_names {
        for spell in &names.style_spells {
            attempt(&knight(&format!("style.name={name}&style.spell={spell}"))).unwrap();
        }
    }
    assert!(script::names("nethack-3.6.7").unwrap().style_names.is_empty());
}
