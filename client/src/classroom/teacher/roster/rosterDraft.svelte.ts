// Holds a class list that the server has read, while the teacher corrects it.
import { previewRoster } from "../../../net/classroomApi";
import type {
  ListedPupil,
  NameOrder,
  Refusal,
  RosterAnswers,
  RosterPreview,
  RosterRow,
} from "../../../net/types";
import { AsyncAction } from "../../../ui/forms/asyncAction.svelte";
import { teacherRefusalText } from "../../../ui/refusals";
import { asTeacher } from "../session.svelte";
import { classesOf, findNamed, withNamesSwapped, withPart, type Part } from "./choices";
import { shortNameAfter } from "./shortName";

const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_PUPILS = 200;
/** Up to so many pupils may be one teacher's, whatever their classes. */
const LARGE_CLASS = 40;

/** A row of the sheet, with the teacher's changes. */
export interface Row extends ListedPupil {
  isPupil: boolean;
  read: RosterRow;
}

/** Takes a row as it was read, but keeps what the teacher had changed in it. */
function rowOf(read: RosterRow, old?: Row): Row {
  const kept = (key: keyof ListedPupil) => (old && old[key] !== old.read[key] ? old : read)[key];
  const isPupil = old && old.isPupil !== !old.read.skipped ? old.isPupil : !read.skipped;
  return { full_name: kept("full_name"), name: kept("name"), isPupil, read };
}

/** Makes a file of a text. The byte order mark spares the server from guessing the encoding. */
export const asFile = (text: string) => new Blob(["\ufeff", text]);

/** Words a refusal. A list that is too costly to read has advice of its own. */
const rosterRefusalText = (refusal: Refusal) =>
  teacherRefusalText(
    refusal.code === "too_costly" ? { ...refusal, code: "roster_too_costly" } : refusal,
  );

export class RosterDraft {
  /** Null until a list has been read. */
  preview = $state.raw<RosterPreview | null>(null);
  answers = $state.raw<RosterAnswers>({});
  /** A name whose order was asked about. It stays, so that the answer can be changed. */
  sample = $state("");
  chosenClasses = $state.raw<string[]>([]);
  readonly request = new AsyncAction(rosterRefusalText);
  #file = new Blob();
  #all = $state<Row[]>([]);

  readonly parts = $derived(this.preview?.grid?.parts ?? []);
  readonly classes = $derived(classesOf(this.preview?.grid?.rows ?? []));
  readonly needsClass = $derived(
    this.classes.length > 1 &&
      !this.chosenClasses.length &&
      (this.preview?.pupils.length ?? 0) > LARGE_CLASS,
  );

  /** The rows of the chosen classes under their header, or else all the rows. */
  readonly rows = $derived.by(() => {
    if (!this.chosenClasses.length) return this.#all;
    const header = this.#all.find(({ read }) => read.skipped === "heading");
    return this.#all.filter(
      (row) =>
        row === header ||
        this.chosenClasses.includes(row.read.class_name) ||
        (row.read.skipped === "title" && row.read.doubt),
    );
  });

  readonly hiddenRows = $derived(this.#all.length - this.rows.length);
  readonly pupils = $derived(this.needsClass ? [] : this.rows.filter((row) => row.isPupil));

  /** `className` gives the name of the class that the pupils are for. */
  constructor(private readonly className: () => string) {}

  async open(file: Blob): Promise<void> {
    if (file.size > MAX_FILE_BYTES) {
      this.request.refusal = { code: "roster_too_large", message: "the file was not sent" };
      return;
    }
    await this.request.run(async () => {
      await this.#read(file, {}, []);
      const own = findNamed(this.preview?.sheets ?? [], this.className());
      if (own && !this.preview?.grid) await this.#read(file, { sheet: own.index }, []);
    });
  }

  close(): void {
    [this.preview, this.request.refusal] = [null, null];
  }

  chooseSheet = (sheet: number) => this.request.run(() => this.#read(this.#file, { sheet }, []));

  toggleClass(name: string): void {
    const others = this.chosenClasses.filter((one) => one !== name);
    this.chosenClasses = this.chosenClasses.includes(name) ? others : [...others, name];
  }

  choosePart = (column: number, part: Part) =>
    this.#answer({ parts: withPart(this.parts, column, part), order: null });

  chooseOrder = (order: NameOrder) => this.#answer({ order });

  flip(): Promise<void> {
    const order = this.preview?.order;
    if (order) return this.chooseOrder(order === "first_last" ? "last_first" : "first_last");
    return this.#answer({ parts: withNamesSwapped(this.parts) });
  }

  /** Changes a full name, and the short name too unless the teacher has written another. */
  rename(row: Row, fullName: string): void {
    const follows = [row.read.name, shortNameAfter(row.read, row.full_name)].includes(row.name);
    if (follows) row.name = shortNameAfter(row.read, fullName);
    row.full_name = fullName;
  }

  remove(gone: Row[]): void {
    for (const row of gone) row.isPupil = false;
  }

  #answer(more: RosterAnswers): Promise<void> {
    const answers = { ...this.answers, sheet: this.preview?.grid?.sheet, ...more };
    return this.request.run(() => this.#read(this.#file, answers, this.#all));
  }

  /** Reads the file, and carries over the teacher's changes to the `old` rows. */
  async #read(file: Blob, answers: RosterAnswers, old: Row[]): Promise<void> {
    const preview = await asTeacher(previewRoster, file, { ...answers, grid: true });
    [this.#file, this.answers, this.preview] = [file, answers, preview];
    this.#all = (preview.grid?.rows ?? []).map((read, at) => rowOf(read, old[at]));
    const asked = preview.questions.find((question) => question.code === "which_order");
    this.sample = asked?.sample ?? (answers.order ? this.sample : "");

    const names = this.classes.length > 1 ? this.classes : [];
    const kept = names.filter(({ name }) => old.length && this.chosenClasses.includes(name));
    const own = findNamed(names, this.className());
    this.chosenClasses = (kept.length || !own ? kept : [own]).map(({ name }) => name);
  }
}
