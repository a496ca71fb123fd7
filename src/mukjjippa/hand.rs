#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Rock,
    Paper,
    Scissors,
}

impl Hand {
    /// Each beats the one before it.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    /// The hand that beats this one.
    pub fn stronger(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }

    pub fn beats(self, other: Self) -> bool {
        self == other.stronger()
    }
}
