//! Hands ureq a connection that is already open, so that HTTP and Thrift share one way to resolve,
//! to verify and to time out.

use std::io::{Read, Write};
use std::sync::Mutex;

use ureq::http::Uri;
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{
    Buffers, ConnectionDetails, Connector, LazyBuffers, NextTimeout, Transport,
};

use crate::base::{Result, lock};
use crate::wire::Stream;

const BUFFER: usize = 64 << 10;

pub(super) fn agent(config: ureq::config::Config, stream: Stream, is_tls: bool) -> ureq::Agent {
    ureq::Agent::with_parts(config, Opened(Mutex::new(Some(stream)), is_tls), AlreadyResolved)
}

struct Opened(Mutex<Option<Stream>>, bool);

struct Line {
    stream: Stream,
    buffers: LazyBuffers,
    is_tls: bool,
}

#[derive(Debug)]
struct AlreadyResolved;

impl Resolver for AlreadyResolved {
    fn resolve(
        &self,
        _: &Uri,
        _: &ureq::config::Config,
        _: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let mut unused = self.empty();
        unused.push(([0; 4], 0).into());
        Ok(unused)
    }
}

impl Connector for Opened {
    type Out = Line;

    fn connect(
        &self,
        _: &ConnectionDetails<'_>,
        _: Option<()>,
    ) -> Result<Option<Line>, ureq::Error> {
        Ok(lock(&self.0).take().map(|stream| Line {
            stream,
            buffers: LazyBuffers::new(BUFFER, BUFFER),
            is_tls: self.1,
        }))
    }
}

impl Transport for Line {
    fn buffers(&mut self) -> &mut dyn Buffers {
        &mut self.buffers
    }

    fn transmit_output(&mut self, amount: usize, _: NextTimeout) -> Result<(), ureq::Error> {
        Ok(self
            .stream
            .write_all(&self.buffers.output()[..amount])
            .and_then(|()| self.stream.flush())?)
    }

    fn await_input(&mut self, _: NextTimeout) -> Result<bool, ureq::Error> {
        let read = self.stream.read(self.buffers.input_append_buf())?;
        self.buffers.input_appended(read);
        Ok(read > 0)
    }

    fn is_open(&mut self) -> bool {
        false
    }

    fn is_tls(&self) -> bool {
        self.is_tls
    }
}

macro_rules! opaque {
    ($($name:ident),+) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(stringify!($name))
            }
        }
    )+};
}

opaque!(Opened, Line);
