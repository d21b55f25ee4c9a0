//! A position as a self-contained SVG picture.

use starhop_rules::{Game, Hole, Piece, Position, Rules, Seat, Star};
use starhop_words::{Text, text};

use crate::style::{Emblem, NEUTRAL, outline_of, seat_style, target_corners};
use crate::{Drawing, Record};

/// Picture units between neighbouring holes.
const SPACING: f32 = 50.0;
/// The origin is the middle of the board, which reaches this far up and down.
const BOARD_REACH: usize = 430;
/// How far the wood reaches past the outer holes, in hole spacings.
const BOARD_MARGIN: f32 = 0.34;
/// Makes the small board as large as the full one.
const SMALL_BOARD_SCALE: f32 = 1.26;
const MARK_RADIUS: f32 = 8.0;
/// Points at a marble on the origin, from its left.
const ARROWHEAD: &str = "-18,0 -37,-9 -32,0 -37,9";

/// Of the arrows and rings that people draw.
const INK: &str = "#8e3fd6";

/// Between the board and the names under it.
const LEGEND_GAP: usize = 16;
const LEGEND_COLUMNS: usize = 3;
const LEGEND_COLUMN_WIDTH: i32 = 250;
const LEGEND_INDENT: i32 = 20;
const LEGEND_ROW_HEIGHT: usize = 34;
/// The most characters of a name that fit a column.
const LEGEND_NAME_LENGTH: usize = 18;

const DEFINITIONS: &str = r##"<radialGradient id="wood" cx=".42" cy=".36" r=".75"><stop stop-color="#f0d3a1"/><stop offset="1" stop-color="#cf9f62"/></radialGradient>
<linearGradient id="hole" x2="0" y2="1"><stop stop-color="#5d3d1e"/><stop offset="1" stop-color="#a87b45"/></linearGradient>
<radialGradient id="shade" cx=".38" cy=".3" r=".75"><stop stop-color="#fff" stop-opacity=".5"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".6" stop-opacity="0"/><stop offset="1" stop-opacity=".42"/></radialGradient>
<filter id="soft" x="-20%" y="-20%" width="140%" height="140%"><feGaussianBlur stdDeviation="9"/></filter>"##;

const PIT: &str = r##"<g id="pit"><circle cy="1.5" r="13" fill="#fff" opacity=".45"/><circle r="13" fill="url(#hole)"/></g>"##;

/// The game's current position, with its last move traced and the players named underneath.
///
/// ```
/// use starhop_format::{Record, svg_diagram};
///
/// let svg = svg_diagram(&Record::from_bytes(b"[Seat1 \"Ada\"] 1. m3-o5")?);
/// assert!(svg.starts_with("<svg") && svg.contains("Ada"));
/// # Ok::<(), starhop_format::ReadError>(())
/// ```
pub fn svg_diagram(record: &Record) -> String {
    let rules = record.game().rules();
    document(rules, [ground(rules), contents(record)].concat())
}

/// The same picture as two of one size: the empty board, and what changes on it from move to move.
#[doc(hidden)]
pub fn svg_layers(record: &Record) -> [String; 2] {
    let rules = record.game().rules();
    [
        document(rules, ground(rules)),
        document(rules, contents(record)),
    ]
}

fn height(rules: &Rules) -> usize {
    let legend_rows = rules.players().div_ceil(legend_columns(rules));
    2 * BOARD_REACH + LEGEND_GAP + legend_rows * LEGEND_ROW_HEIGHT
}

fn document(rules: &Rules, body: Vec<String>) -> String {
    let height = height(rules);
    let mut parts = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-400 -{BOARD_REACH} 800 {height}" width="800" height="{height}" font-family="sans-serif" font-size="15" fill-rule="nonzero">"##
        ),
        format!("<defs>{DEFINITIONS}"),
        PIT.to_owned(),
        marble("neutral", NEUTRAL, ""),
    ];
    parts.extend(rules.seats().map(|seat| seat_marble(rules, seat)));
    parts.push("</defs>".to_owned());
    parts.extend(body);
    parts.join("\n") + "\n</svg>\n"
}

fn ground(rules: &Rules) -> Vec<String> {
    let mut board = Vec::from(wood(rules.star()));
    if !rules.is_capture() {
        board.extend(rules.seats().map(|seat| target(rules, seat)));
    }
    board.extend(rules.star().holes().map(|hole| placed("pit", hole)));
    let height = height(rules);
    let page = format!(
        r##"<rect x="-400" y="-{BOARD_REACH}" width="800" height="{height}" fill="#f6f1e7"/>"##
    );
    [vec![page], scaled(rules.star(), board)].concat()
}

fn contents(record: &Record) -> Vec<String> {
    let game = record.game();
    let rules = game.rules();
    let mut board = Vec::from_iter(last_move_trace(game));
    board.extend(pieces(game.position()));
    board.extend(last_move_arrowhead(game));
    let drawings = record.note_after(game.entries().len()).drawings;
    board.extend(drawings.into_iter().map(drawn));
    let mut parts = scaled(rules.star(), board);
    let by_side = rules.sides().flat_map(|side| rules.seats_of(side));
    for (index, seat) in by_side.enumerate() {
        parts.push(legend(record, seat, index));
    }
    parts
}

fn scaled(star: Star, mut board: Vec<String>) -> Vec<String> {
    if star != Star::FULL {
        board.insert(0, format!(r#"<g transform="scale({SMALL_BOARD_SCALE})">"#));
        board.push("</g>".to_owned());
    }
    board
}

fn drawn(drawing: Drawing) -> String {
    let start = points([drawing.from.point()], SPACING);
    if drawing.is_ring() {
        return format!(
            r#"<circle transform="translate({start})" r="24" fill="none" stroke="{INK}" stroke-width="5"/>"#
        );
    }
    let (across, down) = offset(drawing.from, drawing.to);
    let degrees = to_tenths(down.atan2(across).to_degrees());
    let neck = to_tenths(across.hypot(down) * SPACING - 26.0);
    format!(
        r#"<path transform="translate({start}) rotate({degrees})" d="M0-4H{neck}v-9l22 13-22 13v-9H0z" fill="{INK}" opacity=".85"/>"#
    )
}

fn offset(from: Hole, to: Hole) -> (f32, f32) {
    let (from_x, from_y) = from.point();
    let (to_x, to_y) = to.point();
    (to_x - from_x, to_y - from_y)
}

/// Partners share a row.
fn legend_columns(rules: &Rules) -> usize {
    if rules.has_teams() {
        rules.side_size()
    } else {
        rules.players().min(LEGEND_COLUMNS)
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A colour mixed with white.
fn tint(colour: [u8; 3]) -> [u8; 3] {
    const DARKEST: u16 = 70;
    colour.map(|part| (DARKEST + u16::from(part) * (255 - DARKEST) / 255) as u8)
}

fn to_tenths(value: f32) -> f32 {
    // Adding zero turns a rounded -0 into 0, so that the text is the same on every machine.
    (value * 10.0).round() / 10.0 + 0.0
}

fn points(corners: impl IntoIterator<Item = (f32, f32)>, scale: f32) -> String {
    let pairs: Vec<String> = corners
        .into_iter()
        .map(|(x, y)| format!("{},{}", to_tenths(x * scale), to_tenths(y * scale)))
        .collect();
    pairs.join(" ")
}

fn escaped(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn marble(id: &str, colour: [u8; 3], mark: &str) -> String {
    let colour = hex(colour);
    format!(
        r##"<g id="{id}"><circle cx="1.5" cy="3.5" r="20" opacity=".3"/><circle r="20" fill="{colour}"/>{mark}<circle r="20" fill="url(#shade)"/><ellipse cx="-7" cy="-11" rx="5" ry="3" fill="#fff" opacity=".7" transform="rotate(-28 -7 -11)"/></g>"##
    )
}

fn seat_marble(rules: &Rules, seat: Seat) -> String {
    let style = seat_style(seat);
    let emblem = Emblem::of(rules, seat);
    let ink = if style.is_light { "#2b2118" } else { "#fff" };
    let paints = [
        format!(r#"fill="{ink}" opacity=".85""#),
        format!(r#"fill="{}""#, hex(style.colour)),
    ];
    let mut mark = String::new();
    for (size, paint) in emblem.layers().iter().zip(paints.iter().cycle()) {
        let shape = points(emblem.mark().outline(), size * MARK_RADIUS);
        mark += &format!(r#"<polygon points="{shape}" {paint}/>"#);
    }
    marble(&format!("seat{seat}"), style.colour, &mark)
}

/// A copy, at a hole, of the shape defined as `id`.
fn placed(id: &str, hole: Hole) -> String {
    let point = points([hole.point()], SPACING);
    format!(r##"<use href="#{id}" transform="translate({point})"/>"##)
}

/// The star in four layers: its shadow, side, bevel and face.
fn wood(star: Star) -> [String; 4] {
    let star = points(outline_of(star, BOARD_MARGIN), SPACING);
    let layers = [
        (
            "#3a2510",
            r#"stroke-width="50" opacity=".35" filter="url(#soft)" transform="translate(0 14)""#,
        ),
        ("#8a5d2b", r#"stroke-width="50" transform="translate(0 7)""#),
        ("#f7e3bd", r#"stroke-width="50""#),
        ("url(#wood)", r#"stroke-width="45""#),
    ];
    layers.map(|(paint, attributes)| {
        format!(
            r#"<polygon points="{star}" fill="{paint}" stroke="{paint}" stroke-linejoin="round" {attributes}/>"#
        )
    })
}

fn target(rules: &Rules, seat: Seat) -> String {
    let colour = hex(tint(seat_style(seat).colour));
    let corners = points(target_corners(rules.course(seat)).map(Hole::point), SPACING);
    format!(
        r#"<polygon points="{corners}" fill="{colour}" stroke="{colour}" stroke-width="48" stroke-linejoin="round" opacity=".62"/>"#
    )
}

fn last_move_trace(game: &Game) -> Option<String> {
    let entry = game.entries().last()?;
    let holes = entry.as_move()?.path();
    let path = points(holes.iter().map(|hole| hole.point()), SPACING);
    let colour = hex(seat_style(entry.turn).colour);
    Some(format!(
        r#"<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round" opacity=".8"/>"#
    ))
}

/// It lies above the marbles, since a hop passes under one and ends at another.
fn last_move_arrowhead(game: &Game) -> Option<String> {
    let entry = game.entries().last()?;
    let &[.., from, to] = entry.as_move()?.path() else {
        return None;
    };
    let (across, down) = offset(from, to);
    let degrees = to_tenths(down.atan2(across).to_degrees());
    let end = points([to.point()], SPACING);
    let colour = hex(seat_style(entry.turn).colour);
    Some(format!(
        r##"<polygon points="{ARROWHEAD}" transform="translate({end}) rotate({degrees})" fill="{colour}" stroke="#fff" stroke-width="1.5" stroke-linejoin="round"/>"##
    ))
}

fn pieces(position: &Position) -> Vec<String> {
    let mut pieces = Vec::new();
    for hole in Hole::all() {
        match position.piece(hole) {
            Some(Piece::Of(seat)) => pieces.push(placed(&format!("seat{seat}"), hole)),
            Some(Piece::Neutral) => pieces.push(placed("neutral", hole)),
            None => {}
        }
    }
    pieces
}

/// A seat's marble, name and score, as the legend's entry with this index.
fn legend(record: &Record, seat: Seat, index: usize) -> String {
    let game = record.game();
    let columns = legend_columns(game.rules());
    let column = (index % columns) as i32;
    let row = index / columns;
    let left = -(columns as i32) * LEGEND_COLUMN_WIDTH / 2;
    let x = left + column * LEGEND_COLUMN_WIDTH + LEGEND_INDENT;
    let y = BOARD_REACH + LEGEND_GAP + row * LEGEND_ROW_HEIGHT;

    let name = escaped(&legend_name(record, seat));
    let score = escaped(&score(record, seat).to_string());
    let is_to_move = game.turn() == Some(seat);
    let weight = if is_to_move { "bold" } else { "normal" };
    format!(
        r##"<use href="#seat{seat}" transform="translate({x} {y}) scale(.55)"/><text x="{}" y="{}" font-weight="{weight}">{name} <tspan fill="#7a6a55" font-size="12" font-weight="normal">{score}</tspan></text>"##,
        x + 18,
        y + 5
    )
}

fn legend_name(record: &Record, seat: Seat) -> String {
    const NOT_ALLOWED_IN_XML: [char; 2] = ['\u{FFFE}', '\u{FFFF}'];
    let name = record.distinct_name(seat).to_string();
    name.chars()
        .filter(|character| !NOT_ALLOWED_IN_XML.contains(character))
        .take(LEGEND_NAME_LENGTH)
        .collect()
}

fn score(record: &Record, seat: Seat) -> Text {
    let game = record.game();
    let position = game.position();
    if game.rules().is_capture() {
        text!("card-taken", count = position.bin(seat))
    } else if let Some(place) = game.place(seat)
        && !record.is_called_off()
    {
        text!("picture-place", place = place)
    } else {
        text!("card-to-go", distance = position.distance_left(seat))
    }
}
