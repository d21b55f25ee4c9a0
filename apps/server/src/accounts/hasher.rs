//! Argon2id, on one thread of its own. However many sign in at once, moves keep the other cores.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Instant;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use starhop_words::text;
use tokio::sync::oneshot;
use unicode_normalization::UnicodeNormalization;

use crate::error::{Answer, ApiError};
use crate::limits::{LONGEST_PASSWORD, SHORTEST_PASSWORD, WAITING_PASSWORDS};
use crate::sequence::Sequence;

/// With more changes to games than this in a second, the server is busy.
const BUSY: f64 = 1_000.0;
/// A busy server then rests for so many times as long as a password took.
const REST: u32 = 15;

type Job = Box<dyn FnOnce() + Send>;

/// It cannot be displayed, so it cannot end up in a log.
pub(super) struct Password(String);

impl Password {
    /// Keyboards differ in how they send an accent.
    pub(super) fn typed(text: &str) -> Password {
        Password(text.nfkc().collect())
    }

    pub(super) fn chosen(text: &str) -> Answer<Password> {
        if !(SHORTEST_PASSWORD..=LONGEST_PASSWORD).contains(&text.chars().count()) {
            let reason = text!(
                "api-password-length",
                least = SHORTEST_PASSWORD,
                most = LONGEST_PASSWORD
            );
            return Err(ApiError::invalid(reason));
        }
        Ok(Password::typed(text))
    }

    fn hash(&self) -> Answer<String> {
        let hash = Argon2::default().hash_password(self.0.as_bytes());
        hash.map(|hash| hash.to_string())
            .map_err(|_| ApiError::stopping())
    }

    /// With no hash to compare, it takes just as long.
    pub(super) fn fits(&self, stored: &str) -> bool {
        let Ok(hash) = PasswordHash::new(stored) else {
            let _ = std::hint::black_box(self.hash());
            return false;
        };
        Argon2::default()
            .verify_password(self.0.as_bytes(), &hash)
            .is_ok()
    }
}

pub(super) struct Hasher(SyncSender<Job>);

impl Hasher {
    pub(super) fn start(changes: Sequence) -> std::io::Result<Hasher> {
        let (jobs, waiting) = sync_channel::<Job>(WAITING_PASSWORDS);
        std::thread::Builder::new()
            .name("passwords".into())
            .spawn(move || {
                give_way();
                for job in waiting {
                    work_and_rest(job, &changes);
                }
            })?;
        Ok(Hasher(jobs))
    }

    pub(super) async fn hash(&self, password: Password) -> Answer<String> {
        self.run(move || password.hash()).await
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (tell, told) = oneshot::channel();
        let job = move || {
            if !tell.is_closed() {
                let _ = tell.send(work());
            }
        };
        if self.0.try_send(Box::new(job)).is_err() {
            return Err(ApiError::too_many(text!("api-too-many-sign-ins")));
        }
        told.await.map_err(|_| ApiError::stopping())?
    }
}

/// A low priority is not enough where the cores are nearly full, or shared with other programs.
fn work_and_rest(job: Job, changes: &Sequence) {
    let began = Instant::now();
    let before = changes.next();
    job();
    let took = began.elapsed();
    let changed = changes.next() - before - 1;
    if changed as f64 > BUSY * took.as_secs_f64() {
        std::thread::sleep(took * REST);
    }
}

/// Lowers this thread's priority. Elsewhere that would lower the whole server's.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
