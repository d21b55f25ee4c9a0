//! What a library's games add up to.

use starhop_career::assess;
use starhop_client::{Facet, Labelled, Shelf, Statistics};
use starhop_rules::{Game, Level, Rules};
use starhop_store::Library;

use super::{LOSS, WIN, file, library, record_of};
use crate::support::{Person, play_out, record};

#[test]
fn a_rating_follows_glicko_2_and_grows_surer() {
    let person = Person::new("");
    let fresh = record_of(&person);
    assert_eq!((fresh.rating.deviation, fresh.provisional), (350, true));
    let level = fresh.matched_level;
    assert_eq!(fresh.rating.rating, level.rating);

    // By hand: g = 0.9876 for a deviation of 50, so an even win is worth 175 and leaves a deviation of 248.
    file(&person, &[&WIN.replace('7', &level.value)]);
    let after = record_of(&person).rating;
    assert_eq!((after.rating - level.rating, after.deviation), (175, 248));

    file(&person, &[WIN, LOSS].repeat(15));
    let settled = record_of(&person);
    assert!(!settled.provisional);
    assert_eq!(settled.history.len(), 31);
    assert!(
        settled
            .rating
            .rating
            .abs_diff(settled.by_level[1].level.rating)
            < 200
    );
}

#[test]
fn only_games_with_no_help_are_rated_but_all_are_results() {
    let person = Person::new("");
    let start = Game::new(Rules::default());
    let start = play_out(start, &[Level::Easy], 1)
        .rewound(2)
        .position()
        .to_string();
    let unrated = [
        format!(r#"[Hints "1"] {WIN}"#),
        format!(r#"[Takebacks "2"] {WIN}"#),
        format!(r#"[Start "{start}"] [You "1"] [Player2 "12"] [Rated "yes"] resign:2"#),
        WIN.replace("resign:2", "draw"),
        // As the first release saved it.
        r#"[Seat1 "You"] [Player2 "easy"] j4-k5 resign:2"#.to_owned(),
    ];
    file(&person, &unrated.each_ref().map(String::as_str));
    file(
        &person,
        &[
            r#"[Player2 "hard"] j4-k5"#,
            r#"[Rules "players=1"] resign:1"#,
        ],
    );
    let record = record_of(&person);
    assert_eq!(record.rated_games, 0);
    assert_eq!(
        (
            record.results.games,
            record.results.won,
            record.results.drawn
        ),
        (5, 4, 1)
    );
    assert_eq!(record.highest_level_beaten.unwrap().value, "easy");
}

#[test]
fn deleting_and_importing_leave_the_figures_as_the_games_say() {
    let person = Person::new("");
    let ended = |second: u8, game| format!(r#"[Ended "2026-03-04T10:00:0{second}Z"] {game}"#);
    let ids = file(&person, &[&ended(1, WIN), &ended(2, LOSS), &ended(3, LOSS)]);
    let whole = record_of(&person);

    let library = library(&person);
    let (first, _) = library.load(ids[0]).unwrap();
    library.delete(ids[0]).unwrap();
    let without = record_of(&person);
    assert_eq!(
        (without.results.won, without.highest_level_beaten),
        (0, None)
    );
    assert!(without.rating.rating < whole.rating.rating);

    library.import(&first).unwrap();
    library.import(&first).unwrap();
    library.rename(ids[1], "Never again").unwrap();
    let again = record_of(&person);
    assert_eq!((again.rating, again.results), (whole.rating, whole.results));
}

#[test]
fn people_who_share_a_computer_each_have_their_own() {
    let person = Person::new("Ada");
    let bens = WIN.replace(r#"[You "1"]"#, r#"[Seat1 "Ben"]"#);
    let together = r#"[Seat1 "ada"] [Seat2 "BEN"] j4-k5 resign:2"#;
    let online = r#"[Seat1 "Ada"] [Seat2 "Cy"] [You "1"] j4-k5 resign:1"#;
    file(&person, &[LOSS, &bens, &bens, together, online]);
    let mut statistics = Statistics::read(&person.client).unwrap();
    assert_eq!(statistics.people(), ["Ada", "Ben"]);
    let ada = statistics.record().clone();
    assert_eq!(
        (ada.results.won, ada.results.lost, ada.against_people.games),
        (1, 2, 2)
    );
    statistics.choose(1);
    let ben = statistics.record();
    assert_eq!(
        (ben.results.won, ben.results.lost, ben.rated_games),
        (2, 1, 2)
    );
    assert!(ben.matched_level.level > ada.matched_level.level);
}

/// Saves a game against `medium` in which a level played for the person.
fn stand_in(library: &Library, rules: &str, level: Level, seed: u64) -> Game {
    let game = play_out(
        Game::new(rules.parse().unwrap()),
        &[level, Level::Medium],
        seed,
    );
    let mut saved = record(&format!(
        r#"[Rules "{rules}"] [You "1"] [Player2 "medium"] [Rated "yes"]"#
    ));
    saved.table.exchange_game(game.clone());
    assess(&mut saved);
    library.save(None, &saved, 0).unwrap();
    game
}

#[test]
fn margins_and_moves_tell_apart_players_who_win_every_game() {
    let matched = |level| {
        let person = Person::new("");
        let library = library(&person);
        let games = [1, 2, 3].map(|seed| stand_in(&library, "classic", level, seed));
        let record = record_of(&person);
        assert_eq!(record.results.won, 3);
        let shortest = games.iter().map(|game| game.move_count().div_ceil(2)).min();
        assert_eq!(Some(record.fastest_wins[0].moves as usize), shortest);
        assert_eq!(record.matched_capture_level.level, 3);
        record.matched_level.level
    };
    assert!((7..=11).contains(&matched(Level::Hard)));
    assert!(matched(Level::Expert) >= 12);
}

#[test]
fn the_library_says_who_won_and_is_narrowed_by_result_opponent_and_rules() {
    let person = Person::new("Ada");
    let ids = file(
        &person,
        &[
            WIN,
            LOSS,
            r#"[Seat1 "Ada"] [Seat2 "Hard"] [Rules "super"] j4-k5 resign:1"#,
            r#"[Player2 "hard"] [Rules "super,players=3"] j4-k5"#,
            r#"[Player1 "easy"] [Player2 "easy"] j4-k5 resign:1"#,
        ],
    );
    let library = library(&person);
    let winners: Vec<_> = ids
        .iter()
        .map(|&id| library.summary(id).unwrap().winners.unwrap_or_default())
        .collect();
    assert_eq!(
        winners,
        [
            "You won",
            "Computer won",
            "Hard won",
            "",
            "Computer (easy, Blue) won"
        ]
    );

    let kept = |words: [&str; 3]| {
        let mut shelf = Shelf::new(&person.client);
        for (facet, word) in Facet::ALL.into_iter().zip(words) {
            shelf.narrow(facet, Labelled::new(word, &word.into()));
        }
        shelf.ids().to_vec()
    };
    assert_eq!(kept(["lost", "", ""]), [3, 2]);
    assert_eq!(kept(["lost", "computer", ""]), [2]);
    assert_eq!(kept(["unfinished", "", ""]), [4]);
    assert_eq!(kept(["", "9", ""]), [4]);
    assert_eq!(kept(["", "name:hard", ""]), [3]);
    assert_eq!(kept(["", "", "super"]), [4, 3]);
    assert_eq!(kept(["", "", "super,players=3"]), [4]);

    let shelf = Shelf::new(&person.client);
    for facet in Facet::ALL {
        for choice in shelf.filters().menu(facet) {
            let mut words = [""; 3];
            words[facet as usize] = &choice.value;
            assert!(!kept(words).is_empty(), "{choice:?}");
        }
    }
}
