//! The words of `only`: a symbol has one place left, or a place one symbol.

use super::grouping::{ascending, symbols_of};
use super::narrator::Narrator;
use super::phrases::Subject;
use crate::solver::{Fact, Step};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic};

pub fn tell_place(narrator: &mut Narrator<'_>, symbol: char, step: &Step) {
    let lang = narrator.lang;
    let (own, rivals): (Vec<_>, Vec<_>) = step.premises.iter().partition(|fact| fact.symbol() == symbol);
    if !rivals.is_empty() {
        // The places that are not taken are those that the symbol is barred from, and its own.
        let mut free: Vec<_> = own.iter().chain(&step.facts).filter_map(|fact| fact.place()).collect();
        free.sort_unstable();
        let result =
            if free.is_empty() { lang.all_are_taken() } else { lang.are_still_free(&lang.ordinals(&free)) };
        narrator.so(&rivals, &result);
    }
    narrator.recall(&own);

    let symbol = lang.symbol(symbol);
    let remark = match step.facts[..] {
        [Fact::At { place, .. }] if !own.iter().any(|fact| fact.is_slight()) => {
            lang.must_go_there(&symbol, &lang.ordinal(place))
        }
        [] => lang.no_place_left(&symbol),
        [Fact::At { place, .. }] => lang.one_place_left(&symbol, &lang.ordinal(place)),
        _ => lang.no_place_left_so_out(&symbol),
    };
    narrator.then(&[], &remark);
}

pub fn tell_symbol(narrator: &mut Narrator<'_>, place: usize, step: &Step) {
    let lang = narrator.lang;
    let place = lang.ordinal(place);
    narrator.say(lang.look_at_place(&place));
    let absent = narrator.absent(|_| true);
    let barred = narrator.premises(Fact::is_slight);
    let placed = narrator.premises(|fact| matches!(fact, Fact::At { .. }));

    narrator.recall(&absent);
    tally(narrator, step, &absent, &[&placed[..], &barred].concat());
    if !placed.is_empty() {
        narrator.so(&placed, &lang.is_used_elsewhere(Subject::Same(placed.len()), &place));
    }
    tally(narrator, step, &placed, &barred);
    narrator.recall(&barred);

    let remark = match step.facts.first() {
        Some(fact) => lang.one_symbol_left(&lang.symbol(fact.symbol()), &place),
        None => lang.no_symbol_left(&place),
    };
    narrator.then(&[], &remark);
}

/// Once some symbols are `gone`, lists those that are left, unless there are no `others` to go.
fn tally(narrator: &mut Narrator<'_>, step: &Step, gone: &[Fact], others: &[Fact]) {
    if !gone.is_empty() && !others.is_empty() {
        let left = ascending(&symbols_of(&[others, &step.facts].concat()));
        narrator.say(narrator.lang.these_are_left(&narrator.lang.listed(&left)));
    }
}

sentences! {
    all_are_taken() { ko: "자리가 다 찼어요", en: "every place is taken" }
    are_still_free(places: &[String]) {
        ko: "{names} 자리{particle} 남아요"; names = Lang::KO.and(places); particle = if places.len() == 1 { "만" } else { "가" },
        en: "only the {names} {noun} still free"; names = Lang::EN.all_of(places);
            noun = if places.len() == 1 { "place is" } else { "places are" },
    }
    no_place_left(symbol: &str) {
        ko: "{symbol} 정답에 있는데도 들어갈 자리가 없어요"; symbol = as_topic(symbol),
        en: "that leaves no place for {symbol}, even though it is in",
    }
    no_place_left_so_out(symbol: &str) {
        ko: "{subject} 들어갈 자리가 없으니, {symbol} 정답에 없어요"; subject = as_subject(symbol); symbol = as_topic(symbol),
        en: "that leaves no place for {symbol}, so it is out",
    }
    must_go_there(symbol: &str, place: &str) {
        ko: "{symbol} {place} 자리에 들어가야 해요"; symbol = as_topic(symbol),
        en: "so {symbol} must be {place}",
    }
    one_place_left(symbol: &str, place: &str) {
        ko: "{symbol} 들어갈 곳은 {place} 자리뿐이에요"; symbol = as_subject(symbol),
        en: "that leaves just one place for {symbol}, so it is {place}",
    }

    look_at_place(place: &str) { ko: "{place} 자리에 올 수 있는 것을 찾아봐요", en: "let's see what can go in the {place} place" }
    these_are_left(symbols: &str) { ko: "이제 {symbols} 남아요"; symbols = as_subject(symbols), en: "that leaves {symbols}" }
    is_used_elsewhere(subject: Subject<'_>, place: &str) {
        ko: "{subject}{place} 자리에는 올 수 없어요"; subject = subject.in_korean(),
        en: "{subject} cannot be {place}"; subject = subject.in_english(),
    }
    no_symbol_left(place: &str) {
        ko: "{place} 자리에 넣을 것이 하나도 남지 않아요",
        en: "so nothing can go in the {place} place",
    }
    one_symbol_left(symbol: &str, place: &str) {
        ko: "{place} 자리는 {symbol}일 수밖에 없어요",
        en: "so the {place} place must belong to {symbol}",
    }
}
