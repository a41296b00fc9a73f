//! Declaring Thrift structs and enums, once for both ends.

/// Declares structs by field number. As in Thrift's generated code, a field with an unknown
/// number or an unexpected type is skipped.
macro_rules! thrift_struct {
    ($(
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_meta:meta])* $id:literal: $field:ident: $kind:ty,)*
        }
    )+) => {$(
        #[derive(Clone, Debug, Default, PartialEq)]
        $(#[$meta])*
        $visibility struct $name {
            $($(#[$field_meta])* $visibility $field: $kind,)*
        }

        impl $crate::wire::Wire for $name {
            const TYPE: $crate::wire::TType = $crate::wire::TType::Struct;

            fn read<R: std::io::BufRead>(
                input: &mut $crate::wire::Decoder<R>,
            ) -> std::result::Result<Self, $crate::wire::WireError> {
                use $crate::wire::{Field, WireError};
                $(let mut $field = None;)*
                input.fields(|input, id, kind| {
                    $(if id == $id && kind == <$kind as Field>::Value::TYPE {
                        $field = Some(<$kind as Field>::Value::read(input)?);
                        return Ok(true);
                    })*
                    Ok(false)
                })?;
                let missing = |field| {
                    WireError::Malformed(format!("{} lacks its {field}", stringify!($name)))
                };
                Ok(Self {
                    $($field: Field::from_slot($field).ok_or_else(|| missing(stringify!($field)))?,)*
                })
            }

            fn write<W: std::io::Write>(
                &self,
                output: &mut $crate::wire::Encoder<W>,
            ) -> std::result::Result<(), $crate::wire::WireError> {
                $(if let Some(value) = $crate::wire::Field::value(&self.$field) {
                    output.field($id, value)?;
                })*
                output.end_struct()
            }
        }
    )+};
}

/// Declares enums that keep numbers they have no name for, since newer releases add some.
macro_rules! thrift_enum {
    ($($(#[$meta:meta])* pub enum $name:ident { $($variant:ident = $number:literal,)+ })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(pub i32);

        impl $name {
            $(pub const $variant: Self = Self($number);)+

            fn name(self) -> std::borrow::Cow<'static, str> {
                match self.0 {
                    $($number => stringify!($variant).into(),)+
                    other => other.to_string().into(),
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.name())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                to.serialize_str(&self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(typed: &str) -> std::result::Result<Self, String> {
                match &*typed.trim().to_uppercase().replace('-', "_") {
                    $(stringify!($variant) => Ok(Self::$variant),)+
                    other => other.parse().map(Self).map_err(|_| {
                        format!("{typed:?} is not one of {}", [$(stringify!($variant)),+].join(", "))
                    }),
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl $crate::wire::Wire for $name {
            const TYPE: $crate::wire::TType = $crate::wire::TType::I32;

            fn read<R: std::io::BufRead>(
                input: &mut $crate::wire::Decoder<R>,
            ) -> std::result::Result<Self, $crate::wire::WireError> {
                i32::read(input).map(Self)
            }

            fn write<W: std::io::Write>(
                &self,
                output: &mut $crate::wire::Encoder<W>,
            ) -> std::result::Result<(), $crate::wire::WireError> {
                self.0.write(output)
            }
        }
    )+};
}

pub(crate) use thrift_enum;
pub(crate) use thrift_struct;
