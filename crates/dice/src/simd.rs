//! The engine's inner loops over arrays of probabilities, written with SIMD.
//!
//! Convolution is done directly, using only additions and multiplications of numbers that are not
//! negative, so even a tiny result keeps its relative precision. A sliding-window sum or a Fourier
//! transform would take fewer operations, but both subtract. A probability such as 1e-50 would then
//! be lost in the rounding error of the large probabilities around it.

use wide::f64x2;

/// How many numbers the simpler loops handle at a time.
const BLOCK: usize = 8;

/// [`BLOCK`] numbers, as two-lane vectors that can stay in registers.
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

/// Computes `sums + a * b` in each lane, as a separate multiplication and addition.
#[inline(always)]
fn multiply_add(sums: Block, a: Block, b: Block) -> Block {
    [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1], sums[2] + a[2] * b[2], sums[3] + a[3] * b[3]]
}

#[inline(always)]
fn splat(number: f64) -> Block {
    [f64x2::splat(number); BLOCK / 2]
}

/// Adds `numbers`, times `factor`, to sums that are held two to a register.
#[inline(always)]
fn add_to_pairs<const PAIRS: usize>(pairs: &mut [f64x2; PAIRS], numbers: &[f64], factor: f64x2) {
    for (pair, &numbers) in pairs.iter_mut().zip(numbers.as_chunks().0) {
        *pair += f64x2::new(numbers) * factor;
    }
}

/// Adds up all the lanes of a block.
#[inline(always)]
fn horizontal_sum([a, b, c, d]: Block) -> f64 {
    let [left, right] = ((a + b) + (c + d)).to_array();
    left + right
}

/// The convolution of two non-empty arrays, without its first `skipped` elements.
///
/// Element `k` of the full convolution is the sum of `long[i] * short[j]` over all `i + j = k`. For
/// example, `[1, 2, 3]` and `[1, 1]` give `[1, 3, 5, 3]`, or `[5, 3]` with 2 skipped.
pub fn convolution(long: &[f64], short: &[f64], skipped: usize) -> Vec<f64> {
    // The buffer starts as `long` with zeros on both sides. Output `k` reads the buffer only at
    // index `k` and above, so each block of outputs can overwrite input that is no longer needed.
    const WIDE: usize = 16;
    let (padding, count) = (short.len() - 1, long.len() + short.len() - 1);
    let mut buffer = Vec::with_capacity(count + WIDE);
    buffer.resize(padding, 0.0);
    buffer.extend_from_slice(long);
    buffer.resize(count + WIDE, 0.0);

    for place in (skipped..count).step_by(WIDE) {
        // Skip the elements of `short` that would multiply only padding in this block.
        let (first, end) =
            (padding.saturating_sub(place + WIDE - 1), short.len().min(count - place));
        let factors = short[short.len() - end..short.len() - first].iter().rev();
        let mut pairs = [f64x2::ZERO; WIDE / 2];
        for (&factor, numbers) in factors.zip(buffer[place + first..].windows(WIDE)) {
            add_to_pairs(&mut pairs, numbers, f64x2::splat(factor));
        }
        buffer[place - skipped..][..WIDE]
            .copy_from_slice(pairs.map(f64x2::to_array).as_flattened());
    }
    buffer.truncate(count.saturating_sub(skipped));
    buffer
}

/// [`convolved_rows`] works out this many numbers in each of this many rows at a time. They all stay in
/// registers, and each number that is loaded is used several times.
const TILE: usize = 4;

/// The [`convolution`] of each row of `table` with `factors`. The table has rows of `width` numbers, and
/// fewer must be `skipped` than the convolution of a row has.
pub fn convolved_rows(table: &[f64], width: usize, factors: &[f64], skipped: usize) -> Vec<f64> {
    let count = width + factors.len() - 1 - skipped;
    let mut sums = vec![0.0; table.len() / width * count];
    let padded = [&[0.0; TILE - 1], factors, &[0.0; TILE - 1]].concat();
    for (rows, sums) in table.chunks(TILE * width).zip(sums.chunks_mut(TILE * count)) {
        // Where fewer rows are left than a tile has, the last one is worked out again and not kept.
        let rows = [0, 1, 2, 3].map(|row| &rows[(row * width).min(rows.len() - width)..][..width]);
        for place in (0..count).step_by(TILE) {
            let column = place + skipped;
            let reached = (column + 1).saturating_sub(factors.len())..width.min(column + TILE);
            let tile = convolved_tile(
                rows.map(|row| &row[reached.clone()]),
                &padded[column + TILE - reached.end..column + 2 * TILE - 1 - reached.start],
            );
            for (row, numbers) in tile.into_iter().enumerate() {
                let Some(row) = sums.get_mut(row * count + place..(row + 1) * count) else { break };
                match row.first_chunk_mut() {
                    Some(sums) => *sums = numbers,
                    None => row.iter_mut().zip(numbers).for_each(|(sum, it)| *sum = it),
                }
            }
        }
    }
    sums
}

/// For each row, the sum of its numbers, each times a window of `factors`. The first number meets the
/// last window.
#[inline(always)]
fn convolved_tile([a, b, c, d]: [&[f64]; TILE], factors: &[f64]) -> [[f64; TILE]; TILE] {
    let mut sums = [[f64x2::ZERO; 2]; TILE];
    let columns = a.iter().zip(b).zip(c).zip(d);
    for ((((a, b), c), d), window) in columns.zip(factors.windows(TILE).rev()) {
        let (left, right) =
            (f64x2::new([window[0], window[1]]), f64x2::new([window[2], window[3]]));
        for (sums, &number) in sums.iter_mut().zip([a, b, c, d]) {
            let number = f64x2::splat(number);
            *sums = [sums[0] + left * number, sums[1] + right * number];
        }
    }
    sums.map(|[left, right]| {
        let ([a, b], [c, d]) = (left.to_array(), right.to_array());
        [a, b, c, d]
    })
}

/// One term of a convolution: a distance in rows, and a factor.
pub type Tap = (usize, f64);

/// Convolves every column of `table` with `taps`, and adds the result to `sums` as far as that reaches.
/// Both have rows of `width` numbers. The taps must be in rising order of distance.
pub fn add_convolved_columns(sums: &mut [f64], table: &[f64], taps: &[Tap], width: usize) {
    let Some(&(farthest, _)) = taps.last() else { return };
    let count = sums.len().min(farthest * width + table.len());
    let sums = &mut sums[..count];
    if taps.len() <= 2 || table.len() <= 2 * width {
        // With so few terms in each sum, it is quicker to add one tap at a time.
        for &(distance, factor) in taps.iter().take_while(|tap| tap.0 * width < count) {
            match (&mut sums[distance * width..], table) {
                ([sum, ..], [number]) => *sum += number * factor,
                (sums, _) => add_scaled(sums, &table[..table.len().min(sums.len())], factor),
            }
        }
        return;
    }
    // This many sums, two to a register, just fit into a processor's registers.
    const WIDE: usize = 24;
    let padded = [&[0.0; WIDE], table, &[0.0; WIDE]].concat();
    let spread = |&(distance, factor): &Tap| (distance * width, f64x2::splat(factor));
    let taps: Vec<(usize, f64x2)> = taps.iter().map(spread).collect();
    let mut taps = &taps[..];
    for (place, sums) in (0..).step_by(WIDE).zip(sums.chunks_mut(WIDE)) {
        // The nearest taps may have left the table behind, and the farthest may not have reached it.
        while let [(offset, _), others @ ..] = taps
            && offset + table.len() <= place
        {
            taps = others;
        }
        let mut pairs = [f64x2::ZERO; WIDE / 2];
        for &(offset, factor) in taps {
            let start = (WIDE + place).wrapping_sub(offset);
            let Some(numbers) = padded.windows(WIDE).nth(start) else { break };
            add_to_pairs(&mut pairs, numbers, factor);
        }
        let block = pairs.map(f64x2::to_array);
        let add = |(sum, number): (&mut f64, &f64)| *sum += number;
        // The first arm has a known length, and so is compiled without a loop.
        match sums.first_chunk_mut::<WIDE>() {
            Some(sums) => sums.iter_mut().zip(block.as_flattened()).for_each(add),
            None => sums.iter_mut().zip(block.as_flattened()).for_each(add),
        }
    }
}

/// Does `sums[i] += numbers[i] * factor` for each of `numbers`. `sums` must be at least as long.
pub fn add_scaled(sums: &mut [f64], numbers: &[f64], factor: f64) {
    let (sums, rest_sums) = sums[..numbers.len()].as_chunks_mut();
    let (numbers, rest_numbers) = numbers.as_chunks();
    for (sums, numbers) in sums.iter_mut().zip(numbers) {
        store(multiply_add(load(sums), load(numbers), splat(factor)), sums);
    }
    rest_sums.iter_mut().zip(rest_numbers).for_each(|(sum, number)| *sum += number * factor);
}

/// Sets each `numbers[i]` to `numbers[i] * own_factor + numbers[i + 1] * next_factor`, using the
/// old values, and 0 for the element past the end.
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

/// The dot product of two arrays of equal length.
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, rest_a), (b, rest_b)) = (a.as_chunks(), b.as_chunks());
    let sums =
        a.iter().zip(b).fold(splat(0.0), |sums, (a, b)| multiply_add(sums, load(a), load(b)));
    rest_a.iter().zip(rest_b).fold(horizontal_sum(sums), |sum, (a, b)| sum + a * b)
}

/// The sum of an array.
pub fn total(numbers: &[f64]) -> f64 {
    let (blocks, rest) = numbers.as_chunks();
    let sums =
        blocks.iter().fold(splat(0.0), |sums, each| multiply_add(sums, load(each), splat(1.0)));
    rest.iter().fold(horizontal_sum(sums), |sum, number| sum + number)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Small whole numbers, whose sums are exact in any order and so can be compared with `==`.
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
            for (rows, skipped) in [(1, 0), (3, 1), (4, short - 1), (9, long - 1)] {
                let (table, skipped) = (numbers(rows * long, 2), skipped.min(expected.len() - 1));
                let each = table.chunks(long).flat_map(|row| convolution(row, &b, skipped));
                assert_eq!(convolved_rows(&table, long, &b, skipped), each.collect::<Vec<_>>());
            }
            for stride in [1, 2, 7, 13] {
                let mut spread = vec![0.0; (short - 1) * stride + 1];
                spread.iter_mut().step_by(stride).zip(&b).for_each(|(to, from)| *to = *from);
                let whole = convolution(&a, &spread, 0);
                let taps: Vec<(usize, f64)> = b.iter().copied().enumerate().collect();
                let mut sums = vec![0.0; whole.len()];
                add_convolved_columns(&mut sums, &a, &taps, stride);
                assert_eq!(sums, whole);
                add_convolved_columns(&mut sums[..long], &a, &taps, stride);
                assert!((0..long).all(|place| sums[place] == 2.0 * whole[place]));
                assert_eq!(sums[long..], whole[long..]);
            }
            let mut blended = a.clone();
            blend_with_next(&mut blended, 2.0, 3.0);
            assert_eq!(blended, convolution(&a, &[3.0, 2.0], 1));
            assert_eq!(total(&a), a.iter().sum::<f64>());
            assert_eq!(dot(&a, &a), a.iter().map(|number| number * number).sum::<f64>());
        }
    }
}
