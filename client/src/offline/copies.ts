// Keeps a copy of each of this device's gardens, to go on with while their server is out of reach.
// What is done meanwhile is imported into the server, which takes each entry only once.
import { openDB, type IDBPDatabase } from "idb";
import { fromStore, writable } from "svelte/store";
import { profiles } from "../device/profiles.svelte";
import { isRefused, refusalOf, RequestError, unreachable } from "../net/errors";
import { hasServer } from "../net/host";
import { sendRequest } from "../net/http";
import type { ProfileCopies } from "../net/server";
import type { Call } from "../net/transport";
import type { HeldProfile, ProfileExport, Refusal } from "../net/types";
import { workerTransport } from "../net/worker";
import { addProfileCopy } from "../net/workerApi";
import { readRevision } from "../worker/storage";

/** A copy is renewed this long after the last answer, if no page has shown its progress by then. */
const RENEW_MS = 20_000;
const CHANGES: Call["name"][] = [
  "answerInWarmUp",
  "answerAtTable",
  "finishCheck",
  "importProfile",
  "placeThing",
  "getGameRewards",
];

// These name their host, which the generated calls leave to the transport.
const exportCall = (token: string): Call => ({
  name: "exportProfile",
  method: "GET",
  path: "api/profile/export",
  token,
  slow: true,
  file: true,
});
const importCall = (token: string, body: Blob): Call => ({
  name: "importProfile",
  method: "POST",
  path: "api/profile/import",
  token,
  body,
  slow: true,
});

/**
 * By a profile's id, `exports` has the server's last export, and `merged` the revision of the
 * worker's data that the server has had. A profile that has never been offline is not in `merged`.
 */
const open = (): Promise<IDBPDatabase> =>
  openDB("polyana-copies", 1, {
    terminated: () => (opened = undefined),
    upgrade(created) {
      created.createObjectStore("exports");
      created.createObjectStore("merged");
    },
  });

let opened: Promise<IDBPDatabase> | undefined;
const database = () => (opened ??= open());

/** Why the server refused what was done offline. That stays here, and is sent on the next visit. */
export const mergeRefusal = fromStore(writable<Refusal | null>(null));

const held = () => profiles().filter(({ lost }) => !lost);
const heldBy = (token: string) => held().find((profile) => profile.token === token);
const standIn = ({ id, name, avatar, token }: HeldProfile, preferences = {}) =>
  addProfileCopy({ id, name, avatar, token, ...preferences });

/** The ids of the copies that are up to date, and of those that the worker has been given. */
const [renewed, loaded] = [new Set<string>(), new Set<string>()];
const merging = new Map<string, Promise<void>>();
let renewal: ReturnType<typeof setTimeout> | undefined;

async function renew({ id, token }: HeldProfile): Promise<void> {
  if (renewed.has(id)) return;
  renewed.add(id);
  try {
    const text = await ((await sendRequest(exportCall(token))) as Blob).text();
    if (heldBy(token)) await (await database()).put("exports", text, id);
    loaded.delete(id);
  } catch {
    renewed.delete(id);
  }
}

async function load(token: string): Promise<void> {
  const profile = heldBy(token);
  if (profile && loaded.has(profile.id)) return;
  const copies = await database();
  const text = profile && (await copies.get("exports", profile.id));
  if (!profile || !text) throw new RequestError(unreachable("this garden has no copy here"));
  await copies.put("merged", "", profile.id);
  const { goal, settings }: ProfileExport = JSON.parse(text); // an import sets neither
  await standIn(profile, { goal, settings });
  await workerTransport.request(importCall(token, new Blob([text])));
  loaded.add(profile.id);
}

/** Whether the garden may have been played offline since the server last had its log. */
export async function hasUnmerged({ id }: HeldProfile): Promise<boolean> {
  const merged = await (await database()).get("merged", id);
  return merged !== undefined && merged !== (await readRevision());
}

async function mergeNow(profile: HeldProfile): Promise<void> {
  const { id, token } = profile;
  if (mergeRefusal.current || !(await hasUnmerged(profile))) return;
  await standIn(profile); // its token may be a new one
  const revision = await readRevision();
  const file = (await workerTransport.request(exportCall(token))) as Blob;
  try {
    await sendRequest(importCall(token, file));
  } catch (error) {
    if (isRefused(error) && refusalOf(error).code !== "no_profile")
      mergeRefusal.current = refusalOf(error);
    throw error;
  }
  await (await database()).put("merged", revision, id);
}

async function merge(token: string): Promise<void> {
  const profile = heldBy(token);
  if (profile && !merging.has(token)) {
    const running = mergeNow(profile).catch(console.warn);
    merging.set(
      token,
      running.finally(() => merging.delete(token)),
    );
  }
  await merging.get(token);
}

/** Merges each garden, and renews its copy if that is out of date. */
export async function syncCopies(): Promise<void> {
  for (const profile of hasServer() ? held() : []) {
    await merge(profile.token);
    await renew(profile);
  }
}

/** Deletes all that this browser has of a garden. */
export async function deleteCopy(profile: HeldProfile): Promise<void> {
  const { id, token } = profile;
  const copies = await database();
  renewed.delete(id);
  loaded.delete(id);
  await copies.delete("exports", id);
  if ((await copies.get("merged", id)) === undefined) return;
  await standIn(profile);
  await workerTransport.request({
    name: "deleteProfile",
    method: "DELETE",
    path: "api/profile",
    token,
  });
  await copies.delete("merged", id);
}

function afterCall({ name }: Call): void {
  if (name === "getProgress") void syncCopies();
  if (!CHANGES.includes(name)) return;
  renewed.clear();
  clearTimeout(renewal);
  renewal = setTimeout(syncCopies, RENEW_MS);
}

export const profileCopies: ProfileCopies = { load, merge, afterCall };
