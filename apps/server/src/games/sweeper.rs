//! What happens because time passes: clocks run out, seats are abandoned, and idle games leave
//! memory.

use std::time::Duration;

use tokio::time::sleep;

use super::rooms::Rooms;
use crate::error::Answer;

const BETWEEN_ALARMS: Duration = Duration::from_millis(50);
const BETWEEN_CHORES: Duration = Duration::from_secs(1);

/// Never returns.
pub(crate) async fn sweep(rooms: &Rooms) {
    tokio::join!(
        keep_ringing_alarms(rooms),
        keep_announcing_halts(rooms),
        keep_doing_chores(rooms)
    );
}

async fn keep_ringing_alarms(rooms: &Rooms) {
    loop {
        rooms.ring_alarms();
        sleep(BETWEEN_ALARMS).await;
    }
}

/// Nothing else changes in a game when the storage fails or recovers, so nobody would hear of it.
async fn keep_announcing_halts(rooms: &Rooms) {
    let mut was_halted = false;
    loop {
        let is_halted = rooms.is_halted();
        if is_halted != was_halted {
            rooms.republish();
            was_halted = is_halted;
        }
        sleep(BETWEEN_ALARMS).await;
    }
}

async fn keep_doing_chores(rooms: &Rooms) {
    loop {
        // A failure is logged where it happens, and the next round tries again.
        let _ = do_chores(rooms).await;
        sleep(BETWEEN_CHORES).await;
    }
}

async fn do_chores(rooms: &Rooms) -> Answer<()> {
    rooms.forget_idle();
    for id in rooms.store().due_by(rooms.now()).await? {
        // In memory, its alarm does the rest. A damaged game must not stop the others.
        let _ = rooms.get(&id).await;
    }
    if rooms.is_halted() {
        return Ok(());
    }
    rooms.store().save_running_clocks().await
}
