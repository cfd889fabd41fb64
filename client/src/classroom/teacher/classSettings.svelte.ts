// Loads and changes what a class's page shows beside its board: the goals, and whose class it is.
import {
  archiveClass,
  getClassGoal,
  listClasses,
  listPupilGoals,
  setClassGoal,
  setPupilGoal,
} from "../../net/classroomApi";
import type { Goal, HelpLevel, ListedClass, PupilGoal } from "../../net/types";
import { asTeacher } from "./session.svelte";

export class ClassSettings {
  /** Those that a pupil can move to. */
  readonly otherClasses: ListedClass[];
  readonly isOwner: boolean;
  archived: boolean;
  goal: Goal;
  #pupilGoals: PupilGoal[];
  #savedGoal: Goal;
  #saving: Promise<unknown> = Promise.resolve();

  static async load(id: string): Promise<ClassSettings> {
    const loaded = await Promise.all([
      asTeacher(listClasses),
      asTeacher(getClassGoal, id),
      asTeacher(listPupilGoals, id),
    ]);
    return new ClassSettings(id, ...loaded);
  }

  constructor(
    readonly id: string,
    classes: ListedClass[],
    goal: Goal,
    pupilGoals: PupilGoal[],
  ) {
    const listed = classes.find((one) => one.id === id);
    this.otherClasses = classes.filter((one) => one !== listed && !one.archived);
    this.isOwner = listed?.shared_by === null;
    this.archived = $state(listed?.archived ?? false);
    this.goal = $state.raw(goal);
    this.#pupilGoals = $state.raw(pupilGoals);
    this.#savedGoal = goal;
  }

  ownGoal(pupil: string): PupilGoal {
    return this.#pupilGoals.find((one) => one.pupil === pupil) ?? { pupil, goal: null, help: null };
  }

  /** Shows the change at once, and takes it back if it fails. Quick taps are sent in order. */
  async changeGoal(changes: Partial<Goal>): Promise<void> {
    const shown = (this.goal = { ...this.goal, ...changes });
    const saving = this.#saving.then(() => asTeacher(setClassGoal, this.id, changes));
    this.#saving = saving.catch(() => {});
    try {
      this.#savedGoal = await saving;
    } finally {
      if (this.goal === shown) this.goal = this.#savedGoal;
    }
  }

  async setOwnGoal(pupil: string, goal: Goal | null, help: HelpLevel | null): Promise<void> {
    const saved = await asTeacher(setPupilGoal, this.id, pupil, { goal, help });
    this.#pupilGoals = [...this.#pupilGoals.filter((one) => one.pupil !== pupil), saved];
  }

  async setArchived(archived: boolean): Promise<void> {
    await asTeacher(archiveClass, this.id, { archived });
    this.archived = archived;
  }
}
