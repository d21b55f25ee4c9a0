use std::net::SocketAddr;
use std::pin::Pin;

use axum::serve::Listener;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutStream;

use crate::limits::{SILENT_CONNECTION, SLOW_CLIENT};

/// Drops connections that go silent or stop reading, which would otherwise be held for ever.
pub(crate) struct Impatient(pub(crate) TcpListener);

impl Listener for Impatient {
    type Io = Pin<Box<TimeoutStream<TcpStream>>>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        let (stream, address) = Listener::accept(&mut self.0).await;
        let mut stream = TimeoutStream::new(stream);
        stream.set_read_timeout(Some(SILENT_CONNECTION));
        stream.set_write_timeout(Some(SLOW_CLIENT));
        (Box::pin(stream), address)
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        self.0.local_addr()
    }
}
