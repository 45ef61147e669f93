/**
 * Finds the name that a misspelt one was meant to be, for "Did you mean" hints. Case is ignored, and the engine's
 * internal `__` names are never suggested.
 */

/** Edits between two words, where swapping neighbours is one edit. */
function editDistance(from: string, to: string): number {
  const rows: number[][] = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= from.length; row++) {
    rows[row] = [row];
    for (let column = 1; column <= to.length; column++) {
      const replace = rows[row - 1][column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1);
      const swapped = row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const swap = swapped ? rows[row - 2][column - 2] + 1 : Infinity;
      rows[row][column] = Math.min(replace, swap, rows[row - 1][column] + 1, rows[row][column - 1] + 1);
    }
  }
  return rows[from.length][to.length];
}

/** A mask with a bit for each letter that occurs in `word`, in either case. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let index = 0; index < word.length; index++) letters |= 1 << word.charCodeAt(index);
  return letters;
}

function bitsIn(mask: number): number {
  return mask === 0 ? 0 : 1 + bitsIn(mask & mask - 1);
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function closestName(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > 100) return undefined;
  const letters = lettersOf(word);
  let best: string | undefined;
  let bestDistance = word.length < 3 ? 1 : word.length < 10 ? 2 : 3;
  for (const candidate of candidates) {
    if (candidate === word || candidate.startsWith("__") || Math.abs(candidate.length - word.length) > 2) continue;
    // One edit changes at most two bits of the mask, which rules out nearly every candidate cheaply.
    if (bitsIn(letters ^ lettersOf(candidate)) >= 2 * bestDistance) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < bestDistance) {
      best = candidate;
      bestDistance = distance;
    }
  }
  return best;
}

/** A "Did you mean" sentence to append to a message, or "" if no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const closest = closestName(word, candidates);
  return closest === undefined ? "" : ` Did you mean '${closest}'?`;
}
