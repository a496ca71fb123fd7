//! The words of `total`: the symbols of the secret, counted up.

use std::cmp::Ordering;

use super::english::{are, is_or_are};
use super::grouping::{all_in, symbols_of};
use super::narrator::Narrator;
use super::phrases::MOST_LISTED;
use crate::solver::{Cited, Fact, Total};
use crate::text::Lang;
use crate::text::facts::{as_subject, copula, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let (supposed, absent): (Vec<_>, Vec<_>) =
        narrator.absent(|_| true).into_iter().partition(|&fact| narrator.is_supposed(fact));
    narrator.recall(&absent);
    if !supposed.is_empty() {
        narrator.say(lang.count_without(&lang.listed(&symbols_of(&supposed)), !absent.is_empty()));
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
        if index == 1 && present.is_empty() {
            narrator.say(lang.groups_can_be_added());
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

/// The clue has so many `hits` among its `open` symbols.
fn add_clue(narrator: &mut Narrator<'_>, cited: &Cited, open: &[char], hits: usize, is_more: bool) {
    let lang = narrator.lang;
    let share = lang.so_many_of(hits, &lang.symbols(open));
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
    narrator.say(if *found == 0 {
        lang.needs_all(*length)
    } else {
        lang.needs_more(*length, length - found)
    });
    narrator.say(match (&others[..], facts) {
        ([], _) => lang.nothing_else_is_left(),
        (_, []) => lang.too_few_are_left(others),
        _ => lang.just_enough_are_left(others, &lang.all_are_in(others)),
    });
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
    count_without(symbols: &str, is_more: bool) {
        ko: "{symbols} 빼고 세어 봐요"; symbols = if is_more { format!("{symbols}도") } else { with_particle(symbols, "을", "를") },
        en: "let's count without {symbols}{too}"; too = if is_more { " too" } else { "" },
    }
    that_makes(count: usize) {
        ko: "찾은 것이 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "that makes {count}"; count = in_words(count),
    }
    groups_can_be_added() { ko: "두 묶음에 겹치는 것이 없으니 개수를 더할 수 있어요", en: "these two groups do not overlap, so we can add them up" }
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
        en: "that makes {length}, which is the whole secret, so {result}"; length = in_words(length),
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
    nothing_else_is_left() { ko: "그런데 남은 것이 없어요", en: "but nothing else is left" }
    too_few_are_left(left: &[char]) {
        ko: "그런데 남은 것이 {left}뿐이에요"; left = Lang::KO.listed(left),
        en: "but only {left} left"; left = are(left),
    }
    just_enough_are_left(left: &[char], result: &str) {
        ko: "남은 것은 {left}뿐이니, {result}"; left = Lang::KO.listed(left),
        en: "only {left} left, so {result}"; left = are(left),
    }
}
