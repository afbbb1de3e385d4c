use hitdice_combat::page::{BarKind, Bars, Card, Catalog, Reading, Widget, search};
use hitdice_combat::{InGame, calculate, games};

use crate::{assert_close, game_of, params, report};

fn cards(query: &str) -> Vec<Card> {
    let params = params(query);
    game_of(&params).cards(&params.scenario().unwrap()).unwrap()
}

fn fact(card: &Card, label: &str) -> Vec<String> {
    let fact = card.facts.iter().find(|fact| fact.label == label).unwrap();
    fact.parts.iter().map(|part| part.text.clone()).collect()
}

/// The paths of the controls that are in view.
fn controls(query: &str) -> Vec<String> {
    let params = params(query);
    let rows = game_of(&params).form(&params).into_iter().flat_map(|section| section.rows);
    rows.flatten().map(|control| control.path).collect()
}

#[test]
fn a_form_shows_the_skills_of_the_weapons_in_hand_and_no_others() {
    let skills = |query| -> Vec<String> {
        controls(query)
            .iter()
            .filter_map(|path| Some(path.strip_prefix("hero.skills.")?.to_owned()))
            .collect()
    };
    assert_eq!(skills("weapon=Mjollnir"), ["hammer"]);
    assert_eq!(skills("hero.role=monk"), ["martial arts"]);
    assert_eq!(
        skills("weapon=katana&offhand=pick-axe"),
        ["long sword", "pick axe", "two weapon combat"]
    );
}

#[test]
fn a_picker_forgives_typos_and_knows_other_names() {
    let game = game_of(&params(""));
    for (catalog, typed, first) in [
        (Catalog::Weapons, "greyswandir", "Grayswandir"),
        (Catalog::Weapons, "longsword", "long sword"),
        (Catalog::Weapons, "ninja-to", "broadsword"),
        (Catalog::Weapons, "tsurugi of", "The Tsurugi of Muramasa"),
        (Catalog::Monsters, "vamp l", "vampire lord"),
        (Catalog::Monsters, "minotuar", "minotaur"),
        (Catalog::Monsters, "elven monarch", "Elvenking"),
        (Catalog::Monsters, "D", "baby gray dragon"),
    ] {
        let choices = game.choices(catalog);
        assert_eq!(choices[search(&choices, typed)[0]].name, first);
    }
    assert_eq!(game.choices(Catalog::Monsters).len(), 381);
}

#[test]
fn a_card_marks_the_facts_that_matter() {
    let cards = cards("weapon=Grayswandir&monster=vampire lord");
    let marked = |card: &Card| -> Vec<String> {
        card.facts
            .iter()
            .flat_map(|fact| &fact.parts)
            .filter(|part| part.matters)
            .map(|part| part.text.clone())
            .collect()
    };
    assert_eq!(marked(&cards[0]), ["d8, mean 4.5", "+d5", "double", "saber", "silver"]);
    assert_eq!(marked(&cards[1]), ["12", "12d8, mean 54", "0", "medium", "hates silver"]);
}

#[test]
fn a_weapon_costs_10_more_for_each_point_and_a_tool_does_not() {
    let price = |weapon| {
        fact(&cards(&format!("weapon={weapon}&weapon.enchantment=3&monster=newt"))[0], "Price")
    };
    assert_eq!([price("long sword"), price("pick-axe")], [["45 zm at +3 (base 15)"], ["50 zm"]]);
}

#[test]
fn a_corpse_picks_one_intrinsic_and_then_rolls_against_its_level() {
    let conveys = |monster| fact(&cards(&format!("monster={monster}"))[0], "Conveys");
    assert_eq!(conveys("red dragon"), ["fire 100%"]);
    assert_eq!(conveys("killer bee"), ["poison 30%"]);
    assert_eq!(conveys("fire giant"), ["fire 30%", "strength 50%"]);
    assert_eq!(conveys("tengu"), ["poison 13.33%", "teleportitis 20%", "teleport control 16.67%"]);
    assert_eq!(conveys("lich"), ["no corpse of its own"]);
}

#[test]
fn misses_and_instant_kills_have_bars_of_their_own() {
    let report = report("weapon=Vorpal Blade&hero.level=8&monster=troll");
    let bars = Bars::damage(&report, true).bars;
    let (first, last) = (bars[0], bars[bars.len() - 1]);
    assert_eq!((first.kind, last.kind), (BarKind::Miss, BarKind::Kill));
    assert_close(first.chance(Reading::Exactly), report.miss_chance);
    assert_close(bars[1].chance(Reading::AtLeast), report.hit_chance);

    let of_hits = Bars::damage(&report, false).bars;
    assert_eq!(of_hits[0].chance(Reading::AtLeast), 1.0);
    assert_close(of_hits[of_hits.len() - 1].chance(Reading::Exactly), 0.05 / report.hit_chance);
}

#[test]
fn a_fight_that_can_go_on_is_never_certain_to_be_over() {
    let bars = Bars::actions_to_kill(&report("hero.level=10&monster=newt")).unwrap().bars;
    let (tail, values) = bars.split_last().unwrap();
    assert!(matches!(tail.kind, BarKind::MoreThan(_)));
    assert!(values.iter().all(|bar| bar.chance(Reading::AtMost) < 1.0));
}

#[test]
fn thousands_of_values_are_drawn_several_to_a_bar() {
    let bars = Bars::damage(
        &report(
            "game=rom-2.4&action=backstab&attacker.class=thief&attacker.level=50&attacker.skills.backstab=99&attacker.weapon.type=dagger&attacker.weapon.dice=40d100",
        ),
        true,
    );
    assert!(bars.span > 1 && bars.bars.len() <= 301);
    assert_close(bars.bars.iter().map(|bar| bar.chance(Reading::Exactly)).sum(), 1.0);
}

#[test]
fn a_bow_brings_up_its_arrows_and_replaces_nothing() {
    let after_choosing_a_yumi = |query| {
        let mut params = params(query);
        game_of(&params).edit(&mut params, "weapon.name", "yumi");
        let params = params.with(game_of(&params).suggestions(&params).iter());
        ["action", "ammo.name"].map(|path| params.get(path).unwrap_or_default().to_owned())
    };
    assert_eq!(after_choosing_a_yumi(""), ["fire", "ya"]);
    assert_eq!(after_choosing_a_yumi("ammo=silver arrow"), ["fire", "silver arrow"]);
    assert_eq!(after_choosing_a_yumi("action=melee"), ["melee", ""]);
}

#[test]
fn a_change_of_game_keeps_what_applies_and_the_rest_for_the_way_back() {
    let start = params("action=fire&hero.level=9&ammo=dart&monster=troll");
    let in_a_mud = start.moved_to(games::find("rom-2.4").unwrap());
    assert!(calculate(&in_a_mud.scenario().unwrap()).is_ok());
    let back = in_a_mud.moved_to(start.game().unwrap());
    assert_eq!(
        [back.get("hero.level"), back.get("ammo.name"), back.get("weapon.name")],
        [Some("9"), Some("dart"), None]
    );
}

#[test]
fn every_example_has_an_answer_in_every_other_game_that_knows_its_names() {
    for (from, to) in games::ALL.iter().flat_map(|from| games::ALL.iter().map(move |to| (from, to)))
    {
        let moved =
            hitdice_combat::Params::read(&from.schema, from.example.iter().copied()).0.moved_to(to);
        if let Err(problem) = calculate(&moved.scenario().unwrap()) {
            assert!(problem.field.ends_with(".name"), "{} in {}: {problem}", from.id, to.id);
        }
    }
}

#[test]
fn a_tail_too_thin_to_see_is_one_bar() {
    let report = report("game=dnethack-3.25&weapon=Vorpal Blade&hero.level=14&monster=troll");
    let bars = Bars::damage(&report, true).bars;
    assert!(report.damage.max > 1000 && bars.len() < 200, "{} bars", bars.len());
    assert!(bars.iter().any(|bar| matches!(bar.kind, BarKind::MoreThan(_))));
    assert_close(bars.iter().map(|bar| bar.chance(Reading::Exactly)).sum(), 1.0);
}

#[test]
fn a_half_is_printed_alike_whichever_way_its_sum_was_rounded() {
    use hitdice_combat::report::wording::fixed;
    assert_eq!([fixed(28.125, 2), fixed(28.125_f64.next_down(), 2)], ["28.13", "28.13"]);
    assert_eq!(fixed(28.124_999, 2), "28.12");
}

#[test]
fn a_field_is_named_as_a_player_would_name_it() {
    let params = params("hero.worn.3=helmet");
    let schema = &game_of(&params).listing.schema;
    for (path, words) in [
        ("weapon.name", "weapon"),
        ("hero.power", "your power"),
        ("hero.skills.long sword", "your long sword skill"),
        ("hero.worn.3.name", "your armor"),
        ("hero.worn.3.enchantment", "your helmet's enchantment"),
        ("monster.status.0", "monster's status"),
    ] {
        assert_eq!(params.in_a_players_words(schema, path), words);
    }
}

#[test]
fn a_muds_sides_are_named_as_its_form_names_them() {
    for (mobs, attackers, defenders) in [
        ("defender.npc=true", "your level", "mob's level"),
        ("", "your level", "opponent's level"),
        ("attacker.npc=true", "mob's level", "your level"),
        ("attacker.npc=true&defender.npc=true", "attacker's level", "defender's level"),
    ] {
        let params = params(&format!("game=rom-2.4&{mobs}"));
        let words = |path| params.in_a_players_words(&game_of(&params).listing.schema, path);
        assert_eq!([words("attacker.level"), words("defender.level")], [attackers, defenders]);
    }
}

#[test]
fn no_menu_offers_a_choice_that_only_another_game_has() {
    for listing in &hitdice_combat::games::ALL {
        let game = hitdice_combat::games::bundled(listing);
        let form = game.form(&hitdice_combat::study::example(listing));
        for control in form.iter().flat_map(|section| section.controls()) {
            let (Widget::Select(options) | Widget::Checks(options)) = &control.widget else {
                continue;
            };
            let is_a_field = listing.schema.takes(&control.path, "");
            for option in options.iter().filter(|_| is_a_field) {
                let is_taken = listing.schema.takes(&control.path, &option.value);
                assert!(is_taken, "{} offers {} for {}", listing.id, option.value, control.path);
            }
        }
    }
}
