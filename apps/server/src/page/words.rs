//! The catalogue as the page gets it: already parsed, so that the page needs no Fluent library.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use serde::Serialize;
use starhop_words::{Language, Text};

/// The words of the language that is spoken, and the names of all the languages.
pub(super) fn json() -> &'static str {
    static BY_LANGUAGE: [OnceLock<String>; Language::COUNT] = [const { OnceLock::new() }; _];
    let language = Language::spoken();
    BY_LANGUAGE[language.index()].get_or_init(|| {
        let named = |language: Language| (language.code(), Text::name_of(language).to_string());
        let catalogue = Catalogue {
            language: language.code(),
            languages: Language::all().map(named).collect(),
            messages: messages(language.source()),
        };
        serde_json::to_string(&catalogue).unwrap_or_default()
    })
}

#[derive(Serialize)]
struct Catalogue<'a> {
    language: &'a str,
    /// Each one's code and name.
    languages: Vec<(&'a str, String)>,
    messages: BTreeMap<&'a str, Vec<Part<'a>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Part<'a> {
    Words(&'a str),
    Variable {
        variable: &'a str,
    },
    Message {
        message: &'a str,
    },
    /// The variant named by the variable's value, or else by its plural form, or else `default`.
    Choice {
        choose: &'a str,
        ordinal: bool,
        variants: BTreeMap<&'a str, Vec<Part<'a>>>,
        default: &'a str,
    },
}

fn messages(source: &str) -> BTreeMap<&str, Vec<Part<'_>>> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, _)| readable);
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            messages.insert(message.id.name, parts(pattern));
        }
    }
    messages
}

fn parts<'a>(pattern: &Pattern<&'a str>) -> Vec<Part<'a>> {
    pattern.elements.iter().filter_map(part).collect()
}

/// `None` for the parts of Fluent that a test keeps out of the catalogue.
fn part<'a>(element: &PatternElement<&'a str>) -> Option<Part<'a>> {
    let expression = match element {
        PatternElement::TextElement { value } => return Some(Part::Words(value)),
        PatternElement::Placeable { expression } => expression,
    };
    match expression {
        Expression::Select { selector, variants } => choice(selector, variants),
        Expression::Inline(InlineExpression::StringLiteral { value }) => Some(Part::Words(value)),
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(Part::Variable { variable: id.name })
        }
        Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
            Some(Part::Message { message: id.name })
        }
        Expression::Inline(_) => None,
    }
}

fn choice<'a>(
    selector: &InlineExpression<&'a str>,
    variants: &[Variant<&'a str>],
) -> Option<Part<'a>> {
    // The only function in use is `NUMBER($variable, type: "ordinal")`.
    let (subject, ordinal) = match selector {
        InlineExpression::FunctionReference { arguments, .. } => {
            (arguments.positional.first()?, true)
        }
        plain => (plain, false),
    };
    let InlineExpression::VariableReference { id } = subject else {
        return None;
    };
    let default = variants.iter().find(|variant| variant.default)?;
    let variants = variants
        .iter()
        .map(|variant| (key(variant), parts(&variant.value)));
    Some(Part::Choice {
        choose: id.name,
        ordinal,
        variants: variants.collect(),
        default: key(default),
    })
}

fn key<'a>(variant: &Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

/// Replaces each `{{message-id}}` in the page's frame, which shows before any script has run.
pub(super) fn fill_in(template: &str) -> String {
    let mut html = String::new();
    let template = template.replacen(
        r#"lang="en""#,
        &format!(r#"lang="{}""#, Language::spoken().code()),
        1,
    );
    let mut rest = template.as_str();
    while let Some((before, opened)) = rest.split_once("{{")
        && let Some((id, after)) = opened.split_once("}}")
    {
        html += before;
        html += &escaped(&Text::message(id.to_owned()).to_string());
        rest = after;
    }
    html + rest
}

fn escaped(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}
