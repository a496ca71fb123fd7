//! The words of `total`: the symbols of the secret, counted up.

use std::cmp::Ordering;

use super::english::is_or_are;
use super::grouping::symbols_of;
use super::narrator::Narrator;
use super::phrases::{Subject, symbol_noun};
use crate::rules::baseball::{Code, Kind};
use crate::solver::{Fact, Total};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, copula, in_words};

pub fn tell(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, clues, found, others } = total;
    let guesses: Vec<_> = clues.iter().map(|cited| cited.clue.guess).collect();
    let unguessed = narrator.present(|symbol| guesses.iter().all(|guess| !guess.has(symbol)));
    let guessed = found - unguessed.len();

    narrator.count_hits(clues);
    if clues.len() > 1 {
        add_clues(narrator, total, guessed);
    }
    narrator.recall(&unguessed);
    if !clues.is_empty() && !unguessed.is_empty() {
        let sum = lang.sum_of_symbols(&format!("{guessed} + {}", unguessed.len()), *found, *kind);
        narrator.say(lang.is_added_apart(&symbols_of(&unguessed), &guesses, &sum));
    }

    match found.cmp(length) {
        Ordering::Less => fill_from_the_rest(narrator, total, &guesses, facts),
        Ordering::Equal => narrator.say(lang.no_room_is_left(*length, *kind, others)),
        Ordering::Greater => narrator.say(lang.but_the_length_is(*length, *kind)),
    }
}

/// Adds up the hits of the clues, in which so many symbols are `guessed`. One that two guesses share is in or is out.
fn add_clues(narrator: &mut Narrator<'_>, total: &Total, guessed: usize) {
    let lang = narrator.lang;
    let hits: Vec<_> = total.clues.iter().map(|cited| cited.clue.score.hits()).collect();
    let mut terms = Vec::from_iter(hits.iter().map(usize::to_string)).join(" + ");
    let repeats = hits.iter().sum::<usize>() - guessed;
    if repeats > 0 {
        terms = format!("{terms} - {repeats}");
    }
    let sum = lang.sum_of_symbols(&terms, guessed, total.kind);

    let is_shared = |symbol| total.clues.iter().filter(|cited| cited.clue.guess.has(symbol)).count() > 1;
    let shared = symbols_of(&narrator.premises(|fact| is_shared(fact.symbol())));
    let (present, absent) = (narrator.present(is_shared), narrator.absent(is_shared));
    if shared.is_empty() {
        return narrator.say(lang.share_nothing(total.kind, &lang.we_can_add(&sum)));
    }
    narrator.say(lang.share_only(&shared, total.kind));
    if present.is_empty() {
        narrator.so(&absent, &lang.nothing_counts_twice(&sum));
    } else {
        narrator.recall(&absent);
        narrator.so(&present, &lang.count_only_once(&symbols_of(&present), &sum));
    }
}

/// What the `guesses` leave of the secret must come from the symbols that are in none of them.
fn fill_from_the_rest(narrator: &mut Narrator<'_>, total: &Total, guesses: &[Code], facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, found, others, .. } = total;
    let lacking = length - found;
    let absent = narrator.absent(|symbol| guesses.iter().all(|guess| !guess.has(symbol)));
    let mut unguessed = [&others[..], &symbols_of(&absent)].concat();
    unguessed.sort_unstable();

    if guesses.is_empty() {
        narrator.say(lang.needs_all(*length, *kind));
    } else {
        narrator.say(lang.needs_more(*length, *kind, lacking, guesses));
        match unguessed[..] {
            [] => return narrator.say(lang.there_is_no_such(*kind)),
            [symbol] => narrator.say(lang.the_only_such(&lang.symbol(symbol), *kind)),
            _ => narrator.say(lang.all_such(&unguessed, *kind)),
        }
    }
    match facts {
        [] => narrator.then(&absent, &lang.too_few_are_left(others, lacking, *kind)),
        _ if absent.is_empty() => narrator.so(&[], &lang.all_are_in(others)),
        _ => narrator.then(&absent, &lang.just_enough_are_left(others, &lang.all_are_in(others))),
    }
}

/// "123에", or "123에도 456에도", before a denial.
fn in_none_of(guesses: &[Code]) -> String {
    let particle = if guesses.len() == 1 { "에" } else { "에도" };
    Vec::from_iter(guesses.iter().map(|guess| format!("{guess}{particle}"))).join(" ")
}

sentences! {
    sum_of_symbols(terms: &str, sum: usize, kind: Kind) {
        ko: "{terms} = {sum}개예요",
        en: "{terms} = {sum} {symbols}"; symbols = symbol_noun(kind, sum),
    }
    we_can_add(sum: &str) { ko: "개수를 더하면 {sum}", en: "we can add the counts: {sum}" }
    nothing_counts_twice(sum: &str) { ko: "두 번 셀 걱정 없이 더하면 {sum}", en: "nothing is counted twice when we add: {sum}" }
    share_nothing(kind: Kind, result: &str) {
        ko: "서로 겹치는 {symbol} 없으니, {result}"; symbol = as_subject(Lang::KO.kind(kind)),
        en: "these guesses share no {symbol}, so {result}"; symbol = symbol_noun(kind, 1),
    }
    share_only(shared: &[char], kind: Kind) {
        ko: "서로 겹치는 {symbols} {names}뿐이에요"; symbols = as_topic(Lang::KO.kind(kind)); names = Lang::KO.listed(shared),
        en: "the only {symbols} that these guesses share {are} {names}"; symbols = symbol_noun(kind, shared.len());
            are = is_or_are(shared.len()); names = Lang::EN.listed(shared),
    }
    count_only_once(symbols: &[char], sum: &str) {
        ko: "겹쳐서 센 만큼을 빼면 모두 {sum}",
        en: "we must count {each} only once: {sum}"; each = if symbols.len() == 1 { "it" } else { "each" },
    }
    is_added_apart(symbols: &[char], guesses: &[Code], sum: &str) {
        ko: "{names} {guesses} 쓰지 않았으니, 이 {more}까지 세면 {sum}"; names = as_topic(Lang::KO.listed(symbols));
            more = Lang::KO.spelled(symbols.len());
            guesses = in_none_of(guesses),
        en: "{they} {are} not part of {guesses}, so we count {more} more: {sum}"; guesses = Lang::EN.either_of(guesses);
            they = Subject::Same(symbols.len()).in_english(); are = is_or_are(symbols.len());
            more = in_words(symbols.len()),
    }

    but_the_length_is(length: usize, kind: Kind) {
        ko: "그런데 정답에 들어가는 {symbols} {length}뿐이에요"; symbols = as_topic(Lang::KO.kind(kind));
            length = Lang::KO.spelled(length),
        en: "but the secret has only {length} {symbols}"; length = in_words(length); symbols = Lang::EN.kind(kind),
    }
    no_room_is_left(length: usize, kind: Kind, others: &[char]) {
        ko: "정답에 들어가는 {symbols} {length}뿐이니, 나머지 {names} 없어요"; length = Lang::KO.spelled(length);
            symbols = as_topic(Lang::KO.kind(kind));
            names = as_topic(Lang::KO.listed(others)),
        en: "the secret has only {length} {symbols}, which leaves no room for {names}. So {they} {are} out";
            length = in_words(length); symbols = Lang::EN.kind(kind); names = Lang::EN.either(others);
            they = Subject::Same(others.len()).in_english(); are = is_or_are(others.len()),
    }

    needs_all(length: usize, kind: Kind) {
        ko: "정답에는 {symbols} {length} 필요해요"; symbols = as_subject(Lang::KO.kind(kind)); length = Lang::KO.spelled(length),
        en: "the secret needs {length} {symbols}"; length = in_words(length); symbols = Lang::EN.kind(kind),
    }
    needs_more(length: usize, kind: Kind, lacking: usize, guesses: &[Code]) {
        ko: "정답은 {length}자리이니, {guesses} 쓰지 않은 {symbols} {lacking} 더 필요해요"; length = Lang::KO.korean_count(length);
            guesses = in_none_of(guesses); symbols = as_subject(Lang::KO.kind(kind)); lacking = Lang::KO.spelled(lacking),
        en: "the secret has {length} {symbols}, so it needs {lacking} more from the {symbols} that are not in {guesses}";
            length = in_words(length); lacking = in_words(lacking); symbols = Lang::EN.kind(kind);
            guesses = Lang::EN.either_of(guesses),
    }
    there_is_no_such(kind: Kind) {
        ko: "그런데 그런 {symbol} 하나도 없어요"; symbol = as_topic(Lang::KO.kind(kind)),
        en: "but there is no such {symbol}"; symbol = symbol_noun(kind, 1),
    }
    the_only_such(name: &str, kind: Kind) {
        ko: "그런 {symbol} {name}뿐이에요"; symbol = as_topic(Lang::KO.kind(kind)),
        en: "the only such {symbol} is {name}"; symbol = symbol_noun(kind, 1),
    }
    all_such(names: &[char], kind: Kind) {
        ko: "그런 {symbols} {names}"; symbols = as_topic(Lang::KO.kind(kind)); names = copula(Lang::KO.listed(names)),
        en: "those are {names}"; names = Lang::EN.listed(names),
    }
    just_enough_are_left(left: &[char], result: &str) {
        ko: "{names}만 남으니, {result}"; names = Lang::KO.listed(left),
        en: "that leaves only {names}, so {result}"; names = Lang::EN.listed(left),
    }
}
