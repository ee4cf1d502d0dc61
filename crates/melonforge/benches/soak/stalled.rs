//! Connections that fall silent, each at some point of a request.

use std::io::{ErrorKind, Read};
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use melonforge_testbed::{Client, STALLED_REQUESTS};

/// How often those that the server has closed are opened again.
const RENEWAL: Duration = Duration::from_secs(10);

/// Opens `count`, and keeps replacing them until `is_over`. Gives how many it opened in all.
pub fn hold(count: usize, server: &Client, is_over: &AtomicBool) -> usize {
    let (mut streams, mut opened) = (Vec::new(), 0);
    while !is_over.load(Ordering::Relaxed) {
        streams.retain(is_open);
        for text in STALLED_REQUESTS.iter().cycle().take(count - streams.len()) {
            let Ok(stream) = server.send_raw(text) else { break };
            stream.set_nonblocking(true).unwrap();
            streams.push(stream);
            opened += 1;
        }
        std::thread::sleep(RENEWAL);
    }
    opened
}

fn is_open(mut stream: &TcpStream) -> bool {
    stream.read_to_end(&mut Vec::new()).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}
