import { App, staticFiles, trailingSlashes } from "fresh";

export const app: App<unknown> = new App().use(staticFiles()).use(trailingSlashes("never")).fsRoutes();
