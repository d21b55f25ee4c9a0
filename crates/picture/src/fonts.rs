//! Built-in fonts for Chinese and Japanese, which many systems lack. `scripts/subset-fonts.py` makes them.

use starhop_words::Language;

static CHINESE: &[u8] = include_bytes!("../fonts/chinese.otf");
static JAPANESE: &[u8] = include_bytes!("../fonts/japanese.otf");

/// The one to prefer comes first, since the two languages draw many of the same characters differently.
pub fn built_in_fonts() -> [&'static [u8]; 2] {
    if prefers_japanese() {
        [JAPANESE, CHINESE]
    } else {
        [CHINESE, JAPANESE]
    }
}

pub(crate) fn prefers_japanese() -> bool {
    Language::spoken().code() == "ja"
}
