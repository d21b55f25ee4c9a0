use std::net::SocketAddr;
use std::pin::Pin;

use axum::serve::{Listener, ListenerExt, TapIo};
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutStream;

use crate::limits::{SILENT_CONNECTION, SLOW_CLIENT};

type Stream = Pin<Box<TimeoutStream<TcpStream>>>;

/// Drops connections that go silent or stop reading, which would otherwise be held for ever.
pub(crate) struct Impatient(TcpListener);

impl Impatient {
    /// Its connections also send small frames without delay.
    pub(crate) fn around(listener: TcpListener) -> TapIo<Impatient, fn(&mut Stream)> {
        Impatient(listener).tap_io(|stream| {
            let _ = stream.get_ref().set_nodelay(true);
        })
    }
}

impl Listener for Impatient {
    type Io = Stream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Stream, SocketAddr) {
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
