/** The content security policy. A page has it in a `<meta>` tag, and a worker only in its script's header. */

export const POLICY_HEADER = "content-security-policy";

/** Allows inline styles, which CodeMirror and the views need, but not inline scripts. */
export const CONTENT_SECURITY_POLICY: string = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
].join("; ");

/** The `_headers` file, from which Netlify and Cloudflare Pages take a site's headers. */
export function headersFile(base: string): string {
  return `${base}scripts/*\n  ${POLICY_HEADER}: ${CONTENT_SECURITY_POLICY}\n`;
}
