//! The review of a game.

use super::facts::{Source, as_subject, capitalised, with_particle};
use super::{Lang, grouped, hundredths, rounded, signed};
use crate::input::MAX_CLUES;
use crate::play::Hinted;
use crate::rules::baseball::{Code, Rules};
use crate::solver::{Count, Flaw, NOTABLE_LUCK, Review};

/// Less than this shows as 0.00.
const NOTICEABLE: f64 = 0.005;

impl Lang {
    pub fn review_columns(self) -> [&'static str; 5] {
        self.pick(["추측", "판정", "남은 후보", "손해", "운"], ["Guess", "Reply", "Left", "Cost", "Luck"])
    }

    /// A count that fits in a column.
    pub fn brief_count(self, count: Count) -> String {
        match count {
            Count { secrets: secrets @ ..1_000_000_000, exact: true } => grouped(secrets),
            Count { secrets, .. } => format!("~{}", rounded(secrets)),
        }
    }

    /// Ignoring a clue can be the best play, so only a cost is called a mistake.
    pub fn turn_remarks(self, review: &Review, number: usize, hinted: &Hinted) -> Vec<String> {
        let turn = &review.turns[number];
        let costs_nothing = review.exact && turn.cost < NOTICEABLE;
        let mut remarks = Vec::new();
        if hinted.includes(number) {
            remarks.push(self.after_a_hint());
        }
        if let Some(mistake) = &turn.mistake {
            remarks.push(self.cause(turn, mistake));
        } else if costs_nothing && !turn.ignores.is_empty() && hinted.excludes(number) {
            remarks.push(self.good_probe(&self.numbered(Source::Turns, &turn.ignores)));
        }
        remarks
    }

    pub fn review_headline(self, review: &Review, hinted: &Hinted) -> String {
        if review.turns.is_empty() {
            return self.nothing_was_guessed();
        }
        let faultless = if hinted.is_ever() { self.no_mistake_with_hints() } else { self.no_mistake() };
        let Some(number) = review.key_turn() else { return faultless };
        let turn = &review.turns[number];
        let name = self.numbered(Source::Turns, &[number]);
        if turn.mistake.is_some() && review.rules.is_win(turn.clue.score) {
            self.lucky_gamble(&turn.clue.guess, &self.brief_count(turn.before), &turn.best)
        } else if turn.mistake.as_ref().is_some_and(|mistake| mistake.flaw == Flaw::SecretWasKnown) {
            self.secret_was_known_in(&capitalised(&name), &turn.best)
        } else if turn.mistake.is_some() {
            self.costliest_turn(&capitalised(&name), &turn.clue.guess, &turn.best)
        } else if turn.luck > 0.0 {
            format!("{faultless} {}", self.luckiest_turn(&name))
        } else {
            format!("{faultless} {}", self.unluckiest_turn(&name))
        }
    }

    /// What the costliest mistake has to teach, or else a game that was not won or was hinted.
    pub fn next_time(self, review: &Review, hinted: &Hinted) -> Option<String> {
        let key_turn = review.key_turn().map(|number| &review.turns[number]);
        let last = review.turns.last()?;
        let advice = match key_turn.and_then(|turn| Some((turn, turn.mistake.as_ref()?))) {
            Some((turn, mistake)) => self.remedy_for(turn, &mistake.flaw),
            None if !review.is_won() && last.after.secrets == 1 => {
                return last.examples.first().map(|secret| self.only_one_is_left(secret));
            }
            None if hinted.is_ever() => self.do_without_hints(),
            None => return None,
        };
        Some(self.advice_for_next_time(&advice))
    }

    /// How well a won game was played, and how lucky it was.
    pub fn review_conclusion(self, review: &Review, hinted: &Hinted) -> Option<String> {
        let Balance { par, cost, luck } = Balance::of(review)?;
        let skill = match cost / par {
            0.2.. => self.pick("아쉬운 수가 있었고", "Costly play"),
            _ if hinted.is_ever() => self.pick("힌트를 받으며 두었고", "Play with hints"),
            0.05.. => self.pick("무난하게 두었고", "Decent play"),
            _ if cost >= NOTICEABLE || !review.exact => self.pick("잘 두었고", "Good play"),
            _ => self.pick("완벽하게 두었고", "Perfect play"),
        };
        let fortune = match luck {
            NOTABLE_LUCK.. => self.pick("운이 따랐어요", "and the luck was good"),
            _ if luck > -NOTABLE_LUCK => self.pick("운은 보통이었어요", "and the luck was ordinary"),
            _ => self.pick("운은 따르지 않았어요", "and the luck was bad"),
        };
        Some(format!("{skill}, {fortune}."))
    }

    pub fn review_sum(self, review: &Review) -> Option<String> {
        review.turns.last()?;
        let guesses = review.turns.len();
        Some(match Balance::of(review) {
            None => self.open_balance(hundredths(review.cost()), &signed(review.luck())),
            Some(Balance { par, cost, luck: luck @ ..0.0 }) => {
                self.unlucky_balance(guesses, par, cost, -luck)
            }
            Some(Balance { par, cost, luck }) => self.lucky_balance(guesses, par, cost, luck),
        })
    }
}

/// A won game's guesses as par plus cost less luck, in hundredths.
struct Balance {
    par: f64,
    cost: f64,
    luck: f64,
}

impl Balance {
    /// Luck takes up what rounding leaves over, so that the sum adds up.
    fn of(review: &Review) -> Option<Self> {
        let par = hundredths(review.par);
        let cost = hundredths(review.cost());
        let luck = hundredths(par + cost - review.turns.len() as f64);
        review.is_won().then_some(Self { par, cost, luck })
    }
}

sentences! {
    thinking_with_secrets_left() { ko: "생각하는 중… (남은 후보)", en: "Thinking… (Secrets left)" }
    review_title(rules: Rules, par: f64) {
        ko: "복기 ({name}): 기준은 최선으로 둘 때의 평균 {par:.2}번"; name = Self::KO.rules_in_words(rules),
        en: "Review ({name}): par, the average of best play, is {par:.2}"; name = Self::EN.rules_in_words(rules),
    }
    reviewed_so_far(done: usize, turns: usize) { ko: "{turns}회 중 {done}회까지 살펴봤어요…", en: "Reviewed {done} of {turns} turns…" }
    review_legend() {
        ko: "손해는 최선의 추측보다 늘어난 평균 횟수, 운은 판정 덕에 줄어든 횟수예요.",
        en: "Cost: guesses lost against the best one. Luck: guesses saved by the reply.",
    }
    review_estimated() {
        ko: "끝까지 계산할 수 없어서 기준, 손해, 운에 추정값이 들어 있어요.",
        en: "Par, cost and luck include estimates, since not all could be computed.",
    }
    picture_legend() {
        ko: "그림의 한 덩어리는 같은 판정을 내는 후보들이에요. 덩어리가 작을수록 좋고, *는 정답이에요.",
        en: "In a picture, each block is the secrets that give one reply. Smaller blocks are better, and * is a win.",
    }
    costliest_turn(turn: &str, guess: &Code, best: &Code) {
        ko: "승부처는 {turn}였어요. {guess} 대신 {best} 던졌다면 더 빨리 끝날 가능성이 컸어요."; best = with_particle(best, "을", "를"),
        en: "{turn} mattered most: {best} instead of {guess} would have been quicker on average.",
    }
    secret_was_known_in(turn: &str, secret: &Code) {
        ko: "승부처는 {turn}였어요. 그때 남은 후보는 {secret} 하나뿐이었어요.",
        en: "{turn} mattered most: by then, only {secret} was left.",
    }
    lucky_gamble(guess: &Code, secrets: &str, best: &Code) {
        ko: "{guess} 맞혔지만 {secrets}분의 1에 건 모험이었어요. 평균으로는 {best} 더 빨리 끝나요.";
            guess = with_particle(guess, "을", "를"); best = as_subject(best),
        en: "{guess} won, but it was a gamble of 1 in {secrets}. On average, {best} finishes sooner.",
    }
    only_one_is_left(secret: &Code) {
        ko: "단서에 모두 맞는 후보는 {secret} 하나뿐이에요. 맞는 후보를 적어 보면 찾을 수 있어요.",
        en: "These clues leave only {secret}. Writing down what fits every clue finds it.",
    }
    retry_has_a_new_secret() { ko: "연습이에요. 정답은 지금까지의 단서에 맞게 새로 뽑았어요.", en: "This is practice. The secret is drawn afresh to fit the clues so far." }
    no_mistake() { ko: "실수가 없었어요.", en: "No guess was a mistake." }
    no_mistake_with_hints() { ko: "힌트를 받았고, 손해가 큰 수는 없었어요.", en: "With the help of hints, no guess cost much." }
    luckiest_turn(turn: &str) {
        ko: "{turn}에 운이 가장 좋았어요.",
        en: "Your luckiest reply came in {turn}.",
    }
    unluckiest_turn(turn: &str) {
        ko: "{turn}에 운이 가장 나빴어요.",
        en: "Your unluckiest reply came in {turn}.",
    }
    advice_for_next_time(advice: &str) { ko: "다음에는 {advice}", en: "Next time: {advice}" }
    do_without_hints() {
        ko: "힌트를 보기 전에 두 단서씩 나란히 놓고, 달라진 것과 판정을 견주어 보세요.",
        en: "before you ask for a hint, set two clues side by side, and compare what changed in the guess and in the reply.",
    }
    after_a_hint() { ko: "힌트를 받고 둔 수예요.", en: "Played after a hint." }
    good_probe(turns: &str) {
        ko: "{turns}와 어긋나 정답일 수는 없지만, 손해 없는 좋은 수예요.",
        en: "Ruled out by {turns}, yet as good as any guess.",
    }
    lucky_balance(guesses: usize, par: f64, cost: f64, luck: f64) {
        ko: "총 {guesses}번 = 기준 {par:.2} + 손해 {cost:.2} - 운 {luck:.2}",
        en: "{guesses} = par {par:.2} + cost {cost:.2} - luck {luck:.2}",
    }
    unlucky_balance(guesses: usize, par: f64, cost: f64, misfortune: f64) {
        ko: "총 {guesses}번 = 기준 {par:.2} + 손해 {cost:.2} + 불운 {misfortune:.2}",
        en: "{guesses} = par {par:.2} + cost {cost:.2} + bad luck {misfortune:.2}",
    }
    open_balance(cost: f64, luck: &str) { ko: "맞히지 못한 판이에요. 던진 추측의 손해는 {cost:.2}, 운은 {luck}만큼이에요.", en: "Not solved. These guesses cost {cost:.2}, with luck {luck}." }
    nothing_was_guessed() { ko: "던진 추측이 없어 평가할 것이 없어요.", en: "There was no guess to judge." }
    guess_after_the_win() { ko: "정답을 맞힌 뒤의 추측이에요.", en: "It comes after the winning guess." }
    clue_after_the_win() {
        ko: "정답을 맞힌 뒤에도 단서가 있어요. 한 판의 단서만 복기할 수 있어요.",
        en: "Some clues come after the winning one. A review takes the clues of one game.",
    }
    too_long_to_review() {
        ko: "복기는 추측 {MAX_CLUES}개까지만 할 수 있어요.",
        en: "A review takes at most {MAX_CLUES} guesses.",
    }

    about_review() { ko: "복기: 무엇을 알 수 있었고 어떤 수가 더 나았는지 봅니다", en: "Review a baseball game: what could be known, and what was better" }
    help_guesses() { ko: "단서를 차례대로 (123:1S1B). --secret이 있으면 추측만", en: "The clues in order (123:1S1B), or with --secret the guesses alone" }
    help_reviewed_secret() { ko: "그 게임의 정답", en: "The game's secret" }
    example_review_of_clues() { ko: "다른 곳에서 한 게임 복기", en: "Review a game played elsewhere" }
    example_review() { ko: "정답이 713이던 게임 복기", en: "Review a game whose secret was 713" }
}
