// Where a video's bytes come from. A host that serves no byte ranges makes seeking fail, differently
// in each browser, so from such a host the whole file is fetched first.

/**
 * @typedef {{url: string} | {fault: "missing" | "unanswered" | "stopped"}} Found
 * @typedef {{stopper: AbortController, onProgress: (share: string) => void}} Search
 * @type {Map<string, Search & {found: Promise<Found>}>}
 */
const searches = new Map();
/** @type {Set<Search>} */
const unfinished = new Set();

/** @param {Response} response @param {Search} search */
function wholeFile(response, search) {
  const size = Number(response.headers.get("Content-Length"));
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      loaded += chunk.length;
      const percent = 5 * Math.floor((20 * loaded) / size);
      search.onProgress(size ? `${percent}%` : `${Math.floor(loaded / 1e6)} MB`);
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "video/mp4" };
  return new Response(response.body?.pipeThrough(counter), { headers }).blob();
}

/** @param {string} file @param {Search} search @returns {Promise<Found>} */
async function locate(file, search) {
  if (!location.protocol.startsWith("http")) return { url: file };
  const { signal } = search.stopper;
  try {
    const response = await fetch(file, {
      headers: { Range: "bytes=0-1" },
      cache: "no-store",
      signal,
    });
    if (response.status === 206) return { url: file };
    if ([404, 410].includes(response.status)) return { fault: "missing" };
    const isLoginPage = response.headers.get("Content-Type")?.startsWith("text/html");
    if (!response.ok || isLoginPage) return { fault: "unanswered" };
    return { url: URL.createObjectURL(await wholeFile(response, search)) };
  } catch {
    // The connection is down, or this is a sandboxed frame, which may play what it may not fetch.
    return { fault: signal.aborted ? "stopped" : "unanswered" };
  }
}

/** Only a success is remembered. @param {string} file */
function searchFor(file) {
  const known = searches.get(file);
  if (known && !known.stopper.signal.aborted) return known;
  /** @type {Search} */
  const begun = { stopper: new AbortController(), onProgress() {} };
  const search = Object.assign(begun, { found: locate(file, begun) });
  searches.set(file, search);
  unfinished.add(search);
  search.found.then((found) => {
    unfinished.delete(search);
    if ("fault" in found) search.stopper.abort();
  });
  return search;
}

/** Stops any other download. @param {string} file @param {Search["onProgress"]} onProgress */
export function findSource(file, onProgress) {
  const search = searchFor(file);
  search.onProgress = onProgress;
  if (unfinished.has(search)) {
    for (const other of unfinished) if (other !== search) other.stopper.abort();
  }
  return search.found;
}

/** @param {string} file */
export function fetchAhead(file) {
  searchFor(file);
}

/** The host is asked again the next time. @param {string} file */
export function forgetSource(file) {
  searches.delete(file);
}
