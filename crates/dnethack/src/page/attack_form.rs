//! Builds the form's section for the hero's attack: the action, what is in each hand, and the style.

use hitdice_format::{Named, fields};
use hitdice_game::page::{Catalog, Control, Row, Section, owned_by};

use super::form::Builder;
use crate::fields::*;
use crate::paths;
use crate::rules::strike::{Delivery, Strike};
use crate::rules::{blasts, missiles};
use crate::vocabulary::*;

/// The rows that are in view, and those under More.
#[derive(Default)]
struct Rows {
    shown: Vec<Row>,
    more: Vec<Row>,
}

impl Builder<'_> {
    /// `strikes` is empty while some field is invalid.
    pub fn attack(&self, strikes: &[Strike]) -> Section {
        let mut rows = Rows::default();
        rows.shown.push(vec![self.actions()]);
        match self.action {
            Action::Fire => self.missile(&mut rows, strikes),
            _ => self.hands(&mut rows, strikes),
        }
        rows.more.extend(strikes.iter().flat_map(helping_skills).map(|it| vec![self.skill(it)]));
        let is_asked =
            [STYLE.key, SECOND_STYLE.key].iter().any(|path| self.name_of(path).is_some());
        let has_styles = is_asked || Style::ALL.iter().any(|&style| self.can_learn(style));
        if has_styles {
            let (style, rest) = self.styles();
            rows.shown.push(style);
            rows.more.splice(..0, rest);
            rows.more.push(self.states_of_the_styles());
        }
        // Apart from the styles, the wiki differs only on the elven bow.
        let is_elven = strikes.iter().any(|shot| missiles::is_from(shot, ItemTrait::ElvenBow));
        let rules =
            self.row_if(has_styles || is_elven, "", &RULES).into_iter().map(Control::in_view);
        rows.more.push(rules.map(|it| it.showing(|it| format!("{}'s rules", it.label))).collect());
        Section::new("With", rows.shown, rows.more).without_repeats(&[])
    }

    fn actions(&self) -> Control {
        Control::of(self.params, "", &ACTION).in_view().showing(|option| {
            match Action::from_name(&option.value) {
                Some(Action::Fire) => "Shoot".to_owned(),
                Some(Action::Apply) => "Reach".to_owned(),
                Some(Action::MonsterMelee) => "Its melee".to_owned(),
                _ => option.label.clone(),
            }
        })
    }

    fn weapon_picker(&self) -> Row {
        self.picker(paths::WEAPON, WEAPON.label, Catalog::Weapons, Some("bare hands"))
    }

    /// The item's enchantment and beatitude, and the skill that the first blow goes by.
    fn condition_and_skill(&self, item: &str, strikes: &[Strike]) -> Row {
        let skill = match (strikes.first(), self.name_of(item)) {
            (Some(first), _) => first.skill(),
            (None, Some(name)) => self.game.tables.weapons().get(name).and_then(|it| it.base.skill),
            (None, None) => Some(Skill::BareHands),
        };
        self.condition(item).into_iter().chain(skill.map(|skill| self.skill(skill))).collect()
    }

    fn missile(&self, rows: &mut Rows, strikes: &[Strike]) {
        let ammo = self.picker(paths::AMMO, AMMO.label, Catalog::Ammunition, None);
        rows.shown.push([self.weapon_picker(), ammo].concat());
        rows.shown.push(self.condition_and_skill(paths::AMMO, strikes));
        rows.more.push(owned_by("Launcher", self.condition(paths::WEAPON)));
        rows.more.extend(self.weapon_details(paths::AMMO, "Ammunition"));
        rows.more.push(self.details(paths::AMMO, fields![COUNT]));
        if strikes.first().is_none_or(|shot| shot.launcher().is_some()) {
            rows.more.push(self.launcher_details());
        }
    }

    /// Beside the weapon stands the shield for a hero who can bash with it, and the second weapon for
    /// any other. That goes by the role, so that no picker moves when something is picked.
    fn hands(&self, rows: &mut Rows, strikes: &[Strike]) {
        let (shield, can_bash) = (self.shield_path(), self.can_learn(Style::ShieldBash));
        let is_melee = self.action == Action::Melee;
        let offhand = self.picker(paths::OFFHAND, OFFHAND.label, Catalog::Weapons, Some("nothing"));
        let beside = match can_bash {
            true => self.picker(&shield, "Shield", Catalog::Shields, Some("no shield")),
            false if is_melee => offhand.clone(),
            false => Row::new(),
        };
        rows.shown.push([self.weapon_picker(), beside].concat());
        rows.shown.push(self.condition_and_skill(paths::WEAPON, strikes));
        rows.shown.push(self.steed(strikes));
        if can_bash {
            rows.more.push(owned_by("Shield", self.condition(&shield)));
        }
        if self.chosen().any(|(_, style)| style == Style::ShieldBash) {
            rows.more.push(self.make(&shield, self.game.tables.armor(), "Shield"));
        }
        rows.more.extend(self.weapon_details(paths::WEAPON, "Weapon"));
        if is_melee {
            let second = self.second_hand(strikes);
            match can_bash {
                true => rows.more.extend([offhand].into_iter().chain(second)),
                false => rows.shown.extend(second),
            }
            rows.more.extend(self.weapon_details(paths::OFFHAND, "Off hand"));
        }
    }

    /// The second weapon's condition or the choice of an empty hand, and the skills of the pair.
    fn second_hand(&self, strikes: &[Strike]) -> [Row; 2] {
        let (setup, is_empty) = (self.setup.as_deref(), self.name_of(paths::OFFHAND).is_none());
        let has_two_fists = is_empty && setup.is_some_and(|it| it.hero.fights_with_both_fists());
        let mut hand = owned_by("Off hand", self.condition(paths::OFFHAND));
        hand.extend(self.row_if(has_two_fists, paths::HERO, &TWO_WEAPON));
        let second = strikes.iter().find(|it| it.is_off_hand && it.setup.has_two_weapons);
        let own = second.and_then(Strike::skill).filter(|&skill| Some(skill) != strikes[0].skill());
        let skills = own.into_iter().chain(second.map(|_| Skill::TwoWeapons));
        [hand, skills.map(|skill| self.skill(skill)).collect()]
    }

    /// Riding is in view for a weapon that is made for it. For any other it is under the hero's More.
    fn steed(&self, strikes: &[Strike]) -> Row {
        let is_for_riders = |it: &Strike| {
            it.is_a(Skill::Lance) || it.is_of_kind(WeaponKind::Polearm) || it.can(Power::Jousts)
        };
        if strikes.first().is_some_and(is_for_riders) { self.riding() } else { Row::new() }
    }
}

/// The skills that a blow reads besides the one that it is made with.
fn helping_skills(strike: &Strike) -> impl Iterator<Item = Skill> {
    let hero = strike.hero();
    let is_whirled = strike.has(ItemTrait::Whirled) || strike.has(ItemTrait::TwoEnded);
    let is_healers = hero.is(Role::Healer) && strike.has(ItemTrait::HealersTool);
    let has_lightning = strike
        .carriers
        .iter()
        .any(|&item| blasts::elements_of(item).any(|it| it == Element::Shock));
    let own = [
        (hero.role.martial_arts && is_whirled, Skill::MartialArts),
        (hero.is(Role::Madman) && strike.delivery == Delivery::Bite, Skill::BareHands),
        (is_healers, Skill::HealingSpells),
        (strike.is_an_energy_blade(), Skill::ShiiCho),
        (has_lightning, Skill::WandDamage),
    ];
    own.into_iter().filter(|&(is_read, _)| is_read).map(|(_, skill)| skill)
}
