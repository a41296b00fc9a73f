//! What surrounds a request or a reply: the message header, and the one-field wrapper struct.

use std::io::{BufRead, Write};

use thrift::protocol::{TInputProtocol, TMessageIdentifier, TOutputProtocol};

use super::{Decoder, Encoder, MessageType, Wire, WireError, thrift_struct};
use crate::base::units::size;

const MAX_HEADER: u64 = 256;
const MAX_MESSAGE: u64 = 1 << 20;
/// As Impala's `--thrift_rpc_max_message_size`.
const MAX_UPDATE: u64 = 64 << 30;

/// The methods whose messages hold topic entries.
const CARRIERS: [&str; 2] = ["UpdateState", "Relay"];

/// A request, and the reply that it gets.
pub trait Rpc: Wire {
    const METHOD: &str;
    type Reply: Wire;
}

/// Each request struct is named for its method.
macro_rules! methods {
    ($($request:ident -> $reply:ty,)+) => {$(
        impl $crate::wire::Rpc for $request {
            const METHOD: &str = stringify!($request);
            type Reply = $reply;
        }
    )+};
}

pub(crate) use methods;

thrift_struct! {
    /// `TApplicationException`: the call failed outside its handler.
    pub struct Exception {
        1: message: Option<String>,
        2: kind: Option<i32>,
    }
}

impl Exception {
    pub const UNKNOWN_METHOD: i32 = 1;
    pub const INTERNAL_ERROR: i32 = 6;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub method: String,
    pub kind: MessageType,
    pub sequence: i32,
}

impl Header {
    pub fn read(input: impl BufRead) -> Result<Self, WireError> {
        let header = Decoder::new(input, MAX_HEADER).protocol.read_message_begin()?;
        Ok(Self {
            method: header.name,
            kind: header.message_type,
            sequence: header.sequence_number,
        })
    }

    /// A call's argument is field 1, a result is field 0, and an exception is not wrapped.
    fn body_field(&self) -> Option<i16> {
        match self.kind {
            MessageType::Call | MessageType::OneWay => Some(1),
            MessageType::Reply => Some(0),
            MessageType::Exception => None,
        }
    }

    /// Reads the rest of the message that this header began.
    pub fn read_body<T: Wire>(&self, input: impl BufRead) -> Result<T, WireError> {
        self.read_optional_body(input)?
            .ok_or_else(|| WireError::Malformed(format!("the {} message is empty", self.method)))
    }

    pub(super) fn read_optional_body<T: Wire>(
        &self,
        input: impl BufRead,
    ) -> Result<Option<T>, WireError> {
        let limit = if CARRIERS.contains(&self.method.as_str()) { MAX_UPDATE } else { MAX_MESSAGE };
        let mut input = Decoder::new(input, limit);
        let mut body = None;
        let read = match self.body_field() {
            None => T::read(&mut input).map(|exception| body = Some(exception)),
            Some(field) => input.fields(|input, id, kind| {
                let wanted = id == field && kind == T::TYPE;
                if wanted {
                    body = Some(T::read(input)?);
                }
                Ok(wanted)
            }),
        };
        match read {
            Err(WireError::Truncated) if input.position() == limit => {
                Err(WireError::Malformed(format!("it is over the limit of {}", size(limit))))
            }
            read => read.map(|()| body),
        }
    }

    /// Writes a whole message, and flushes it.
    pub fn write(&self, body: &impl Wire, output: impl Write) -> Result<(), WireError> {
        let mut output = Encoder::new(output);
        let header = TMessageIdentifier::new(&*self.method, self.kind, self.sequence);
        output.protocol.write_message_begin(&header)?;
        match self.body_field() {
            None => body.write(&mut output)?,
            Some(field) => output.field(field, body).and_then(|()| output.end_struct())?,
        }
        Ok(output.protocol.flush()?)
    }
}
