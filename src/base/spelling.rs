//! Macros that give a value one spelling, on the screen and in JSON.

/// Gives types with `FromStr` and `Display` the conversions that serde's `try_from` and `into`
/// attributes ask for.
#[macro_export]
#[doc(hidden)]
macro_rules! stored_as_text {
    ($($name:ty),+) => {$(
        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> std::result::Result<Self, String> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    )+};
}

/// Shows an enum's variants by their serialized names, so that tables and JSON spell them alike.
#[macro_export]
#[doc(hidden)]
macro_rules! shown_as_serialized {
    ($($name:ty),+) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                serde::Serialize::serialize(self, f)
            }
        }
    )+};
}
