// Saves a garden to a file, and opens one. The host checks the file; here only its owner is read.
import { saveFile } from "../../browser/download";
import {
  lastProfileId,
  profileOf,
  profiles,
  removeProfile,
  setLastProfileId,
  updateProfile,
  withProfileToken,
  type StoredProfile,
} from "../../device/profiles.svelte";
import { deleteProfile, exportProfile, importProfile } from "../../net/api";
import { isRefused, RequestError } from "../../net/errors";
import type { HeldProfile, ProfileInfo } from "../../net/types";
import { profileMaker } from "./newProfile";

export interface GardenFile extends ProfileInfo {
  content: Blob;
}

const MAX_BYTES = 20 * 1024 * 1024;

export async function saveGarden(profile: HeldProfile): Promise<void> {
  // With no indents, which would bring a file to the limit of an import years sooner.
  const text = JSON.stringify(await withProfileToken(profile, exportProfile));
  saveFile(`polyana-${profile.name}.json`, new Blob([text], { type: "application/json" }));
}

/** Reads whose garden a file is, or refuses it as the host would. */
export async function readGardenFile(content: Blob): Promise<GardenFile> {
  if (content.size > MAX_BYTES) throw new RequestError({ code: "export_too_large", message: "" });
  const data = await readText(content)
    .then(JSON.parse)
    .catch(() => null);
  const { id, name, avatar, moves, pupils } = data ?? {};
  if ([id, name, avatar].every((field) => typeof field === "string")) {
    return { id, name, avatar, content };
  }
  const kind = moves ? "game" : pupils ? "class" : "other";
  throw new RequestError({ code: "bad_export", message: "", kind });
}

/** Unlike `Blob.text`, a FileReader knows UTF-16 by its byte order mark. */
const readText = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(file);
  });

/** Whether the file was saved from this garden, or from one that has been opened into it. */
export const isFileOf = (profile: StoredProfile, file: GardenFile): boolean =>
  profile.id === file.id || !!profile.fileIds?.includes(file.id);

export const hasSameName = (profile: HeldProfile, file: GardenFile): boolean =>
  profile.name.localeCompare(file.name, undefined, { sensitivity: "accent" }) === 0;

/** Gives the family's own gardens, into which a file can be opened. */
export const heldGardens = (): StoredProfile[] =>
  profiles().filter(({ lost, pupil }) => !lost && !pupil);

function noteFile(profile: HeldProfile, file: GardenFile): void {
  const stored = profileOf(profile.id);
  if (!stored || isFileOf(stored, file)) return;
  updateProfile(profile, { fileIds: [...(stored.fileIds ?? []), file.id] });
}

/** Adds what the garden lacks, and gives the number of answers and games that were new. */
export async function addFromFile(profile: HeldProfile, file: GardenFile): Promise<number> {
  const { added } = await withProfileToken(profile, (token) => importProfile(token, file.content));
  noteFile(profile, file);
  return added;
}

/** Makes a garden from the file. If the file is refused, the garden is deleted again. */
export async function plantFromFile(file: GardenFile): Promise<HeldProfile> {
  const last = lastProfileId();
  const profile = await profileMaker()({ name: file.name, avatar: file.avatar });
  noteFile(profile, file); // so that a second try, after a lost reply, goes into the same garden
  try {
    await addFromFile(profile, file);
  } catch (error) {
    if (isRefused(error)) {
      await deleteProfile(profile.token).catch(() => {});
      removeProfile(profile);
      setLastProfileId(last);
    }
    throw error;
  }
  return profile;
}
