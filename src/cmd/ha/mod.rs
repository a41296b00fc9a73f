//! `ssctl ha`

mod status;
mod wait;
mod watch;

group! {
    /// Show and follow the roles of the statestores and the catalogds
    Status: status,
    Watch: watch,
    Wait: wait,
}
