//! A UDP socket on this machine that behaves like a bad connection.

use ggrs::{Message, NonBlockingSocket};
use std::cell::Cell;
use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How bad the connection is, in each direction.
#[derive(Debug, Clone, Copy)]
pub struct Conditions {
    /// The least time that a packet takes.
    pub delay: Duration,
    /// How much longer it may take, which also puts packets out of order.
    pub jitter: Duration,
    /// The share of packets that never arrive, from 0 to 1.
    pub loss: f64,
}

pub struct BadSocket {
    socket: UdpSocket,
    conditions: Conditions,
    dice: fastrand::Rng,
    held: Vec<(Instant, SocketAddr, Vec<u8>)>,
    /// Shared, since ggrs takes the socket for its own.
    pub lost: Rc<Cell<u32>>,
}

impl BadSocket {
    /// On a free port of 127.0.0.1.
    pub fn bind(conditions: Conditions, seed: u64) -> io::Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        Ok(Self { socket, conditions, dice: fastrand::Rng::with_seed(seed), held: Vec::new(), lost: Rc::default() })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }
}

impl NonBlockingSocket<SocketAddr> for BadSocket {
    fn send_to(&mut self, message: &Message, to: &SocketAddr) {
        let Conditions { delay, jitter, loss } = self.conditions;
        match postcard::to_stdvec(message) {
            Ok(bytes) if self.dice.f64() >= loss => {
                self.held.push((Instant::now() + delay + jitter.mul_f64(self.dice.f64()), *to, bytes));
            }
            _ => self.lost.update(|lost| lost + 1),
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let now = Instant::now();
        for (_, to, bytes) in self.held.extract_if(.., |(due, ..)| *due <= now) {
            // A packet that cannot be sent is one more that is lost.
            _ = self.socket.send_to(&bytes, to);
        }
        let (mut messages, mut buffer) = (Vec::new(), [0; 4096]);
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            messages.extend(postcard::from_bytes(&buffer[..length]).ok().map(|message| (from, message)));
        }
        messages
    }
}
