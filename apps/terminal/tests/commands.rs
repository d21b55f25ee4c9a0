//! The command line, run as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A Capture position with millions of moves.
const MILLIONS: &str = "./../.../..../.....o.o...../...oooooo.../...o.o.o.../.oooooooo./.o.ooo.o./.oooooooo./...o.o.o.../...oooooo.../.....o.o...../..../.../../. 1 9,8";

/// A folder that is both the working directory and the data folder.
struct Home(TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn spawn<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Child {
        Command::new(env!("CARGO_BIN_EXE_starhop"))
            .env("STARHOP_LANG", "en")
            .args(arguments)
            .current_dir(self.0.path())
            .env("STARHOP_HOME", self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    /// Standard output if the command succeeds, and standard error if it fails.
    ///
    /// The arguments are split at their spaces.
    fn run(&self, arguments: &str, input: &[u8]) -> Result<String, String> {
        let mut child = self.spawn(arguments.split_whitespace());
        child.stdin.take().unwrap().write_all(input).unwrap();
        let output = child.wait_with_output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(!errors.contains("panicked"), "{errors}");
        if !output.status.success() {
            return Err(errors);
        }
        Ok(String::from_utf8(output.stdout).unwrap())
    }

    /// Runs a script in which `starhop` is the program under test.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> std::process::Output {
        Command::new("sh")
            .env("STARHOP_LANG", "en")
            .arg("-ec")
            .arg(format!("starhop() {{ \"$STARHOP\" \"$@\"; }}; {script}"))
            .current_dir(self.0.path())
            .env("STARHOP", env!("CARGO_BIN_EXE_starhop"))
            .env("STARHOP_HOME", self.0.path())
            .output()
            .unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }
}

#[test]
fn show_reads_standard_input() {
    let printed = Home::new().run("show - --json", b"m3-o5 resign:2").unwrap();
    let shown: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(shown["moves"], json!(["m3-o5", "resign:2"]));
    assert_eq!(shown["ended"], json!("resign"));
    assert_eq!(shown["places"], json!([1, 2]));
}

#[test]
fn help_is_in_words() {
    let home = Home::new();
    let help = home.run("--help", b"").unwrap();
    let first_lines = "Chinese Checkers. With no command, opens the game in this terminal\n\nUsage";
    assert!(help.starts_with(first_lines), "{help}");
    let help = home.run("moves --help", b"").unwrap();
    assert!(
        help.starts_with("Print the legal moves, one a line\n"),
        "{help}"
    );
}

#[test]
fn errors_name_their_cause() {
    let home = Home::new();
    fs::write(home.file("bad.hop"), "\n1. j4-l6").unwrap();
    for (arguments, cause) in [
        (
            "show bad.hop",
            "bad.hop: line 2: move 1 (j4-l6): there is no piece at k5 to hop over",
        ),
        (
            "moves --rules capture,hops=long",
            "capture does not take hops",
        ),
        (
            "moves --rules classic,corners=shut",
            "it takes open or pass or closed",
        ),
        (
            "match --players easy,easy --rules classic,players=3",
            "--players lists 2",
        ),
        ("solve", "is in its target"),
        ("delete 7", "there is no saved game 7"),
        ("", "needs a terminal"),
    ] {
        let message = home.run(arguments, b"").unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_game_goes_into_the_library_and_out_again() {
    let home = Home::new();
    let record = b"[Seat1 \"Ada\x1b[2J\"] [Club \"Stars\"] j4-k5 {hello}";
    assert_eq!(home.run("import -", record).unwrap(), "1\n");

    let listed = home.run("games ada", b"").unwrap();
    assert!(listed.contains("Ada [2J v Blue"), "{listed}");

    let exported = home.run("export 1 -", b"").unwrap();
    assert!(exported.contains("[Club \"Stars\"]"), "{exported}");
    assert!(exported.contains("j4-k5 {hello}"), "{exported}");

    home.run("delete 1", b"").unwrap();
    assert_eq!(home.run("games", b"").unwrap(), "");
}

#[test]
fn a_match_rotates_seats_and_repeats_from_its_seed() {
    let home = Home::new();
    let arguments = "match --players easy,hard --games 2 --seed 4 --json";
    let printed = home.run(arguments, b"").unwrap();
    let report: Value = serde_json::from_str(&printed).unwrap();
    let second_game = &report["games"][1];
    assert_eq!(second_game["players"], json!(["hard", "easy"]));
    assert_eq!(second_game["ended"], json!("goal"));
    assert_eq!(home.run(arguments, b"").unwrap(), printed);
}

#[test]
fn a_match_between_teams_counts_sides() {
    let arguments = "match --rules board=small,teams=opposite --players easy,hard --games 4";
    let printed = Home::new().run(arguments, b"").unwrap();
    assert!(
        printed.starts_with("classic,players=4,teams=opposite"),
        "{printed}"
    );
    let hard = printed.lines().last().unwrap();
    assert!(
        hard.starts_with("hard") && hard.contains("(100.0%)"),
        "{printed}"
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = Home::new();
    let mut child = home.spawn(["moves", "--rules", "capture", "--position", MILLIONS]);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().is_some());
    drop(lines);
    assert!(child.wait().unwrap().success());
}

#[test]
fn review_writes_its_words_into_a_copy() {
    let home = Home::new();
    let record = b"m3-o5 m15-o13 o5-m3 o15-m13";
    let printed = home.run("review - -o copy.hop", record).unwrap();
    assert!(printed.contains("Red played o5-m3"), "{printed}");
    let copy = home.read("copy.hop");
    assert!(copy.contains("o5-m3 {"), "{copy}");
}

#[test]
fn the_engine_survives_malformed_lines_and_stops_when_told() {
    let mut input = Vec::new();
    input.extend(b"ccp\nposition cells 01 player 9\ngo nodes 5\n");
    input.extend(b"\xff\xfe\nsetoption name Hash value -1\n");
    input.extend([b'x'; 70_000]);
    input.extend(b"\nposition startpos\ngo depth 3\ngo infinite\nstop\n");
    let output = Home::new().run("engine", &input).unwrap();
    assert!(output.contains("ccpok"), "{output}");
    assert!(output.contains("info string hash takes 1 to"), "{output}");

    let answers: Vec<&str> = output
        .lines()
        .filter_map(|line| line.strip_prefix("bestmove "))
        .collect();
    assert_eq!(answers.len(), 3);
    assert_eq!(answers[0], "0000");
    for answer in &answers[1..] {
        // The first player's marbles start in cells 0 to 9.
        let (from, _) = answer.split_once('-').unwrap();
        assert!(from.parse::<u8>().unwrap() < 10, "{answer}");
    }
}

#[test]
fn the_engine_does_not_answer_an_overlong_position_from_the_one_before() {
    let moves = "6-15 114-105 15-6 105-114 ".repeat(3_000);
    let input = format!("position startpos\nposition startpos moves {moves}\ngo nodes 5\n");
    let output = Home::new().run("engine", input.as_bytes()).unwrap();
    assert_eq!(
        output,
        "info string the position's line is too long\nbestmove 0000\n"
    );
}

#[test]
fn the_engine_plays_at_any_table_from_a_list_of_moves() {
    let input = "setoption name Rules value players=3\n\
                 position startpos moves 6-15\ngo wtime 100 btime 100\n\
                 position startpos moves 6-15 7-16\ngo nodes 5\n\
                 position startpos moves 6-121\ngo nodes 5\n\
                 setoption name Rules value capture\nposition startpos\ngo nodes 5\n";
    let output = Home::new().run("engine", input.as_bytes()).unwrap();
    assert!(output.contains("info string move 2: "), "{output}");
    assert!(output.contains("info string a move is 0000"), "{output}");

    let answers = output
        .lines()
        .filter_map(|line| line.strip_prefix("bestmove "));
    let is_move: Vec<bool> = answers.map(|answer| answer != "0000").collect();
    assert_eq!(is_move, [true, false, false, true]);
}

#[cfg(unix)]
#[test]
fn what_the_shell_has_opened_is_written_to_and_not_replaced() {
    let home = Home::new();
    let picture = home.run("render -o -", b"").unwrap();
    for script in [
        "{ echo before; starhop render -o /dev/stdout; echo after; } > log",
        "{ echo before; starhop render -o /dev/stdout | cat; echo after; } > log",
        "echo before > log; { starhop render -o /dev/fd/3; echo after >&3; } 3>> log",
        "mkfifo pipe; { echo before; cat pipe; echo after; } > log & starhop render -o pipe; wait",
    ] {
        assert!(home.shell(script).status.success(), "{script}");
        assert_eq!(
            home.read("log"),
            format!("before\n{picture}after\n"),
            "{script}"
        );
    }
}

#[test]
fn an_empty_file_is_said_to_be_empty() {
    let home = Home::new();
    let utf16_line_break = b"\xff\xfe\r\0\n\0";
    for bytes in [&b""[..], b" \r\n\t", b"\xef\xbb\xbf", utf16_line_break] {
        fs::write(home.file("none.hop"), bytes).unwrap();
        for command in [
            "import",
            "play",
            "show",
            "moves",
            "perft 1",
            "best",
            "solve",
            "review",
            "render -o -",
        ] {
            let message = home.run(&format!("{command} none.hop"), b"").unwrap_err();
            assert!(
                message.contains("none.hop: it is empty"),
                "{command}: {message}"
            );
        }
        let message = home.run("import -", bytes).unwrap_err();
        assert!(message.contains("standard input: it is empty"), "{message}");
    }
    assert_eq!(home.run("games", b"").unwrap(), "");
}

#[test]
fn empty_standard_input_is_the_start_to_analyse() {
    let home = Home::new();
    for command in ["show", "moves", "perft 2", "best --nodes 50", "render -o -"] {
        let of_the_start = home.run(command, b"").unwrap();
        assert_eq!(
            home.run(&format!("{command} -"), b"").unwrap(),
            of_the_start
        );
    }
}

#[cfg(unix)]
#[test]
fn a_picture_never_replaces_a_record() {
    let home = Home::new();
    let records = [
        ("game.hop", "1. j4-k5"),
        ("other.txt", "1. m3-o5"),
        ("slip.hop", "1. j4-k55"),
        ("newer.txt", "[Starhop \"3\"]"),
    ];
    for (name, text) in records {
        fs::write(home.file(name), text).unwrap();
    }
    home.shell("mkdir sub; ln -s game.hop soft.svg; ln game.hop hard.svg");
    for script in [
        "starhop render game.hop -o game.hop",
        "starhop render game.hop -o \"$PWD/sub/../game.hop\"",
        "starhop render game.hop -o soft.svg",
        "starhop render soft.svg -o game.hop",
        "starhop render game.hop -o hard.svg",
        "starhop render - -o game.hop < game.hop",
        "cat game.hop | starhop render - -o game.hop",
        "starhop render game.hop -o other.txt",
        "starhop render game.hop -o slip.hop",
        "starhop render -o newer.txt",
    ] {
        let output = home.shell(script);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{script}");
        assert!(
            message.contains("holds a game's record"),
            "{script}: {message}"
        );
    }
    for (name, text) in records {
        assert_eq!(home.read(name), text);
    }
}

#[test]
fn a_script_may_write_its_own_output_again() {
    let home = Home::new();
    fs::write(home.file("made-by-mktemp"), "").unwrap();
    for (id, moves) in [(1, "j4-k5"), (2, "m3-o5")] {
        let moves = moves.as_bytes();
        let picture = home.run("render - -o -", moves).unwrap();
        for name in ["out.svg", "out", "out.hop", "made-by-mktemp"] {
            home.run(&format!("render - -o {name}"), moves).unwrap();
            assert_eq!(home.read(name), picture);
        }
        home.run("import -", moves).unwrap();
        home.run(&format!("export {id} exported"), b"").unwrap();
        home.run("review - -o reviewed", moves).unwrap();
        home.run("review reviewed -o reviewed", b"").unwrap();
        for name in ["exported", "reviewed"] {
            assert_eq!(
                home.run(&format!("render {name} -o -"), b"").unwrap(),
                picture
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn importing_says_what_it_did_not_do() {
    let home = Home::new();
    fs::write(
        home.file("old.hop"),
        "[Date \"2020-03-04\"] [Clock \"5m\"] j4-k5",
    )
    .unwrap();
    assert_eq!(home.run("import old.hop", b"").unwrap(), "1\n");
    for script in [
        "starhop import old.hop",
        "starhop export 1 - | starhop import -",
    ] {
        let again = home.shell(script);
        assert!(again.status.success());
        assert_eq!(again.stdout, b"1\n");
        assert!(
            String::from_utf8(again.stderr)
                .unwrap()
                .contains("already saved")
        );
    }
    for zone in ["WEST+11", "EAST-14"] {
        let listed = home
            .shell(&format!("export TZ={zone}; starhop games"))
            .stdout;
        let listed = String::from_utf8(listed).unwrap();
        assert!(listed.starts_with("1     2020-03-04 00:00  "), "{listed}");
        assert_eq!(listed.lines().count(), 1);
    }
    let odd = home.shell(r#"echo '[Date "03/04/2020"]' | starhop import -"#);
    assert!(
        String::from_utf8(odd.stderr)
            .unwrap()
            .contains("listed under today")
    );
}

#[test]
fn a_game_that_was_stopped_is_no_agreed_draw() {
    let home = Home::new();
    let cancelled = b"[Termination \"cancelled\"] draw";
    let capped = b"[Termination \"limit\"] j4-k5 draw";
    home.run("import -", cancelled).unwrap();
    home.run("import -", capped).unwrap();
    let listed = home.run("games", b"").unwrap();
    assert!(
        listed.contains(" called off ") && listed.contains(" limit "),
        "{listed}"
    );

    let shown = home.run("show -", cancelled).unwrap();
    assert!(
        shown.contains("called off") && !shown.contains("place"),
        "{shown}"
    );
    assert!(
        home.run("render - -o -", cancelled)
            .unwrap()
            .contains("to go")
    );
    assert!(
        home.run("show - --json", cancelled)
            .unwrap()
            .contains(r#""places":[1,1]"#)
    );
    assert!(
        home.run("show - --json", capped)
            .unwrap()
            .contains(r#""ended":"limit""#)
    );
}

#[test]
fn players_of_one_name_are_told_apart() {
    let guests = b"[Seat1 \"Guest\"] [Seat2 \"Guest\"] j4-k5";
    let home = Home::new();
    let shown = home.run("show -", guests).unwrap();
    assert!(shown.ends_with("Guest (Blue) to move\n"), "{shown}");
    assert!(
        home.run("render - -o -", guests)
            .unwrap()
            .contains("Guest (Red)")
    );
}

#[test]
fn a_level_is_a_name_or_a_number() {
    let home = Home::new();
    assert_eq!(
        home.run("best --level 4", b""),
        home.run("best --level easy", b"")
    );
    assert!(
        home.run("best --level 21", b"")
            .unwrap_err()
            .contains("1 to 20")
    );
    let played = home
        .run("match --players 7,hard --games 1 --json", b"")
        .unwrap();
    let game = &serde_json::from_str::<Value>(&played).unwrap()["games"][0];
    assert_eq!(game["players"], json!(["medium", "hard"]));
    assert_eq!(game["levels"], json!([7, 9]));
    let engine = home
        .run(
            "engine",
            b"setoption name Level value 2\ngo nodes 9\nisready\n",
        )
        .unwrap();
    assert!(engine.contains("bestmove"), "{engine}");
}

#[test]
fn stats_follow_the_library() {
    let home = Home::new();
    let stats = |flags: &str| {
        let printed = home.run(&format!("stats --json {flags}"), b"").unwrap();
        serde_json::from_str::<Value>(&printed).unwrap()
    };
    assert_eq!(stats("")["results"]["games"], 0);
    home.run("import -", br#"[Player2 "7"] [Rated "yes"] j4-k5 resign:2"#)
        .unwrap();
    home.run(
        "import -",
        br#"[Seat1 "Ben"] [Player2 "easy"] j4-k5 resign:1"#,
    )
    .unwrap();
    assert_eq!(stats("")["highest_level_beaten"]["level"], 7);
    assert_eq!(stats("--player ben")["results"]["lost"], 1);
    assert!(
        home.run("stats", b"")
            .unwrap()
            .contains("1 rated game, provisional")
    );
    assert!(
        home.run("stats --player Cy", b"")
            .unwrap_err()
            .contains("You and Ben")
    );

    let lost = home.run("games --result lost", b"").unwrap();
    assert!(
        lost.starts_with("2 ") && lost.ends_with("Computer won\n"),
        "{lost}"
    );
    assert!(
        home.run("games --result best", b"")
            .unwrap_err()
            .contains("won, drawn")
    );

    home.run("delete 1", b"").unwrap();
    assert_eq!(stats("")["name"], "Ben");
}

#[test]
fn a_file_of_several_games_is_imported_whole_and_otherwise_chosen_from() {
    let home = Home::new();
    let games = b"j4-k5! (m3-o5) 1-0\n[Rules \"super\"]\nm3-o5 *";
    assert_eq!(home.run("import -", games).unwrap(), "1\n2\n");
    let exported = home.run("export 1 -", b"").unwrap();
    assert!(exported.ends_with("1. j4-k5! (1. m3-o5) resign:2\n"));
    for arguments in ["show -", "review - --game 3"] {
        assert!(
            home.run(arguments, games)
                .unwrap_err()
                .contains("holds 2 games")
        );
    }
    let shown: Value =
        serde_json::from_str(&home.run("show - --game 1 --json", games).unwrap()).unwrap();
    assert_eq!(shown["moves"], json!(["j4-k5", "resign:2"]));
}

#[test]
fn analyse_repeats_itself_within_nodes_and_copes_with_millions_of_moves() {
    let home = Home::new();
    let analyse = || {
        home.run("analyse - --lines 4 --nodes 9000 --json", b"m3-o5")
            .unwrap()
    };
    assert_eq!(analyse(), analyse());
    let found: Value = serde_json::from_str(&analyse()).unwrap();
    assert!(found["lines"][3]["lead"].is_number() && found["lines"][3]["moves"][1].is_string());
    let crowded = format!("[Rules \"capture\"] [Start \"{MILLIONS}\"]");
    let printed = home.run("analyse - --nodes 1", crowded.as_bytes()).unwrap();
    assert_eq!(printed.lines().count(), 4);
}

#[test]
fn render_goes_by_the_files_name() {
    let home = Home::new();
    for (name, start) in [
        ("a.PNG", &b"\x89PNG"[..]),
        ("a.gif", b"GIF89a"),
        ("a", b"<svg"),
    ] {
        home.run(&format!("render - -o {name}"), b"m3-o5").unwrap();
        assert!(
            fs::read(home.file(name)).unwrap().starts_with(start),
            "{name}"
        );
    }
}
