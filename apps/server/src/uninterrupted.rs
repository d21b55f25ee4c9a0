use crate::error::{Answer, ApiError};

/// Runs work in a task of its own, so that a client who hangs up cannot stop it half way, as between the disk and the memory.
pub(crate) async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Answer<T>> + Send + 'static,
) -> Answer<T> {
    tokio::spawn(work).await.map_err(|_| ApiError::stopping())?
}
