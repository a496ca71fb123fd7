//! How much anyone may ask of the server. The table in docs/server.md follows these.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::locked;

pub const MESSAGE_BYTES: usize = 8 << 10;
pub const MOVES_A_GAME: usize = 400;
pub const CALCULATOR_CLUES: usize = 100;
pub const NICKNAME_CHARACTERS: usize = 12;
pub const OPEN_ROOMS: u32 = 10_000;
const CONNECTIONS: usize = 10_000;
/// A household or a classroom shares one address.
const CONNECTIONS_AN_ADDRESS: usize = 400;
const SOCKETS_AN_ADDRESS: usize = 100;

/// Whom a limit counts against. With IPv6 that is a network, since one subscriber has a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// So many at once, and then one more after each pause.
fn quota(burst: u32, pause_millis: u64) -> Quota {
    let steady = Quota::with_period(Duration::from_millis(pause_millis)).expect("the pause is not zero");
    steady.allow_burst(NonZero::new(burst).expect("the burst is not zero"))
}

pub fn messages_a_socket() -> DefaultDirectRateLimiter {
    RateLimiter::direct(quota(60, 50))
}

pub struct Rate(DefaultKeyedRateLimiter<Address>);

impl Rate {
    pub fn allows(&self, address: Address) -> bool {
        self.0.check_key(&address).is_ok()
    }
}

pub struct Limits {
    pub connections: Gate,
    pub sockets: Gate,
    pub requests: Rate,
    pub new_visitors: Rate,
    pub new_games: Rate,
    pub new_rooms: Rate,
    pub room_codes: Rate,
}

impl Limits {
    pub fn new() -> Self {
        let (rate, total) = (
            |burst, pause| Rate(RateLimiter::keyed(quota(burst, pause))),
            CONNECTIONS.min(descriptors().saturating_sub(64)),
        );
        Self {
            connections: Gate::new(total, CONNECTIONS_AN_ADDRESS),
            sockets: Gate::new(total, SOCKETS_AN_ADDRESS),
            requests: rate(1000, 20),
            new_visitors: rate(100, 60_000),
            new_games: rate(200, 1000),
            new_rooms: rate(30, 120_000),
            room_codes: rate(60, 6000),
        }
    }

    pub fn forget_the_idle(&self) {
        for rate in [&self.requests, &self.new_visitors, &self.new_games, &self.new_rooms, &self.room_codes] {
            rate.0.retain_recent();
        }
    }
}

/// How many files the process may have open, after asking for as many as it could use.
#[cfg(unix)]
fn descriptors() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(u64::MAX).min(CONNECTIONS as u64 + 200);
    // If it is refused, the limit that stands is read below.
    let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    getrlimit(Resource::Nofile).current.map_or(usize::MAX, |limit| limit as usize)
}

#[cfg(not(unix))]
fn descriptors() -> usize {
    usize::MAX
}

#[derive(Default)]
struct Inside {
    total: usize,
    by_address: HashMap<Address, usize>,
}

/// Counts what is open at once.
pub struct Gate {
    inside: Arc<Mutex<Inside>>,
    most: usize,
    most_an_address: usize,
}

/// Leaves its gate when dropped.
pub struct Pass(Arc<Mutex<Inside>>, Option<Address>);

impl Gate {
    pub fn new(most: usize, most_an_address: usize) -> Self {
        Self { inside: Arc::default(), most, most_an_address }
    }

    /// Without an address, only the total limits it.
    pub fn enter(&self, address: Option<Address>) -> Option<Pass> {
        let mut inside = locked(&self.inside);
        if inside.total >= self.most
            || address
                .and_then(|address| inside.by_address.get(&address))
                .is_some_and(|&count| count >= self.most_an_address)
        {
            return None;
        }
        inside.total += 1;
        address.into_iter().for_each(|address| *inside.by_address.entry(address).or_default() += 1);
        Some(Pass(Arc::clone(&self.inside), address))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut inside = locked(&self.0);
        inside.total -= 1;
        if let Some((address, count @ 2..)) =
            self.1.and_then(|address| inside.by_address.remove_entry(&address))
        {
            inside.by_address.insert(address, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gate_counts_each_network_and_the_total() {
        let (gate, from) = (Gate::new(3, 2), |text: &str| Some(text.parse::<IpAddr>().unwrap().into()));
        let passes = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1", "192.0.2.2"]
            .map(|address| gate.enter(from(address)));
        assert_eq!(passes.each_ref().map(Option::is_some), [true, true, false, true, false]);
        drop(passes);
        assert!(locked(&gate.inside).by_address.is_empty() && gate.enter(from("2001:db8::3")).is_some());
    }
}
