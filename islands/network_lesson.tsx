import type { JSX } from "preact";
import { type LessonProps, LessonWorkbench } from "../components/lesson/lesson_workbench.tsx";
import { NetworkPanes } from "../components/lesson/network_panes.tsx";

export default function NetworkLesson(props: LessonProps): JSX.Element {
  return (
    <LessonWorkbench {...props}>
      {(session, exercise) => exercise.kind === "network" && <NetworkPanes session={session} exercise={exercise} />}
    </LessonWorkbench>
  );
}
