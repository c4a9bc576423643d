// Talking to `staffwork serve`. A refusal is thrown, with the server's reply in it.

import { mistake } from "./words.js";

const GONE = "Staffwork does not answer. Start `staffwork serve` again, and copy the new address that it prints into this tab.";
export const SECRET = new URLSearchParams(location.search).get("token");

export class Refused extends Error {
  constructor(reply) {
    super(reply.errors.map(mistake).join("\n"));
    this.reply = reply;
  }
}

async function call(path, query, options = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  let response;
  try {
    response = await fetch(`api/${path}?${new URLSearchParams(given)}`, { ...options, headers: { ...options.headers, authorization: `Bearer ${SECRET}` } });
  } catch {
    throw new Refused({ errors: [{ message: GONE }], gone: true });
  }
  if (response.ok) return response;
  const reply = await response.json();
  if (response.status === 403) throw new Refused({ ...reply, gone: true });
  throw new Refused(reply.errors ? reply : { errors: [{ message: response.statusText }] });
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export const get = async (path, query = {}) => (await call(path, query)).json();

export const file = async (path, query) => (await call(path, query)).blob();

export async function post(path, body, query = {}) {
  const response = await call(path, query, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  return response.json();
}

/** Start a slow question, unless it is `running` already, and tell `watch` how it stands until it is done. */
export async function run(question, watch = () => {}, running = null) {
  let job = running ?? (await post("jobs", question));
  do {
    watch(job);
    job = await get(`jobs/${job.id}`);
  } while (!job.done);
  return job;
}

export const cancel = (job) => post(`jobs/${job.id}/cancel`, {});
