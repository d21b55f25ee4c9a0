//! The messages, parsed when first needed.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// The catalogue as Fluent text.
pub fn source() -> &'static str {
    include_str!("../catalogue/en.ftl")
}

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    // A fault in the catalogue fails a test. Here it costs only the message that has it.
    let resource =
        FluentResource::try_new(source().to_owned()).unwrap_or_else(|(readable, _)| readable);
    let english = "en".parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![english]);
    // Terminals draw the isolating marks as boxes.
    bundle.set_use_isolating(false);
    let _ = bundle.add_builtins();
    bundle.add_resource_overriding(resource);
    bundle
});

/// A message in words, unless the catalogue lacks it.
pub(crate) fn format(id: &str, variables: Option<&FluentArgs<'_>>) -> Option<Cow<'static, str>> {
    let pattern = BUNDLE.get_message(id)?.value()?;
    Some(BUNDLE.format_pattern(pattern, variables, &mut Vec::new()))
}
