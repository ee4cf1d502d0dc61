//! State that lasts as long as the page.
//!
//! Leptos's own `StoredValue` and `RwSignal` can be disposed of with their view, and pay for that with
//! over a kilobyte of download for each type that they hold. These never are, and cost next to nothing.

use std::cell::{Ref, RefCell, RefMut};

use leptos::prelude::*;
use send_wrapper::SendWrapper;

/// A handle to a value, cheap to copy into any closure.
pub struct Stored<T: 'static>(&'static SendWrapper<RefCell<T>>);

/// The same, for a value that views follow.
pub struct Watched<T: 'static>(Stored<T>, Changes);

/// Tells views of a change in something that is not itself [`Watched`].
#[derive(Clone, Copy)]
pub struct Changes(&'static ArcTrigger);

impl<T> Stored<T> {
    pub fn new(value: T) -> Self {
        Self(Box::leak(Box::new(SendWrapper::new(RefCell::new(value)))))
    }

    pub fn read(self) -> Ref<'static, T> {
        self.0.borrow()
    }

    pub fn write(self) -> RefMut<'static, T> {
        self.0.borrow_mut()
    }

    pub fn set(self, value: T) {
        self.0.replace(value);
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.read().clone()
    }
}

impl<T> Watched<T> {
    pub fn new(value: T) -> Self {
        Self(Stored::new(value), Changes::new())
    }

    /// Reactive.
    pub fn read(self) -> Ref<'static, T> {
        self.track();
        self.0.read()
    }

    /// Reactive.
    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.read().clone()
    }

    pub fn read_untracked(self) -> Ref<'static, T> {
        self.0.read()
    }

    pub fn get_untracked(self) -> T
    where
        T: Clone,
    {
        self.0.get()
    }

    /// Views catch up in a later task, and so see the change.
    pub fn write(self) -> RefMut<'static, T> {
        self.notify();
        self.0.write()
    }

    pub fn set(self, value: T) {
        self.0.set(value);
        self.notify();
    }

    pub fn set_if_new(self, value: T)
    where
        T: PartialEq,
    {
        if *self.0.read() != value {
            self.set(value);
        }
    }

    pub fn track(self) {
        self.1.track();
    }

    pub fn notify(self) {
        self.1.notify();
    }
}

impl Changes {
    pub fn new() -> Self {
        Self(Box::leak(Box::default()))
    }

    pub fn track(self) {
        self.0.track();
    }

    pub fn notify(self) {
        self.0.notify();
    }
}

impl<T: Default> Default for Stored<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Default> Default for Watched<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Stored<T> {}
impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Watched<T> {}
impl<T> Clone for Watched<T> {
    fn clone(&self) -> Self {
        *self
    }
}
