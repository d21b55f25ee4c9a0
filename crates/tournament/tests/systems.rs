//! Whole tournaments on random fields, checked from their pairings alone.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use starhop_tournament::{
    ABSENT, Contender, Entrant, Kind, Pairing, Status, System, Terms, Tournament,
};

fn newcomer(number: usize) -> Entrant {
    let name = format!("p{number}");
    Entrant {
        rating: -(number as i32),
        ..Entrant::new(&name, &name, Kind::Person)
    }
}

fn started(system: System, table: usize, players: usize, rounds: Option<usize>) -> Tournament {
    let mut tournament =
        Tournament::new(Terms::new(system, table, rounds).unwrap(), players as u64);
    for number in 0..players {
        tournament.enter(newcomer(number)).unwrap();
    }
    tournament.start().unwrap();
    tournament
}

fn pending(tournament: &Tournament) -> Option<usize> {
    tournament.pairings.iter().position(Pairing::is_pending)
}

fn play_round(tournament: &mut Tournament, mut places: impl FnMut(&[usize]) -> Vec<usize>) {
    while let Some(number) = pending(tournament) {
        let places = places(&tournament.pairings[number].entrants);
        tournament.game_ended(number, places);
    }
}

/// Calls `check` on each new round, before it is played.
fn play_at_random(tournament: &mut Tournament, mut check: impl FnMut(&Tournament)) {
    let mut lots = Pcg64::seed_from_u64(tournament.entrants.len() as u64);
    loop {
        check(tournament);
        play_round(tournament, |table| {
            table.iter().map(|_| lots.random_range(1..=6)).collect()
        });
        assert!(tournament.is_sound());
        if tournament.is_complete() {
            return;
        }
        assert!(tournament.round < 400);
        tournament.next_round().unwrap();
    }
}

fn best_seed_wins(table: &[usize]) -> Vec<usize> {
    table
        .iter()
        .map(|own| 1 + table.iter().filter(|&other| other < own).count())
        .collect()
}

fn in_round(tournament: &Tournament, round: usize) -> Vec<Vec<usize>> {
    let pairings = tournament
        .counted()
        .filter(|(_, pairing)| pairing.round == round);
    pairings
        .map(|(_, pairing)| pairing.entrants.clone())
        .collect()
}

/// How often each pair has met before a round. Someone with a bye has met themselves.
fn meetings_before(tournament: &Tournament, round: usize) -> HashMap<(usize, usize), usize> {
    let mut meetings = HashMap::new();
    for table in (1..round).flat_map(|earlier| in_round(tournament, earlier)) {
        for &one in &table {
            for &other in table
                .iter()
                .filter(|&&other| other != one || table.len() == 1)
            {
                *meetings.entry((one, other)).or_default() += 1;
            }
        }
    }
    meetings
}

fn assert_everyone_is_placed_once(tournament: &Tournament) {
    let mut placed = in_round(tournament, tournament.round).concat();
    placed.sort_unstable();
    assert_eq!(placed, Vec::from_iter(0..tournament.entrants.len()));
}

fn assert_byes_are_shared(tournament: &Tournament) {
    let meetings = meetings_before(tournament, tournament.round + 1);
    let byes =
        (0..tournament.entrants.len()).map(|one| meetings.get(&(one, one)).copied().unwrap_or(0));
    assert!(byes.clone().max().unwrap() - byes.min().unwrap() <= 1);
}

/// By trying every way.
fn can_be_paired(field: &[usize], may_meet: &impl Fn(usize, usize) -> bool, has_bye: bool) -> bool {
    let Some((&first, rest)) = field.split_first() else {
        return true;
    };
    let with = |&other: &usize| {
        let remaining: Vec<usize> = rest
            .iter()
            .copied()
            .filter(|&entrant| entrant != other)
            .collect();
        may_meet(first, other) && can_be_paired(&remaining, may_meet, has_bye)
    };
    rest.iter().any(with)
        || (has_bye && may_meet(first, first) && can_be_paired(rest, may_meet, false))
}

fn assert_repeats_are_forced(tournament: &Tournament) {
    let count = tournament.entrants.len();
    let meetings = meetings_before(tournament, tournament.round);
    let met = |one, other| meetings.get(&(one, other)).copied().unwrap_or(0);
    let has_repeat = in_round(tournament, tournament.round)
        .iter()
        .any(|table| table.len() == 2 && met(table[0], table[1]) > 0);
    let fewest_byes = (0..count).map(|one| met(one, one)).min().unwrap();
    let may_meet = |one, other| met(one, other) == if one == other { fewest_byes } else { 0 };
    assert!(!has_repeat || !can_be_paired(&Vec::from_iter(0..count), &may_meet, count % 2 == 1));
}

fn widest_lead(tournament: &Tournament) -> i32 {
    let mut leads = vec![0_i32; tournament.entrants.len()];
    for (_, pairing) in tournament
        .counted()
        .filter(|(_, pairing)| !pairing.is_bye())
    {
        leads[pairing.entrants[0]] += 1;
        leads[pairing.entrants[1]] -= 1;
    }
    leads.into_iter().map(i32::abs).max().unwrap()
}

#[test]
fn swiss_keeps_its_promises_on_fields_of_2_to_200() {
    for players in 2..=200 {
        let rounds = if players <= 12 { players + 2 } else { 7 };
        play_at_random(
            &mut started(System::Swiss, 2, players, Some(rounds)),
            |tournament| {
                assert_everyone_is_placed_once(tournament);
                assert_byes_are_shared(tournament);
                assert_repeats_are_forced(tournament);
                let most = if players <= 12 || tournament.round == rounds {
                    3
                } else {
                    2
                };
                assert!(widest_lead(tournament) <= most, "{players} players");
            },
        );
    }
}

#[test]
fn swiss_pairs_equal_scores_wherever_they_can_be() {
    for rounds in 2..=7 {
        let mut tournament = started(System::Swiss, 2, 1 << rounds, Some(rounds));
        while tournament.round < rounds {
            play_round(&mut tournament, best_seed_wins);
            tournament.next_round().unwrap();
            let points: HashMap<_, _> = tournament
                .standings()
                .into_iter()
                .map(|line| (line.entrant, line.points))
                .collect();
            let tables = in_round(&tournament, tournament.round);
            let unequal = tables
                .iter()
                .filter(|table| points[&table[0]] != points[&table[1]]);
            // Two equals who are both owed the same seat are parted.
            assert!(unequal.count() <= if tournament.round <= 3 { 0 } else { 4 });
        }
    }
}

#[test]
fn the_leaders_of_a_swiss_meet_in_its_last_round_whatever_their_seats_have_been() {
    let mut tournament = started(System::Swiss, 2, 8, None);
    for _ in 0..3 {
        play_round(&mut tournament, |_| vec![1, 2]);
        let _ = tournament.next_round();
    }
    let standings = tournament.standings();
    assert!(tournament.is_complete());
    assert_eq!(
        [0, 1].map(|place| standings[place].points.as_number()),
        [3.0, 2.0]
    );
}

#[test]
fn larger_tables_do_not_wait_for_someone_who_is_away() {
    let mut tournament = started(System::RoundRobin, 3, 7, None);
    tournament.game_ended(0, vec![ABSENT, 1, 2]);
    play_at_random(&mut tournament, |_| {});
    assert!(tournament.round <= 6);
}

#[test]
fn standings_break_ties_by_the_opponents_met() {
    let mut tournament = started(System::Swiss, 2, 4, Some(2));
    assert_eq!(in_round(&tournament, 1), [[0, 2], [3, 1]]);
    tournament.game_ended(0, vec![1, 2]);
    tournament.game_ended(1, vec![2, 1]);
    tournament.next_round().unwrap();
    play_round(&mut tournament, |table| {
        if table.contains(&0) {
            best_seed_wins(table)
        } else {
            vec![1, 1]
        }
    });

    let lines = tournament.standings().into_iter().map(|line| {
        let tie_breaks: Vec<String> = line.tie_breaks.iter().map(ToString::to_string).collect();
        format!(
            "{}. p{} {} ({})",
            line.rank,
            line.entrant,
            line.points,
            tie_breaks.join(" ")
        )
    });
    let expected = [
        "1. p0 2 (1.5 1.5 2)",
        "2. p1 1 (2.5 0.5 1)",
        "3. p2 0.5 (2.5 0.25 0)",
        "4. p3 0.5 (1.5 0.25 0)",
    ];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
}

#[test]
fn a_round_robin_has_each_meeting_once_or_once_in_each_seat() {
    for players in 2..=24 {
        for (system, cycles) in [(System::RoundRobin, 1), (System::DoubleRoundRobin, 2)] {
            let mut tournament = started(system, 2, players, None);
            let planned = tournament.planned_rounds();
            play_at_random(&mut tournament, assert_everyone_is_placed_once);

            assert_eq!(Some(tournament.round), planned);
            assert_eq!(tournament.round, cycles * (players - 1 + players % 2));
            let games = tournament
                .pairings
                .iter()
                .filter(|pairing| !pairing.is_bye());
            let seatings: HashSet<&Vec<usize>> = games.clone().map(|game| &game.entrants).collect();
            assert_eq!(games.count(), cycles * players * (players - 1) / 2);
            assert_eq!(seatings.len(), cycles * players * (players - 1) / 2);
            assert!(
                widest_lead(&tournament) <= 2 - cycles as i32,
                "{players} players"
            );
        }
    }
}

#[test]
fn a_latecomer_to_a_round_robin_meets_everyone_and_a_leaver_forfeits() {
    let mut tournament = started(System::RoundRobin, 2, 6, None);
    tournament.enter(newcomer(6)).unwrap();
    tournament.set_status(2, Status::Withdrawn).unwrap();
    play_at_random(&mut tournament, |_| {});

    let meetings = meetings_before(&tournament, tournament.round + 1);
    assert!((0..7).all(|one| (0..one).all(|other| meetings[&(one, other)] == 1)));
    for pairing in tournament
        .pairings
        .iter()
        .filter(|pairing| pairing.round > 1)
    {
        if let Some(seat) = pairing.seat_of(2) {
            assert_eq!(pairing.places.as_ref().unwrap()[seat], ABSENT);
        }
    }
}

#[test]
fn larger_tables_shrink_by_a_seat_before_anyone_sits_out() {
    for table in 3..=6 {
        for players in (2..=30).chain([61, 200]) {
            let mut tournament = started(System::Swiss, table, players, Some(4));
            play_at_random(&mut tournament, |tournament| {
                assert_everyone_is_placed_once(tournament);
                assert_byes_are_shared(tournament);
                let sizes: Vec<usize> = in_round(tournament, tournament.round)
                    .iter()
                    .map(Vec::len)
                    .collect();
                let all_fit = (1..=players)
                    .any(|count| (count * (table - 1)..=count * table).contains(&players));
                assert_eq!(sizes.contains(&1), !all_fit && players > table, "{sizes:?}");
                assert!(
                    sizes
                        .iter()
                        .all(|size| [1, table - 1, table, players].contains(size))
                );
            });
            if players >= 2 * table * table {
                assert!(
                    meetings_before(&tournament, 5)
                        .values()
                        .all(|&times| times == 1)
                );
            }
        }
    }
}

#[test]
fn a_round_robin_at_larger_tables_goes_on_until_all_have_met() {
    for table in 3..=6 {
        for players in 2..=20 {
            let mut tournament = started(System::RoundRobin, table, players, None);
            play_at_random(&mut tournament, assert_byes_are_shared);

            let meetings = meetings_before(&tournament, tournament.round + 1);
            assert!(
                (0..players).all(|one| (0..one).all(|other| meetings.contains_key(&(one, other))))
            );
            let fewest = (players - 1).div_ceil(table - 1);
            assert!(
                tournament.round <= 2 * fewest + 2,
                "{players} at {table}: {}",
                tournament.round
            );
        }
    }
}

#[test]
fn a_short_table_has_as_much_to_win_as_a_full_one() {
    let mut tournament = started(System::Swiss, 4, 7, Some(1));
    tournament.game_ended(0, vec![1, 2, 2, ABSENT]);
    tournament.game_ended(1, vec![3, 1, 2]);

    let points = |pairing: &Pairing| {
        (0..pairing.entrants.len())
            .map(|seat| pairing.points(seat, &tournament.terms).as_number())
            .collect::<Vec<_>>()
    };
    assert_eq!(points(&tournament.pairings[0]), [3.0, 1.5, 1.5, 0.0]);
    assert_eq!(points(&tournament.pairings[1]), [0.0, 3.0, 1.5]);
}

#[test]
fn sitting_out_lasts_a_round_and_being_away_until_one_is_back() {
    let mut tournament = started(System::Swiss, 2, 4, Some(4));
    tournament.game_ended(0, vec![ABSENT, 1]);
    tournament.set_status(1, Status::SitsOut).unwrap();
    let mut placed_next = |is_back: bool| {
        if is_back {
            tournament.enter(newcomer(0)).unwrap();
        }
        play_round(&mut tournament, best_seed_wins);
        tournament.next_round().unwrap();
        in_round(&tournament, tournament.round).concat().len()
    };
    assert_eq!([false, false, true].map(&mut placed_next), [2, 3, 4]);
}

#[test]
fn a_knockout_ends_with_one_winner_and_its_best_seeds_meet_last() {
    for players in 2..=70 {
        let mut tournament = started(System::Knockout, 2, players, None);
        play_at_random(&mut tournament, |_| {});
        let standings = tournament.standings();
        assert_eq!([standings[0].rank, standings[1].rank], [1, 2]);
        assert_eq!(
            tournament.bracket().last().unwrap()[0].winner,
            Contender::Entrant(standings[0].entrant)
        );

        let mut tournament = started(System::Knockout, 2, players, None);
        play_round(&mut tournament, best_seed_wins);
        while tournament.next_round().is_ok() {
            play_round(&mut tournament, best_seed_wins);
        }
        assert_eq!(
            tournament.bracket().last().unwrap()[0].contenders,
            [0, 1].map(Contender::Entrant)
        );
    }
}

#[test]
fn a_drawn_knockout_game_is_replayed_once_and_then_goes_to_the_second_mover() {
    let mut tournament = started(System::Knockout, 2, 2, None);
    play_round(&mut tournament, |_| vec![1, 1]);

    assert_eq!(in_round(&tournament, 1), [[0, 1], [1, 0]]);
    assert!(tournament.is_complete());
    assert_eq!(tournament.bracket()[0][0].winner, Contender::Entrant(0));
}

#[test]
fn a_correction_in_a_knockout_changes_the_next_match_until_that_is_decided() {
    let mut tournament = started(System::Knockout, 2, 4, None);
    play_round(&mut tournament, best_seed_wins);
    tournament.next_round().unwrap();
    assert_eq!(tournament.pairings[0].entrants, [0, 3]);

    tournament.enter_result(0, vec![2, 1]).unwrap();
    assert!(tournament.pairings[0].is_corrected);
    assert_eq!(in_round(&tournament, 2), [[3, 1]]);

    play_round(&mut tournament, best_seed_wins);
    let decided = tournament.clone();
    assert!(tournament.enter_result(0, vec![1, 2]).is_err());
    assert_eq!(tournament, decided);
}

#[test]
fn a_latecomer_to_a_knockout_takes_a_bye_while_there_is_one() {
    let mut tournament = started(System::Knockout, 2, 3, None);
    assert_eq!(in_round(&tournament, 1), [vec![0], vec![1, 2]]);

    tournament.enter(newcomer(3)).unwrap();
    assert_eq!(in_round(&tournament, 1), [[1, 2], [0, 3]]);
    assert!(tournament.enter(newcomer(4)).is_err());
}

#[test]
fn namesakes_are_numbered() {
    let mut tournament = Tournament::new(Terms::new(System::Swiss, 2, None).unwrap(), 0);
    for id in ["a", "b", "c", "b"] {
        tournament
            .enter(Entrant::new(id, "Ada", Kind::Person))
            .unwrap();
    }
    let names: Vec<&str> = tournament
        .entrants
        .iter()
        .map(|entrant| entrant.name.as_str())
        .collect();
    assert_eq!(names, ["Ada", "Ada 2", "Ada 3"]);
}
