//! Waits for a server's verdict on an action, however long that takes. Until then the page
//! claims neither that it was done nor that it was not.

use std::rc::Rc;

use futures_channel::oneshot;
use leptos::prelude::*;
use melonforge_forge::Outcome;
use melonforge_play::online::{Failure, Order, Verdict};
use wasm_bindgen_futures::spawn_local;

use super::Forge;
use crate::browser::http::Fetch;
use crate::browser::page;
use crate::forge::backend::Trouble;
use crate::forge::text;

/// The player is told once there has been no verdict for this many ms.
const DOUBT_MS: i32 = 1500;
const FIRST_RETRY_MS: i32 = 500;

pub(super) struct Pending {
    order: Rc<Order>,
    verdict: oneshot::Sender<Verdict>,
    /// Why the latest try settled nothing.
    cause: Option<Failure>,
}

/// What is shown of an action that has no verdict yet.
#[derive(Clone, Copy)]
pub struct Doubt {
    pub cause: Option<Failure>,
    pub is_cancelled: bool,
}

impl Forge {
    /// `None` if it was cancelled, or if another player has taken over.
    pub(super) async fn settle(self, order: Order) -> Option<Result<Outcome, Trouble>> {
        let (order, (verdict, heard)) = (Rc::new(order), oneshot::channel());
        self.pending.set(Some(Pending { order: order.clone(), verdict, cause: None }));
        self.try_to_settle();
        page::after(DOUBT_MS, move || self.show_doubt(&order));
        let verdict = heard.await;
        self.retry.clear();
        let was_in_doubt = self.doubt.write().take().is_some();
        match verdict.ok()? {
            Verdict::Done(outcome) => {
                if was_in_doubt {
                    self.tell(Trouble::WentThrough(outcome.spent), text::FORGE_WENT_THROUGH);
                }
                Some(Ok(*outcome))
            }
            Verdict::Refused(failure) => Some(Err(Trouble::Failed(failure))),
            Verdict::Cancelled => {
                self.tell(Trouble::Cancelled, text::FORGE_NOT_DONE);
                None
            }
        }
    }

    /// Asks now, even while an earlier request still hangs.
    pub fn try_to_settle(self) {
        let Some(order) = self.pending.read().as_ref().map(|it| it.order.clone()) else { return };
        spawn_local(async move {
            let attempt = order.try_to_settle(&Fetch).await;
            let Some(pending) = self.pending.write().take_if(|it| Rc::ptr_eq(&it.order, &order))
            else {
                return;
            };
            match attempt {
                Ok(verdict) => _ = pending.verdict.send(verdict),
                Err(cause) => {
                    self.pending.set(Some(Pending { cause: Some(cause), ..pending }));
                    self.doubt.write().iter_mut().for_each(|doubt| doubt.cause = Some(cause));
                    self.retry.set(FIRST_RETRY_MS, Box::new(move || self.try_to_settle()));
                }
            }
        });
    }

    /// Closes the dialog, and stops the action under way unless it has been carried out already.
    pub fn cancel(self) {
        self.dialog.set(None);
        if let Some(Pending { order, cause, .. }) = &*self.pending.read() {
            order.cancel();
            self.doubt.set(Some(Doubt { cause: *cause, is_cancelled: true }));
        }
        self.try_to_settle();
    }

    fn show_doubt(self, order: &Rc<Order>) {
        if let Some(pending) =
            self.pending.read().as_ref().filter(|it| Rc::ptr_eq(&it.order, order))
        {
            self.doubt.write().get_or_insert(Doubt { cause: pending.cause, is_cancelled: false });
        }
    }
}
