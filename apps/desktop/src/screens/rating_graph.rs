//! A rating game by game, inside the band of its uncertainty.

use eframe::egui::{
    Align2, FontId, Mesh, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2,
    remap, vec2,
};
use starhop_protocol::RatingPoint;
use starhop_words::{Text, say};

use crate::theme::palette;

const HEIGHT: f32 = 210.0;
const AXIS_WIDTH: f32 = 44.0;
const DATES_HEIGHT: f32 = 18.0;
/// More would not show, and would slow every frame.
const MOST_POINTS: usize = 400;
/// The scale's lines are a multiple of this apart, and there are about so many.
const ROUND_RATING: i32 = 50;
const GRID_LINES: i32 = 4;

/// `history` has two points at least.
pub(super) fn show(ui: &mut Ui, history: &[RatingPoint], summary: &str) {
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, summary));
    let plot = Plot::new(frame, history);
    plot.paint_frame(ui, frame);
    plot.paint_rating(ui);
    if let Some(pointer) = response.hover_pos() {
        let index = plot.index_at(pointer);
        let point = plot.points[index];
        ui.painter()
            .circle_filled(plot.at(index, point.rating.rating), 4.5, palette(ui).accent);
        let value = say!(
            "stats-rating-value",
            rating = point.rating.rating,
            spread = spread(point)
        );
        response.on_hover_text_at_pointer(say!(
            "desktop-field",
            title = Text::date(&point.date),
            value = value
        ));
    }
}

fn spread(point: &RatingPoint) -> i32 {
    2 * point.rating.deviation
}

struct Plot<'a> {
    points: Vec<&'a RatingPoint>,
    area: Rect,
    lowest: i32,
    highest: i32,
    step: i32,
}

impl Plot<'_> {
    fn new(frame: Rect, history: &[RatingPoint]) -> Plot<'_> {
        let count = history.len().min(MOST_POINTS);
        let nth = |index| &history[index * (history.len() - 1) / (count - 1)];
        let points: Vec<&RatingPoint> = (0..count).map(nth).collect();
        let low = points
            .iter()
            .map(|point| point.rating.rating - spread(point));
        let high = points
            .iter()
            .map(|point| point.rating.rating + spread(point));
        let low = low.min().unwrap_or(0).max(0);
        let high = high.max().unwrap_or(0);
        let step = ((high - low) / GRID_LINES / ROUND_RATING + 1) * ROUND_RATING;
        let mut area = frame.shrink(14.0);
        area.min.x += AXIS_WIDTH;
        area.max.y -= DATES_HEIGHT;
        Plot {
            points,
            area,
            lowest: low / step * step,
            highest: (high / step + 1) * step,
            step,
        }
    }

    fn at(&self, index: usize, rating: i32) -> Pos2 {
        let x = lerp(
            self.area.x_range(),
            index as f32 / (self.points.len() - 1) as f32,
        );
        let range = self.lowest as f32..=self.highest as f32;
        let y = remap(
            rating.max(self.lowest) as f32,
            range,
            self.area.bottom()..=self.area.top(),
        );
        pos2(x, y)
    }

    fn index_at(&self, pointer: Pos2) -> usize {
        let last = self.points.len() - 1;
        let share = (pointer.x - self.area.left()) / self.area.width();
        ((share * last as f32).round() as usize).min(last)
    }

    fn paint_frame(&self, ui: &Ui, frame: Rect) {
        let palette = palette(ui);
        let painter = ui.painter();
        let write = |at: Pos2, align, words: &str| {
            painter.text(at, align, words, FontId::proportional(12.0), palette.muted);
        };
        painter.rect_filled(frame, 12, palette.card);
        for rating in (self.lowest..=self.highest).step_by(self.step as usize) {
            let left = self.at(0, rating);
            painter.hline(self.area.x_range(), left.y, Stroke::new(1.0, palette.line));
            write(
                left - vec2(8.0, 0.0),
                Align2::RIGHT_CENTER,
                &rating.to_string(),
            );
        }
        if let [first, .., last] = self.points[..] {
            let drop = vec2(0.0, 7.0);
            write(
                self.area.left_bottom() + drop,
                Align2::LEFT_TOP,
                &Text::date(&first.date).to_string(),
            );
            write(
                self.area.right_bottom() + drop,
                Align2::RIGHT_TOP,
                &Text::date(&last.date).to_string(),
            );
        }
    }

    fn paint_rating(&self, ui: &Ui) {
        let accent = palette(ui).accent;
        let mut band = Mesh::default();
        let mut line = Vec::new();
        for (index, point) in self.points.iter().enumerate() {
            let rating = point.rating.rating;
            line.push(self.at(index, rating));
            for edge in [rating - spread(point), rating + spread(point)] {
                band.colored_vertex(self.at(index, edge), accent.gamma_multiply(0.14));
            }
        }
        for corner in 2..band.vertices.len() as u32 {
            band.add_triangle(corner - 2, corner - 1, corner);
        }
        ui.painter().add(band);
        ui.painter()
            .add(Shape::line(line, Stroke::new(2.2, accent)));
    }
}
