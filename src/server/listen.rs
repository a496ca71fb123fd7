//! Accepts connections, within limits, until a signal says to stop.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use super::limits::Pass;
use super::{Server, routes};
use crate::store;

const HEADER_PATIENCE: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 32 << 10;
const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

pub enum Stop {
    #[cfg_attr(not(unix), allow(dead_code))]
    Terminated,
    Interrupted,
}

/// The two ends of a request's connection.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    pub local: IpAddr,
    /// A socket keeps this, since it outlives the request that opened it.
    _pass: Arc<Pass>,
}

pub async fn until_stopped(
    listener: std::net::TcpListener,
    server: Arc<Server>,
    announce: impl FnOnce(),
) -> io::Result<Stop> {
    listener.set_nonblocking(true)?;
    let (listener, router) = (TcpListener::from_std(listener)?, routes::router(&server));
    let (mut stop, mut sweeps) = (std::pin::pin!(stop_signal()?), tokio::time::interval(SWEEP_EVERY));
    announce();
    loop {
        tokio::select! {
            stop = &mut stop => return Ok(stop),
            _ = sweeps.tick() => {
                server.limits.forget_the_idle();
                server.store().sweep(store::now()).unwrap_or_else(|error| server.report(&error));
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => serve(stream, peer, &server, &router),
                // Out of descriptors, most likely. Trying again at once would spin.
                Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
            },
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = Stop>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => Stop::Terminated,
            _ = interrupt.recv() => Stop::Interrupted,
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = Stop>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        Stop::Interrupted
    })
}

fn serve(stream: TcpStream, peer: SocketAddr, server: &Server, router: &Router) {
    let peer = peer.ip().to_canonical();
    let Some(pass) = server.limits.connections.enter((!server.site.is_proxy(peer)).then(|| peer.into()))
    else {
        // One try at saying why, which fits in the socket's empty buffer.
        let refusal = format!(
            "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n{}\n",
            server.lang.too_many_connections()
        );
        let _ = stream.into_std().and_then(|mut stream| io::Write::write(&mut stream, refusal.as_bytes()));
        return;
    };
    let Ok(local) = stream.set_nodelay(true).and_then(|()| stream.local_addr()) else { return };
    let (connection, router) = (
        Connection { peer, local: local.ip().to_canonical(), _pass: Arc::new(pass) },
        TowerToHyperService::new(router.clone()),
    );
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_PATIENCE).max_buf_size(HEADER_BYTES);
    tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
}
