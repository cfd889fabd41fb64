import type { Question } from "../../../net/learning";
import type { Flower } from "../types";

/** The flower that a question is about. A can's `each` is a total, so its scene names it. */
export const flowerOf = ({ each, scene }: Pick<Question, "each" | "scene">): Flower =>
  String(scene.flower ?? each) as Flower;
