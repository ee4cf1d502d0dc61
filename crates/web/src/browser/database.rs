//! IndexedDB, as one table of keys and values, for what is too large for `localStorage` or needs a transaction.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{
    IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
};

use super::page::outcome;

const NAME: &str = "melonforge";
const TABLE: &str = "records";

/// An error means that the database is blocked or full.
type Outcome<T> = Result<T, JsValue>;

/// `undefined` if there is none.
pub async fn get(key: &str) -> Outcome<JsValue> {
    result(&table(IdbTransactionMode::Readonly).await?.get(&key.into())?).await
}

/// The value of each key that starts with `prefix`, in the order of the keys.
pub async fn get_all(prefix: &str) -> Outcome<Array> {
    let range = IdbKeyRange::bound(&prefix.into(), &[prefix, "\u{ffff}"].concat().into())?;
    let request = table(IdbTransactionMode::Readonly).await?.get_all_with_key(&range)?;
    result(&request).await.map(JsCast::unchecked_into)
}

/// Stores each value, or removes its key if it is `None`: all of them or none.
pub async fn write(changes: &[(String, Option<JsValue>)]) -> Outcome<()> {
    let table = table(IdbTransactionMode::Readwrite).await?;
    let transaction = table.transaction();
    for (key, value) in changes {
        let request = match value {
            Some(value) => table.put_with_key(value, &key.into()),
            None => table.delete(&key.into()),
        };
        request.inspect_err(|_| _ = transaction.abort())?;
    }
    completion(&transaction).await
}

/// Reads the text at `key` and stores the texts that `change` makes of it, with no other tab's write
/// in between. An error after `change` has run means that none was stored.
pub async fn update(
    key: &str,
    change: impl FnOnce(Option<String>) -> Vec<(String, String)> + 'static,
) -> Outcome<()> {
    let table = table(IdbTransactionMode::Readwrite).await?;
    let (transaction, request) = (table.transaction(), table.get(&key.into())?);
    let reading = request.clone();
    // A transaction ends as soon as it is idle, so the writes are made in the read's own callback.
    let write = Closure::once_into_js(move || {
        for (key, text) in change(reading.result().ok().and_then(|value| value.as_string())) {
            if table.put_with_key(&text.into(), &key.into()).is_err() {
                _ = table.transaction().abort();
            }
        }
    });
    request.set_onsuccess(Some(write.unchecked_ref()));
    completion(&transaction).await
}

async fn completion(transaction: &IdbTransaction) -> Outcome<()> {
    let finished = outcome(|done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    });
    finished.await.map(|_| ())
}

async fn table(mode: IdbTransactionMode) -> Outcome<IdbObjectStore> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        _ = opening.result().map(|new| IdbDatabase::from(new).create_object_store(TABLE));
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database = IdbDatabase::from(result(&request).await?);
    let table = database.transaction_with_str_and_mode(TABLE, mode)?.object_store(TABLE);
    // It waits for the transaction. An open connection would block a later release's upgrade.
    database.close();
    table
}

async fn result(request: &IdbRequest) -> Outcome<JsValue> {
    let finished = outcome(|done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    });
    finished.await.and_then(|_| request.result())
}
