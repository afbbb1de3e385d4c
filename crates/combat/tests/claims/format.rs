use hitdice_combat::report::wording::percent;
use hitdice_combat::{Answer, Problem, Report, Scenario, calculate};
use serde_json::{Value, json};

use crate::{attempt, report};

fn from_text(text: &str) -> Result<Report, Problem> {
    calculate(&Scenario::from_json(text)?)
}

/// The error of a scenario that is sound but for `fields`.
#[track_caller]
fn refusal(fields: Value) -> Problem {
    let mut scenario = json!({ "game": "nethack-3.6.7", "monster": { "name": "newt" } });
    scenario.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    calculate(&scenario.into()).unwrap_err()
}

#[test]
fn a_scenario_of_version_1_still_means_the_same() {
    let report = from_text(include_str!("../samples/scenario-1.json")).unwrap();
    // At most 2 × (8 + 7 + 12) + 3 - 1, then 10 + 3 + 3.
    assert_eq!((report.damage.min, report.damage.max, report.swings.len()), (0, 72, 2));
}

#[test]
fn the_fixed_fields_of_a_result_and_of_an_error_are_there() {
    let result = serde_json::to_value(Answer::from(attempt("monster=newt"))).unwrap();
    for path in [
        "/version",
        "/damage/min",
        "/damage/pmf/0",
        "/instant_kill",
        "/actions_to_kill/tail",
        "/exact",
        "/notes",
    ] {
        assert!(result.pointer(path).is_some(), "{path}");
    }
    let error = serde_json::to_value(Answer::from(attempt("monster=newt&hero.level=31"))).unwrap();
    let message = "Expected a whole number from 1 to 30, not 31.";
    assert_eq!(error, json!({ "error": { "field": "hero.level", "message": message } }));
}

#[test]
fn spelling_spaces_and_a_title_do_not_matter() {
    let clean = report(
        "weapon=The Tsurugi of Muramasa&hero.strength=18/**&hero.skills.two-handed sword=expert&monster=Elvenking",
    );
    let typed = "\u{feff}My samurai\r\n\r\n{\"Game\":\" NetHack-3.6.7\",\r\n\u{a0}\"weapon\":{\"NAME\":\"tsurugi  of muramasa \"},\
        \"hero\":{\"strength\":\"18/100\",\"skills\":{\"Two_Handed Sword\":\"Expert\"},\"luck\":null},\
        \"monster\":{\"name\":\"the elven monarch\"}}\r\n\r\n";
    assert_eq!(from_text(typed).unwrap(), clean);
    assert_eq!(
        report("Weapon=runed_bow&weapon.Enchantment= +7&monster=newt"),
        report("weapon=elven bow&weapon.enchantment=7&monster=newt")
    );
    assert_eq!(report("weapon=wakizashi&monster=newt"), report("weapon=short sword&monster=newt"));
}

#[test]
fn a_scenario_in_a_markdown_fence_is_read_unless_another_follows() {
    let sample = include_str!("../samples/scenario-1.json");
    for text in [
        format!("```json\n{sample}```"),
        format!("# My samurai\n\n~~~\n{sample}~~~\n\nIs this right?\n").replace('\n', "\r\n"),
    ] {
        assert_eq!(Scenario::from_json(&text), Scenario::from_json(sample), "{text}");
    }
    let two = format!("```\n{sample}```\n").repeat(2);
    assert!(from_text(&two).unwrap_err().message.contains("trailing characters"));
}

#[test]
fn a_werewolf_is_the_animal() {
    let ac = |name| report(&format!("monster={name}")).swings[0].to_hit[2].dice.clone();
    assert_eq!([ac("werewolf"), ac("human werewolf")], ["+4", "+10"]);
}

#[test]
fn an_error_names_its_field_and_what_would_be_accepted() {
    for (fields, field, advice) in [
        (
            json!({ "weapon": { "name": "Greyswandir" } }),
            "weapon.name",
            "Did you mean Grayswandir?",
        ),
        (
            json!({ "weapon": { "name": "runed broadsword" } }),
            "weapon.name",
            "elven broadsword or runesword",
        ),
        (json!({ "weapon": { "name": "Orb of Fate" } }), "weapon.name", "no weapon"),
        (json!({ "weapon": { "enchantment": 1 } }), "weapon.name", "needs a name"),
        (json!({ "weapon": "katana" }), "weapon", "an object"),
        (json!({ "offhand": { "name": "mace" } }), "weapon.name", "each hand"),
        (json!({ "hero": { "levle": 3 } }), "hero.levle", "Did you mean level?"),
        (json!({ "hero": { "level": "three" } }), "hero.level", "whole number"),
        (json!({ "hero": { "level": 2.5 } }), "hero.level", "whole number"),
        (json!({ "hero": { "level": 2, "Level": 3 } }), "hero.level", "twice"),
        (json!({ "hero": { "strength": "18/5" } }), "hero.strength", "18/01"),
        (json!({ "hero": { "role": "valk" } }), "hero.role", "valkyrie"),
        (
            json!({ "hero": { "skills": { "longsword": "basic" } } }),
            "hero.skills.longsword",
            "long sword",
        ),
        (
            json!({ "hero": { "worn": [{ "name": "robe" }, { "name": "hat" }] } }),
            "hero.worn.1.name",
            "armor",
        ),
        (json!({ "hero": { "carrying": vec!["Sting"; 33] } }), "hero.carrying", "32"),
        (json!({ "hero.level": 3 }), "hero.level", "an object"),
        (json!({ "monster": { "name": "newt", "hp": 30_001 } }), "monster.hp", "30000"),
        (
            json!({ "monster": { "name": "newt", "status": ["dead"] } }),
            "monster.status.0",
            "asleep",
        ),
        (json!({ "monster": null }), "monster.name", "Choose"),
        (json!({ "game": "nethack" }), "game", "nethack-3.6.7"),
        (json!({ "action": "round" }), "action", "melee"),
        (json!({ "version": 2 }), "version", "Expected 1"),
    ] {
        let problem = refusal(fields);
        assert!(problem.field == field && problem.message.contains(advice), "{field}: {problem}");
    }
}

#[test]
fn text_that_is_no_scenario_is_refused_with_its_cause() {
    for (text, cause) in [
        (String::new(), "JSON object"),
        ("[1]".to_owned(), "JSON object"),
        ("A title\n{\n,}".to_owned(), "line 3"),
        ("[".repeat(60_000), "not valid JSON"),
        (" ".repeat(65_537), "64 KiB"),
    ] {
        assert!(from_text(&text).unwrap_err().message.contains(cause), "{cause}");
    }
    assert!(refusal(json!({ "weapon": { "name": "é".repeat(30_000) } })).message.len() < 400);
}

#[test]
fn only_certainty_is_printed_as_0_or_100() {
    let printed = [0.0, 1e-30, 0.0001, 0.05, 0.123_456, 0.9999, 0.999_96, 1.0].map(percent);
    assert_eq!(printed, ["0%", "<0.01%", "0.01%", "5%", "12.35%", "99.99%", ">99.99%", "100%"]);
}

#[test]
fn a_problem_has_just_the_two_fields_that_programs_were_given() {
    let hitdice_combat::Problem { field, message } = crate::attempt("monster=nwet").unwrap_err();
    assert_eq!(field, "monster.name");
    assert!(message.contains("newt"), "{message}");
}
