//! Divides a list between threads.

use std::sync::{Mutex, PoisonError};

use crate::crew::with_helpers;

/// Less work than this is done sooner than a thread starts.
const LEAST_A_THREAD: usize = 400;
/// The items between looks at the clock.
const SHARE: usize = 64;

/// Calls `work` on every item, unless `is_spent` says to give up. Returns whether all were done.
pub(super) fn for_each<T: Send>(
    items: &mut [T],
    threads: usize,
    is_spent: impl Fn() -> bool + Sync,
    work: impl Fn(&mut T) + Sync,
) -> bool {
    let useful_threads = threads.min(items.len() / LEAST_A_THREAD);
    let shares = Mutex::new(items.chunks_mut(SHARE));
    let next_share = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_shares = || {
        while !is_spent()
            && let Some(share) = next_share()
        {
            share.iter_mut().for_each(&work);
        }
    };
    with_helpers(useful_threads, take_shares, |_| take_shares());
    next_share().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_is_done_once_by_any_number_of_threads() {
        for threads in [1, 2, 7] {
            let mut counts = vec![0; 5_001];
            assert!(for_each(
                &mut counts,
                threads,
                || false,
                |count| *count += 1
            ));
            assert_eq!(counts, vec![1; 5_001]);
        }
    }

    #[test]
    fn giving_up_is_reported() {
        let mut counts = vec![0; 5_001];
        assert!(!for_each(&mut counts, 2, || true, |count| *count += 1));
        assert_eq!(counts, vec![0; 5_001]);
    }
}
