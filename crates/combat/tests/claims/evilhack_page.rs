//! EvilHack's items in one line, in the form, in pasted text and in rankings.

use hitdice_combat::paste;
use hitdice_combat::study::{self, Question};
use serde_json::json;

use crate::{game_of, params};

const GAME: &str = "game=evilhack-0.9.3";

#[test]
fn one_line_gives_every_detail_and_a_whole_name_stays_whole() {
    for (line, expected) in [
        (
            "superior mithril long sword of fire",
            "name=long sword material=mithril properties=fire quality=superior",
        ),
        (
            "14 Tainted +2 wooden darts of Frost and warning",
            "name=dart enchantment=2 material=wood properties=frost,warning tainted=true",
        ),
        (
            "a red-scaled pair of oilskin plate mail of shock resistance",
            "name=plate mail properties=oilskin,lightning scales=red",
        ),
        ("helm of brilliance and excellence", "name=helm of brilliance properties=excellence"),
        ("wooden helm of telepathy", "name=helm of telepathy material=wood"),
        ("+1 crystal plate mail", "name=crystal plate mail enchantment=1"),
        ("ring of fire resistance", "name=ring of fire resistance"),
    ] {
        let place = if line.contains("mail") || line.contains("helm") || line.contains("ring") {
            "hero.worn.0"
        } else {
            "ammo"
        };
        let params = params(&format!("{GAME}&{place}={line}"));
        let keys =
            ["name", "enchantment", "material", "properties", "quality", "scales", "tainted"];
        let said = keys
            .iter()
            .filter_map(|key| Some(format!("{key}={}", params.filled(&format!("{place}.{key}"))?)));
        assert_eq!(said.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn a_new_weapon_keeps_only_the_details_that_it_can_have() {
    let mut params = params(&format!("{GAME}&weapon=mithril long sword of fire"));
    let game = game_of(&params);
    let mut pick = |name| {
        game.edit(&mut params, "weapon.name", name);
        ["weapon.material", "weapon.properties"].map(|path| params.filled(path).map(str::to_owned))
    };
    assert_eq!(pick("katana"), [Some("mithril".to_owned()), Some("fire".to_owned())]);
    assert_eq!(pick("Excalibur"), [None, None]);
}

#[test]
fn a_control_appears_only_where_it_counts() {
    let has = |query: &str, path| {
        let params = params(&format!("{GAME}&monster=wolf&{query}"));
        game_of(&params).form(&params).iter().any(|section| section.has(path))
    };
    assert!(
        has("weapon=long sword", "weapon.material") && !has("weapon=Excalibur", "weapon.material")
    );
    assert!(
        has("hero.worn.0=plate mail", "hero.worn.0.scales")
            && !has("hero.worn.2=helmet", "hero.worn.2.scales")
    );
    assert!(
        has("hero.worn.5=small shield", "hero.skills.shield") && !has("", "hero.skills.shield")
    );
    assert!(
        has("action=cast&spell=fireball", "advanced")
            && !has("action=cast&spell=force bolt", "advanced")
    );
}

fn ranking(query: &str) -> Vec<String> {
    let mut study =
        study::of(params(&format!("{GAME}&hero.level=14&hero.skills.long sword=skilled&{query}")));
    study.options.set("rank", if query.contains("vampire") { "materials" } else { "weapons" });
    let finding = study::inquiry(&study).ask(Question::Rank).finish().unwrap();
    assert!(
        finding.remarks.iter().all(|remark| !remark.starts_with("Not ranked")),
        "{:?}",
        finding.remarks
    );
    finding.rows.into_iter().map(|row| row.name).collect()
}

#[test]
fn a_ranking_tries_each_material_once() {
    let rows = ranking("weapon=steel long sword&monster=vampire noble");
    assert_eq!(rows[0], "silver long sword");
    assert_eq!(
        rows.iter()
            .filter(|row| ["steel long sword", "iron long sword"].contains(&row.as_str()))
            .count(),
        2
    );
}

#[test]
fn a_ranked_weapon_says_so_if_it_keeps_the_material() {
    let rows = ranking("weapon=mithril long sword of fire&monster=wolf");
    for name in ["mithril long sword", "mithril katana", "Vorpal Blade", "bullwhip"] {
        assert_eq!(rows.iter().filter(|row| *row == name).count(), 1, "{name} in {rows:?}");
    }
}

#[test]
fn an_html_dumplog_is_recognised_and_read() {
    let text = "<html><body><pre>Unix EvilHack Version 0.9.3 - last build Jan 1</pre>
<h2>Inventory:</h2><strong>Weapons</strong><ul>
<li>a - a blessed +3 <span class=\"c\">superior</span> crystal katana of frost (weapon in hand)</li></ul>
<strong>Armor</strong><ul><li>b - a +0 crystal helmet (being worn)</li>
<li>c - the cursed +0 Hand of Vecna (merged to your left arm)</li></ul>
<strong>Amulets</strong><ul><li>d - an uncursed silver amulet of reflection (being worn)</li></ul></body></html>";
    assert_eq!(paste::game_of(text).map(|game| game.id), Some("evilhack-0.9.3"));
    let pasted = paste::parse(game_of(&params(GAME)), text).unwrap();
    let katana = json!({ "name": "katana", "enchantment": 3, "beatitude": "blessed", "material": "gemstone", "quality": "superior", "properties": ["frost"] });
    assert_eq!(pasted.scenario["weapon"], katana);
    let worn = json!([{ "name": "helm of brilliance" }, { "name": "The Hand of Vecna", "beatitude": "cursed" }]);
    assert_eq!(pasted.scenario["hero"]["worn"], worn);
    assert_eq!((pasted.jewelry.len(), pasted.unread), (1, vec![]));
}
