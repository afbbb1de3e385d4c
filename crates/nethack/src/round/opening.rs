//! What some monsters do at the start of a move, before their listed attacks (monmove.c `dochug`,
//! mhitu.c `mattacku`).

use hitdice_dice::{Blow, d};
use hitdice_format::Named;

use super::assault::Assault;
use crate::combatants::Monster;
use crate::rules::Source;
use crate::vocabulary::{Mishap, Power, Property, Trait};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Shriek,
    MindBlast,
    Summons,
}

impl Opening {
    /// The openings of this monster's move, in order.
    pub fn of(monster: &Monster) -> impl Iterator<Item = Self> {
        let body = &monster.body;
        let is_a_summoner =
            body.is(Trait::Were) || (body.is(Trait::Demon) && !body.is(Trait::NeverSummons));
        let summons = is_a_summoner && !monster.species.attacks.is_empty() && !monster.is_cancelled;
        [
            body.is(Trait::Shrieks).then_some(Self::Shriek),
            body.is(Trait::BlastsMinds).then_some(Self::MindBlast),
            summons.then_some(Self::Summons),
        ]
        .into_iter()
        .flatten()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Shriek => "its shriek",
            Self::MindBlast => "its psychic blast",
            Self::Summons => "its summons",
        }
    }

    /// Returns `None` if nothing comes of it.
    pub fn play(self, it: &mut Assault<'_, '_>) -> Option<Blow> {
        let rules = &it.rules().special_attacks;
        let (source, one_in) = match self {
            Self::MindBlast => return mind_blast(it),
            Self::Shriek => (Source::Shriek, rules.shrieks_summon_one_in),
            Self::Summons if it.monster().body.is(Trait::Were) => {
                (Source::Summons, rules.weres_summon_one_in)
            }
            Self::Summons if it.hero().weapon.is_some_and(|it| it.can(Power::StopsSummons)) => {
                return None;
            }
            Self::Summons => (Source::Summons, rules.demons_summon_one_in),
        };
        it.source = source.name();
        it.dice.chance(1, one_in).then(|| {
            it.befall(Mishap::HelpSummoned);
            Blow::Miss
        })
    }
}

/// It comes on one move in 20, and finds a telepathic mind far more easily.
fn mind_blast(it: &mut Assault<'_, '_>) -> Option<Blow> {
    it.source = Source::MindBlast.name();
    let twentieths = match it.has(Property::Telepathy) {
        _ if it.has(Property::Esp) => 20,
        true if it.has(Property::Blind) => 20,
        true => 11,
        false => 2,
    };
    it.dice.chance(1, 20).then(|| {
        if !it.dice.chance(twentieths, 20) {
            return Blow::Miss;
        }
        let mut damage = it.dice.damage();
        let dice = match it.monster().body.is(Trait::BlastsHarder) {
            true => d(10).plus(9),
            false => it.rules().special_attacks.mind_blast,
        };
        damage.add(it.step("it locks on to your mind"), dice);
        it.halve_by(&mut damage, Property::HalfSpellDamage);
        Blow::hit(damage)
    })
}
