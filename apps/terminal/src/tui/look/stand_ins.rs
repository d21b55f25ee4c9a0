//! What to draw in place of a symbol that the terminal lacks, or would make two columns wide.

pub(super) fn ascii(symbol: char) -> char {
    match symbol {
        '·' | '…' | '▁' | '▂' => '.',
        '─' | '−' | '▃' | '▄' => '-',
        '━' | '▅' | '▆' | '⇐' | '⇒' | '⇖' | '⇗' | '⇘' | '⇙' => '=',
        '▇' | '█' => '#',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' => '+',
        '◦' => ':',
        '‹' | '←' => '<',
        '›' | '→' | '▸' => '>',
        '↑' | '↖' | '↗' => '^',
        '↓' | '↙' | '↘' => 'v',
        '×' | '✓' => 'x',
        '★' => '*',
        '±' => '~',
        // A letter loses its accent.
        _ if symbol.is_ascii() => symbol,
        _ => '?',
    }
}

/// For each of our symbols whose width is ambiguous, a like one that is narrow everywhere.
pub(super) fn narrow(symbol: char) -> Option<char> {
    let stand_in = match symbol {
        '●' => '◉',
        '▲' => '▴',
        '■' => '▪',
        '◆' => '❖',
        '★' => '✶',
        '○' => '◌',
        '△' => '▵',
        '□' => '▫',
        '◇' => '◊',
        '☆' => '✩',
        '┼' => '✛',
        '·' => '∙',
        '…' => '⋯',
        '×' => '✕',
        '±' => '∓',
        '←' => '⇠',
        '↑' => '⇡',
        '→' => '⇢',
        '↓' => '⇣',
        '↖' => '⬉',
        '↗' => '⬈',
        '↘' => '⬊',
        '↙' => '⬋',
        '⇒' => '⇨',
        '─' => '╌',
        '━' => '╍',
        '│' => '╎',
        '╭' | '╮' | '╰' | '╯' => '+',
        '▁' | '▂' => '⣀',
        '▃' | '▄' => '⣤',
        '▅' | '▆' => '⣶',
        '▇' | '█' => '⣿',
        _ => return None,
    };
    Some(stand_in)
}
