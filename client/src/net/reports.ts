// A teacher's calls for what is printed or exported. docs/classroom-api.md describes them.
import { call, fetchFile } from "./api";
import type { Progress } from "./profiles";
import { classPath, pupilPath, type Pupil } from "./teaching";

export interface PupilsProgress extends Pupil {
  progress: Progress;
}

export interface Report {
  pupils: PupilsProgress[];
  /** Up to eight, the hardest first. `pupils` is how many missed it last time. */
  hardest: { fact: [number, number]; asked: number; right: number; pupils: number }[];
}

export interface Card extends Pupil {
  pictures: number[];
}

export interface Worksheet extends Pupil {
  problems: { rows: number; each: number; total: number; unknown: "total" | "rows" }[];
}

export function reportOf(token: string, id: string): Promise<Report> {
  const offset = -new Date().getTimezoneOffset();
  return call(`${classPath(id)}/report?utc_offset=${offset}`, undefined, { token, slow: true });
}

export const spreadsheetOf = (token: string, id: string, kind: "xlsx" | "csv", language: string) =>
  fetchFile(`${classPath(id)}/report.${kind}?lang=${language}`, undefined, { token });

export const cardsOf = (token: string, id: string) =>
  call<Card[]>(`${classPath(id)}/cards`, undefined, { token });

export const worksheetsOf = (token: string, id: string) =>
  call<Worksheet[]>(`${classPath(id)}/worksheets`, undefined, { token, slow: true });

export const exportClass = (token: string, id: string) =>
  call<object>(`${classPath(id)}/export`, undefined, { token, slow: true });

export const exportPupil = (token: string, id: string, pupil: string) =>
  call<object>(`${pupilPath(id, pupil)}/export`, undefined, { token, slow: true });
