import { type ComponentChildren, type FunctionComponent, type JSX, options, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";

export interface Island {
  /** Relative to `islands/`. */
  readonly file: string;
  readonly component: FunctionComponent;
  readonly scriptUrl: string;
}

/** The island, with its props and the script that will hydrate it. */
function marked({ file, component, scriptUrl }: Island): FunctionComponent {
  // A new function, so that the hook below does not mark the island a second time.
  const Content = (props: object): ComponentChildren => component(props);
  return (props: object): JSX.Element => (
    <>
      <div class="island" data-island={file} data-props={JSON.stringify(props)}>
        <Content {...props} />
      </div>
      <script type="module" src={scriptUrl}></script>
    </>
  );
}

/** Text never matches this, since its `<` and its quotes are escaped. */
const PROPS = /(<div class="island" data-island="[^"]*" data-props=)"([^"]*)"/g;

/** JSON is full of double quotes, and escaping them all makes a large lesson's page twice as long. */
function singleQuoted(attribute: string): string {
  return `'${attribute.replaceAll("'", "&#39;").replaceAll("&quot;", '"')}'`;
}

/** Routes use an island as a plain component, so it is recognised by its identity, as Fresh does. */
export function renderWithIslands(page: VNode, islands: readonly Island[]): string {
  const previous = options.vnode;
  options.vnode = (vnode: VNode): void => {
    const island = islands.find(({ component }) => component === vnode.type);
    if (island !== undefined) vnode.type = marked(island);
    previous?.(vnode);
  };
  try {
    return renderToString(page).replace(PROPS, (_, start: string, json: string) => start + singleQuoted(json));
  } finally {
    options.vnode = previous;
  }
}
