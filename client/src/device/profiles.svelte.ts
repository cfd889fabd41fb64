// The profiles that this browser holds, with their tokens.
import { removeStored } from "../browser/storage";
import { StoredValue } from "../browser/storedValue.svelte";
import { getProfile, setGoal, setSettings } from "../net/api";
import { isRefused } from "../net/errors";
import { hasServer, isSite } from "../net/host";
import { onUnknownProfile } from "../net/transport";
import type { Goal, HeldProfile, HelpLevel, Settings } from "../net/types";
import { addProfileCopy } from "../net/workerApi";

/** What was chosen on this device, and has yet to reach the host. */
export interface Unsent {
  /** The profile itself. The site makes one without waiting for Python. */
  profile?: true;
  goal?: Goal;
  settings?: Partial<Settings>;
}

export interface StoredProfile extends HeldProfile {
  /** Whether it is a pupil's, whom a home card has signed in here. Only the teacher changes it. */
  pupil?: true;
  /** As the host last gave them. */
  settings?: Settings;
  unsent?: Unsent;
  /** The game that its Play leads to. */
  game?: string;
  /** Whether its recovery card has been printed, or a grown-up wants no reminder of it. */
  cardDone?: boolean;
  /** Whether the server refuses its token, because it has left this device or was deleted. */
  lost?: boolean;
  /** The ids that it has on other hosts, from the files that were opened into it. */
  fileIds?: string[];
}

const kept = new StoredValue<(StoredProfile & { help?: HelpLevel })[]>("profiles", []);
const lastId = new StoredValue<string | null>("last-profile", null);

// The first release kept a profile's help on the device alone.
if (kept.value.some(({ help }) => help)) {
  kept.value = kept.value.map(({ help, ...profile }) =>
    help ? { ...profile, unsent: { settings: { help } } } : profile,
  );
}

export const profiles = (): StoredProfile[] => kept.value;

export const profileOf = (id: string | null): StoredProfile | undefined =>
  kept.value.find((profile) => profile.id === id);

const profileWith = (token: string) => kept.value.find((profile) => profile.token === token);

export const lastProfileId = (): string | null => lastId.value;

/** Notes which profile played last, or null if a guest did. */
export function setLastProfileId(id: string | null): void {
  lastId.value = id;
}

/** Gives the profile that the first page belongs to. */
export const currentProfile = (): StoredProfile | undefined =>
  profileOf(lastId.value) ?? kept.value.find(({ lost }) => !lost) ?? kept.value[0];

/** The storage key of what the first page remembers of a profile's progress. */
export const progressKey = (id: string): string => `progress.${id}`;

/** The storage key of a pupil's homework. */
export const homeworkKey = (id: string): string => `homework.${id}`;

/** Adds a profile, or replaces one that has come back with a new token. */
export function storeProfile(profile: StoredProfile): void {
  const all = [...kept.stored()];
  const at = all.findIndex(({ id }) => id === profile.id);
  if (at < 0) all.push(profile);
  else all[at] = { ...all[at], lost: undefined, recovery: undefined, ...profile };
  kept.value = all;
  setLastProfileId(profile.id);
}

/** Changes a profile. It is found by its token, so a late answer about an old one does nothing. */
export function updateProfile({ token }: HeldProfile, changes: Partial<StoredProfile>): void {
  kept.value = kept.stored().map((one) => (one.token === token ? { ...one, ...changes } : one));
}

/** The key under which a check that is under way is stored. */
export const checkKey = (id: string): string => `check.${id}`;

/** The key of a profile's last choices at set-up, or a guest's. It holds the format's version. */
export const setupKey = (id = "guest"): string => `setup.v1.${id}`;

export function removeProfile({ id }: HeldProfile): void {
  removeStored(checkKey(id));
  removeStored(setupKey(id));
  kept.value = kept.stored().filter((one) => one.id !== id);
  removeStored(progressKey(id));
  removeStored(homeworkKey(id));
}

/** Notes that the server refuses a token. */
export function loseProfile(token: string): void {
  const profile = profileWith(token);
  if (!profile) return;
  // With the recovery code, whoever has this device next could take the garden back.
  updateProfile(profile, { lost: true, recovery: undefined });
  removeStored(progressKey(profile.id));
  removeStored(homeworkKey(profile.id));
}

// Whichever page made the request, it gives way to the one that offers to bring the garden back.
onUnknownProfile(loseProfile);

/** Sends one part of what is unsent. Each is safe to send twice, and a refused one is dropped. */
async function sendPart(profile: StoredProfile, part: keyof Unsent): Promise<void> {
  const { id, name, avatar, token, unsent = {} } = profile;
  const send = {
    profile: () => addProfileCopy({ id, name, avatar, token }),
    goal: () => setGoal(token, unsent.goal!),
    settings: async () => {
      updateProfile(profile, { settings: await setSettings(token, unsent.settings!) });
    },
  }[part];
  await send().catch((error) => {
    if (!isRefused(error)) throw error;
  });
  const { [part]: latest, ...rest } = profileWith(token)?.unsent ?? {};
  if (JSON.stringify(latest) !== JSON.stringify(unsent[part])) return; // it has changed again
  updateProfile(profile, { unsent: Object.keys(rest).length ? rest : undefined });
}

async function sendParts(token: string): Promise<void> {
  const profile = profileWith(token);
  const part = (["profile", "goal", "settings"] as const).find((part) => profile?.unsent?.[part]);
  if (!profile || profile.lost || !part || !(isSite || hasServer())) return;
  await sendPart(profile, part);
  await sendParts(token);
}

const sending: Record<string, Promise<void>> = {};

/**
 * Sends what the host has yet to hear of. It never fails: what is left goes with the next request.
 * It waits only for a new profile, whose first question depends on its goal and settings.
 */
export async function sendUnsent({ token }: HeldProfile): Promise<void> {
  const { profile, goal } = profileWith(token)?.unsent ?? {};
  sending[token] ??= sendParts(token)
    .catch(() => {})
    .finally(() => delete sending[token]);
  if (profile || goal) await sending[token];
}

/** Makes a request with a profile's token, after whatever should reach the host first. */
export async function withProfileToken<T>(
  profile: HeldProfile,
  request: (token: string) => Promise<T>,
): Promise<T> {
  if (profileWith(profile.token)?.unsent) await sendUnsent(profile);
  return request(profile.token);
}

/** Updates a profile's name, avatar and `lost` from the server, if that can be reached. */
export async function refreshProfile(profile: StoredProfile): Promise<void> {
  const found = await withProfileToken(profile, getProfile).catch(() => null);
  // A rename whose reply was lost shows now, but one made meanwhile is newer than this answer.
  const now = profileOf(profile.id);
  if (!found || now?.name !== profile.name || now.avatar !== profile.avatar) return;
  if (now.lost) updateProfile(profile, { lost: false });
  if (found.name !== now.name || found.avatar !== now.avatar) updateProfile(profile, found);
}
