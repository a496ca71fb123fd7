//! A comparison that goes through the symbols which both guesses share. The second clue limits how many of those can
//! count, and the first needs that many. The solver compares in this way only where that limit is some of them, and not all.

use super::english::{all_or_both, is_or_are};
use super::grouping::{all_in, all_out, as_guessed, other_than};
use super::narrator::Narrator;
use super::phrases::{Subject, amount, by_name, each_a, kind_of, korean_noun, noun, symbol_noun};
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

/// Tells how the comparison gives `facts`, or with none a contradiction.
/// It ends at the clue that a conclusion is about, so that the reader has that guess in sight.
pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, facts: &[Fact]) {
    let lang = narrator.lang;
    let Comparison { role, clues: [first, second], changed: [own, _], possible, certain } = comparison;
    let symbols = &other_than(own, first.clue.guess);
    let share = Share { role: *role, count: comparison.counts()[1] - certain.len(), symbols };
    let guesses = comparison.earlier_first(comparison.clues).map(|cited| cited.clue.guess);
    narrator.say(match role {
        Role::Hit => lang.both_have(guesses, symbols),
        _ => lang.both_place(guesses, &as_guessed(first.clue.guess, symbols)),
    });

    let is_denial = |fact: &Fact| matches!(fact, Fact::Out(_) | Fact::NotAt { .. });
    if !facts.is_empty() && facts.iter().all(is_denial) {
        narrow_the_first(narrator, comparison);
        if !possible.is_empty() {
            narrator.say(lang.are_not_enough(possible, share, comparison.counts()[0]));
        }
        turn_to(narrator, comparison, 1);
        return fill_the_second(narrator, comparison, share, facts);
    }

    let limit = if symbols.len() == 2 { lang.not_both(share) } else { lang.at_most(share) };
    limit_by_the_second(narrator, comparison, share, &limit);
    if *role == Role::Strike {
        narrator.say(lang.same_goes_for(first.clue.guess));
    }
    narrow_the_first(narrator, comparison);
    narrator.say(lang.but_as_we_saw(&limit));
    let count = comparison.counts()[0];
    if facts.is_empty() {
        return narrator.say(lang.falls_short(&narrator.name(first), share, count));
    }
    make_up_the_first(narrator, comparison);
    if facts.iter().any(is_denial) {
        narrator.say(lang.still_lacks(&narrator.name(first), share));
        narrator.say(lang.go_back_to(&narrator.title(second), share, comparison.counts()[1]));
        fill_the_second(narrator, comparison, share, facts);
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

/// The second clue allows no more than a `share` of the shared symbols, which `limit` puts in words.
fn limit_by_the_second(narrator: &mut Narrator<'_>, comparison: &Comparison, share: Share<'_>, limit: &str) {
    turn_to(narrator, comparison, 1);
    if comparison.certain.is_empty() {
        return narrator.so(&[], limit);
    }
    if comparison.role == Role::Hit {
        narrator.recall(&narrator.present(|symbol| comparison.certain.contains(&symbol)));
    } else {
        strikes::show(narrator, &comparison.clues[1]);
    }
    narrator.then(&[], &narrator.lang.room_for_more(share, limit));
}

/// The `share` that the first clue needs fills the second, so the rest of its own symbols do not count.
fn fill_the_second(narrator: &mut Narrator<'_>, comparison: &Comparison, share: Share<'_>, facts: &[Fact]) {
    let lang = narrator.lang;
    let Comparison { role, clues: [_, second], changed: [_, own], certain, .. } = comparison;
    let guess = second.clue.guess;
    if !certain.is_empty() {
        let among = lang.are_among(certain, comparison.counts()[1]);
        if *role == Role::Hit {
            narrator.so(&narrator.present(|symbol| certain.contains(&symbol)), &among);
        } else {
            strikes::show(narrator, second);
            narrator.then(&[], &among);
        }
    }
    narrator.say(lang.has_them_too(guess, share, !certain.is_empty()));

    if *role == Role::Hit {
        let rest: Vec<_> = own.iter().copied().filter(|symbol| !certain.contains(symbol)).collect();
        narrator.say(lang.no_room_for(&rest));
        return narrator.concluded.extend(all_out(&rest));
    }
    let barred: Vec<_> = facts.iter().copied().filter(|fact| fact.is_slight()).collect();
    narrator.say(lang.no_other_strike(guess));
    narrator.say(lang.that_means(&lang.clause(&barred)));
}

/// Beside its share, the first clue needs all of its own symbols that are `possible`.
fn make_up_the_first(narrator: &mut Narrator<'_>, comparison: &Comparison) {
    let lang = narrator.lang;
    let Comparison { role, clues: [first, _], possible, .. } = comparison;
    let own = Share { role: *role, count: possible.len(), symbols: possible };
    narrator.say(lang.to_make(&narrator.name(first), comparison.counts()[0], own));
    if *role == Role::Hit {
        return narrator.concluded.extend(all_in(possible));
    }
    let placed = as_guessed(first.clue.guess, possible);
    narrator.say(lang.that_means(&lang.clause(&placed)));
    narrator.concluded.extend(placed);
}

impl Share<'_> {
    /// "One of the digits 3 and 7".
    fn counted(self, lang: Lang) -> String {
        lang.some_of(self.count, self.symbols)
    }

    /// "Either 3 or 7", "two of the digits 3, 7 and 8", or just the names if it is all of them.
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
        en: "{count} of the {kind} {names}"; kind = Lang::EN.kind(kind_of(symbols)); names = Lang::EN.listed(symbols); count = in_words(count),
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
    room_for_more(share: Share<'_>, limit: &str) {
        ko: "{count}만 더 {verb} 수 있으니, {limit}"; count = Lang::KO.spelled(share.count);
            verb = if share.role == Role::Hit { "맞을" } else { "스트라이크일" },
        en: "that leaves room for only {count} more, so {limit}"; count = in_words(share.count),
    }
    same_goes_for(guess: Code) {
        ko: "{guess}에서도 같은 자리에 놓았으니 마찬가지예요",
        en: "the same goes for {guess}, because it has them in the same places",
    }
    but_as_we_saw(limit: &str) { ko: "그런데 앞에서 본 대로 {limit}", en: "but we saw that {limit}" }
    falls_short(clue: &str, share: Share<'_>, count: usize) {
        ko: "그러니 {clue}에서 {count} 채울 수 없어요"; count = with_particle(Lang::KO.spelled(count), "을", "를"),
        en: "so {clue} cannot have {count} {noun}"; noun = share.noun(count); count = in_words(count),
    }
    to_make(clue: &str, count: usize, own: Share<'_>) {
        ko: "그러니 {count} 채우려면 {need}"; count = with_particle(Lang::KO.spelled(count), "을", "를");
            need = Lang::KO.must_count(own),
        en: "so for {clue} to have {count} {noun}, {need}"; noun = own.noun(count); count = in_words(count);
            need = Lang::EN.must_count(own),
    }
    still_lacks(clue: &str, share: Share<'_>) {
        ko: "{role} {count} 더 있어야 하니, {need}"; role = as_subject(korean_noun(share.role));
            count = Lang::KO.spelled(share.count); need = Lang::KO.must_count(share),
        en: "{clue} still needs {count} more {noun}, so {need} as well"; count = in_words(share.count);
            noun = share.noun(share.count); need = Lang::EN.must_count(share),
    }
    are_not_enough(possible: &[char], share: Share<'_>, total: usize) {
        ko: "{kind} {own}만으로는 {total} 안 되니, {names} 중 적어도 {count} {verb} 해요"; own = Lang::KO.listed(possible);
            kind = Lang::KO.kind(kind_of(possible));
            total = as_subject(Lang::KO.spelled(total)); names = Lang::KO.listed(share.symbols);
            count = as_topic(Lang::KO.spelled(share.count)); verb = share.must_be_in_korean(),
        en: "{own} alone would not be enough, so at least {names} must be {role}"; own = by_name(possible);
            names = share.counted(Lang::EN); role = share.in_english(),
    }

    go_back_to(title: &str, share: Share<'_>, total: usize) {
        ko: "다시 {title} 봐요. {role} 딱 {total}죠"; title = with_particle(title, "을", "를");
            role = as_subject(korean_noun(share.role)); total = Lang::KO.spelled(total),
        en: "now go back to {title}, which has exactly {total} {noun}"; noun = share.noun(total); total = in_words(total),
    }
    are_among(certain: &[char], total: usize) {
        ko: "{total} 중 {count} {names}"; total = Lang::KO.spelled(total); count = as_topic(Lang::KO.spelled(certain.len()));
            names = copula(Lang::KO.listed(certain)),
        en: "{they} {are} {count} of those {total}"; they = Subject::Same(certain.len()).in_english();
            are = is_or_are(certain.len()); count = in_words(certain.len()); total = in_words(total),
    }
    has_them_too(guess: Code, share: Share<'_>, are_the_rest: bool) {
        ko: "앞에서 본 대로 {need}. {all} {guess}에도 {placed}썼으니, 어느 {one}이든 그게 바로 {which} {count}"; need = Lang::KO.must_count(share);
            placed = if share.role == Role::Hit { "" } else { "같은 자리에 " };
            all = if share.symbols.len() == 2 { "둘 다" } else { "모두" };
            one = if share.symbols.len() == 2 { "쪽" } else { "것" };
            which = if are_the_rest { "다른" } else { "그" }; count = copula(Lang::KO.spelled(share.count)),
        en: "we just saw that {need}. This guess has {all} of them{placed}, so its {which} {noun} must be {these}";
            need = Lang::EN.must_count(share); all = all_or_both(share.symbols.len());
            placed = if share.role == Role::Hit { "" } else { " in those places too" };
            these = if share.count == 1 { Lang::EN.either(share.symbols) } else { "among them".into() };
            which = match (are_the_rest, share.count) {
                (true, 1) => "other".into(),
                (true, count) => format!("other {}", in_words(count)),
                (false, count) => in_words(count),
            };
            noun = share.noun(share.count),
    }
    no_room_for(rest: &[char]) {
        ko: "개수가 다 찼으니, {result}"; result = Lang::KO.the_rest_are_out(rest),
        en: "that leaves no room for {names}, so {they} out"; names = Lang::EN.either(rest);
            they = if rest.len() == 1 { "it is" } else { "they are" },
    }
    no_other_strike(guess: Code) {
        ko: "개수가 다 찼으니, {guess}의 나머지 {symbols} 스트라이크가 될 수 없어요"; symbols = as_topic(Lang::KO.kind(guess.kind())),
        en: "that leaves no room for another strike in {guess}",
    }
}
