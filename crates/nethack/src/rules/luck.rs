//! Dice that Luck leans on (rnd.c `rnl`).

use hitdice_dice::Dice;

/// Whether a Luck-adjusted die shows its worst face.
///
/// Luck shifts the roll toward the best face, or by a third of that on a small die, except one
/// time in 37 and the size of the shift.
pub fn worst_face(dice: &Dice, sides: i32, luck: i32) -> bool {
    let shift = if sides <= 15 { (luck.abs() + 1) / 3 * luck.signum() } else { luck };
    let worst_faces_if_shifted = (1 - shift).clamp(0, sides);
    let one_in = 37 + shift.abs();
    dice.chance(1 + (one_in - 1) * worst_faces_if_shifted, one_in * sides)
}
