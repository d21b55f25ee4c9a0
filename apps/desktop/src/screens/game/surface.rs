//! The live board: hit-testing, dragging, and what moves on it.

use eframe::egui::{
    CursorIcon, EventFilter, Id, LayerId, Order, PointerButton, Pos2, Rect, Response, Role, Sense,
    Ui, Vec2, WidgetInfo,
};
use starhop_client::{Flight, Intent, View};
use starhop_format::Drawing;
use starhop_format::style::seat_colour_name;
use starhop_protocol::study::StudyEdit;
use starhop_rules::{Hole, Piece};
use starhop_store::Settings;
use starhop_words::{Text, say, text};

use crate::board::{Board, MARBLE_RADIUS, chip};
use crate::double_click::repeatable;
use crate::theme::palette;

const SLIDE_SECONDS: f64 = 0.22;
/// How far through a hop the marble that it takes sets off for the bin.
const TAKEN_LEAVES_AT: f32 = 0.4;

pub(super) fn board_id() -> Id {
    Id::unique("board")
}

/// A marble that was let go, and slides back to its hole.
#[derive(Clone, Copy)]
struct Released {
    hole: Hole,
    at: Pos2,
    time: f64,
}

/// What the pointer is doing on the board.
#[derive(Default)]
struct Pointer {
    over: Option<Hole>,
    /// Where the marble that it drags is.
    carrying: Option<Pos2>,
}

pub(super) struct Surface {
    /// The keyboard's cursor, which appears with a cursor key and goes when the pointer moves.
    pub(super) cursor: Option<Hole>,
    /// In sixths, and not wrapped, so that the board always turns the short way.
    angle: i32,
    released: Option<Released>,
    /// Where the right button went down on a study.
    arrow_from: Option<Hole>,
}

impl Surface {
    pub(super) fn new(view: &View) -> Surface {
        Surface {
            cursor: None,
            angle: view.picture.turn as i32,
            released: None,
            arrow_from: None,
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        settings: &Settings,
        bins: &[Pos2],
        intents: &mut Vec<Intent>,
    ) {
        let area = ui.available_rect_before_wrap();
        let board = Board::new(
            ui,
            area,
            view.picture.rules,
            self.animated_angle(ui, view, settings),
        );
        self.take_focus(ui, area, view);
        if ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
            self.cursor = None;
        }
        let pointer = self.sense_holes(ui, &board, view, intents);
        let sliding = self.slide_back(ui, &board, view, settings);

        board.ground();
        if settings.coordinates {
            board.names();
        }
        self.paint_play(ui, &board, view, pointer.over, pointer.carrying.or(sliding));
        if let Some(flight) = &view.picture.flight {
            paint_taken(ui, &board, flight, bins);
            board.flying_marble(flight);
        }
        if view.study.is_some() {
            self.sense_drawing(ui, &board, intents);
        }
    }

    /// A drag with the right button draws an arrow, and a click a ring.
    fn sense_drawing(&mut self, ui: &Ui, board: &Board, intents: &mut Vec<Intent>) {
        let pointer = ui.input(|input| input.pointer.clone());
        let under = pointer.latest_pos().and_then(|at| board.hole_near(at));
        if pointer.secondary_pressed() {
            self.arrow_from = under;
        }
        if let Some((from, to)) = self.arrow_from.zip(under) {
            board.drawing(Drawing::between(from, to));
            if pointer.secondary_released() {
                let (from, to) = (from.to_string(), to.to_string());
                intents.push(StudyEdit::Draw { from, to }.into());
            }
        }
        if !pointer.secondary_down() {
            self.arrow_from = None;
        }
    }

    fn animated_angle(&mut self, ui: &Ui, view: &View, settings: &Settings) -> f32 {
        let difference = view.picture.turn as i32 - self.angle;
        let short_way = (difference + 3).rem_euclid(6) - 3;
        self.angle += short_way;
        let seconds = settings.animation.millis_a_hop() as f32 / 500.0;
        ui.ctx()
            .animate_value_with_time(board_id(), self.angle as f32, seconds)
    }

    /// Where a marble that was let go is now, until it is back in its hole.
    fn slide_back(
        &mut self,
        ui: &Ui,
        board: &Board,
        view: &View,
        settings: &Settings,
    ) -> Option<Pos2> {
        let released = self.released?;
        let share = (ui.input(|input| input.time) - released.time) / SLIDE_SECONDS;
        let is_animated = settings.animation.millis_a_hop() > 0;
        if share > 1.0 || !is_animated || !is_picked(view, released.hole) {
            self.released = None;
            return None;
        }
        ui.ctx().request_repaint();
        let home = board.at(released.hole);
        Some(released.at.lerp(home, share.sqrt() as f32))
    }

    /// The marbles and what marks them. `aloft` is where the picked marble is, if not in its hole.
    fn paint_play(
        &self,
        ui: &Ui,
        board: &Board,
        view: &View,
        pointed: Option<Hole>,
        aloft: Option<Pos2>,
    ) {
        let ink = palette(ui).ink;
        let tip = view.picture.chain.last().copied();
        let picked = tip.and_then(|hole| view.picture.piece(hole));
        let lifted = if aloft.is_some() { tip } else { None };
        board.contents(&view.picture, lifted);

        if let Some(piece) = picked {
            paint_choices(ui, board, view, piece, self.cursor.or(pointed));
        } else if let Some(hole) = pointed
            && view.movable.contains(hole)
        {
            board.ring(hole, MARBLE_RADIUS + 0.04, 0.05, ink.gamma_multiply(0.6));
        }
        if let Some(hole) = self.cursor {
            board.ring(hole, MARBLE_RADIUS + 0.1, 0.07, ink);
        }
        if let Some(piece) = picked
            && let Some(at) = aloft
        {
            board.marble(at, piece, 0.2);
        }
    }

    /// The board is one stop for Tab, and its name says what the cursor is on.
    fn take_focus(&self, ui: &Ui, area: Rect, view: &View) {
        let whole = ui.interact(area, board_id(), Sense::focusable_noninteractive());
        whole.widget_info(|| {
            let name = match self.cursor {
                Some(hole) => say!("desktop-board-at", hole = describe(view, hole)),
                None => say!("desktop-board"),
            };
            WidgetInfo::labeled(Role::Group, true, name)
        });
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board_id(), arrows));
    }

    fn sense_holes(
        &mut self,
        ui: &Ui,
        board: &Board,
        view: &View,
        intents: &mut Vec<Intent>,
    ) -> Pointer {
        let position = ui.input(|input| input.pointer.latest_pos());
        let mut pointer = Pointer::default();
        for hole in board.holes() {
            let response = sense_hole(ui, board, view, hole);
            let is_dropped =
                is_picked(view, hole) && response.drag_stopped_by(PointerButton::Primary);
            let is_dragged = is_picked(view, hole) && response.dragged_by(PointerButton::Primary);
            let is_destination = view.destination(hole).is_some();

            if response.clicked()
                || (response.drag_started_by(PointerButton::Primary) && is_destination)
            {
                intents.push(Intent::Click(hole));
            } else if response.drag_started_by(PointerButton::Primary) {
                intents.push(Intent::Lift(hole));
            } else if is_dropped && let Some(at) = position {
                self.let_go(ui, board, hole, at, intents);
            }

            if is_dragged || is_dropped {
                pointer.over = position.and_then(|at| board.hole_near(at));
                pointer.carrying = position;
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            } else if response.hovered() && pointer.carrying.is_none() {
                pointer.over = Some(hole);
                if is_destination || view.movable.contains(hole) {
                    ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
                }
            }
        }
        pointer
    }

    fn let_go(&mut self, ui: &Ui, board: &Board, hole: Hole, at: Pos2, intents: &mut Vec<Intent>) {
        let time = ui.input(|input| input.time);
        self.released = Some(Released { hole, at, time });
        if let Some(under) = board.hole_near(at)
            && under != hole
        {
            intents.push(Intent::Drop(under));
        }
    }
}

fn is_picked(view: &View, hole: Hole) -> bool {
    view.picture.chain.last() == Some(&hole)
}

fn sense_hole(ui: &Ui, board: &Board, view: &View, hole: Hole) -> Response {
    let response = ui.interact(
        board.cell(hole),
        board_id().with(hole),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, describe(view, hole)));
    repeatable(response)
}

/// A hole, for a screen reader.
fn describe(view: &View, hole: Hole) -> Text {
    let picture = &view.picture;
    let mut facts = vec![match picture.piece(hole) {
        Some(Piece::Of(seat)) if picture.rules.has_teams() => {
            let team = picture.rules.side(seat).label();
            text!(
                "desktop-hole-team-marble",
                colour = seat_colour_name(seat),
                team = team
            )
        }
        Some(Piece::Of(seat)) => {
            text!("app-hole-marble", colour = seat_colour_name(seat))
        }
        Some(Piece::Neutral) => text!("desktop-hole-marble"),
        None => text!("app-hole-empty"),
    }];
    if is_picked(view, hole) {
        facts.push(text!("desktop-hole-picked"));
    }
    if view.destination(hole).is_some() {
        facts.push(text!("desktop-hole-destination"));
    }
    if picture.captures.contains(&hole) {
        facts.push(text!("desktop-hole-to-be-taken"));
    }
    if picture.stragglers.contains(&hole) {
        facts.push(text!("desktop-hole-left-behind"));
    }
    if picture.goals.contains(hole) {
        facts.push(text!("app-hole-goal"));
    }
    text!(
        "desktop-hole",
        hole = hole.to_string(),
        facts = Text::list(facts)
    )
}

/// Where the picked marble can go, and the way to the destination that is pointed at.
fn paint_choices(ui: &Ui, board: &Board, view: &View, piece: Piece, pointed: Option<Hole>) {
    let ink = palette(ui).ink;
    let Some((&tip, behind)) = view.picture.chain.split_last() else {
        return;
    };
    for choice in &view.destinations {
        board.destination(choice.to, choice.can_stop, piece);
    }
    board.ring(tip, MARBLE_RADIUS + 0.08, 0.05, ink);
    if let Some(choice) = pointed.and_then(|hole| view.destination(hole)) {
        board.dotted_path(&choice.path[behind.len()..], ink);
        board.ghost(choice.to, piece);
        for &hole in &choice.captures {
            board.cross(hole);
        }
    }
}

/// The marble that a hop takes waits until it has been passed, and then flies to its taker's card.
fn paint_taken(ui: &Ui, board: &Board, flight: &Flight, bins: &[Pos2]) {
    let Some(hole) = flight.taking else { return };
    let flown = ((flight.progress - TAKEN_LEAVES_AT) / (1.0 - TAKEN_LEAVES_AT)).clamp(0.0, 1.0);
    let from = board.at(hole);
    let bin = bins.get(flight.seat.index()).copied().unwrap_or(from);
    let painter = if flown > 0.0 {
        let above_the_panels = LayerId::new(Order::Foreground, board_id());
        ui.ctx().layer_painter(above_the_panels)
    } else {
        board.painter.clone()
    };
    let radius = MARBLE_RADIUS * board.spacing * (1.0 - flown.powi(4));
    chip(&painter, from.lerp(bin, flown * flown), radius, None);
}
