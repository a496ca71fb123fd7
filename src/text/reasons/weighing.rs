//! The end of a comparison that rests on earlier facts: what the change of guess gains, against what it loses.

use super::grouping::all_in;
use super::narrator::Narrator;
use super::phrases::{amount, noun};
use super::strikes::{self, is_a_strike, obstacles};
use crate::solver::{Comparison, Fact, Role};
use crate::text::Lang;
use crate::text::facts::{as_subject, in_words, with_particle};

/// What the change from the earlier guess to the later does to the count, through the symbols of one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Gain,
    Loss,
}

impl Effect {
    fn of(comparison: &Comparison, side: usize) -> Self {
        if side == comparison.in_order()[0] { Self::Loss } else { Self::Gain }
    }

    fn pick(self, gain: &'static str, loss: &'static str) -> &'static str {
        if self == Self::Gain { gain } else { loss }
    }
}

/// Counts what the second clue is sure to have where they differ, and from that what the first must have there.
pub fn weigh(narrator: &mut Narrator<'_>, comparison: &Comparison, facts: &[Fact]) {
    let lang = narrator.lang;
    let Comparison { role, clues, certain, .. } = comparison;
    let [of_first, of_second] = [0, 1].map(|side| Effect::of(comparison, side));
    let (mut sure, effect) = match role {
        Role::Hit => (narrator.present(|_| true), lang.swapping(of_second, certain)),
        _ => (
            narrator.premises(|fact| is_a_strike(fact, clues[1].clue.guess)),
            lang.changing_places(of_second, certain.len()),
        ),
    };
    sure.retain(|fact| certain.contains(&fact.symbol()));
    if !sure.is_empty() {
        narrator.so(&sure, &effect);
    }

    // A place in which the second has its strike is closed to the first.
    let is_open = |&(place, symbol): &(usize, char)| {
        comparison.changed[0].contains(&symbol) && sure.iter().all(|fact| fact.place() != Some(place))
    };
    let candidates: Vec<_> =
        clues[0].clue.guess.symbols().enumerate().filter(is_open).map(|(_, symbol)| symbol).collect();
    let needed = certain.len().saturating_add_signed(comparison.lead());
    if needed > 0 {
        find_needed(narrator, comparison, &candidates, needed, facts);
    } else if !candidates.is_empty() {
        let absent = rule_out(narrator, comparison, &candidates);
        narrator.so(&absent, &lang.no_effect(of_first, *role));
    }

    let mut denied = facts.to_vec();
    denied.retain(|fact| matches!(fact, Fact::Out(_) | Fact::NotAt { .. }));
    if !denied.is_empty() {
        let result = lang.clause(&denied);
        narrator.say(match (comparison.lead(), needed) {
            (0, 0) => lang.no_effect_either(of_second, &result),
            (0, _) => lang.even_already(&result),
            _ => lang.whole_difference(&result),
        });
    }
}

/// The first clue needs so many hits or strikes from the `candidates`. With no `facts`, it cannot have them.
fn find_needed(
    narrator: &mut Narrator<'_>,
    comparison: &Comparison,
    candidates: &[char],
    needed: usize,
    facts: &[Fact],
) {
    let lang = narrator.lang;
    let Comparison { role, clues, possible, certain, .. } = comparison;
    let effect = Effect::of(comparison, 0);
    if candidates.is_empty() {
        return narrator.say(lang.nothing_makes_up_for_it());
    }
    if !certain.is_empty() {
        narrator.say(lang.yet_overall(&trend(lang, comparison), effect, needed));
    }
    if needed > candidates.len() {
        return narrator.say(lang.too_few_changed(&lang.listed(candidates)));
    }
    let share = lang.so_many_of(needed, candidates);
    narrator.say(lang.effect_must_be(effect, *role, &share, needed));

    let closed: Vec<_> = candidates.iter().copied().filter(|symbol| !possible.contains(symbol)).collect();
    let absent = rule_out(narrator, comparison, &closed);
    let placed = |(place, symbol)| possible.contains(&symbol).then_some(Fact::At { place, symbol });
    let found = match role {
        Role::Hit => all_in(possible),
        _ => clues[0].clue.guess.symbols().enumerate().filter_map(placed).collect(),
    };
    match facts {
        [] if absent.is_empty() => narrator.say(lang.so_there_are_too_few()),
        [] if needed == candidates.len() => narrator.but(&absent),
        [] => narrator.too_few(&absent, possible),
        _ if absent.is_empty() && *role == Role::Hit => narrator.so(&[], &lang.all_are_in(possible)),
        _ => narrator.so(&absent, &lang.clause(&found)),
    }
}

/// What the count does from the earlier clue to the later.
fn trend(lang: Lang, comparison: &Comparison) -> String {
    let gap = lang.spelled(comparison.lead().unsigned_abs());
    match comparison.lead() {
        0 => lang.stays_the_same(),
        1.. => lang.moves_by(Effect::of(comparison, 0), &gap),
        _ => lang.moves_by_only(Effect::of(comparison, 1), &gap),
    }
}

/// Tells why these symbols of the first clue do not count. Gives back the premises of those that are out.
fn rule_out(narrator: &mut Narrator<'_>, comparison: &Comparison, symbols: &[char]) -> Vec<Fact> {
    if comparison.role == Role::Hit {
        return narrator.absent(|symbol| symbols.contains(&symbol));
    }
    let obstacles = obstacles(narrator, comparison.clues[0].clue.guess, symbols);
    strikes::tell(narrator, &obstacles)
}

sentences! {
    swapping(effect: Effect, symbols: &[char]) {
        ko: "{symbols} {swap} 맞은 것이 {count} {verb}"; count = Lang::KO.spelled(symbols.len());
            symbols = with_particle(Lang::KO.listed(symbols), "을", "를"); swap = effect.pick("넣어서", "빼서");
            verb = effect.pick("늘어요", "줄어요"),
        en: "{swap} {symbols} {verb} {hits}"; hits = amount(symbols.len(), Role::Hit); symbols = Lang::EN.listed(symbols);
            swap = effect.pick("adding", "dropping"); verb = effect.pick("gains", "loses"),
    }
    changing_places(effect: Effect, count: usize) {
        ko: "그 자리를 바꿔서 스트라이크가 {count} {verb}"; count = Lang::KO.spelled(count);
            verb = effect.pick("늘어요", "줄어요"),
        en: "the change {verb} {strikes} there"; strikes = amount(count, Role::Strike); verb = effect.pick("gains", "loses"),
    }
    no_effect(effect: Effect, role: Role) {
        ko: "바꿔서 {verb} {role} 없어요"; verb = effect.pick("새로 얻은", "잃은");
            role = if role == Role::Hit { "것은" } else { "스트라이크는" },
        en: "the change {verb} no {role}"; verb = effect.pick("gains", "loses"); role = noun(role, 1),
    }
    no_effect_either(effect: Effect, result: &str) {
        ko: "그러면 {verb} 것도 없어야 하니 {result}"; verb = effect.pick("새로 얻은", "잃은"),
        en: "then it {verb} none either, so {result}"; verb = effect.pick("gains", "loses"),
    }
    even_already(result: &str) {
        ko: "이것만으로 개수가 같아지니 {result}",
        en: "that evens it out already, so {result}",
    }
    whole_difference(result: &str) {
        ko: "이것만으로 차이가 딱 맞으니 {result}",
        en: "that explains the whole difference, so {result}",
    }

    stays_the_same() { ko: "그대로이니", en: "stays the same" }
    moves_by(effect: Effect, gap: &str) {
        ko: "오히려 {gap} {verb}"; verb = effect.pick("늘었으니", "줄었으니"),
        en: "goes {way} by {gap}"; way = effect.pick("up", "down"),
    }
    moves_by_only(effect: Effect, gap: &str) {
        ko: "{gap}만 {verb}"; verb = effect.pick("늘었으니", "줄었으니"),
        en: "goes {way} by only {gap}"; way = effect.pick("up", "down"),
    }
    yet_overall(trend: &str, effect: Effect, count: usize) {
        ko: "그런데 전체 개수는 {trend}, 다른 데서 {count} {verb} 해요"; count = as_subject(Lang::KO.spelled(count));
            verb = effect.pick("늘어야", "줄어야"),
        en: "yet the total {trend}, so the change must also {verb} {count}"; count = in_words(count);
            verb = effect.pick("gain", "lose"),
    }
    effect_must_be(effect: Effect, role: Role, share: &str, count: usize) {
        ko: "그러려면 {which} {share} {verb} 해요"; which = effect.pick("새로 넣은", "빼낸"); share = as_subject(share);
            verb = if role == Role::Hit { "맞은 것이어야" } else { "스트라이크여야" },
        en: "the {which} {role} must be {share}"; which = effect.pick("new", "lost"); role = noun(role, count),
    }
    nothing_makes_up_for_it() {
        ko: "나머지 자리는 똑같으니, 그 차이를 메울 수 없어요",
        en: "the other places are the same, so nothing can make up for that",
    }
    too_few_changed(symbols: &str) {
        ko: "그런데 그럴 수 있는 것이 {symbols}뿐이라 모자라요",
        en: "but only {symbols} could do that, which is too few",
    }
    so_there_are_too_few() { ko: "그러면 개수가 모자라요", en: "that leaves too few" }
}
