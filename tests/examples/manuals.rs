//! Writes the three programs' man pages and shell completions under a `share` folder, for `cargo xtask dist`.

use std::fs::create_dir_all;
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

fn main() -> std::io::Result<()> {
    let share = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .ok_or_else(|| std::io::Error::other("give the share folder"))?,
    );
    for mut command in [
        starhop::Arguments::command(),
        starhop_desktop::Arguments::command(),
        starhop_server::Arguments::command(),
    ] {
        let name = command.get_name().to_owned();
        create_dir_all(share.join("man/man1"))?;
        clap_mangen::generate_to(command.clone(), share.join("man/man1"))?;
        for (shell, folder) in [
            (Shell::Bash, "bash-completion/completions"),
            (Shell::Zsh, "zsh/vendor-completions"),
            (Shell::Fish, "fish/vendor_completions.d"),
        ] {
            create_dir_all(share.join(folder))?;
            clap_complete::generate_to(shell, &mut command, &name, share.join(folder))?;
        }
    }
    Ok(())
}
