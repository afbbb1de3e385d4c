//! What a dNetHack hero can put on and take off.

use hitdice_format::scenario::Group;
use hitdice_format::{Named, Refusal};
use hitdice_game::{Appraisal, Hindrance, Outfitter, Slot, Stuck, Worth};
use hitdice_roguelike::{outfitting, slots};

use crate::fields::{HERO, WEAPON};
use crate::game::DNetHack;
use crate::page::ARTIFACT_SLOTS;
use crate::roster::UNKNOWN_TOUCH;
use crate::setup::{Hero, Weapon};
use crate::vocabulary::{Beatitude, WeaponKind};

/// What these do to attributes is not worked out here.
const OF_ATTRIBUTES: [&str; 3] =
    ["gauntlets of power", "gauntlets of dexterity", "helm of brilliance"];

impl Outfitter for DNetHack {
    fn slots(&self) -> Vec<&'static str> {
        slots::OF_ARMOR.iter().chain(ARTIFACT_SLOTS).map(|&(slot, _)| slot).collect()
    }

    fn stuck(&'static self, scenario: &Group) -> Result<Vec<Stuck>, Refusal> {
        let given = scenario.group_or_defaults(&HERO);
        outfitting::require_own_form(given)?;
        let (hero, mut stuck) = (Hero::read(&self.tables, given)?, Vec::new());
        let weapon = scenario.group(&WEAPON).map(|it| Weapon::read(self.tables.weapons(), it));
        if let Some(weapon) = weapon.transpose()?.filter(|it| it.item.is(Beatitude::Cursed)) {
            let (name, is_two_handed) = (weapon.item.name, hero.needs_two_hands_for(&weapon));
            stuck.extend(outfitting::held_by_a_curse(Stuck::HANDS, name, is_two_handed));
        }
        for piece in &hero.worn.0 {
            let (slot, name) = (piece.base.slot.name(), piece.item.name);
            if piece.item.is(Beatitude::Cursed) {
                stuck.extend(outfitting::held_by_a_curse(slot, name, false));
            } else if OF_ATTRIBUTES.contains(&piece.base.name.as_str()) {
                stuck.push(outfitting::hides_an_attribute(slot, name));
            }
        }
        Ok(stuck)
    }

    fn appraise(&'static self, name: &str, _: &Group) -> Appraisal {
        let (worth, artifact) =
            match (self.tables.armor().get(name), self.tables.weapons().get(name)) {
                _ if outfitting::is_harmful(name) => (Worth::Harmful, None),
                (Some(entry), _) => (Worth::Counted, entry.artifact),
                (_, Some(entry)) if entry.base.kind == WeaponKind::Melee => {
                    (Worth::Counted, entry.artifact)
                }
                (_, Some(entry)) => (Worth::Idle, entry.artifact),
                _ => (Worth::Uncounted, None),
            };
        let obstacle = artifact.map(|_| Hindrance::Unknown.of(Slot::Carried, UNKNOWN_TOUCH));
        Appraisal { worth, is_artifact: artifact.is_some(), obstacle }
    }

    fn unseen(&'static self, scenario: &Group) -> Vec<&'static str> {
        let hero = Hero::read(&self.tables, scenario.group_or_defaults(&HERO));
        let pieces = hero.iter().flat_map(|hero| &hero.worn.0);
        pieces.filter_map(|piece| outfitting::unseen(&piece.base.name)).collect()
    }

    fn assumptions(&'static self, _: &Group) -> Vec<String> {
        let remark = "Resistances and better attributes from armor are not counted in this game, and \
                      nor is whether a piece is of a size that fits you. Its speed counts only in a \
                      whole fight, and only if you have not set your speed yourself.";
        vec![remark.to_owned()]
    }
}
