//! Chooses a program's language, and reads its command line with help and refusals in that language.
//!
//! clap has only English of its own. This serves Starhop's own programs, and is not promised to others.
#![doc(hidden)]

use std::error::Error as _;
use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Error, Parser};
use starhop_store::Settings;
use starhop_table::printable;
use starhop_words::{Language, Text, say, text};

/// From now on this thread speaks the user's language. Like clap, it exits if help is wanted or something is wrong.
pub fn parse<Arguments: Parser>() -> Arguments {
    // Whatever needs the settings will say what is wrong with them.
    let settings = starhop_store::data_folder().and_then(|folder| Settings::load(&folder));
    let language = settings.unwrap_or_default().language_in_force();
    language.choose();
    if language == Language::ENGLISH {
        return Arguments::parse();
    }
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(say!("help-version"));
    let mut command = reworded(Arguments::command().disable_version_flag(true).arg(version));
    if command.has_subcommands() {
        // That is when clap adds its `help` command.
        command.build();
        command = command.mut_subcommand("help", |help| help.about(say!("help-help")));
    }
    let program = command.get_name().to_owned();
    let parsed = command
        .try_get_matches()
        .and_then(|matches| Arguments::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| refuse(&program, &error))
}

fn reworded(command: Command) -> Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help(say!("help-help"));
    let template = format!(
        "{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
        say!("help-usage")
    );
    command
        .help_template(template)
        .subcommand_help_heading(text!("help-commands").fixed())
        .disable_help_flag(true)
        .arg(help)
        .mut_args(|argument| {
            let heading = if argument.is_positional() {
                text!("help-arguments")
            } else {
                text!("help-options")
            };
            with_default_in_words(argument.help_heading(heading.fixed()))
        })
        .mut_subcommands(reworded)
}

fn with_default_in_words(argument: Arg) -> Arg {
    let Some(default) = argument.get_default_values().first() else {
        return argument;
    };
    let help = argument
        .get_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let help = say!(
        "help-with-default",
        help = help,
        default = default.to_string_lossy().into_owned()
    );
    argument.help(help).hide_default_value(true)
}

fn refuse(program: &str, error: &Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    let refusal = say!("arguments-refusal", reason = reason(error).sentence());
    let _ = writeln!(std::io::stderr(), "{program}: {}", printable(&refusal));
    std::process::exit(error.exit_code());
}

fn reason(error: &Error) -> Text {
    let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let name = detail(ContextKind::InvalidArg);
    let value = detail(ContextKind::InvalidValue);
    match (error.kind(), error.source()) {
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            text!("arguments-no-value", name = name)
        }
        (ErrorKind::UnknownArgument, _) => text!("arguments-unknown", name = name),
        (ErrorKind::InvalidSubcommand, _) => text!(
            "arguments-unknown",
            name = detail(ContextKind::InvalidSubcommand)
        ),
        (ErrorKind::MissingRequiredArgument, _) => text!("arguments-missing", name = name),
        (ErrorKind::ArgumentConflict, _) => text!(
            "arguments-conflict",
            name = name,
            other = detail(ContextKind::PriorArg)
        ),
        (ErrorKind::ValueValidation, Some(cause)) => text!(
            "arguments-bad-value-because",
            name = name,
            value = value,
            reason = cause.to_string()
        ),
        (ErrorKind::ValueValidation | ErrorKind::InvalidValue, _) => {
            text!("arguments-bad-value", name = name, value = value)
        }
        _ => text!("arguments-unreadable"),
    }
}
