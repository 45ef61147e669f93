import type { JSX } from "preact";
import { type LessonProps, LessonWorkbench } from "../components/lesson/lesson_workbench.tsx";
import { SerializerPanes } from "../components/lesson/serializer_panes.tsx";

export default function SerializerLesson(props: LessonProps): JSX.Element {
  return (
    <LessonWorkbench {...props}>
      {(session, exercise) =>
        exercise.kind === "serializer" && <SerializerPanes session={session} exercise={exercise} />}
    </LessonWorkbench>
  );
}
