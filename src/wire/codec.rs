//! Thrift's binary protocol, with every length checked before it is believed.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufRead, Read, Write};

use thrift::TConfiguration;
use thrift::protocol::{
    TBinaryInputProtocol, TBinaryOutputProtocol, TFieldIdentifier, TInputProtocol, TListIdentifier,
    TMapIdentifier, TOutputProtocol, TType,
};

use crate::base::units::size;

const MAX_DEPTH: usize = 64;
/// By their codes. The library reads a field's header far more slowly than its bytes can be copied.
const TYPES: [Option<TType>; 17] = {
    use TType::*;
    [
        None,
        None,
        Some(Bool),
        Some(I08),
        Some(Double),
        None,
        Some(I16),
        None,
        Some(I32),
        None,
        Some(I64),
        Some(String),
        Some(Struct),
        Some(Map),
        Some(Set),
        Some(List),
        Some(Uuid),
    ]
};
/// Names and messages. Topic keys and values have their own limit.
const MAX_TEXT: u64 = 1 << 20;
pub(super) const MAX_BINARY: u64 = 1 << 31;
/// How much of one message's topic entries stays in memory before the rest goes to a file.
pub(super) const ENTRY_MEMORY: usize = 4 << 20;

#[derive(Debug)]
pub enum WireError {
    /// The bytes ended in the middle of a value.
    Truncated,
    TimedOut,
    Io(io::Error),
    /// Not valid Thrift, or past a limit.
    Malformed(String),
    /// The temporary file for a large update failed. The fault is local.
    Spool(io::Error),
}

type Result<T> = std::result::Result<T, WireError>;

impl fmt::Display for WireError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Truncated => f.write_str("it is cut short"),
            Self::TimedOut => f.write_str("timed out"),
            Self::Io(cause) => cause.fmt(f),
            Self::Malformed(reason) => f.write_str(reason),
            Self::Spool(cause) => {
                let folder = std::env::temp_dir();
                write!(f, "cannot use a temporary file in {}: {cause}", folder.display())
            }
        }
    }
}

impl std::error::Error for WireError {}

/// For entries that are already here, which only their temporary file can fail to give back.
impl From<WireError> for crate::base::Error {
    fn from(error: WireError) -> Self {
        Self::invalid(error.to_string())
    }
}

impl From<io::Error> for WireError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated,
            io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => Self::TimedOut,
            _ => Self::Io(error),
        }
    }
}

impl From<thrift::Error> for WireError {
    fn from(error: thrift::Error) -> Self {
        use thrift::TransportErrorKind::{EndOfFile, TimedOut};
        match error {
            thrift::Error::Transport(error) if error.kind == EndOfFile => Self::Truncated,
            thrift::Error::Transport(error) if error.kind == TimedOut => Self::TimedOut,
            thrift::Error::Transport(error) => Self::Io(io::Error::other(error.message)),
            thrift::Error::Protocol(error) => Self::Malformed(error.message),
            other => Self::Malformed(other.to_string()),
        }
    }
}

/// Reads one value of at most `limit` bytes.
pub struct Decoder<R: BufRead> {
    pub(super) protocol: TBinaryInputProtocol<io::Take<R>>,
    limit: u64,
    pub(super) entry_memory: usize,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(input: R, limit: u64) -> Self {
        let most = Some(usize::try_from(limit).unwrap_or(usize::MAX));
        let config = TConfiguration::builder()
            .max_message_size(most)
            .max_frame_size(most)
            .max_string_size(most)
            .max_recursion_depth(Some(MAX_DEPTH))
            .build()
            .expect("the frame limit equals the message limit");
        let protocol = TBinaryInputProtocol::with_config(input.take(limit), false, config);
        Self { protocol, limit, entry_memory: ENTRY_MEMORY }
    }

    /// Bytes read so far.
    pub fn position(&self) -> u64 {
        self.limit - self.protocol.transport.limit()
    }

    /// Walks a struct. `visit` reads the fields that it knows, and returns false for the others.
    pub fn fields(
        &mut self,
        mut visit: impl FnMut(&mut Self, i16, TType) -> Result<bool>,
    ) -> Result<()> {
        self.protocol.read_struct_begin()?;
        loop {
            let kind = match self.array()? {
                [0] => return Ok(self.protocol.read_struct_end()?),
                [code] => TYPES
                    .get(usize::from(code))
                    .copied()
                    .flatten()
                    .ok_or_else(|| WireError::Malformed(format!("{code} is not a type")))?,
            };
            let id = i16::from_be_bytes(self.array()?);
            if !visit(self, id, kind)? {
                self.protocol.skip(kind)?;
            }
        }
    }

    #[inline]
    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let input = &mut self.protocol.transport;
        let mut bytes = [0; N];
        match input.fill_buf()?.first_chunk() {
            Some(whole) => {
                bytes = *whole;
                input.consume(N);
            }
            None => input.read_exact(&mut bytes)?,
        }
        Ok(bytes)
    }

    pub(super) fn list_length(&mut self, element: TType) -> Result<u32> {
        let list = self.protocol.read_list_begin()?;
        if list.size > 0 && list.element_type != element {
            return Err(WireError::Malformed(format!("a list of {element} holds other values")));
        }
        Ok(list.size.unsigned_abs())
    }

    /// The buffer grows as bytes arrive, never by what the length claims.
    fn bytes(&mut self, most: u64) -> Result<Vec<u8>> {
        let (length, mut bytes) = (self.length(most)?, Vec::new());
        self.pass(length, |piece| Ok(bytes.write_all(piece)?)).map(|()| bytes)
    }

    /// The length that begins a string.
    pub(super) fn length(&mut self, most: u64) -> Result<usize> {
        let claimed = i32::from_be_bytes(self.array()?);
        let most = most.min(self.limit);
        usize::try_from(claimed).ok().filter(|length| *length as u64 <= most).ok_or_else(|| {
            WireError::Malformed(format!(
                "a field claims {claimed} bytes, and the limit is {}",
                size(most)
            ))
        })
    }

    /// Passes on the next bytes as they arrive.
    pub(super) fn pass(
        &mut self,
        mut missing: usize,
        mut take: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let input = &mut self.protocol.transport;
        while missing > 0 {
            let more @ [_, ..] = input.fill_buf()? else { return Err(WireError::Truncated) };
            let used = more.len().min(missing);
            take(&more[..used])?;
            input.consume(used);
            missing -= used;
        }
        Ok(())
    }
}

pub struct Encoder<W: Write> {
    pub(super) protocol: TBinaryOutputProtocol<W>,
}

impl<W: Write> Encoder<W> {
    pub fn new(output: W) -> Self {
        Self { protocol: TBinaryOutputProtocol::new(output, true) }
    }

    pub fn field<T: Wire>(&mut self, id: i16, value: &T) -> Result<()> {
        let field = TFieldIdentifier { name: None, field_type: T::TYPE, id: Some(id) };
        self.protocol.write_field_begin(&field)?;
        value.write(self)
    }

    pub fn end_struct(&mut self) -> Result<()> {
        Ok(self.protocol.write_field_stop()?)
    }

    pub(super) fn list_length(&mut self, element: TType, length: usize) -> Result<()> {
        Ok(self
            .protocol
            .write_list_begin(&TListIdentifier::new(element, thrift_length(length)?))?)
    }
}

fn thrift_length(length: usize) -> Result<i32> {
    i32::try_from(length).map_err(|_| WireError::Malformed("too many elements for Thrift".into()))
}

/// A value with a Thrift encoding.
pub trait Wire: Sized {
    const TYPE: TType;

    fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self>;

    fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<()>;
}

/// Decodes a bare value, as Impala stores them in topics.
pub fn from_bytes<T: Wire>(bytes: &[u8]) -> Result<T> {
    T::read(&mut Decoder::new(bytes, bytes.len() as u64))
}

pub fn to_bytes(value: &impl Wire) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut Encoder::new(&mut bytes)).expect("writing to memory cannot fail");
    bytes
}

macro_rules! scalars {
    ($($rust:ty: $thrift:ident $read:ident $write:ident,)+) => {$(
        impl Wire for $rust {
            const TYPE: TType = TType::$thrift;

            fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self> {
                Ok(input.protocol.$read()?)
            }

            fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<()> {
                Ok(output.protocol.$write(*self)?)
            }
        }
    )+};
}

scalars! {
    bool: Bool read_bool write_bool,
    i32: I32 read_i32 write_i32,
    i64: I64 read_i64 write_i64,
}

/// Impala's `string` is any bytes. Names that are not UTF-8 must not make a message unreadable.
impl Wire for String {
    const TYPE: TType = TType::String;

    fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self> {
        Ok(String::from_utf8(input.bytes(MAX_TEXT)?)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
    }

    fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<()> {
        Ok(output.protocol.write_string(self)?)
    }
}

impl Wire for Vec<u8> {
    const TYPE: TType = TType::String;

    fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self> {
        input.bytes(MAX_BINARY)
    }

    fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<()> {
        Ok(output.protocol.write_bytes(self)?)
    }
}

impl<T: Wire> Wire for Vec<T> {
    const TYPE: TType = TType::List;

    fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self> {
        let mut list = Vec::new();
        for _ in 0..input.list_length(T::TYPE)? {
            list.push(T::read(input)?);
        }
        Ok(list)
    }

    fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<()> {
        output.list_length(T::TYPE, self.len())?;
        self.iter().try_for_each(|element| element.write(output))
    }
}

impl<T: Wire> Wire for BTreeMap<String, T> {
    const TYPE: TType = TType::Map;

    fn read<R: BufRead>(input: &mut Decoder<R>) -> Result<Self> {
        let map = input.protocol.read_map_begin()?;
        if map.size > 0 && (map.key_type, map.value_type) != (Some(TType::String), Some(T::TYPE)) {
            return Err(WireError::Malformed("a map holds values of the wrong type".into()));
        }
        (0..map.size).map(|_| Ok((String::read(input)?, T::read(input)?))).collect()
    }

    fn write<W: Write>(&self, output: &mut Encoder<W>) -> Result<()> {
        let map = TMapIdentifier::new(TType::String, T::TYPE, thrift_length(self.len())?);
        output.protocol.write_map_begin(&map)?;
        self.iter()
            .try_for_each(|(key, value)| key.write(output).and_then(|()| value.write(output)))
    }
}

/// A struct member: required as `T`, optional as `Option<T>`.
pub trait Field: Sized {
    type Value: Wire;

    fn from_slot(slot: Option<Self::Value>) -> Option<Self>;

    fn value(&self) -> Option<&Self::Value>;
}

impl<T: Wire> Field for T {
    type Value = T;

    fn from_slot(slot: Option<T>) -> Option<Self> {
        slot
    }

    fn value(&self) -> Option<&T> {
        Some(self)
    }
}

impl<T: Wire> Field for Option<T> {
    type Value = T;

    fn from_slot(slot: Option<T>) -> Option<Self> {
        Some(slot)
    }

    fn value(&self) -> Option<&T> {
        self.as_ref()
    }
}
