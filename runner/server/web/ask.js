// Asks the server, as the person whom this page shows.

const { stamp = "", offline = "" } = document.body.dataset;
const NOT_SIGNED_IN = 401;
const TOO_LARGE = 413;

/** Why a request came to nothing, in the page's language. */
export class Refusal extends Error {
  /** @param {{message: string, hint?: string}} explanation */
  constructor({ message, hint = "" }) {
    super(message);
    this.hint = hint;
  }
}

/**
 * It fails only with a `Refusal`.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function ask(path, options = {}) {
  const address = new URL(path, location.href);
  new URLSearchParams(stamp).forEach((value, name) => address.searchParams.set(name, value));
  const response = await fetch(address, { ...options, headers: { Accept: "application/json" } }).catch(() => null);
  if (response?.ok) return response;
  const explanation = await response?.json().catch(() => null);
  // A proxy has a limit of its own, and a page of its own for it.
  if (!explanation && response?.status === TOO_LARGE && options.body) return refuseAsTooLarge();
  if (response?.status === NOT_SIGNED_IN || response?.headers.has("Sweepbox-Page-Of-Another")) {
    document.getElementById("left-behind")?.removeAttribute("hidden");
  }
  throw new Refusal(explanation?.message ? explanation : { message: offline });
}

/** In the server's own words. */
export const refuseAsTooLarge = () => ask("/too-large");

/**
 * @param {string} path
 * @param {object} [fields] With these, it is a POST.
 * @param {RequestInit} [options]
 */
export async function askForJson(path, fields, options = {}) {
  const response = await ask(path, fields ? { ...options, method: "POST", body: JSON.stringify(fields) } : options);
  return response.json().catch(() => Promise.reject(new Refusal({ message: offline })));
}
