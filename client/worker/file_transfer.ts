/** A worker keeps the files of its last request, so that a key typed in a large project posts one file. */
import type { SourceFile } from "../../core/cpp/mod.ts";

/** A number stands for the file at that index of the last request that had files. */
type PostedFile = SourceFile | number;

function hasFiles<File>(request: unknown): request is { readonly files: readonly File[] } {
  return typeof request === "object" && request !== null && "files" in request;
}

/** The page's side. Each worker needs its own. */
export class FileSender {
  /** The characters in the files that the worker has. */
  length = 0;
  private indices = new Map<SourceFile, number>();

  pack<Request>(request: Request): Request {
    if (!hasFiles<SourceFile>(request)) return request;
    const files = request.files.map((file): PostedFile => this.indices.get(file) ?? file);
    this.indices = new Map(request.files.map((file, index) => [file, index]));
    this.length = request.files.reduce((length, { text }) => length + text.length, 0);
    return { ...request, files };
  }
}

/** The worker's side. A file that has not changed stays the same object. */
export class FileReceiver {
  private files: readonly SourceFile[] = [];

  unpack<Request>(request: Request): Request {
    if (!hasFiles<PostedFile>(request)) return request;
    this.files = request.files.map((file) => typeof file === "number" ? this.files[file] : file);
    return { ...request, files: this.files };
  }
}
