//! The hidden layer, and its inner loops in portable code.

use super::features::Feature;

/// The units in the hidden layer.
pub const HIDDEN: usize = 192;
/// The integer that stands for 1 in the hidden layer, where it is clipped.
pub const HIDDEN_ONE: i16 = 255;

/// A number for each hidden unit, aligned for vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; HIDDEN]);

impl Default for Row {
    fn default() -> Row {
        Row([0; HIDDEN])
    }
}

/// The weights into and out of the hidden units.
pub(crate) struct Layer {
    /// What each input adds to the units.
    pub(crate) rows: Vec<Row>,
    pub(crate) output: Row,
}

#[inline(always)]
pub(crate) fn add(sum: &mut Row, row: &Row) {
    for (sum, &term) in sum.0.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_add(term);
    }
}

#[inline(always)]
pub(crate) fn shift(sum: &mut Row, off: &Row, on: &Row) {
    for unit in 0..HIDDEN {
        sum.0[unit] = sum.0[unit]
            .wrapping_sub(off.0[unit])
            .wrapping_add(on.0[unit]);
    }
}

/// Sets `after` to `before` with two moves made. `rows` are those that each turns off and on.
#[inline(always)]
pub(crate) fn advance(before: &Row, rows: [&Row; 4], after: &mut Row) {
    let [first_off, first_on, second_off, second_on] = rows;
    for unit in 0..HIDDEN {
        after.0[unit] = before.0[unit]
            .wrapping_sub(first_off.0[unit])
            .wrapping_add(first_on.0[unit])
            .wrapping_sub(second_off.0[unit])
            .wrapping_add(second_on.0[unit]);
    }
}

/// Sets `hidden` to the pieces' and the chains' rows added and clipped. Returns the sum of each unit's square times
/// its weight.
pub(crate) fn activate(layer: &Layer, pieces: &Row, chains: &[Feature], hidden: &mut Row) -> i32 {
    *hidden = *pieces;
    for &feature in chains {
        add(hidden, &layer.rows[usize::from(feature)]);
    }
    let mut sum = 0_i32;
    for (value, &weight) in hidden.0.iter_mut().zip(&layer.output.0) {
        *value = (*value).clamp(0, HIDDEN_ONE);
        let weighted = value.wrapping_mul(weight);
        sum = sum.wrapping_add(i32::from(weighted) * i32::from(*value));
    }
    sum
}

pub(crate) fn dot(hidden: &Row, weights: &Row) -> i32 {
    let mut sum = 0_i32;
    for (&value, &weight) in hidden.0.iter().zip(&weights.0) {
        sum = sum.wrapping_add(i32::from(value) * i32::from(weight));
    }
    sum
}
