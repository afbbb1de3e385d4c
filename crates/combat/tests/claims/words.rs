//! Nothing that a player reads has a field's path in it, or a word that only this program uses.

use std::collections::BTreeSet;

use hitdice_combat::games::{self, Game};
use hitdice_combat::page::{Control, Widget, understood};
use hitdice_combat::study::{self, Finding, Question, Study};
use hitdice_combat::{InGame, NoteKind, Params, Scenario, pace};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use crate::generator::Generator;
use crate::studies::{ask, study};
use crate::{params, report};

#[rustfmt::skip]
const OUR_OWN: [&str; 22] = [
    "set-up in hand", "scenario", "parameter", "field", "does not read", "default", "verdict",
    "hp max", "hero worn", "as met", "offhand:", "ammo ", "monster-fire", "-melee", "nethack-",
    ": true", ": false", "-0.00", "−0.00", "stops at restricted", "NaN", "the action ",
];

/// The keys of a result whose text is for programs.
const FOR_PROGRAMS: [&str; 9] =
    ["field", "id", "kind", "type", "source", "lean", "outcome", "at", "fate"];

/// What is wrong with a text that a player reads, if anything is.
fn fault(text: &str) -> Option<&'static str> {
    // What the player typed is quoted back to them as it was.
    let own: String = text.split(['“', '”']).step_by(2).collect();
    let is_a_path = |it: &[u8]| match *it {
        [before, b'.', after] => before.is_ascii_lowercase() && after.is_ascii_alphanumeric(),
        [before, b'_', after] => before.is_ascii_alphabetic() && after.is_ascii_alphabetic(),
        _ => false,
    };
    // ROM's builders know a special procedure by its name in the source, such as `spec_poison`.
    let own = own.split(' ').filter(|word| !word.contains("spec_")).collect::<Vec<_>>().join(" ");
    let own = own.replace("Field Marshal", "");
    let lower = own.to_ascii_lowercase();
    match own.as_bytes().windows(3).any(is_a_path) {
        true => Some("a path"),
        false => OUR_OWN.into_iter().find(|word| own.contains(word) || lower.contains(word)),
    }
}

/// Every text that has been shown.
#[derive(Default)]
struct Shown(BTreeSet<String>);

impl Shown {
    fn add<T: ToString>(&mut self, texts: impl IntoIterator<Item = T>) {
        self.0.extend(texts.into_iter().map(|text| text.to_string()));
    }

    fn add_json(&mut self, value: &Value) {
        match value {
            Value::String(text) => self.add([text]),
            Value::Array(list) => list.iter().for_each(|entry| self.add_json(entry)),
            Value::Object(fields) => (fields.iter())
                .filter(|(key, _)| !FOR_PROGRAMS.contains(&key.as_str()))
                .for_each(|(_, value)| self.add_json(value)),
            _ => {}
        }
    }

    fn add_control(&mut self, control: &Control) {
        self.add([&control.label]);
        if let Widget::Select(all) | Widget::Segments(all) | Widget::Checks(all) = &control.widget {
            self.add(all.iter().map(|option| &option.label));
        }
    }

    /// The result, Why, Roll, the notes, the review of a paste, and what Share lists as given.
    fn add_answer(&mut self, game: Game, scenario: &Scenario) {
        let (params, schema) = (Params::of(scenario).unwrap(), &game.listing.schema);
        let encounter = match game.encounter(scenario) {
            Ok(encounter) => encounter,
            Err(problem) => {
                return self
                    .add([params.in_a_players_words(schema, &problem.field), problem.message]);
            }
        };
        let report = encounter.report_without_fight();
        self.add_json(&json!([report, encounter.roll(1)]));
        self.add(report.alike_swings().iter().map(|alike| alike.aim()));
        let unused = report.notes.iter().filter(|note| note.kind == NoteKind::Ignored);
        self.add(unused.map(|note| params.in_a_players_words(schema, &note.field)));
        let study = study::of(params.clone());
        self.add(understood(schema, &study.hero()));
        self.add(study.phrases(&params, &params));
    }

    fn add_finding(&mut self, finding: &Finding) {
        self.add([&finding.verdict].into_iter().chain(&finding.remarks));
        self.add(finding.plot.iter().flat_map(|plot| [&plot.x_axis, &plot.y_axis]));
        for table in [&finding.table, &finding.gear] {
            self.add(&table.columns);
            self.add(table.rows.iter().flat_map(|row| [&row.remark, &row.summary]));
            self.add(table.rows.iter().flat_map(|row| &row.cells).map(|cell| &cell.text));
        }
    }

    fn add_question(&mut self, study: &Study, question: Question) {
        let inquiry = study::inquiry(study);
        inquiry.controls(question).iter().flatten().for_each(|it| self.add_control(it));
        match inquiry.clone().ask(question).finish() {
            Ok(finding) => self.add_finding(&finding),
            Err(refusal) => self.add([inquiry.explain(question, &refusal)]),
        }
    }

    #[track_caller]
    fn assert_is_a_players(&self) {
        self.0.iter().for_each(|text| println!("{text}"));
        let faults = self.0.iter().filter_map(|text| Some((fault(text)?, text)));
        assert_eq!(faults.take(20).collect::<Vec<_>>(), []);
    }
}

#[test]
fn the_check_knows_a_path_and_a_word_of_ours() {
    for text in ["weapon.name: no", "defender.status.0: no", "hp_max 3", "The set-up in hand"] {
        assert!(fault(text).is_some(), "{text}");
    }
    assert_eq!(fault("NetHack 3.6.7 has no “hero.levle”. It is 2.5."), None);
}

#[test]
fn no_answer_or_error_has_our_own_words() {
    let mut shown = Shown::default();
    for listing in &games::ALL {
        let (game, mut generator) = (games::bundled(listing), Generator::new(listing, 7));
        for action in generator.actions() {
            (0..20).for_each(|_| shown.add_answer(game, &generator.any(&action)));
            for scenario in std::iter::from_fn(|| generator.accepted(&action)).take(6) {
                shown.add_answer(game, &scenario);
                // Each other game must name what it has no use for, or cannot take.
                for other in games::ALL.iter().step_by(3) {
                    let moved = Params::of(&scenario).unwrap().moved_to(other).scenario().unwrap();
                    if Params::of(&moved).is_ok() {
                        shown.add_answer(games::bundled(other), &moved);
                    }
                }
            }
        }
    }
    shown.assert_is_a_players();
}

#[test]
fn no_whole_fight_has_our_own_words() {
    let (mut shown, rng) = (Shown::default(), &mut Pcg32::seed_from_u64(8));
    for listing in &games::ALL[..2] {
        let game = games::bundled(listing);
        let mut beasts = games::roster(game).bestiary();
        beasts.retain(|beast| beast.difficulty < 10);
        for beast in beasts.sample(rng, 12) {
            let query = format!(
                "game={}&monster={}&monster.status=asleep&weapon=mace&hero.level=9&hero.hp=20",
                listing.id, beast.name
            );
            let duel = game.encounter(&params(&query).scenario().unwrap()).unwrap().duel.unwrap();
            shown.add_json(&json!([pace::finish(duel.work_out()), duel.roll(1)]));
        }
    }
    shown.assert_is_a_players();
}

#[test]
fn no_study_has_our_own_words() {
    let (mut shown, rng) = (Shown::default(), &mut Pcg32::seed_from_u64(9));
    for listing in &games::ALL {
        let (game, mut generator) = (games::bundled(listing), Generator::new(listing, 9));
        let example = Params::read(&listing.schema, listing.example.iter().copied()).0;
        for action in generator.actions() {
            let mut study = study::of(example.clone());
            study.edit(game, "action", action.as_str().unwrap(), false);
            study.duplicate();
            // The second set-up differs in a few fields of a random one, and now and then in error.
            let other = Params::of(&generator.any(&action)).unwrap();
            let fields: Vec<_> = other.iter().filter(|(path, _)| !path.contains("hp")).collect();
            for (path, text) in fields.sample(rng, 3) {
                study.edit(game, path, text, true);
            }
            shown.add(study.names());
            for (key, text) in [("rank.plain", "yes"), ("rank.max", "1"), ("sweep.to", "3")] {
                study.set_option(key, text);
            }
            for &question in Question::ALL.iter().filter(|it| it.is_asked_in(listing)) {
                shown.add_question(&study, question);
            }
        }
    }
    for (options, question) in [
        ("b.hero.level=99", Question::Compare),
        ("b.weapon=mcae&compare.of=win", Question::Compare),
        ("b.hero.worn.0=robe&b.hero.worn.0.enchantment=x", Question::Spells),
        ("sweep=hero.role", Question::Sweep),
        ("sweep.from=x", Question::Sweep),
        ("hero.hp_max=50&sweep=hero.hp&sweep.to=60", Question::Sweep),
        ("monster.hp=9&rank=monsters&rank.max=1", Question::Rank),
        ("monster.level=3&targets=newt,jackal&b.weapon=mace", Question::Compare),
    ] {
        shown.add_question(&study(&format!("monster=newt&{options}")), question);
    }
    shown.assert_is_a_players();
}

#[test]
fn a_piece_of_armor_goes_by_its_name() {
    let given = params("hero.worn.0=robe&hero.worn.1=helmet&hero.worn.1.enchantment=3");
    let schema = &games::ALL[0].schema;
    let words = ["hero.worn.1.enchantment", "hero.hp_max", "monster.level", "monster.name"]
        .map(|path| given.in_a_players_words(schema, path));
    assert_eq!(
        words,
        ["your helmet's enchantment", "your maximum hit points", "monster's level", "monster"]
    );
    let swept = "monster=newt&hero.worn.0=helmet&sweep=hero.worn.0.enchantment";
    assert_eq!(ask(swept, Question::Sweep).plot.unwrap().x_axis, "Your helmet's enchantment");
}

#[test]
fn a_paste_is_reviewed_in_a_players_words() {
    let hero = params("hero.hp=38&hero.hp_max=84&hero.ac=2&hero.riding=true&ammo=dart");
    assert_eq!(
        understood(&games::ALL[0].schema, &hero),
        ["hit points: 38", "maximum hit points: 84", "AC: 2", "riding", "missile: dart"]
    );
}

#[test]
fn a_set_up_is_named_by_what_the_form_calls_its_changes() {
    let names =
        study("monster=newt&b.action=monster-melee&c.hero.hp_max=200&d.hero.strength=18/50");
    assert_eq!(names.names()[2..], ["maximum hit points 200", "strength 18/50"]);
    assert!(!names.names()[1].contains('-'));
}

#[test]
fn the_chance_to_hit_says_how_many_swings_it_is_about() {
    let (one, two) = (
        "weapon=katana&hero.level=20&monster=troll",
        "weapon=katana&offhand=katana&hero.level=20&monster=troll",
    );
    let labels = [one, two, "action=monster-melee&monster=troll"].map(|it| report(it).hit_label());
    assert_eq!(labels, ["to hit", "to hit with either", "to hit at least once"]);
    assert!(report(two).summary.contains("hits the troll at least once"));
    assert!(!report(one).summary.contains("at least once"));
    assert_eq!(report(one).describe_several_swings(), None);
    let heading = |query| ask(query, Question::Compare).table.columns[3].clone();
    assert_eq!([one, two].map(heading), ["To hit", "To hit at least once"]);
}

#[test]
fn swings_with_the_same_steps_are_explained_once() {
    let sizes =
        |query| report(query).alike_swings().iter().map(|it| it.0.len()).collect::<Vec<_>>();
    assert_eq!(sizes("weapon=katana&offhand=katana&hero.level=20&monster=troll"), [2]);
    assert_eq!(sizes("weapon=katana&offhand=dagger&hero.level=20&monster=troll"), [1, 1]);
    // Each later attack of a monster is rolled on a die with one side more.
    let xorn = report("action=monster-melee&monster=xorn&hero.ac=0");
    let claws = &xorn.alike_swings()[0];
    assert_eq!(claws.names(), [("its claw", Some("3 times".to_owned()))]);
    assert!(
        claws
            .aim()
            .starts_with("The first hits when a d20 is below the total, and the last when a d22")
    );
}

#[test]
fn a_floor_is_named_where_it_applies() {
    let steps = |query| {
        let steps = report(query).swings.remove(0).steps;
        steps.iter().map(|step| step.label).collect::<Vec<_>>()
    };
    let armored = steps("action=monster-melee&monster=jackal&hero.ac=-10");
    assert_eq!(armored.last(), Some(&"your AC leaves at least 1"));
    let blunt = steps("weapon=Grayswandir&weapon.enchantment=-3&monster=jackal");
    assert!(blunt.contains(&"doubling adds at least 1"));
    assert!(!steps("weapon=Grayswandir&monster=jackal").contains(&"doubling adds at least 1"));
    let rusty = steps("game=dnethack-3.25&weapon=dagger&weapon.erosion=3&monster=jackal");
    assert!(rusty.contains(&"erosion, leaving at least 1"));
}

#[test]
fn dnethack_does_not_put_a_figure_in_place_of_itself_or_a_skill_at_restricted() {
    let knight = "game=dnethack-3.25&hero.level=14&weapon=long sword&monster=troll";
    let text = json!(report(&format!("{knight}&style=half-sword")).panels).to_string();
    assert!(text.contains("as any blow would") && !text.contains("AC 4 in place of 4"));
    let dwarf = report(&format!("{knight}&hero.race=dwarf&hero.skills.attack spells=expert"));
    assert!(dwarf.notes.iter().any(|it| it.message.contains("is restricted in attack spells")));
}

#[test]
fn where_nothing_does_damage_nothing_is_called_best() {
    let query = "monster=shade&weapon=mace&b.weapon=club";
    assert_eq!(ask(query, Question::Compare).verdict, "No damage is counted with any of these.");
    let sleep = "monster=newt&action=cast&spell=sleep&rank.of=actions&next.of=actions";
    for question in [Question::Rank, Question::Next] {
        assert!(ask(sleep, question).verdict.starts_with("No damage is counted"));
    }
}
