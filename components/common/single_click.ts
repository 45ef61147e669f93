/** A click handler that takes a double click for one click. A key press always counts. */
export function singleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail === 0 || detail % 2 === 1) act();
  };
}
