//! `ssctl subscriber`

mod list;
mod register;
mod swarm;

group! {
    /// List the subscribers, or attach test subscribers
    List: list,
    Register: register,
    Swarm: swarm,
}
