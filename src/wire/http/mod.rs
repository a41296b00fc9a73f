//! HTTP, for web pages, for Thrift that is carried over it, and for the relay.

mod client;
mod login;
mod server;
mod transport;
mod url;

pub use client::{Browser, Reply};
pub use login::Login;
pub use server::{Site, THRIFT, answer_thrift, plain, response, serve, serve_secured};
pub use ureq::http::{Method, Request, Response, StatusCode};
pub use url::Url;
