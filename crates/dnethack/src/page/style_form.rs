//! Builds the form's controls for styles: their menus, and the fields that each chosen style needs.

use hitdice_format::report::wording::capitalized;
use hitdice_format::scenario::join;
use hitdice_format::{Named, fields, names};
use hitdice_game::page::{Control, Row};

use super::form::Builder;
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
            let menu = menu.among(&options, "").showing(|option| match option.value.as_str() {
                "" => "None".to_owned(),
                _ => option.label.clone(),
            });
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
        let others: Row = others.map(|style| self.skill(style.skill())).collect();
        more.extend(others.chunks(2).map(<[_]>::to_vec));
        (more.remove(0), more)
    }

    pub fn about_the_styles(&self) -> impl Iterator<Item = Row> {
        Style::ALL.iter().map(|&style| vec![self.about(style)])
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
            _ => fields![INTELLIGENCE, WISDOM],
        };
        self.row(paths::HERO, attributes)
    }

    /// Builds a line of text that gives the hero's rank in a style, whether the style is on, off or
    /// available, and how it is trained.
    fn about(&self, style: Style) -> Control {
        let state = self.setup.as_ref().map(|setup| {
            let choice = setup.chosen.iter().find(|choice| choice.style == style);
            let why = choice.map_or(setup.obstacle(style), |choice| setup.why_off(choice));
            let rank = capitalized(setup.hero.rank(style.skill()).name());
            let rank = if is_trained(style) { format!(" ({rank})") } else { String::new() };
            match (choice, why) {
                (_, Some(why)) => format!("{rank} is off: it {why}"),
                (Some(_), None) => format!("{rank} is on"),
                (None, None) => format!("{rank} is available"),
            }
        });
        let (name, state) = (capitalized(style.name()), state.unwrap_or_default());
        Control::remark(style.name(), format!("{name}{state}. {}", training(style)))
    }
}

/// Whether the style's skill can be trained. The half-sword and runic skills cannot: all that
/// matters is whether they are restricted.
fn is_trained(style: Style) -> bool {
    !matches!(style, Style::HalfSword | Style::Runic)
}

fn training(style: Style) -> &'static str {
    match style {
        Style::ShieldBash => "Trained by bashes that land.",
        Style::GreatWeapon => "Trained by hits with a great weapon.",
        Style::Sacred => "Trained by hits that your god would answer, even without power.",
        Style::Eldritch => "Trained by casts that succeed and are not resisted.",
        Style::HalfSword | Style::Runic => "It has no skill to train.",
    }
}
