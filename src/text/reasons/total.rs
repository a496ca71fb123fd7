//! The words of `total`: the symbols of the secret, counted up.

use std::cmp::Ordering;

use super::english::is_or_are;
use super::grouping::{all_in, symbols_of};
use super::narrator::Narrator;
use super::phrases::MOST_LISTED;
use crate::solver::{Cited, Fact, Total};
use crate::text::Lang;
use crate::text::facts::{as_subject, copula, in_words};

pub fn tell(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let absent = narrator.absent(|symbol| is_guessed(total, symbol));
    if !absent.is_empty() {
        narrator.so(&absent, &lang.count_without(absent.len()));
    }
    let tally = |count| match facts.len() {
        _ if count != total.length || total.found > count => lang.that_makes(count),
        ..=MOST_LISTED => lang.fills_the_secret(count, &lang.clause(facts)),
        _ => lang.fills_the_secret(count, &lang.the_rest_are_out()),
    };
    let present = narrator.present(|_| true);
    let mut count = present.len();
    if count > 0 {
        narrator.then(&present, &tally(count));
    }
    for (index, (cited, open, hits)) in total.parts.iter().enumerate() {
        add_clue(narrator, cited, open, *hits, count > 0);
        count += hits;
        if index > 0 && index + 1 == total.parts.len() {
            narrator.say(lang.none_is_counted_twice());
        }
        if count > *hits || count == total.length {
            narrator.then(&[], &tally(count));
        }
    }
    match count.cmp(&total.length) {
        Ordering::Less => fill_from_the_rest(narrator, total, facts),
        Ordering::Equal => {}
        Ordering::Greater => narrator.say(lang.but_the_length_is(total.length)),
    }
}

fn is_guessed(total: &Total, symbol: char) -> bool {
    total.parts.iter().any(|(cited, ..)| cited.clue.guess.has(symbol))
}

/// The clue has so many `hits` among its `open` symbols.
fn add_clue(narrator: &mut Narrator<'_>, cited: &Cited, open: &[char], hits: usize, is_more: bool) {
    let lang = narrator.lang;
    let share = lang.so_many_of(hits, open);
    let counted = symbols_of(&narrator.present(|symbol| cited.clue.guess.has(symbol)));
    let result = match counted[..] {
        [] if is_more => lang.are_in_too(&share, hits),
        [] => lang.are_in(&share, hits),
        _ => lang.are_in_besides(&share, hits, &lang.listed(&counted)),
    };
    narrator.say(lang.reply_so(&narrator.reply(cited), &result));
}

/// What the clues leave of the secret must come from the symbols that are in none of them.
fn fill_from_the_rest(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { length, found, others, .. } = total;
    let absent = narrator.absent(|symbol| !is_guessed(total, symbol));
    let mut rest = [others.clone(), symbols_of(&absent)].concat();
    rest.sort_unstable();

    let is_listed =
        !absent.is_empty() && *found > 0 && (length - found + 1..=MOST_LISTED).contains(&rest.len());
    narrator.say(match found {
        0 => lang.needs_all(*length),
        _ if is_listed => lang.needs_more_from(*length, length - found, &rest),
        _ => lang.needs_more(*length, length - found),
    });
    let left = lang.listed(others);
    match (&absent[..], facts) {
        ([], []) if others.is_empty() => narrator.say(lang.there_is_no_rest()),
        ([], []) => narrator.say(lang.the_rest_is_too_few(&left)),
        ([], _) => narrator.say(lang.the_rest_is_needed(&left, others.len(), &lang.all_are_in(others))),
        (_, []) => narrator.too_few(&absent, others),
        _ if is_listed => narrator.so(&absent, &lang.clause(&all_in(others))),
        _ => narrator.then(&absent, &lang.just_left(&left, &lang.all_are_in(others))),
    }
}

impl Lang {
    /// "They are in", of symbols that have just been named.
    pub(super) fn all_are_in(self, symbols: &[char]) -> String {
        match symbols.len() {
            1 => self.pick(self.clause(&all_in(symbols)), "it is in".into()),
            2 => self.pick("둘 다 있어요", "both are in").into(),
            _ => self.pick("모두 있어요", "they are all in").into(),
        }
    }
}

sentences! {
    count_without(count: usize) {
        ko: "빼고 세어 봐요",
        en: "we count without {them}"; them = if count == 1 { "it" } else { "them" },
    }
    that_makes(count: usize) {
        ko: "지금까지 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "that makes {count}"; count = in_words(count),
    }
    none_is_counted_twice() { ko: "겹쳐서 센 것은 없어요", en: "nothing is counted twice" }
    are_in(share: &str, count: usize) {
        ko: "{share} 있어요"; share = as_subject(share),
        en: "{share} {are} in"; are = is_or_are(count),
    }
    are_in_too(share: &str, count: usize) {
        ko: "{share} 더 있어요"; share = as_subject(share),
        en: "{share} {are} in as well"; are = is_or_are(count),
    }
    are_in_besides(share: &str, count: usize, counted: &str) {
        ko: "{counted} 말고도 {share} 더 있어요"; share = as_subject(share),
        en: "{share} {are} in besides {counted}"; are = is_or_are(count),
    }

    but_the_length_is(length: usize) {
        ko: "그런데 정답은 {length}자리뿐이에요"; length = Lang::KO.korean_count(length),
        en: "but the secret has only {length} places"; length = in_words(length),
    }
    fills_the_secret(length: usize, result: &str) {
        ko: "{length}자리가 모두 채워지니 {result}"; length = Lang::KO.korean_count(length),
        en: "that fills all {length} places, so {result}"; length = in_words(length),
    }
    the_rest_are_out() { ko: "나머지는 모두 없어요", en: "the rest are out" }

    needs_all(length: usize) {
        ko: "정답은 {length}자리를 채워야 해요"; length = Lang::KO.korean_count(length),
        en: "the secret has {length} places to fill"; length = in_words(length),
    }
    needs_more(length: usize, lacking: usize) {
        ko: "{length}자리를 채우려면 {lacking} 더 필요해요"; length = Lang::KO.korean_count(length);
            lacking = as_subject(Lang::KO.spelled(lacking)),
        en: "to fill {length} places, the secret needs {lacking} more"; length = in_words(length);
            lacking = in_words(lacking),
    }
    needs_more_from(length: usize, lacking: usize, rest: &[char]) {
        ko: "{length}자리를 채우려면 나머지 {share} 더 필요해요"; length = Lang::KO.korean_count(length);
            share = as_subject(Lang::KO.so_many_of(lacking, rest)),
        en: "to fill {length} places, the secret needs {lacking} more from the rest: {rest}"; length = in_words(length);
            lacking = in_words(lacking); rest = Lang::EN.listed(rest),
    }
    there_is_no_rest() { ko: "그런데 남은 것이 없어요", en: "but nothing else is left" }
    the_rest_is_too_few(rest: &str) { ko: "그런데 남은 것이 {rest}뿐이에요", en: "but all that is left is {rest}" }
    the_rest_is_needed(rest: &str, count: usize, result: &str) {
        ko: "남은 것은 {rest}뿐이니, {result}",
        en: "only {rest} {are} left, so {result}"; are = is_or_are(count),
    }
    just_left(left: &str, result: &str) {
        ko: "남는 것은 {left}뿐이니, {result}",
        en: "that leaves just {left}, so {result}",
    }
}
