// The calls about profiles and their progress. docs/http-api.md describes them.
import { call } from "./api";
import type { Code } from "./lobby";
import type { HelpLevel } from "./protocol";
import { unansweredBody } from "./unanswered";

export interface Profile {
  id: string;
  name: string;
  /** A picture's name, in lower-case letters and hyphens. */
  avatar: string;
}

/** A profile that this browser holds. */
export interface HeldProfile extends Profile {
  token: string;
  /** Twenty digits. The server keeps only their hash, and so tells them once. */
  recovery?: string;
}

/** With its latest seats, newest first, which its token now holds. Some games may be over. */
interface ClaimedProfile extends HeldProfile {
  seats: { id: string; seat: number; help: HelpLevel }[];
}

/** Never met; missed, or right on one day; right on two days; right on three or more. */
export type Stage = "new" | "learning" | "familiar" | "remembered";

export interface FactProgress {
  /** The smaller factor first. */
  fact: [number, number];
  stage: Stage;
  /** Whether it is time to meet it again. */
  due: boolean;
  /** Whether the last answer that counted was wrong. */
  missed: boolean;
  /** The answers that counted. */
  asked: number;
  right: number;
}

export interface Progress {
  /** All 36. */
  facts: FactProgress[];
  /** Each day with answers, oldest first, and how many facts had reached each stage by its end. */
  days: { date: string; asked: number; right: number; familiar: number; remembered: number }[];
  /** What to practise next: up to six facts, and up to two times tables. */
  next: { facts: [number, number][]; tables: number[] };
}

/** A recovery code is longer, and the codes of tables and seats are shorter. */
export const MOVING_DIGITS = 12;

/** An earlier try that had no answer goes in its place, so the profile may have that one's name. */
export const createProfile = (name: string, avatar: string): Promise<HeldProfile> =>
  call("api/profiles", unansweredBody("api/profiles") ?? { name, avatar }, { keep: "device" });

/**
 * By a recovery code or a moving code. Whichever device held the profile loses it. A moving code
 * works once, and so is kept until it is answered; a recovery code can be entered again.
 */
export const claimProfile = (code: string): Promise<ClaimedProfile> =>
  call(
    "api/profiles/claim",
    { code },
    { keep: code.length === MOVING_DIGITS ? "device" : undefined },
  );

/** A moving code that was entered here, and has had no answer. */
export const unansweredMovingCode = (): string | undefined =>
  unansweredBody<{ code: string }>("api/profiles/claim")?.code;

export const findProfile = (token: string): Promise<Profile> =>
  call("api/profile", undefined, { token });

export const changeProfile = (token: string, name: string, avatar: string): Promise<Profile> =>
  call("api/profile", { name, avatar }, { method: "PUT", token });

/** Twelve digits that work once. The code before it stops working. */
export const movingCode = (token: string): Promise<Code> =>
  call("api/profile/code", undefined, { method: "POST", token });

/** The old recovery code stops working. */
export const newRecoveryCode = (token: string): Promise<{ recovery: string }> =>
  call("api/profile/recovery", undefined, { method: "POST", token });

export const progressOf = (token: string): Promise<Progress> =>
  call(`api/profile/progress?utc_offset=${-new Date().getTimezoneOffset()}`, undefined, { token });

export const exportProfile = (token: string): Promise<object> =>
  call("api/profile/export", undefined, { token, slow: true });

export const deleteProfile = (token: string): Promise<void> =>
  call("api/profile", undefined, { method: "DELETE", token, keep: "page" });
