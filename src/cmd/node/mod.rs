//! `ssctl node`

mod choice;
mod drain;
mod list;
mod results;
mod set_state;
mod undrain;
mod wait;

group! {
    /// List nodes by state, and take them out of service
    List: list,
    Drain: drain,
    Undrain: undrain,
    SetState: set_state,
    Wait: wait,
}
