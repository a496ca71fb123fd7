//! A comparison that goes through the symbols which both guesses share. The second clue limits how many of those can
//! count, and the first needs that many. The solver compares in this way only where that limit is some of them, and not all.

use super::english::is_or_are;
use super::grouping::{all_in, all_out, as_guessed, other_than};
use super::narrator::Narrator;
use super::phrases::{Subject, amount, each_a, kind_of, korean_noun, noun, symbol_noun};
use super::strikes;
use crate::rules::baseball::Code;
use crate::solver::{Comparison, Fact, Role};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, copula, in_words, with_particle};

/// So many of some symbols, as hits or as strikes.
#[derive(Clone, Copy)]
pub struct Share<'a> {
    role: Role,
    count: usize,
    symbols: &'a [char],
}

/// It ends at the clue that a conclusion is about, so that the reader has that guess in sight.
pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, facts: &[Fact]) {
    let lang = narrator.lang;
    let Comparison { role, clues: [first, second], changed: [own, _], possible, certain } = comparison;
    let symbols = &other_than(own, first.clue.guess);
    let share = Share { role: *role, count: comparison.counts()[1] - certain.len(), symbols };
    let guesses = comparison.clues.map(|cited| cited.clue.guess);
    narrator.say(match role {
        Role::Hit => lang.both_have(guesses, symbols),
        _ => lang.both_place(guesses, &as_guessed(first.clue.guess, symbols)),
    });

    let is_denial = |fact: &Fact| matches!(fact, Fact::Out(_) | Fact::NotAt { .. });
    if !facts.is_empty() && facts.iter().all(is_denial) {
        narrow_the_first(narrator, comparison);
        if !possible.is_empty() {
            narrator.say(lang.even_with(possible, share));
        }
        show_the_second(narrator, comparison);
        narrator.say(lang.showed_that(&narrator.name(first), share));
        return fill_the_second(narrator, comparison, share);
    }

    limit_by_the_second(narrator, comparison, share);
    narrow_the_first(narrator, comparison);
    if facts.is_empty() {
        return narrator.say(lang.falls_short(share, comparison.counts()[0]));
    }
    make_up_the_first(narrator, comparison, share);
    if facts.iter().any(is_denial) {
        narrator.say(lang.and_also(&lang.must_count(share)));
        narrator.say(lang.go_back_to(&narrator.title(second)));
        fill_the_second(narrator, comparison, share);
    }
}

/// Gives the clue on one `side`, with its hits or its strikes.
fn turn_to(narrator: &mut Narrator<'_>, comparison: &Comparison, side: usize) {
    let cited = comparison.clues[side];
    narrator.start_afresh();
    if comparison.role == Role::Hit {
        narrator.count_hits(&cited);
    } else {
        narrator.say(narrator.lang.got_strikes(&narrator.title(&cited), comparison.counts()[side]));
    }
}

/// Gives the first clue, and among which of its symbols it has its count.
fn narrow_the_first(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let Comparison { role, clues: [first, _], changed: [own, _], possible, .. } = comparison;
    turn_to(narrator, comparison, 0);
    let impossible: Vec<_> = own.iter().copied().filter(|symbol| !possible.contains(symbol)).collect();
    if impossible.is_empty() {
        return;
    }
    let symbols = &other_than(&impossible, first.clue.guess);
    let need = narrator.lang.must_count(Share { role: *role, count: comparison.counts()[0], symbols });
    if *role == Role::Hit {
        narrator.so(&narrator.absent(|symbol| impossible.contains(&symbol)), &need);
    } else {
        strikes::rule_out(narrator, first, &impossible);
        narrator.so(&[], &need);
    }
}

/// Gives the second clue, and why its `certain` symbols count.
fn show_the_second(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let Comparison { role, clues: [_, second], certain, .. } = comparison;
    turn_to(narrator, comparison, 1);
    if *role == Role::Hit {
        narrator.recall(&narrator.present(|symbol| certain.contains(&symbol)));
    } else {
        strikes::show(narrator, second);
    }
}

/// The second clue allows no more than a `share` of the shared symbols.
fn limit_by_the_second(narrator: &mut Narrator<'_>, comparison: &Comparison, share: Share<'_>) {
    let lang = narrator.lang;
    show_the_second(narrator, comparison);
    let limit = if share.symbols.len() == 2 { lang.not_both(share) } else { lang.at_most(share) };
    if comparison.certain.is_empty() {
        narrator.so(&[], &limit);
    } else {
        narrator.then(&[], &lang.room_for_more(share.count, &limit));
    }
}

/// The `share` that the first clue needs fills the second, so the rest of its own symbols do not count.
fn fill_the_second(narrator: &mut Narrator<'_>, comparison: &Comparison, share: Share<'_>) {
    let lang = narrator.lang;
    let Comparison { role, clues: [_, second], changed: [_, own], certain, .. } = comparison;
    let guess = second.clue.guess;
    narrator.say(lang.has_them_too(guess, share, !certain.is_empty()));

    let rest: Vec<_> = own.iter().copied().filter(|symbol| !certain.contains(symbol)).collect();
    if *role == Role::Hit {
        narrator.say(lang.no_room_for(&rest));
        return narrator.concluded.extend(all_out(&rest));
    }
    let barred: Vec<_> = as_guessed(guess, &rest).into_iter().map(Fact::negation).collect();
    narrator.say(lang.then_in(guess, &lang.is_no_strike(Subject::Named(&rest))));
    narrator.say(lang.that_means(&lang.clause(&barred)));
    narrator.concluded.extend(barred);
}

/// Beside its `share`, the first clue needs all of its own symbols that are `possible`.
fn make_up_the_first(narrator: &mut Narrator<'_>, comparison: &Comparison, share: Share<'_>) {
    let lang = narrator.lang;
    let Comparison { role, clues: [first, _], possible, .. } = comparison;
    let need = lang.must_count(Share { role: *role, count: possible.len(), symbols: possible });
    narrator.say(lang.to_make(share, comparison.counts()[0], &need));
    if *role == Role::Hit {
        return narrator.concluded.extend(all_in(possible));
    }
    let placed = as_guessed(first.clue.guess, possible);
    narrator.say(lang.that_means(&lang.clause(&placed)));
    narrator.concluded.extend(placed);
}

impl Share<'_> {
    /// "One of 3 and 7".
    fn counted(self, lang: Lang) -> String {
        lang.some_of(self.count, self.symbols)
    }

    /// "Either 3 or 7", "two of 3, 7 and 8", or just the names if it is all of them.
    fn named(self, lang: Lang) -> String {
        match self.symbols.len() {
            length if length == self.count => lang.listed(self.symbols),
            2 if self.count == 1 => {
                lang.one_or_the_other(&lang.symbol(self.symbols[0]), &lang.symbol(self.symbols[1]))
            }
            _ => self.counted(lang),
        }
    }

    /// "In", "a strike", "strikes".
    fn in_english(self) -> String {
        if self.role == Role::Hit { "in".into() } else { each_a(self.role, self.count) }
    }

    /// What so many of its role are called, such as "secret digits".
    fn noun(self, count: usize) -> String {
        match self.role {
            Role::Hit => format!("secret {}", symbol_noun(kind_of(self.symbols), count)),
            role => noun(role, count),
        }
    }

    /// The verb before 수 있어요.
    fn can_be_in_korean(self) -> &'static str {
        if self.role == Role::Hit { "정답에 있을" } else { "스트라이크일" }
    }

    /// The verb before 해요.
    fn must_be_in_korean(self) -> &'static str {
        if self.role == Role::Hit { "정답에 있어야" } else { "스트라이크여야" }
    }
}

sentences! {
    some_of(count: usize, symbols: &[char]) {
        ko: "{names} 중 {count}"; names = Lang::KO.listed(symbols); count = Lang::KO.spelled(count),
        en: "{count} of {names}"; names = Lang::EN.listed(symbols); count = in_words(count),
    }
    one_or_the_other(one: &str, other: &str) { ko: "{one} 아니면 {other}", en: "either {one} or {other}" }
    must_count(share: Share<'_>) {
        ko: "{names} {verb} 해요"; names = as_subject(share.named(Lang::KO)); verb = share.must_be_in_korean(),
        en: "{names} must be {role}"; names = share.named(Lang::EN); role = share.in_english(),
    }

    both_have(guesses: [Code; 2], shared: &[char]) {
        ko: "{one}에도 {other}에도 {shared} 썼어요"; one = guesses[0]; other = guesses[1];
            shared = with_particle(Lang::KO.listed(shared), "을", "를"),
        en: "the guesses {one} and {other} both use {shared}"; one = guesses[0]; other = guesses[1]; shared = Lang::EN.listed(shared),
    }
    both_place(guesses: [Code; 2], shared: &[Fact]) {
        ko: "{one}에서도 {other}에서도 {shared} 놓았어요"; one = guesses[0]; other = guesses[1]; shared = Lang::KO.placements(shared),
        en: "the guesses {one} and {other} both have {shared}"; one = guesses[0]; other = guesses[1]; shared = Lang::EN.placements(shared),
    }
    got_strikes(title: &str, count: usize) {
        ko: "{title} 스트라이크가 {count}"; title = as_topic(title); count = copula(Lang::KO.spelled(count)),
        en: "{title} got {count}"; count = amount(count, Role::Strike),
    }

    not_both(share: Share<'_>) {
        ko: "{pair} 둘 다 {verb} 수는 없어요"; pair = as_subject(Lang::KO.listed(share.symbols));
            verb = share.can_be_in_korean(),
        en: "{pair} cannot both be {role}"; pair = Lang::EN.listed(share.symbols); role = Share { count: 2, ..share }.in_english(),
    }
    at_most(share: Share<'_>) {
        ko: "{names}까지만 {verb} 수 있어요"; names = share.counted(Lang::KO); verb = share.can_be_in_korean(),
        en: "at most {names} can be {role}"; names = share.counted(Lang::EN); role = share.in_english(),
    }
    room_for_more(count: usize, limit: &str) {
        ko: "{count}만 더 맞을 수 있으니, {limit}"; count = Lang::KO.spelled(count),
        en: "that leaves room for only {count} more, so {limit}"; count = in_words(count),
    }
    falls_short(share: Share<'_>, count: usize) {
        ko: "그런데 {names}만 {verb} 수 있으니, {count} 채울 수 없어요"; names = share.counted(Lang::KO);
            verb = share.can_be_in_korean(); count = with_particle(Lang::KO.spelled(count), "을", "를"),
        en: "but only {names} can be {role}, so this guess cannot have {count}"; names = share.counted(Lang::EN);
            role = share.in_english(); count = format!("{} {}", in_words(count), share.noun(count)),
    }
    to_make(share: Share<'_>, count: usize, need: &str) {
        ko: "{names}만 {verb} 수 있으니, {count} 채우려면 {need}"; names = share.counted(Lang::KO);
            verb = share.can_be_in_korean(); count = with_particle(Lang::KO.spelled(count), "을", "를"),
        en: "only {names} can be {role}, but this guess needs {count}. So {need}"; names = share.counted(Lang::EN);
            role = share.in_english(); count = format!("{} {}", in_words(count), share.noun(count)),
    }

    even_with(possible: &[char], share: Share<'_>) {
        ko: "{known} {even} 해도, {names} 중 적어도 {count} {verb} 해요"; known = as_subject(Lang::KO.listed(possible));
            even = if share.role == Role::Hit { "정답에 있다고" } else { "스트라이크라고" };
            names = Lang::KO.listed(share.symbols); count = as_topic(Lang::KO.spelled(share.count));
            verb = share.must_be_in_korean(),
        en: "even if {known} {are} {role}, at least {names} must be {also} too"; also = share.in_english(); known = Lang::EN.listed(possible);
            are = is_or_are(possible.len()); role = Share { count: possible.len(), ..share }.in_english();
            names = share.counted(Lang::EN),
    }
    showed_that(clue: &str, share: Share<'_>) {
        ko: "{clue}에서 본 대로 {names} 중 적어도 {count} {verb} 해요"; names = Lang::KO.listed(share.symbols);
            count = as_topic(Lang::KO.spelled(share.count)); verb = share.must_be_in_korean(),
        en: "{clue} showed us that at least {names} must be {role}"; names = share.counted(Lang::EN); role = share.in_english(),
    }
    and_also(need: &str) { ko: "그리고 {need}", en: "and {need} as well" }
    has_them_too(guess: Code, share: Share<'_>, are_the_rest: bool) {
        ko: "{guess}에도 {shared} {placed}썼으니, {which} {count} {names}"; placed = if share.role == Role::Hit { "" } else { "같은 자리에 " };
            shared = with_particle(Lang::KO.listed(share.symbols), "을", "를");
            which = if are_the_rest { "나머지" } else { korean_noun(share.role) };
            count = as_topic(Lang::KO.spelled(share.count)); names = copula(share.named(Lang::KO)),
        en: "this guess {has}, so its {which} {noun} must be {names}"; noun = share.noun(share.count);
            has = if share.role == Role::Hit { "uses them too" } else { "has them in the same places" };
            which = if are_the_rest { "other".into() } else { in_words(share.count) }; names = share.named(Lang::EN),
    }
    then_in(guess: Code, result: &str) { ko: "그러면 {guess}에서 {result}", en: "so {result} in {guess}" }
    no_room_for(rest: &[char]) {
        ko: "그래서 {names} 정답에 없어요"; names = as_topic(Lang::KO.listed(rest)),
        en: "that leaves no room for {names}, so {they} out"; names = Lang::EN.either(rest);
            they = if rest.len() == 1 { "it is" } else { "they are" },
    }
    go_back_to(title: &str) { ko: "다시 {title} 봐요"; title = with_particle(title, "을", "를"), en: "now go back to {title}" }
}
