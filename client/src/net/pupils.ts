// A pupil's calls. docs/classroom-api.md describes them.
import { call } from "./api";
import { deviceId } from "./device";
import type { HeldProfile, Profile } from "./profiles";

export interface Lesson {
  id: string;
  game: string;
  status: "playing" | "paused" | "finishing" | "over";
  /** Until the bell. */
  seconds_left: number;
}

export interface Whereabouts extends Profile {
  /** The one going on. */
  lesson: Lesson | null;
  /** The pupil's token is also this seat's. */
  table: { id: string; seat: number } | null;
}

export const CLASS_DIGITS = 8;

/** The class with this code, while its sign-in is open. */
export const knock = (code: string) =>
  call<{ name: string; pupils: Profile[] }>("api/door", { code }, { readOnly: true });

/** Three different pictures, each 0 to 8. `beside` has the tokens of the others on this device. */
export const signIn = (code: string, pupil: string, pictures: number[], beside: string[]) =>
  call<HeldProfile>("api/door/sign-in", { code, pupil, pictures, beside, device: deviceId() });

/** A pupil whose device has not asked for 90 seconds no longer counts as present. */
export const whereabouts = (token: string) => call<Whereabouts>("api/pupil", undefined, { token });

export const signOut = (token: string) =>
  call<void>("api/pupil/session", undefined, { method: "DELETE", token, keep: "background" });
