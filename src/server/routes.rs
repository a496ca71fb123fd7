//! What each path gives.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Extension, Path, State, WebSocketUpgrade};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::set_header::SetResponseHeaderLayer;

use super::client::Client;
use super::exchange;
use super::limits::MESSAGE_BYTES;
use super::state::Server;
use super::{assets, guard, policy, room_clock, socket, visit};
use crate::input;

/// A socket's read buffer. The default, of 128 KiB, would be most of the server's memory.
const SOCKET_READ_BYTES: usize = 2048;
/// For a file whose address holds its version, and so never changes.
const CACHE_FOR_EVER: &str = "max-age=31536000, immutable";

pub fn router(server: &Arc<Server>) -> Router {
    // Compression runs on the thread that every socket shares, so it takes the quickest level.
    let compression = CompressionLayer::new().quality(CompressionLevel::Fastest);
    let page = Router::new()
        .route("/", get(home))
        .route("/r/{code}", get(invitation))
        .route("/r/{code}/", get(invitation))
        .route(&format!("/{}/{{name}}", server.assets.version), get(file))
        .route(assets::PREVIEW_PATH, get(preview))
        .layer(compression);
    Router::new()
        .merge(page)
        .route("/healthz", get(async || "ok\n"))
        .route(visit::PATH, post(visit::answer))
        .route("/page/export", post(exchange::export))
        .route("/page/import", post(exchange::import))
        .route("/page/socket", get(open_socket))
        .fallback(not_found)
        .layer(from_fn_with_state(Arc::clone(server), guard::admit))
        // These wrap the guard, so that its refusals have them too.
        .layer(by_default(header::CONTENT_SECURITY_POLICY, policy::COMMON))
        .layer(by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(by_default(header::REFERRER_POLICY, "same-origin"))
        .layer(by_default(header::CACHE_CONTROL, "no-cache"))
        .with_state(Arc::clone(server))
}

fn by_default(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
}

async fn not_found(Extension(client): Extension<Client>) -> Response {
    (StatusCode::NOT_FOUND, client.lang.no_such_page()).into_response()
}

async fn home(State(server): State<Arc<Server>>, Extension(client): Extension<Client>) -> Response {
    document(&server, &client, client.lang.app_name(), client.lang.tagline())
}

/// The page itself, with the words for a chat's preview.
fn document(server: &Server, client: &Client, title: &str, description: &str) -> Response {
    let (origin, _) = server.site.link_base(&client.host);
    let policy = policy::with_sockets(&server.site.socket_origins(&client.host));
    let html = Html(server.assets.index(title, description, client.lang, &origin));
    ([(header::CONTENT_SECURITY_POLICY, policy)], html).into_response()
}

/// A room's link. It always gives the app, which explains a dead link itself, and it takes no seat.
async fn invitation(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    Path(code): Path<String>,
) -> Response {
    let lang = client.lang;
    let page = |status: StatusCode, title: &str, description: &str| {
        (status, document(&server, &client, title, description)).into_response()
    };
    let room = server.writer.try_to(move |state| state.room(&input::room_code(&code))).await;
    // Nothing waits between this look at the allowance and the spending of it.
    let wrong_links = &server.limits.wrong_links;
    if !wrong_links.has_any_left(&client.address) {
        return page(StatusCode::TOO_MANY_REQUESTS, lang.app_name(), &lang.too_many_codes());
    }
    let now = room_clock::now();
    match room {
        Ok(Some(room)) if room.is_open(now) => {
            page(StatusCode::OK, &lang.invited(), &lang.spec_name(room.spec()))
        }
        // Its members may still look at a closed room, but its link invites nobody.
        Ok(Some(room)) if !room.has_expired(now) => {
            page(StatusCode::OK, &lang.dead_room(), &lang.dead_room_advice())
        }
        Err(error) => {
            server.report(&error);
            page(StatusCode::SERVICE_UNAVAILABLE, lang.app_name(), lang.tagline())
        }
        Ok(_) => {
            wrong_links.spend(client.address);
            page(StatusCode::NOT_FOUND, &lang.dead_room(), &lang.dead_room_advice())
        }
    }
}

async fn file(
    State(server): State<Arc<Server>>,
    client: Extension<Client>,
    Path(name): Path<String>,
) -> Response {
    let Some(file) = server.assets.file(&name) else {
        return not_found(client).await;
    };
    let headers = [(header::CONTENT_TYPE, file.media_type), (header::CACHE_CONTROL, CACHE_FOR_EVER)];
    (headers, file.body.clone()).into_response()
}

async fn preview() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "image/png")], assets::PREVIEW)
}

async fn open_socket(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .read_buffer_size(SOCKET_READ_BYTES)
        // Each reply is sent at once, so there is nothing to gather.
        .write_buffer_size(0)
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .on_upgrade(move |opened| socket::run(opened, server, client))
}
