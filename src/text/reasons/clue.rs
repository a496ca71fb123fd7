//! The words of `clue`: which symbols of one guess are its strikes, its balls and its misses.

use super::balls;
use super::english::{self, is_or_are};
use super::grouping::{all_in, all_out, along, as_guessed, other_than, symbols_of};
use super::narrator::Narrator;
use super::phrases::{by_name, each_a, kind_of, korean_noun, noun, symbol_noun};
use super::strikes;
use crate::rules::baseball::{Clue, Kind};
use crate::solver::{Cited, Fact, Reading, Role, RoleLimit};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, in_words};

pub fn tell(narrator: &mut Narrator<'_>, cited: &Cited, readings: &[Reading]) {
    let clue = cited.clue;
    if clue.score.hits() > 0 && readings.iter().any(|reading| reading.limit.role() == Role::Hit) {
        narrator.count_hits(cited);
    } else {
        narrator.read(cited);
    }
    let mut found_strikes: &[char] = &[];
    for Reading { limit, facts } in readings {
        let facts = &along(clue.guess, facts);
        match limit {
            RoleLimit::Filled(Role::Hit, hits) => hits_are_known(narrator, clue, hits, facts),
            RoleLimit::Needed(Role::Hit, left) => hits_are_left(narrator, clue, left, facts),
            RoleLimit::Filled(Role::Strike, strikes) => strikes_are_known(narrator, cited, strikes, facts),
            RoleLimit::Filled(Role::Ball, balls) => balls::tell(narrator, cited, found_strikes, balls, facts),
            RoleLimit::Needed(role, left) => role_is_left(narrator, cited, *role, left, facts),
        }
        if let RoleLimit::Needed(Role::Strike, strikes) = limit {
            found_strikes = strikes;
        }
    }
}

/// `hits` are all that the reply has, so the other symbols are out.
fn hits_are_known(narrator: &mut Narrator<'_>, clue: Clue, hits: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let present = narrator.present(|symbol| hits.contains(&symbol));
    let misses = other_than(hits, clue.guess);
    narrator.concluded.extend(all_out(&misses));
    if clue.score.hits() == 0 {
        narrator.say(lang.nothing_matched(&Vec::from_iter(clue.guess.symbols())));
        if facts.is_empty() {
            narrator.but(&present);
        }
    } else if facts.is_empty() {
        narrator.then_too_many(&present, &lang.too_many_hits(present.len(), clue));
    } else {
        narrator.so_by_count(&present, &lang.the_rest_are_out(&misses));
    }
}

/// Only the symbols that are `left` can be hits, and the reply needs them all.
fn hits_are_left(narrator: &mut Narrator<'_>, clue: Clue, left: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let absent = narrator.absent(|symbol| clue.guess.has(symbol));
    narrator.concluded.extend(all_in(left));
    // The reply has said that they are all in.
    if absent.is_empty() {
        return;
    }
    if !facts.is_empty() {
        narrator.so_by_count(&absent, &lang.the_rest_are_in(left));
    } else if clue.score.hits() == clue.guess.bytes().len() {
        narrator.but(&absent);
    } else if left.is_empty() {
        narrator.then(&absent, &lang.whole_guess_is_out(clue));
    } else {
        narrator.then(&absent, &lang.too_few_are_left(left, clue.score.hits()));
    }
}

/// `strikes` are all that the reply has, so no other symbol is where it was guessed.
fn strikes_are_known(narrator: &mut Narrator<'_>, cited: &Cited, strikes: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let Clue { guess, score } = cited.clue;
    strikes::show(narrator, cited);
    match facts {
        [] => narrator.say(lang.too_many(Role::Strike, strikes, score)),
        _ if strikes.is_empty() && facts.len() < guess.bytes().len() => {
            let symbols = symbols_of(facts);
            narrator.say(lang.was_guessed(&narrator.guess_name(cited), &as_guessed(guess, &symbols)));
            narrator.say(lang.would_be_a_strike(&symbols));
            narrator.say(lang.but(&lang.no_more(Role::Strike, strikes, &lang.clause(facts))));
        }
        _ => {
            let misplaced = lang.none_is_in_place(guess.kind(), !strikes.is_empty());
            narrator.say(lang.no_more(Role::Strike, strikes, &misplaced));
            narrator.say(lang.that_means(&lang.clause(facts)));
        }
    }
}

/// Only the symbols that are `left` can be the strikes, or the balls, and the reply needs them all.
fn role_is_left(narrator: &mut Narrator<'_>, cited: &Cited, role: Role, left: &[char], facts: &[Fact]) {
    let lang = narrator.lang;
    let clue = cited.clue;
    let others = other_than(left, clue.guess);
    let absent = narrator.absent(|symbol| others.contains(&symbol));
    if role == Role::Ball {
        strikes::show(narrator, cited);
    } else if absent.len() < others.len() {
        let unsettled = others.iter().filter(|&&symbol| !narrator.has_said(Fact::Out(symbol)));
        if unsettled.count() > 1 {
            narrator.say(lang.look_for_the_strikes(clue.score.strikes.into(), clue.guess.kind()));
        }
        strikes::rule_out(narrator, cited, &others);
    }

    if facts.is_empty() {
        let remark = match left {
            [] => lang.nothing_left_to_be(role, clue.guess.kind()),
            _ => lang.only_left_to_be(role, left),
        };
        narrator.then(&absent, &remark);
        return narrator.say(lang.but_the_reply_has(role, clue.score));
    }

    let guessed = as_guessed(clue.guess, left);
    let barred: Vec<_> = guessed.iter().map(|fact| fact.negation()).collect();
    narrator.concluded.extend(if role == Role::Strike { guessed.clone() } else { all_in(left) });
    let result = match (role, left) {
        (Role::Strike, _) => lang.clause(&guessed),
        (_, [_]) => lang.clause(&[all_in(left), barred.clone()].concat()),
        _ => lang.all_are_in(left),
    };
    if others.is_empty() {
        narrator.say(lang.all_are(role, left, &result));
    } else {
        narrator.then(&absent, &lang.left_to_be(role, left, &result));
    }
    if role == Role::Ball && left.len() > 1 && facts.iter().any(|fact| fact.is_slight()) {
        narrator.say(lang.balls_are_misplaced(&lang.clause(&barred)));
    }
}

sentences! {
    nothing_matched(symbols: &[char]) {
        ko: "맞은 것이 하나도 없으니 {result}"; result = Lang::KO.are_not_in_the_secret(symbols),
        en: "nothing matched, so {result}"; result = Lang::EN.are_not_in_the_secret(symbols),
    }
    too_many_hits(found: usize, clue: Clue) {
        ko: "{guess}의 {symbols} 중 벌써 {found} 정답에 있어요. 그런데 딱 {hits}만 있어야 해요"; guess = clue.guess;
            symbols = Lang::KO.kind(clue.guess.kind());
            found = as_subject(Lang::KO.spelled(found)); hits = Lang::KO.spelled(clue.score.hits()),
        en: "that makes {found} secret {symbols} in this guess, but the clue allows only {hits}"; found = in_words(found);
            symbols = Lang::EN.kind(clue.guess.kind()); hits = in_words(clue.score.hits()),
    }
    the_rest_are_in(symbols: &[char]) {
        ko: "남은 {names} 정답에 있어야 해요"; names = as_subject(Lang::KO.listed(symbols)),
        en: "{names} must be in"; names = Lang::EN.listed(symbols),
    }
    whole_guess_is_out(clue: Clue) {
        ko: "{guess}에는 맞은 것이 하나도 없게 되는데, {needed} 있어야 해요"; guess = clue.guess;
            needed = as_topic(Lang::KO.spelled(clue.score.hits())),
        en: "so all the {symbols} of this guess are out. But the clue says that {needed} of them {are} in";
            symbols = Lang::EN.kind(clue.guess.kind()); are = is_or_are(clue.score.hits());
            needed = Lang::EN.spelled(clue.score.hits()),
    }

    was_guessed(guess: &str, guessed: &[Fact]) {
        ko: "{guess}에서는 {guessed} 놓았죠"; guessed = Lang::KO.placements(guessed),
        en: "{guess} has {guessed}"; guessed = Lang::EN.placements(guessed),
    }
    would_be_a_strike(symbols: &[char]) {
        ko: "{which} 맞았다면 스트라이크가 나왔을 거예요"; which = if symbols.len() == 1 { "그 자리가" } else { "이 중 하나라도 자리가" },
        en: "if {which} were in the right place, it would be a strike";
            which = match symbols {
                [_] => Lang::EN.listed(symbols),
                [_, _] => "either one".into(),
                _ => "any of them".into(),
            },
    }
    none_is_in_place(kind: Kind, is_other: bool) {
        ko: "자리까지 맞은 {symbol} {more}없어요"; more = if is_other { "더 " } else { "하나도 " }; symbol = as_topic(Lang::KO.kind(kind)),
        en: "no {other}{symbol} of this guess is in the right place"; other = if is_other { "other " } else { "" };
            symbol = symbol_noun(kind, 1),
    }

    all_are(role: Role, symbols: &[char], result: &str) {
        ko: "{names} 다 {role}이니, {result}"; names = as_subject(Lang::KO.listed(symbols)); role = korean_noun(role),
        en: "that means {names} are {all} {role}, so {result}"; all = english::all_or_both(symbols.len());
            names = Lang::EN.listed(symbols); role = noun(role, symbols.len()),
    }
    balls_are_misplaced(barred: &str) { ko: "볼은 자리가 틀린 것이니, {barred}", en: "a ball is in the wrong place, so {barred}" }
    look_for_the_strikes(count: usize, kind: Kind) {
        ko: "하나씩 살펴보며 스트라이크를 찾아봐요",
        en: "let's look for the {strikes}, one {symbol} at a time"; strikes = noun(Role::Strike, count);
            symbol = symbol_noun(kind, 1),
    }
    nothing_left_to_be(role: Role, kind: Kind) {
        ko: "{role} 될 수 있는 {symbol} 하나도 없어요"; role = as_subject(korean_noun(role)); symbol = as_subject(Lang::KO.kind(kind)),
        en: "that leaves no {symbol} that can be a {role}"; symbol = symbol_noun(kind, 1); role = noun(role, 1),
    }
    only_left_to_be(role: Role, left: &[char]) {
        ko: "{role} 될 수 있는 {symbols} {left}뿐이에요"; role = as_subject(korean_noun(role));
            symbols = as_topic(Lang::KO.kind(kind_of(left))); left = Lang::KO.listed(left),
        en: "that means only {names} can be {role}"; names = by_name(left); role = each_a(role, left.len()),
    }
    left_to_be(role: Role, left: &[char], result: &str) {
        ko: "남은 {left} {role}이니, {result}"; left = as_subject(Lang::KO.listed(left)); role = korean_noun(role),
        en: "that leaves {left} as the {role}, so {result}"; left = Lang::EN.listed(left); role = noun(role, left.len()),
    }
}
