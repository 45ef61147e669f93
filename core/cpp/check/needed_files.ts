/**
 * Holds back the faults and warnings of files that came with a folder, as a run has no use for most of them. They are
 * raised once the run needs the file: calls one of its functions, makes one of its classes, or uses one of its
 * variables or enums.
 */
import { type CppError, type Diagnostic, diagnostic, type Location } from "../diagnostics.ts";
import type { SourceTree } from "../preprocess/source_tree.ts";

export class NeededFiles {
  /** Above 0 while code is checked or run that nothing has asked for. */
  tentativeDepth = 0;
  private readonly needed = new Set<string>();
  private readonly faults = new Map<string, CppError>();
  private readonly waiting = new Map<string, (() => void)[]>();

  constructor(readonly tree: SourceTree, private readonly report: (entry: Diagnostic) => void) {}

  /**
   * Records a fault that spoils the whole file, such as an `#error`. It is thrown at once unless the file is from a
   * folder.
   */
  addFault(file: string, fault: CppError): void {
    if (!this.tree.isFromFolder(file)) throw fault;
    if (!this.faults.has(file)) this.faults.set(file, fault);
  }

  whenNeeded({ file }: Location, act: () => void): void {
    if (!this.tree.isFromFolder(file) || this.needed.has(file)) act();
    else if (!this.waiting.get(file)?.push(act)) this.waiting.set(file, [act]);
  }

  reportWhenNeeded(entry: Diagnostic): void {
    this.whenNeeded(entry, () => this.report(entry));
  }

  /** Marks the file as needed, and does what was waiting for that. Throws the file's fault, if it has one. */
  need({ file }: Location): void {
    if (this.needed.has(file)) return;
    const fault = this.faults.get(file);
    if (fault) throw fault;
    if (this.tentativeDepth > 0) return;
    this.needed.add(file);
    for (const act of this.waiting.get(file) ?? []) act();
    this.waiting.delete(file);
    for (const included of this.faults.size > 0 ? this.tree.seenFrom(file) : []) {
      const { message, at } = this.faults.get(included) ?? {};
      const text = `This file is included, but nothing that it declares can be used. ${message}`;
      if (at) this.report(diagnostic("warning", "skipped-declaration", text, at));
    }
  }
}
