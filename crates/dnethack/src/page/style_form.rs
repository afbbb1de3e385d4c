//! Builds the form's controls for styles: their menus, and the fields that each chosen style needs.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::join;
use hitdice_format::{Named, fields, names};
use hitdice_game::page::{Control, Row};
use hitdice_roguelike::paths::skill_path;

use super::form::Builder;
use super::item_form::or_none;
use crate::fields::*;
use crate::paths;
use crate::tables::Spell;
use crate::vocabulary::{CastingAttribute, Holiness, Skill, Style};

impl Builder<'_> {
    /// Each style that is asked for, with the path of its group.
    pub fn chosen(&self) -> impl Iterator<Item = (&'static str, Style)> {
        [STYLE.key, SECOND_STYLE.key].into_iter().filter_map(|path| {
            let place = names::position(Style::NAMES.iter().copied(), self.name_of(path)?)?;
            Some((path, Style::ALL[place]))
        })
    }

    fn spell(&self) -> Option<&'static Spell> {
        let (path, _) = self.chosen().find(|&(_, style)| style == Style::Eldritch)?;
        self.game.tables.find_spell(self.params.filled(&join(path, SPELL.key))?).ok()
    }

    /// Returns the spell school of the eldritch style's chosen spell.
    pub fn school(&self) -> Option<Skill> {
        self.spell().map(|spell| spell.school)
    }

    /// The row that is in view, with the first style and its skill or spell, and the rows under More.
    pub fn styles(&self) -> (Row, Vec<Row>) {
        let options: Vec<_> = [""].iter().chain(Style::NAMES).copied().collect();
        let (mut rows, mut shown) = ([Vec::new(), Vec::new()], Vec::new());
        for (field, rows) in [STYLE, SECOND_STYLE].into_iter().zip(&mut rows) {
            let menu = Control::blank(self.params, join(field.key, "name"), field.label);
            let menu = or_none(menu.among(&options, ""));
            let own =
                self.chosen().find(|(path, style)| *path == field.key && !shown.contains(style));
            shown.extend(own.map(|(_, style)| style));
            *rows = own.map_or(vec![Row::new()], |(path, style)| self.controls_of(path, style));
            rows[0].insert(0, menu);
        }
        let mut more = rows.concat();
        if shown.contains(&Style::Sacred) || shown.contains(&Style::Eldritch) {
            more.push(vec![
                Control::of(self.params, paths::HERO, &POWER).hinting("endless".to_owned()),
            ]);
        }
        let others =
            Style::ALL.iter().filter(|style| !shown.contains(style) && is_trained(**style));
        let others = others.filter(|&&style| self.can_learn(style));
        let others: Row = others.map(|style| self.skill(style.skill())).collect();
        more.extend(others.chunks(2).map(<[_]>::to_vec));
        (more.remove(0), more)
    }

    /// Whether the form has a place for this style: the hero can learn it, or the scenario asks for it.
    pub fn can_learn(&self, style: Style) -> bool {
        self.game.role_in(self.params).cap(style.skill()).is_some()
            || self.params.filled(paths::HERO_SPIRITS).is_some()
            || self.params.filled(&skill_path(style.skill().name())).is_some()
            || self.chosen().any(|(_, chosen)| chosen == style)
    }

    /// A line for each style that says whether it is on, ready to be chosen, or what it lacks.
    pub fn states_of_the_styles(&self) -> Row {
        let Some(setup) = &self.setup else { return Row::new() };
        let state = |&style: &Style| {
            let choice = setup.chosen.iter().find(|choice| choice.style == style);
            let why = choice.map_or(setup.obstacle(style), |choice| setup.why_off(choice));
            let state = why.unwrap_or(if choice.is_some() { "is on" } else { "is ready" });
            Control::remark(style.name(), format!("{} {state}.", capitalized(style.name())))
        };
        Style::ALL.iter().filter(|&&style| self.can_learn(style)).map(state).collect()
    }

    fn controls_of(&self, path: &str, style: Style) -> Vec<Row> {
        let hero = self.setup.as_ref().map(|setup| &setup.hero);
        let mut rows = vec![Row::from_iter(is_trained(style).then(|| self.skill(style.skill())))];
        match style {
            Style::Sacred => {
                let own = hero.map_or(Holiness::Holy, |hero| hero.god_holiness);
                let god = Control::of(self.params, paths::HERO, &GOD_HOLINESS);
                let record = Control::of(self.params, paths::HERO, &ALIGNMENT_RECORD);
                rows.push(vec![god.among(Holiness::NAMES, own.name()), record]);
            }
            Style::Eldritch => {
                let spells: Vec<_> =
                    self.game.tables.spells.iter().map(|spell| &*spell.name).collect();
                let menu = Control::blank(self.params, join(path, SPELL.key), SPELL.label);
                rows[0].insert(0, menu.among(&spells, ""));
                let school = self.school().map(|school| self.skill(school));
                rows.push(school.into_iter().chain(self.casting_attributes()).collect());
            }
            Style::ShieldBash | Style::GreatWeapon | Style::HalfSword | Style::Runic => {}
        }
        rows
    }

    /// The controls of what this hero casts with.
    pub fn casting_attributes(&self) -> Row {
        let attributes: &[_] = match self.setup.as_ref().map(|it| it.hero.casting_attribute()) {
            Some(CastingAttribute::Wisdom) => fields![WISDOM],
            Some(CastingAttribute::Intelligence) => fields![INTELLIGENCE],
            Some(CastingAttribute::Charisma) => fields![CHARISMA],
            _ => fields![INTELLIGENCE, WISDOM],
        };
        self.row(paths::HERO, attributes)
    }
}

/// Whether the style's skill can be trained. The half-sword and runic skills cannot: all that
/// matters is whether they are restricted.
fn is_trained(style: Style) -> bool {
    !matches!(style, Style::HalfSword | Style::Runic)
}
