//! One melee attack of the hero's together with the monster's answers to it (uhitm.c `hitum`). It
//! is the hero's move in a whole fight, and it gives a single attack its `damage_taken`.

use hitdice_dice::duel::{Act, Health, Side};
use hitdice_dice::{Blow, Dice};
use hitdice_format::Named;

use super::melee;
use crate::round::Assault;
use crate::round::passive::{self, Provocation};
use crate::rules::{Delivery, Foe, Landed, Source, Strike, mishap};
use crate::setup::NetHackSetup;
use crate::vocabulary::{Element, Harm, Mishap, Trait};

/// One step of the exchange.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Swing,
    /// A pudding may divide.
    Cut,
    /// The passive attack.
    Answer,
    /// The monster gains from its cold.
    Feed,
    /// That gain may divide it.
    Swell,
}

/// The steps that follow from one swing at this monster. A second swing has the same again.
#[derive(Clone)]
pub struct Exchange(Vec<Part>);

/// What a later step needs to know about the earlier ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    /// The swing that is being answered: 0 or 1.
    swing: u8,
    has_landed: bool,
    /// Whether it also took hit points.
    has_hurt: bool,
    /// What the monster has gained from cold in answer to it.
    gain: Option<i32>,
    /// Whether the monster has too few hit points to divide, for the step that is next.
    is_too_small: bool,
}

impl Exchange {
    pub fn new(setup: &NetHackSetup) -> Self {
        if !setup.scene.rules.rounds.has_special_attacks {
            return Self(vec![Part::Swing]);
        }
        let passive = passive::of(&setup.monster).map(|attack| attack.harm);
        let divides_puddings = setup.scene.rules.passives.divides_puddings;
        let is_cut =
            setup.monster.body.is(Trait::Divides) && setup.hero.weapons().any(divides_puddings);
        let feeds = passive == Some(Harm::Cold) && !setup.hero.body.resists(Element::Cold);
        let parts = [
            (Part::Swing, true),
            (Part::Cut, is_cut),
            (Part::Answer, passive.is_some()),
            (Part::Feed, feeds),
            (Part::Swell, feeds),
        ];
        Self(parts.into_iter().filter_map(|(part, has)| has.then_some(part)).collect())
    }

    /// Whether the monster does anything about a swing.
    pub fn is_answered(&self) -> bool {
        self.0.len() > 1
    }

    /// Whether some step goes by the monster's hit points.
    pub fn needs_hit_points(&self) -> bool {
        self.0.contains(&Part::Cut) || self.0.contains(&Part::Swell)
    }

    /// Step number `index`, and the hand whose swing it belongs to.
    pub fn part(&self, index: usize) -> (Part, Delivery) {
        (self.0[index % self.0.len()], hand(self.blow_at(index)))
    }

    /// Which of the hero's blows step number `index` belongs to, counted from 0.
    pub fn blow_at(&self, index: usize) -> usize {
        index / self.0.len()
    }

    /// Whether step number `index` needs to see the monster's hit points.
    pub fn watches(&self, index: usize, progress: &Progress) -> bool {
        match self.part(index).0 {
            Part::Cut => progress.has_landed,
            Part::Swell => progress.gain.is_some(),
            Part::Swing | Part::Answer | Part::Feed => false,
        }
    }

    /// A pudding divides above 1 hit point. A mold or a jelly divides once its hit points or their
    /// maximum are above what its level allows.
    pub fn observe(setup: &NetHackSetup, progress: &mut Progress, health: Health) {
        let left = health.left.unwrap_or(i32::MAX);
        progress.is_too_small = match progress.gain {
            None => left <= 1,
            Some(_) => {
                left + health.wounds.max(0) <= 8 * (setup.monster.level + 1)
                    || left < setup.scene.rules.passives.cold_divides_from
            }
        };
    }

    /// Plays step number `index`, or returns `None` if the attack is over.
    pub fn play(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        index: usize,
        foe: &mut Foe,
        progress: &mut Progress,
    ) -> Option<Act> {
        let (part, hand) = self.part(index);
        let is_too_small = std::mem::take(&mut progress.is_too_small);
        let divide_if = |divides: bool, source: Source| {
            mishap::befall_if(divides, dice, Mishap::MonsterDivided, source.name());
            Act::Strike(
                Side::Player,
                if divides { Blow::hit(dice.damage()) } else { Blow::Skipped },
            )
        };
        Some(match part {
            Part::Swing => Act::Strike(
                Side::Enemy,
                self.swing(dice, setup, self.blow_at(index), foe, progress)?,
            ),
            Part::Cut => {
                let cuts = Strike::in_hand(setup.hero_on_monster(), hand)
                    .weapon
                    .is_some_and(setup.scene.rules.passives.divides_puddings);
                let is_able = !setup.monster.is_cancelled && !foe.is_cancelled;
                divide_if(progress.has_landed && cuts && is_able && !is_too_small, Source::Division)
            }
            Part::Answer => Act::Strike(Side::Player, answer(dice, setup, foe, progress, false)),
            Part::Feed => {
                progress.gain.as_mut().map_or(Act::SKIPPED, |gain| Act::Feed(std::mem::take(gain)))
            }
            Part::Swell => {
                divide_if(progress.gain.take().is_some() && !is_too_small, Source::Passive)
            }
        })
    }

    fn swing(
        &self,
        dice: &Dice,
        setup: &NetHackSetup,
        swing: usize,
        foe: &mut Foe,
        progress: &mut Progress,
    ) -> Option<Blow> {
        let is_stopped =
            setup.scene.rules.passives.paralysis_stops_the_attack && foe.bout.stupor.is_some();
        if foe.action_over || is_stopped {
            return None;
        }
        if !self.is_answered() {
            return melee::blow(dice, setup, swing, foe);
        }
        let mut landed = melee::strike(dice, setup, swing, foe)?.swing(dice, foe);
        let has_hurt = match &mut landed {
            Some(Landed::Hurts(damage, _)) => damage.is(|n| n > 0),
            Some(Landed::Kills) => true,
            Some(Landed::Fizzles(_)) | None => false,
        };
        *progress = Progress {
            swing: swing as u8,
            has_landed: landed.is_some(),
            has_hurt,
            ..Progress::default()
        };
        Some(landed.map_or(Blow::Miss, |landed| landed.on(foe)))
    }
}

fn hand(swing: usize) -> Delivery {
    if swing == 0 { Delivery::MainHand } else { Delivery::OffHand }
}

/// The passive attack's answer to the last swing. In most editions a second swing is answered only
/// if it hit.
pub fn answer(
    dice: &Dice,
    setup: &NetHackSetup,
    foe: &mut Foe,
    progress: &mut Progress,
    has_killed: bool,
) -> Blow {
    let Progress { swing, has_hurt: has_hit, .. } = std::mem::take(progress);
    let is_answered = swing == 0 || has_hit || setup.scene.rules.passives.answer_every_swing;
    let Some(attack) = passive::of(&setup.monster).filter(|_| is_answered) else {
        return Blow::Skipped;
    };
    let weapon = Strike::in_hand(setup.hero_on_monster(), hand(swing.into())).weapon;
    let it = &mut Assault {
        dice,
        pair: setup.monster_on_hero(),
        attack,
        foe,
        source: Source::Passive.name(),
    };
    passive::answer(it, Provocation { weapon, has_hit, has_killed }, &mut progress.gain)
}
