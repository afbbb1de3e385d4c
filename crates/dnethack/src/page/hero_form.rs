//! Builds the form's section for the hero: three rows in view, and all else under More.

use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section};
use hitdice_roguelike::paths::skill_path;

use super::form::Builder;
use crate::fields::*;
use crate::paths;
use crate::rules::strike::Strike;
use crate::rules::{blasts, sneak};
use crate::vocabulary::{Race, Role, Skill, Status};

impl Builder<'_> {
    /// It may repeat controls that other sections have.
    pub fn hero(&self, strikes: &[Strike]) -> Section {
        let row = |fields| self.row(paths::HERO, fields);
        let rows = vec![
            [self.role_and_race(), row(fields![LEVEL])].concat(),
            self.health(),
            row(fields![STRENGTH, DEXTERITY, LUCK]),
        ];
        let (path, label) = (paths::HERO_CARRYING, CARRYING.label);
        let mut more = vec![
            row(fields![INCREASE_ACCURACY, INCREASE_DAMAGE]),
            row(fields![ALIGNMENT, ENCUMBRANCE]),
            self.figures_read_by(strikes),
        ];
        more.extend(self.stamina());
        more.extend(self.gifts(strikes));
        more.extend([
            row(fields![SPIRITS]),
            vec![Control::picker(self.params, path, label, Catalog::Artifacts, Some("nothing"))],
            self.riding(),
        ]);
        more.extend(self.given_skills().chunks(2).map(<[_]>::to_vec));
        Section::new("You", rows, more)
    }

    /// The game's roles, and the races that the chosen role can have.
    fn role_and_race(&self) -> Row {
        let (edition, role) = (self.game.edition, self.game.role_in(self.params).name);
        let is_open = |race: &&str| {
            self.game.tables.roles().iter().any(|row| row.name == role && row.race.name() == *race)
        };
        let races: Vec<&str> = edition.races.iter().copied().filter(is_open).collect();
        let role = Control::of(self.params, paths::HERO, &ROLE.among(edition.roles));
        vec![role, Control::of(self.params, paths::HERO, &RACE).among(&races, Race::Human.name())]
    }

    pub fn riding(&self) -> Row {
        let mut row = self.row(paths::HERO, fields![RIDING]);
        row.extend(self.params.is_on(paths::HERO_RIDING).then(|| self.skill(Skill::Riding)));
        row
    }

    /// The attributes and other figures that only some weapons and roles go by.
    fn figures_read_by(&self, strikes: &[Strike]) -> Row {
        let items = || strikes.iter().flat_map(|strike| &strike.carriers);
        let has_a_share = |place: usize| {
            items()
                .filter_map(|it| it.particular(|it| it.attribute_factors))
                .any(|it| it[place] > 0.0)
        };
        let is_charming = self.game.role_in(self.params).name == Role::Madman
            || items().any(|&item| blasts::elements_of(item).next().is_some());
        let fields = [
            (has_a_share(3), &*INTELLIGENCE),
            (has_a_share(4), &*WISDOM),
            (is_charming, &*CHARISMA),
        ];
        fields
            .into_iter()
            .flat_map(|(is_read, field)| self.row_if(is_read, paths::HERO, field))
            .collect()
    }

    /// What only some roles and races have.
    fn gifts(&self, strikes: &[Strike]) -> [Row; 3] {
        let role = self.game.role_in(self.params);
        let mut of_the_pair = self
            .game
            .tables
            .roles()
            .iter()
            .filter(|it| (it.name, it.race) == (role.name, role.race));
        let has_both_genders = of_the_pair.any(|it| it.gender != role.gender);
        let mut menus = self.row_if(has_both_genders, paths::HERO, &GENDER);
        let is_stealthy = strikes.first().is_some_and(|strike| strike.hero().has_stealth);
        let stealth =
            Control::yes_or_no(self.params, paths::HERO, &STEALTH, is_stealthy, ["Yes", "No"]);
        let can_wake = strikes.iter().any(|strike| {
            strike.target().status.has(Status::Asleep)
                && !strike.is_ranged()
                && (strike.is_followed || sneak::count(strike) > 0)
        });
        menus.extend(Some(stealth).filter(|stealth| can_wake || stealth.is_set()));
        [
            menus,
            self.row_if(role.name == Role::Samurai, paths::HERO, &IN_LINE),
            self.row_if(role.race == Race::HalfDragon, paths::HERO, &FIRE_BREATH),
        ]
    }

    /// Builds a control for each skill that has a value, such as that of a weapon chosen earlier, so
    /// that the user can still change it.
    fn given_skills(&self) -> Row {
        let is_given = |skill: &Skill| self.params.filled(&skill_path(skill.name())).is_some();
        Skill::ALL.iter().copied().filter(is_given).map(|skill| self.skill(skill)).collect()
    }
}
