//! `ssctl subscriber`

mod list;
mod register;

group! {
    /// List the subscribers, or attach test subscribers
    List: list,
    Register: register,
}
