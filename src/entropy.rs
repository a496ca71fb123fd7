//! The system's randomness, for what must be unguessable.

use crate::random::Seed;

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    // The standard library's hash maps need it too, so nothing could run without it.
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

pub fn seed() -> Seed {
    Seed::from_bytes(bytes())
}
