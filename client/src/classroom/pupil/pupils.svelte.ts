// Stores the pupils who are signed in on this device, and erases a pupil's data at sign-out.
import { links, route } from "../../browser/route.svelte";
import { readStored, removeStored, storedKeys, writeStored } from "../../browser/storage";
import { StoredValue } from "../../browser/storedValue.svelte";
import { profileOf } from "../../device/profiles.svelte";
import { dropLostSeats, removeRecentTable } from "../../device/recentTables";
import { dropSeat, heldSeats } from "../../device/seats";
import { standingChoicesKey } from "../../device/standingChoices.svelte";
import { SHOWN_KEY } from "../../learning/tutor/answerTimer";
import { questionSettingKeys } from "../../learning/tutor/questionSettings.svelte";
import { signOutPupil } from "../../net/classroomApi";
import type { HeldProfile, PupilStatus } from "../../net/types";

export const MAX_PUPILS_PER_DEVICE = 3;

export type Pupil = HeldProfile & Pick<PupilStatus, "table">;

interface KnownClass {
  code: string;
  /** The server gives the name only while sign-in is open. */
  name?: string;
}

const signedIn = new StoredValue<Pupil[]>("pupils", []);
let known = $state.raw(readStored<KnownClass | null>("class", null));

/** The names of those who have just been signed out, while the goodbye is shown. */
export const farewell = $state({ names: [] as string[] });

export const pupils = (): Pupil[] => signedIn.value;

export const pupilOf = (id: string | null): Pupil | undefined =>
  signedIn.value.find((pupil) => pupil.id === id);

export const knownClass = (): KnownClass | null => known;

export function rememberClass(found: KnownClass | null): void {
  known = found;
  writeStored("class", found);
}

export function addPupil(profile: HeldProfile): void {
  signedIn.value = [
    ...signedIn.stored().filter(({ id }) => id !== profile.id),
    { ...profile, table: null },
  ];
}

/** Updates a pupil, who is found by token, so that a late reply after sign-out changes nothing. */
export function updatePupil({ token }: Pupil, { name, avatar, table }: PupilStatus): void {
  const before = signedIn.stored().find((pupil) => pupil.token === token);
  if (before && before.name !== name) eraseSettings(before.name);
  signedIn.value = signedIn
    .stored()
    .map((one) => (one.token === token ? { ...one, name, avatar, table } : one));
}

/** Removes a pupil's data from the device, and leaves any page of theirs. */
export function removePupil(pupil: Pupil): void {
  if (!signedIn.value.some(({ token }) => token === pupil.token)) return;
  const leftTables = tablesHeldBy(pupil).filter((id) => releaseSeat(id, pupil.token));
  const staysAtHome = profileOf(pupil.id) && !profileOf(pupil.id)?.lost;
  if (!staysAtHome) eraseSettings(pupil.name);
  signedIn.value = signedIn.stored().filter(({ token }) => token !== pupil.token);
  farewell.names = [...farewell.names, pupil.name];

  const { page, profile, name } = route();
  // The socket may have given the seat up first, when the teacher signed everyone out.
  const seatless = page === "table" && !signedIn.value.length && !heldSeats(name).length;
  if ((profile === pupil.id && !staysAtHome) || leftTables.includes(name) || seatless)
    location.replace(links.school());
  void leaveOtherTables();
}

/** Drops a pupil's seats outside the lesson, whose own tokens end with the pupil's. */
async function leaveOtherTables(): Promise<void> {
  const { page, name } = route();
  await dropLostSeats();
  const stillThere = page === "table" && route().name === name;
  if (stillThere && !heldSeats(name).length) location.replace(links.school());
}

/** Signs out at once. The server is told as soon as it can be reached. */
export function signOut(pupil: Pupil): void {
  signOutPupil(pupil.token).then(leaveOtherTables, () => {});
  removePupil(pupil);
}

const eraseSettings = (name: string): void =>
  [...questionSettingKeys(name), standingChoicesKey(name), SHOWN_KEY].forEach(removeStored);

function tablesHeldBy({ token, table }: Pupil): string[] {
  const held = storedKeys("seats.").filter((id) =>
    heldSeats(id).some((seat) => seat.token === token),
  );
  return [...new Set(table ? [...held, table.id] : held)];
}

/** Gives up a seat. If it was the device's last there, forgets the table and returns true. */
export function releaseSeat(tableId: string, token: string): boolean {
  if (dropSeat(tableId, token).length) return false;
  for (const topic of ["seats", "seated-at", "seen", "open-hands"])
    removeStored(`${topic}.${tableId}`);
  removeRecentTable(tableId);
  return true;
}
