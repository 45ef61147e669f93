import { batch, type Signal, signal } from "@preact/signals";
import { forgetShareFragment, isShareFragment, openShareFragment } from "./fragment.ts";
import type { Shared } from "./share_link.ts";

export interface LinkListener {
  opened(shared: Shared): void;
  /** The address no longer holds a link that can be opened, as after the Back button. */
  left(): void;
}

/** Marks an entry of the browser's history as one at which the user's own code was on show. */
const OWN_ENTRY = "own code";

/** Keeps a page in step with the share link in its address. */
export class LinkFollower {
  readonly isOpening: Signal<boolean> = signal(false);
  /** Why the link in the address could not be opened. */
  readonly fault: Signal<string | undefined> = signal();
  private isShowingLink = false;

  constructor(private readonly listener: LinkListener) {}

  /** Returns the function that stops it. */
  start(): () => void {
    const listening = new AbortController();
    addEventListener("hashchange", () => this.follow(), { signal: listening.signal });
    this.follow();
    return (): void => listening.abort();
  }

  /** Call it once the user has kept or left what a link brought, so that a reload does not bring it back. */
  forget(): void {
    this.isShowingLink = false;
    this.fault.value = undefined;
    forgetShareFragment();
  }

  private async follow(): Promise<void> {
    const fragment = location.hash;
    if (!isShareFragment(fragment)) {
      // A jump within the page, as to `#editor`, makes a new entry and does not leave the link.
      if (this.isShowingLink && fragment !== "" && history.state !== OWN_ENTRY) return;
      history.replaceState(OWN_ENTRY, "");
      return this.leave(undefined);
    }
    this.isOpening.value = true;
    const opened = await openShareFragment(fragment);
    if (location.hash !== fragment) return;
    if ("diagnostic" in opened) return this.leave(opened.diagnostic.message);
    this.isShowingLink = true;
    batch(() => {
      this.isOpening.value = false;
      this.fault.value = undefined;
      this.listener.opened(opened.shared);
    });
    // A link that is pasted into an open page starts at the top too, where the page says whose code it is.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    scrollTo(0, 0);
  }

  private leave(fault: string | undefined): void {
    const wasShowingLink = this.isShowingLink;
    this.isShowingLink = false;
    batch(() => {
      this.isOpening.value = false;
      this.fault.value = fault;
      if (wasShowingLink) this.listener.left();
    });
  }
}
