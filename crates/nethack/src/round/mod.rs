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
//! | `effects`, `special` | what else it does, to a monster and to the hero |
//! | `opening`, `gulp`, `gaze`, `spell` | a monster's attacks that are no blows |
//! | `passive` | its answer to the hero's swing |

mod aim;
mod assault;
mod blow;
mod effects;
mod gaze;
mod gulp;
mod harm;
mod opening;
pub mod passive;
mod plan;
mod special;
mod spell;
mod weapon;
mod wound;

use crate::tables::Attack;
use hitdice_dice::{Blow, Dice, Roll};
use hitdice_format::Named;

pub use crate::rules::rule_set::Coverage;
use crate::rules::{Foe, Landed, Sides, Source, Strike, WikiRule, hit_points, knockback};
use crate::vocabulary::{AttackKind, Mishap, Trait};
pub use aim::faces;
pub use assault::Assault;
pub use blow::protect_the_hero;
pub use gaze::is_aimed as is_an_aimed_gaze;
pub use gulp::is_softened;
pub use harm::{coverage, coverage_with_specials};
pub use plan::{Manner, Move, plan};
pub use special::hug;
pub use spell::CURE;
pub use weapon::{bashes, contact, physical_blow, too_weak};

/// What a later attack of a round needs to know about the earlier ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    /// How many attacks in a row have just hit, counted up to 2.
    streak: u8,
    /// What the hero's negative AC counts as in this round, once it has been rolled.
    rolled_ac: Option<i32>,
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
    let next = plan::next(sides, moves, index, progress.streak, &foe.bout)?;
    if let (Manner::Opening(opening), Sides::MonsterOnHero(pair)) = (next.manner, sides) {
        let assault = &mut Assault { dice, pair, attack: next.attack, foe, source: "" };
        return Some(opening.play(assault).unwrap_or(Blow::Skipped));
    }
    let is_made = next.is_made(sides, progress.streak, &foe.bout);
    if is_made && next.needs_a_roll() && !foe.bout.is_inside() {
        progress.rolled_ac.get_or_insert_with(|| aim::roll_armor_class(dice, sides));
    }
    let rolled_ac = progress.rolled_ac.unwrap_or(0);
    let landed = is_made.then(|| attempt(dice, sides, &next, foe, rolled_ac)).flatten();
    let can_wake = !matches!(next.attack.kind, AttackKind::Gaze | AttackKind::Multiply);
    if landed.is_some() && can_wake && foe.bout.may_wake && dice.chance(1, 10) {
        dice.tell(Source::Waking.step("the combat wakes you"));
        (foe.bout.may_wake, foe.bout.is_woken) = (false, true);
    }
    // Forgetting what nothing will ask about leaves the engine fewer states to follow.
    if foe.action_over || !moves[index + 1..].iter().any(Move::needs_a_roll) {
        progress.rolled_ac = None;
    }
    let has_hit = landed.as_ref().is_some_and(|landed| extends_a_streak(sides, landed));
    progress.streak = match next.manner {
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
        (sides.rules().rounds.land)(sides, &next.attack, die, foe)?
    };
    foe.action_over |= sides.is_by_the_hero() && knocks_back();
    Some(landed)
}

/// Any attack that has hit on `die`, or that needs no roll. Returns `None` if nothing comes of it.
pub fn land_any<'d>(
    sides: Sides<'_>,
    attack: &Attack,
    die: Roll<'d>,
    foe: &mut Foe,
) -> Option<Landed<'d>> {
    match sides {
        Sides::MonsterOnHero(pair) if !attack.kind.is_a_blow() => {
            without_a_blow(Assault { dice: die.dice(), pair, attack: *attack, foe, source: "" })
        }
        _ => Some(blow::land(sides, attack, die, foe)),
    }
}

/// A monster's gulp, gaze, explosion, multiplying or spell. Returns `None` if nothing comes of it.
fn without_a_blow<'d>(it: Assault<'_, 'd>) -> Option<Landed<'d>> {
    let from = |source: Source| Assault { source: source.name(), ..it };
    match it.attack.kind {
        AttackKind::Engulf => Some(gulp::gulp(&mut from(Source::Gulp))),
        AttackKind::Gaze => gaze::gaze(&mut from(Source::Gaze)),
        AttackKind::Explode => gaze::explode(&mut from(Source::Blast)),
        AttackKind::Multiply => multiply(&from(Source::Multiplying)),
        _ => spell::cast(&mut from(Source::MonsterCasting)),
    }
}

/// A monster with more than 1 hit point divides, even if it is cancelled.
fn multiply<'d>(it: &Assault<'_, 'd>) -> Option<Landed<'d>> {
    let as_given = || {
        let hit_points = hit_points::rolled(it.rules(), it.monster());
        !it.dice.happens(hit_points.total_where(|left| left <= 1))
    };
    it.foe.bout.can_multiply.unwrap_or_else(as_given).then(|| {
        it.befall(Mishap::MonsterDivided);
        Landed::Hurts(it.dice.damage(), None)
    })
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
