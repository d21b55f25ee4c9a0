//! `starhop engine`. One thread reads lines, so that `stop` and `isready` are heard while another
//! searches.
//!
//! Programs read these lines, so none of them comes from the catalogue.

mod ccp;
mod searcher;

use std::io::{BufRead, Read};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

use anyhow::Result;
use starhop_ai::Stop;

pub use ccp::Request as CcpRequest;
use ccp::{Request, explain, send};
use searcher::Searcher;

/// Room for the moves of a very long game.
const LONGEST_LINE: u64 = 65_536;

/// A request on its way to the thread that searches.
struct Order {
    request: Request,
    received: Instant,
    stop: Stop,
}

pub(super) fn run() -> Result<()> {
    let searcher = Searcher::new()?;
    let (sender, receiver) = channel();
    let unanswered_searches = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        scope.spawn(|| carry_out(searcher, receiver, &unanswered_searches));
        listen(sender, &unanswered_searches);
    });
    Ok(())
}

/// Carries out orders until the listener has gone.
fn carry_out(mut searcher: Searcher, orders: Receiver<Order>, unanswered_searches: &AtomicUsize) {
    let mut free_since = Instant::now();
    for order in orders {
        let is_search = matches!(order.request, Request::Go(_));
        // A search is not charged for the time that it waited behind another.
        let began = order.received.max(free_since);
        searcher.handle(order.request, began, &order.stop);
        if is_search {
            free_since = Instant::now();
            unanswered_searches.fetch_sub(1, SeqCst);
        }
    }
}

/// Reads requests until `quit` or the end of the input.
fn listen(orders: Sender<Order>, unanswered_searches: &AtomicUsize) {
    let mut input = std::io::stdin().lock();
    let mut stop = Stop::default();
    let mut last_search_is_endless = false;
    while let Some(request) = next_request(&mut input) {
        match request {
            Request::Quit => {
                stop.stop();
                return;
            }
            Request::Stop => {
                stop.stop();
                stop = Stop::default();
            }
            Request::IsReady if unanswered_searches.load(SeqCst) > 0 => send("readyok"),
            request => {
                if let Request::Go(go) = &request {
                    last_search_is_endless = go.is_infinite;
                    unanswered_searches.fetch_add(1, SeqCst);
                }
                let _ = orders.send(Order {
                    request,
                    received: Instant::now(),
                    stop: stop.clone(),
                });
            }
        }
    }
    // Nobody is left to stop it.
    if last_search_is_endless {
        stop.stop();
    }
}

/// The next request, after answering any faulty lines before it.
fn next_request(input: &mut impl BufRead) -> Option<Request> {
    loop {
        let line = read_line(input)?;
        let request = if line.is_cut_short {
            Ok(Request::for_overlong(&line.text))
        } else {
            Request::parse(&line.text)
        };
        match request {
            Ok(Some(request)) => return Some(request),
            Ok(None) => {}
            Err(reason) => explain(reason),
        }
    }
}

struct Line {
    text: String,
    is_cut_short: bool,
}

/// The next line. Of one that is too long, only the beginning is kept.
fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut bytes = Vec::new();
    let mut limited = input.by_ref().take(LONGEST_LINE);
    let length = limited.read_until(b'\n', &mut bytes).ok()?;
    if length == 0 {
        return None;
    }
    let is_cut_short = length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n");
    if is_cut_short {
        input.skip_until(b'\n').ok()?;
    }
    let text = String::from_utf8_lossy(&bytes).into_owned();
    Some(Line { text, is_cut_short })
}
