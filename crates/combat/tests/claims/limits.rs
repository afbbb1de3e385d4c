//! A value at a limit is answered, and one past it is refused by name, whichever way it comes in.

use hitdice_combat::script::{self, CompareOptions, RankOptions, SweepOptions};
use hitdice_combat::{InGame, MOST_BYTES, Params, Problem, Report, Scenario, calculate, games};
use serde_json::{Map, Value, json};

use crate::sums::assert_adds_up;

/// A sound scenario, and a value to put in one of its fields.
struct Trial {
    sound: Value,
    field: String,
    value: Value,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn pointer(path: &str) -> String {
    format!("/{}", path.replace('.', "/"))
}

/// Every value on one `side` of a limit, `at` or `past`, in every game and action.
fn trials(side: &str) -> Vec<Trial> {
    let table: Value = serde_json::from_str(include_str!("../limits.json")).unwrap();
    let mut scenarios = Vec::new();
    for family in list(&table["scenarios"]) {
        for game in list(&family["games"]) {
            for action in list(&family["actions"]) {
                let mut scenario = family["scenario"].clone();
                (scenario["game"], scenario["action"]) = (game.clone(), action.clone());
                scenarios.push(scenario);
            }
        }
    }
    assert!(games::ALL.iter().all(|game| scenarios.iter().any(|it| it["game"] == game.id)));

    let mut trials = Vec::new();
    for limit in list(&table["limits"]) {
        let filled = |value: &Value| match limit.get("entry") {
            Some(entry) => json!(vec![entry; value.as_u64().unwrap() as usize]),
            None => value.clone(),
        };
        let is_meant =
            |it: &&Value| limit.get("games").is_none_or(|games| list(games).contains(&it["game"]));
        for field in list(&limit["fields"]).iter().filter_map(Value::as_str) {
            let parent = pointer(field.rsplit_once('.').unwrap().0);
            for sound in
                scenarios.iter().filter(is_meant).filter(|it| it.pointer(&parent).is_some())
            {
                let trial = |value| Trial { sound: sound.clone(), field: field.into(), value };
                trials.extend(list(&limit[side]).iter().map(filled).map(trial));
            }
        }
    }
    trials
}

impl Trial {
    fn scenario(&self) -> Scenario {
        let (mut scenario, (parent, key)) =
            (self.sound.clone(), self.field.rsplit_once('.').unwrap());
        scenario.pointer_mut(&pointer(parent)).unwrap()[key] = self.value.clone();
        scenario.into()
    }

    /// The value as a link or a flag writes it.
    fn text(&self) -> String {
        let word = |value: &Value| value.get("name").unwrap_or(value).to_string().replace('"', "");
        match self.value.as_array() {
            Some(entries) => entries.iter().map(word).collect::<Vec<_>>().join(","),
            None => word(&self.value),
        }
    }

    fn through_parameters(&self) -> Result<Scenario, Problem> {
        let (sound, text) = (Params::of(&self.sound.clone().into())?, self.text());
        let (params, unread) =
            Params::read(&sound.game()?.schema, sound.iter().chain([(&*self.field, &*text)]));
        unread.into_iter().next().map_or_else(|| params.scenario(), Err)
    }

    #[track_caller]
    fn assert_named<T>(&self, answer: Result<T, impl Into<Problem>>) {
        let problem: Option<Problem> = answer.err().map(Into::into);
        let field = problem.as_ref().map(|problem| problem.field.trim_start_matches("b."));
        assert_eq!(field, Some(&*self.field), "{problem:?} for {} in {}", self.value, self.sound);
    }
}

#[test]
fn every_value_at_a_limit_is_answered() {
    for trial in trials("at") {
        println!("{} = {} in {}", trial.field, trial.value, trial.sound);
        assert_eq!(trial.through_parameters(), Ok(trial.scenario()));
        assert_adds_up(&calculate(&trial.scenario()).unwrap());
    }
}

#[test]
fn every_value_past_a_limit_is_refused_by_name() {
    for trial in trials("past") {
        trial.assert_named(calculate(&trial.scenario()));
        trial.assert_named(trial.through_parameters().and_then(|scenario| calculate(&scenario)));
    }
}

#[test]
fn a_question_refuses_them_by_name_too_in_the_scenario_or_in_another_set_up() {
    let is_usual =
        |trial: &&Trial| ["melee", "round"].iter().any(|it| trial.sound["action"] == *it);
    for trial in trials("past").iter().filter(is_usual) {
        let input = if trial.sound["action"] == "round" { "attacker.level" } else { "version" };
        let scenario = trial.scenario();
        trial.assert_named(script::compare(&scenario, &[], &CompareOptions::default()));
        trial.assert_named(script::sweep(&scenario, input, &SweepOptions::default()));
        if trial.sound["action"] == "melee" {
            trial.assert_named(script::rank(&scenario, "weapons", &RankOptions::default()));
        }
        let other = [[(trial.field.clone(), trial.value.clone())].into_iter().collect()];
        let sound = trial.sound.clone().into();
        trial.assert_named(script::compare(&sound, &other, &CompareOptions::default()));
    }
}

#[test]
fn a_flood_of_skills_is_refused_before_any_is_looked_up() {
    let skills: Map<_, _> = (0..4_000).map(|n| (format!("s{n}"), json!(1))).collect();
    let scenario = json!({ "game": "mud", "attacker": { "skills": skills } });
    assert_eq!(Params::of(&scenario.into()).unwrap_err().field, "attacker.skills");
}

#[test]
fn a_scenario_may_be_64_kib_as_text_or_as_parameters() {
    let json = r#"{"game": "mud"}"#;
    let as_text = |size: usize| Scenario::from_json(&(" ".repeat(size - json.len()) + json));
    // A parameter also takes an `=` and an `&`.
    let as_parameters = |size: usize| {
        let text =
            format!("{}newt", " ".repeat(size - "game=nethack-3.6.7&monster.name=newt&".len()));
        let (params, unread) = Params::read(
            &games::ALL[0].schema,
            [("game", "nethack-3.6.7"), ("monster.name", &text)],
        );
        unread.into_iter().next().map_or_else(|| params.scenario(), Err)
    };
    for read in [&as_text as &dyn Fn(usize) -> _, &as_parameters] {
        assert_adds_up(&calculate(&read(MOST_BYTES).unwrap()).unwrap());
        assert!(read(MOST_BYTES + 1).unwrap_err().message.contains("64 KiB"));
    }
}

#[test]
fn a_fight_and_its_variation_share_one_limit_of_work() {
    let result = |hp: i32| {
        let scenario = json!({
            "game": "notnotdnethack",
            "hero": { "level": 30, "dexterity": 18, "intelligence": 21, "increase_damage": 13 },
            "weapon": { "name": "Magicbane", "beatitude": "blessed", "poisoned": true },
            "style": { "name": "eldritch", "spell": "fireball" },
            "monster": { "name": "captain", "gear": "generated", "hp": hp },
        });
        calculate(&Scenario::from_json(&scenario.to_string()).unwrap()).unwrap()
    };
    let says_so = |report: &Report| {
        report
            .notes
            .iter()
            .any(|note| note.message.starts_with("The fight with no style is too large"))
    };
    let usual = result(300);
    assert!(usual.beside[0].mean_actions.is_some() && !says_so(&usual));
    let huge = result(30_000);
    assert!(huge.actions_to_kill.is_some() && says_so(&huge));
    assert_eq!(huge.beside[0].mean_actions, None);
}

#[test]
fn a_close_fight_with_the_wizard_just_fits_the_limit_of_work() {
    let scenario = json!({
        "game": "nethack-3.6.7",
        "hero": {
            "level": 10, "hp": 85, "ac": 0, "strength": 18, "dexterity": 14, "constitution": 16,
            "skills": { "long sword": "skilled" },
        },
        "weapon": { "name": "long sword", "enchantment": 2 },
        "monster": { "name": "Wizard of Yendor", "gear": "none" },
        "fight": {},
    });
    let report = calculate(&Scenario::from_json(&scenario.to_string()).unwrap()).unwrap();
    assert!(report.fight.is_some_and(|fight| fight.exact));
}
