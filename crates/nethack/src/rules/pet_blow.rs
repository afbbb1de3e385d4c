//! A pet's blow at a monster (mhitm.c `mattackm`, `mdamagem`).

use hitdice_dice::{Dice, Roll};

use super::Source::{PetDamage, PetToHit, Roar, TooWeak};
use super::artifact::{self, Effect};
use super::{Contact, Foe, Landed, enchantment, monster_blow, stake, to_hit, weapon_damage};
use crate::setup::{NetHackSetup, Pet};
use crate::tables::Attack;
use crate::vocabulary::{AttackKind, Technique, Trait};

pub struct PetBlow<'a> {
    pub setup: &'a NetHackSetup,
    pub pet: &'a Pet,
    pub attack: &'a Attack,
}

impl PetBlow<'_> {
    fn contact(&self) -> Option<Contact<'_>> {
        self.pet.contact(self.setup).filter(|_| self.attack.kind == AttackKind::Weapon)
    }

    /// What its enchantment counts as, if that is less than the monster needs.
    pub fn too_weak(&self) -> Option<i32> {
        let counts_as =
            enchantment::of_a_pet(self.pet, self.contact().map(|contact| contact.weapon));
        (counts_as < self.setup.monster.species.needs).then_some(counts_as)
    }

    /// A sleeper's bonus counts for the whole round.
    pub fn to_hit<'d>(&self, dice: &'d Dice, foe: &Foe) -> Roll<'d> {
        let monster = &self.setup.monster;
        let mut total = dice.to_hit();
        total.add(PetToHit.step("pet's level"), self.pet.level);
        total.add(PetToHit.step("monster's AC"), foe.ac);
        total.add_if(monster.is_helpless(), PetToHit.step("monster is helpless"), 4);
        let is_a_feud = self.pet.species.traits.has(Trait::Elf) && monster.body.is(Trait::Orc);
        total.add_if(is_a_feud, PetToHit.step("elf against orc"), 1);
        self.contact().inspect(|contact| to_hit::weapon_bonuses(&mut total, contact));
        total
    }

    /// A blow that `die` has landed. One that rolls nothing fizzles: it is no step toward a hug.
    pub fn hit<'d>(&self, mut die: Roll<'d>, foe: &mut Foe) -> Landed<'d> {
        let mut damage = die.dice().damage();
        let (contact, is_too_weak) = (self.contact(), self.too_weak().is_some());
        monster_blow::dice_and_weapon(&mut damage, PetDamage, self.attack, contact.as_ref());
        let is_stopped =
            self.attack.kind == AttackKind::Kick && self.setup.monster.body.is(Trait::ThickSkinned);
        if is_stopped && !is_too_weak {
            damage.apply(PetDamage.step("stopped by thick skin"), "× 0", |_| 0);
        }

        let mut drain = None;
        if let Some(contact) = &contact {
            let sears = weapon_damage::sears(contact.weapon, contact.target);
            damage.add_if(sears, PetDamage.step("silver, in a monster's hands"), 8);
            if stake::kills(&mut damage, contact, false) {
                return Landed::Kills;
            }
            match artifact::on_a_monster(&mut damage, contact, &mut die, foe) {
                Effect::Continues(drained) => drain = drained,
                Effect::Fizzles => {}
                Effect::Kills if !is_too_weak => return Landed::Kills,
                Effect::Kills => {
                    damage.dice().tell(TooWeak.step("but the weapon is too weak to kill"))
                }
            }
        }
        if damage.is(|n| n == 0) {
            return Landed::Fizzles(damage);
        }
        if is_too_weak {
            enchantment::fail(&mut damage, false);
            return Landed::Hurts(damage, None);
        }
        if self.setup.uses(Technique::Roar) {
            damage.apply(Roar.step("primal roar doubles all of the above"), "× 2", |n| 2 * n);
        }
        Landed::Hurts(damage, drain)
    }
}
