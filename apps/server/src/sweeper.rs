//! What happens because time passes: clocks run out, seats are abandoned, and idle games leave memory.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use starhop_table::Millis;

use crate::app::App;
use crate::error::Answer;
use crate::room::Room;

const TICK: Duration = Duration::from_millis(50);
const CHORES: Duration = Duration::from_secs(1);
const IDLE: Millis = 60_000;
const RETRY: Millis = 2_000;

pub(crate) async fn run(app: &Arc<App>) {
    let waking = async {
        loop {
            let now = app.now();
            for room in app
                .rooms
                .lock()
                .values()
                .filter(|room| room.wake_at.load(Relaxed) <= now)
            {
                room.wake_at.store(now + RETRY, Relaxed);
                tokio::spawn(wake(app.clone(), room.clone()));
            }
            tokio::time::sleep(TICK).await;
        }
    };
    let tidying = async {
        loop {
            // A failure is logged where it happens, and the next round tries again.
            let _ = chores(app).await;
            tokio::time::sleep(CHORES).await;
        }
    };
    tokio::join!(waking, tidying);
}

async fn wake(app: Arc<App>, room: Arc<Room>) -> Answer<()> {
    app.change(&room, |change| {
        change.game.record.table.tick(change.now);
        Ok(())
    })
    .await?;
    let game = room.game.lock().await;
    if room
        .presence
        .lock()
        .abandoned_at(&game)
        .is_some_and(|time| time <= app.now())
        && room.news.receiver_count() > 0
    {
        app.publish(&room, &game);
    }
    app.schedule(&room, &game, &room.presence.lock());
    Ok(())
}

async fn chores(app: &Arc<App>) -> Answer<()> {
    let now = app.now();
    // Anyone who is using a room holds it, so one that only the map holds can go.
    app.rooms
        .lock()
        .retain(|_, room| Arc::strong_count(room) > 1 || room.used_at.load(Relaxed) + IDLE > now);
    app.limits.forget_idle_addresses();
    for id in app.database.due_by(now).await? {
        let _ = app.room(&id).await;
    }
    if app.database.any_clock_runs().await? {
        app.database.save_time().await
    } else {
        Ok(())
    }
}
