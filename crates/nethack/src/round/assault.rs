//! One of a monster's attacks on the hero, with the questions that its rules keep asking.

use hitdice_dice::{Dice, Formula, Roll, Step};

use crate::combatants::{Hero, Monster};
use crate::rules::{Foe, MonsterOnHero, RuleSet, Source, Stupor, armor, mishap};
use crate::tables::Attack;
use crate::vocabulary::{Element, Harm, Mishap, Property};

pub struct Assault<'a, 'd> {
    pub dice: &'d Dice,
    pub pair: MonsterOnHero<'a>,
    pub attack: Attack,
    pub foe: &'a mut Foe,
    /// The name of the place in the game's source that its steps link to.
    pub source: &'static str,
}

impl<'a, 'd> Assault<'a, 'd> {
    pub fn hero(&self) -> &'a Hero {
        self.pair.defender
    }

    pub fn monster(&self) -> &'a Monster {
        self.pair.attacker
    }

    pub fn rules(&self) -> &'static RuleSet {
        self.pair.scene.rules
    }

    pub fn step(&self, label: &'static str) -> Step {
        Step::new(label, self.source)
    }

    pub fn resists(&self, element: Element) -> bool {
        self.hero().body.resists(element)
    }

    /// Whether the hero resists the harm of this attack.
    pub fn is_resisted(&self) -> bool {
        self.attack.harm.element().is_some_and(|element| self.resists(element))
    }

    pub fn has(&self, property: Property) -> bool {
        self.hero().has(property)
    }

    /// Whether the monster has not been cancelled.
    pub fn is_able(&self) -> bool {
        !self.monster().is_cancelled && !self.foe.is_cancelled
    }

    /// Whether a special effect comes up, on one hit in `one_in`, and gets past magic cancellation.
    pub fn gets_through(&self, one_in: i32) -> bool {
        self.is_able()
            && self.dice.chance(1, one_in)
            && !armor::is_cancelled(self.dice, self.rules(), &self.hero().body)
    }

    pub fn befall(&self, mishap: Mishap) {
        mishap::befall(self.dice, mishap, self.source);
    }

    pub fn befall_if(&self, happens: bool, mishap: Mishap) {
        mishap::befall_if(happens, self.dice, mishap, self.source);
    }

    /// Paralyzes the hero or puts them to sleep. Only a whole fight needs to know for how long.
    pub fn stupefy(&mut self, mishap: Mishap, length: Formula) {
        let turns = if self.foe.bout.is_in_a_fight { self.dice.roll(length).reveal() } else { 1 };
        self.foe.bout.fall(Stupor { turns, is_sleep: mishap == Mishap::Asleep });
        self.befall(mishap);
    }

    /// Starts the monster's wait. Its length is rolled only in a whole fight, and only if it holds
    /// back an attack that `matters`.
    pub fn cool_down(&mut self, wait: Formula, matters: &dyn Fn(&Attack) -> bool) {
        let is_followed =
            self.foe.bout.is_in_a_fight && self.monster().species.attacks.iter().any(matters);
        self.foe.bout.cool_down(if is_followed { self.dice.roll(wait).reveal() } else { 0 });
    }

    /// A flash of light.
    pub fn flash(&self) {
        self.befall_if(mishap::sees_flashes(self.hero()), Mishap::Blinded);
    }

    /// A total of damage that starts with the attack's own dice.
    pub fn roll_its_dice(&self) -> Roll<'d> {
        let mut damage = self.dice.damage();
        damage.add(self.step("attack's dice"), self.attack.dice);
        damage
    }

    /// Takes all the damage off, for this reason.
    pub fn stop(&self, damage: &mut Roll<'_>, reason: &'static str) {
        damage.apply(self.step(reason), "× 0", |_| 0);
    }

    pub fn stop_if_resisted(&self, damage: &mut Roll<'_>) {
        if self.is_resisted() {
            self.stop(damage, "resisted");
        }
    }

    /// Halves the damage, rounding up, if the hero has half physical or half spell damage.
    pub fn halve_by(&self, damage: &mut Roll<'_>, property: Property) {
        let label = match property {
            Property::HalfSpellDamage => "half spell damage, rounding up",
            _ => "half physical damage, rounding up",
        };
        if self.has(property) {
            damage.apply(self.step(label), "÷ 2", |n| (n + 1) / 2);
        }
    }

    /// Halves what is no blow, in an edition where half physical damage covers that.
    pub fn halve_beyond_blows(&self, damage: &mut Roll<'_>, source: Source) {
        armor::halve_beyond_blows(damage, self.rules(), self.hero(), source);
    }

    /// Fire, cold or shock may reach the pack, the more often the higher the monster's level.
    pub fn threaten_the_pack(&self) {
        let level = self.monster().level;
        let count = match self.attack.harm {
            _ if self.rules().special_attacks.one_chance_at_the_pack => 1,
            Harm::Fire => 3,
            Harm::Shock => 2,
            _ => 1,
        };
        let chances = [(level, 20), (level, 20), (level, 25)];
        mishap::reach_the_pack(self.dice, self.attack.harm, &chances[..count], self.source);
    }

    /// Fire, cold or shock surely reaches the pack.
    pub fn reach_the_pack(&self, harm: Harm) {
        mishap::reach_the_pack(self.dice, harm, &[(1, 1)], self.source);
    }
}
