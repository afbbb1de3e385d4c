//! The tables for wikis: their figures, their rows and their exports.

use hitdice_combat::script::{self, TableOptions, WikiTables};
use hitdice_combat::wiki::{Article, Grid, WeaponHit};
use hitdice_combat::{InGame, Refusal};
use serde_json::{Value, json};

use crate::{BOTH, figure, hit, params, report};

const DNETHACK: &str = "game=dnethack-3.25";

fn attempt(query: &str, topic: &str, options: Value) -> Result<WikiTables, Refusal> {
    let options: TableOptions = serde_json::from_value(options).unwrap();
    script::table(&params(query).scenario().unwrap(), topic, &options)
}

#[track_caller]
fn article(query: &str, topic: &str) -> Article {
    attempt(query, topic, json!({})).unwrap().article
}

#[track_caller]
fn row<'a>(article: &'a Article, against: &str, enchantment: i32) -> &'a WeaponHit {
    let is_it = |hit: &&WeaponHit| (&*hit.against, hit.enchantment) == (against, enchantment);
    article.hits.iter().find(is_it).unwrap_or_else(|| panic!("no row for {against}"))
}

fn figures(hit: &WeaponHit) -> (i32, i32, f64) {
    (hit.min, hit.max, hit.mean)
}

/// The cell of the first row that starts with these cells, under a heading such as `Mean (+7)`.
#[track_caller]
fn cell<'a>(table: &'a Grid, start: &[&str], heading: &str) -> &'a str {
    let column = table.columns.iter().position(|column| column.on_one_line() == heading).unwrap();
    &table.rows.iter().find(|row| row[..start.len()] == *start).unwrap()[column]
}

#[test]
fn grayswandir_has_rows_for_size_silver_and_blessing_whoever_wields_it() {
    for game in BOTH {
        let hero = "hero.strength=25&hero.increase_damage=5&weapon.erosion=2&weapon.enchantment=3";
        let table = article(&format!("{game}&weapon=Grayswandir&{hero}"), "weapon");
        assert_eq!(figures(row(&table, "small", 0)), (2, 16, 9.0));
        assert_eq!(figures(row(&table, "small", 7)), (16, 30, 23.0));
        assert_eq!(row(&table, "small, hates silver", 0).mean, 20.0);
        assert_eq!(row(&table, "small, hates silver", 7).mean, 34.0);
        assert_eq!(row(&table, "small, hates silver", 7).dice, "(d8+d20÷2+7)×2");
        assert_eq!(row(&table, "large, undead or demon, if blessed", 0).mean, 12.0);
        assert_eq!((table.tables[0].rows.len(), table.left_out.len()), (8, 0));
    }
}

#[test]
fn a_row_is_what_the_calculator_gives_for_a_species_of_its_kind() {
    let blessed = "weapon.beatitude=blessed";
    #[rustfmt::skip]
    let cases = [
        ("weapon=Cleaver", "axe", "monster=wood golem", "large, wooden"),
        ("weapon=bullwhip", "whip", "monster=red dragon", "large, thick skinned"),
        ("weapon=Fire Brand", "long sword", "monster=fire ant", "small, resists fire"),
        ("weapon=Sceptre of Might", "mace", "monster=dwarf", "small, lawful"),
        ("weapon=mace", "mace", &format!("monster=shade&{blessed}"), "small, shade, if blessed"),
        ("weapon=Magicbane", "dagger", "monster=shopkeeper", "small, magic resistance 50"),
        ("game=nethack-5.0.0&weapon=Stormbringer", "broadsword", "monster=troll", "large"),
        ("game=slashem-0.0.8&weapon=spear", "spear", "monster=bat", "small, blob or flies"),
        ("game=dnethack-3.25&weapon=long sword", "long sword", "monster=leprechaun&monster.level=10", "small, hates iron"),
    ];
    for (weapon, skill, target, against) in cases {
        let sure = format!("hero.increase_accuracy=50&hero.skills.{skill}=basic");
        let real = hit(&format!("{weapon}&weapon.enchantment=7&{sure}&{target}"));
        assert_eq!(figures(row(&article(weapon, "weapon"), against, 7)), real, "{weapon}");
    }
}

#[test]
fn outright_kills_stand_beside_the_damage() {
    let vorpal = article("weapon=Vorpal Blade", "weapon");
    assert_eq!(row(&vorpal, "small", 0).also, ["kills outright in 5% (beheaded)"]);
    assert_eq!(row(&vorpal, "large, always beheaded", 0).instant_kill, 1.0);
    assert_eq!(cell(&vorpal.tables[0], &["Large, always beheaded"], "Mean (+0)"), "–");
    let storm = article("weapon=Stormbringer", "weapon");
    assert_eq!(row(&storm, "small, level 0", 0).instant_kill, 1.0);
    // It fits two rows that disagree, so it has its own.
    assert_eq!(row(&storm, "small, resists drain life, level 0", 0).instant_kill, 0.0);
}

#[test]
fn each_weapon_is_used_as_it_is_meant_to_be() {
    for (weapon, caption, mean) in [
        ("arrow", "Arrow shot from the bow", 3.5),
        ("yumi", "Ya shot from the yumi", 4.0),
        ("shuriken", "Thrown shuriken", 4.5),
        ("halberd", "Halberd applied from two squares away", 5.5),
    ] {
        let table = article(&format!("weapon={weapon}"), "weapon");
        assert_eq!(table.tables[0].caption, format!("{caption}, damage of one hit"));
        assert_eq!(row(&table, "small", 0).mean, mean);
    }
    let poisoned = row(&article("weapon=dart", "weapon"), "small, if poisoned", 0).instant_kill;
    assert!((poisoned - 0.1).abs() < 1e-12);
}

#[test]
fn versions_and_the_wikis_reading_stand_side_by_side() {
    let options =
        json!({ "enchantments": [-2], "beside": ["slashem-0.0.8"], "beside_the_wiki": true });
    let Article { tables, query, .. } =
        attempt("weapon=Grayswandir", "weapon", options).unwrap().article;
    let silver = |heading| cell(&tables[0], &["Small, hates silver"], heading);
    // The weapon's own damage averages 21/8. The game adds d20 rounded up to even, and the wiki d20.
    assert_eq!(silver("Mean (NetHack 3.6.7, -2)"), "16.25");
    assert_eq!(silver("Mean (NetHack 3.6.7 as the wiki describes it, -2)"), "16");
    assert_eq!(cell(&tables[0], &["Small, needs +3 or needs +4"], "Mean (NetHack 3.6.7, -2)"), "–");
    assert_eq!(
        cell(&tables[0], &["Small, needs +3 or needs +4"], "Mean (SLASH'EM 0.0.8, -2)"),
        "0"
    );
    assert!(query.contains("table.beside=slashem-0.0.8"), "{query}");

    let options = json!({ "beside": ["nethack-3.6.7"] });
    let lone = attempt("game=slashem-0.0.8&weapon=Doomblade", "weapon", options).unwrap().article;
    assert!(lone.assumptions.iter().any(|it| it.starts_with("NetHack 3.6.7 is left out.")));
}

#[test]
fn every_export_has_the_game_the_notes_and_the_link() {
    let options = json!({ "site": "https://example.org/hitdice/" });
    let tables = attempt(&format!("{DNETHACK}&weapon=Ansermee"), "weapon", options).unwrap();
    assert!(tables.article.hits.iter().all(|hit| !hit.exact));
    let link = "https://example.org/hitdice/?game=dnethack-3.25&weapon=Ansermee&view=weapon-table&version=1";
    for text in [tables.wikitext, tables.markdown, tables.csv] {
        for part in ["dNetHack 3.25, not exact", "Not exact", "no bonus from strength", link] {
            assert!(text.contains(part), "{part} in {text}");
        }
    }
}

#[test]
fn what_has_no_table_is_refused_by_its_field() {
    for (query, topic, options, field) in [
        ("weapon=Graiswandir", "weapon", json!({}), "weapon.name"),
        ("monster=newt", "weapon", json!({}), "weapon.name"),
        ("weapon=cockatrice corpse", "weapon", json!({}), "weapon.name"),
        ("weapon=katana", "launcher", json!({}), "weapon.name"),
        ("weapon=katana", "monster", json!({}), "monster.name"),
        ("weapon=katana", "style", json!({}), "game"),
        ("game=rom-2.4", "weapon", json!({}), "game"),
        ("weapon=katana", "weapon", json!({ "enchantments": [100] }), "table.enchantments"),
        ("monster=newt", "monster", json!({ "acs": (0..13).collect::<Vec<_>>() }), "table.acs"),
        ("weapon=katana", "weapon", json!({ "beside": ["chess"] }), "table.beside"),
        ("weapon=katana", "weapon", json!({ "site": "https://x.org/] {{y}}" }), "site"),
    ] {
        let refusal = attempt(query, topic, options).err().unwrap();
        assert_eq!(refusal.problem.field, field, "{query}: {refusal}");
    }
}

#[test]
fn a_monsters_box_has_its_attacks_their_guards_and_its_turn_by_ac() {
    let ant = article("monster=soldier ant&hero.ac=-20&monster.hp=1", "monster");
    let [attacks, effects, turns, heroes] = &ant.tables[..] else { panic!("{ant:?}") };
    assert_eq!(attacks.rows[1], ["Sting", "3d4", "poison", "poison resistance"]);
    assert!(effects.rows.iter().any(|row| row[3].contains("poison resistance")));
    // At speed 18 it has a round and a half a turn, and at worst two.
    let round =
        report("action=monster-melee&monster=soldier ant&hero.role=samurai&hero.ac=0").damage;
    let mean: f64 = cell(turns, &["0"], "Mean a turn").parse().unwrap();
    assert!((mean - 1.5 * round.mean.unwrap()).abs() < 0.006);
    assert_eq!(cell(turns, &["0"], "Worst turn"), (2 * round.max).to_string());
    assert!(cell(heroes, &["Late Samurai"], "Chance to win").contains('%'));
    assert!(ant.assumptions.iter().any(|it| it.starts_with("It is met at level 3, with")));

    for (monster, guard) in [("Death", "magic resistance"), ("yellow light", "see its effects")] {
        assert_eq!(article(&format!("monster={monster}"), "monster").tables[0].rows[0][3], guard);
    }

    let dragon = article("monster=red dragon&monster.level=20", "monster");
    assert_eq!(cell(&dragon.tables[2], &["10"], "Worst breath"), "36");
    assert!(dragon.assumptions.iter().any(|it| it.starts_with("It is met at level 20, with")));
}

#[test]
fn each_style_is_laid_out_by_rank() {
    let all = article(DNETHACK, "style").tables;
    assert_eq!(all.len(), 6);
    assert_eq!(cell(&all[0], &["Skilled"], "Shield's die"), "d6");
    assert_eq!(cell(&all[0], &["Expert"], "While morale is above"), "-15");
    assert_eq!(cell(&all[1], &["Expert"], "Dice (Small)"), "d6+6");
    assert_eq!(cell(&all[2], &["On"], "Mean (Small, natural DR 4)"), "4.5");
    assert_eq!(cell(&all[3], &["Skilled"], "Dice (Large)"), "d12+d4+3d8");
    assert_eq!(cell(&all[5], &["Finger of death"], "Dice (Expert)"), "d8+6d13");
    for (style, caption) in [
        ("great weapon", "Great weapon style, battle-axe"),
        ("eldritch", "Eldritch style, battle-axe"),
    ] {
        let one = article(&format!("game=notdnethack&style={style}&weapon=battle-axe"), "style");
        assert_eq!(one.tables.iter().map(|it| &it.caption).collect::<Vec<_>>(), [caption]);
    }
}

#[test]
fn a_launchers_table_has_only_the_heroes_and_ranks_that_play_allows() {
    let tables = article("weapon=elven bow", "launcher").tables;
    let table = &tables[0];
    let elf = "action=fire&weapon=elven bow&ammo=elven arrow&monster=newt&hero.role=ranger\
               &hero.race=elf&hero.skills.bow=expert";
    assert!((figure(elf, "shots") - 3.0).abs() < 1e-9);
    assert_eq!(cell(table, &["Ranger", "elf"], "Expert"), "1–5 (3)");
    // Each of up to five arrows does d7, and 1 for the elf. Skill adds 2 to all but a roll of 1.
    assert_eq!(cell(&tables[1], &["Ranger", "elf"], "Expert"), "2–50 (20.14)");
    assert_eq!(cell(table, &["Wizard"], "Basic"), "–");
    assert_eq!(cell(table, &["Samurai"], "Race"), "human");

    let table = &article(&format!("{DNETHACK}&weapon=elven bow"), "launcher").tables[0];
    assert_eq!(cell(table, &["Ranger from level 14"], "Expert"), "2–6 (4)");
}
