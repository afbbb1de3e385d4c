//! One round of a species' attacks, whether they are made by a monster, a pet or a polymorphed hero.
//!
//! The game has this loop three times (mhitu.c `mattacku`, mhitm.c `mattackm`, uhitm.c `hmonas`).
//! Here it is [`play`], and each real difference among the three is a rule with a name.
//!
//! | file | settles |
//! |---|---|
//! | `plan` | which attacks are made, in which order |
//! | `aim` | whether one hits |
//! | `blow` | the order of the steps of a hit |
//! | `harm` | what each kind of harm does, and how much of that is worked out |
//! | `wound`, `weapon` | the hit points that it takes |
//! | `effects` | what else it does |

mod aim;
mod blow;
mod effects;
mod harm;
mod plan;
mod weapon;
mod wound;

use hitdice_dice::{Blow, Dice};

use crate::rules::{Foe, Landed, Sides, Source, Strike, WikiRule, knockback};
use crate::vocabulary::{AttackKind, Trait};
pub use aim::faces;
pub use harm::{Coverage, coverage};
pub use plan::{Manner, Move, plan};
pub use weapon::{bashes, contact, too_weak};

/// What a later attack of a round needs to know about the earlier ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    /// How many attacks in a row have just hit, counted up to 2.
    streak: u8,
    /// What the hero's negative AC counts as in this round.
    rolled_ac: i32,
}

/// Plays move number `index` of the round that [`plan`] gave, or returns `None` after the last.
pub fn play(
    dice: &Dice,
    sides: Sides<'_>,
    moves: &[Move],
    index: usize,
    foe: &mut Foe,
    progress: &mut Progress,
) -> Option<Blow> {
    let next = plan::next(sides, moves, index, progress.streak)?;
    if index == 0 {
        progress.rolled_ac = aim::roll_armor_class(dice, sides);
    }
    let is_made = next.is_made(sides, progress.streak);
    let landed = is_made.then(|| attempt(dice, sides, &next, foe, progress.rolled_ac)).flatten();

    let has_hit = landed.as_ref().is_some_and(|landed| extends_a_streak(sides, landed));
    progress.streak = match next.manner {
        // Forgetting a streak that nothing will ask about leaves the engine fewer states to follow.
        _ if !moves[index + 1..].iter().any(Move::depends_on_the_streak) => 0,
        Manner::FollowUp => progress.streak,
        _ if has_hit => (progress.streak + 1).min(2),
        _ => 0,
    };
    Some(match landed {
        Some(landed) => landed.on(foe),
        None if is_made => Blow::Miss,
        None => Blow::Skipped,
    })
}

/// Makes one attack. Returns `None` if it misses.
fn attempt<'d>(
    dice: &'d Dice,
    sides: Sides<'_>,
    next: &Move,
    foe: &mut Foe,
    rolled_ac: i32,
) -> Option<Landed<'d>> {
    let knocks_back = || knockback::happens(dice, sides, &next.attack, next.weapon_in_use(sides));
    let landed = if let (Manner::Swing(hand), Sides::HeroOnMonster(pair)) = (next.manner, sides) {
        swing(dice, &Strike::in_hand(pair, hand), next, foe)?
    } else {
        let die = aim::hits(dice, sides, next, foe, rolled_ac)?;
        if summons(sides) && dice.chance(1, 13) {
            dice.tell(Source::FormDamage.step("a demon is summoned instead"));
            return None;
        }
        // A monster's knockback is rolled before its damage, and the hero's after it.
        foe.action_over |= !sides.is_by_the_hero() && knocks_back();
        blow::land(sides, &next.attack, die, foe)
    };
    foe.action_over |= sides.is_by_the_hero() && knocks_back();
    Some(landed)
}

/// A polymorphed hero's weapon attack is an ordinary swing. The game adds none of the form's dice.
fn swing<'d>(
    dice: &'d Dice,
    strike: &Strike<'_>,
    next: &Move,
    foe: &mut Foe,
) -> Option<Landed<'d>> {
    let mut landed = strike.swing(dice, foe)?;
    if let Landed::Hurts(damage, _) = &mut landed {
        let counts =
            next.attack.kind == AttackKind::Weapon && strike.scene().follows(WikiRule::FormDice);
        damage.add_if(
            counts,
            Source::Form.step("form's dice, as the wiki has it"),
            next.attack.dice,
        );
    }
    Some(landed)
}

/// Between monsters, a hit that rolls no damage counts as a miss, and so cannot lead to a hug.
fn extends_a_streak(sides: Sides<'_>, landed: &Landed<'_>) -> bool {
    !matches!(sides, Sides::MonsterOnMonster(_)) || matches!(landed, Landed::Hurts(..))
}

/// Whether the attacker is a hero in a demon's form whose empty-handed attacks can call up help.
pub fn summons(sides: Sides<'_>) -> bool {
    let Sides::HeroOnMonster(pair) = sides else { return false };
    let hero = pair.attacker;
    hero.body.is(Trait::Demon) && !hero.body.is(Trait::NeverSummons) && hero.weapon.is_none()
}
