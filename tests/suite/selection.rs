//! Runs the scripts that the page's move builder also runs, so that the two machines agree.

use serde::Deserialize;
use starhop_client::{Control, Intent, View};
use starhop_rules::{Game, Hole};

use crate::support::{Person, data, game_at, hole};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    name: String,
    rules: String,
    position: Option<String>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    #[serde(flatten)]
    input: Input,
    expect: Expectation,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Input {
    Click { hole: String },
    Back,
    Stop,
    Cancel,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Expectation {
    Played {
        played: String,
    },
    Choosing {
        chain: Vec<String>,
        destinations: Vec<String>,
        can_stop: bool,
        #[serde(default)]
        refused: bool,
    },
}

impl Input {
    fn intent(&self) -> Intent {
        match self {
            Input::Click { hole: name } => Intent::Click(hole(name)),
            Input::Back => Intent::Use(Control::BackHop),
            Input::Stop => Intent::Use(Control::StopHere),
            Input::Cancel => Intent::Cancel,
        }
    }
}

/// A view in the scripts' terms.
fn observe(view: &View) -> Expectation {
    if let Some(row) = view.moves.first() {
        return Expectation::Played {
            played: row.text.clone(),
        };
    }
    let mut destinations: Vec<String> = view
        .destinations
        .iter()
        .map(|choice| choice.to.to_string())
        .collect();
    destinations.sort();
    Expectation::Choosing {
        chain: view.picture.chain.iter().map(Hole::to_string).collect(),
        destinations,
        can_stop: view.allows(Control::StopHere),
        refused: view.notice.is_some(),
    }
}

fn run(script: &Script, person: &Person) {
    let game = match &script.position {
        Some(position) => game_at(&script.rules, position),
        None => Game::new(script.rules.parse().unwrap()),
    };
    let everyone = vec!["human"; game.rules().players()].join(",");
    let mut session = person.sits(game, &everyone);
    for (number, step) in (1..).zip(&script.steps) {
        session.send(step.input.intent());
        let seen = observe(&session.view());
        assert_eq!(seen, step.expect, "step {number} of \"{}\"", script.name);
    }
}

#[test]
fn clicks_build_the_moves_that_the_shared_scripts_say() {
    let json = std::fs::read_to_string(data("selection/scripts.json")).unwrap();
    let scripts: Vec<Script> = serde_json::from_str(&json).unwrap();
    assert!(!scripts.is_empty());
    let person = Person::new("");
    // That warning would be taken for a refusal.
    person
        .client
        .change_settings(|settings| settings.straggler_warning = false);
    for script in &scripts {
        run(script, &person);
    }
}
