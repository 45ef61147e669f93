import type { Lesson, Prediction } from "../../core/course/format/lesson.ts";
import { replabVersion } from "../version.ts";

function folded(label: string, markdown: string): string {
  return `<details><summary>${label}</summary>\n\n${markdown}\n\n</details>`;
}

function predictionParts({ question, choices, explanation }: Prediction): string[] {
  const right = choices.flatMap(({ isRight }, index) => isRight ? [index + 1] : []);
  return [
    "## Predict",
    question,
    choices.map(({ text }, index) => `${index + 1}. ${text}`).join("\n"),
    folded("Answer", `Choice ${right.join(" or ")}.\n\n${explanation}`),
  ];
}

/** The lesson's text, with its hints, answer and takeaway folded away. Its figures must be filled in already. */
export function lessonReadme(lesson: Lesson): string {
  const { id, title, prose, prediction, stages, takeaway, simplified, docsUrl, files, exercise } = lesson;
  const names = files.map(({ name }) => `\`${name}\``).join(", ");
  const parts = [
    `# ${title}`,
    `Edit ${names}, and run \`deno test --watch\` in this folder. The lesson's page, \`/lessons/${id}\`, also shows the bits.`,
    prose,
    exercise.kind === "network" ? exercise.caption : "",
    ...prediction ? predictionParts(prediction) : [],
    ...stages.flatMap((stage, index) => [
      stages.length > 1 ? `## ${index + 1}. ${stage.title}` : "",
      stage.prose,
      ...stage.hints.map((hint, position) => folded(`Hint ${position + 1}`, hint)),
    ]),
    takeaway && folded("Takeaway", takeaway),
    simplified && `## Simplified\n\n${simplified}`,
    docsUrl ? `<${docsUrl}>` : "",
  ];
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}

export function hasHints(readme: string): boolean {
  return readme.includes("<summary>Hint ");
}

export function courseReadme(title: string, lessons: readonly Lesson[]): string {
  const chapters = [...Map.groupBy(lessons, ({ chapter }) => chapter)].map(([chapter, group]) =>
    `## ${chapter}\n\n${group.map(({ id, title }) => `- [${title}](${id}/README.md): \`${id}\``).join("\n")}`
  );
  return `# ${title}

Each folder is a lesson. Read its README.md, edit its C++, and check your work from this folder:

\`\`\`sh
deno task progress   # what is solved, and what is next
deno test --filter ${lessons[0].id} --watch   # one lesson, again on every save
deno test   # all of them
\`\`\`

Here a filter that matches no lesson is an error. If you also give \`deno test\` a path, Deno reports "ok" for it.

${chapters.join("\n\n")}

Written by RepLab ${replabVersion()}. If the checks are updated, \`deno task progress\` prints their version.
`;
}
