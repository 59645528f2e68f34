/** What can move the cursor, start a line or reorder text, and the lone surrogates that UTF-8 cannot carry. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Makes one line safe for a terminal. The escapes are JSON's, so a line of JSON keeps its meaning. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
