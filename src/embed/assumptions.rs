//! What an embed's figures rest on, for a reader who cannot see the form.
//!
//! A game's form has in view the fields that count most for the action. Those are stated even at
//! their defaults, and any other field is stated if it is given.

use hitdice_combat::Params;
use hitdice_combat::games::Listing;
use hitdice_combat::page::{Control, Section, Widget};
use hitdice_combat::study::{Question, Study, tags};
use hitdice_format::item;
use hitdice_format::scenario::{FieldRole, GAME, Kind, NAME, Schema, VERSION, is_within, join};
use yew::prelude::*;

use crate::answer::tabs::asked_for;
use crate::browser::extra;
use crate::calculation::Answer;
use crate::stage::Stage;
use crate::state::{FIGHT, ROLL};

/// A heading, and the phrases under it.
type Line = (String, Vec<String>);

extra!(assumptions((Answer, Stage)) in charts = |(answer, stage)| draw(&answer, &stage), else |_, notice| notice);

fn draw(answer: &Answer, stage: &Stage) -> Html {
    let view = asked_for(answer, stage);
    let shows_a_fight = view == Some(FIGHT) || (view == Some(ROLL) && !stage.view.rolls_one_side);
    let mut lines = of_an_answer(answer, &stage.study, shows_a_fight);
    if [Question::Compare, Question::Sweep].iter().any(|question| view == Some(question.id())) {
        lines.extend(of_the_other_setups(&stage.study));
    }
    html! {
        <p class="premises">
            for (heading, phrases) in lines.into_iter().filter(|(_, phrases)| !phrases.is_empty()) {
                <strong>{ heading + ": " }</strong>{ phrases.join(", ") + ". " }
            }
            { "The rest as usual." }
        </p>
    }
}

/// A line for each panel of the form, and one for what is given and has no control.
fn of_an_answer(answer: &Answer, study: &Study, shows_a_fight: bool) -> Vec<Line> {
    let (game, params) = (answer.game.listing, &answer.params);
    let (schema, form) = (&game.schema, answer.game.form(params));
    let has_a_control =
        |path: &str| form.iter().flat_map(Section::controls).any(|it| it.owns(path));
    let mut lines = Vec::new();
    for section in &form {
        let in_view = match section.title {
            Section::EQUIPMENT => 0,
            Section::FIGHT if !shows_a_fight => 0,
            _ => section.rows.iter().flatten().count(),
        };
        let first = section.controls().next().map_or("", |control| &control.path);
        let group = first.split('.').next().unwrap_or_default();
        let mut phrases = Vec::new();
        for (place, control) in section.controls().enumerate() {
            if place < in_view || control.is_set() {
                phrases.extend(phrase(schema, params, control, group));
            }
        }
        // Where a game offers no choice about the target, as of its gear, the default still counts.
        let target = schema.field_in(&[FieldRole::Target]).filter(|(path, _)| path == group);
        for field in target.iter().flat_map(|(_, target)| target.members()) {
            let path = join(group, field.key);
            if let (FieldRole::Override, Kind::Choice { default, .. }) = (field.role, field.kind)
                && !has_a_control(&path)
                && params.filled(&path).is_none()
            {
                phrases.push([&field.in_words(), default].join(" "));
            }
        }
        lines.push((section.title.to_owned(), phrases));
    }
    let rest = params.only(&|path| {
        let is_told =
            path == GAME.key || has_a_control(path) || is_told_with_its_item(params, path);
        params.filled(path).is_some() && !is_told
    });
    lines.push(("Also".to_owned(), as_given(study, game, params, &rest)));
    lines
}

/// A line for each set-up, with all in which it differs from the one in hand.
fn of_the_other_setups(study: &Study) -> Vec<Line> {
    let ours = study.params(study.in_hand());
    let line = |(place, name)| {
        let theirs = study.params(place);
        let changes = theirs.changes_from(&ours);
        (format!("For {name}"), as_given(study, study.games()[place], &theirs, &changes))
    };
    study.names().into_iter().enumerate().map(line).collect()
}

/// A phrase for each of the `given` fields of the scenario `whole`.
fn as_given(study: &Study, game: &Listing, whole: &Params, given: &Params) -> Vec<String> {
    let paths = given.iter().map(|(path, _)| path).filter(|path| *path != VERSION.key);
    let phrase = |path| {
        [whole.in_a_players_words(&game.schema, path), study.value_in_words(whole, path)].join(" ")
    };
    paths.map(phrase).collect()
}

/// What a control holds or stands for, such as `level 14` or `blessed +6 Excalibur`. Its panel is
/// about the fields of `group`.
fn phrase(schema: &Schema, params: &Params, control: &Control, group: &str) -> Option<String> {
    let (path, typed) = (control.path.as_str(), control.text.trim());
    let (trail, (parent, _)) = (schema.trail(path), path.rsplit_once('.').unwrap_or_default());
    let value = match &control.widget {
        _ if is_told_with_its_item(params, path) || tags::is_one(path) => return None,
        // A maximum that is not given is the hit points, which are stated.
        _ if trail.role() == FieldRole::MostHitPoints && typed.is_empty() => return None,
        Widget::Button | Widget::Remark => return None,
        Widget::Toggle(is_on) => return is_on.then(|| in_a_sentence(&control.label)),
        Widget::Picker { nothing, .. } if typed.is_empty() => {
            let is_the_heros = trail.roles().next() == Some(FieldRole::Weapon);
            return nothing.filter(|_| is_the_heros).map(|nothing| ["weapon: ", nothing].concat());
        }
        Widget::Picker { .. } => {
            item::in_words(typed, |key| detail(schema, params, &join(parent, key)))
        }
        Widget::Stepper { default, .. } | Widget::Text(default) => {
            if typed.is_empty() { default } else { typed }.to_owned()
        }
        Widget::Select(options) | Widget::Segments(options) | Widget::Checks(options) => {
            let held = options.iter().filter(|option| option.chosen || option.given_by.is_some());
            held.map(|option| in_a_sentence(&option.label)).collect::<Vec<_>>().join(" and ")
        }
    };
    let needs_no_noun = match trail.role() {
        FieldRole::Race | FieldRole::Action => true,
        FieldRole::Name if trail.has(FieldRole::Worn) => is_within(path, group),
        FieldRole::Name => !parent.contains('.') && !trail.has(FieldRole::Offhand),
        _ => parent == group && matches!(control.widget, Widget::Segments(_)),
    };
    if value.is_empty() || needs_no_noun {
        return Some(value).filter(|value| !value.is_empty());
    }
    // The panel's heading says whose field it is.
    let words = params.in_a_players_words(schema, path);
    let is_the_panels = |role| trail.has(role) && is_within(path, group);
    let has_an_owner = trail.has(FieldRole::Hero)
        || is_the_panels(FieldRole::Target)
        || is_the_panels(FieldRole::Fight);
    let noun = words.split_once(' ').filter(|_| has_an_owner).map_or(&*words, |(_, noun)| noun);
    Some([noun, &value].join(" "))
}

/// A label without its capital, unless it is an abbreviation such as `NPC`.
fn in_a_sentence(label: &str) -> String {
    let mut words = label.to_owned();
    if let Some(first) = words.get_mut(..1)
        && !label.as_bytes().get(1).is_some_and(u8::is_ascii_uppercase)
    {
        first.make_ascii_lowercase();
    }
    words
}

/// Whether the field is a detail that is said with its item's name, as `+6` is.
fn is_told_with_its_item(params: &Params, path: &str) -> bool {
    let (parent, key) = path.rsplit_once('.').unwrap_or_default();
    item::DETAILS.contains(&key) && params.filled(&join(parent, NAME.key)).is_some()
}

/// The text of an item's detail. It is empty for one that the item lacks, such as no erosion.
fn detail<'a>(schema: &Schema, params: &'a Params, path: &str) -> &'a str {
    let (trail, text) = (schema.trail(path), params.filled(path).unwrap_or_default());
    match trail.field().map(|field| field.kind) {
        Some(Kind::Flag) => text,
        _ if text == "0" && trail.role() != FieldRole::Enchantment => "",
        _ => text,
    }
}
