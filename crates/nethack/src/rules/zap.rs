//! How a wand's or a spell's magic gets to the monster (zap.c `weffects`, `bhit`, `dobuzz`).

use hitdice_dice::{Blow, Dice, Formula, Roll, Step, chances, d};
use hitdice_format::Named;

use super::Source::{self, Beam, RayToHit, Reflection};
use super::spell_damage::{self, ray_hits};
use super::{Foe, HeroOnMonster, Scene, Sides, disabling, mishap, to_hit};
use crate::combatants::{Body, Hero};
use crate::tables::Spell;
use crate::vocabulary::{Element, Magic, Mishap, Rank, Skill, Trait};

/// A wand is as hard to resist as a spell that is cast at this level, whoever zaps it.
const WAND_LEVEL: i32 = 12;

/// What one zap of a wand or one cast of a spell sends at the monster.
#[derive(Clone, Copy)]
pub struct Zap {
    pub magic: Magic,
    /// The school of the spell. This is `None` for a wand, which owes nothing to the hero.
    pub school: Option<Skill>,
    /// Whether it comes as a storm of explosions. Some spells do, from Skilled in their school.
    pub is_a_storm: bool,
}

impl Zap {
    pub fn of_a_wand(magic: Magic) -> Self {
        Self { magic, school: None, is_a_storm: false }
    }

    /// Returns `None` if what the spell does is not worked out.
    pub fn of_a_spell(scene: &Scene, caster: &Hero, spell: &Spell) -> Option<Self> {
        let magic = spell.attack?;
        let is_a_storm = scene.casts_storms
            && scene.rules.spells.storms.contains(&magic)
            && caster.rank(spell.skill) >= Rank::Skilled;
        Some(Self { magic, school: Some(spell.skill), is_a_storm })
    }

    pub fn is_cast(self) -> bool {
        self.school.is_some()
    }

    /// Whether it flies as a ray, which can miss and be reflected.
    pub fn is_a_ray(self) -> bool {
        use Magic::*;
        matches!(
            self.magic,
            Missile
                | ConeOfCold
                | FingerOfDeath
                | Fire
                | Lightning
                | Sleep
                | PoisonBlast
                | AcidBlast
        ) && !self.is_a_storm
    }

    /// Whether it flies as a beam, which is never reflected.
    pub fn is_a_beam(self) -> bool {
        use Magic::*;
        matches!(
            self.magic,
            ForceBolt
                | DrainLife
                | UndeadTurning
                | Slowing
                | Cancellation
                | Polymorph
                | Teleportation
                | PsionicWave
        )
    }

    /// How far it goes, in squares. This is `None` if it reaches every monster in sight.
    pub fn range(self) -> Option<Formula> {
        Some(match self.magic {
            _ if self.is_a_storm => 10.into(),
            Magic::Fear => return None,
            Magic::Charm => 1.into(),
            Magic::ChainLightning => 3.into(),
            // It explodes where it stops, and so catches one square more than a ray.
            Magic::Fireball => d(7).plus(7),
            _ if self.is_a_beam() => d(8).plus(5),
            _ => d(7).plus(6),
        })
    }

    /// How many squares from the target its explosions can reach. It is 0 if it has none.
    pub fn blast_radius(self) -> i32 {
        if self.is_a_storm { 2 } else { i32::from(self.magic == Magic::Fireball) }
    }

    pub fn is_reflected_by(self, target: &Body) -> bool {
        self.is_a_ray() && target.is(Trait::ReflectsRays)
    }

    /// Whether the target is of a kind that it cannot harm, or has a resistance that stops it.
    pub fn is_wasted_on(self, target: &Body) -> bool {
        match self.magic {
            Magic::UndeadTurning => !target.is(Trait::Undead),
            Magic::FingerOfDeath if target.resists(Element::Magic) => true,
            magic => magic.element().is_some_and(|element| target.resists(element)),
        }
    }

    /// The level that the monster's magic resistance is rolled against.
    pub fn level(self, hero: &Hero) -> i32 {
        if self.is_cast() { hero.level } else { WAND_LEVEL }
    }

    /// Rolls the monster's magic resistance against it.
    pub fn is_resisted(self, dice: &Dice, pair: HeroOnMonster<'_>, foe: &Foe) -> bool {
        spell_damage::resists(dice, Sides::HeroOnMonster(pair), foe, self.level(pair.attacker))
    }

    /// The least range with which a reflected ray gets back to the hero. Hitting the monster costs
    /// it two squares.
    pub fn range_to_return(distance: i32) -> i32 {
        2 * distance + 2
    }

    /// Sends it at the monster. Returns `None` if it falls short.
    pub fn send(self, dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Option<Blow> {
        let distance = pair.scene.distance;
        let mut range = dice.roll(self.range().unwrap_or(distance.into()));
        if !range.is(|range| range >= distance) {
            let source = if self.is_cast() { Source::Spell } else { Source::Wand };
            dice.tell(source.step("it falls short"));
            return None;
        }
        let blow = self.strike(dice, pair, foe);
        if matches!(blow, Blow::Hit(_))
            && self.is_reflected_by(&pair.defender.body)
            && range.is(|range| range >= Self::range_to_return(distance))
        {
            let hits = dice.happens(chance_to_hit_the_hero(pair));
            mishap::befall_if(hits, dice, Mishap::HitByOwnRay, Reflection.name());
        }
        Some(blow)
    }

    /// One bolt, ray or explosion that has got as far as the monster.
    pub fn strike(self, dice: &Dice, pair: HeroOnMonster<'_>, foe: &mut Foe) -> Blow {
        let hits = match self.magic {
            _ if foe.has_engulfed => true,
            Magic::ForceBolt => {
                bolt_hits(dice, (pair.scene.rules.spells.bolt_base)(pair.attacker), foe)
            }
            _ => !self.is_a_ray() || self.ray_hits(dice, pair, foe),
        };
        match self.magic.purpose() {
            _ if !hits => Blow::Miss,
            Some(effect) => disabling::land(dice, pair, self, effect, foe),
            None => (pair.scene.rules.spells.land)(dice, pair, self, foe),
        }
    }

    fn ray_hits(self, dice: &Dice, pair: HeroOnMonster<'_>, foe: &Foe) -> bool {
        let (rules, labels) = (pair.scene.rules, ["monster's AC", "monster's negative AC, rolled"]);
        ray_hits(dice, rules, foe.ac, labels, &|total| {
            if let Some(school) = self.school {
                (rules.spells.aim_ray)(total, pair.attacker, self.magic, school);
            }
        })
    }
}

/// What skill and dexterity add to the total of a ray that is cast.
pub fn aim_ray(total: &mut Roll<'_>, hero: &Hero, _: Magic, school: Skill) {
    total.add(skill_step(school), hero.rank(school).of([-4, 0, 2, 3]));
    total.adjust(RayToHit.step("dexterity"), to_hit::dexterity_bonus(hero.dexterity));
}

pub fn skill_step(school: Skill) -> Step {
    RayToHit.step(match school {
        Skill::AttackSpells => "skill in attack spells",
        _ => "skill in the spell's school",
    })
}

fn bolt_hits(dice: &Dice, base: i32, foe: &Foe) -> bool {
    let mut total = dice.to_hit();
    total.add(Beam.step("base"), base);
    total.add(Beam.step("monster's AC"), foe.ac);
    dice.attack_die(20).against(total, |face, total| face < total)
}

/// The chance that a returning ray hits. It is worked out apart, so that its terms stay out of the
/// explanation of the total against the monster.
fn chance_to_hit_the_hero(pair: HeroOnMonster<'_>) -> f64 {
    let outcomes =
        chances(|dice| ray_hits(dice, pair.scene.rules, pair.attacker.ac, ["", ""], &|_| {}));
    outcomes.iter().filter(|(hits, _)| *hits).map(|(_, chance)| chance).sum()
}
