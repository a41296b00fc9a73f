//! `ssctl node`

mod list;
mod set_state;

group! {
    /// List nodes by state, and take them out of service
    List: list,
    SetState: set_state,
}
