// One request to a server: its address, its patience, its retries, and the reading of its reply.

import { Unreachable, WastelandError, rejection } from "./errors.js";
import { fetchTransport } from "./transport.js";

/** @import { ClientOptions, HttpReply, HttpRequest } from "./types.js" */

const BUSY = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 250;

export class Connection {
  #url;
  #headers;
  #timeoutMs;
  #retries;
  #transport;

  /** @param {ClientOptions} options */
  constructor({ url, apiKey, language, timeoutMs = 10_000, retries = 2, transport = fetchTransport }) {
    this.#url = baseUrl(url);
    const key = apiKey?.trim();
    this.#headers = { ...(key && { "X-API-Key": key }), ...(language && { "Accept-Language": language }) };
    this.#timeoutMs = timeoutMs;
    this.#retries = retries;
    this.#transport = transport;
  }

  /**
   * GETs a path, or POSTs JSON or a file to it.
   * @param {string} path @param {object | undefined} input @param {AbortSignal} [signal] @returns {Promise<any>}
   */
  async request(path, input, signal) {
    const url = `${this.#url}/v1/${path}`;
    /** @type {Omit<HttpRequest, "signal">} */
    const request = { method: input ? "POST" : "GET", url, headers: { ...this.#headers } };
    if (input instanceof Blob) request.file = input;
    else if (input) {
      request.headers["Content-Type"] = "application/json";
      request.body = JSON.stringify(input);
    }
    for (let tried = 0; ; tried++) {
      const outcome = await this.#try(request, signal);
      const pause = tried < this.#retries ? pauseAfter(outcome, tried) : Infinity;
      // Nobody at a table waits out a long Retry-After: they are told instead.
      if (pause > Math.max(this.#timeoutMs, backoff(tried)))
        return this.#read(outcome, request.file ? "hash" : "rulesVersion");
      await sleep(pause, signal);
    }
  }

  /** @param {Omit<HttpRequest, "signal">} request @param {AbortSignal} [signal] */
  async #try(request, signal) {
    signal?.throwIfAborted();
    const attempt = new AbortController();
    const late = async () => {
      await sleep(this.#timeoutMs, signal, attempt.signal);
      return new Unreachable("TIMEOUT", `The rules server at ${this.#url} did not answer in time.`);
    };
    try {
      return await Promise.race([this.#transport({ ...request, signal: attempt.signal }), late()]);
    } catch (cause) {
      signal?.throwIfAborted();
      return new Unreachable("NETWORK", `Cannot reach the rules server at ${this.#url}.`, { cause });
    } finally {
      attempt.abort();
    }
  }

  /** @param {HttpReply | Unreachable} outcome @param {string} mark A field that every true answer has. */
  #read(outcome, mark) {
    if (outcome instanceof Unreachable) throw outcome;
    const json = parseObject(outcome.body);
    if (outcome.status === 200 && mark in json) return json;
    if (json.status >= 400 && "code" in json && "detail" in json) throw rejection(json);
    const message = `${this.#url} did not answer as a rules server does (HTTP ${outcome.status}).`;
    throw new Unreachable("UNEXPECTED_REPLY", message);
  }
}

/** The service's root, from an address as people type or paste it. @param {string} typed */
function baseUrl(typed) {
  const text = typed.trim();
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : `http://${text}`);
    if (/^https?:$/.test(protocol)) return origin + pathname.replace(/(\/(v1|graphql|docs))?\/*$/, "");
  } catch {
    // Told below, in the same words as any other bad address.
  }
  throw new WastelandError(`"${text}" is not a server's address, such as http://127.0.0.1:8000.`);
}

/** @param {string} text */
function parseObject(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** @param {number} tried */
const backoff = (tried) => FIRST_PAUSE_MS * 2 ** tried;

/**
 * How long to wait before another try: for ever, if another would end the same way.
 * @param {HttpReply | Unreachable} outcome @param {number} tried
 */
function pauseAfter(outcome, tried) {
  if (outcome instanceof Unreachable) return backoff(tried);
  if (!BUSY.includes(outcome.status)) return Infinity;
  return Number(outcome.retryAfter) * 1000 || backoff(tried);
}

/**
 * Waits, unless one of the signals is aborted first.
 * @param {number} ms @param {(AbortSignal | undefined)[]} signals @returns {Promise<void>}
 */
function sleep(ms, ...signals) {
  return new Promise((resolve, reject) => {
    const finish = () => {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener("abort", finish);
      const aborted = signals.find((signal) => signal?.aborted);
      if (aborted) reject(aborted.reason);
      else resolve();
    };
    const timer = setTimeout(finish, ms);
    for (const signal of signals) signal?.addEventListener("abort", finish);
  });
}
