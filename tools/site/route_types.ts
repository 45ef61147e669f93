import type { FunctionComponent } from "preact";

/** The part of Fresh's conventions that both hosts provide. */
export interface RouteContext {
  readonly url: URL;
  readonly params: Readonly<Record<string, string>>;
}

export interface RouteHandler<Data> {
  GET(context: RouteContext): { data: Data } | Response | Promise<{ data: Data } | Response>;
}

/** What a handler returns for a path that has no page. The host answers with `NotFoundPage` in its place. */
export function noSuchPage(): Response {
  return new Response(null, { status: 404 });
}

export interface PageProps<Data> extends RouteContext {
  readonly data: Data;
}

export interface AppProps extends RouteContext {
  readonly Component: FunctionComponent;
}

export interface RouteModule {
  readonly default: FunctionComponent<PageProps<unknown>>;
  readonly handler?: RouteHandler<unknown>;
  /** The pages of a route that has a `[param]`. Only the exporter asks. */
  readonly exportedParams?: () => RouteContext["params"][];
}
