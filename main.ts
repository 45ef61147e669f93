import { App, staticFiles, trailingSlashes } from "fresh";
import { courseMiddleware, workerPolicy } from "./tools/site/fresh_host.tsx";

export const app: App<unknown> = new App()
  .use(workerPolicy)
  .use(staticFiles())
  .use(trailingSlashes("never"))
  .use(courseMiddleware)
  .fsRoutes();
