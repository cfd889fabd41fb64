// Stores the teacher who is signed in on this browser.
import { StoredValue } from "../../browser/storedValue.svelte";
import { refusalOf } from "../../net/errors";
import type { Refusal, TeacherSession } from "../../net/types";

const current = new StoredValue<TeacherSession | null>("teacher", null);
let expired = $state(false);

export const teacher = (): TeacherSession | null => current.value;

/** Whether it was the server that ended the last session. */
export const hasSessionExpired = (): boolean => expired;

export function setTeacher(signedIn: TeacherSession | null): void {
  [current.value, expired] = [signedIn, false];
}

/** If it is the teacher's token that was refused, the page returns to sign-in. */
export function noteRefusal({ code }: Refusal, token: string): void {
  if (code !== "no_teacher" || token !== current.value?.token) return;
  setTeacher(null);
  expired = true;
}

/** Makes a call with the teacher's token. */
export async function asTeacher<Rest extends unknown[], Answer>(
  call: (token: string, ...rest: Rest) => Promise<Answer>,
  ...rest: Rest
): Promise<Answer> {
  const token = current.value?.token ?? "";
  try {
    return await call(token, ...rest);
  } catch (error) {
    noteRefusal(refusalOf(error), token);
    throw error;
  }
}
