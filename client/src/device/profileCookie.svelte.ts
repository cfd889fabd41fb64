// Has the server keep this browser's profiles in a cookie, and takes back from it those that
// localStorage has lost. Safari erases that after a week without a visit, but not such a cookie.
import { untrack } from "svelte";
import { deviceLabel } from "../browser/deviceLabel";
import { noteVisit } from "../net/api";
import { getOwnHomework } from "../net/classroomApi";
import { hasServer } from "../net/host";
import type { HeldProfile } from "../net/types";
import { loseProfile, profileOf, profiles, storeProfile, updateProfile } from "./profiles.svelte";

/** The most that the cookie holds. */
const MAX_PROFILES = 100;

async function restore(held: HeldProfile): Promise<void> {
  const { pupil } = await getOwnHomework(held.token, {});
  storeProfile({ ...held, pupil: pupil || undefined });
}

async function visit(): Promise<void> {
  const sent = profiles().slice(-MAX_PROFILES);
  const tokens = sent.map(({ token }) => token);
  const working = await noteVisit({ tokens, label: deviceLabel() });
  // A home card that was ended takes its offline copy along, whoever's page is open.
  for (const { id, token, pupil, lost } of sent)
    if (pupil && !lost && working.every((held) => held.id !== id)) loseProfile(token);
  for (const held of working) {
    const [before, now] = [sent.find(({ id }) => id === held.id), profileOf(held.id)];
    // What was done here meanwhile is newer than this answer.
    if (JSON.stringify(now) !== JSON.stringify(before)) continue;
    if (now?.token !== held.token) await restore(held);
    else if (now.name !== held.name || now.avatar !== held.avatar) updateProfile(now, held);
  }
}

/** Calls the server now, when a profile comes or goes, and when the page is shown again. */
export function keepProfilesInCookie(): void {
  const tryVisit = () => hasServer() && untrack(visit).catch(() => {});
  $effect.root(() => {
    const tokens = $derived(String(profiles().map(({ token }) => token)));
    $effect(() => {
      void tokens;
      void tryVisit();
    });
  });
  document.addEventListener("visibilitychange", () => document.hidden || tryVisit());
}
