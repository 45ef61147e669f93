import { config } from "zod";

// As it builds a schema, zod tries `new Function`, which the page's content security policy reports as a violation.
config({ jitless: true });
