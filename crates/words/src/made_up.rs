//! The made-up language: English in letters that are not ASCII, but can still be read.

use std::sync::OnceLock;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

const DISGUISES: &str = "åБçďéφĝĥîĵķļмñöþωřšţûνŵχýž";

pub(crate) fn source(english: &str) -> &'static str {
    static SOURCE: OnceLock<String> = OnceLock::new();
    SOURCE.get_or_init(|| {
        let mut resource = fluent_syntax::parser::parse(english.to_owned())
            .unwrap_or_else(|(readable, _)| readable);
        for entry in &mut resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = &mut message.value
            {
                disguise(pattern);
            }
        }
        fluent_syntax::serializer::serialize(&resource)
    })
}

fn disguise(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                *value = value.chars().map(disguised).collect()
            }
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => {
                for variant in variants {
                    disguise(&mut variant.value);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn disguised(character: char) -> char {
    let mut pairs = ('a'..='z').zip(DISGUISES.chars());
    pairs
        .find(|(letter, _)| letter.eq_ignore_ascii_case(&character))
        .map_or(character, |(_, disguise)| disguise)
}
