// Set at build time by scripts/build/release.ts.
interface ImportMetaEnv {
  /** Where reports go: an email address, an https address, or empty. */
  readonly FIVEFOLD_CONTACT: string
}
