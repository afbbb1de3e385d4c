//! The loops over arrays that all else spends its time in, several numbers at a stroke.
//!
//! They only add and multiply chances. A running window or a Fourier transform would be quicker,
//! and would subtract, which loses the one-in-10^50 kill in the rounding of the likely ones.

use wide::f64x2;

/// How many sums are kept in registers.
const BLOCK: usize = 8;

type Block = [f64x2; BLOCK / 2];

#[inline(always)]
fn load(numbers: &[f64; BLOCK]) -> Block {
    let [a, b, c, d, e, f, g, h] = *numbers;
    [f64x2::new([a, b]), f64x2::new([c, d]), f64x2::new([e, f]), f64x2::new([g, h])]
}

#[inline(always)]
fn store([a, b, c, d]: Block, numbers: &mut [f64]) {
    let pairs = [a.to_array(), b.to_array(), c.to_array(), d.to_array()];
    numbers[..BLOCK].copy_from_slice(pairs.as_flattened());
}

#[inline(always)]
fn multiply_add(sums: Block, a: Block, b: Block) -> Block {
    [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1], sums[2] + a[2] * b[2], sums[3] + a[3] * b[3]]
}

#[inline(always)]
fn splat(number: f64) -> Block {
    [f64x2::splat(number); BLOCK / 2]
}

#[inline(always)]
fn horizontal_sum([a, b, c, d]: Block) -> f64 {
    let [left, right] = ((a + b) + (c + d)).to_array();
    left + right
}

/// The convolution of two arrays that are not empty, without its first `skipped` numbers.
pub fn convolution(long: &[f64], short: &[f64], skipped: usize) -> Vec<f64> {
    // A sum reads only at its own place and after, so it can be written over its input.
    let (padding, count) = (short.len() - 1, long.len() + short.len() - 1);
    let mut buffer = Vec::with_capacity(count + BLOCK);
    buffer.resize(padding, 0.0);
    buffer.extend_from_slice(long);
    buffer.resize(count + BLOCK, 0.0);

    let mut place = skipped;
    while place < count {
        // The factors that would meet only the zeros at either end are passed over.
        let (first, end) =
            (padding.saturating_sub(place + BLOCK - 1), short.len().min(count - place));
        let (mut factors, mut rest) =
            (&short[short.len() - end..short.len() - first], &buffer[place + first..]);
        let mut sums = splat(0.0);
        while let ([others @ .., factor], Some(numbers)) = (factors, rest.first_chunk()) {
            sums = multiply_add(sums, load(numbers), splat(*factor));
            (factors, rest) = (others, &rest[1..]);
        }
        store(sums, &mut buffer[place - skipped..]);
        place += BLOCK;
    }
    buffer.truncate(count.saturating_sub(skipped));
    buffer
}

/// Adds each of `numbers`, times `factor`, to its place in `sums`, which is at least as long.
pub fn add_scaled(sums: &mut [f64], numbers: &[f64], factor: f64) {
    let (sums, rest_sums) = sums[..numbers.len()].as_chunks_mut();
    let (numbers, rest_numbers) = numbers.as_chunks();
    for (sums, numbers) in sums.iter_mut().zip(numbers) {
        store(multiply_add(load(sums), load(numbers), splat(factor)), sums);
    }
    rest_sums.iter_mut().zip(rest_numbers).for_each(|(sum, number)| *sum += number * factor);
}

/// Makes each number `own_factor` times itself and `next_factor` times the one after it.
pub fn blend_with_next(mut numbers: &mut [f64], own_factor: f64, next_factor: f64) {
    while let Some([own @ .., _]) = numbers.first_chunk::<{ BLOCK + 1 }>().copied().as_ref() {
        let next = numbers[1..].first_chunk().map_or(splat(0.0), load);
        let kept = multiply_add(splat(0.0), load(own), splat(own_factor));
        store(multiply_add(kept, next, splat(next_factor)), numbers);
        numbers = &mut numbers[BLOCK..];
    }
    while let [own, rest @ ..] = numbers {
        *own = *own * own_factor + rest.first().unwrap_or(&0.0) * next_factor;
        numbers = rest;
    }
}

/// The sum of the products of two arrays of one length.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, rest_a), (b, rest_b)) = (a.as_chunks(), b.as_chunks());
    let sums =
        a.iter().zip(b).fold(splat(0.0), |sums, (a, b)| multiply_add(sums, load(a), load(b)));
    rest_a.iter().zip(rest_b).fold(horizontal_sum(sums), |sum, (a, b)| sum + a * b)
}

pub fn total(numbers: &[f64]) -> f64 {
    let (blocks, rest) = numbers.as_chunks();
    let sums =
        blocks.iter().fold(splat(0.0), |sums, each| multiply_add(sums, load(each), splat(1.0)));
    rest.iter().fold(horizontal_sum(sums), |sum, number| sum + number)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whole numbers, whose sums do not round in any order.
    fn numbers(count: usize, offset: usize) -> Vec<f64> {
        (0..count).map(|place| ((place * 7 + offset) % 11) as f64).collect()
    }

    #[test]
    fn every_length_gives_what_one_number_at_a_time_does() {
        for (long, short) in (1..28).flat_map(|long| (1..28).map(move |short| (long, short))) {
            let (a, b) = (numbers(long, 1), numbers(short, 5));
            let mut expected = vec![0.0; long + short - 1];
            let mut scattered = expected.clone();
            for (j, &factor) in b.iter().enumerate() {
                a.iter().enumerate().for_each(|(i, number)| expected[i + j] += number * factor);
                add_scaled(&mut scattered[j..], &a, factor);
            }
            assert_eq!(scattered, expected);
            for skipped in 0..=expected.len() {
                assert_eq!(convolution(&a, &b, skipped), expected[skipped..]);
            }
            let mut blended = a.clone();
            blend_with_next(&mut blended, 2.0, 3.0);
            assert_eq!(blended, convolution(&a, &[3.0, 2.0], 1));
            assert_eq!(total(&a), a.iter().sum::<f64>());
            assert_eq!(dot(&a, &a), a.iter().map(|number| number * number).sum::<f64>());
        }
    }
}
