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

/// A key with its new value, or with `None` to remove it.
pub type Change = (String, Option<JsValue>);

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

pub async fn keys() -> Outcome<Vec<String>> {
    let keys = result(&table(IdbTransactionMode::Readonly).await?.get_all_keys()?).await?;
    Ok(keys.unchecked_into::<Array>().iter().filter_map(|key| key.as_string()).collect())
}

/// Makes all of the changes or none.
pub async fn write(changes: &[Change]) -> Outcome<()> {
    let table = table(IdbTransactionMode::Readwrite).await?;
    apply(&table, changes);
    completion(&table.transaction()).await
}

/// Reads the text at `key` and makes the changes that `change` derives from it, with no other tab's
/// write in between. An error after `change` has run means that none was made.
pub async fn update(
    key: &str,
    change: impl FnOnce(Option<String>) -> Vec<Change> + 'static,
) -> Outcome<()> {
    let table = table(IdbTransactionMode::Readwrite).await?;
    let (transaction, request) = (table.transaction(), table.get(&key.into())?);
    let reading = request.clone();
    // A transaction ends as soon as it is idle, so the writes are made in the read's own callback.
    let write = Closure::once_into_js(move || {
        apply(&table, &change(reading.result().ok().and_then(|value| value.as_string())));
    });
    request.set_onsuccess(Some(write.unchecked_ref()));
    completion(&transaction).await
}

fn apply(table: &IdbObjectStore, changes: &[Change]) {
    let request = |(key, value): &Change| match value {
        Some(value) => table.put_with_key(value, &key.into()),
        None => table.delete(&key.into()),
    };
    if changes.iter().any(|change| request(change).is_err()) {
        _ = table.transaction().abort();
    }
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
