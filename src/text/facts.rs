//! What one reply says, and the words that sentences about clues are made of.

use std::fmt::Display;

use super::Lang;
use crate::rules::baseball::{Clue, Score, WordList};

/// A longer list of turns is cut short.
const MOST_NUMBERS: usize = 6;

/// What English calls the rows of a board: in a game they are its turns. In Korean they are always 회.
#[derive(Clone, Copy)]
pub enum Source {
    Turns,
    Clues,
}

impl Lang {
    /// As in "turns 1 and 2", for indices from 0. In Korean it ends in a vowel.
    pub(super) fn numbered(self, source: Source, indices: &[usize]) -> String {
        let numbers: Vec<_> = indices.iter().map(|index| index + 1).collect();
        let is_a_run = numbers.array_windows().all(|[number, next]| number + 1 == *next);
        let list = match numbers[..] {
            [first, _, _, _, .., last] if is_a_run => format!("{first}{}{last}", self.pick("~", " to ")),
            _ if numbers.len() > MOST_NUMBERS => format!("{}, …", commas(&numbers[..MOST_NUMBERS])),
            _ => self.all_of(&numbers),
        };
        let plural = if numbers.len() == 1 { "" } else { "s" };
        let noun = match source {
            Source::Turns => "turn",
            Source::Clues => "clue",
        };
        self.pick(format!("{list}회"), format!("{noun}{plural} {list}"))
    }

    /// What one reply says by itself, as in "The secret has two of 1, 2 and 3, with one in the right place".
    pub fn meaning(self, Clue { guess, score }: &Clue) -> String {
        let symbols: Vec<_> = guess.symbols().collect();
        let shared = score.hits();
        let strikes = usize::from(score.strikes);
        if self.is_korean() {
            let symbols = commas(&symbols);
            let count_as_topic = |count: u8| as_topic(self.spelled(count.into()));
            return match (score.strikes, score.balls) {
                (0, 0) => format!("{} 모두 없어요.", as_topic(symbols)),
                (0, _) if shared == guess.bytes().len() => {
                    format!("{} 모두 있지만 자리가 달라요.", as_topic(symbols))
                }
                (0, balls) => format!("{symbols} 중 {} 있지만 자리가 달라요.", count_as_topic(balls)),
                (strikes, 0) => format!("{symbols} 중 {} 자리까지 맞아요.", count_as_topic(strikes)),
                (strikes, balls) => {
                    let [strikes, balls] = [strikes, balls].map(count_as_topic);
                    format!("{symbols} 중 {strikes} 자리까지 맞고, 다른 {balls} 있지만 자리가 달라요.")
                }
            };
        }
        let symbols = self.all_of(&symbols);
        let places = match (shared, strikes) {
            (0, _) => return format!("None of {symbols} is in the secret."),
            (1, 0) => "but in another place".into(),
            (_, 0) => "but in other places".into(),
            (1, _) => "in its right place".into(),
            _ if strikes == shared => "in their right places".into(),
            _ => format!("with {} in the right place", in_words(strikes)),
        };
        let share = if shared == guess.bytes().len() { "all".into() } else { in_words(shared) };
        format!("The secret has {share} of {symbols}, {places}.")
    }

    /// "1S 0B", in either language.
    pub fn short_reply(self, score: Score) -> String {
        format!("{}S {}B", score.strikes, score.balls)
    }

    /// A count in words, since the symbols may be digits themselves.
    pub(super) fn spelled(self, count: usize) -> String {
        match count {
            _ if !self.is_korean() => in_words(count),
            1 => "하나".into(),
            _ => self.korean_count(count) + "개",
        }
    }

    /// Of a place that counts from 0.
    pub fn ordinal(self, place: usize) -> String {
        let number = place + 1;
        if self.is_korean() {
            return [
                "첫째",
                "둘째",
                "셋째",
                "넷째",
                "다섯째",
                "여섯째",
                "일곱째",
                "여덟째",
                "아홉째",
                "열째",
            ]
            .get(place)
            .map_or(format!("{number}번째"), |&word| word.into());
        }
        let ending = match number {
            1 | 21 => "st",
            2 | 22 => "nd",
            3 | 23 => "rd",
            _ => "th",
        };
        format!("{number}{ending}")
    }

    pub(super) fn all_of<T: Display>(self, items: &[T]) -> String {
        match items {
            [others @ .., last] if !self.is_korean() && !others.is_empty() => {
                format!("{} and {last}", commas(others))
            }
            _ => commas(items),
        }
    }
}

pub(super) fn commas<T: Display>(items: &[T]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// A count beside symbols that are digits themselves.
pub(super) fn in_words(count: usize) -> String {
    let words = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or(count.to_string(), |&word| word.into())
}

pub(super) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Words, symbols or a code with the Korean particle that suits their last sound: 3은, but 2는.
pub(super) fn with_particle(symbols: impl Display, after_consonant: &str, after_vowel: &str) -> String {
    let symbols = symbols.to_string();
    // Each run of 28 Hangul syllables begins with the one that has no final consonant.
    let has_final =
        |last: char| ('가'..='힣').contains(&last) && !(last as u32 - '가' as u32).is_multiple_of(28);
    let ends_in_consonant = match symbols.rsplit(' ').next().filter(|last| WordList::LATEST.has(last)) {
        Some(word) => word_has_final(word),
        None => {
            symbols.ends_with(['0', '1', '3', '6', '7', '8', 'l', 'm', 'n', 'r'])
                || symbols.ends_with(has_final)
        }
    };
    format!("{symbols}{}", if ends_in_consonant { after_consonant } else { after_vowel })
}

/// Whether an English word ends in a consonant as Korean says it, by its spelling: cat is 캣, but boat is 보트.
fn word_has_final(word: &str) -> bool {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let stops_short = matches!(word.as_bytes(), [.., before, vowel, b'b' | b'p' | b't'] if is_vowel(vowel) && !is_vowel(before));
    stops_short
        || ["l", "le", "m", "me", "mb", "n", "ne", "ng", "ck"].iter().any(|ending| word.ends_with(ending))
}

/// Symbols or a code as the end of a Korean sentence: 3이에요, but 2예요.
pub(super) fn copula(symbols: impl Display) -> String {
    with_particle(symbols, "이에요", "예요")
}

pub(super) fn as_subject(symbols: impl Display) -> String {
    with_particle(symbols, "이", "가")
}

pub(super) fn as_topic(symbols: impl Display) -> String {
    with_particle(symbols, "은", "는")
}
