// What runs in a learner's folder, with no permission and no download. It is bundled into `.replab/runner.js`.

export { registerTests } from "./register_tests.ts";
export { showProgress } from "./progress.ts";
export { testExercise } from "./test_exercise.ts";
