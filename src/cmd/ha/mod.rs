//! `ssctl ha`

mod status;
mod switchover;
mod wait;
mod watch;

group! {
    /// Show, follow and move the roles of the statestores and the catalogds
    Status: status,
    Watch: watch,
    Wait: wait,
    Switchover: switchover,
}
