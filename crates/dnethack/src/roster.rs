//! Lists the weapons, missiles, styles and monsters that dNetHack's rankings try.

use hitdice_format::Named;
use hitdice_format::scenario::{Params, is_within};
use hitdice_game::{Beast, BeastSet, Candidate, Deed, Forms, Roster, Slot, Spellbook};
use hitdice_roguelike::SETS;
use hitdice_roguelike::paths::skill_path;

use super::tables::{Entry, Species, WeaponType};
use super::vocabulary::{Action, Race, Role, Skill, Style, WeaponKind};
use crate::game::DNetHack;
use crate::paths;

impl Roster for DNetHack {
    fn candidates(&'static self, slot: Slot, params: &Params) -> Vec<Candidate> {
        let role =
            params.filled(paths::HERO_ROLE).and_then(Role::from_typed).unwrap_or(Role::Knight);
        let race =
            params.filled(paths::HERO_RACE).and_then(Race::from_typed).unwrap_or(Race::Human);
        let role = self.tables.role(role, race);
        let cap = |skill: Skill| role.cap(skill).map(|cap| (skill_path(skill.name()), cap.name()));
        if slot == Slot::Styles {
            let trained =
                |(style, candidate): (Style, Candidate)| candidate.trained(cap(style.skill()));
            return styles(self, params).into_iter().map(trained).collect();
        }
        let held =
            params.filled(paths::WEAPON_NAME).and_then(|name| self.tables.weapons().get(name));
        let launcher =
            held.map(|entry| entry.base).filter(|base| base.kind == WeaponKind::Launcher);
        let fits = |entry: &&Entry<WeaponType>| match slot {
            Slot::Weapons => true,
            Slot::Missiles => {
                entry.base.kind.is_ammunition()
                    && launcher.is_none_or(|launcher| launcher.skill == entry.base.skill)
            }
            Slot::Offhands | Slot::Styles | Slot::Monsters | Slot::Carried => false,
        };
        let path = if slot == Slot::Missiles { paths::AMMO_NAME } else { paths::WEAPON_NAME };
        let candidate = |entry: &Entry<WeaponType>| {
            Candidate::item(path, entry.name(), entry.artifact.is_some())
                .trained(entry.base.skill.and_then(cap))
        };
        self.tables.weapons().iter().filter(fits).map(candidate).collect()
    }

    fn bestiary(&'static self) -> Vec<Beast> {
        let beast = |species: &'static Species| Beast {
            name: &species.name,
            class: species.glyph,
            difficulty: species.difficulty,
            traits: species.traits.iter().map(Named::name).collect(),
        };
        self.tables.species.iter().map(beast).collect()
    }

    fn sets(&self) -> &'static [BeastSet] {
        SETS
    }

    fn action(&self, deed: Deed) -> Option<&'static str> {
        let action = match deed {
            Deed::Melee => Action::Melee,
            Deed::Fire => Action::Fire,
            Deed::TargetsMelee => Action::MonsterMelee,
        };
        Some(action.name())
    }

    fn is_the_targets(&self, action: &str) -> bool {
        Action::from_typed(action) == Some(Action::MonsterMelee)
    }

    fn spellbook(&'static self) -> Option<&'static dyn Spellbook> {
        Some(self)
    }
}

/// Returns one candidate for each style, with any equipment that the form would add for it. The
/// eldritch style gets one candidate for each spell.
fn styles(game: &'static DNetHack, params: &Params) -> Vec<(Style, Candidate)> {
    let mut styles = Vec::new();
    for &style in Style::ALL {
        let mut chosen = params.with([(paths::STYLE_NAME, style.name())]);
        chosen.remove(paths::STYLE_SPELL);
        let needed = game.suggestions(&chosen).only(&|path| is_within(path, paths::HERO_WORN));
        let changes = chosen.with(needed.iter()).changes_from(params);
        if style == Style::Eldritch {
            styles.extend(game.tables.spells.iter().map(|spell| {
                let changes = changes.with([(paths::STYLE_SPELL, spell.name.as_str())]);
                (style, Candidate::new(format!("{style}: {}", spell.name), changes))
            }));
        } else {
            let shield = needed.iter().next();
            let with = shield.map(|(_, shield)| format!(", with a {shield}")).unwrap_or_default();
            styles.push((style, Candidate::new(format!("{style}{with}"), changes)));
        }
    }
    styles
}
