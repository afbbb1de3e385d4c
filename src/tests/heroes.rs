//! A hero is one thing, and a screen is the whole truth about what it covers.

use hitdice_combat::study::tags;
use hitdice_combat::{NoteKind, games, heroes};

use super::{Visitor, screen};
use crate::action::Action;
use crate::owner::Whose;

fn pasting(name: &str) -> Visitor {
    Visitor::at(&format!("?game={}", &name[..13])).paste(&screen(name))
}

#[test]
fn a_status_line_gives_the_role_and_an_archer_opens_on_shooting() {
    let whole = screen("nethack-3.6.7/03");
    let lines = whole.lines().take_while(|line| !line.contains("attributes:"));
    let ranger = Visitor::at("").paste(&lines.collect::<Vec<_>>().join("\n"));
    assert_eq!(
        ["hero.role", "hero.race", "action"].map(|it| ranger.shows(it)),
        ["ranger", "", "fire"]
    );
    let elf = ranger.edit("hero.race", "elf");
    assert_eq!(elf.mean_damage(), pasting("nethack-3.6.7/03").mean_damage());
}

#[test]
fn nothing_of_the_example_outlives_a_paste() {
    assert_eq!(pasting("nethack-5.0.0/02").shows("weapon.name"), "");
    assert!(["", "unskilled"].contains(&&*pasting("nethack-3.6.7/02").shows("hero.skills.saber")));
    let status = Visitor::at("").edit("hero.luck", "3").paste(STATUS);
    assert_eq!(
        ["weapon.name", "hero.skills.saber", "hero.luck"].map(|it| status.shows(it)),
        ["", "", "3"]
    );
}

const STATUS: &str = "Ann the Stripling St:18/02 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\nDlvl:9 $:0 HP:38(84) Pw:2(2) AC:2 Xp:2/20 T:900";

#[test]
fn pasting_one_hero_after_another_is_the_same_as_pasting_them_first() {
    let names = ["nethack-3.6.7", "nethack-5.0.0"]
        .map(|game| [1, 2, 3, 4].map(|number| format!("{game}/0{number}")));
    for first in names.iter().flatten() {
        for second in names.iter().flatten().filter(|second| *second != first) {
            let after =
                pasting(first).edit("hero.luck", "7").game(&second[..13]).paste(&screen(second));
            assert_eq!(
                after.0.study.hero(),
                pasting(second).0.study.hero(),
                "{second} after {first}"
            );
        }
    }
}

#[test]
fn a_ring_that_is_off_in_a_later_inventory_is_gone_and_luck_stays() {
    let text = screen("nethack-3.6.7/02");
    let okuni = Visitor::at("").paste(&text).edit("hero.luck", "4");
    assert_ne!(okuni.shows("hero.increase_damage"), "");
    let later = okuni.paste(&text.replace(" (on right hand)", "").replace(" (on left hand)", ""));
    assert_eq!(["hero.increase_damage", "hero.luck"].map(|it| later.shows(it)), ["", "4"]);
}

#[test]
fn a_whole_status_line_settles_form_load_and_riding() {
    let visitor = Visitor::at(
        "?monster=troll&weapon=mace&hero.form=marilith&hero.riding=true&hero.encumbrance=strained",
    )
    .paste(STATUS);
    assert_eq!(
        ["hero.form", "hero.riding", "hero.encumbrance", "weapon.name"].map(|it| visitor.shows(it)),
        ["", "", "", "mace"]
    );
}

#[test]
fn one_item_line_adds_that_item() {
    let brunna = pasting("nethack-3.6.7/01");
    let carried = |visitor: &Visitor| visitor.0.study.hero().get(tags::CARRIED).unwrap().to_owned();
    let later = brunna.paste("Z - a +2 war hammer");
    assert_eq!(carried(&later), carried(&brunna) + ",war hammer;enchantment:2");
    assert_eq!(later.shows("weapon.name"), "Excalibur");

    let worn = |visitor: &Visitor| {
        (0..9).map(|it| visitor.shows(&format!("hero.worn.{it}.name"))).collect::<Vec<_>>()
    };
    let shielded =
        Visitor::at("?hero.worn=robe,small+shield").paste("Z - a +1 large shield (being worn)");
    assert_eq!(worn(&shielded)[..3], ["robe", "large shield", ""]);
}

#[test]
fn a_pasted_depth_sets_the_level_of_monsters_unless_a_link_gives_one() {
    let ann = Visitor::at("?monster=soldier+ant").paste(STATUS);
    assert_eq!(["hero.depth", "monster.level_from_depth"].map(|it| ann.shows(it)), ["9", "true"]);
    assert_eq!(ann.open("?monster=jackal").shows("monster.level_from_depth"), "true");
    assert_eq!(ann.open("?monster=jackal&monster.level=5").shows("monster.level_from_depth"), "");
}

#[test]
fn role_race_and_level_give_their_resistances() {
    for game in ["nethack-3.6.7", "nethack-5.0.0"] {
        let mean = |hero: &str, monster| {
            Visitor::at(&format!("?game={game}&action=monster-melee&monster={monster}&{hero}"))
                .mean_damage()
        };
        assert_eq!(
            mean("hero.role=valkyrie", "ice+troll"),
            mean("hero.role=knight&hero.resistances=cold", "ice+troll")
        );
        assert!(
            mean("hero.role=monk&hero.level=11", "fire+ant")
                < mean("hero.role=monk&hero.level=10", "fire+ant")
        );
        assert!(
            mean("hero.role=rogue&hero.race=orc", "soldier+ant")
                < mean("hero.role=rogue", "soldier+ant")
        );
    }
}

#[test]
fn the_examples_skill_does_not_follow_another_role_but_the_players_does() {
    let ranger = Visitor::at("").edit("weapon.name", "dagger").edit("hero.role", "ranger");
    assert!(
        ranger
            .report()
            .notes
            .iter()
            .all(|note| note.kind != NoteKind::Setup || !note.message.contains("saber"))
    );
    assert_eq!(ranger.edit("hero.role", "samurai").shows("hero.skills.saber"), "basic");
    let next_day = Visitor::at("").edit("hero.level", "3").open("?monster=newt");
    assert_eq!(next_day.edit("hero.role", "ranger").shows("hero.skills.saber"), "");

    let trained = Visitor::at("").edit("hero.skills.saber", "skilled").edit("hero.role", "ranger");
    assert_eq!(trained.shows("hero.skills.saber"), "skilled");
}

#[test]
fn two_heroes_can_be_compared() {
    let (brunna, okuni) = (pasting("nethack-3.6.7/01"), pasting("nethack-3.6.7/02"));
    let alone = brunna.act(Action::Duplicate).act(Action::EditAlone(true));
    let both = alone.paste(&screen("nethack-3.6.7/02"));
    assert_eq!(both.0.study.names(), ["Brunna", "Okuni"]);
    assert_eq!(both.0.study.hero(), okuni.0.study.hero());
    assert_eq!(both.act(Action::Select(0)).0.study.hero(), brunna.0.study.hero());
    assert_eq!(Visitor::at(&both.link()).0.study.hero(), okuni.0.study.hero());
    assert_eq!(both.0.owner.heroes, brunna.0.owner.heroes);

    // Neither a new first hero nor an edit of them reaches the second.
    let priest = heroes::presets(&games::ALL[0])
        .into_iter()
        .find(|(name, _)| name.starts_with("Priest"))
        .unwrap()
        .1;
    let first = both
        .act(Action::Select(0))
        .act(Action::EditAlone(false))
        .act(Action::ChooseHero(priest.clone(), Whose::Own));
    assert_eq!(first.0.study.hero(), priest);
    assert_eq!(
        first.edit("hero.luck", "5").act(Action::Select(1)).0.study.hero(),
        okuni.0.study.hero()
    );
}

#[test]
fn text_that_fits_several_games_is_read_as_the_one_in_use() {
    let status = "Ann the Gallant St:14 Dx:9 Co:12 In:8 Wi:14 Ch:17 Lawful\nDlvl:1 $:0 HP:16(16) Pw:3(3) AC:3 DR:4 Xp:1/0 T:1";
    for (from, read_as) in [("notdnethack", "notdnethack"), ("nethack-3.6.7", "dnethack-3.25")] {
        assert_eq!(Visitor::at(&format!("?game={from}")).paste(status).0.game().id, read_as);
    }
}

#[test]
fn a_screen_of_the_older_nethack_is_not_read_as_the_newer_one_that_is_in_use() {
    let visitor = Visitor::at("?game=nethack-5.0.0").paste(&screen("nethack-3.6.7/01"));
    assert_eq!(visitor.0.game().id, "nethack-3.6.7");
}
