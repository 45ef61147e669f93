import MarkdownIt, { type StateCore, type Token } from "markdown-it";

export interface LinkUse {
  readonly href: string;
  readonly isImage: boolean;
}

/** Returns the URL to use in place of the one that was written, or `undefined` to leave only the link's text. */
export type Relink = (link: LinkUse) => string | undefined;

const CALLOUT = /^\[!(note|tip|important|warning|caution)\]\s*/i;

/** An image whose path has a space, such as `Screenshot 1.png`. Plain Markdown would end the URL at the space. */
const SPACED_IMAGE = /(!\[[^\]\n]*\]\()([^()<>"\n]* [^()<>"\n]*\.\w+)\)/g;

/** Turns each block quote that opens with a mark such as `[!NOTE]` into a callout, as GitHub does. */
function markCallouts({ tokens }: StateCore): void {
  for (const [index, open] of tokens.entries()) {
    const text = tokens[index + 2];
    const kind = open.type === "blockquote_open" && text?.type === "inline" && CALLOUT.exec(text.content)?.[1];
    if (!kind) continue;
    const close = tokens.slice(index).find(({ type, level }) => type === "blockquote_close" && level === open.level)!;
    open.tag = "aside";
    close.tag = "aside";
    open.attrSet("class", `prose-callout callout-${kind.toLowerCase()}`);
    text.content = text.content.replace(CALLOUT, "");
    if (text.content === "") {
      // The mark was a paragraph of its own, so hide that paragraph's tags.
      tokens[index + 1].hidden = true;
      tokens[index + 3].hidden = true;
    }
  }
}

// With raw HTML off, a lesson cannot bring markup or script into the page.
const markdown = new MarkdownIt({ html: false });
markdown.core.ruler.after("block", "callouts", markCallouts);
markdown.core.ruler.before("inline", "spaced_images", ({ tokens }: StateCore): void => {
  for (const token of tokens.filter(({ type }) => type === "inline")) {
    token.content = token.content.replace(SPACED_IMAGE, "$1<$2>)");
  }
});
// A wide table scrolls inside its own box. `tabindex` lets a keyboard user focus the box to scroll it.
markdown.renderer.rules.table_open = (): string => '<div class="table-scroll" tabindex="0"><table>\n';
markdown.renderer.rules.table_close = (): string => "</table></div>\n";

function relinkAll(children: readonly Token[], relink: Relink): void {
  for (const [index, token] of children.entries()) {
    if (token.type !== "link_open" && token.type !== "image") continue;
    const isImage = token.type === "image";
    const attribute = isImage ? "src" : "href";
    const url = relink({ href: `${token.attrGet(attribute) ?? ""}`, isImage });
    if (url !== undefined) token.attrSet(attribute, url);
    else if (isImage) token.type = "text";
    else {
      const close = children.slice(index).find(({ type }) => type === "link_close")!;
      token.hidden = true;
      close.hidden = true;
    }
  }
}

/** A paragraph's opening label, as in `**Your task:**` or `**Your task**:`. */
const LABEL = /^(\*\*|__)[^*_\n]+([:：]\1|\1[:：])/;
const BELONGS_TO_TASK = /^(bullet_list_|ordered_list_|fence$|code_block$)/;

/**
 * Cuts a lesson's Markdown into what comes before its task, the task, and the rest. The task is the paragraph labelled
 * "task", with the lists and code that follow it. In a translation it is the first paragraph with any label.
 */
export function splitAtTask(text: string, isTranslation: boolean): [string, string, string] {
  const blocks = markdown.parse(text, {}).filter(({ level, map }) => level === 0 && map !== null);
  const lines = text.split(/\r\n?|\n/);
  const first = blocks.findIndex(({ type, map }) => {
    const label = type === "paragraph_open" && LABEL.exec(lines[map![0]].trimStart())?.[0];
    return label && (isTranslation || /task/i.test(label));
  });
  if (first < 0) return [text, "", ""];
  const start = blocks[first].map![0];
  const end = blocks.slice(first + 1).find(({ type }) => !BELONGS_TO_TASK.test(type))?.map?.[0] ?? lines.length;
  return [lines.slice(0, start).join("\n"), lines.slice(start, end).join("\n"), lines.slice(end).join("\n")];
}

/** Renders the pieces of one lesson's Markdown. A link definition in one piece can be used in any other. */
export class Prose {
  private readonly definitions = {};

  constructor(pieces: readonly string[] = [], private readonly relink: Relink = ({ href }) => href) {
    for (const piece of pieces.filter((text) => text.includes("]:"))) markdown.parse(piece, this.definitions);
  }

  block(text: string): string {
    return this.render(markdown.parse(text, this.definitions));
  }

  inline(text: string): string {
    return this.render(markdown.parseInline(text, this.definitions));
  }

  private render(tokens: Token[]): string {
    for (const token of tokens) relinkAll(token.children ?? [], this.relink);
    return markdown.renderer.render(tokens, markdown.options, this.definitions);
  }
}
