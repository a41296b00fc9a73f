//! `ssctl debug`

mod disable_network;
mod enable_network;

group! {
    /// Set the statestore's debug action, to rehearse its failure
    DisableNetwork: disable_network,
    EnableNetwork: enable_network,
}
