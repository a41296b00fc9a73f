//! Doing several things at once.

use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, ScopedJoinHandle};

use super::lock;

/// Beyond this, reading and writing are what take the time.
const MAX_WORKERS: usize = 4;

/// Runs both at once, so that one slow peer does not add its wait to the other's.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        (joined(first), second)
    })
}

/// Maps every item at once, keeping their order.
pub fn each<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    fn split<T: Send, R: Send>(mut items: Vec<T>, work: &(impl Fn(T) -> R + Sync)) -> Vec<R> {
        if items.len() <= 1 {
            return items.into_iter().map(work).collect();
        }
        let later = items.split_off(items.len() / 2);
        let (mut done, later) = both(|| split(items, work), || split(later, work));
        done.extend(later);
        done
    }
    split(items.into_iter().collect(), &work)
}

/// Like [`each`], for items that are slow to come: work on one does not wait for the next.
pub fn each_on_arrival<T: Send, R: Send>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    thread::scope(|scope| {
        let workers: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        workers.into_iter().map(joined).collect()
    })
}

fn joined<R>(worker: ScopedJoinHandle<'_, R>) -> R {
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Has each of several cores, if `is_worth_it`, take items until there are none, and returns what
/// each made of its share.
pub fn in_shares<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    is_worth_it: bool,
    work: impl Fn(&mut dyn Iterator<Item = T>) -> R + Sync,
) -> Vec<R> {
    let cores = is_worth_it.then(thread::available_parallelism).and_then(Result::ok);
    let items = Mutex::new(items);
    each(0..cores.map_or(1, usize::from).min(MAX_WORKERS), |_| {
        work(&mut std::iter::from_fn(|| lock(&items).next()))
    })
}

/// Works on items on several cores, if `is_worth_it`, and passes the results to `take` in order.
/// Each worker holds one item, so memory is bounded however slow `take` is.
pub fn in_order<T, R, E: Send>(
    items: impl Iterator<Item = T> + Send,
    is_worth_it: bool,
    work: impl Fn(T) -> R + Sync,
    take: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    /// Ends every wait if its worker fails or panics.
    struct Exit<'a, F> {
        turn: &'a Mutex<(Option<usize>, F)>,
        passed: &'a Condvar,
        is_clean: bool,
    }

    impl<F> Drop for Exit<'_, F> {
        fn drop(&mut self) {
            lock(self.turn).0.take_if(|_| !self.is_clean);
            self.passed.notify_all();
        }
    }

    let (turn, passed) = (Mutex::new((Some(0), take)), Condvar::new());
    let ends = in_shares(items.enumerate(), is_worth_it, |share| {
        let mut exit = Exit { turn: &turn, passed: &passed, is_clean: false };
        for (number, item) in share {
            let result = work(item);
            let waited =
                passed.wait_while(lock(&turn), |(next, _)| next.is_some_and(|next| next != number));
            let (Some(next), take) = &mut *waited.unwrap_or_else(PoisonError::into_inner) else {
                break;
            };
            take(result)?;
            *next += 1;
            passed.notify_all();
        }
        exit.is_clean = true;
        Ok(())
    });
    ends.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_stop_at_an_error() {
        let mut taken = Vec::new();
        let ended = in_order(
            0..,
            true,
            |n: u32| n * 2,
            |n| {
                if n < 2000 {
                    taken.push(n);
                    Ok(())
                } else {
                    Err(n)
                }
            },
        );
        assert_eq!((ended, taken), (Err(2000), (0..2000).step_by(2).collect()));
    }
}
