//! A position as a self-contained SVG picture.

use starhop_rules::{Hole, Piece, Position, Seat};

use crate::Record;
use crate::style::{NEUTRAL, seat_style, star_outline, target_corners};

/// Picture units between neighbouring holes.
const SPACING: f32 = 50.0;
const BOARD_HEIGHT: usize = 860;
const LEGEND_ROW: usize = 34;
const LEGEND_COLUMNS: usize = 3;

const DEFINITIONS: &str = r##"<radialGradient id="wood" cx=".42" cy=".36" r=".75"><stop stop-color="#f0d3a1"/><stop offset="1" stop-color="#cf9f62"/></radialGradient>
<linearGradient id="hole" x2="0" y2="1"><stop stop-color="#5d3d1e"/><stop offset="1" stop-color="#a87b45"/></linearGradient>
<radialGradient id="shade" cx=".38" cy=".3" r=".75"><stop stop-color="#fff" stop-opacity=".5"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".6" stop-opacity="0"/><stop offset="1" stop-opacity=".42"/></radialGradient>
<filter id="soft" x="-20%" y="-20%" width="140%" height="140%"><feGaussianBlur stdDeviation="9"/></filter>"##;

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn points(corners: impl IntoIterator<Item = (f32, f32)>, scale: f32) -> String {
    // Adding zero turns a rounded -0 into 0, so that the text is the same on every machine.
    let tidy = |value: f32| (value * scale * 10.0).round() / 10.0 + 0.0;
    corners
        .into_iter()
        .map(|(x, y)| format!("{},{}", tidy(x), tidy(y)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn marble(id: &str, colour: [u8; 3], mark: &str) -> String {
    let colour = hex(colour);
    format!(
        r##"<g id="{id}"><circle cx="1.5" cy="3.5" r="20" opacity=".3"/><circle r="20" fill="{colour}"/>{mark}<circle r="20" fill="url(#shade)"/><ellipse cx="-7" cy="-11" rx="5" ry="3" fill="#fff" opacity=".7" transform="rotate(-28 -7 -11)"/></g>"##
    )
}

fn seat_marble(seat: Seat) -> String {
    let style = seat_style(seat);
    let (shape, ink) = (
        points(style.mark.outline(), 8.0),
        if style.is_light { "#2b2118" } else { "#fff" },
    );
    marble(
        &format!("seat{seat}"),
        style.colour,
        &format!(r#"<polygon points="{shape}" fill="{ink}" opacity=".85"/>"#),
    )
}

fn placed(id: &str, hole: Hole) -> String {
    format!(
        r##"<use href="#{id}" transform="translate({})"/>"##,
        points([hole.point()], SPACING)
    )
}

fn board(position: &Position) -> Vec<String> {
    let star = points(star_outline(0.34), SPACING);
    let slab = |paint: &str, extra: &str| {
        format!(
            r#"<polygon points="{star}" fill="{paint}" stroke="{paint}" stroke-linejoin="round" {extra}/>"#
        )
    };
    let mut parts = vec![
        slab(
            "#3a2510",
            r#"stroke-width="50" opacity=".35" filter="url(#soft)" transform="translate(0 14)""#,
        ),
        slab("#8a5d2b", r#"stroke-width="50" transform="translate(0 7)""#),
        slab("#f7e3bd", r#"stroke-width="50""#),
        slab("url(#wood)", r#"stroke-width="45""#),
    ];
    let rules = position.rules();
    for seat in rules.seats().filter(|_| !rules.is_capture()) {
        let (course, colour) = (
            rules.course(seat),
            hex(seat_style(seat)
                .colour
                .map(|part| 70 + (u16::from(part) * 185 / 255) as u8)),
        );
        let corners = points(target_corners(course).map(Hole::point), SPACING);
        parts.push(format!(
            r#"<polygon points="{corners}" fill="{colour}" stroke="{colour}" stroke-width="48" stroke-linejoin="round" opacity=".62"/>"#
        ));
    }
    parts.extend(Hole::all().map(|hole| placed("pit", hole)));
    parts
}

fn legend(record: &Record, seat: Seat) -> String {
    let (game, columns) = (
        record.game(),
        record.game().rules().players().min(LEGEND_COLUMNS),
    );
    let x = (seat.index() % columns * 250) as i32 - columns as i32 * 125 + 20;
    let y = BOARD_HEIGHT / 2 + 16 + seat.index() / columns * LEGEND_ROW;
    let name: String = record
        .name(seat)
        .chars()
        .filter(|&c| c != '\u{FFFE}' && c != '\u{FFFF}')
        .take(18)
        .collect();
    let name = name
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let score = match game.place(seat) {
        _ if game.rules().is_capture() => format!("{} taken", game.position().bin(seat)),
        Some(place) => format!("place {place}"),
        None => format!("{} to go", game.position().distance_left(seat)),
    };
    let weight = if game.turn() == Some(seat) {
        "bold"
    } else {
        "normal"
    };
    format!(
        r##"<use href="#seat{seat}" transform="translate({x} {y}) scale(.55)"/><text x="{}" y="{}" font-weight="{weight}">{name} <tspan fill="#7a6a55" font-size="12" font-weight="normal">{score}</tspan></text>"##,
        x + 18,
        y + 5
    )
}

/// The game's current position, with its last move traced and the players named underneath.
pub fn svg_diagram(record: &Record) -> String {
    let (game, position) = (record.game(), record.game().position());
    let height = BOARD_HEIGHT + 16 + game.rules().players().div_ceil(LEGEND_COLUMNS) * LEGEND_ROW;
    let top = BOARD_HEIGHT / 2;
    let mut parts = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-400 -{top} 800 {height}" width="800" height="{height}" font-family="sans-serif" font-size="15" fill-rule="nonzero">"##
        ),
        format!("<defs>{DEFINITIONS}"),
        r##"<g id="pit"><circle cy="1.5" r="13" fill="#fff" opacity=".45"/><circle r="13" fill="url(#hole)"/></g>"##
            .into(),
        marble("neutral", NEUTRAL, ""),
    ];
    parts.extend(game.rules().seats().map(seat_marble));
    parts.push(format!(
        r##"</defs><rect x="-400" y="-{top}" width="800" height="{height}" fill="#f6f1e7"/>"##
    ));
    parts.extend(board(position));
    if let Some((entry, played)) = game
        .entries()
        .last()
        .and_then(|entry| Some((entry, entry.as_move()?)))
    {
        let (path, colour) = (
            played.path().iter().map(|hole| hole.point()),
            hex(seat_style(entry.turn).colour),
        );
        parts.push(format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round" opacity=".8"/>"#,
            points(path, SPACING)
        ));
    }
    parts.extend(Hole::all().filter_map(|hole| match position.piece(hole)? {
        Piece::Of(seat) => Some(placed(&format!("seat{seat}"), hole)),
        Piece::Neutral => Some(placed("neutral", hole)),
    }));
    parts.extend(game.rules().seats().map(|seat| legend(record, seat)));
    parts.join("\n") + "\n</svg>\n"
}
