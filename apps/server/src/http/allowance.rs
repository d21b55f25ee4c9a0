use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use governor::DefaultDirectRateLimiter;

use super::rate_limits::{Activity, RateLimits, quota};
use super::tally::Counted;
use crate::error::{Answer, ApiError};
use crate::limits::IDLE_FRAMES;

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

    pub(crate) fn address(&self) -> IpAddr {
        self.address
    }

    pub(crate) fn open_socket(self) -> Answer<SocketPermit> {
        Ok(SocketPermit {
            _counted: self.limits.open_socket(self.address)?,
            idle_frames: DefaultDirectRateLimiter::direct(quota(IDLE_FRAMES)),
            allowance: self,
        })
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
pub(crate) struct SocketPermit {
    allowance: Allowance,
    idle_frames: DefaultDirectRateLimiter,
    _counted: Counted,
}

impl SocketPermit {
    pub(crate) fn allowance(&self) -> &Allowance {
        &self.allowance
    }

    /// Counts a frame that asks for no work, such as a ping. Each socket has its own rate for
    /// these, so they never use up what its address needs for moves.
    pub(crate) fn allows_idle_frame(&self) -> bool {
        self.idle_frames.check().is_ok()
    }
}
