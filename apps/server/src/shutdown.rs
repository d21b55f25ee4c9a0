use tokio::sync::watch;

/// Tells sockets and long polls that the server is stopping. Clones share the signal.
#[derive(Clone)]
pub(crate) struct Shutdown(watch::Sender<bool>);

impl Shutdown {
    pub(crate) fn new() -> Shutdown {
        Shutdown(watch::Sender::new(false))
    }

    pub(crate) fn begin(&self) {
        self.0.send_replace(true);
    }

    /// Ready once the server is stopping.
    pub(crate) async fn begun(&self) {
        let _ = self.0.subscribe().wait_for(|&has_begun| has_begun).await;
    }
}
