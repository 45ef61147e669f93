import { Fragment, type JSX } from "preact";

/** A long name wraps between its words, and not in the middle of one. */
export function Identifier({ name }: { name: string }): JSX.Element {
  const words = name.split(/(?<=[a-z])(?=[A-Z])|(?<=[._])/);
  return <span>{words.map((word, index) => <Fragment key={index}>{index > 0 && <wbr />}{word}</Fragment>)}</span>;
}
