// The teacher who is signed in on this browser.
import { refusalOf } from "../../net/api";
import type { Teacher } from "../../net/teaching";
import { recall, remember } from "../../ui/memory";

let current = $state.raw(recall<Teacher | null>("teacher", null));
let lapsed = $state(false);

// Another tab has signed in or out.
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(".teacher")) current = recall("teacher", null);
});

export const teacher = (): Teacher | null => current;

/** Whether it was the server that ended the last session. */
export const hasLapsed = (): boolean => lapsed;

export function keepTeacher(signedIn: Teacher | null): void {
  [current, lapsed] = [signedIn, false];
  remember("teacher", signedIn);
}

/** Makes a call with the teacher's token. If that is refused, the page returns to sign-in. */
export async function asTeacher<Rest extends unknown[], Answer>(
  ask: (token: string, ...rest: Rest) => Promise<Answer>,
  ...rest: Rest
): Promise<Answer> {
  const token = current?.token ?? "";
  try {
    return await ask(token, ...rest);
  } catch (error) {
    if (refusalOf(error).code === "no_teacher" && token === current?.token) {
      keepTeacher(null);
      lapsed = true;
    }
    throw error;
  }
}
