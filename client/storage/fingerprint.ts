function hash(text: string, multiplier: number): string {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) state = Math.imul(state ^ text.charCodeAt(index), multiplier);
  return (state >>> 0).toString(36);
}

/** FNV-1a. Stored drafts hold these, so it must not change. */
export function shortFingerprint(text: string): string {
  return hash(text, 0x01000193);
}

/** Wide enough to stand for the text, where taking two texts for one would lose the second. */
export function fingerprint(text: string): string {
  return `${shortFingerprint(text)}-${hash(text, 0x5bd1e995)}-${text.length.toString(36)}`;
}

/** An id that no other page makes. Later ones sort after earlier ones. */
export function freshId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}
