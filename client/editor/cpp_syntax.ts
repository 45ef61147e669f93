/** Colours and indents C++ from its tokens alone. A full grammar would be a tenth of a lesson's download. */
import {
  type IndentContext,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { tagHighlighter, tags } from "@lezer/highlight";

const KEYWORDS = new Set(
  `alignas alignof break case catch class const const_cast constexpr continue decltype default delete do dynamic_cast
  else enum explicit extern false final for friend goto if inline mutable namespace new noexcept nullptr operator
  override private protected public reinterpret_cast return sizeof static static_assert static_cast struct switch
  template this throw true try typedef typename union using virtual volatile while`.split(/\s+/),
);
/** The built-in types, and names with one of Unreal's prefixes for types. */
const TYPE = /^(auto|bool|char|double|float|u?int\d*(_t)?|long|short|(un)?signed|void|TCHAR|[AEFITU][A-Z]+[a-z]\w*)$/;
const TAKES_BODY = /^(if|else|for|while|do)$/;
/** What closes a bracket, and an access label, line up with the line that opened the bracket. */
const CLOSING_LINE = /^([)\]}]|(public|protected|private):)/;

interface OpenBracket {
  readonly isBrace: boolean;
  /** The indent of its line, in columns. */
  readonly indent: number;
  readonly outer?: OpenBracket;
}

interface ScanState {
  isInComment: boolean;
  bracket?: OpenBracket;
  /** After an `if` or a loop's head, until its statement or its brace. */
  awaitsBody: boolean;
}

function skipComment(stream: StringStream, state: ScanState): string {
  state.isInComment = !stream.match(/^.*?\*\//);
  if (state.isInComment) stream.skipToEnd();
  return "comment";
}

function followPunctuation(mark: string, indent: number, state: ScanState): void {
  if ("([{".includes(mark)) state.bracket = { isBrace: mark === "{", indent, outer: state.bracket };
  if (")]}".includes(mark)) state.bracket = state.bracket?.outer;
  if ("{};".includes(mark) && state.bracket?.isBrace !== false) state.awaitsBody = false;
}

function token(stream: StringStream, state: ScanState): string | null {
  if (state.isInComment || stream.match("/*")) return skipComment(stream, state);
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match(/^("(\\.|[^"])*"?|'(\\.|[^'])*'?)/)) return "string";
  if (stream.match(/^\.?\d([eE][+-]|[\w.'])*/)) return "number";
  if (stream.match(/^#\s*\w*/)) return "keyword";
  if (stream.match(/^\w+/)) {
    const word = stream.current();
    state.awaitsBody ||= TAKES_BODY.test(word);
    return KEYWORDS.has(word) ? "keyword" : TYPE.test(word) ? "typeName" : null;
  }
  followPunctuation(stream.next()!, stream.indentation(), state);
  return null;
}

function indent({ isInComment, bracket, awaitsBody }: ScanState, line: string, { unit }: IndentContext): number | null {
  if (isInComment) return null;
  if (bracket === undefined) return 0;
  if (CLOSING_LINE.test(line)) return bracket.indent;
  return bracket.indent + unit * (awaitsBody && bracket.isBrace && !line.startsWith("{") ? 2 : 1);
}

export const cppSyntax: Extension = [
  StreamLanguage.define<ScanState>({
    startState: () => ({ isInComment: false, awaitsBody: false }),
    token,
    indent,
    languageData: {
      commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
      indentOnInput: /^\s*([{}]|(public|protected|private):)$/,
    },
  }),
  // The colours are in `editor.css`. They are muted, since colour belongs to the fields.
  syntaxHighlighting(tagHighlighter([
    { tag: tags.keyword, class: "syntax-keyword" },
    { tag: tags.typeName, class: "syntax-type" },
    { tag: [tags.number, tags.string], class: "syntax-literal" },
    { tag: tags.comment, class: "syntax-comment" },
  ])),
];

/** Whether the text before `position` is a comment or a literal, where a word names nothing. */
export function isInProse(state: EditorState, position: number): boolean {
  return /comment|string|number/.test(syntaxTree(state).resolveInner(position, -1).name);
}
