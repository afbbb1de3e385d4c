//! Weapons that can strike several times in one swing, such as a viperwhip (xhity.c `xmeleehity`).
//!
//! The swing rolls more d20s, and strikes once for each that succeeds. Rules that go by the face of
//! the d20 use the lowest of them all.

use hitdice_dice::{Pmf, Roll};

use super::Source::Swing;
use super::strike::Strike;
use super::to_hit;
use crate::vocabulary::{ExpertTrait, ItemTrait, Rank, Skill};

/// The least and the greatest number of further d20s. Each number between is equally likely.
pub fn rolls(strike: &Strike) -> (i32, i32) {
    let (hero, Some(item)) = (strike.hero(), strike.item.filter(|_| strike.is_in_hand())) else {
        return (0, 0);
    };
    let is_adept = || {
        hero.role.martial_arts
            && hero.rank(Skill::MartialArts) >= Rank::Expert
            && strike.rank() >= Some(Rank::Expert)
    };
    let has_both_ends_free = || {
        let has_a_second = strike.setup.has_two_weapons && strike.setup.offhand.is_some();
        !strike.is_off_hand && !has_a_second && !strike.setup.has_a_shield()
    };
    if let Some(own) = item.particular(|it| it.extra_strikes) {
        own
    } else if item.has(ItemTrait::ManyHeaded) {
        (0, item.heads - 1)
    } else if item.has(ItemTrait::Whirled) && is_adept() {
        (0, 1)
    } else if item.has(ItemTrait::TwoEnded) && item.size >= hero.race.size() {
        if is_adept() && has_both_ends_free() { (1, 1) } else { (0, 0) }
    } else {
        (0, 0)
    }
}

/// Rolls all the d20s of a swing. Returns how many succeed, the lowest face as `Landing` has it, and
/// the margin, which is accuracy minus that face.
pub fn throw_d20s<'d>(accuracy: Roll<'d>, strike: &Strike, highest: i32) -> (i32, i32, Roll<'d>) {
    let dice = accuracy.dice();
    let mut accuracy = accuracy.margin_over(dice.roll(0));
    if [ExpertTrait::Graze, ExpertTrait::LongSlash].iter().all(|&it| strike.mastery(it).is_none()) {
        // Nothing reads the margin, so all accuracies that hit on the same faces are alike.
        accuracy.apply(Swing.step("accuracy"), "", |n| if n > -10 { n.clamp(2, 21) } else { -10 });
    }
    let accuracy = accuracy.reveal();
    // A further die succeeds on a 1 at any accuracy, but the first does so only above -10.
    let faces = (accuracy - 1).clamp(1, 20);
    let faces_of_the_first = if accuracy > -10 { faces } else { 0 };

    let (least, most) = rolls(strike);
    let one_die =
        |faces: i32| Pmf::new(0, vec![f64::from(20 - faces) / 20.0, f64::from(faces) / 20.0]);
    let mut successes = Pmf::default();
    (least..=most).for_each(|count| successes.mix(&one_die(faces).sum_of(count), 1.0));
    let strikes = dice.draw(&successes.normalized().plus(&one_die(faces_of_the_first))).reveal();

    // This is proportional to the chance that every die shows more than `face`, given `strikes`.
    let all_above = |face: i32| match strikes {
        0 => {
            let fails_above = |faces: i32| f64::from(20 - face.max(faces)) / 20.0;
            let further: f64 = (least..=most).map(|count| fails_above(faces).powi(count)).sum();
            fails_above(faces_of_the_first) * further
        }
        _ => f64::from((faces - face).max(0)).powi(strikes),
    };
    let lowest = Pmf::new(1, (1..=20).map(|face| all_above(face - 1) - all_above(face)).collect());
    let mut d20 = dice.draw(&lowest.normalized());
    let face = to_hit::face_of(&mut d20, highest);
    (strikes, face, dice.roll(accuracy).margin_over(d20))
}
