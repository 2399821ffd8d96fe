// Texts too long for an address. They stay in this browser, and the address holds their key.

const STORE = "texts";
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;
const RECENT_TEXTS = 20;

/**
 * The latest texts by key, so that one is not saved again with every change beside it.
 * @type {Map<string, string>}
 */
const recent = new Map();

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

async function openStore() {
  if (!database) {
    const opening = indexedDB.open("chess-arbiter");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = resultOf(opening);
  }
  return (await database).transaction(STORE, "readwrite").objectStore(STORE);
}

/**
 * @param {string} key
 * @param {string} text
 */
function remember(key, text) {
  recent.set(key, text);
  if (recent.size > RECENT_TEXTS) recent.delete([...recent.keys()][0]);
}

/**
 * @param {string} key
 * @param {string} text
 */
async function save(key, text) {
  const store = await openStore();
  // A key starts with the time at which it was made.
  store.delete(IDBKeyRange.upperBound(String(Date.now() - KEPT_FOR_MS)));
  await resultOf(store.put(text, key));
}

/**
 * @param {string} text
 * @param {() => void} onFailure Called if the browser will not store it.
 * @returns {string} Its key.
 */
export function keepText(text, onFailure) {
  for (const [key, kept] of recent) {
    if (kept === text) return key;
  }
  const key = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
  remember(key, text);
  save(key, text).catch(onFailure);
  return key;
}

/**
 * @param {string} key
 * @returns {Promise<string | undefined>} Nothing if this browser does not have it.
 */
export async function keptText(key) {
  try {
    const text = recent.get(key) ?? (await resultOf((await openStore()).get(key)));
    if (text !== undefined) remember(key, text);
    return text;
  } catch {
    return undefined;
  }
}
