//! The catalogue and the code agree: on which messages there are, and on their variables.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use starhop_words::{Language, Text};

use super::sources::{files_in, source_folders};
use crate::support::data;

/// Ids that begin so are made from a name at run time. Their crates test that each exists.
const DERIVED: [&str; 4] = ["level-", "option-", "preset-", "table-"];

/// What a message needs in order to be put into words.
#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    /// Those of them that are shown, and do not only choose a variant.
    shown: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(inline) => {
                    if let InlineExpression::VariableReference { id } = inline {
                        self.shown.insert(id.name.to_owned());
                    }
                    self.add_inline(inline);
                }
                Expression::Select { selector, variants } => {
                    self.add_selector(selector);
                    for variant in variants {
                        self.add_pattern(&variant.value);
                    }
                }
            }
        }
    }

    fn add_selector(&mut self, selector: &InlineExpression<&str>) {
        let InlineExpression::FunctionReference { id, arguments } = selector else {
            return self.add_inline(selector);
        };
        let ordinal = InlineExpression::StringLiteral { value: "ordinal" };
        assert_eq!(id.name, "NUMBER");
        assert_eq!(arguments.named.len(), 1);
        assert_eq!(arguments.named[0].value, ordinal);
        self.add_inline(&arguments.positional[0]);
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference {
                id,
                attribute: None,
            } => {
                self.messages.insert(id.name.to_owned());
            }
            InlineExpression::StringLiteral { value } if !value.contains('\\') => {}
            other => panic!("the page cannot put this into words: {other:?}"),
        }
    }
}

fn catalogue(language: Language) -> BTreeMap<String, Needs> {
    let resource = fluent_syntax::parser::parse(language.source());
    let resource = resource.unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let mut needs = Needs::default();
        needs.add_pattern(&message.value.unwrap());
        let earlier = messages.insert(id.to_owned(), needs);
        assert!(earlier.is_none(), "{id} is in the catalogue twice");
    }
    messages
}

/// A message's own variables, and those of the messages that it quotes.
fn all_variables(catalogue: &BTreeMap<String, Needs>, id: &str) -> BTreeSet<String> {
    let needs = catalogue.get(id);
    let needs = needs.unwrap_or_else(|| panic!("the catalogue lacks {id}"));
    let mut variables = needs.variables.clone();
    for quoted in &needs.messages {
        variables.extend(all_variables(catalogue, quoted));
    }
    variables
}

/// A place in the code that names a message.
struct Use {
    id: String,
    variables: BTreeSet<String>,
}

/// Finds each `text!("id", name = …)` and `say!(…)`, also inside other macros.
fn add_rust_uses(source: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<TokenTree> = source.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && (name == "text" || name == "say")
            && bang.as_char() == '!'
        {
            uses.extend(rust_use(group.stream()));
        }
        add_rust_uses(group.stream(), uses);
    }
}

/// `None` in the macros' own definitions, which name no message.
fn rust_use(arguments: TokenStream) -> Option<Use> {
    let tokens: Vec<String> = arguments
        .into_iter()
        .map(|token| token.to_string())
        .collect();
    let id = tokens.first()?.strip_prefix('"')?.trim_end_matches('"');
    let named = tokens
        .windows(3)
        .filter(|three| three[0] == "," && three[2] == "=");
    Some(Use {
        id: id.to_owned(),
        variables: named.map(|three| three[1].clone()).collect(),
    })
}

/// Finds each `say("id", { name: …, other })`.
fn add_script_uses(source: &str, uses: &mut Vec<Use>) {
    for call in source.split("say(").skip(1) {
        let Some(call) = call.trim_start().strip_prefix('"') else {
            continue;
        };
        let (id, rest) = call.split_once('"').unwrap();
        let object = rest.trim_start_matches([',', ' ', '\n']).strip_prefix('{');
        uses.push(Use {
            id: id.to_owned(),
            variables: object.map(object_keys).unwrap_or_default(),
        });
    }
}

/// The keys of an object literal, given the text after its opening brace.
fn object_keys(text: &str) -> BTreeSet<String> {
    let mut outermost = String::new();
    let mut depth = 0;
    for character in text.chars() {
        match character {
            '}' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(character),
            _ => {}
        }
    }
    let keys = outermost
        .split(',')
        .filter_map(|entry| entry.split(':').next());
    keys.map(|key| key.trim().to_owned())
        .filter(|key| !key.is_empty())
        .collect()
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for folder in source_folders() {
        for (_, source) in files_in(&folder, "rs") {
            add_rust_uses(source.parse().unwrap(), &mut uses);
        }
    }
    let page = data("../apps/server/web");
    for (_, source) in files_in(&page, "js") {
        add_script_uses(&source, &mut uses);
    }
    for (_, source) in files_in(&page, "html") {
        for opened in source.split("{{").skip(1) {
            let (id, _) = opened.split_once("}}").unwrap();
            uses.push(Use {
                id: id.to_owned(),
                variables: BTreeSet::new(),
            });
        }
    }
    uses
}

#[test]
fn every_message_in_the_code_exists_and_gets_its_variables() {
    let catalogue = catalogue(Language::ENGLISH);
    for Use { id, variables } in uses() {
        assert_eq!(variables, all_variables(&catalogue, &id), "{id}");
    }
}

#[test]
fn every_message_in_the_catalogue_is_used() {
    let catalogue = catalogue(Language::ENGLISH);
    let mut unused: BTreeSet<&String> = catalogue.keys().collect();
    for found in uses() {
        unused.remove(&found.id);
    }
    for quoted in catalogue.values().flat_map(|needs| &needs.messages) {
        unused.remove(quoted);
    }
    unused.retain(|id| !DERIVED.iter().any(|prefix| id.starts_with(prefix)));
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn every_language_has_every_message_with_its_variables() {
    let english = catalogue(Language::ENGLISH);
    for language in Language::all().chain([Language::MADE_UP]) {
        let code = language.code();
        let translated = catalogue(language);
        let strays: Vec<&String> = translated
            .keys()
            .filter(|id| !english.contains_key(*id))
            .collect();
        assert!(strays.is_empty(), "{code}: {strays:?}");
        for (id, needs) in &english {
            let used = all_variables(&translated, id);
            assert!(
                used.is_subset(&all_variables(&english, id)),
                "{code}: {id} has a variable that it is not given"
            );
            assert!(
                used.is_superset(&needs.shown),
                "{code}: {id} leaves out a variable"
            );
        }
    }
}

#[test]
fn words_that_must_be_static_are_plain_in_every_language() {
    let english = catalogue(Language::ENGLISH);
    let is_static = |id: &&String| {
        [
            "control-",
            "colour-",
            "help-commands",
            "help-arguments",
            "help-options",
        ]
        .iter()
        .any(|start| id.starts_with(start))
    };
    for language in Language::all() {
        for id in english.keys().filter(is_static) {
            assert_ne!(
                language.speak(|| Text::message(id.clone()).fixed()),
                "",
                "{}: {id}",
                language.code()
            );
        }
    }
}
