// A code's length tells its kind. A table's is the shortest, and a recovery code the longest.

export const CLASS_DIGITS = 8;
export const SEAT_DIGITS = 9;
export const MOVING_DIGITS = 12;
export const HOME_CARD_DIGITS = 16;
