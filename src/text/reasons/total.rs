//! The words of `total`: the symbols of the secret, counted up.

use std::cmp::Ordering;

use super::english::is_or_are;
use super::grouping::{all_in, symbols_of};
use super::korean::{self, Ending};
use super::narrator::Narrator;
use super::phrases::symbol_noun;
use crate::rules::baseball::Kind;
use crate::solver::{Cited, Fact, Total};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, copula, in_words, with_particle};

pub fn tell(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, parts, found, .. } = total;
    let tally = |count| match count {
        _ if count < *length || count < *found => lang.that_makes_so_far(count),
        _ if found > length => lang.that_makes(count),
        _ => lang.fills_the_secret(count, *kind, &lang.clause(facts)),
    };
    let present = narrator.present(|_| true);
    let mut count = present.len();
    if *found > 0 {
        narrator.say(lang.let_us_count(*kind));
    }
    if count > 0 {
        narrator.then(&present, &if count < *length { lang.to_begin_with(count) } else { tally(count) });
    }
    for (index, (cited, open, hits)) in parts.iter().enumerate() {
        add_clue(narrator, cited, open, *hits, count > 0);
        count += hits;
        if index == 1 && parts[..2].iter().all(|(_, open, _)| open.len() == *length) {
            narrator.say(lang.guesses_can_be_added(*kind));
        }
        if count > *hits || count == *length {
            narrator.then(&[], &tally(count));
        }
    }
    match count.cmp(length) {
        Ordering::Less => fill_from_the_rest(narrator, total, facts),
        Ordering::Equal => {}
        Ordering::Greater => narrator.say(lang.but_the_length_is(*length)),
    }
}

/// The clue has so many `hits` among its `open` symbols.
fn add_clue(narrator: &mut Narrator<'_>, cited: &Cited, open: &[char], hits: usize, is_more: bool) {
    let lang = narrator.lang;
    let is_guessed = |symbol| cited.clue.guess.has(symbol);
    let share = lang.so_many_of(hits, &lang.symbols(open));
    let counted = symbols_of(&narrator.present(is_guessed));
    let result = match counted[..] {
        [] if is_more => lang.are_in_too(&share, hits),
        [] => lang.are_in(&share, hits),
        _ => lang.are_in_besides(&share, hits, &counted, cited.clue.guess.kind()),
    };
    let reply = narrator.reply(cited);
    narrator.say(match &narrator.absent(is_guessed)[..] {
        [] => lang.reply_so(&reply, &result),
        absent => lang.reply_and_so(&reply, absent, &result),
    });
}

/// What the clues leave of the secret must come from the symbols that are in none of them.
fn fill_from_the_rest(narrator: &mut Narrator<'_>, total: &Total, facts: &[Fact]) {
    let lang = narrator.lang;
    let Total { kind, length, parts, found, others } = total;
    narrator.say(if *found == 0 {
        lang.needs_all(*length)
    } else {
        lang.needs_more(*length, length - found)
    });
    let guesses: Vec<_> = parts.iter().map(|(cited, ..)| cited.clue.guess).collect();
    if !guesses.is_empty() {
        narrator.say(lang.no_more_from(&lang.all_of(&guesses)));
    }
    let absent = narrator.absent(|symbol| guesses.iter().all(|guess| !guess.has(symbol)));
    match (&others[..], facts) {
        ([], _) => narrator.then(&absent, &lang.nothing_else_is_left(*kind)),
        (_, []) => narrator.too_few(&absent, others, *kind),
        _ => {
            narrator.recall(&absent);
            narrator.say(lang.just_enough_are_left(*kind, others, &lang.all_are_in(others)));
        }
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
    let_us_count(kind: Kind) {
        ko: "정답에 들어갈 {symbols} 세어 봐요"; symbols = with_particle(Lang::KO.kind(kind), "을", "를"),
        en: "let's count the {symbols} of the secret"; symbols = Lang::EN.kind(kind),
    }
    reply_and_so(reply: &str, absent: &[Fact], result: &str) {
        ko: "{reply}인데 {absent}, {result}"; absent = korean::worded(absent, Ending::Since),
        en: "{reply}, and {absent}, so {result}"; absent = Lang::EN.clause(absent),
    }
    to_begin_with(count: usize) {
        ko: "우선 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "that makes {count} to begin with"; count = in_words(count),
    }
    that_makes_so_far(count: usize) {
        ko: "지금까지 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "that makes {count} so far"; count = in_words(count),
    }
    that_makes(count: usize) {
        ko: "모두 {count}"; count = copula(Lang::KO.spelled(count)),
        en: "that makes {count}"; count = in_words(count),
    }
    guesses_can_be_added(kind: Kind) {
        ko: "이 두 회에는 겹치는 {symbol} 없으니 개수를 더할 수 있어요"; symbol = as_subject(Lang::KO.kind(kind)),
        en: "these two guesses share no {symbol}, so we can add the counts"; symbol = symbol_noun(kind, 1),
    }
    are_in(share: &str, count: usize) {
        ko: "{share} 있어요"; share = as_subject(share),
        en: "{share} {are} in"; are = is_or_are(count),
    }
    are_in_too(share: &str, count: usize) {
        ko: "{share} 더 있어요"; share = as_subject(share),
        en: "{share} {are} in as well"; are = is_or_are(count),
    }
    are_in_besides(share: &str, count: usize, counted: &[char], kind: Kind) {
        ko: "이미 센 {names} 말고도 {share} 더 있어요"; names = Lang::KO.listed(counted); share = as_subject(share),
        en: "{share} {are} in, along with the {symbols} {names} that we have counted"; are = is_or_are(count);
            symbols = symbol_noun(kind, counted.len()); names = Lang::EN.listed(counted),
    }

    but_the_length_is(length: usize) {
        ko: "그런데 정답은 {length}자리뿐이에요"; length = Lang::KO.korean_count(length),
        en: "but the secret has only {length} places"; length = in_words(length),
    }
    fills_the_secret(length: usize, kind: Kind, result: &str) {
        ko: "{length}자리가 모두 채워져서 다른 {symbol} 들어갈 수 없어요. 그래서 {result}";
            symbol = as_topic(Lang::KO.kind(kind)); length = Lang::KO.korean_count(length),
        en: "that makes {length}, which is as many as the secret has. No other {symbol} can be in, so {result}";
            symbol = symbol_noun(kind, 1);
            length = in_words(length),
    }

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
    no_more_from(guesses: &str) {
        ko: "{guesses}에서 맞은 것은 이미 다 세었어요",
        en: "all the hits of {guesses} are counted",
    }
    nothing_else_is_left(kind: Kind) {
        ko: "채울 {symbol} 하나도 남지 않아요"; symbol = as_subject(Lang::KO.kind(kind)),
        en: "that leaves no {symbol} to fill the gap"; symbol = symbol_noun(kind, 1),
    }
    just_enough_are_left(kind: Kind, left: &[char], result: &str) {
        ko: "남은 {symbols} {names}뿐이니, {result}"; symbols = as_topic(Lang::KO.kind(kind)); names = Lang::KO.listed(left),
        en: "the only {symbols} left {are} {names}, so {result}"; symbols = symbol_noun(kind, left.len());
            are = is_or_are(left.len()); names = Lang::EN.listed(left),
    }
}
