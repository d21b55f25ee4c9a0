//! `starhop analyse`.

use std::io::Write;

use anyhow::{Result, bail};
use starhop_ai::coach::Analyst;
use starhop_study::analysis_info;
use starhop_words::say;

use crate::arguments::AnalyseOptions;
use crate::columns::right_aligned;

const LEAD_WIDTH: usize = 6;

pub(super) fn run(options: &AnalyseOptions, out: &mut impl Write) -> Result<()> {
    let record = options.source.record()?;
    let game = record.game();
    let Some(mover) = game.turn() else {
        bail!(say!("command-best-game-over"));
    };
    let mut analyst = Analyst::new(game, options.lines.into());
    let analysis = analyst.think(&options.effort.limits(), &mut |_| {});
    let info = analysis_info(game, &analysis, analyst.is_finished());
    if options.json {
        writeln!(out, "{}", serde_json::to_string(&info)?)?;
        return Ok(());
    }
    let name = record.distinct_name(mover);
    writeln!(
        out,
        "{}",
        say!(
            "command-analyse-heading",
            name = name,
            unit = &info.unit,
            depth = info.depth
        )
    )?;
    for line in &info.lines {
        writeln!(
            out,
            "{}  {}",
            right_aligned(&line.label, LEAD_WIDTH),
            line.moves.join(" ")
        )?;
    }
    Ok(())
}
