use axum::extract::WebSocketUpgrade;
use axum::extract::ws::WebSocket;
use axum::response::Response;
use starhop_words::Language;

use crate::limits::FRAME_BYTES;

const READ_BUFFER_BYTES: usize = 512;

/// Serves a socket in the language of its request. There are thousands of sockets, and none is sent much.
pub(crate) fn open_socket<F: Future<Output = ()> + Send + 'static>(
    upgrade: WebSocketUpgrade,
    serve: impl FnOnce(WebSocket) -> F + Send + 'static,
) -> Response {
    let language = Language::spoken();
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(FRAME_BYTES)
        .max_message_size(FRAME_BYTES)
        .on_upgrade(move |socket| language.speak_during(serve(socket)))
}
