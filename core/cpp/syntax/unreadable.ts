/**
 * Skips a declaration that could not be parsed, and lists the names that it may have declared. The checker raises the
 * parse error if code needs one of those names.
 */
import { CppError } from "../diagnostics.ts";
import { type Cursor, isIdentifier } from "./cursor.ts";
import type { Token } from "./lexer.ts";

/** Skips one declaration, and adds its tokens that stand outside brackets to `outline`. */
function skipDeclaration(cursor: Cursor, outline: Token[]): void {
  if (cursor.is("}")) {
    throw new CppError("syntax", "This '}' closes nothing. Is a '{' missing above it?", cursor.peek());
  }
  do {
    outline.push(cursor.peek());
    if (cursor.is("{")) {
      cursor.group();
      break;
    }
    if (cursor.is("(") || cursor.is("[")) cursor.group();
    else cursor.next();
  } while (!cursor.atEnd && !cursor.is(";") && !cursor.is("}"));
}

/**
 * The words of `outline` that it may declare. That leaves out the types that it only uses, and the class of a member
 * that it defines.
 */
function declaredWords(outline: readonly Token[]): Token[] {
  const isTemplate = outline.some(({ text }) => text === "template");
  const bases = outline.findIndex(({ text }) => text === ":");
  return outline.filter((token, index) => {
    if (!isIdentifier(token)) return true;
    if (bases >= 0 && index > bases && /^(public|protected|private)$/.test(outline[index - 1].text)) return false;
    const next = outline[index + 1]?.text ?? ";";
    return /^([({[:;=]|final)$/.test(next) || (isTemplate && /^[<>,]$/.test(next)) ||
      /^(class|struct|union|enum)$/.test(outline[index - 1]?.text) && !/^[*&]$/.test(next);
  });
}

/**
 * Skips a declaration and returns its words. In a file from a folder, which has `onFault`, only those that it may
 * declare count, so that it holds up as little as possible.
 */
export function skipUnreadable(cursor: Cursor, onFault: ((fault: CppError) => void) | undefined): Set<string> {
  const start = cursor.position;
  const outline: Token[] = [];
  try {
    skipDeclaration(cursor, outline);
  } catch (error) {
    if (!onFault || !(error instanceof CppError)) throw error;
    onFault(error);
    // The brackets cannot say where it ends, but the next declaration starts at the margin.
    cursor.position = start + 1;
    const end = outline.at(-1)?.line ?? 0;
    const mayStart = ({ kind, line, column }: Token): boolean => kind === "name" && column === 1 && line > end;
    while (!cursor.atEnd && !mayStart(cursor.peek())) cursor.next();
  }
  return new Set((onFault ? declaredWords(outline) : outline).map(({ text }) => text));
}
