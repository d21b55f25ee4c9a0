use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::rate_limits::{Activity, RateLimits};
use crate::error::{Answer, ApiError};

/// What the address behind a request may still do. The guard gives every request one.
#[derive(Clone)]
pub(crate) struct Allowance {
    pub(super) limits: Arc<RateLimits>,
    pub(super) address: IpAddr,
}

impl Allowance {
    /// Counts one more of this activity, or refuses it.
    pub(crate) fn spend(&self, activity: Activity) -> Answer<()> {
        self.limits.spend(activity, self.address)
    }

    pub(crate) fn open_socket(self) -> Answer<SocketPermit> {
        self.limits.open_socket(self.address)?;
        Ok(SocketPermit(self))
    }
}

impl<S: Sync> FromRequestParts<S> for Allowance {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Allowance> {
        let allowance = parts.extensions.get::<Allowance>();
        allowance.cloned().ok_or_else(ApiError::stopping)
    }
}

/// Counts as an open socket until it is dropped.
pub(crate) struct SocketPermit(Allowance);

impl SocketPermit {
    pub(crate) fn allowance(&self) -> &Allowance {
        &self.0
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        self.0.limits.close_socket(self.0.address);
    }
}
