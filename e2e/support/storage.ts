// What a page keeps in the browser.

import type { Page } from "@playwright/test";

export interface Storage {
  local: Record<string, string>;
  /** A list of numbers is an `ArrayBuffer`. */
  database: Record<string, string | number[]>;
}

/** Everything that the page has stored, after storing `additions`. */
export function storage(page: Page, additions: Storage = { local: {}, database: {} }): Promise<Storage> {
  return page.evaluate(async ({ local, database }) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const opening = indexedDB.open("melonforge");
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    const connection = await result(opening);
    const table = connection.transaction("records", "readwrite").objectStore("records");
    for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
    for (const [key, value] of Object.entries(database))
      table.put(typeof value === "string" ? value : new Uint8Array(value).buffer, key);
    connection.close();
    const [keys, values] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    const plain = values.map((value) => (typeof value === "string" ? value : [...new Uint8Array(value)]));
    return { local: { ...localStorage }, database: Object.fromEntries(keys.map((key, at) => [key, plain[at]])) };
  }, additions);
}
