//! Writes the three programs' man pages and shell completions under a `share` folder, for `cargo xtask dist`.

use std::fs::create_dir_all;
use std::io;
use std::path::Path;

use clap::{Command, CommandFactory};
use clap_complete::Shell;

const COMPLETION_FOLDERS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions"),
    (Shell::Zsh, "zsh/vendor-completions"),
    (Shell::Fish, "fish/vendor_completions.d"),
];

fn write_manuals(mut command: Command, share: &Path) -> io::Result<()> {
    let pages = share.join("man/man1");
    create_dir_all(&pages)?;
    clap_mangen::generate_to(command.clone(), pages)?;
    let name = command.get_name().to_owned();
    for (shell, folder) in COMPLETION_FOLDERS {
        let folder = share.join(folder);
        create_dir_all(&folder)?;
        clap_complete::generate_to(shell, &mut command, &name, folder)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let Some(share) = std::env::args_os().nth(1) else {
        return Err(io::Error::other("give the share folder"));
    };
    let share = Path::new(&share);
    write_manuals(starhop::Arguments::command(), share)?;
    write_manuals(starhop_desktop::Arguments::command(), share)?;
    write_manuals(starhop_server::Arguments::command(), share)
}
