//! Builds the form controls for each question. A control's path is the key of a study option.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::split;
use hitdice_format::{Arrange, Named};
use hitdice_game::page::{Catalog, Control, Row, SelectOption, Widget};
use hitdice_game::{CastersControls, Slot};

use super::compare::Curves;
use super::goal::Goal;
use super::inquiry::StudiedGame;
use super::keys::*;
use super::moving::has_fights;
use super::spell_gear::removals;
use super::sweep::{Axis, Measure};
use super::{Inquiry, Question, Study, tags};

/// The path of the picker that adds to the set of targets.
const ADD_TARGET: &str = "targets.add";

impl Study {
    /// Sets the ranking to the weapons that the hero carries.
    pub fn rank_what_is_carried(&mut self) {
        self.options.set(SLOT, Slot::Carried.name());
    }

    /// Whether the answer to `question` depends on the hero's pack.
    pub fn uses_the_pack(&self, question: Question) -> bool {
        let slot = self.options.filled(SLOT).and_then(Slot::from_typed);
        matches!(question, Question::Options | Question::Outfit)
            || (question == Question::Rank && slot == Some(Slot::Carried))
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
        // A switch that is turned off gives no text, which for this one would mean on.
        self.options.set(path, if path == USABLE && text.is_empty() { "no" } else { text });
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
                let mut row = self.goals(COMPARED_BY, game, &self.places());
                let goal = self.goal(COMPARED_BY, &self.places()).unwrap_or(Goal::Actions);
                row.extend((goal == Goal::Actions).then_some(curves));
                [vec![row], self.targets(game, goal)].concat()
            }
            Question::Sweep => {
                let goal = Measure::of(self).map_or(Goal::Actions, Measure::goal);
                [self.sweep(game), self.targets(game, goal)].concat()
            }
            Question::Rank => self.rank(game),
            Question::Next => {
                let places = [self.in_hand()];
                let goal = self.goal(IMPROVED_BY, &places).unwrap_or(Goal::Actions);
                [vec![self.goals(IMPROVED_BY, game, &places)], self.targets(game, goal)].concat()
            }
            Question::Options => vec![self.distance_control()],
            Question::Crowd => Vec::new(),
            Question::Outfit => {
                [self.outfit_controls(game), self.targets(game, Goal::Win)].concat()
            }
            Question::Spells => vec![self.without(game)],
            Question::Dangers => vec![self.places_menu(game)],
        };
        rows.retain(|row| !row.is_empty());
        rows
    }

    /// The controls of the selected set-up's hero that decide how often spells fail, in a game that
    /// has spells. Their paths are the scenario's own.
    pub fn caster(&self) -> Option<CastersControls> {
        let game = self.game(self.in_hand()).ok()?;
        let params = self.params(self.in_hand());
        Some(game.spellbook().ok()?.controls(&params, game.checked(&params).ok().as_ref()))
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

    /// The choice of what to go by, for the set-ups at these `places`, if there is a choice.
    fn goals(&self, path: &str, game: StudiedGame, places: &[usize]) -> Row {
        let labels = ["Quickest kill", "Chance to win", "Spell failure", "Its effect"];
        let menu = self.menu(path, "Going by", &labels, self.usual_goal(places));
        let menu = offering(menu, &|goal| match Goal::from_name(goal) {
            Some(Goal::Win) => has_fights(game.schema()) && path != IMPROVED_BY,
            Some(Goal::Failure) => self.casts(places),
            Some(Goal::Effect) => self.seeks_an_effect(places),
            _ => true,
        });
        let is_a_choice = matches!(&menu.widget, Widget::Segments(options) if options.len() > 1);
        Row::from_iter(is_a_choice.then_some(menu))
    }

    fn casts(&self, places: &[usize]) -> bool {
        places.iter().any(|&place| self.casting(place).is_some())
    }

    /// The menu of the gear that the table of spells can also be shown without.
    fn without(&self, game: StudiedGame) -> Row {
        let gear = game.caster(&self.params(self.in_hand())).map(|it| removals(&it));
        let gear = gear.unwrap_or_default();
        let names: Vec<_> = [""].into_iter().chain(gear.iter().map(|it| &*it.name)).collect();
        let menu = self.control(WITHOUT, "Also show without").among(&names, "");
        let menu =
            menu.showing(|it| if it.value.is_empty() { "Nothing" } else { &it.label }.to_owned());
        Row::from_iter((names.len() > 1 || menu.is_set()).then_some(menu))
    }

    fn targets(&self, game: StudiedGame, goal: Goal) -> Vec<Row> {
        if goal == Goal::Failure || game.roster.bestiary().is_empty() {
            return Vec::new();
        }
        let mut presets = game.roster.sets().iter().map(|(name, _)| *name).collect::<Vec<_>>();
        presets.extend(super::place_sets::places(game).iter().map(|place| place.set));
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
        let axis = self.control(AXIS, "What changes").among(&paths, paths.first().unwrap_or(&""));
        let usual = Axis::usual(self, game).map(|(axis, _)| axis.values).unwrap_or_default();
        let end = |path, label, usual: Option<&String>| {
            self.text(path, label, usual.map_or("", String::as_str))
        };
        let figures = [
            "Length of the fight",
            "Damage",
            "Chance to hit",
            "Chance to win",
            "Spell failure",
            "Its effect",
        ];
        let measures = self.menu(MEASURE, "Figure", &figures, Measure::usual(self));
        let measures = offering(measures, &|measure| match Measure::from_name(measure) {
            Some(Measure::Win) => has_fights(game.schema()),
            Some(Measure::Effect) => self.seeks_an_effect(&self.places()),
            Some(Measure::Failure) => self.casts(&self.places()),
            _ => true,
        });
        vec![
            vec![measures],
            vec![
                axis.showing(|option| self.label(&option.value)),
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
            Slot::Materials => !game.roster.candidates(slot, &params).is_empty(),
            _ => is_in_form(slot) && !game.roster.candidates(slot, &params).is_empty(),
        };
        let slots = self.menu::<Slot>(
            SLOT,
            "Rank",
            &["Weapons", "Off hand", "Missiles", "Styles", "Monsters", "What I carry", "Materials"],
            slot,
        );
        let slots = offering(slots, &|slot| Slot::from_name(slot).is_some_and(is_offered));
        let goals = self.goals(RANKED_BY, game, &[self.in_hand()]);
        if slot == Slot::Monsters {
            return vec![vec![slots], goals, self.filters(game)];
        }
        let has_artifacts =
            game.roster.candidates(slot, &params).iter().any(|each| each.is_artifact);
        let mut switches = Row::new();
        switches.extend(game.name_path(slot).map(|_| Control {
            widget: Widget::Toggle(self.ranks_only_the_usable()),
            ..self.control(USABLE, "Usable by me")
        }));
        switches.extend(
            (slot != Slot::Carried).then(|| self.control(AT_CAPS, "With skills at their caps")),
        );
        switches.extend(has_artifacts.then(|| self.control(NO_ARTIFACTS, "Without artifacts")));
        let goal = self.goal(RANKED_BY, &[self.in_hand()]).unwrap_or(Goal::Actions);
        [vec![vec![slots], goals, switches], self.targets(game, goal)].concat()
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
                is_over_cap: false,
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
            self.text(HARDEST, "Difficulty to", "any"),
        ]
    }
}

/// Keeps those of a row of buttons that are offered, and the one that is chosen.
fn offering(mut control: Control, is_offered: &dyn Fn(&str) -> bool) -> Control {
    if let Widget::Segments(options) = &mut control.widget {
        options.retain(|option| option.chosen || is_offered(&option.value));
    }
    control
}
