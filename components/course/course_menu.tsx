import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ListedLesson } from "../../client/course/course_index.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { LessonList } from "./lesson_list.tsx";
import { useCourseProgress } from "./use_course_progress.ts";
import { WorkTransfer } from "./work_transfer.tsx";

interface CourseMenuProps {
  readonly base: string;
  readonly lessons: readonly ListedLesson[];
  readonly currentId?: string;
  /** Links to the pages that are not lessons. */
  readonly children: ComponentChildren;
}

/** The button in the header, and the drawer that it opens. */
export function CourseMenu({ base, lessons, currentId, children }: CourseMenuProps): JSX.Element {
  const words = STRINGS.course;
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const progress = useCourseProgress(base, lessons, isOpen);
  useLayoutEffect(() => {
    if (!isOpen || dialog.current === null) return;
    dialog.current.showModal();
    dialog.current.querySelector('[aria-current="page"]')?.scrollIntoView({ block: "center" });
    // On a phone, focusing the search box would open a keyboard over half of the list.
    if (matchMedia("(pointer: fine)").matches) dialog.current.querySelector("input")?.focus();
  }, [isOpen]);
  const close = (): void => dialog.current?.close();
  const score = words.progress({ solved: progress.solved, total: lessons.length });
  return (
    <>
      <button type="button" class="course-button" aria-haspopup="dialog" title={score} onClick={() => setOpen(true)}>
        <span aria-hidden="true">☰</span> {words.menu} <span class="muted">{progress.solved}/{lessons.length}</span>
      </button>
      <dialog
        class="course-menu"
        aria-label={words.menu}
        ref={dialog}
        onClose={() => setOpen(false)}
        onClick={({ target }) => target === dialog.current && close()}
      >
        {isOpen && (
          <div>
            <div class="course-menu-links">
              {children}
              <button type="button" onClick={close}>{words.close}</button>
            </div>
            <LessonList base={base} lessons={lessons} progress={progress} currentId={currentId} />
            <WorkTransfer base={base} lessons={lessons} />
          </div>
        )}
      </dialog>
    </>
  );
}
