//! Each language's messages, parsed when first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::language::Language;

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
    [const { OnceLock::new() }; _];

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    BUNDLES[language.index()].get_or_init(|| {
        // A fault in the catalogue fails a test. Here it costs only the message that has it.
        let resource = FluentResource::try_new(language.source().to_owned())
            .unwrap_or_else(|(readable, _)| readable);
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
        // Terminals draw the isolating marks as boxes.
        bundle.set_use_isolating(false);
        let _ = bundle.add_builtins();
        bundle.add_resource_overriding(resource);
        bundle
    })
}

/// A message in the language that is spoken, unless the catalogue lacks it.
pub(crate) fn format(id: &str, variables: Option<&FluentArgs<'_>>) -> Option<Cow<'static, str>> {
    let bundle = bundle(Language::spoken());
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, variables, &mut Vec::new()))
}
