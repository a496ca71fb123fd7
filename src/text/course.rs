//! The course.

use std::mem::discriminant;

use super::facts::{as_topic, commas, with_particle};
use super::{Lang, counted};
use crate::rules::baseball::Code;
use crate::solver::{Fact, Technique, Topic};

impl Lang {
    pub fn topic(self, topic: Topic) -> &'static str {
        match topic {
            Topic::Reply => self.pick("판정 읽기", "Reading a reply"),
            Topic::Nothing => self.pick("하나도 없을 때", "When nothing hits"),
            Topic::Clue => self.technique(Technique::Clue),
            Topic::Only => self.technique(Technique::Only),
            Topic::Total => self.technique(Technique::Total),
            Topic::Compare => self.technique(Technique::Compare),
            Topic::Suppose => self.technique(Technique::Suppose),
            Topic::Split => self.pick("가르는 수", "A guess that splits"),
        }
    }

    /// The two sentences of a lesson.
    pub fn idea(self, topic: Topic) -> &'static str {
        match topic {
            Topic::Reply => self.pick(
                "S(스트라이크)는 자리까지 맞은 숫자의 개수, B(볼)는 정답에 있지만 자리가 다른 숫자의 개수예요. 둘을 더하면 맞은 개수이고, 어느 숫자인지는 알려 주지 않아요.",
                "S (strikes) counts the digits in the right place, and B (balls) those that belong in another place. Together they are the hits, and a reply never says which digits they are.",
            ),
            Topic::Nothing => self.pick(
                "0S 0B(낫싱)는 실패가 아니라 아주 좋은 단서예요. 던진 숫자를 모두 메모에서 지울 수 있어요.",
                "0S 0B, or nothing, is no failure, but one of the best clues. You can cross out every digit of that guess.",
            ),
            Topic::Clue => self.pick(
                "무언가를 알게 되면 예전 단서를 다시 읽어 보세요. 어느 숫자가 맞은 것인지 알면 나머지도 따라서 정해져요.",
                "Whenever you learn something, read the old clues again. Once you know which digits hit, the rest of the clue follows.",
            ),
            Topic::Only => self.pick(
                "정답에 있는 숫자는 꼭 한 자리에 들어가요. 안 되는 자리를 지우고 하나만 남으면, 바로 그 자리예요.",
                "A digit that is in the secret stands in exactly one place. Cross out the places where it cannot be, and the last one left is its own.",
            ),
            Topic::Total => self.pick(
                "겹치는 숫자가 없는 단서들은 맞은 개수를 더할 수 있어요. 셋이 다 차면 나머지 숫자는 없고, 모자라면 나머지 숫자가 채워야 해요.",
                "When guesses share no digit, you can add up their hits. If that makes three, all the other digits are out, and if it falls short, the others must make it up.",
            ),
            Topic::Compare => self.pick(
                "비슷한 두 단서를 나란히 놓아 보세요. 판정이 달라졌다면, 그 까닭은 달라진 숫자에 있어요.",
                "Set two guesses that are alike side by side. If their replies differ, the digits that changed are the cause.",
            ),
            Topic::Suppose => self.pick(
                "막히면 하나를 맞다고 치고 끝까지 따라가 보세요. 단서와 어긋나면, 그 반대가 사실이에요.",
                "When you are stuck, suppose something and follow it through. If it breaks a clue, the opposite is true.",
            ),
            Topic::Split => self.pick(
                "후보가 몇 개 안 남으면, 던지기 전에 후보마다 어떤 판정이 나올지 따져 보세요. 판정이 모두 다른 수를 던지면 다음에는 꼭 맞혀요.",
                "When few secrets are left, work out the reply that each would give before you guess. If all the replies differ, your next guess is sure to win.",
            ),
        }
    }

    /// That `secret` agrees with all that is known and not with `mark`. With `is_possible`, another agrees with both.
    pub fn refuted_by(self, mark: Fact, is_possible: bool, secret: &Code) -> String {
        let mark = self.clause(&[mark]);
        if is_possible { self.mark_is_not_certain(&mark, secret) } else { self.mark_is_wrong(&mark, secret) }
    }

    /// Asks for `facts`, by how many there are of each kind.
    pub fn ask_for(self, facts: &[Fact]) -> String {
        let mut facts = facts.to_vec();
        facts.sort_unstable();
        let wanted = |alike: &[Fact]| match alike[0] {
            Fact::Out(_) => self.digits_out(alike.len()),
            Fact::In(_) => self.digits_in(alike.len()),
            Fact::At { .. } => self.digits_placed(alike.len()),
            Fact::NotAt { .. } => self.places_barred(alike.len()),
        };
        let kinds = facts.chunk_by(|one, next| discriminant(one) == discriminant(next));
        self.mark_what_is_certain(&self.all_of(&Vec::from_iter(kinds.map(wanted))))
    }

    pub fn we_know(self, facts: &[Fact]) -> String {
        self.already_known(&self.facts(facts))
    }
}

sentences! {
    lesson_done() { ko: "다 배웠어요 ✓", en: "Done ✓" }
    drills_solved(solved: u32, drills: u32) { ko: "{solved}/{drills} 문제", en: "{solved} of {drills} drills" }
    worked_example() { ko: "보기", en: "Example" }
    drill_number(number: u32, drills: u32) { ko: "문제 {number}/{drills}", en: "Drill {number} of {drills}" }
    already_known(facts: &str) { ko: "이미 아는 것: {facts}", en: "Known already: {facts}" }
    mark_what_is_certain(wanted: &str) { ko: "메모에 표시하세요: {wanted}", en: "Mark in the memo: {wanted}." }
    digits_out(count: usize) { ko: "없는 숫자 {count}개", en: "{digits} to cross out"; digits = counted(count, "digit") }
    digits_in(count: usize) { ko: "있는 숫자 {count}개", en: "{digits} that must be in"; digits = counted(count, "digit") }
    digits_placed(count: usize) {
        ko: "자리까지 알 수 있는 숫자 {count}개",
        en: "the exact place of {digits}"; digits = counted(count, "digit"),
    }
    places_barred(count: usize) { ko: "올 수 없는 자리 {count}개", en: "{places} to cross out"; places = counted(count, "place") }
    in_or_out(symbol: char) {
        ko: "{symbol} 있을까요, 없을까요? 머릿속으로 하나씩 따라가 보고, 단서와 어긋나지 않는 쪽을 표시하세요."; symbol = as_topic(symbol),
        en: "Is {symbol} in or out? Suppose each in your head, and mark the one that breaks no clue.",
    }
    how_to_mark() {
        ko: "숫자에 한 번 표시하면 없음, 두 번이면 있음이에요. 자리 칸도 똑같아요.",
        en: "Mark a digit once for out, and twice for in. The cells of its places work the same way.",
    }
    which_could_be_the_secret() { ko: "어느 것이 정답일 수 있을까요?", en: "Which of these could be the secret?" }
    which_splits(secrets: &[Code]) {
        ko: "후보는 {secrets}뿐이에요. 후보마다 판정이 모두 다른 수는 무엇일까요?"; secrets = commas(secrets),
        en: "Only {secrets} are left. Which guess gets a different reply from each?"; secrets = commas(secrets),
    }
    replies_to(guess: &Code) {
        ko: "{guess} 던질 때, 정답마다 나오는 판정"; guess = with_particle(guess, "을", "를"),
        en: "The reply to {guess} from each secret",
    }
    could_be_the_secret(secret: &Code) { ko: "그래서 {secret} 정답일 수 있어요."; secret = as_topic(secret), en: "So {secret} could be the secret." }
    tells_all_apart() { ko: "모두 달라서, 판정만 보면 정답을 알 수 있어요.", en: "They all differ, so the reply names the secret." }
    cannot_tell_apart() { ko: "같은 판정이 있어서, 그 후보들은 가를 수 없어요.", en: "Some get the same reply, so you could not tell those apart." }

    mark_is_not_certain(mark: &str, secret: &Code) {
        ko: "\"{mark}\"는 확실하지 않아요. 정답이 {secret}일 수도 있거든요.",
        en: "\"{mark}\" is not certain: the secret could be {secret}.",
    }
    mark_is_wrong(mark: &str, secret: &Code) {
        ko: "\"{mark}\"라고 표시했는데, 그럴 수는 없어요. 예를 들어 정답이 {secret}일 수 있거든요.",
        en: "You marked \"{mark}\", which cannot be. The secret could be {secret}, for example.",
    }
    more_to_find(count: usize) { ko: "아직 {count}개를 더 찾을 수 있어요.", en: "There is more to find: {count} to go." }
    well_reasoned() { ko: "맞아요!", en: "Right!" }
    lesson_finished() { ko: "맞아요! 이 수업을 다 배웠어요 ✓", en: "Right! You have finished this lesson ✓" }
    wrong_choice() { ko: "아니에요.", en: "Not that one." }
    try_it() { ko: "해 보기", en: "Try it" }
    check_marks() { ko: "확인", en: "Check" }
    next_drill() { ko: "다음 문제", en: "Next drill" }
    try_another() { ko: "비슷한 문제로 다시 도전", en: "Try again with a new one" }
    show_me() { ko: "풀이 보기", en: "Show me" }
    next_lesson(title: &str) { ko: "다음: {title}", en: "Next: {title}" }
    most_missed(technique: &str, misses: usize, games: usize) {
        ko: "최근 {games}판에서 가장 자주 놓친 요령은 '{technique}'예요({misses}번).",
        en: "The technique that your last {games} wins missed most is {technique} ({misses} times).",
    }
    guesses_over_time(games: usize, par: f64) { ko: "최근 {games}판의 횟수와 고수의 평균({par:.1}번)", en: "Guesses in your last {games} wins, against an expert's {par:.1}" }
}
