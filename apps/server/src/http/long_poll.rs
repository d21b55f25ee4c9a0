use serde::Deserialize;
use tokio::sync::watch;
use utoipa::IntoParams;

use crate::limits::LONG_POLL;
use crate::shutdown::Shutdown;

/// The query of a route that can wait for news.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Waiting {
    /// Waits up to 25 seconds for a sequence other than this one.
    after: Option<u64>,
}

impl Waiting {
    pub(crate) fn is_long_poll(&self) -> bool {
        self.after.is_some()
    }

    /// Returns once there is news that the caller lacks, or it is time to answer without any.
    pub(crate) async fn for_news<T>(
        &self,
        mut news: watch::Receiver<T>,
        sequence_of: impl Fn(&T) -> u64,
        shutdown: &Shutdown,
    ) {
        let Some(known) = self.after else {
            return;
        };
        tokio::select! {
            _ = news.wait_for(|news| sequence_of(news) != known) => {},
            () = tokio::time::sleep(LONG_POLL) => {},
            () = shutdown.begun() => {},
        }
    }
}
