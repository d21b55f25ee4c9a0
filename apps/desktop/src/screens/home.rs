use eframe::egui::{Rect, RichText, Ui, vec2};
use starhop_ai::coach::Exercise;
use starhop_client::{Client, Picture, Setup};
use starhop_rules::{Position, Rules};
use starhop_store::Summary;
use starhop_words::say;

use super::Destination;
use crate::board::diagram;
use crate::widgets::{Emphasis, muted, problem, split, tile, within};

const MENU_HEIGHT: f32 = 440.0;
const CONTINUE_HEIGHT: f32 = 74.0;

/// One of the small tiles, and what lies behind it.
struct Door {
    title: String,
    about: String,
    open: fn(&Client) -> Destination,
}

fn doors() -> [Door; 8] {
    [
        Door {
            title: say!("app-new-game"),
            about: say!("desktop-new-game-about"),
            open: |client| Destination::new_game(Setup::last(client)),
        },
        Door {
            title: say!("app-online"),
            about: say!("desktop-online-about"),
            open: Destination::last_server,
        },
        Door {
            title: say!("app-saved-games"),
            about: say!("desktop-library-about"),
            open: |_| Destination::Library,
        },
        Door {
            title: say!("app-guide"),
            about: say!("desktop-guide-about"),
            open: |_| Destination::Guide,
        },
        Door {
            title: say!("app-learn"),
            about: say!("desktop-learn-about"),
            open: |_| Destination::Learn,
        },
        Door {
            title: say!("desktop-daily"),
            about: say!("desktop-daily-about"),
            open: daily_puzzle,
        },
        Door {
            title: say!("stats-title"),
            about: say!("desktop-record-about"),
            open: |_| Destination::Record,
        },
        Door {
            title: say!("study-title"),
            about: say!("desktop-study-about"),
            open: |client| Destination::game(client.new_study()),
        },
    ]
}

fn daily_puzzle(client: &Client) -> Destination {
    match Exercise::daily(&starhop_store::today()) {
        Some(puzzle) => Destination::game(client.practise(puzzle)),
        None => Destination::Learn,
    }
}

pub(crate) struct Home {
    last_game: Option<Summary>,
    /// Why the library could not be read.
    problem: Option<String>,
    setup: Setup,
}

impl Home {
    pub(super) fn new(client: &Client) -> Home {
        let mut home = Home {
            last_game: None,
            problem: None,
            setup: Setup::last(client),
        };
        match client.last_game() {
            Ok(game) => home.last_game = game,
            Err(error) => home.problem = Some(error.to_string()),
        }
        home
    }

    pub(super) fn show(&self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        let (menu, picture) = split(ui, 400.0);
        let last_position = self.last_game.as_ref().and_then(|game| game.position);
        let position = last_position.unwrap_or(Position::start(Rules::default().for_players(6)));
        diagram(ui, picture.shrink(12.0), &Picture::of(&position));

        let mut height = MENU_HEIGHT;
        if self.last_game.is_some() {
            height += CONTINUE_HEIGHT;
        }
        let menu = Rect::from_center_size(menu.center(), vec2(menu.width() - 16.0, height));
        within(ui, menu, |ui| self.menu(ui, client))
    }

    fn menu(&self, ui: &mut Ui, client: &Client) -> Option<Destination> {
        ui.label(RichText::new(say!("app-game-name")).size(38.0));
        muted(ui, &say!("desktop-tagline"));
        ui.add_space(8.0);

        let wide = vec2(ui.available_width(), 66.0);
        let half = vec2(ui.available_width() / 2.0 - 4.0, 60.0);
        let mut next = None;
        let mut emphasis = Emphasis::Primary;
        if let Some(game) = &self.last_game {
            let about = say!(
                "desktop-continue-about",
                title = &game.title,
                moves = game.moves
            );
            if tile(ui, wide, &say!("app-continue"), &about, emphasis).clicked() {
                next = Some(Destination::SavedGame(game.id));
            }
            emphasis = Emphasis::Plain;
        }
        let about = self.setup.summary();
        if tile(ui, wide, &say!("app-play-now"), &about, emphasis).clicked() {
            next = Some(Destination::game(client.start(&self.setup)));
        }
        for pair in doors().chunks(2) {
            ui.horizontal(|ui| {
                for door in pair {
                    if tile(ui, half, &door.title, &door.about, Emphasis::Plain).clicked() {
                        next = Some((door.open)(client));
                    }
                }
            });
        }
        problem(ui, self.problem.as_deref());
        next
    }
}
