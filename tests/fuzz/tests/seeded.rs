//! Feeds each of our parsers mutated input, in a short, seeded run.
//!
//! Input that gets a new kind of answer joins the corpus, which leads the mutations into the deeper cases.

use std::collections::HashSet;
use std::ops::Range;
use std::panic::catch_unwind;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use starhop_fuzz::{PARSERS, Parser};

const RUNS: usize = 3_000;
/// How many bytes a mutation replaces, and how many it copies from another input.
const CUT_LENGTHS: [usize; 5] = [0, 1, 1, 6, 9_999];
const COPY_LENGTHS: [usize; 4] = [1, 1, 3, 30];
/// Pieces of text that parsers tend to trip on.
const SPICE: [&str; 24] = [
    "\u{FEFF}",
    "–",
    "“",
    "é",
    "李",
    "İ",
    "\0",
    "\r",
    "\n",
    "\\",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "0",
    "255",
    "-1",
    "1e999",
    "18446744073709551615",
    "pass",
    "resign:",
    "draw",
    ",",
];

/// A random range within `length` bytes, about as long as one of `sizes`.
fn random_span(length: usize, sizes: &[usize], rng: &mut Pcg64Mcg) -> Range<usize> {
    let start = rng.random_range(0..=length);
    let size = sizes.choose(rng).unwrap();
    start..length.min(start + size)
}

fn random_patch(corpus: &[Vec<u8>], rng: &mut Pcg64Mcg) -> Vec<u8> {
    match rng.random_range(0..8) {
        0 => vec![rng.random()],
        1 => Vec::new(),
        2 | 3 => SPICE.choose(rng).unwrap().as_bytes().to_vec(),
        _ => {
            let other = corpus.choose(rng).unwrap();
            other[random_span(other.len(), &COPY_LENGTHS, rng)].to_vec()
        }
    }
}

fn mutated(corpus: &[Vec<u8>], rng: &mut Pcg64Mcg) -> Vec<u8> {
    let mut bytes = corpus.choose(rng).unwrap().clone();
    for _ in 0..rng.random_range(1..4) {
        let cut = random_span(bytes.len(), &CUT_LENGTHS, rng);
        bytes.splice(cut, random_patch(corpus, rng));
    }
    bytes
}

/// An answer's plain words, without the numbers and quotations that vary with the input.
fn kind_of(answer: &str) -> Vec<String> {
    answer
        .split(' ')
        .filter(|word| word.chars().all(|symbol| symbol.is_ascii_alphabetic()))
        .map(str::to_owned)
        .collect()
}

fn fuzz(parser: &Parser) {
    let mut corpus = (parser.seeds)();
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut kinds = HashSet::new();
    for _ in 0..RUNS {
        let input = mutated(&corpus, &mut rng);
        let Ok(answer) = catch_unwind(|| (parser.read)(&input)) else {
            panic!("{} failed on \"{}\"", parser.name, input.escape_ascii());
        };
        if kinds.insert(kind_of(&answer)) {
            corpus.push(input);
        }
    }
    assert!(
        kinds.len() > 3,
        "{} never got past its first check",
        parser.name
    );
}

#[test]
fn no_mutated_input_breaks_a_parser() {
    for parser in &PARSERS {
        fuzz(parser);
    }
}
