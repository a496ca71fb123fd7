//! The words of `total`: the symbols of the secret, counted up.

use std::cmp::Ordering;

use super::english::is_or_are;
use super::grouping::{all_in, all_out, in_order, symbols_of};
use super::narrator::Narrator;
use super::phrases::{Subject, kind_of, symbol_noun};
use crate::rules::baseball::{Code, Kind};
use crate::solver::{Cited, Fact, Total};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, copula, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, clues, found, others } = total;
    let guesses: Vec<_> = clues.iter().map(|cited| cited.clue.guess).collect();
    let is_unguessed = |symbol| guesses.iter().all(|guess| !guess.has(symbol));
    let (present, absent) = (in_order(&narrator.present(is_unguessed)), narrator.absent(is_unguessed));
    narrator.concluded.extend(if found < length { all_in(others) } else { all_out(others) });
    if clues.is_empty() {
        return count_known(narrator, total, &present, &absent, facts);
    }

    let guessed = found - present.len();
    narrator.count_hits_of_each(clues);
    if clues.len() > 1 {
        add_clues(narrator, total, &guesses, guessed);
    }
    if guessed > *length {
        return narrator.say(lang.but_the_length_is(*length, *kind));
    }
    if guessed == *length {
        narrator.say(lang.all_come_from(*length, *kind, &guesses));
        narrator.recall(&present);
        return narrator.say(match facts {
            [] => lang.but_they_lack(&guesses, &symbols_of(&present)),
            _ => lang.unused_are_out(&guesses, others, *kind),
        });
    }

    // The rest of the secret comes from the symbols that are in none of the guesses.
    let lacking = length - guessed;
    let unguessed = [others.clone(), symbols_of(&present), symbols_of(&absent)].concat();
    let unguessed = symbols_of(&in_order(&all_in(&unguessed)));
    narrator.start_afresh();
    narrator.say(lang.needs_more(*length, *kind, lacking));
    match unguessed[..] {
        [] => return narrator.say(lang.there_is_no_such(*kind, &guesses)),
        [symbol] => narrator.say(lang.the_only_such(&lang.symbol(symbol), *kind, &guesses)),
        _ => narrator.say(lang.all_such(&unguessed, &guesses)),
    }
    match found.cmp(length) {
        Ordering::Less if absent.is_empty() && !facts.is_empty() => {
            narrator.so(&[], &lang.all_are_in(others))
        }
        Ordering::Less => fill_from_the_rest(narrator, total, &absent, facts),
        Ordering::Equal => narrator.then(&present, &lang.that_is_enough(lacking, others)),
        Ordering::Greater => narrator.then(&present, &lang.too_many_are_in(&present, lacking, &unguessed)),
    }
}

/// With no clue, it counts the symbols that are known to be `present` or `absent`.
fn count_known(
    narrator: &mut Narrator<'_>,
    total: &Total,
    present: &[Fact],
    absent: &[Fact],
    facts: &[Fact],
) {
    let lang = narrator.lang;
    let Total { kind, length, found, others, .. } = total;
    if found < length {
        narrator.say(lang.needs_all(*length, *kind));
        return fill_from_the_rest(narrator, total, absent, facts);
    }
    narrator.recall(present);
    if found > length || present.iter().any(|fact| fact.place().is_some()) {
        narrator.say(lang.that_makes(*found, *kind));
    }
    if found > length {
        return narrator.say(lang.but_the_length_is(*length, *kind));
    }
    // To conclude what is supposed would look like going round in a circle.
    let mut rest = others.clone();
    rest.retain(|&symbol| !narrator.is_supposed(Fact::Out(symbol)));
    narrator.say(lang.no_room_is_left(*length, *kind, &rest));
}

/// Adds up the hits of the clues, in which so many symbols are `guessed`. One that two guesses share is in or is out.
fn add_clues(narrator: &mut Narrator<'_>, total: &Total, guesses: &[Code], guessed: usize) {
    let lang = narrator.lang;
    let Total { kind, clues, .. } = total;
    let term = |cited: &Cited| lang.so_many_from(cited.clue.score.hits(), *kind, &narrator.name(cited));
    let terms = lang.all_of(&Vec::from_iter(clues.iter().map(term)));
    let sum = clues.iter().map(|cited| cited.clue.score.hits()).sum();
    let addition = lang.add_up_to(&terms, sum);

    let is_shared = |symbol| guesses.iter().filter(|guess| guess.has(symbol)).count() > 1;
    let shared = symbols_of(&narrator.premises(|fact| is_shared(fact.symbol())));
    let (present, absent) = (narrator.present(is_shared), narrator.absent(is_shared));
    if shared.is_empty() {
        narrator.say(lang.share_nothing(*kind, guesses));
        return narrator.say(addition);
    }
    if present.is_empty() {
        narrator.say(lang.share_only(&shared, *kind, clues.len()));
        narrator.so(&absent, &lang.share_no_hit(*kind));
        return narrator.say(addition);
    }
    narrator.say(addition);
    narrator.say(lang.share_only(&shared, *kind, clues.len()));
    narrator.recall(&absent);
    narrator.so(&present, &lang.counts_again(&symbols_of(&present), sum - guessed == present.len()));
    narrator.say(lang.there_are_really(sum, guessed, *kind));
}

/// Once some symbols are `absent`, the secret needs all that are left, or with no `facts` even more.
fn fill_from_the_rest(narrator: &mut Narrator<'_>, total: &Total, absent: &[Fact], facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { length, found, others, .. } = total;
    let remark = match facts {
        [] => lang.too_few_are_left(others, length - found),
        _ => lang.just_enough_are_left(others, &lang.all_are_in(others)),
    };
    narrator.then(absent, &remark);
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

    share_nothing(kind: Kind, guesses: &[Code]) {
        ko: "{guesses}에는 겹치는 {symbol} 없어요"; guesses = Lang::KO.and(guesses); symbol = as_subject(Lang::KO.kind(kind)),
        en: "these guesses share no {symbol}"; symbol = symbol_noun(kind, 1),
    }
    share_only(shared: &[char], kind: Kind, guesses: usize) {
        ko: "{shared_by} {symbols} {names}뿐이에요"; shared_by = if guesses == 2 { "양쪽에 다 쓴" } else { "서로 겹치는" };
            symbols = as_topic(Lang::KO.kind(kind)); names = Lang::KO.listed(shared),
        en: "the only {symbols} that these guesses share {are} {names}"; symbols = symbol_noun(kind, shared.len());
            are = is_or_are(shared.len()); names = Lang::EN.listed(shared),
    }
    share_no_hit(kind: Kind) {
        ko: "맞은 개수를 그대로 더하면 돼요",
        en: "the guesses have no secret {symbol} in common"; symbol = symbol_noun(kind, 1),
    }
    so_many_from(count: usize, kind: Kind, clue: &str) {
        ko: "{clue}에서 {count}"; count = Lang::KO.spelled(count),
        en: "{count} {symbols} from {clue}"; symbols = symbol_noun(kind, count); count = in_words(count),
    }
    add_up_to(terms: &str, sum: usize) {
        ko: "{terms} 맞혔으니, 합하면 {sum}"; terms = with_particle(terms, "을", "를"); sum = copula(Lang::KO.spelled(sum)),
        en: "{terms} make {sum}"; sum = in_words(sum),
    }
    counts_again(symbols: &[char], is_twice: bool) {
        ko: "{names} {times} 센 거예요"; names = with_particle(Lang::KO.listed(symbols), "을", "를");
            times = if is_twice { "두 번" } else { "여러 번" },
        en: "we counted {names} {times}"; names = Lang::EN.listed(symbols);
            times = if is_twice { "twice" } else { "more than once" },
    }
    there_are_really(sum: usize, count: usize, kind: Kind) {
        ko: "{total}에서 {extra} 빼면, 맞힌 {symbols} 모두 {rest}"; total = Lang::KO.spelled(sum);
            extra = with_particle(Lang::KO.spelled(sum - count), "을", "를"); symbols = as_topic(Lang::KO.kind(kind));
            rest = copula(Lang::KO.spelled(count)),
        en: "{total} minus {extra} leaves {rest} secret {symbols}"; total = in_words(sum); extra = in_words(sum - count);
            rest = in_words(count); symbols = symbol_noun(kind, count),
    }

    but_the_length_is(length: usize, kind: Kind) {
        ko: "그런데 정답에 들어가는 {symbols} {length}뿐이에요"; symbols = as_topic(Lang::KO.kind(kind));
            length = Lang::KO.spelled(length),
        en: "but the secret has only {length} {symbols}"; length = in_words(length); symbols = Lang::EN.kind(kind),
    }
    no_room_is_left(length: usize, kind: Kind, others: &[char]) {
        ko: "정답에 들어가는 {symbols} {length}뿐이니, {result}"; length = Lang::KO.spelled(length);
            symbols = as_topic(Lang::KO.kind(kind)); result = Lang::KO.the_rest_are_out(others),
        en: "the secret has only {length} {symbols}, so there is no room for any more. That means {result}";
            length = in_words(length); symbols = Lang::EN.kind(kind); result = Lang::EN.clause(&all_out(others)),
    }
    all_come_from(length: usize, kind: Kind, guesses: &[Code]) {
        ko: "정답은 {length}자리이니, 정답의 {symbols} 모두 {guesses} 안에 있어요"; length = Lang::KO.korean_count(length);
            guesses = Lang::KO.and(guesses);
            symbols = as_topic(Lang::KO.kind(kind)),
        en: "that is as many as the secret has",
    }
    unused_are_out(guesses: &[Code], others: &[char], kind: Kind) {
        ko: "그래서 {guesses} 쓰지 않은 {names} 정답에 없어요"; guesses = in_none_of(guesses); names = as_topic(Lang::KO.listed(others)),
        en: "the {symbols} {names} {are} not in {those}, so {they} {are} out"; symbols = symbol_noun(kind, others.len());
            those = if guesses.len() == 1 { "that guess" } else { "those guesses" }; they = Subject::Same(others.len()).in_english();
            names = Lang::EN.listed(others); are = is_or_are(others.len()),
    }
    but_they_lack(guesses: &[Code], symbols: &[char]) {
        ko: "그런데 {names} {guesses} 쓰지 않았어요"; names = as_topic(Lang::KO.listed(symbols)); guesses = in_none_of(guesses),
        en: "but {names} {are} not in {guesses}"; names = Lang::EN.listed(symbols); are = is_or_are(symbols.len());
            guesses = Lang::EN.either_of(guesses),
    }

    needs_all(length: usize, kind: Kind) {
        ko: "정답에는 {symbols} {length} 필요해요"; symbols = as_subject(Lang::KO.kind(kind)); length = Lang::KO.spelled(length),
        en: "the secret needs {length} {symbols}"; length = in_words(length); symbols = Lang::EN.kind(kind),
    }
    needs_more(length: usize, kind: Kind, lacking: usize) {
        ko: "정답은 {length}자리이니, {lacking} 더 필요해요"; length = Lang::KO.korean_count(length);
            lacking = as_subject(Lang::KO.spelled(lacking)),
        en: "the secret has {length} {symbols}, so it needs {lacking} more";
            length = in_words(length); lacking = in_words(lacking); symbols = Lang::EN.kind(kind),
    }
    there_is_no_such(kind: Kind, guesses: &[Code]) {
        ko: "그런데 {guesses} 쓰지 않은 {symbol} 하나도 없어요"; guesses = in_none_of(guesses);
            symbol = as_topic(Lang::KO.kind(kind)),
        en: "but every {symbol} is already in {guesses}"; symbol = symbol_noun(kind, 1); guesses = Lang::EN.either_of(guesses),
    }
    the_only_such(name: &str, kind: Kind, guesses: &[Code]) {
        ko: "{guesses} 쓰지 않은 {symbol} {name}뿐이에요"; guesses = in_none_of(guesses); symbol = as_topic(Lang::KO.kind(kind)),
        en: "the only {symbol} not in {guesses} is {name}"; symbol = symbol_noun(kind, 1); guesses = Lang::EN.either_of(guesses),
    }
    all_such(names: &[char], guesses: &[Code]) {
        ko: "{guesses} 쓰지 않은 {names} 중에서 찾아야 해요";
            guesses = in_none_of(guesses); names = Lang::KO.listed(names),
        en: "the {symbols} not in {guesses} are {names}"; symbols = Lang::EN.kind(kind_of(names));
            guesses = Lang::EN.either_of(guesses); names = Lang::EN.listed(names),
    }
    that_is_enough(count: usize, rest: &[char]) {
        ko: "필요한 {count} 찾았으니, {result}"; result = Lang::KO.the_rest_are_out(rest);
            count = with_particle(Lang::KO.spelled(count), "을", "를"),
        en: "that fills the secret, so {result}"; result = Lang::EN.clause(&all_out(rest)),
    }
    just_enough_are_left(left: &[char], result: &str) {
        ko: "{names}밖에 남지 않으니, {result}"; names = Lang::KO.listed(left),
        en: "that leaves only {names}, so {result}"; names = Lang::EN.listed(left),
    }
}
