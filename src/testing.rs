//! What the unit tests share.

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::play::GameSpec;
use crate::play::modes::solo;
use crate::play::room::{Absences, Dealer, Event, Moment, Order, Person, Room};
use crate::play::{Action, COMPUTER, GameId, Header, PLAYER, Table};
use crate::random::{Random, Seed, Stream};
use crate::rules::baseball::{Clue, Code, Rules};
use crate::session::archive::{Archive, Notes, SavedGame};
use crate::session::formats::export;

/// Made by the first release. Later ones must read it, so never change it.
pub const SAMPLE_EXPORT: &str = include_str!("../tests/samples/export-1.jsonl");

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8425),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn random(seed: u64) -> Random {
    Random::new(Seed::from_number(seed), Stream::Secrets)
}

pub fn rules(range: &str, length: usize) -> Rules {
    Rules::new(range.parse().unwrap(), length, true).unwrap()
}

pub fn rules_without_leading_zero(range: &str, length: usize) -> Rules {
    Rules::new(range.parse().unwrap(), length, false).unwrap()
}

pub fn code(text: &str) -> Code {
    let digits = text.starts_with(|symbol: char| symbol.is_ascii_digit());
    let range = if digits { "0-9" } else { "a-z" };
    rules(range, text.len()).code(text).unwrap()
}

pub fn table(spec: GameSpec) -> Table {
    Table::new(Header { id: GameId(1), spec, practice: false, started: Timestamp::UNIX_EPOCH })
}

/// A game against the computer in which only its secret has been hidden.
pub fn saved_game(spec: GameSpec, secret: Code, started: &str) -> SavedGame {
    let started = started.parse().unwrap();
    let mut table = Table::new(Header { id: GameId(1), spec, practice: false, started });
    table.act(COMPUTER, Action::Hide(secret)).unwrap();
    SavedGame { table, seat: PLAYER, updated: started, notes: Notes::default() }
}

/// One and the same game, whose secret is 713, after these guesses.
pub fn baseball(guesses: &str) -> SavedGame {
    let mut game = saved_game(solo::spec(Rules::default(), None), code("713"), "2026-12-25T00:00Z");
    for guess in guesses.split_whitespace() {
        game.table.act(PLAYER, Action::Guess(code(guess))).unwrap();
    }
    game
}

pub fn exported(archive: &mut dyn Archive) -> String {
    let mut out = Vec::new();
    export::export(archive, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// The lines of an export without the fields that every version writes differently.
pub fn without_version_and_spec(export: &str) -> Vec<serde_json::Value> {
    let fields = |line| {
        let mut fields: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
        fields.retain(|name, _| name != "version" && name != "spec");
        fields.into()
    };
    export.lines().map(fields).collect()
}

/// Every legal code, ascending, found by trying every string.
pub fn all_codes(rules: Rules) -> Vec<Code> {
    let longer = |texts: Vec<String>, _| {
        let extended =
            |text: String| rules.symbols().bytes().map(move |symbol| format!("{text}{}", char::from(symbol)));
        texts.into_iter().flat_map(extended).collect()
    };
    let texts = (0..rules.length()).fold(vec![String::new()], longer);
    texts.iter().filter_map(|text| rules.code(text).ok()).collect()
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    ("1-[2-9]|0-[1-9]|a-[b-z]", 0..25usize, any::<bool>()).prop_map(|(range, extra, zero)| {
        let symbols: crate::rules::baseball::Symbols = range.parse().unwrap();
        let length = 2 + extra % (symbols.count() - 1);
        Rules::new(symbols, length, zero || !symbols.has_zero()).unwrap()
    })
}

/// Deals the secret 789 in every round.
pub struct FixedDealer;

impl Dealer for FixedDealer {
    fn game_id(&mut self) -> GameId {
        GameId(2)
    }

    fn secret(&mut self, _: Rules) -> Code {
        code("789")
    }
}

/// A room that the first of `people` has made, and the others have joined.
pub fn room_of(spec: GameSpec, people: &[Person], now: Timestamp) -> Room {
    let mut room = Room::new("1".into(), spec, people[0], "founder".into(), now);
    for &person in &people[1..] {
        give(&mut room, person, Order::Join { nickname: format!("guest {}", person.0) }, now);
    }
    room
}

/// Gives a room an order while nobody is away.
pub fn give(room: &mut Room, who: Person, order: Order, now: Timestamp) -> Option<Event> {
    room.apply(who, &order, Moment { now, absences: &Absences::default() }, &mut FixedDealer).unwrap()
}

/// Random guesses, each with the reply that `secret` gives.
pub fn true_clues(rules: Rules, secret: Code, count: usize, random: &mut Random) -> Vec<Clue> {
    (0..count).map(|_| Clue::of(&secret, rules.draw(random))).collect()
}
