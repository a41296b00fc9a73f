//! `ssctl relay`

mod serve;

group! {
    /// Let ssctl reach this cluster from outside, over HTTP
    Serve: serve,
}
