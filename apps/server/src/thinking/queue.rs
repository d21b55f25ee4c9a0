//! Whose work is done next. Each player gets the same share of the threads, however much they ask for.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use crate::ids::PlayerId;

/// A computer on a clock goes first, unless its game's host has had this much more than another.
const HEAD_START: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Urgency {
    OnAClock,
    Ordinary,
}

/// One player's work.
struct Account<Work> {
    /// Time on the threads. Only the difference from other accounts means anything.
    used: Duration,
    running: usize,
    on_a_clock: VecDeque<Work>,
    ordinary: VecDeque<Work>,
}

impl<Work> Account<Work> {
    fn jobs(&self) -> usize {
        self.running + self.on_a_clock.len() + self.ordinary.len()
    }

    /// The lowest goes next. `None` if nothing waits.
    fn rank(&self) -> Option<Duration> {
        if !self.on_a_clock.is_empty() {
            return Some(self.used);
        }
        if !self.ordinary.is_empty() {
            return Some(self.used + HEAD_START);
        }
        None
    }
}

pub(super) struct Queue<Work> {
    accounts: HashMap<PlayerId, Account<Work>>,
}

impl<Work> Queue<Work> {
    pub(super) fn new() -> Queue<Work> {
        Queue {
            accounts: HashMap::new(),
        }
    }

    /// How many are running or waiting.
    pub(super) fn jobs(&self) -> usize {
        self.accounts.values().map(Account::jobs).sum()
    }

    /// Into how many equal parts the threads would be cut if each were the size of one of this
    /// player's jobs.
    pub(super) fn parts_for(&self, player: &PlayerId) -> usize {
        let own_jobs = self.accounts.get(player).map_or(0, Account::jobs);
        self.busy_accounts().count() * own_jobs
    }

    /// A newcomer starts level with whoever has had least, so idleness saves nothing up.
    pub(super) fn push(&mut self, player: PlayerId, urgency: Urgency, work: Work) {
        let least_used = self.least_used().unwrap_or_default();
        let account = self.accounts.entry(player).or_insert_with(|| Account {
            used: least_used,
            running: 0,
            on_a_clock: VecDeque::new(),
            ordinary: VecDeque::new(),
        });
        match urgency {
            Urgency::OnAClock => account.on_a_clock.push_back(work),
            Urgency::Ordinary => account.ordinary.push_back(work),
        }
    }

    /// The work counts as running until [`Queue::finish`].
    pub(super) fn start_next(&mut self) -> Option<(PlayerId, Work)> {
        let accounts = self.accounts.iter_mut();
        let waiting = accounts.filter(|(_, account)| account.rank().is_some());
        let (player, account) = waiting.min_by_key(|(_, account)| account.rank())?;
        let urgent = account.on_a_clock.pop_front();
        let work = urgent.or_else(|| account.ordinary.pop_front())?;
        account.running += 1;
        Some((player.clone(), work))
    }

    pub(super) fn finish(&mut self, player: &PlayerId, took: Duration) {
        if let Some(account) = self.accounts.get_mut(player) {
            account.running -= 1;
            account.used += took;
        }
        // An idle account is remembered for as long as it is ahead of someone who has work.
        let least_used = self.least_used().unwrap_or(Duration::MAX);
        self.accounts
            .retain(|_, account| account.jobs() > 0 || account.used > least_used);
    }

    fn busy_accounts(&self) -> impl Iterator<Item = &Account<Work>> {
        self.accounts.values().filter(|account| account.jobs() > 0)
    }

    fn least_used(&self) -> Option<Duration> {
        self.busy_accounts().map(|account| account.used).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(name: &str) -> PlayerId {
        name.to_owned().into()
    }

    fn push(queue: &mut Queue<char>, name: char, urgency: Urgency, count: usize) {
        for _ in 0..count {
            queue.push(player(&name.to_string()), urgency, name);
        }
    }

    /// Whose jobs are done next, if each takes this long.
    fn work_off(queue: &mut Queue<char>, count: usize, millis: u64) -> String {
        let mut done = String::new();
        for _ in 0..count {
            let (player, name) = queue.start_next().unwrap();
            queue.finish(&player, Duration::from_millis(millis));
            done.push(name);
        }
        done
    }

    #[test]
    fn a_newcomer_does_not_wait_behind_a_long_queue() {
        let mut queue = Queue::new();
        push(&mut queue, 'a', Urgency::Ordinary, 30);
        work_off(&mut queue, 5, 100);
        push(&mut queue, 'b', Urgency::Ordinary, 5);
        assert_eq!(work_off(&mut queue, 10, 100).matches('b').count(), 5);
    }

    #[test]
    fn a_computer_on_a_clock_goes_first() {
        let mut queue = Queue::new();
        push(&mut queue, 'a', Urgency::Ordinary, 3);
        push(&mut queue, 'b', Urgency::OnAClock, 3);
        assert_eq!(work_off(&mut queue, 6, 100), "bbbaaa");
    }

    #[test]
    fn clocks_do_not_buy_more_than_a_share() {
        let mut queue = Queue::new();
        push(&mut queue, 'a', Urgency::OnAClock, 30);
        push(&mut queue, 'b', Urgency::Ordinary, 1);
        assert_eq!(work_off(&mut queue, 5, 700), "aaaba");
    }

    #[test]
    fn many_jobs_shorten_only_their_own_players_thinking() {
        let mut queue = Queue::new();
        push(&mut queue, 'a', Urgency::Ordinary, 20);
        push(&mut queue, 'b', Urgency::Ordinary, 1);
        assert_eq!(queue.parts_for(&player("a")), 40);
        assert_eq!(queue.parts_for(&player("b")), 2);
    }

    #[test]
    fn nobody_is_remembered_once_the_work_is_done() {
        let mut queue = Queue::new();
        push(&mut queue, 'a', Urgency::Ordinary, 2);
        push(&mut queue, 'b', Urgency::OnAClock, 1);
        work_off(&mut queue, 3, 100);
        assert!(queue.accounts.is_empty());
    }
}
