use axum::extract::WebSocketUpgrade;

use crate::limits::FRAME_BYTES;

const READ_BUFFER_BYTES: usize = 512;

/// There are thousands of sockets, and none is sent much.
pub(crate) fn for_small_frames(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(FRAME_BYTES)
        .max_message_size(FRAME_BYTES)
}
