//! Games that come into the library from elsewhere.

use starhop_store::Library;

use crate::support::record;

#[test]
fn an_imported_game_is_listed_under_its_own_date() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::open(folder.path()).unwrap();
    let import = |date: &str| {
        let dated = record(&format!("[Date \"{date}\"] j4-k5"));
        library.import(&dated).unwrap().id
    };
    let listed = |id| library.summary(id).unwrap().updated;
    let spellings = [
        "2020-03-04",
        "2020.03.04",
        "2020/3/4",
        "2020-03-04T23:30:00Z",
    ];
    for date in spellings {
        assert_eq!(listed(import(date)), "2020-03-04 00:00", "{date}");
    }
    assert_eq!(library.find("2020-03-04").unwrap().len(), spellings.len());
    for date in [
        "03/04/2020",
        "03/04/20",
        "2020-02-31",
        "????.??.??",
        "9999-01-01",
    ] {
        let before = starhop_store::today();
        let day = listed(import(date))[..before.len()].to_owned();
        assert!(
            [before, starhop_store::today()].contains(&day),
            "{date}: {day}"
        );
    }

    let oldest = import("1965-07-01");
    library.rename(oldest, "Grandmother's game").unwrap();
    assert_eq!(listed(oldest), "1965-07-01 00:00");
    assert_eq!(library.find("").unwrap().last(), Some(&oldest));

    let (played_on, slot) = library.load(oldest).unwrap();
    library.save(Some(slot), &played_on, 0).unwrap();
    assert_eq!(library.find("").unwrap().first(), Some(&oldest));
}

#[test]
fn only_the_very_same_record_counts_as_imported_before() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::open(folder.path()).unwrap();
    let import = |text: &str| library.import(&record(text)).unwrap();
    let first = import("j4-k5").id;
    library.rename(first, "Renamed").unwrap();
    let again = import("1. J4 - K5\r\n");
    assert_eq!((again.id, again.is_new), (first, false));

    for other in [
        "j4-k5 {a note}",
        "[Seat1 \"Ada\"] j4-k5",
        "[Title \"Round 2\"] j4-k5",
        "[Date \"2020-03-04\"] j4-k5",
        "j4-k5 resign:2",
    ] {
        assert!(import(other).is_new, "{other}");
        assert!(!import(other).is_new, "{other}");
    }
    assert_eq!(library.find("").unwrap().len(), 6);
}
