//! The names that the server answers to, and those that it gives out.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::Uri;
use axum::http::uri::Authority;

/// Where a link works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Machine,
    Network,
    Anywhere,
}

impl Reach {
    fn of(address: IpAddr) -> Self {
        match address {
            _ if address.is_loopback() => Self::Machine,
            IpAddr::V4(address) if address.is_private() || address.is_link_local() => Self::Network,
            IpAddr::V6(address) if address.is_unique_local() || address.is_unicast_link_local() => {
                Self::Network
            }
            _ => Self::Anywhere,
        }
    }
}

/// The origin that a proxy or tunnel gives the server, as a browser would write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl PublicUrl {
    /// `text` is in lower case.
    pub fn parse(text: &str) -> Option<Self> {
        let uri: Uri = text.parse().ok()?;
        let (scheme, authority) = (uri.scheme_str()?, uri.authority()?);
        let usual_port = [("http", 80), ("https", 443)].into_iter().find(|(known, _)| *known == scheme)?.1;
        let given_port = authority.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        let host = authority.host().to_owned();
        // Anything else would be a path, a query, a user or a bad port.
        let is_bare =
            !host.is_empty() && text.trim_end_matches('/') == format!("{scheme}://{host}{given_port}");
        let port = if authority.port_u16() == Some(usual_port) { "" } else { &given_port };
        is_bare.then(|| Self { origin: format!("{scheme}://{host}{port}"), host })
    }
}

pub struct Site {
    listening: SocketAddr,
    public: Option<PublicUrl>,
}

impl Site {
    pub fn new(listening: SocketAddr, public: Option<PublicUrl>) -> Self {
        Self { listening, public }
    }

    pub fn listens_beyond_loopback(&self) -> bool {
        !self.listening.ip().is_loopback()
    }

    pub fn local_url(&self) -> String {
        self.url_at(match self.listening.ip() {
            IpAddr::V4(address) if address.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(address) if address.is_unspecified() => std::net::Ipv6Addr::LOCALHOST.into(),
            address => address,
        })
    }

    /// The URL for other devices, if there is one.
    pub fn shared_url(&self) -> Option<String> {
        self.public
            .as_ref()
            .map(|public| public.origin.clone())
            .or_else(|| self.network_address().map(|address| self.url_at(address)))
    }

    /// The start of the links given to someone who came by `host`, and where they will work.
    pub(super) fn link_base(&self, host: &Authority) -> (String, Reach) {
        match (
            &self.public,
            own_address(host.host())
                .filter(|address| !address.is_loopback())
                .or_else(|| self.network_address()),
        ) {
            (Some(public), _) => {
                (public.origin.clone(), own_address(&public.host).map_or(Reach::Anywhere, Reach::of))
            }
            // Even a public address is usually behind a firewall, so no more is promised of it.
            (None, Some(address)) => (self.url_at(address), Reach::Network),
            (None, None) => (format!("http://{host}"), Reach::Machine),
        }
    }

    /// Any other name could be a stranger's, pointed at this machine to get past the browser's guard.
    /// `reached` is the address that the request really came to.
    pub(super) fn answers_to(&self, host: &Authority, reached: IpAddr) -> bool {
        let is_public =
            self.public.as_ref().is_some_and(|public| public.host.eq_ignore_ascii_case(host.host()));
        is_public
            || own_address(host.host()).is_some_and(|address| address.is_loopback() || address == reached)
    }

    pub(super) fn accepts_origin(&self, origin: &str, host: &Authority) -> bool {
        let is_own = own_address(host.host()).is_some() && origin == format!("http://{host}");
        is_own || self.public.as_ref().is_some_and(|public| public.origin == origin)
    }

    /// Only a proxy on this machine is believed about whom it speaks for.
    pub(super) fn is_proxy(&self, peer: IpAddr) -> bool {
        self.public.is_some() && peer.is_loopback()
    }

    fn url_at(&self, address: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(address, self.listening.port()))
    }

    /// From the machine's interfaces, with a home network's preferred to a container's or a VPN's.
    fn network_address(&self) -> Option<IpAddr> {
        if !self.listening.ip().is_unspecified() {
            return self.listens_beyond_loopback().then(|| self.listening.ip());
        }
        let mut interfaces = if_addrs::get_if_addrs().ok()?;
        interfaces.retain(|interface| {
            interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local()
        });
        let is_virtual = |name: &str| {
            ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "vEthernet"]
                .iter()
                .any(|start| name.starts_with(start))
        };
        let best = interfaces.iter().min_by_key(|it| {
            (is_virtual(&it.name), it.is_p2p(), !it.is_oper_up(), Reach::of(it.ip()) != Reach::Network)
        });
        best.map(|interface| interface.ip())
    }
}

/// The address that a host names without asking any name server.
fn own_address(host: &str) -> Option<IpAddr> {
    if host.eq_ignore_ascii_case("localhost") {
        Some(Ipv4Addr::LOCALHOST.into())
    } else {
        host.trim_matches(['[', ']']).parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_an_origin_and_no_more() {
        let origin = |text| PublicUrl::parse(text).map(|url| url.origin);
        assert_eq!(origin("https://a.example:443/").unwrap(), "https://a.example");
        assert_eq!(origin("http://a.example:8080").unwrap(), "http://a.example:8080");
        for text in [
            "a.example",
            "ftp://a.example",
            "https://a.example/game",
            "https://me@a.example",
            "https://a.example:x",
            "https://a.example?q",
        ] {
            assert_eq!(origin(text), None, "{text}");
        }
    }

    #[test]
    fn a_link_says_where_it_works() {
        let base = |listening: &str, public: Option<&str>| {
            Site::new(listening.parse().unwrap(), public.and_then(PublicUrl::parse))
                .link_base(&"localhost:80".parse().unwrap())
        };
        assert_eq!(base("127.0.0.1:80", None), ("http://localhost:80".into(), Reach::Machine));
        assert_eq!(base("192.168.0.5:80", None), ("http://192.168.0.5:80".into(), Reach::Network));
        assert_eq!(
            base("127.0.0.1:80", Some("https://a.example")),
            ("https://a.example".into(), Reach::Anywhere)
        );
    }
}
