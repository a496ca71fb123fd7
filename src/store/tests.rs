use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::exchange::{self, ExchangeError, Imported};
use super::*;
use crate::play::records::{Count, Records};
use crate::play::{Action, Header, Mode, PLAYER, Table, daily};
use crate::testing::{code, rules, seeded};

/// Made by the first release. Later ones must open both, so never change them.
const SAMPLE_EXPORT: &str = include_str!("../../tests/samples/export-1.jsonl");
const SAMPLE_STORE: &[u8] = include_bytes!("../../tests/samples/store-1.db");

fn exported(store: &Store) -> String {
    let mut out = Vec::new();
    exchange::export(store, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn holding(export: &str) -> Store {
    let store = Store::in_memory().unwrap();
    exchange::import(&store, export.as_bytes()).unwrap();
    store
}

fn guessing(mut game: Saved, guesses: &str) -> Saved {
    guesses.split_whitespace().for_each(|guess| game.act(PLAYER, Action::Guess(code(guess))).unwrap());
    game
}

fn baseball(guesses: &str) -> Saved {
    guessing(Saved::begin(Mode::Baseball(rules("1-9", 3)), false, Some(code("713"))), guesses)
}

fn daily_of(date: Date, started: &str, won: bool) -> String {
    let begun = Saved::begin(Mode::Daily(date), false, None);
    let mut table = Table::new(Header { started: started.parse().unwrap(), ..begun.header() });
    table.act(begun.moves()[0].seat, begun.moves()[0].action).unwrap();
    table.act(PLAYER, if won { Action::Guess(daily::secret(date)) } else { Action::GiveUp }).unwrap();
    line::write(&Saved::unstored(table, now())) + "\n"
}

#[test]
fn the_samples_of_the_first_release_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hanpan.db");
    std::fs::write(&path, SAMPLE_STORE).unwrap();
    for store in [Store::open(&path).unwrap(), holding(SAMPLE_EXPORT)] {
        assert_eq!(exported(&store), SAMPLE_EXPORT);
        let tally = store.tally(Owner::LOCAL).unwrap();
        assert_eq!(
            (tally.baseball.played, tally.daily, Count::total(&tally.mukjjippa).played),
            (1, Count { played: 1, won: 1 }, 2)
        );
        assert!(store.unfinished(Owner::LOCAL).unwrap().is_some());
    }
}

#[test]
fn a_longer_copy_replaces_its_beginning_and_diverging_copies_are_both_kept() {
    let begun = baseball("123");
    let store = holding(&line::write(&begun));
    let import = |guesses| {
        exchange::import(&store, line::write(&guessing(begun.clone(), guesses)).as_bytes()).unwrap()
    };
    assert_eq!(import("456 713"), Imported { extended: 1, ..Imported::default() });
    assert_eq!(import("456"), Imported { known: 1, ..Imported::default() });
    assert_eq!(import("789"), Imported { added: 1, ..Imported::default() });
    assert_eq!(import("789"), Imported { known: 1, ..Imported::default() });
    assert_eq!(exported(&store).lines().count(), 2);
    assert_eq!(store.tally(Owner::LOCAL).unwrap().baseball, Count { played: 1, won: 1 });
}

#[test]
fn two_players_of_one_saved_game_both_keep_their_moves() {
    let (store, mut begun) = (Store::in_memory().unwrap(), baseball("123"));
    store.save(&mut begun).unwrap();
    let mut copies = ["456", "789"].map(|guess| guessing(begun.clone(), guess));
    copies.iter_mut().for_each(|copy| store.save(copy).unwrap());
    for copy in copies {
        assert_eq!(store.load(copy.number().unwrap()).unwrap().unwrap().moves(), copy.moves());
    }
}

#[test]
fn a_streak_survives_export_and_import_and_only_the_earliest_daily_counts() {
    let days =
        [21, 23, 24, 25].map(|day| daily_of(date(2026, 12, day), &format!("2026-12-{day}T03:00Z"), true));
    let store = holding(&exported(&holding(&days.concat())));
    let streaks = |store: &Store| {
        [25, 26, 27].map(|day| store.tally(Owner::LOCAL).unwrap().streak(date(2026, 12, day)))
    };
    assert_eq!(streaks(&store), [3, 3, 0]);
    for (started, expected) in [("2026-12-24T04:00Z", [3, 3, 0]), ("2026-12-24T02:00Z", [1, 1, 0])] {
        exchange::import(&store, daily_of(date(2026, 12, 24), started, false).as_bytes()).unwrap();
        assert_eq!((streaks(&store), store.tally(Owner::LOCAL).unwrap().daily.played), (expected, 4));
    }
}

#[test]
fn a_bad_line_is_named_and_changes_nothing() {
    let good = line::write(&baseball("123 713"));
    for (from, to, fault) in [
        ("\"version\":1", "\"version\":2", LineFault::Newer),
        ("guess 123", "guess 113", LineFault::Move(2)),
        ("guess 123", "guess 713", LineFault::Move(3)),
        ("1 guess 123", "2 guess 123", LineFault::Move(2)),
        ("\"won\"", "\"gave-up\"", LineFault::Field("outcome")),
        ("\"713\"]", "\"714\"]", LineFault::Field("secrets")),
        ("\"hints\":0", "\"hints\":1", LineFault::Field("help")),
        ("\"length\":3", "\"length\":30", LineFault::Field("rules")),
        ("\"baseball\"", "\"daily\"", LineFault::Field("kind")),
        ("\"id\":\"", "\"id\":\"+", LineFault::Field("id")),
        ("\"updated\":\"2", "\"updated\":\"1", LineFault::Field("updated")),
        ("}}", &" ".repeat(17 << 20), LineFault::TooLong),
    ] {
        let store = Store::in_memory().unwrap();
        let refused = exchange::import(&store, format!("{good}\n\n{}", good.replace(from, to)).as_bytes());
        assert!(
            matches!(&refused, Err(ExchangeError::Line(3, found)) if *found == fault),
            "{from}: {refused:?}"
        );
        assert_eq!(exported(&store), "");
    }
}

#[test]
fn a_damaged_game_does_not_cost_an_export_the_others() {
    let (store, mut out) = (holding(SAMPLE_EXPORT), Vec::new());
    store.run("UPDATE moves SET move = 'x' WHERE game = 2", []).unwrap();
    assert!(matches!(exchange::export(&store, &mut out), Err(ExchangeError::Store(StoreError::Corrupt))));
    assert_eq!(String::from_utf8(out).unwrap().lines().count(), SAMPLE_EXPORT.lines().count() - 1);
}

#[test]
fn a_full_store_stops_the_journal_and_keeps_what_it_had() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hanpan.db");
    let mut journal = Journal::open(Ok(path.clone()));
    journal.with(|store| Ok(store.db.pragma_update(None, "max_page_count", 1)?));
    let saved = (0..).map_while(|_| {
        journal.save(&mut baseball("123 713"));
        journal
            .take_trouble()
            .inspect(|(_, error)| assert_eq!(*error, StoreError::Full))
            .is_none()
            .then_some(())
    });
    let saved = saved.count();
    journal.save(&mut baseball("713"));
    assert_eq!(
        (journal.take_trouble(), exported(&Store::open(&path).unwrap()).lines().count()),
        (None, saved)
    );
}

#[test]
fn records_set_help_apart_and_see_the_cost_fall() {
    let store = Store::in_memory().unwrap();
    let mut helped = baseball("");
    helped.act(PLAYER, Action::Hint).unwrap();
    store.save(&mut guessing(helped, "713")).unwrap();
    for guesses in [["123 123 123 713"; 3], ["123 145 713"; 3]].concat() {
        store.save(&mut baseball(guesses)).unwrap();
    }
    let chart = Records::new(store.evidence(Owner::LOCAL).unwrap(), today()).charts.remove(0);
    let bars: Vec<_> = chart.bars.iter().map(|bar| (bar.from, bar.unaided, bar.helped)).collect();
    assert_eq!(bars, [(1, 0, 1), (2, 0, 0), (3, 3, 0), (4, 3, 0)]);
    assert_eq!((chart.mean, chart.par.guesses, chart.par.exact), (Some(3.5), 2337.0 / 504.0, true));
    assert!(chart.trend.is_some_and(|trend| trend.before > trend.lately + 1.0), "{chart:?}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_line_is_refused_or_else_comes_back_the_same(
        line in prop::sample::select(SAMPLE_EXPORT.lines().collect::<Vec<_>>()),
        at: prop::sample::Index,
        byte in prop::sample::select(&b"0129af\",-+Z \xff"[..]),
    ) {
        let (mut damaged, store) = (line.as_bytes().to_vec(), Store::in_memory().unwrap());
        damaged[at.index(line.len())] = byte;
        let accepted = exchange::import(&store, &damaged[..]).is_ok();
        let export = exported(&store);
        prop_assert_eq!(export.lines().count(), usize::from(accepted));
        prop_assert_eq!(exported(&holding(&export)), export);
    }
}

#[test]
fn a_server_clears_away_what_is_abandoned_and_keeps_results() {
    let store = Store::in_memory().unwrap();
    let [idle, finisher] = [b"1", b"2"].map(|token| store.add_visitor(token).unwrap());
    for (owner, guesses) in std::iter::repeat_n((idle, "123"), 30).chain([(finisher, "713")]) {
        let mut game = baseball(guesses);
        game.owners[PLAYER] = Some(owner);
        store.save(&mut game).and_then(|()| store.drop_abandoned(owner)).unwrap();
    }
    let mut game = Saved::begin(Mode::Mukjjippa(None), false, None);
    game.owners.0 = [Some(idle), Some(finisher)];
    let members = [idle, finisher].map(|owner| Member {
        owner,
        nickname: String::new(),
        wins: 0,
        wants_rematch: false,
    });
    let mut room = Room {
        code: "1".into(),
        mode: game.mode(),
        members: members.into(),
        game: Some(game),
        closed: false,
    };
    store.save_room(&mut room).unwrap();
    assert_eq!(store.room("1").unwrap(), Some(room));

    let left_after = |days: i64| {
        store.sweep(now() + jiff::SignedDuration::from_hours(24 * days)).unwrap();
        ["rooms", "owners WHERE number > 0", "games"].map(|rows| {
            store.select(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get::<_, u32>(0)).unwrap()[0]
        })
    };
    assert_eq!([0, 2, 8, 366].map(left_after), [[1, 2, 22], [0, 2, 21], [0, 1, 1], [0, 0, 0]]);
}
