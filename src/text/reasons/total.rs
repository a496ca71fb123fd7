//! The words of `total`: the symbols of the secret, counted up.

use std::cmp::Ordering;

use super::english::is_or_are;
use super::grouping::{all_in, all_out, in_order, symbols_of};
use super::narrator::Narrator;
use super::phrases::symbol_noun;
use crate::rules::baseball::{Code, Kind};
use crate::solver::{Fact, Total};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, copula, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, clues, found, others } = total;
    let guesses: Vec<_> = clues.iter().map(|cited| cited.clue.guess).collect();
    let unguessed = in_order(&narrator.present(|symbol| guesses.iter().all(|guess| !guess.has(symbol))));
    let guessed = found - unguessed.len();

    narrator.count_hits(clues);
    if clues.len() > 1 {
        add_clues(narrator, total, guessed);
    }
    narrator.recall(&unguessed);
    if clues.is_empty() && (found > length || unguessed.iter().any(|fact| fact.place().is_some())) {
        narrator.say(lang.that_makes(*found, *kind));
    } else if !clues.is_empty() && !unguessed.is_empty() {
        narrator.say(lang.is_counted_apart(&symbols_of(&unguessed), &guesses, guessed, *kind));
    }

    match found.cmp(length) {
        Ordering::Less => fill_from_the_rest(narrator, total, &guesses, facts),
        Ordering::Equal => {
            let rest = match guesses[..] {
                [] => lang.all_others_are_out(others),
                _ => lang.unguessed_are_out(&guesses, *kind, others, !unguessed.is_empty()),
            };
            narrator.say(lang.no_room_is_left(*length, *kind, &rest));
            narrator.concluded.extend(all_out(others));
        }
        Ordering::Greater => narrator.say(lang.but_the_length_is(*length, *kind)),
    }
}

/// Adds up the hits of the clues, in which so many symbols are `guessed`. One that two guesses share is in or is out.
fn add_clues(narrator: &mut Narrator<'_>, total: &Total, guessed: usize) {
    let lang = narrator.lang;
    let hits: Vec<_> = total.clues.iter().map(|cited| cited.clue.score.hits()).collect();
    let sum = lang.sum_of(&hits, total.kind);
    let is_shared = |symbol| total.clues.iter().filter(|cited| cited.clue.guess.has(symbol)).count() > 1;
    let shared = symbols_of(&narrator.premises(|fact| is_shared(fact.symbol())));
    let (present, absent) = (narrator.present(is_shared), narrator.absent(is_shared));
    if shared.is_empty() {
        return narrator.say(lang.share_nothing(total.kind, &lang.we_add(&sum)));
    }
    narrator.say(lang.share_only(&shared, total.kind));
    if present.is_empty() {
        return narrator.so(&absent, &lang.nothing_counts_twice(total.kind, &sum));
    }
    narrator.recall(&absent);
    narrator.recall(&present);
    let is_twice = hits.iter().sum::<usize>() - guessed == present.len();
    narrator.say(lang.counts_again(&sum, &symbols_of(&present), is_twice, total.kind));
    narrator.say(lang.there_are_really(guessed, total.kind));
}

/// What the `guesses` leave of the secret must come from the symbols that are in none of them.
fn fill_from_the_rest(narrator: &mut Narrator<'_>, total: &Total, guesses: &[Code], facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, found, others, .. } = total;
    let lacking = length - found;
    let absent = narrator.absent(|symbol| guesses.iter().all(|guess| !guess.has(symbol)));
    let unguessed = symbols_of(&in_order(&[all_out(others), absent.clone()].concat()));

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
    narrator.concluded.extend(all_in(others));
    match facts {
        [] => narrator.then(&absent, &lang.too_few_are_left(others, lacking)),
        _ if absent.is_empty() && !guesses.is_empty() => narrator.so(&[], &lang.all_are_in(others)),
        _ => narrator.then(&absent, &lang.just_enough_are_left(others, &lang.all_are_in(others))),
    }
}

/// "123에", or "123에도 456에도", before a denial.
fn in_none_of(guesses: &[Code]) -> String {
    let particle = if guesses.len() == 1 { "에" } else { "에도" };
    Vec::from_iter(guesses.iter().map(|guess| format!("{guess}{particle}"))).join(" ")
}

sentences! {
    that_makes(count: usize, kind: Kind) {
        ko: "그러면 모두 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "that makes {count} {symbols}"; count = in_words(count); symbols = Lang::EN.kind(kind),
    }
    sum_of(counts: &[usize], kind: Kind) {
        ko: "{terms} = {sum}개"; sum = counts.iter().sum::<usize>();
            terms = Vec::from_iter(counts.iter().map(|count| format!("{count}개"))).join(" + "),
        en: "{terms} makes {sum} {symbols}"; sum = in_words(counts.iter().sum()); symbols = Lang::EN.kind(kind);
            terms = Vec::from_iter(counts.iter().copied().map(in_words)).join(" plus "),
    }
    we_add(sum: &str) { ko: "개수를 더하면 {sum}예요", en: "we add the counts: {sum}" }
    share_nothing(kind: Kind, sum: &str) {
        ko: "서로 겹치는 {symbol} 없으니, {sum}"; symbol = as_subject(Lang::KO.kind(kind)),
        en: "these guesses share no {symbol}, so {sum}"; symbol = symbol_noun(kind, 1),
    }
    share_only(shared: &[char], kind: Kind) {
        ko: "서로 겹치는 {symbols} {names}뿐이에요"; symbols = as_topic(Lang::KO.kind(kind)); names = Lang::KO.listed(shared),
        en: "the only {symbols} that these guesses share {are} {names}"; symbols = symbol_noun(kind, shared.len());
            are = is_or_are(shared.len()); names = Lang::EN.listed(shared),
    }
    nothing_counts_twice(kind: Kind, sum: &str) {
        ko: "두 번 세게 되는 {symbol} 없어요. {sum}"; symbol = as_topic(Lang::KO.kind(kind)); sum = Lang::KO.we_add(sum),
        en: "we can add the counts without counting any {symbol} twice: {sum}"; symbol = symbol_noun(kind, 1),
    }
    counts_again(sum: &str, symbols: &[char], is_twice: bool, kind: Kind) {
        ko: "개수를 더하면 {sum}인데, 겹치는 {symbol} {names} {times} 세었어요"; symbol = Lang::KO.kind(kind);
            names = with_particle(Lang::KO.listed(symbols), "을", "를");
            times = if is_twice { "두 번" } else { "여러 번" },
        en: "{sum}, but that counts the {names} {times}"; names = Lang::EN.listed(symbols);
            times = if is_twice { "twice" } else { "more than once" },
    }
    there_are_really(count: usize, kind: Kind) {
        ko: "한 번만 세면 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "if we count each {symbol} once, the guesses together hold {count} of the secret's {symbols}";
            symbol = symbol_noun(kind, 1); count = in_words(count); symbols = Lang::EN.kind(kind),
    }
    is_counted_apart(symbols: &[char], guesses: &[Code], guessed: usize, kind: Kind) {
        ko: "{guesses} 쓰지 않은 {names}까지 세면 {sum}예요"; guesses = in_none_of(guesses); names = Lang::KO.listed(symbols);
            sum = Lang::KO.sum_of(&[guessed, symbols.len()], kind),
        en: "{those} not use {names}, so we count {them} as {count} more: {sum}"; names = Lang::EN.either(symbols);
            them = if symbols.len() == 1 { "it" } else { "them" };
            those = if guesses.len() == 1 { "this guess does" } else { "these guesses do" };
            count = in_words(symbols.len()); sum = Lang::EN.sum_of(&[guessed, symbols.len()], kind),
    }

    but_the_length_is(length: usize, kind: Kind) {
        ko: "그런데 정답에 들어가는 {symbols} {length}뿐이에요"; symbols = as_topic(Lang::KO.kind(kind));
            length = Lang::KO.spelled(length),
        en: "but the secret has only {length} {symbols}"; length = in_words(length); symbols = Lang::EN.kind(kind),
    }
    no_room_is_left(length: usize, kind: Kind, result: &str) {
        ko: "정답에 들어가는 {symbols} {length}뿐이니, {result}"; length = Lang::KO.spelled(length);
            symbols = as_topic(Lang::KO.kind(kind)),
        en: "the secret has only {length} {symbols}, so {result}"; length = in_words(length); symbols = Lang::EN.kind(kind),
    }
    unguessed_are_out(guesses: &[Code], kind: Kind, others: &[char], are_the_rest: bool) {
        ko: "{guesses} 쓰지 않은 {rest}{symbols} {names} 없어요"; guesses = in_none_of(guesses); symbols = Lang::KO.kind(kind);
            rest = if are_the_rest { "다른 " } else { "" }; names = as_topic(Lang::KO.listed(others)),
        en: "there is no room for any {other}{symbol} outside {those}. That means {result}"; symbol = symbol_noun(kind, 1);
            other = if are_the_rest { "other " } else { "" }; result = Lang::EN.clause(&all_out(others));
            those = if guesses.len() == 1 { "this guess" } else { "these guesses" },
    }
    all_others_are_out(others: &[char]) {
        ko: "{result}"; result = Lang::KO.the_rest_are_out(others),
        en: "there is no room for any more. That means {result}"; result = Lang::EN.clause(&all_out(others)),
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
        ko: "쓰지 않은 {symbols} {names}"; symbols = as_topic(Lang::KO.kind(kind)); names = copula(Lang::KO.listed(names)),
        en: "those are {names}"; names = Lang::EN.listed(names),
    }
    just_enough_are_left(left: &[char], result: &str) {
        ko: "{names}만 남으니, {result}"; names = Lang::KO.listed(left),
        en: "that leaves only {names}, so {result}"; names = Lang::EN.listed(left),
    }
}
