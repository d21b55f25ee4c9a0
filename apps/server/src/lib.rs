//! The Starhop server as a library: open a data folder, then serve it on a listener until told to stop.
//!
//! A change to a game is on disk before anyone hears of it. Server time stands still while the server is down.
//!
//! ```
//! # #[tokio::main] async fn main() -> anyhow::Result<()> {
//! # let folder = std::env::temp_dir().join(format!("starhop-doc-{}", std::process::id()));
//! let server = starhop_server::Server::open(starhop_server::Config::new(folder.clone()))?;
//! let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
//! server.serve(listener, async {}).await?;
//! # Ok(std::fs::remove_dir_all(folder)?) }
//! ```

mod app;
mod config;
mod database;
mod error;
mod hosted;
mod limits;
mod listener;
mod metrics;
mod page_words;
mod play;
mod presence;
mod room;
mod routes;
mod sweeper;
mod thinking;
mod view;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use app::App;
pub use config::{Arguments, Config, Task};
pub use database::backup;
pub use starhop_table::Time;

/// An open data folder, which no other server can use meanwhile.
pub struct Server(Arc<App>);

impl Server {
    pub fn open(config: Config) -> anyhow::Result<Server> {
        Ok(Server(Arc::new(App::open(config)?)))
    }

    /// Serves until `shutdown` is ready, then finishes the requests in hand and lets go of the folder.
    pub async fn serve(
        self,
        listener: TcpListener,
        shutdown: impl Future<Output = ()>,
    ) -> anyhow::Result<()> {
        let app = self.0;
        let service = routes::router(&app).into_make_service_with_connect_info::<SocketAddr>();
        let listener =
            listener::Impatient(listener).tap_io(|stream| drop(stream.get_ref().set_nodelay(true)));
        let closing = app.clone();
        let serving = axum::serve(listener, service)
            .with_graceful_shutdown(async move { closing.closed().await });
        let stopping = async {
            shutdown.await;
            app.closing.send_replace(true);
            // A client that never finishes its request must not hold the server up.
            tokio::time::sleep(limits::SLOW_CLIENT).await;
        };
        tokio::select! {
            served = serving => served?,
            () = stopping => {},
            () = sweeper::run(&app) => {},
        }
        app.database.close().await;
        Ok(())
    }
}
