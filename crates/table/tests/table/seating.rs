use starhop_table::{Command, Refusal, Standpoint};

use crate::support::{in_seat, may, play, seat, table, two_people};

#[test]
fn an_open_seat_is_for_someone_who_has_none() {
    let table = two_people(None);
    assert_eq!(
        may(&table, &Standpoint::online([]).with_open([seat(2)])),
        "join"
    );
    assert!(!may(&table, &in_seat(1).with_open([seat(2)])).contains("join"));
}

#[test]
fn a_newcomer_is_not_put_in_a_seat_that_has_left_the_game() {
    let mut table = table(&["Ada", "", "", "Di"], None);
    table.apply(seat(2), Command::Resign, 0).unwrap();
    let newcomer = Standpoint::online([]).with_open([seat(2), seat(3)]);
    assert_eq!(table.seats_to_join(&newcomer), Ok(vec![seat(3)]));
    let too_late = newcomer.with_open([seat(2)]);
    assert_eq!(table.seats_to_join(&too_late), Err(Refusal::Full));
    assert_eq!(may(&table, &too_late), "");
}

#[test]
fn open_seats_are_the_hosts_to_fill_until_the_host_is_away() {
    let table = table(&["Host", "Bo", ""], None);
    let at_table = |who: Standpoint, is_host| {
        who.with_host(is_host, [seat(1)])
            .with_open([seat(3)])
            .with_replaceable([seat(3)])
    };
    let host = at_table(in_seat(1), true);
    let guest = at_table(in_seat(2), false);
    assert_eq!(table.check_replacement(&host, seat(3)), Ok(()));
    assert_eq!(
        table.check_replacement(&host, seat(2)),
        Err(Refusal::SeatTaken)
    );
    assert_eq!(
        table.check_replacement(&guest, seat(3)),
        Err(Refusal::NotHost)
    );
    assert_eq!(
        table.check_replacement(&guest.with_host_away(true), seat(3)),
        Ok(())
    );
}

#[test]
fn anyone_seated_may_fill_an_abandoned_seat() {
    let table = table(&["Host", "Bo", "Cy"], None);
    let replaceable = |who: Standpoint| {
        let who = who.with_host(false, [seat(1)]).with_replaceable([seat(3)]);
        table.permissions(&who).replaceable().to_vec()
    };
    assert_eq!(replaceable(in_seat(2)), [seat(3)]);
    assert_eq!(replaceable(Standpoint::online([])), []);
}

#[test]
fn a_reserved_seat_is_open_to_its_player_alone() {
    let table = two_people(None);
    let visitor = Standpoint::online([]).with_open([seat(2)]);
    assert_eq!(may(&table, &visitor.with_claims([], [seat(2)])), "");
    assert_eq!(
        may(&table, &visitor.with_claims([seat(2)], [])),
        "join leave"
    );
}

#[test]
fn an_invitation_is_cancelled_or_left_instead_of_resigned() {
    let mut table = table(&["Host", "Bo", ""], None);
    let host = in_seat(1).with_host(true, [seat(1)]).with_open([seat(3)]);
    let guest = in_seat(2).with_host(false, [seat(1)]).with_open([seat(3)]);
    play(&mut table, 0);
    assert_eq!(may(&table, &host), "chat cancel");
    assert_eq!(may(&table, &guest), "move chat leave");

    play(&mut table, 0);
    assert_eq!(may(&table, &guest), "resign chat");
    assert_eq!(table.seats_to_leave(&guest), Err(Refusal::UnderWay));
}

#[test]
fn a_full_table_can_be_walked_away_from_only_before_its_first_move() {
    let mut table = two_people(None);
    let host = in_seat(1).with_host(true, [seat(1)]);
    assert_eq!(table.check_cancellation(&host), Ok(()));
    assert_eq!(table.seats_to_leave(&in_seat(2)), Ok(vec![seat(2)]));
    play(&mut table, 0);
    assert_eq!(table.check_cancellation(&host), Err(Refusal::UnderWay));
    assert_eq!(table.seats_to_leave(&in_seat(2)), Err(Refusal::UnderWay));
}

#[test]
fn a_replaced_player_may_take_the_seat_back_while_it_plays() {
    let mut table = table(&["Ada", "easy", "Cy"], None);
    let replaced = Standpoint::online([]).with_claims([seat(2)], []);
    assert_eq!(may(&table, &replaced), "reclaim");
    table.apply(seat(2), Command::Resign, 0).unwrap();
    assert_eq!(may(&table, &replaced), "");
}
