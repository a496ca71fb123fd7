//! The system's randomness, for what must be unguessable.

use crate::failure::Failure;

pub fn bytes<const N: usize>() -> Result<[u8; N], Failure> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Failure::NoRandomness)?;
    Ok(bytes)
}
