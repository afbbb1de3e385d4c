//! Builds the form controls for each question. A control's path is the key of a study option.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::split;
use hitdice_format::{Arrange, Named};
use hitdice_game::Slot;
use hitdice_game::page::{Catalog, Control, Row, SelectOption, Widget};

use super::compare::Curves;
use super::inquiry::StudiedGame;
use super::keys::*;
use super::labels::label;
use super::moving::has_fights;
use super::outlook::Goal;
use super::sweep::{Axis, Measure};
use super::{Inquiry, Question, Study, tags};

/// The path of the picker that adds to the set of targets.
const ADD_TARGET: &str = "targets.add";

impl Study {
    /// Sets the ranking to the weapons that the hero carries.
    pub fn rank_what_is_carried(&mut self) {
        self.options.set(SLOT, Slot::Carried.name());
    }

    /// Makes one edit of the [controls](Inquiry::controls) of a question.
    pub fn set_option(&mut self, path: &str, text: &str) {
        if path == ADD_TARGET {
            let known = split(self.options.get(TARGETS).unwrap_or_default());
            let all: Vec<_> = known.filter(|known| *known != text).chain(split(text)).collect();
            return self.options.set(TARGETS, &all.join(","));
        }
        if path == AXIS {
            [FROM, TO].into_iter().for_each(|end| self.options.remove(end));
        }
        self.options.set(path, text);
    }
}

impl Inquiry {
    /// The controls of a question.
    pub fn controls(&self, question: Question) -> Vec<Row> {
        let Ok(game) = self.game(self.in_hand()) else { return Vec::new() };
        let mut rows = match question {
            Question::Compare => {
                let curves = self.menu::<Curves>(
                    CURVES,
                    "Curves",
                    &["Chance to kill", "Damage"],
                    Curves::Kill,
                );
                let mut row = self.goal(COMPARED_BY, game);
                row.extend((self.choice(COMPARED_BY) != Ok(Goal::Win)).then_some(curves));
                [vec![row], self.targets(game)].concat()
            }
            Question::Sweep => self.sweep(game),
            Question::Rank => self.rank(game),
            Question::Next => Vec::new(),
        };
        rows.retain(|row| !row.is_empty());
        rows
    }

    fn control(&self, path: &str, label: &str) -> Control {
        Control::blank(&self.options, path.to_owned(), label)
    }

    fn text(&self, path: &str, label: &str, default: &str) -> Control {
        Control { widget: Widget::Text(default.to_owned()), ..self.control(path, label) }
    }

    fn menu<T: Named>(&self, path: &str, label: &str, labels: &[&str], usual: T) -> Control {
        let shown = |option: &SelectOption| {
            T::from_name(&option.value)
                .map_or(option.label.clone(), |it| labels[it.index()].to_owned())
        };
        self.control(path, label).among(T::NAMES, usual.name()).in_view().showing(shown)
    }

    /// The choice between the actions to kill and the chance to win, in a game that has both.
    fn goal(&self, path: &str, game: StudiedGame) -> Row {
        let menu = self.menu(path, "Going by", &["Quickest kill", "Chance to win"], Goal::Actions);
        if has_fights(game.schema()) || menu.is_set() { vec![menu] } else { Row::new() }
    }

    fn targets(&self, game: StudiedGame) -> Vec<Row> {
        if game.roster.bestiary().is_empty() {
            return Vec::new();
        }
        let presets = game.roster.sets().iter().map(|(name, _)| *name).collect::<Vec<_>>();
        vec![
            vec![self.control(TARGETS, "Against a set, in place of the target").any_of(&presets)],
            vec![Control::picker(
                &self.options,
                ADD_TARGET,
                "Add to the set",
                Catalog::Monsters,
                Some("a monster"),
            )],
        ]
    }

    fn sweep(&self, game: StudiedGame) -> Vec<Row> {
        let offered = Axis::offered(self, game);
        let paths: Vec<&str> = offered.iter().map(String::as_str).collect();
        let axis = self.control(AXIS, "Input").among(&paths, paths.first().unwrap_or(&""));
        let usual = Axis::usual(self, game).map(|(axis, _)| axis.values).unwrap_or_default();
        let end = |path, label, usual: Option<&String>| {
            self.text(path, label, usual.map_or("", String::as_str))
        };
        let figures = ["Length of the fight", "Damage", "Chance to hit", "Chance to win"];
        let mut measures = self.menu(MEASURE, "Figure", &figures, Measure::Actions);
        if let (Widget::Segments(options), false) =
            (&mut measures.widget, has_fights(game.schema()))
        {
            options.retain(|option| option.chosen || option.value != Measure::Win.name());
        }
        vec![
            vec![measures],
            vec![
                axis.showing(|option| label(&game.schema().trail(&option.value))),
                end(FROM, "From", usual.first()),
                end(TO, "To", usual.last()),
            ],
        ]
    }

    fn rank(&self, game: StudiedGame) -> Vec<Row> {
        let (params, slot) =
            (self.params(self.in_hand()), self.slot(game).unwrap_or(Slot::Weapons));
        let form = game.form(&params);
        let is_in_form = |slot: Slot| {
            let path = game.name_path(slot);
            form.iter()
                .flat_map(|section| section.controls())
                .any(|control| Some(&control.path) == path.as_ref())
        };
        let is_offered = |slot| match slot {
            Slot::Weapons => true,
            Slot::Carried => self.said(self.in_hand()).filled(tags::CARRIED).is_some(),
            Slot::Monsters => is_in_form(slot),
            _ => is_in_form(slot) && !game.roster.candidates(slot, &params).is_empty(),
        };
        let mut slots = self.menu::<Slot>(
            SLOT,
            "Rank",
            &["Weapons", "Off hand", "Missiles", "Styles", "Monsters", "What I carry"],
            slot,
        );
        if let Widget::Segments(options) = &mut slots.widget {
            options.retain(|option| {
                option.chosen || Slot::from_name(&option.value).is_some_and(is_offered)
            });
        }
        if slot == Slot::Monsters {
            return vec![vec![slots], self.goal(RANKED_BY, game), self.filters(game)];
        }
        let has_artifacts =
            game.roster.candidates(slot, &params).iter().any(|each| each.is_artifact);
        let mut switches = Row::new();
        switches.extend(
            (slot != Slot::Carried).then(|| self.control(AT_CAPS, "With skills at their caps")),
        );
        switches.extend(has_artifacts.then(|| self.control(NO_ARTIFACTS, "Without artifacts")));
        [vec![vec![slots], self.goal(RANKED_BY, game), switches], self.targets(game)].concat()
    }

    fn filters(&self, game: StudiedGame) -> Row {
        let beasts = game.roster.bestiary();
        let any_or = |path: &str, label: &str, mut options: Vec<(String, String)>| {
            options.arrange_by(|a, b| a.0.cmp(&b.0));
            options.dedup_by(|a, b| a.0 == b.0);
            options.insert(0, (String::new(), "Any".to_owned()));
            let control = self.control(path, label);
            let option = |(value, label)| SelectOption {
                chosen: value == control.text,
                value,
                label,
                given_by: None,
            };
            Control { widget: Widget::Select(options.into_iter().map(option).collect()), ..control }
        };
        let classes =
            beasts.iter().map(|it| (it.class.to_string(), format!("{} ({}…)", it.class, it.name)));
        let traits =
            beasts.iter().flat_map(|it| &it.traits).map(|it| (it.to_string(), capitalized(it)));
        vec![
            any_or(CLASS, "Class", classes.collect()),
            any_or(TRAIT, "Trait", traits.collect()),
            self.text(EASIEST, "Difficulty from", "0"),
            self.text(HARDEST, "to", "any"),
        ]
    }
}
