//! The end of a comparison that rests on earlier facts: what the change of guess gains, against what it loses.

use super::grouping::all_in;
use super::narrator::Narrator;
use super::phrases::{amount, each_a, korean_noun, noun};
use super::strikes::{is_a_strike, obstacles};
use crate::solver::{Comparison, Fact, Role};
use crate::text::Lang;
use crate::text::facts::{as_subject, with_particle};

/// What the change from the earlier guess to the later does to the count, through the symbols of one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Gain,
    Loss,
}

impl Effect {
    pub fn of(comparison: &Comparison, side: usize) -> Self {
        if side == comparison.in_order()[0] { Self::Loss } else { Self::Gain }
    }

    pub fn pick(self, gain: &'static str, loss: &'static str) -> &'static str {
        if self == Self::Gain { gain } else { loss }
    }
}

/// Counts what the second clue is sure to have where they differ, and from that what the first must have there.
pub fn tell(narrator: &mut Narrator<'_>, comparison: &Comparison, facts: &[Fact]) {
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
    let mut candidates = comparison.changed[0].clone();
    candidates
        .retain(|&symbol| sure.iter().all(|fact| fact.place() != Some(place_in_first(comparison, symbol))));
    let needed = certain.len().saturating_add_signed(comparison.margin());
    if needed > 0 {
        find_needed(narrator, comparison, &candidates, needed, facts);
    } else if !candidates.is_empty() {
        narrator.so(&premises_against(narrator, comparison, &candidates), &lang.no_effect(of_first, *role));
    }

    let mut denied = facts.to_vec();
    denied.retain(|fact| matches!(fact, Fact::Out(_) | Fact::NotAt { .. }));
    if !denied.is_empty() {
        leave_no_room(narrator, comparison, &denied);
    }
}

/// With the first clue's own symbols settled, the rest of its count is shared, and that fills the second's.
fn leave_no_room(narrator: &mut Narrator<'_>, comparison: &Comparison, denied: &[Fact]) {
    let lang = narrator.lang;
    let Comparison { role, clues, possible, certain, .. } = comparison;
    let [first, second] = clues.each_ref().map(|cited| narrator.name(cited));
    let [of_first, of_second] = clues.map(|cited| role.count_in(cited.clue.score));
    narrator.say(lang.shared_part_has(&first, *role, of_first, of_first - possible.len()));
    let sources =
        if certain.is_empty() { lang.that_part() } else { lang.that_part_and(&lang.listed(certain)) };
    narrator.say(lang.has_all_already(&second, &sources, *role, of_second, &lang.clause(denied)));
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
    let reason = match certain[..] {
        [] => lang.count_has_moved(effect, *role, needed),
        _ => lang.must_make_up(&aim(lang, comparison), effect, *role, needed),
    };
    if needed > candidates.len() {
        return narrator.say(lang.too_few_changed(&reason, &lang.listed(candidates)));
    }
    let name = |&symbol: &char| match role {
        Role::Hit => lang.symbol(symbol),
        _ => lang.symbol_at(&lang.symbol(symbol), &lang.ordinal(place_in_first(comparison, symbol))),
    };
    let share = lang.so_many_of(needed, &Vec::from_iter(candidates.iter().map(name)));
    narrator.say(match role {
        Role::Hit => lang.must_be_in(&reason, effect, &share),
        _ => lang.must_be_strikes(&reason, &share, needed, &narrator.name(&clues[0])),
    });

    let closed: Vec<_> = candidates.iter().copied().filter(|symbol| !possible.contains(symbol)).collect();
    let against = premises_against(narrator, comparison, &closed);
    let placed = |&symbol: &char| Fact::At { place: place_in_first(comparison, symbol), symbol };
    match (facts, role) {
        ([], _) if needed == candidates.len() => narrator.but(&against),
        ([], _) => narrator.too_few(&against, possible, clues[0].clue.guess.kind()),
        (_, Role::Hit) if against.is_empty() => {}
        (_, Role::Hit) => narrator.so(&against, &lang.clause(&all_in(possible))),
        _ => narrator.so(&against, &lang.clause(&Vec::from_iter(possible.iter().map(placed)))),
    }
}

fn place_in_first(comparison: &Comparison, symbol: char) -> usize {
    comparison.clues[0].clue.guess.symbols().take_while(|&guessed| guessed != symbol).count()
}

/// Where the count must end up, from the earlier clue to the later.
fn aim(lang: Lang, comparison: &Comparison) -> String {
    let gap = lang.spelled(comparison.margin().unsigned_abs());
    match comparison.margin() {
        0 => lang.to_stay_the_same(),
        1.. => lang.to_move_by(Effect::of(comparison, 0), &gap),
        _ => lang.to_move_by_only(Effect::of(comparison, 1), &gap),
    }
}

/// The premises by which these symbols of the first clue do not count.
fn premises_against(narrator: &Narrator<'_>, comparison: &Comparison, symbols: &[char]) -> Vec<Fact> {
    if comparison.role == Role::Hit {
        return narrator.absent(|symbol| symbols.contains(&symbol));
    }
    let obstacles = obstacles(narrator, comparison.clues[0].clue.guess, symbols);
    narrator.premises(|fact| obstacles.iter().any(|obstacle| obstacle.premise == fact))
}

sentences! {
    swapping(effect: Effect, symbols: &[char]) {
        ko: "{symbols} {swap} 맞은 것이 {count} {verb}"; count = Lang::KO.spelled(symbols.len());
            symbols = with_particle(Lang::KO.listed(symbols), "을", "를"); swap = effect.pick("넣어서", "빼서");
            verb = effect.pick("늘어요", "줄어요"),
        en: "{swap} {symbols} {verb} {hits}"; hits = amount(symbols.len(), Role::Hit); symbols = Lang::EN.listed(symbols);
            swap = effect.pick("bringing in", "dropping"); verb = effect.pick("gains", "loses"),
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
    shared_part_has(clue: &str, role: Role, count: usize, shared: usize) {
        ko: "{clue}는 모두 {count}개이니, 양쪽에 똑같이 있는 부분에서 {shared}개가 나와야 해요",
        en: "{clue} has {amount}, so the part that both guesses share must give {shared}";
            shared = Lang::EN.spelled(shared); amount = amount(count, role),
    }
    that_part() { ko: "그 부분", en: "that part" }
    that_part_and(symbols: &str) { ko: "그 부분과 {symbols}", en: "that part and {symbols}" }
    has_all_already(clue: &str, sources: &str, role: Role, count: usize, result: &str) {
        ko: "{clue}는 {sources}만으로 {count}개가 다 차니, {result}",
        en: "with {sources}, {clue} already has its {amount}, so {result}"; amount = amount(count, role),
    }

    to_stay_the_same() { ko: "그런데도 개수가 그대로이려면", en: "to end up with as many" }
    to_move_by(effect: Effect, gap: &str) {
        ko: "그런데도 결국 {gap} {verb}"; verb = effect.pick("늘어나려면", "줄어들려면"),
        en: "to end up with {gap} {more}"; more = effect.pick("more", "fewer"),
    }
    to_move_by_only(effect: Effect, gap: &str) {
        ko: "그런데도 결국 {gap}만 {verb}"; verb = effect.pick("늘어나려면", "줄어들려면"),
        en: "to end up with only {gap} {more}"; more = effect.pick("more", "fewer"),
    }
    count_has_moved(effect: Effect, role: Role, count: usize) {
        ko: "{role} {count} {verb}"; role = as_subject(korean_noun(role)); count = Lang::KO.spelled(count);
            verb = effect.pick("늘었으니", "줄었으니"),
        en: "{amount} {was} {verb}"; amount = amount(count, role); was = if count == 1 { "was" } else { "were" };
            verb = effect.pick("gained", "lost"),
    }
    must_make_up(aim: &str, effect: Effect, role: Role, count: usize) {
        ko: "{aim} 다른 데서 {count} {verb}"; count = as_subject(Lang::KO.spelled(count));
            verb = effect.pick("늘어야 하니", "줄어야 하니"),
        en: "{aim}, we must {verb} {amount} elsewhere"; amount = amount(count, role); verb = effect.pick("gain", "lose"),
    }
    must_be_in(reason: &str, effect: Effect, share: &str) {
        ko: "{reason}, {which} {share} 정답에 있어야 해요"; which = effect.pick("새로 넣은", "빼낸");
            share = as_subject(share),
        en: "{reason}, so {share} must be in",
    }
    must_be_strikes(reason: &str, share: &str, count: usize, clue: &str) {
        ko: "{reason}, {clue}의 {share} 스트라이크여야 해요"; share = as_subject(share),
        en: "{reason}, so {share} must be {strikes} in {clue}"; strikes = each_a(Role::Strike, count),
    }
    symbol_at(symbol: &str, place: &str) { ko: "{place} 자리 {symbol}", en: "the {place}-place {symbol}" }
    nothing_makes_up_for_it() {
        ko: "나머지 자리는 똑같으니, 그 차이를 메울 수 없어요",
        en: "the other places are the same, so nothing can make up for that",
    }
    too_few_changed(reason: &str, symbols: &str) {
        ko: "{reason}, {symbols}만으로는 모자라요",
        en: "{reason}, which is too many for just {symbols}",
    }
}
