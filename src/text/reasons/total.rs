//! The words of `total`: the symbols of the secret, counted up.

use std::cmp::Ordering;

use super::english::is_or_are;
use super::grouping::{all_in, all_out, ascending, has_a_place, sorted, symbols_of};
use super::narrator::Narrator;
use super::phrases::{kind_of, symbol_noun};
use crate::rules::baseball::{Code, Kind};
use crate::solver::{Cited, Fact, Total};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, copula, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, clues, found, others } = total;
    let guesses: Vec<_> = clues.iter().map(|cited| cited.clue.guess).collect();
    let is_unguessed = |symbol| guesses.iter().all(|guess| !guess.has(symbol));
    let present = sorted(&narrator.present(is_unguessed));
    let absent = narrator.absent(is_unguessed);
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
    let unguessed = ascending(&[others.clone(), symbols_of(&present), symbols_of(&absent)].concat());
    narrator.start_afresh();
    narrator.say(lang.needs_more(*length, lacking, &guesses, &unguessed));
    if unguessed.is_empty() {
        return;
    }
    match found.cmp(length) {
        Ordering::Less if absent.is_empty() && !facts.is_empty() => {
            narrator.so(&[], &lang.all_are_in(others))
        }
        Ordering::Less => fill_from_the_rest(narrator, total, &absent, facts),
        Ordering::Equal => narrator.then(&present, &lang.that_is_enough(&symbols_of(&present), others)),
        Ordering::Greater => {
            narrator.then_too_many(&present, &lang.too_many_unused(present.len(), lacking, &guesses))
        }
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
    if found > length || has_a_place(present) {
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
    let present = narrator.present(is_shared);
    let absent = narrator.absent(is_shared);
    if shared.is_empty() {
        narrator.say(lang.share_nothing(*kind, guesses));
        return narrator.say(addition);
    }
    narrator.say(addition);
    narrator.say(if let [_, _] = guesses {
        lang.both_use(&shared)
    } else {
        lang.several_use(&shared, guesses)
    });
    if present.is_empty() {
        return narrator.so(&absent, &lang.nothing_counts_again(sum, *kind));
    }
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

/// "This guess", "these guesses".
fn these(guesses: &[Code]) -> &'static str {
    if guesses.len() == 1 { "this guess" } else { "these guesses" }
}

/// "This guess does not use", "these guesses do not use".
fn do_not_use(guesses: &[Code]) -> String {
    format!("{} {} not use", these(guesses), if guesses.len() == 1 { "does" } else { "do" })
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
        en: "these guesses share no {symbols}"; symbols = Lang::EN.kind(kind),
    }
    both_use(shared: &[char]) {
        ko: "양쪽에 다 쓴 {symbols} {names}뿐이에요"; symbols = as_topic(Lang::KO.kind(kind_of(shared)));
            names = Lang::KO.listed(shared),
        en: "the only {symbols} that both guesses use {are} {names}"; symbols = symbol_noun(kind_of(shared), shared.len());
            are = is_or_are(shared.len()); names = Lang::EN.listed(shared),
    }
    several_use(shared: &[char], guesses: &[Code]) {
        ko: "{guesses}에서 겹치는 {symbols} {names}뿐이에요"; guesses = Lang::KO.and(guesses);
            symbols = as_topic(Lang::KO.kind(kind_of(shared)));
            names = Lang::KO.listed(shared),
        en: "the only {symbols} used in more than one of these guesses {are} {names}";
            symbols = symbol_noun(kind_of(shared), shared.len()); are = is_or_are(shared.len());
            names = Lang::EN.listed(shared),
    }
    nothing_counts_again(sum: usize, kind: Kind) {
        ko: "두 번 센 {symbol} 없어요. 맞힌 {symbol} 그대로 {sum}"; symbol = as_topic(Lang::KO.kind(kind));
            sum = copula(Lang::KO.spelled(sum)),
        en: "no {symbol} was counted twice. The total is still {sum}"; symbol = symbol_noun(kind, 1); sum = in_words(sum),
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
        ko: "{kind} {names} {times}{each} 센 거예요"; names = with_particle(Lang::KO.listed(symbols), "을", "를");
            kind = Lang::KO.kind(kind_of(symbols)); times = if is_twice { "두 번" } else { "여러 번" };
            each = if symbols.len() == 1 { "" } else { "씩" },
        en: "we counted {which} {kind} {times}"; which = if symbols.len() == 1 { "that" } else { "each of those" };
            kind = symbol_noun(kind_of(symbols), symbols.len());
            times = if is_twice { "twice" } else { "more than once" },
    }
    there_are_really(sum: usize, count: usize, kind: Kind) {
        ko: "{total}에서 겹쳐 센 {extra} 빼면, 맞힌 {symbols} 사실 {rest}"; total = Lang::KO.spelled(sum);
            extra = with_particle(Lang::KO.spelled(sum - count), "을", "를"); symbols = as_topic(Lang::KO.kind(kind));
            rest = copula(Lang::KO.spelled(count)),
        en: "{total} minus {extra} leaves {rest} different secret {symbols}"; total = in_words(sum); extra = in_words(sum - count);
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
        en: "that fills the whole secret",
    }
    unused_are_out(guesses: &[Code], others: &[char], kind: Kind) {
        ko: "그래서 {guesses} 쓰지 않은 {names} 정답에 없어요"; guesses = in_none_of(guesses); names = as_topic(Lang::KO.listed(others)),
        en: "so the {symbols} that {guesses} ({names}) {are} out"; symbols = symbol_noun(kind, others.len());
            guesses = do_not_use(guesses); names = Lang::EN.listed(others); are = is_or_are(others.len()),
    }
    but_they_lack(guesses: &[Code], symbols: &[char]) {
        ko: "그런데 {names} {guesses} 쓰지 않았으니, 정답에 들어갈 수 없어요"; names = as_topic(Lang::KO.listed(symbols));
            guesses = in_none_of(guesses),
        en: "but {guesses} {names}, so the secret has no room for {them}"; guesses = do_not_use(guesses);
            names = Lang::EN.either(symbols); them = if symbols.len() == 1 { "it" } else { "them" },
    }

    needs_all(length: usize, kind: Kind) {
        ko: "정답에는 {symbols} {length} 필요해요"; symbols = as_subject(Lang::KO.kind(kind)); length = Lang::KO.spelled(length),
        en: "the secret needs {length} {symbols}"; length = in_words(length); symbols = Lang::EN.kind(kind),
    }
    needs_more(length: usize, lacking: usize, guesses: &[Code], unused: &[char]) {
        ko: "정답은 {length}자리이니, {in_none} 쓰지 않은 {symbols} 딱 {count} 더 필요해요. 쓰지 않은 {such} {choice}";
            length = Lang::KO.korean_count(length); in_none = in_none_of(guesses); count = Lang::KO.spelled(lacking);
            symbols = as_subject(Lang::KO.kind(guesses[0].kind())); such = as_topic(Lang::KO.kind(guesses[0].kind()));
            choice = match unused.len() {
                0 => "하나도 없는데 말이에요".into(),
                few if few <= lacking => Lang::KO.listed(unused) + "뿐이에요",
                _ => copula(Lang::KO.listed(unused)),
            },
        en: "the secret has {length} {symbols}, so it needs {count} more from the {symbols} outside {these}{choice}";
            length = in_words(length); count = in_words(lacking); symbols = Lang::EN.kind(guesses[0].kind());
            these = these(guesses);
            choice = match unused.len() {
                0 => ", but there are none".into(),
                1 => format!(". The only one is {}", Lang::EN.listed(unused)),
                _ => format!(": {}", Lang::EN.listed(unused)),
            },
    }
    that_is_enough(found: &[char], rest: &[char]) {
        ko: "필요한 {count} 찾았으니, {result}"; result = Lang::KO.the_rest_are_out(rest);
            count = with_particle(Lang::KO.spelled(found.len()), "을", "를"),
        en: "so {names} {are} the {count} {symbols} that we still needed. That means {result}";
            names = Lang::EN.listed(found); are = is_or_are(found.len()); count = in_words(found.len());
            symbols = symbol_noun(kind_of(found), found.len()); result = Lang::EN.are_not_in_the_secret(rest),
    }
    too_many_unused(found: usize, room: usize, guesses: &[Code]) {
        ko: "{unused} 쓰지 않은 {symbols} 정답에 {found}나 있어요. 그런데 딱 {room}만 있어야 해요"; unused = in_none_of(guesses);
            symbols = as_subject(Lang::KO.kind(guesses[0].kind())); found = Lang::KO.spelled(found); room = Lang::KO.spelled(room),
        en: "that makes {found} secret {symbols} from outside {these}, but there can be only {room}"; these = these(guesses);
            found = in_words(found); symbols = Lang::EN.kind(guesses[0].kind()); room = in_words(room),
    }
    just_enough_are_left(left: &[char], result: &str) {
        ko: "{names}밖에 남지 않으니, {result}"; names = Lang::KO.listed(left),
        en: "that leaves only {names}, so {result}"; names = Lang::EN.listed(left),
    }
}
