//! The live board: hit-testing, dragging, and what moves on it.

use eframe::egui::{
    CursorIcon, EventFilter, Id, LayerId, Order, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo,
    vec2,
};
use starhop_client::{Flight, Intent, View};
use starhop_format::style::seat_style;
use starhop_rules::{Hole, Piece};
use starhop_store::Settings;

use super::Intents;
use crate::board::{Board, MARBLE_RADIUS, arc_point, chip};
use crate::theme::palette;

const SLIDE_SECONDS: f64 = 0.22;

pub(super) fn board_id() -> Id {
    Id::unique("board")
}

pub(super) struct Surface {
    /// The keyboard's cursor, which appears with a cursor key and goes when the pointer moves.
    pub(super) cursor: Option<Hole>,
    /// In sixths, and not wrapped, so that the board always turns the short way.
    angle: i32,
    /// A marble that was let go: the hole it belongs in, where it was dropped, and when.
    released: Option<(Hole, Pos2, f64)>,
}

fn describe(view: &View, hole: Hole) -> String {
    let holds = match view.picture.piece(hole) {
        Some(Piece::Of(seat)) => format!("{} marble", seat_style(seat).name),
        Some(Piece::Neutral) => "marble".into(),
        None => "empty".into(),
    };
    let notes = [
        (view.picture.chain.last() == Some(&hole), ", picked"),
        (view.destination(hole).is_some(), ", destination"),
        (view.picture.captures.contains(&hole), ", to be taken"),
        (view.picture.stragglers.contains(&hole), ", left behind"),
        (view.picture.goals.contains(hole), ", goal"),
    ];
    format!(
        "{hole}: {holds}{}",
        notes
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, note)| *note)
            .collect::<String>()
    )
}

impl Surface {
    pub(super) fn new(view: &View) -> Surface {
        Surface {
            cursor: None,
            angle: view.picture.turn as i32,
            released: None,
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        settings: &Settings,
        bins: &[Pos2],
        intents: &mut Intents,
    ) {
        let (area, picture, now) = (
            ui.available_rect_before_wrap(),
            &view.picture,
            ui.input(|input| input.time),
        );
        self.angle += (picture.turn as i32 - self.angle + 3).rem_euclid(6) - 3;
        let seconds = settings.animation.millis_a_hop() as f32 / 500.0;
        let board = Board::new(
            ui,
            area,
            ui.ctx()
                .animate_value_with_time(board_id(), self.angle as f32, seconds),
        );
        self.take_focus(ui, area, view);
        self.cursor
            .take_if(|_| ui.input(|input| input.pointer.delta() != Vec2::ZERO));
        let (pointed, carried) = self.sense_holes(ui, &board, view, intents);
        let tip = picture
            .chain
            .last()
            .and_then(|&hole| Some((hole, picture.piece(hole)?)));
        self.released.take_if(|&mut (hole, _, when)| {
            now - when > SLIDE_SECONDS || seconds == 0.0 || tip.map(|(tip, _)| tip) != Some(hole)
        });
        let sliding = self.released.map(|(hole, from, when)| {
            from.lerp(board.at(hole), ((now - when) / SLIDE_SECONDS).sqrt() as f32)
        });
        board.ground(picture);
        if settings.coordinates {
            board.names();
        }
        let aloft = tip.zip(carried.or(sliding));
        board.contents(picture, aloft.map(|((hole, _), _)| hole));
        if let Some((_, piece)) = tip {
            draw_choices(ui, &board, view, piece, self.cursor.or(pointed));
        } else if let Some(hole) = pointed.filter(|&hole| view.movable.contains(hole)) {
            board.ring(
                hole,
                MARBLE_RADIUS + 0.04,
                0.05,
                palette(ui).ink.gamma_multiply(0.6),
            );
        }
        self.cursor
            .into_iter()
            .for_each(|hole| board.ring(hole, MARBLE_RADIUS + 0.1, 0.07, palette(ui).ink));
        aloft
            .into_iter()
            .for_each(|((_, piece), at)| board.marble(at, piece, 0.2));
        picture
            .flight
            .iter()
            .for_each(|flight| draw_flight(ui, &board, flight, bins));
        if sliding.is_some() {
            ui.ctx().request_repaint();
        }
    }

    /// The board is one stop for Tab, and its name says what the cursor is on.
    fn take_focus(&self, ui: &Ui, area: Rect, view: &View) {
        let whole = ui.interact(area, board_id(), Sense::focusable_noninteractive());
        let name = || {
            self.cursor
                .map_or("Board. Use the arrow keys".into(), |hole| {
                    format!("Board, at {}", describe(view, hole))
                })
        };
        whole.widget_info(|| WidgetInfo::labeled(Role::Group, true, name()));
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board_id(), arrows));
    }

    /// Returns the hole under the pointer, and where a dragged marble is.
    fn sense_holes(
        &mut self,
        ui: &Ui,
        board: &Board,
        view: &View,
        intents: &mut Intents,
    ) -> (Option<Hole>, Option<Pos2>) {
        let (mut pointed, mut carried, pointer) =
            (None, None, ui.input(|input| input.pointer.latest_pos()));
        for hole in Hole::all() {
            let rect = Rect::from_center_size(board.at(hole), vec2(1.0, 0.866) * board.spacing);
            let response = ui.interact(rect, board_id().with(hole), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, describe(view, hole)));
            let is_picked = view.picture.chain.last() == Some(&hole);
            if response.clicked() {
                intents.push(Intent::Click(hole));
            } else if response.drag_started() {
                intents.push(if view.destination(hole).is_some() {
                    Intent::Click(hole)
                } else {
                    Intent::Lift(hole)
                });
            } else if let Some(pointer) = pointer.filter(|_| is_picked && response.drag_stopped()) {
                self.released = Some((hole, pointer, ui.input(|input| input.time)));
                intents.extend(
                    board
                        .hole_near(pointer)
                        .filter(|&under| under != hole)
                        .map(Intent::Drop),
                );
            }
            if is_picked && (response.dragged() || response.drag_stopped()) {
                (pointed, carried) = (
                    pointer.and_then(|pointer| board.hole_near(pointer)),
                    pointer,
                );
                ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
            } else if response.hovered() && carried.is_none() {
                pointed = Some(hole);
                if view.movable.contains(hole) || view.destination(hole).is_some() {
                    ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
                }
            }
        }
        (pointed, carried)
    }
}

fn draw_choices(ui: &Ui, board: &Board, view: &View, piece: Piece, pointed: Option<Hole>) {
    let (chain, ink) = (&view.picture.chain, palette(ui).ink);
    view.destinations
        .iter()
        .for_each(|choice| board.destination(choice.to, choice.can_stop, piece));
    chain
        .last()
        .into_iter()
        .for_each(|&tip| board.ring(tip, MARBLE_RADIUS + 0.08, 0.05, ink));
    if let Some(choice) = pointed.and_then(|hole| view.destination(hole)) {
        board.dotted_path(&choice.path[chain.len() - 1..], ink);
        board.ghost(choice.to, piece);
        choice.captures.iter().for_each(|&hole| board.cross(hole));
    }
}

fn draw_flight(ui: &Ui, board: &Board, flight: &Flight, bins: &[Pos2]) {
    let (along, height) = arc_point(flight.from, flight.to, flight.progress);
    if let Some(hole) = flight.taking {
        // It waits until it has been passed, and may then fly over the side panel.
        let (flown, from) = (
            ((flight.progress - 0.4) / 0.6).clamp(0.0, 1.0),
            board.at(hole),
        );
        let (at, above_all) = (
            from.lerp(
                bins.get(flight.seat.index()).copied().unwrap_or(from),
                flown * flown,
            ),
            LayerId::new(Order::Foreground, board_id()),
        );
        let painter = if flown > 0.0 {
            ui.ctx().layer_painter(above_all)
        } else {
            board.painter.clone()
        };
        chip(
            &painter,
            at,
            MARBLE_RADIUS * board.spacing * (1.0 - flown.powi(4)),
            Piece::Neutral,
        );
    }
    board.marble(
        board.at(flight.from).lerp(board.at(flight.to), along),
        flight.piece,
        height,
    );
}
