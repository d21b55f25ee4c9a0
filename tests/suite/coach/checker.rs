//! Checks what a hint or a turning point claims against the game itself.

use std::ops::ControlFlow;

use starhop_ai::coach::claims::{Chain, Finishes, Flaw, Merit, Remedy};
use starhop_ai::coach::{Hint, TurningPoint};
use starhop_rules::{Game, Hole, Move, Piece, Position, Seat};

use super::racer::Racer;
use crate::support::play;

/// A move, with the game before and after it.
struct Trial<'a> {
    game: &'a Game,
    seat: Seat,
    path: &'a [Hole],
    sequel: Game,
}

impl<'a> Trial<'a> {
    fn new(game: &'a Game, legal: &'a Move) -> Trial<'a> {
        let mut sequel = game.clone();
        play(&mut sequel, legal);
        Trial {
            game,
            seat: game.turn().unwrap(),
            path: legal.path(),
            sequel,
        }
    }

    fn start(&self) -> Hole {
        self.path[0]
    }

    fn end(&self) -> Hole {
        self.path[self.path.len() - 1]
    }

    fn before(&self) -> Racer {
        Racer::new(self.game.position(), self.seat)
    }

    fn after(&self) -> Racer {
        Racer::new(self.sequel.position(), self.seat)
    }

    fn rows(&self) -> i32 {
        self.before().rows_along(self.path)
    }

    /// Fails unless a rival does move next.
    fn rival(&self) -> Seat {
        let rival = self.sequel.turn().unwrap();
        assert!(!self.game.rules().is_same_side(rival, self.seat));
        rival
    }

    fn rival_before(&self) -> Racer {
        Racer::new(self.game.position(), self.rival())
    }

    fn rival_after(&self) -> Racer {
        Racer::new(self.sequel.position(), self.rival())
    }

    /// A partner who plays on has this chain after the move, and none as long in the other position.
    fn check_partners_ladder(&self, chain: &Chain, otherwise: &Position) {
        let Some(Piece::Of(partner)) = self.sequel.position().piece(chain.path[0]) else {
            panic!("the chain begins at an empty hole");
        };
        assert!(
            self.game
                .rules()
                .partners(self.seat)
                .any(|seat| seat == partner)
        );
        assert!(self.sequel.is_playing(partner));
        Racer::new(self.sequel.position(), partner).assert_longest(chain);
        let without = Racer::new(otherwise, partner);
        assert!(without.most_rows(without.army) < chain.rows);
    }

    fn taken(&self) -> usize {
        (self.sequel.position().bin(self.seat) - self.game.position().bin(self.seat)) as usize
    }

    fn most_left(&self) -> u8 {
        let mut most = 0;
        let _ = self.sequel.visit_moves(|chain| {
            most = most.max(chain.path().len() - 1);
            ControlFlow::<()>::Continue(())
        });
        most as u8
    }

    /// A count that is given with no proviso must be out of the other players' way.
    fn check_traffic(&self, has_traffic: bool) {
        let is_clear = self.game.rules().players() <= 2 && self.before().has_passed_all();
        assert!(has_traffic || is_clear);
    }
}

pub(super) fn check_hint(game: &Game, hint: &Hint) {
    let best = Trial::new(game, &hint.best);
    let mut ladder: &[Hole] = &[];
    match *hint.why().claim() {
        Merit::ShortestFinish { moves, has_traffic } => {
            best.before().assert_needs(moves);
            let rest = best.after().solution();
            best.after().assert_finishes_by(&rest);
            assert_eq!(rest.len() + 1, moves);
            best.check_traffic(has_traffic);
        }
        Merit::Pass => assert!(!best.before().can_move()),
        Merit::FillsTarget => assert_eq!(best.after().vacancies(), 0),
        Merit::EndsGame => assert!(best.sequel.ending().is_some()),
        Merit::Rescues { piece } => {
            assert_eq!(best.start(), piece);
            assert!(best.before().is_straggler(piece));
            assert!(best.rows() > 0);
        }
        Merit::LongChain { hops, rows } => {
            assert_eq!((best.path.len() - 1, best.rows()), (hops, rows));
            assert!(hops > 1);
        }
        Merit::BuildsLadder(ref chain) => {
            best.after().assert_longest(chain);
            assert!(best.before().most_rows(best.before().army) < chain.rows);
            assert!(best.sequel.is_playing(best.seat));
            ladder = &chain.path;
        }
        Merit::LadderForPartner(ref chain) => {
            best.check_partners_ladder(chain, game.position());
            ladder = &chain.path;
        }
        Merit::LetsPartnerOut(hole) => {
            let mut partners = game.rules().partners(best.seat);
            assert!(partners.any(|partner| game.position().army(partner).contains(hole)));
            assert!(Racer::new(game.position(), best.seat).is_in_target(hole));
            assert!(hole.distance(best.start()) <= 4);
        }
        Merit::ClearsPartnersTarget => {
            let partners = game.rules().partners(best.seat);
            let mut playing = partners.filter(|&partner| game.is_playing(partner));
            assert!(playing.any(|partner| {
                let partner = Racer::new(game.position(), partner);
                partner.is_in_target(best.start()) && !partner.is_in_target(best.end())
            }));
        }
        Merit::SpoilsChain(ref chain) => {
            best.rival_before().assert_longest(chain);
            assert!(!best.rival_after().can_follow(&chain.path));
            ladder = &chain.path;
        }
        Merit::MakesRoom => {
            assert!(best.before().is_in_front_row(best.start()));
            assert!(best.before().is_in_target(best.end()));
            assert!(best.rows() > 0);
        }
        Merit::GoesDeeper => {
            assert!(best.before().is_in_target(best.start()));
            assert!(best.before().is_in_target(best.end()));
            assert!(best.rows() > 0);
        }
        Merit::BringsHome => {
            assert!(!best.before().is_in_target(best.start()));
            assert!(best.before().is_in_target(best.end()));
        }
        Merit::ReadiesHop(ref chain) => {
            assert_eq!(best.rows(), 1);
            best.after().assert_longest(chain);
            assert!(best.sequel.is_playing(best.seat));
            ladder = &chain.path;
        }
        Merit::GainsRows { rows } => assert_eq!(best.rows(), rows),
        Merit::BetterHole { to, rows_lost } => {
            assert_eq!((best.end(), best.rows()), (to, -rows_lost));
            assert!(hint.reason.contains("looks like"));
        }
        Merit::Takes { taken } => assert_eq!(best.taken(), taken),
        Merit::TakesAndEnds { taken } => {
            assert_eq!(best.taken(), taken);
            assert!(best.sequel.ending().is_some());
        }
        Merit::TakesAndLeaves { taken, left } => {
            assert_eq!((best.taken(), best.most_left()), (taken, left));
        }
    }
    assert_eq!(hint.why().ladder(), ladder);
}

pub(super) fn check_turning_point(whole: &Game, point: &TurningPoint) {
    assert_eq!(whole.entries()[point.index].as_move(), Some(&point.played));
    let game = &whole.rewound(point.index);
    let played = Trial::new(game, &point.played);
    let better = Trial::new(game, &point.better);
    assert_eq!(point.seat, played.seat);
    assert_ne!(played.sequel.position(), better.sequel.position());
    let mut ladder: &[Hole] = &[];
    match *point.why().claim() {
        Flaw::Stranded { piece, remedy } => check_stranding(&played, &better, piece, remedy),
        Flaw::MissedChain { rows, gained } => {
            assert_eq!((better.rows(), played.rows().max(0)), (rows, gained));
            assert!(rows > gained);
        }
        Flaw::GaveLadder {
            ref chain,
            is_new,
            otherwise,
        } => {
            assert_eq!(played.rival(), better.rival());
            played.rival_after().assert_longest(chain);
            assert_eq!(played.rival_before().can_follow(&chain.path), !is_new);
            let rival = better.rival_after();
            assert_eq!(rival.most_rows(rival.army), otherwise);
            assert!(otherwise < chain.rows);
            ladder = &chain.path;
        }
        Flaw::Packing(ref finishes) => {
            assert!(played.before().is_in_target(played.end()));
            check_proved(&played, &better, finishes);
        }
        Flaw::SlowerFinish(ref finishes) => check_proved(&played, &better, finishes),
        Flaw::SeemsSlower(ref finishes) => {
            check_possible(&played, &better, finishes);
            assert!(finishes.after_better.is_empty() || point.reason.contains("looks like"));
        }
        Flaw::MissedLadder(ref chain) => {
            better.after().assert_longest(chain);
            assert!(played.after().most_rows(played.after().army) < chain.rows);
            assert!(better.sequel.is_playing(better.seat));
            ladder = &chain.path;
        }
        Flaw::MissedLadderForPartner(ref chain) => {
            better.check_partners_ladder(chain, played.sequel.position());
            ladder = &chain.path;
        }
        Flaw::FewerRows { rows } => assert_eq!(better.rows() - played.rows(), rows),
        Flaw::BehindLater | Flaw::PoorerLater => assert!(point.reason.contains("expects")),
        Flaw::SmallerHaul { taken, more } => {
            assert_eq!((played.taken(), better.taken()), (taken, more));
            assert!(taken < more);
        }
        Flaw::LeftHaul { left, fewer } => {
            assert_eq!((played.most_left(), better.most_left()), (left, fewer));
            assert!(fewer < left);
        }
    }
    assert_eq!(point.ladder, ladder);
}

fn check_stranding(played: &Trial<'_>, better: &Trial<'_>, piece: Hole, remedy: Remedy) {
    assert!(played.after().is_straggler(piece));
    let mut origin = piece;
    if played.end() == piece {
        assert!(played.rows() <= 0, "it moved that very piece forwards");
        origin = played.start();
    }
    let otherwise = if better.start() == origin {
        better.end()
    } else {
        origin
    };
    match remedy {
        Remedy::BringsUp => assert!(better.before().rows(origin, otherwise) > 0),
        Remedy::LeavesChain => assert!(better.after().most_rows(otherwise.into()) > 0),
        Remedy::KeepsCompany => assert!(better.after().has_company(otherwise)),
    }
}

fn check_possible(played: &Trial<'_>, better: &Trial<'_>, finishes: &Finishes) {
    played.after().assert_finishes_by(&finishes.after_played);
    better.after().assert_finishes_by(&finishes.after_better);
    assert!(finishes.after_better.len() < finishes.after_played.len());
    played.check_traffic(finishes.has_traffic);
}

fn check_proved(played: &Trial<'_>, better: &Trial<'_>, finishes: &Finishes) {
    check_possible(played, better, finishes);
    played.after().assert_needs(finishes.after_played.len());
    better.after().assert_needs(finishes.after_better.len());
}
