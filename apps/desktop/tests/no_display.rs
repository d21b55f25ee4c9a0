//! The desktop program where it cannot open a window.

#[test]
#[cfg(target_os = "linux")]
fn no_display_points_to_the_terminal_app() {
    let home = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_starhop-desktop"));
    let output = command
        .env_clear()
        .env("STARHOP_HOME", home.path())
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(
        message.contains("play in the terminal: run starhop"),
        "{message}"
    );
}
