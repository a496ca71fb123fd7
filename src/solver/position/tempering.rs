//! Samples fitting secrets by parallel tempering, and estimates how many there are.
//!
//! A code's *miss* is how far its replies are from the clues, added up. Walkers swap symbols at
//! random, each penalised for misses to its own degree, and trade places with their neighbours, so
//! that the strictest is not stuck for long. A walker that misses by nothing is a uniform sample.

use std::collections::HashSet;

use super::constraints::Constraints;
use super::{Numbers, arrangements, members};
use crate::baseball::MAX_SYMBOLS;

/// What each point of miss multiplies a code's weight by, for each walker.
const LENIENCE: [f64; 18] = [
    1.0, 0.88, 0.76, 0.65, 0.55, 0.46, 0.385, 0.32, 0.265, 0.218, 0.178, 0.143, 0.113, 0.087, 0.064, 0.044,
    0.027, 0.013,
];
/// The lenient walkers mix at once, and are there mostly for the estimate.
const LENIENT_WALKERS: usize = 6;
const STEPS_A_ROUND: usize = 160;
/// Rounds that are discarded while the walkers settle.
const WARM_UP: usize = 40;
const NEAR_MISSES: usize = 500;

pub struct Samples {
    /// Distinct secrets that fit.
    pub fitting: Vec<Numbers>,
    /// Distinct codes that nearly fit, as a guide where fitting ones are hard to find.
    pub near: Vec<Numbers>,
    pub estimate: f64,
}

/// Stops once it has `wanted` secrets, or after `rounds`.
pub fn sample(constraints: &Constraints, wanted: usize, rounds: usize) -> Samples {
    let pool: Vec<u8> = members(constraints.allowed()).map(|symbol| symbol as u8).collect();
    // One byte for each clue's strikes, and one for its shared symbols unless all are always shared.
    let per_clue = if pool.len() > constraints.length { 2 } else { 1 };
    match per_clue * constraints.demands.len() {
        ..=16 => Ladder::<16>::new(constraints, &pool, per_clue).run(wanted, rounds),
        17..=32 => Ladder::<32>::new(constraints, &pool, per_clue).run(wanted, rounds),
        33..=48 => Ladder::<48>::new(constraints, &pool, per_clue).run(wanted, rounds),
        _ => Ladder::<128>::new(constraints, &pool, per_clue).run(wanted, rounds / 2),
    }
}

#[derive(Clone, Copy)]
struct Walker<const N: usize> {
    /// The code, followed by the symbols that it leaves out.
    order: [u8; 32],
    replies: [u8; N],
    miss: u32,
}

struct Ladder<'a, const N: usize> {
    constraints: &'a Constraints,
    pool: &'a [u8],
    /// What each symbol in each place adds to the replies.
    adds: Box<[[[u8; N]; 32]; 32]>,
    targets: [u8; N],
    /// wyrand's state. ChaCha would take longer than the step that it drives.
    state: u64,
}

impl<'a, const N: usize> Ladder<'a, N> {
    fn new(constraints: &'a Constraints, pool: &'a [u8], per_clue: usize) -> Self {
        let (mut adds, mut targets) = (Box::new([[[0; N]; 32]; 32]), [0; N]);
        for (lane, demand) in (0..N).step_by(per_clue).zip(&constraints.demands) {
            targets[lane] = demand.strikes;
            for (place, adds) in adds[..constraints.length].iter_mut().enumerate() {
                adds[usize::from(demand.guess[place])][lane] = 1;
                if per_clue == 2 {
                    targets[lane + 1] = demand.shared;
                    members(demand.set).for_each(|symbol| adds[symbol][lane + 1] = 1);
                }
            }
        }
        Self { constraints, pool, adds, targets, state: 0 }
    }

    fn run(mut self, wanted: usize, rounds: usize) -> Samples {
        let mut walkers = [self.first_walker(); LENIENCE.len()];
        // The chance of accepting each rise in the miss, out of 2^32.
        let chances = LENIENCE.map(|lenience| {
            std::array::from_fn(|rise| (power(lenience, rise as u32) * f64::from(u32::MAX)) as u32)
        });
        let (mut seen, mut fitting, mut near) = (HashSet::new(), Vec::new(), Vec::new());
        // For each walker, the mean weight that the next stricter one would give its codes.
        let (mut ratios, mut measured) = ([0.0; LENIENCE.len()], 0.0);
        for round in 0..rounds {
            for (level, (walker, chances)) in walkers.iter_mut().zip(&chances).enumerate() {
                self.walk(walker, chances, STEPS_A_ROUND / if level < LENIENT_WALKERS { 4 } else { 1 });
            }
            self.trade(&mut walkers, round % 2);
            if round < WARM_UP.min(rounds / 2) {
                continue;
            }
            measured += 1.0;
            for (level, walker) in walkers.iter().enumerate() {
                let stricter = LENIENCE.get(level + 1).copied().unwrap_or(0.0);
                ratios[level] += power(stricter / LENIENCE[level], walker.miss);
                let code = self.code(walker);
                if walker.miss == 0 && seen.insert(code) && self.constraints.admits(&code) {
                    fitting.push(code);
                }
                if walker.miss > 0 && level + 3 >= LENIENCE.len() && seen.insert(code) {
                    near.push((walker.miss, code));
                }
            }
            if fitting.len() >= wanted {
                break;
            }
        }
        near.sort_by_key(|&(miss, _)| miss);
        near.truncate(NEAR_MISSES);
        // The lenient walker roams all codes, and each ratio narrows that down a step.
        let all = arrangements(self.pool.len(), self.constraints.length) as f64;
        let estimate = ratios.iter().fold(all, |count, ratio| count * ratio / measured);
        Samples { fitting, near: near.into_iter().map(|(_, code)| code).collect(), estimate }
    }

    fn first_walker(&self) -> Walker<N> {
        let mut order = [0; 32];
        order[..self.pool.len()].copy_from_slice(self.pool);
        let reply =
            |lane: usize| (0..32).map(|place| self.adds[place][usize::from(order[place])][lane]).sum();
        let replies = std::array::from_fn(reply);
        Walker { order, replies, miss: self.miss(&replies) }
    }

    fn code(&self, walker: &Walker<N>) -> Numbers {
        let mut code = [0; MAX_SYMBOLS];
        code[..self.constraints.length].copy_from_slice(&walker.order[..self.constraints.length]);
        code
    }

    fn miss(&self, replies: &[u8; N]) -> u32 {
        // Bytes first, in a shape that compiles to a few vector instructions. None can pass 8 × 26.
        let mut misses = [0u8; 16];
        for (replies, targets) in replies.as_chunks::<16>().0.iter().zip(self.targets.as_chunks::<16>().0) {
            (0..16).for_each(|lane| misses[lane] += replies[lane].abs_diff(targets[lane]));
        }
        let bytes = u128::from_ne_bytes(misses);
        let pairs = |half: u64| (half & 0x00FF_00FF_00FF_00FF) + (half >> 8 & 0x00FF_00FF_00FF_00FF);
        ((pairs(bytes as u64) + pairs((bytes >> 64) as u64)).wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32
    }

    /// Metropolis steps, each of which swaps a symbol of the code with any other.
    fn walk(&mut self, walker: &mut Walker<N>, chances: &[u32; 16], steps: usize) {
        let (length, pool) = (self.constraints.length as u64, self.pool.len() as u64);
        for _ in 0..steps {
            let draw = self.draw();
            let here = (((draw & 0xFFFF) * length) >> 16) as usize % 32;
            let there = (((draw >> 16 & 0xFFFF) * pool) >> 16) as usize % 32;
            let (one, other) = (usize::from(walker.order[here]) % 32, usize::from(walker.order[there]) % 32);
            let (adds_here, adds_there) = (&self.adds[here], &self.adds[there]);
            let mut replies = walker.replies;
            for (lane, reply) in replies.iter_mut().enumerate() {
                let gained = adds_here[other][lane].wrapping_add(adds_there[one][lane]);
                let lost = adds_here[one][lane].wrapping_add(adds_there[other][lane]);
                *reply = reply.wrapping_add(gained).wrapping_sub(lost);
            }
            let miss = self.miss(&replies);
            if (draw >> 32) as u32 <= chances[miss.saturating_sub(walker.miss).min(15) as usize] {
                walker.order.swap(here, there);
                (walker.replies, walker.miss) = (replies, miss);
            }
        }
    }

    fn trade(&mut self, walkers: &mut [Walker<N>], first: usize) {
        for level in (first..walkers.len() - 1).step_by(2) {
            let rise = walkers[level].miss.saturating_sub(walkers[level + 1].miss);
            if (self.draw() as f64) <= power(LENIENCE[level + 1] / LENIENCE[level], rise) * u64::MAX as f64 {
                walkers.swap(level, level + 1);
            }
        }
    }

    fn draw(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0xA076_1D64_78BD_642F);
        let product = u128::from(self.state) * u128::from(self.state ^ 0xE703_7ED1_A0B4_28DB);
        (product >> 64) as u64 ^ product as u64
    }
}

/// Unlike `powi`, plain multiplication rounds the same way on every machine.
fn power(base: f64, exponent: u32) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
