//! The command lines, and pictures.

use std::process::Command;

use starhop_picture::Kind;
use starhop_words::Language;

use super::english_in;
use crate::support::{Person, data, program, record};

/// Standard output, and then standard error.
fn run(person: &Person, variables: &[(&str, &str)], line: &str) -> String {
    let mut words = line.split(' ');
    let mut command = Command::new(program(words.next().unwrap()));
    command
        .env_clear()
        .env("STARHOP_HOME", person.folder.path())
        .envs(variables.iter().copied());
    let output = command.args(words).current_dir(data("")).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn the_variable_overrides_the_setting_which_overrides_the_system() {
    let person = Person::new("");
    let system = ("LANG", "de_DE.UTF-8");
    let says = |variables: &[(&str, &str)], code: &str| {
        let expected =
            Language::first_of([code]).speak(|| starhop_words::say!("command-games-none"));
        assert_eq!(
            run(&person, variables, "starhop games").trim_end(),
            expected,
            "{variables:?}"
        );
    };
    says(&[], "en");
    says(&[system], "de");
    person
        .client
        .change_settings(|settings| settings.language = "ja".to_owned());
    says(&[system], "ja");
    says(&[system, ("STARHOP_LANG", "zh")], "zh");
    says(&[system, ("STARHOP_LANG", "tlh")], "en");
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let person = Person::new("");
    for line in [
        "show --json",
        "moves",
        "perft 2",
        "best --nodes 500 --seed 1",
        "analyse --json --nodes 500",
        "stats --json",
        "match --players easy,easy --games 1 --seed 1 --json",
    ] {
        let said = ["en", "qps"].map(|code| {
            run(
                &person,
                &[("STARHOP_LANG", code)],
                &format!("starhop {line}"),
            )
        });
        assert_eq!(said[0], said[1], "{line}");
    }
}

#[test]
fn help_and_refusals_have_no_english_but_what_is_typed() {
    let person = Person::new("");
    let made_up = |line| run(&person, &[("STARHOP_LANG", "qps")], line);
    for line in [
        "starhop show",
        "starhop stats",
        "starhop solve --rules classic,players=1 --movetime 50",
        "starhop analyse --nodes 500",
    ] {
        assert_eq!(english_in(&made_up(line)), [""; 0], "{line}");
    }
    assert_eq!(english_in(&made_up("starhop perft")), ["starhop", "DEPTH"]);
    assert_eq!(english_in(&made_up("starhop --fast")), ["starhop", "fast"]);
    for line in [
        "starhop --help",
        "starhop best --help",
        "starhop-server --help",
        "starhop-desktop --help",
    ] {
        let help = made_up(line);
        assert!(
            help.contains("ûšåĝé") && !help.contains("Print") && !help.contains("Options"),
            "{help}"
        );
    }
}

#[test]
fn a_picture_draws_each_chinese_or_japanese_name_in_its_own_letters() {
    let names = ["王明", "李红", "さら", "ゆき", "働峠"];
    let mut pictures = names
        .map(|name| {
            Kind::Png
                .draw(&record(&format!("[Seat1 \"{name}\"]\n1. j4-k5")))
                .unwrap()
        })
        .to_vec();
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), names.len());
}
