import MarkdownIt, { type StateCore, type Token } from "markdown-it";

export interface LinkUse {
  readonly href: string;
  readonly isImage: boolean;
}

/** Gives the URL to use in place of the one that was written, or nothing to leave only the link's text. */
export type Relink = (link: LinkUse) => string | undefined;

const CALLOUT = /^\[!(note|tip|important|warning|caution)\]\s*/i;

/** Markdown ends a URL at a space, but people do name a picture `Screenshot 1.png`. */
const SPACED_IMAGE = /(!\[[^\]\n]*\]\()([^()<>"\n]* [^()<>"\n]*\.\w+)\)/g;

/** A quotation that opens with `[!NOTE]`, as on GitHub. */
function markCallouts({ tokens }: StateCore): void {
  for (const [index, open] of tokens.entries()) {
    const text = tokens[index + 2];
    const kind = open.type === "blockquote_open" && text?.type === "inline" && CALLOUT.exec(text.content)?.[1];
    if (!kind) continue;
    const close = tokens.slice(index).find(({ type, level }) => type === "blockquote_close" && level === open.level)!;
    open.tag = close.tag = "aside";
    open.attrSet("class", `prose-callout callout-${kind.toLowerCase()}`);
    text.content = text.content.replace(CALLOUT, "");
    tokens[index + 1].hidden = tokens[index + 3].hidden = text.content === "";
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
// A wide table scrolls by itself, and the keyboard can reach it to do so.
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
    else token.hidden = children.slice(index).find(({ type }) => type === "link_close")!.hidden = true;
  }
}

/** The pieces of one lesson's Markdown, which share their link definitions. */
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
