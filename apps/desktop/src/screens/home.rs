use eframe::egui::{Rect, RichText, Ui, UiBuilder, vec2};
use starhop_ai::coach::Exercise;
use starhop_client::{Client, Picture, Setup};
use starhop_rules::{Position, Rules};
use starhop_store::{StoreError, Summary};

use super::{Learn, Library, Next, Online, Screen};
use crate::board::diagram;
use crate::widgets::{Emphasis, muted, problem, split, tile};

/// A title, a line about it, and the screen behind it.
type Door = (&'static str, &'static str, fn(&Client) -> Screen);

pub(crate) struct Home {
    last_game: Result<Option<Summary>, StoreError>,
    setup: Setup,
}

impl Home {
    pub(super) fn new(client: &Client) -> Home {
        Home {
            last_game: client.last_game(),
            setup: Setup::last(client),
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, client: &Client) -> Next {
        let (menu, picture) = split(ui, 400.0);
        let last_game = self.last_game.as_ref().ok().and_then(Option::as_ref);
        let position = last_game
            .and_then(|game| game.position)
            .unwrap_or(Position::start(Rules::default().for_players(6)));
        diagram(ui, picture.shrink(12.0), &Picture::of(&position));
        let height = 372.0 + if last_game.is_some() { 74.0 } else { 0.0 };
        let menu = Rect::from_center_size(menu.center(), vec2(menu.width() - 16.0, height));
        ui.scope_builder(UiBuilder::new().max_rect(menu), |ui| {
            self.menu(ui, client, last_game)
        })
        .inner
    }

    fn menu(&self, ui: &mut Ui, client: &Client, last_game: Option<&Summary>) -> Next {
        ui.label(RichText::new("Chinese Checkers").size(38.0));
        muted(
            ui,
            "Race your marbles across the star. Every game is saved.",
        );
        ui.add_space(8.0);
        let (wide, half, mut next) = (
            vec2(ui.available_width(), 66.0),
            vec2(ui.available_width() / 2.0 - 4.0, 60.0),
            None,
        );
        if let Some(game) = last_game
            && tile(
                ui,
                wide,
                "Continue",
                &format!("{} · {} moves", game.title, game.moves),
                Emphasis::Primary,
            )
            .clicked()
        {
            next = Some(client.resume(game.id).map(Screen::game));
        }
        if tile(
            ui,
            wide,
            "Play now",
            &self.setup.summary(),
            if last_game.is_some() {
                Emphasis::Plain
            } else {
                Emphasis::Primary
            },
        )
        .clicked()
        {
            next = Some(Ok(Screen::game(client.start(&self.setup))));
        }
        let doors: [Door; 6] = [
            ("New game", "Rules, players and clock", |client| {
                Screen::new_game(Setup::last(client))
            }),
            ("Play online", "Invite friends by link", |client| {
                Screen::Online(Box::new(Online::new(client)))
            }),
            ("Saved games", "Resume or review", |client| {
                Screen::Library(Box::new(Library::new(client)))
            }),
            ("How to play", "The rules in pictures", |_| Screen::Guide),
            ("Lessons and puzzles", "A minute each", |client| {
                Screen::Learn(Learn::new(client))
            }),
            ("Daily puzzle", "A new one every day", |client| {
                Exercise::daily(&starhop_store::today())
                    .map_or(Screen::Learn(Learn::new(client)), |puzzle| {
                        Screen::game(client.practise(puzzle))
                    })
            }),
        ];
        for pair in doors.chunks(2) {
            ui.horizontal(|ui| {
                for (_, _, open) in pair.iter().filter(|(title, about, _)| {
                    tile(ui, half, title, about, Emphasis::Plain).clicked()
                }) {
                    next = Some(Ok(open(client)));
                }
            });
        }
        problem(
            ui,
            self.last_game
                .as_ref()
                .err()
                .map(ToString::to_string)
                .as_deref(),
        );
        next
    }
}
