//! The real program, in terminals of several kinds.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::support::{Person, eventually, program};

const PLAY: [&str; 3] = ["play", "--players", "human,human"];
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";

/// A program in a terminal of 80 by 24. It is killed when this is dropped.
struct Window {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Arc<Mutex<Vec<u8>>>,
    _person: Person,
}

impl Window {
    fn open(mut command: CommandBuilder, variables: &[(&str, &str)]) -> Window {
        let person = Person::new("");
        command.env_clear();
        command.env("STARHOP_HOME", person.folder.path());
        command.env("TERM", "xterm-256color");
        command.env("LANG", "en_GB.UTF-8");
        for (name, value) in variables {
            command.env(name, value);
        }
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = terminal.slave.spawn_command(command).unwrap();
        let output = Arc::new(Mutex::new(Vec::new()));
        let gathered = output.clone();
        let mut reader = terminal.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4_096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                gathered.lock().unwrap().extend(&bytes[..length]);
            }
        });
        Window {
            child,
            keys: terminal.master.take_writer().unwrap(),
            output,
            _person: person,
        }
    }

    /// A game for two people, with no shell around it.
    fn game(variables: &[(&str, &str)]) -> Window {
        let mut command = CommandBuilder::new(program("starhop"));
        command.args(PLAY);
        Window::open(command, variables)
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    /// Returns the screen, once it shows the words.
    #[track_caller]
    fn wait_for(&self, words: &str) -> vt100::Screen {
        eventually(|| {
            let screen = screen_after(&self.output());
            screen.contents().contains(words).then_some(screen)
        })
    }

    /// Returns all that was sent, once the first frame is whole.
    #[track_caller]
    fn first_frame(&self) -> String {
        self.wait_for("save as");
        self.output()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn screen_after(output: &str) -> vt100::Screen {
    let mut parser = vt100::Parser::new(24, 80, 0);
    parser.process(output.as_bytes());
    parser.screen().clone()
}

#[test]
fn control_z_gives_the_shell_its_terminal_and_fg_brings_the_game_back() {
    let mut shell = CommandBuilder::new("/bin/sh");
    shell.arg("-i");
    let starhop = program("starhop");
    let variables = [("PS1", "ready> "), ("GAME", starhop.to_str().unwrap())];
    let mut window = Window::open(shell, &variables);
    window.wait_for("ready>");
    window.press(&format!("\"$GAME\" {}\r", PLAY.join(" ")));
    window.first_frame();

    window.press("/j4\x1a");
    let screen = window.wait_for("Stopped");
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    window.press("echo $((6 * 7))th\r");
    window.wait_for("42th");

    window.press("fg\r");
    assert!(window.wait_for("Move: j4").alternate_screen());
    window.press("-k5\r");
    window.wait_for("Blue to move");
    window.press("\x03");
    window.wait_for("42th");
}

#[test]
fn control_z_with_no_shell_to_return_to_does_not_hang() {
    let mut window = Window::game(&[]);
    window.first_frame();
    window.press("\x1a/j4-k5\r");
    assert!(window.wait_for("Blue to move").alternate_screen());
}

#[test]
fn control_l_mends_a_spoiled_screen() {
    let mut window = Window::game(&[]);
    let whole = screen_after(&window.first_frame()).contents();
    let stray_text = b"\x1b[2J\x1b[9;60HMessage from root";
    window.output.lock().unwrap().extend(stray_text);
    window.wait_for("Message from root");
    window.press("\x0c");
    window.wait_for(&whole);
}

#[test]
fn the_board_does_not_shear_where_marks_turn_out_wide() {
    let output = Window::game(&[]).first_frame();
    let narrow = screen_after(&output);
    // The emulator has no such setting, so it is given a character that is wide everywhere.
    let wide = screen_after(&output.replace(['●', '▲', '·'], "跳"));
    let mut holes = 0;
    for row in 1..=17 {
        for column in 0..55 {
            if matches!(
                narrow.cell(row, column).unwrap().contents(),
                "●" | "▲" | "·"
            ) {
                assert_eq!(wide.cell(row, column).unwrap().contents(), "跳");
                holes += 1;
            }
        }
    }
    assert_eq!(holes, 121);
}

#[test]
fn the_terminals_own_word_on_widths_comes_before_the_locale() {
    for (locale, column, marble) in [
        ("en_GB.UTF-8", 3, "[◉]"),
        ("ja_JP.UTF-8", 2, "[●]"),
        ("", 4, "[1]"),
    ] {
        // The shell holds the game back until the reply is waiting, so that it cannot come late.
        let mut shell = CommandBuilder::new("/bin/sh");
        shell.args([
            "-c",
            "/bin/stty raw -echo; echo ready; /bin/dd bs=1 count=1; exec \"$@\"",
        ]);
        shell.arg("sh");
        shell.arg(program("starhop"));
        shell.args(PLAY);
        let mut window = Window::open(shell, &[("LANG", locale)]);
        window.wait_for("ready");
        window.press(&format!("!\x1b[1;{column}R"));
        window.wait_for(marble);
        assert!(window.output().contains(WHERE_IS_THE_CURSOR));
    }
    Window::game(&[("LANG", "zh_CN.UTF-8")]).wait_for("[◉]");
}

#[test]
fn plainer_terminals_are_sent_only_what_they_understand() {
    let numbered_colour = "\x1b[38;5;";
    let red = "\x1b[31m";
    for (variable, is_ascii, has_numbered_colours, has_red) in [
        (("TERM", "xterm"), false, true, false),
        (("TERM", "xterm-16color"), false, false, true),
        (("TERM", "linux"), true, false, true),
        (("TERM", "vt100"), true, false, false),
        (("NO_COLOR", "1"), false, false, false),
        (("LC_ALL", "C"), true, true, false),
        (("LANG", "zh_CN.GBK"), true, true, false),
    ] {
        let output = Window::game(&[variable]).first_frame();
        let (_, frame) = output
            .rsplit_once(WHERE_IS_THE_CURSOR)
            .unwrap_or(("", &output));
        assert_eq!(frame.is_ascii(), is_ascii, "{variable:?}");
        assert_eq!(
            frame.contains(numbered_colour),
            has_numbered_colours,
            "{variable:?}"
        );
        assert_eq!(frame.contains(red), has_red, "{variable:?}");
    }
}

#[test]
fn a_dumb_terminal_is_told_why_it_will_not_do() {
    let mut window = Window::game(&[("TERM", "dumb")]);
    window.wait_for("a terminal that can move its cursor");
    assert!(!window.child.wait().unwrap().success());
    assert!(!window.output().contains('\x1b'));
}
