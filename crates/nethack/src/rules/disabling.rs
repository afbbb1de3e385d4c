//! What the wands and spells that do no damage do to a monster that they hit (zap.c `bhitm`,
//! `zhitm`; read.c `seffects`).

use hitdice_dice::{Blow, Dice};

use super::mishap::afflict;
use super::{Foe, HeroOnMonster, Source, Zap};
use crate::combatants::Monster;
use crate::vocabulary::{Magic, MonsterEffect, MonsterSpeed, Slot, Status, Trait};

/// `effect` is what the magic is meant to do.
pub fn land(
    dice: &Dice,
    pair: HeroOnMonster<'_>,
    zap: Zap,
    effect: MonsterEffect,
    foe: &Foe,
) -> Blow {
    let (monster, source) = (pair.defender, source(zap.magic));
    if zap.is_reflected_by(&monster.body) {
        dice.tell(Source::Reflection.step("the ray is reflected"));
    } else if let Some(why) = zap.why_in_vain(monster) {
        dice.tell(source.step(why));
    } else if zap.allows_a_roll() && zap.is_resisted(dice, pair, foe) {
        dice.tell(Source::Resistance.step("it resists"));
    } else {
        match zap.magic {
            Magic::Cancellation if monster.body.is(Trait::DiesWhenCancelled) => return Blow::Kill,
            Magic::Polymorph => return polymorph(dice, pair),
            Magic::Charm if is_untamable(pair) => afflict(dice, MonsterEffect::Pacified, source),
            _ => afflict(dice, effect, source),
        }
    }
    Blow::hit(dice.damage())
}

fn source(magic: Magic) -> Source {
    match magic {
        Magic::Sleep => Source::Ray,
        Magic::Cancellation => Source::Cancellation,
        Magic::Teleportation => Source::Teleportation,
        Magic::Fear => Source::Fear,
        Magic::Charm => Source::Charm,
        _ => Source::Beam,
    }
}

impl Zap {
    /// Whether the monster gets to roll its magic resistance.
    pub fn allows_a_roll(self) -> bool {
        !matches!(self.magic, Magic::Teleportation | Magic::FingerOfDeath | Magic::PsionicWave)
    }

    /// Says why it can do nothing to this monster, whatever the dice, if that is so.
    pub fn why_in_vain(self, monster: &Monster) -> Option<&'static str> {
        let has_speed_boots =
            monster.worn.on(Slot::Boots).is_some_and(|boots| boots.gifts().speed.is_some());
        Some(match self.magic {
            _ if self.is_wasted_on(&monster.body) => "the monster is immune",
            Magic::Sleep if monster.status.has(Status::Paralyzed) => {
                "the monster is already frozen"
            }
            Magic::Slowing if has_speed_boots => "its speed boots keep it fast",
            Magic::Slowing if monster.speed == MonsterSpeed::Slow => "the monster is already slow",
            Magic::Charm if monster.body.is(Trait::NeverCharmed) => "the monster cannot be charmed",
            _ => return None,
        })
    }
}

/// One monster in 25 dies of the shock. The rest draw a new shape, which may be their own (mon.c
/// `newcham`).
fn polymorph(dice: &Dice, pair: HeroOnMonster<'_>) -> Blow {
    let body = &pair.defender.body;
    let is_a_shifter = body.is(Trait::Shapeshifter);
    if !is_a_shifter && dice.chance(1, 25) {
        dice.tell(Source::Beam.step("it dies of the shock"));
        return Blow::Kill;
    }
    let can_draw_its_own = !body.is(Trait::NoPolymorph) && !body.is(Trait::NeverANewShape);
    if body.is(Trait::KeepsItsShape)
        || (can_draw_its_own && dice.chance(1, pair.scene.rules.spells.new_shapes))
    {
        dice.tell(Source::NewShape.step("it keeps its shape"));
    } else {
        afflict(dice, MonsterEffect::Polymorphed, Source::NewShape);
    }
    Blow::hit(dice.damage())
}

/// Whether a charm can only make the monster peaceful (dog.c `tamedog`). A demon follows only a
/// hero in the form of one.
fn is_untamable(pair: HeroOnMonster<'_>) -> bool {
    let body = &pair.defender.body;
    body.is(Trait::Human)
        || body.is(Trait::Covetous)
        || (body.is(Trait::Demon) && !pair.attacker.body.is(Trait::Demon))
        || pair.defender.status.has(Status::Paralyzed)
}
