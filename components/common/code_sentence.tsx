import type { JSX } from "preact";

/** Text with C++ in it. A browser would break the line in the middle of `->`. */
export function CodeSentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/(->)/).map((part, index) => part === "->" ? <span key={index} class="unbroken">{part}</span> : part)}
    </>
  );
}
