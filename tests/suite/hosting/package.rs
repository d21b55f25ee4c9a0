//! The Debian package's scripts, run as dpkg runs them, with stand-ins for systemd's programs.

use std::fs;
use std::process::Command;

use crate::support::data;

/// They print to standard error, since the scripts throw the output away.
const STAND_INS: &str = r#"
    systemctl() { echo "$*" >&2; }
    invoke() { echo "$*" >&2; }
    rm() { echo "rm $*" >&2; }
"#;
const RELOAD: &str = "--system daemon-reload";

/// What a script asks of the system.
fn asked_by(script: &str, arguments: &[&str], has_systemd: bool) -> Vec<String> {
    let sign_of_systemd = if has_systemd { "/" } else { "/dev/null" };
    let source = fs::read_to_string(data("../packaging/debian").join(script)).unwrap();
    let source = source
        .replace("/run/systemd/system", sign_of_systemd)
        .replace("deb-systemd-invoke", "invoke");
    let output = Command::new("/bin/sh")
        .args(["-c", &format!("{STAND_INS}{source}"), script])
        .args(arguments)
        .env_clear()
        .env("PATH", "/dev/null")
        .output()
        .unwrap();
    assert!(output.status.success());
    let asked = String::from_utf8(output.stderr).unwrap();
    asked.lines().map(str::to_owned).collect()
}

#[test]
fn installing_starts_nothing() {
    assert_eq!(asked_by("postinst", &["configure", ""], true), [RELOAD]);
}

#[test]
fn upgrading_restarts_a_running_server_once() {
    assert!(asked_by("prerm", &["upgrade", "2"], true).is_empty());
    assert!(asked_by("postrm", &["upgrade", "2"], true).is_empty());
    let asked = asked_by("postinst", &["configure", "1"], true);
    assert_eq!(asked, [RELOAD, "try-restart starhop-server.service"]);
}

#[test]
fn removing_stops_the_server_and_purging_leaves_the_games() {
    let asked = asked_by("prerm", &["remove"], true);
    assert_eq!(asked, ["stop starhop-server.service"]);
    assert_eq!(asked_by("postrm", &["remove"], true), [RELOAD]);
    let link = "/etc/systemd/system/multi-user.target.wants/starhop-server.service";
    let asked = asked_by("postrm", &["purge"], true);
    assert_eq!(asked, [format!("rm -f {link}")]);
}

#[test]
fn without_systemd_nothing_is_asked_of_it() {
    assert!(asked_by("postinst", &["configure", "1"], false).is_empty());
    assert!(asked_by("prerm", &["remove"], false).is_empty());
    assert!(asked_by("postrm", &["remove"], false).is_empty());
}
