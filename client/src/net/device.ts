import { recall, remember } from "../ui/memory";
import { randomId } from "./unanswered";

/** This browser's id, sent with a sign-in so that its wrong guesses lock no other device. */
export function deviceId(): string {
  const id = recall("device", randomId());
  remember("device", id);
  return id;
}
