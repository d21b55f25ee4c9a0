//! Finds the key behind a character, so that shortcuts work whatever the keyboard is set to.

/// What other layouts type, above the characters on the same keys of an English keyboard.
const LAYOUTS: [[&str; 2]; 5] = [
    // Russian.
    [
        "йцукенгшщзхъфывапролджэячсмитьбю",
        "qwertyuiop[]asdfghjkl;'zxcvbnm,.",
    ],
    // What Ukrainian and Belarusian add to it.
    ["іїєў", "s]'o"],
    // Greek.
    ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
    // Turkish has a dotless i where the i is.
    ["ı", "i"],
    // The punctuation of Chinese and Japanese input methods.
    ["\u{3000}、・。「」【】《》ー−", " //.[][]<>--"],
];

/// From a full-width form, such as `ｑ`, down to its ASCII character.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The small Latin character on the key that typed this one. Any other comes back as it is.
pub(in crate::tui) fn latin(typed: char) -> char {
    let small = typed.to_lowercase().next().unwrap_or(typed);
    if matches!(small, '！'..='～') {
        return char::from_u32(u32::from(small) - FULL_WIDTH_OFFSET).unwrap_or(small);
    }
    for [other, english] in LAYOUTS {
        let mut keys = other.chars().zip(english.chars());
        if let Some((_, key)) = keys.find(|&(character, _)| character == small) {
            return key;
        }
    }
    small
}

#[cfg(test)]
mod tests {
    use super::LAYOUTS;

    #[test]
    fn every_character_of_a_layout_has_its_key() {
        for [other, english] in LAYOUTS {
            assert_eq!(other.chars().count(), english.len(), "{other}");
        }
    }
}
