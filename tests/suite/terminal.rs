use ratatui::style::Color;
use starhop::Look;
use starhop_rules::{Game, Level};

use crate::support::screens::Terminal;
use crate::support::{NEARLY_HOME, Person, choose, game_at, record, seated, self_play};

fn showing(person: &Person, record: starhop_format::Record) -> Terminal {
    let mut terminal = Terminal::new(&person.client);
    terminal.app.open(record);
    terminal
}

#[test]
fn a_whole_game_by_keys_with_a_restart_half_way() {
    let person = Person::new("");
    let mut terminal = Terminal::new(&person.client);
    terminal.keys("\n\n\t\n");
    for turn in 1.. {
        if terminal
            .wait_for(&["Your turn", "You win", "wins"])
            .contains("1st")
        {
            assert!(turn > 25);
            break;
        } else if turn == 15 {
            terminal = Terminal::new(&person.restarted());
            assert!(terminal.text().contains("▸ Continue"));
            terminal.keys("\n");
        }
        let saved = starhop_store::Library::open(person.folder.path())
            .unwrap()
            .load(1)
            .unwrap()
            .0;
        terminal.keys(&format!("/{}\n", choose(saved.game(), Level::Expert, 1)));
    }
    assert!(terminal.text().contains("You win"));
}

#[test]
fn the_screens_around_a_game() {
    let person = Person::new("Ada");
    for (name, keys) in [
        ("home", ""),
        ("new_game", "↓\n↓→→→"),
        ("house_rules", "↓\no↓→"),
        ("saved", "↓↓\n"),
        ("online", "↓↓↓\n"),
        ("learn", "↓↓↓↓\n"),
        ("lesson", "↓↓↓↓\n↓↓\nw"),
        ("guide", "↓↓↓↓↓\n↓↓↓"),
        ("keys", "\n?"),
        ("settings", "↓↓↓↓↓↓\n"),
    ] {
        let text = Terminal::new(&person.client).keys(keys).text();
        // Today's puzzle differs from day to day.
        insta::assert_snapshot!(
            name,
            text.lines()
                .filter(|line| !line.contains("Today"))
                .collect::<Vec<_>>()
                .join("\n")
        );
    }
}

#[test]
fn the_screens_of_a_game() {
    let person = Person::new("");
    let six = self_play("players=6", Level::Hard, 1).rewound(30);
    insta::assert_snapshot!(
        "picked",
        showing(&person, record("m3-o5 m15-o13 k3-i5 o15-m13"))
            .keys("\t\n\t")
            .text()
    );
    insta::assert_snapshot!(
        "six_turned",
        showing(&person, seated(six, "human,human,human,human,human,human"))
            .keys("3")
            .text()
    );
    insta::assert_snapshot!(
        "capture",
        showing(
            &person,
            record("[Rules \"capture\"] [Clock \"5m+3s\"] i9-m9")
        )
        .keys("\n\t")
        .text()
    );
    insta::assert_snapshot!(
        "ending",
        showing(&person, record("j4-k5")).keys("xy").text()
    );
}

#[test]
fn the_mouse_moves_a_marble() {
    let person = Person::new("");
    let mut terminal = showing(&person, record(""));
    let text = terminal.text();
    let (row, line) = text
        .lines()
        .enumerate()
        .find(|(_, line)| line.starts_with(" 4"))
        .unwrap();
    let column = line.chars().position(|symbol| symbol == '●').unwrap() as u16;
    terminal.click(column, row as u16);
    terminal.click(column + 2, row as u16 - 1);
    assert!(terminal.text().contains("j4-k5"));
}

#[test]
fn the_computer_plays_on_under_the_help_screen() {
    let person = Person::new("");
    let mut terminal = showing(&person, seated(Game::new(Default::default()), "easy,human"));
    terminal.keys("?");
    crate::support::eventually(|| {
        terminal
            .text()
            .contains("How to play")
            .then(|| person.client.last_game().unwrap())?
    });
}

#[test]
fn hint_and_review() {
    let person = Person::new("");
    showing(
        &person,
        seated(game_at("classic", NEARLY_HOME), "human,human"),
    )
    .keys("h")
    .wait_for(&["shortest finish: home in 2 moves"]);
    let mut terminal = showing(
        &person,
        record(&format!(
            "[Start \"{NEARLY_HOME}\"] m13-n14 m5-l4 o13-m13 o5-n4"
        )),
    );
    terminal.keys("v").wait_for(&["Turning points"]);
    insta::assert_snapshot!(terminal.keys("n").text());
}

#[test]
fn plain_looks_use_no_colour_and_only_ascii() {
    let person = Person::new("");
    let mut terminal = Terminal::with_look(
        &person.client,
        Look {
            ascii: true,
            colour: false,
        },
    );
    terminal.app.open(record("[Rules \"players=6\"] j4-k5"));
    assert!(
        terminal
            .buffer()
            .content
            .iter()
            .all(|cell| cell.symbol().is_ascii()
                && cell.fg == Color::Reset
                && cell.bg == Color::Reset)
    );
    insta::assert_snapshot!(terminal.text());
    assert!(
        showing(&person, record(""))
            .buffer()
            .content
            .iter()
            .any(|cell| cell.symbol() == "▲" && cell.fg == Color::Indexed(39))
    );
}

#[test]
fn every_size_is_survived() {
    let person = Person::new("");
    let mut terminals = [
        Terminal::new(&person.client),
        showing(&person, record("j4-k5 resign:2")),
        showing(
            &person,
            seated(Game::new("capture,players=60".parse().unwrap()), "human"),
        ),
    ];
    terminals[0].keys("↓\n");
    terminals[1].keys("t");
    for size in [1, 2, 39, 40, 55, 56, 57, 80, 111, 200, 500]
        .into_iter()
        .flat_map(|width| [1, 22, 23, 24, 41, 60, 200].map(|height| (width, height)))
    {
        for terminal in &mut terminals {
            terminal.size = size;
            assert_eq!(
                terminal.text().contains("★ Starhop"),
                size.0 >= 40 && size.1 >= 23,
                "{size:?}"
            );
        }
    }
}
