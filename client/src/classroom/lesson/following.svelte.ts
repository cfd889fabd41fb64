// The lesson that this browser has been showing. Its results stay up, through a reload, until the
// teacher asks for another.
import { recall, remember } from "../../ui/memory";

let current = $state(recall<string | null>("followed-lesson", null));

export const followed = (): string | null => current;

export function follow(lessonId: string | null): void {
  current = lessonId;
  remember("followed-lesson", lessonId);
}
