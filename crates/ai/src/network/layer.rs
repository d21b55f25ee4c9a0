//! The hidden layer, and its two inner loops in portable code.

use super::features::Feature;

/// The units in the hidden layer.
pub const HIDDEN: usize = 192;
/// The integer that stands for 1 in the hidden layer, where it is clipped.
pub const HIDDEN_ONE: i16 = 255;

/// A number for each hidden unit, aligned for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Row(pub(super) [i16; HIDDEN]);

/// The weights into and out of the hidden units.
pub(super) struct Layer {
    /// What each input adds to the units.
    pub(super) rows: Vec<Row>,
    pub(super) output: Row,
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row) {
    for (sum, &term) in sum.0.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_add(term);
    }
}

/// Sets `after` to `before` with two moves made. `rows` are those that each turns off and on.
#[inline(always)]
pub(super) fn advance(before: &Row, rows: [&Row; 4], after: &mut Row) {
    let [first_off, first_on, second_off, second_on] = rows;
    for unit in 0..HIDDEN {
        after.0[unit] = before.0[unit]
            .wrapping_sub(first_off.0[unit])
            .wrapping_add(first_on.0[unit])
            .wrapping_sub(second_off.0[unit])
            .wrapping_add(second_on.0[unit]);
    }
}

/// Adds the chains' rows to the pieces', and sums each unit's clipped square times its weight.
pub(super) fn activate(layer: &Layer, pieces: &Row, chains: &[Feature]) -> i32 {
    let mut hidden = *pieces;
    for &feature in chains {
        add(&mut hidden, &layer.rows[usize::from(feature)]);
    }
    let mut sum = 0_i32;
    for (&value, &weight) in hidden.0.iter().zip(&layer.output.0) {
        let clipped = value.clamp(0, HIDDEN_ONE);
        let weighted = clipped.wrapping_mul(weight);
        sum = sum.wrapping_add(i32::from(weighted) * i32::from(clipped));
    }
    sum
}
