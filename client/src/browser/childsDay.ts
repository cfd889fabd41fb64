const DAY_TURNS_AT_HOUR = 4;

/** Gives the child's calendar day, which turns at four in the morning, as "2027-01-08". */
export function childsDay(): string {
  const now = new Date();
  const day = now.getDate() - (now.getHours() < DAY_TURNS_AT_HOUR ? 1 : 0);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day)).toISOString().slice(0, 10);
}
