//! Dice whose roll is shifted by the hero's Luck (rnd.c `rnl`).

use hitdice_dice::Dice;

/// Whether a Luck-adjusted die shows its worst face.
///
/// Luck shifts the roll toward the best face: by the whole of Luck, or by about a third of it if
/// the die has 15 faces or fewer. The shift is left out now and then. With a shift of 3 that is one
/// time in 37 + 3.
pub fn worst_face(dice: &Dice, sides: i32, luck: i32) -> bool {
    let (times, out_of) = odds_of_the_worst_face(sides, luck);
    dice.chance(times, out_of)
}

/// The chance that such a die shows its best face.
pub fn chance_of_the_best_face(sides: i32, luck: i32) -> f64 {
    let (times, out_of) = odds_of_the_worst_face(sides, -luck);
    f64::from(times) / f64::from(out_of)
}

fn odds_of_the_worst_face(sides: i32, luck: i32) -> (i32, i32) {
    let shift = if sides <= 15 { (luck.abs() + 1) / 3 * luck.signum() } else { luck };
    let worst_faces_if_shifted = (1 - shift).clamp(0, sides);
    let one_in = 37 + shift.abs();
    (1 + (one_in - 1) * worst_faces_if_shifted, one_in * sides)
}
