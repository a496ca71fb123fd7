//! The words of `only`: a symbol has one place left, or a place one symbol.

use super::narrator::Narrator;
use crate::solver::{Fact, Step};
use crate::text::facts::{as_subject, as_topic};

pub fn tell_place(narrator: &mut Narrator<'_>, symbol: char, step: &Step) {
    let lang = narrator.lang;
    let symbol = lang.symbol(symbol);
    let remark = match step.facts[..] {
        [] => lang.no_place_left(&symbol),
        [Fact::At { place, .. }] => lang.one_place_left(&symbol, &lang.ordinal(place)),
        _ => lang.no_place_left_so_out(&symbol),
    };
    narrator.then(&step.premises, &remark);
}

pub fn tell_symbol(narrator: &mut Narrator<'_>, place: usize, step: &Step) {
    let lang = narrator.lang;
    let place = lang.ordinal(place);
    let remark = match step.facts.first() {
        Some(fact) => lang.one_symbol_left(&lang.symbol(fact.symbol()), &place),
        None => lang.no_symbol_left(&place),
    };
    narrator.say(lang.look_at_place(&place));
    let (absent, others): (Vec<_>, Vec<_>) = step.premises.iter().partition(|fact| fact.place().is_none());
    narrator.recall(&absent);
    narrator.then(&others, &remark);
}

sentences! {
    look_at_place(place: &str) { ko: "{place} 자리에 올 수 있는 것을 찾아봐요", en: "let's see what can be {place}" }
    no_place_left(symbol: &str) {
        ko: "{symbol} 들어갈 자리가 없어요"; symbol = as_subject(symbol),
        en: "that leaves no place for {symbol}",
    }
    no_place_left_so_out(symbol: &str) {
        ko: "들어갈 자리가 남지 않으니 {symbol} 정답에 없어요"; symbol = as_topic(symbol),
        en: "that leaves no place for {symbol}, so it is out",
    }
    one_place_left(symbol: &str, place: &str) {
        ko: "{symbol} 들어갈 곳은 {place} 자리뿐이에요"; symbol = as_subject(symbol),
        en: "that leaves just one place for {symbol}, so it is {place}",
    }
    no_symbol_left(place: &str) {
        ko: "{place} 자리에는 아무것도 올 수 없어요",
        en: "that leaves nothing for the {place} place",
    }
    one_symbol_left(symbol: &str, place: &str) {
        ko: "{place} 자리는 {symbol}일 수밖에 없어요",
        en: "that leaves only {symbol} for the {place} place",
    }
}
