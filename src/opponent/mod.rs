//! How the computer chooses its muk-jji-ppa hands.

use crate::mukjjippa::Hand;
use crate::random::Random;

/// Seeds are promised to repeat: one draw a hand, in the order of [`Hand::ALL`].
pub fn uniform(random: &mut Random) -> Hand {
    Hand::ALL[random.below(Hand::ALL.len())]
}
