//! Legal play at any size: a whole game, a random one, and a short route to one number.

mod playout;
mod random_playout;
mod route;

pub use route::Unreachable;
